/* Both styles among panels, cameras, lockdowns and light switches. */
#include "support_pilot_run.h"

#define LEGEND "P: panel\nC: camera facing=south\nl: light-switch\n"

TEST(a_loud_pilot_shoots_a_camera_out) {
    pilot_run f;
    start_pilot(
        &f, LEGEND "\n.........C.........P\n....................\n....................\n>..................X",
        NULL, HC_STYLE_LOUD, true);
    hc_tally tally = let_play(&f, 20 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_int_equal(f.play.events[HC_EVENT_WRECKED], 1);
    assert_int_equal(tally.alarms, 0);
    assert_reason(&f, "so shooting it out");
    end_pilot(&f);
}

TEST(a_loud_pilot_goes_after_a_runner_that_has_left_its_view) {
    pilot_run f;
    start_pilot(&f,
                LEGEND "S: scout facing=west duty=post\nkind panel: report-time=300\nkind scout: "
                       "health=120\n\n>......S..............X\n########.##############\n########.############"
                       "##\n########.....P#########",
                NULL, HC_STYLE_LOUD, true);
    hc_tally tally = let_play(&f, 30 * HC_TICK_RATE);
    assert_true(f.play.events[HC_EVENT_GUARD_REPORTING] > 0);
    assert_int_equal(tally.kills, 1);
    assert_int_equal(tally.alarms, 0);
    assert_reason(&f, "is about to raise the alarm, so going after it");
    end_pilot(&f);
}

TEST(it_resets_a_long_lockdown_and_waits_out_a_short_one) {
    for (int is_long = 0; is_long <= 1; is_long++) {
        char text[400];
        int ticks = is_long ? 3600 : 420;
        snprintf(text, sizeof text,
                 "P: panel\nC: camera facing=west\nkind camera: report-time=10 notice=4 sweep=0 "
                 "sight=12\nkind panel: "
                 "alarm-time=%d,%d,%d,%d\n\n>.........C#############\n.#######################\n...........P."
                 "..........X",
                 ticks, ticks, ticks, ticks);
        pilot_run f;
        start_pilot(&f, text, NULL, HC_STYLE_LOUD, true);
        assert_true(hc_pilot_order(f.pilot, "don't fire", NULL));
        hold(&f.play, IDLE, HC_TICK_RATE);
        hc_tally tally = let_play(&f, 20 * HC_TICK_RATE);
        assert_int_equal(tally.alarms, 1);
        assert_int_equal(tally.outcome, HC_OUTCOME_WON);
        assert_int_equal(strstr(f.reasons, "going to reset the alarm") != NULL, is_long);
        end_pilot(&f);
    }
}

TEST(a_quiet_pilot_times_a_camera_that_it_cannot_reach) {
    pilot_run f;
    start_pilot(&f,
                LEGEND "B: bars\nkind camera: sweep=160 "
                       "fov=30\n\n########P.C..########\n##########B##########\n##########.##########\n>....."
                       "..............X",
                NULL, HC_STYLE_QUIET, true);
    hc_tally tally = let_play(&f, 60 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_int_equal(tally.times_seen + tally.shots + f.play.events[HC_EVENT_DISABLED], 0);
    assert_reason(&f, "a camera ");
    end_pilot(&f);
}

TEST(a_quiet_pilot_disables_a_panel_and_so_its_camera) {
    pilot_run f;
    start_pilot(
        &f,
        LEGEND "\n...P..........C......\n.....................\n.....................\n>...................X",
        NULL, HC_STYLE_QUIET, true);
    hc_tally tally = let_play(&f, 30 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_int_equal(f.play.events[HC_EVENT_DISABLED], 2);
    assert_int_equal(tally.times_seen + tally.shots, 0);
    end_pilot(&f);
}

TEST(only_a_quiet_pilot_darkens_the_room_that_it_works_in) {
    for (int quiet = 0; quiet <= 1; quiet++) {
        pilot_run f;
        start_pilot(&f, LEGEND "\n###.....\n>.D....T\nX##.l...", NULL, quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD,
                    true);
        assert_int_equal(let_play(&f, 40 * HC_TICK_RATE).outcome, HC_OUTCOME_WON);
        assert_int_equal(f.play.events[HC_EVENT_LIGHTS_OFF], quiet);
        assert_int_equal(f.play.events[HC_EVENT_LIGHTS_ON], 0);
        end_pilot(&f);
    }
}

TEST(it_puts_up_one_decoy_when_outnumbered) {
    pilot_run f;
    hc_pack pack = {.cells = 12, .counts = {[HC_GEAR_RIFLE] = 1, [HC_GEAR_AMMO] = 40, [HC_GEAR_DECOY] = 2}};
    start_pilot(&f, "G: sentry facing=west duty=post\n\n.........G..\n>..........X\n.........G..", &pack,
                HC_STYLE_LOUD, true);
    assert_int_equal(let_play(&f, 20 * HC_TICK_RATE).outcome, HC_OUTCOME_WON);
    assert_int_equal(f.play.events[HC_EVENT_DECOY_PLACED], 1);
    end_pilot(&f);
}

/* Wherever it points, a camera behind a wall changes nothing. */
TEST(where_an_unseen_camera_points_changes_nothing) {
    pilot_run one, other;
    static const char *const LEVEL =
        LEGEND "\n.........C.........P\n....................\n####################\n>..................X";
    start_pilot(&one, LEVEL, NULL, HC_STYLE_QUIET, true);
    start_pilot(&other, LEVEL, NULL, HC_STYLE_QUIET, true);
    hold(&other.play, IDLE, 100);
    while (!let_play(&one, 1).outcome) {
        let_play(&other, 1);
        assert_memory_equal(&one.command, &other.command, sizeof one.command);
    }
    end_pilot(&one);
    end_pilot(&other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loud_pilot_shoots_a_camera_out),
        cmocka_unit_test(a_loud_pilot_goes_after_a_runner_that_has_left_its_view),
        cmocka_unit_test(it_resets_a_long_lockdown_and_waits_out_a_short_one),
        cmocka_unit_test(a_quiet_pilot_times_a_camera_that_it_cannot_reach),
        cmocka_unit_test(a_quiet_pilot_disables_a_panel_and_so_its_camera),
        cmocka_unit_test(only_a_quiet_pilot_darkens_the_room_that_it_works_in),
        cmocka_unit_test(it_puts_up_one_decoy_when_outnumbered),
        cmocka_unit_test(where_an_unseen_camera_points_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
