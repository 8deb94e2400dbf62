/* The handicap and the quiet style, in real worlds. */
#include "hullcast/autopilot.h"
#include "support_world.h"

typedef struct flight {
    play play;
    hc_autopilot *autopilot;
    hc_pilot *pilot;
    hc_command command; /* the last */
    int crouched, ran;  /* ticks */
    char reasons[1 << 15];
} flight;

static void take_off(flight *f, const char *text, const hc_pack *pack, hc_pilot_style style, bool handicap) {
    *f = (flight){.play = play_with(text, pack)};
    f->autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = f->play.world}, NULL);
    f->pilot = hc_autopilot_pilot(f->autopilot);
    assert_true(hc_pilot_set_style(f->pilot, style, NULL));
    assert_true(hc_pilot_set_handicap(f->pilot, handicap, NULL));
}

static hc_tally fly(flight *f, int ticks) {
    for (; ticks > 0 && !hc_world_tally(f->play.world).outcome; ticks--) {
        f->command = hc_autopilot_command(f->autopilot);
        f->crouched += (f->command.buttons & HC_BUTTON_CROUCH) != 0;
        f->ran += (f->command.buttons & HC_BUTTON_RUN) != 0;
        const char *reason = hc_pilot_decision(f->pilot)->reason;
        size_t used = strlen(f->reasons);
        if (!strstr(f->reasons, reason))
            snprintf(f->reasons + used, sizeof f->reasons - used, "%s\n", reason);
        hold(&f->play, f->command, 1);
    }
    return hc_world_tally(f->play.world);
}

static void land(flight *f) {
    hc_autopilot_destroy(f->autopilot);
    play_end(&f->play);
}

#define FACING_AWAY "G: sentry facing=east duty=post\n\n"
#define FACING_IT "G: sentry facing=west duty=post\n\n"

TEST(the_handicap_delays_the_first_shot_by_a_quarter_of_a_second) {
    for (int handicap = 0; handicap <= 1; handicap++) {
        flight f;
        take_off(&f, FACING_AWAY ">..G.X", NULL, HC_STYLE_LOUD, handicap);
        int ticks = 0;
        while (fly(&f, 1).shots == 0 && ticks < HC_TICK_RATE) ticks++;
        if (handicap) assert_in_range(ticks, HC_TICK_RATE / 4, HC_TICK_RATE / 2);
        else assert_true(ticks < HC_TICK_RATE / 4);
        land(&f);
    }
}

TEST(the_handicap_halves_the_fastest_turn) {
    for (int handicap = 0; handicap <= 1; handicap++) {
        flight f;
        take_off(&f, "X....>", NULL, HC_STYLE_LOUD, handicap);
        int fastest = 0;
        while (!fly(&f, 1).outcome) fastest = abs(f.command.turn) > fastest ? abs(f.command.turn) : fastest;
        assert_int_equal(fastest, (handicap ? 180 : 360) * HC_TURN_PER_DEGREE / HC_TICK_RATE);
        land(&f);
    }
}

TEST(the_handicap_puts_the_aim_off_by_three_degrees) {
    enum { SAMPLES = 400, BETWEEN = 16 };
    flight f;
    take_off(&f, FACING_AWAY ">.........G.X", NULL, HC_STYLE_LOUD, true);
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
    land(&f);
}

TEST(a_quiet_pilot_takes_down_a_guard_that_faces_away) {
    for (int handicap = 0; handicap <= 1; handicap++) {
        flight f;
        take_off(&f, FACING_AWAY ">.......G...X", NULL, HC_STYLE_QUIET, handicap);
        hc_tally tally = fly(&f, 30 * HC_TICK_RATE);
        assert_int_equal(tally.outcome, HC_OUTCOME_WON);
        assert_int_equal(tally.takedowns, 1);
        assert_int_equal(tally.shots + tally.times_seen + f.ran, 0);
        assert_non_null(strstr(f.reasons, "a calm sentry is facing away, so creeping up"));
        land(&f);
    }
}

TEST(it_crouches_and_waits_for_one_that_faces_it) {
    flight f;
    take_off(&f, FACING_IT ">..............G...X", NULL, HC_STYLE_QUIET, true);
    hc_tally tally = fly(&f, 15 * HC_TICK_RATE);
    assert_int_equal(tally.shots + tally.times_seen + tally.takedowns, 0);
    assert_true(f.crouched > 5 * HC_TICK_RATE);
    assert_non_null(strstr(f.reasons, "so crouching and waiting"));
    /* Its patience ends, and once found it fights. */
    tally = fly(&f, 120 * HC_TICK_RATE);
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_true(tally.shots > 0);
    land(&f);
}

TEST(it_lures_a_guard_that_will_not_leave) {
    flight f;
    take_off(&f,
             FACING_IT "................###\n................###\n................###\n................###\n"
                       "................###\n................###\n>n.............G..X",
             NULL, HC_STYLE_QUIET, true);
    fly(&f, 40 * HC_TICK_RATE);
    assert_int_equal(f.play.events[HC_EVENT_THROWN], 1);
    assert_true(f.play.events[HC_EVENT_GUARD_SUSPICIOUS] > 0);
    assert_non_null(strstr(f.reasons, "throwing a lure"));
    land(&f);
}

TEST(it_goes_round_a_lit_way) {
    static const char *const LEVEL =
        "light: #101010\nat 1,0-9,0: light=#ffffff\n\n>.........X\n.#########.\n...........";
    for (int quiet = 0; quiet <= 1; quiet++) {
        flight f;
        take_off(&f, LEVEL, NULL, quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD, false);
        float start = place_of(&f.play).y, furthest = 0;
        while (!fly(&f, 1).outcome) furthest = fmaxf(furthest, place_of(&f.play).y - start);
        assert_int_equal(furthest > 1.5f, quiet);
        land(&f);
    }
}

TEST(orders_bind_a_quiet_pilot) {
    static const char *const ORDERS[] = {"don't fire", "don't attack", "just explore", "hold position"};
    for (int i = 0; i < HC_COUNT(ORDERS); i++) {
        flight f;
        take_off(&f, FACING_AWAY "........\n>...G..X", NULL, HC_STYLE_QUIET, true);
        assert_true(hc_pilot_order(f.pilot, ORDERS[i], NULL));
        float start = place_of(&f.play).x;
        hc_tally tally = fly(&f, 3 * HC_TICK_RATE);
        assert_int_equal(tally.takedowns + tally.shots, 0);
        if (i == HC_COUNT(ORDERS) - 1) assert_true(place_of(&f.play).x == start);
        land(&f);
    }
}

/* The other guard walks and thinks, out of sight and earshot. */
TEST(a_guard_that_it_cannot_sense_changes_nothing) {
    flight one, other;
    take_off(&one, FACING_IT ">..............G...X################.....", NULL, HC_STYLE_QUIET, true);
    take_off(&other, FACING_IT ">..............G...X################..g..", NULL, HC_STYLE_QUIET, true);
    for (int tick = 0; tick < 10 * HC_TICK_RATE; tick++) {
        fly(&one, 1);
        fly(&other, 1);
        assert_memory_equal(&one.command, &other.command, sizeof one.command);
    }
    land(&one);
    land(&other);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
