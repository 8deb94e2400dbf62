/* The handicap and the quiet style, in real worlds. */
#include "support_pilot_run.h"

#define FACING_AWAY "G: sentry facing=east duty=post\n\n"
#define FACING_IT "G: sentry facing=west duty=post\n\n"

TEST(the_handicap_delays_the_first_shot_by_a_quarter_of_a_second) {
    for (int handicap = 0; handicap <= 1; handicap++) {
        pilot_run f;
        start_pilot(&f, FACING_AWAY ">..G.X", NULL, HC_STYLE_LOUD, handicap);
        int ticks = 0;
        while (let_play(&f, 1).shots == 0 && ticks < HC_TICK_RATE) ticks++;
        if (handicap) assert_in_range(ticks, HC_TICK_RATE / 4, HC_TICK_RATE / 2);
        else assert_true(ticks < HC_TICK_RATE / 4);
        end_pilot(&f);
    }
}

TEST(the_handicap_halves_the_fastest_turn) {
    for (int handicap = 0; handicap <= 1; handicap++) {
        pilot_run f;
        start_pilot(&f, "X....>", NULL, HC_STYLE_LOUD, handicap);
        int fastest = 0;
        while (!let_play(&f, 1).outcome)
            fastest = abs(f.command.turn) > fastest ? abs(f.command.turn) : fastest;
        assert_int_equal(fastest, (handicap ? 180 : 360) * HC_TURN_PER_DEGREE / HC_TICK_RATE);
        end_pilot(&f);
    }
}

TEST(the_handicap_puts_the_aim_off_by_three_degrees) {
    enum { SAMPLES = 400, BETWEEN = 16 };
    pilot_run f;
    start_pilot(&f, FACING_AWAY ">.........G.X", NULL, HC_STYLE_LOUD, true);
    assert_true(hc_pilot_order(f.pilot, "hold position", NULL));
    double squares = 0;
    int count = 0, hits = 0;
    /* The trigger is not passed on, so that the target stays where it is, due east. */
    for (int tick = 0; tick < SAMPLES * BETWEEN; tick++) {
        hc_command command = hc_autopilot_command(f.autopilot);
        bool fires = command.buttons & HC_BUTTON_FIRE;
        hold(&f.play, (hc_command){.turn = command.turn}, 1);
        double error = f.play.scene->camera.angle;
        error -= error > 180 ? 360 : 0;
        if (!fires) continue;
        squares += error * error;
        hits += error * error < 1;
        count++;
    }
    assert_true(count > SAMPLES && hits > 0);
    assert_in_range((int)(10 * squares / count), 70, 110);
    end_pilot(&f);
}

TEST(a_quiet_pilot_takes_down_a_guard_that_faces_away) {
    for (int handicap = 0; handicap <= 1; handicap++) {
        pilot_run f;
        start_pilot(&f, FACING_AWAY ">.......G...X", NULL, HC_STYLE_QUIET, handicap);
        hc_tally tally = let_play(&f, 30 * HC_TICK_RATE);
        assert_int_equal(tally.outcome, HC_OUTCOME_WON);
        assert_int_equal(tally.takedowns, 1);
        assert_int_equal(tally.shots + tally.times_seen + f.ran, 0);
        assert_reason(&f, "a calm sentry is facing away, so creeping up");
        end_pilot(&f);
    }
}

TEST(it_crouches_and_waits_for_one_that_faces_it) {
    pilot_run f;
    start_pilot(&f, FACING_IT ">..............G...X", NULL, HC_STYLE_QUIET, true);
    hc_tally tally = let_play(&f, 15 * HC_TICK_RATE);
    assert_int_equal(tally.shots + tally.times_seen + tally.takedowns, 0);
    assert_true(f.crouched > 5 * HC_TICK_RATE);
    assert_reason(&f, "so crouching and waiting");
    /* Its patience ends, and once found it fights. */
    tally = let_play(&f, 180 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_true(tally.shots > 0);
    end_pilot(&f);
}

TEST(it_lures_a_guard_that_will_not_leave) {
    pilot_run f;
    start_pilot(&f,
                FACING_IT
                "................###\n................###\n................###\n................###\n"
                "................###\n................###\n>n.............G..X",
                NULL, HC_STYLE_QUIET, true);
    assert_true(hc_pilot_order(f.pilot, "don't attack", NULL));
    let_play(&f, 40 * HC_TICK_RATE);
    assert_int_equal(f.play.events[HC_EVENT_THROWN], 1);
    assert_true(f.play.events[HC_EVENT_GUARD_SUSPICIOUS] > 0);
    assert_reason(&f, "throwing a lure");
    end_pilot(&f);
}

TEST(it_goes_round_a_lit_way) {
    static const char *const LEVEL =
        "light: #101010\nat 1,0-9,0: light=#ffffff\n\n>.........X\n.#########.\n...........";
    for (int quiet = 0; quiet <= 1; quiet++) {
        pilot_run f;
        start_pilot(&f, LEVEL, NULL, quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD, false);
        float start = place_of(&f.play).y, furthest = 0;
        while (!let_play(&f, 1).outcome) furthest = fmaxf(furthest, place_of(&f.play).y - start);
        assert_int_equal(furthest > 1.5f, quiet);
        end_pilot(&f);
    }
}

TEST(orders_bind_a_quiet_pilot) {
    static const char *const ORDERS[] = {"don't fire", "don't attack", "just explore", "hold position"};
    for (int i = 0; i < HC_COUNT(ORDERS); i++) {
        pilot_run f;
        start_pilot(&f, FACING_AWAY "........\n>...G..X", NULL, HC_STYLE_QUIET, true);
        assert_true(hc_pilot_order(f.pilot, ORDERS[i], NULL));
        float start = place_of(&f.play).x;
        hc_tally tally = let_play(&f, 3 * HC_TICK_RATE);
        assert_int_equal(tally.takedowns + tally.shots, 0);
        if (i == HC_COUNT(ORDERS) - 1) assert_true(place_of(&f.play).x == start);
        end_pilot(&f);
    }
}

/* The other guard walks and thinks, out of sight and earshot. */
TEST(a_guard_that_it_cannot_sense_changes_nothing) {
    pilot_run one, other;
    start_pilot(&one, FACING_IT ">..............G...X################.....", NULL, HC_STYLE_QUIET, true);
    start_pilot(&other, FACING_IT ">..............G...X################..g..", NULL, HC_STYLE_QUIET, true);
    for (int tick = 0; tick < 10 * HC_TICK_RATE; tick++) {
        let_play(&one, 1);
        let_play(&other, 1);
        assert_memory_equal(&one.command, &other.command, sizeof one.command);
    }
    end_pilot(&one);
    end_pilot(&other);
}

TEST(it_ducks_aside_for_a_guard_on_its_beat) {
    pilot_run f;
    start_pilot(&f,
                "G: sentry facing=west "
                "duty=beat\n\n>...........................G.X\n##########.####################\n#########...#"
                "##################",
                NULL, HC_STYLE_QUIET, true);
    assert_true(hc_pilot_order(f.pilot, "don't attack", NULL));
    hc_tally tally = let_play(&f, 90 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_int_equal(tally.times_seen, 0);
    assert_reason(&f, "so slipping out of its sight");
    end_pilot(&f);
}

TEST(it_listens_after_a_loud_door_and_eases_one_where_it_can) {
    for (int eases = 0; eases <= 1; eases++) {
        char text[160];
        snprintf(text, sizeof text, "%s" FACING_AWAY ">..D..G...X",
                 eases ? "kind rules: eased-door-loudness=1\n" : "");
        pilot_run f;
        start_pilot(&f, text, NULL, HC_STYLE_QUIET, true);
        let_play(&f, 3 * HC_TICK_RATE);
        assert_int_equal(strstr(f.reasons, "so listening") != NULL, !eases);
        assert_int_equal(f.play.events[HC_EVENT_GUARD_SUSPICIOUS] > 0, !eases);
        end_pilot(&f);
    }
}

TEST(it_fells_a_guard_in_its_way_with_a_quiet_pistol) {
    pilot_run f;
    hc_pack pack = {.cells = 12, .counts = {[HC_GEAR_PISTOL] = 1, [HC_GEAR_AMMO] = 20}};
    start_pilot(&f, "light: #202020\n" FACING_IT ">..............G...X", &pack, HC_STYLE_QUIET, true);
    hc_tally tally = let_play(&f, 30 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_int_equal(tally.times_seen, 0);
    assert_int_equal(tally.kills, 1);
    assert_reason(&f, "one silent shot");
    end_pilot(&f);
}

TEST(a_spoof_sends_a_guard_from_its_post) {
    pilot_run f;
    hc_pack pack = {.cells = 12, .counts = {[HC_GEAR_SPOOF] = 1}};
    start_pilot(&f,
                FACING_IT ".................###\n.................###\n.................###\n................"
                          ".###\n.................###\n.................###\n.................###\n.........."
                          ".......###\n.................###\n.................###\n>...............G..X",
                &pack, HC_STYLE_QUIET, true);
    assert_true(hc_pilot_order(f.pilot, "don't attack", NULL));
    let_play(&f, 30 * HC_TICK_RATE);
    assert_int_equal(f.play.events[HC_EVENT_SPOOFED], 1);
    assert_reason(&f, "planting a false sighting");
    end_pilot(&f);
}

TEST(the_style_and_the_handicap_can_change_in_mid_run) {
    pilot_run f;
    start_pilot(&f, ">..............................X", NULL, HC_STYLE_QUIET, true);
    let_play(&f, HC_TICK_RATE);
    assert_int_equal(f.ran, 0);
    assert_true(hc_pilot_set_style(f.pilot, HC_STYLE_LOUD, NULL) &&
                hc_pilot_set_handicap(f.pilot, false, NULL));
    assert_int_equal(let_play(&f, 10 * HC_TICK_RATE).outcome, HC_OUTCOME_WON);
    assert_true(f.ran > HC_TICK_RATE);
    end_pilot(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handicap_delays_the_first_shot_by_a_quarter_of_a_second),
        cmocka_unit_test(the_handicap_halves_the_fastest_turn),
        cmocka_unit_test(the_handicap_puts_the_aim_off_by_three_degrees),
        cmocka_unit_test(a_quiet_pilot_takes_down_a_guard_that_faces_away),
        cmocka_unit_test(it_crouches_and_waits_for_one_that_faces_it),
        cmocka_unit_test(it_lures_a_guard_that_will_not_leave),
        cmocka_unit_test(it_goes_round_a_lit_way),
        cmocka_unit_test(orders_bind_a_quiet_pilot),
        cmocka_unit_test(a_guard_that_it_cannot_sense_changes_nothing),
        cmocka_unit_test(it_ducks_aside_for_a_guard_on_its_beat),
        cmocka_unit_test(it_listens_after_a_loud_door_and_eases_one_where_it_can),
        cmocka_unit_test(it_fells_a_guard_in_its_way_with_a_quiet_pistol),
        cmocka_unit_test(a_spoof_sends_a_guard_from_its_post),
        cmocka_unit_test(the_style_and_the_handicap_can_change_in_mid_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
