/* Measured rates, the stuck rule and the escape. */
#include "agents/pilot/navigation/odometer.h"
#include "support.h"

enum { RATE = 20 };

static hc_stuck walk(hc_odometer *odometer, hc_vec2 *place, hc_motion_sample sample, float pace, int ticks) {
    hc_stuck worst = HC_NOT_STUCK;
    for (sample.seconds = 1.0f / RATE; ticks > 0; ticks--) {
        sample.from = *place;
        sample.to = *place = hc_along(*place, sample.wish, pace / RATE);
        hc_stuck stuck = hc_odometer_record(odometer, &sample);
        if (stuck) worst = stuck;
    }
    return worst;
}

TEST(rates_are_the_80th_percentile_of_clean_samples) {
    hc_odometer odometer = hc_odometer_start(100, 100, 64);
    hc_vec2 place = {0};
    for (int i = 0; i <= 10; i++) {
        float rate = 200 + 10 * (float)(i * 7 % 11);
        walk(&odometer, &place, (hc_motion_sample){.wish = {1, 0}, .clean = true}, rate, RATE / 5);
        walk(&odometer, &place, (hc_motion_sample){.turned = -rate / RATE, .full_turn = true}, 0, 1);
        walk(&odometer, &place, (hc_motion_sample){.wish = {1, 0}, .turned = 90}, 900, RATE);
    }
    assert_int_equal(odometer.pace.count, 11);
    assert_near(odometer.pace.value, 280, 0.1);
    assert_near(odometer.turn_rate.value, 280, 0.1);
}

TEST(stuck_is_under_30_percent_of_the_expected_progress) {
    static const struct {
        float stick, pace;
        bool travelling;
        hc_stuck verdict;
    } CASES[] = {
        {1, 29, true, HC_STUCK_SLOW}, {1, 31, true, HC_NOT_STUCK}, {0.25f, 100, true, HC_NOT_STUCK},
        {0, 0, true, HC_NOT_STUCK},   {1, 0, false, HC_NOT_STUCK},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_odometer odometer = hc_odometer_start(100, 100, 64);
        hc_motion_sample sample = {.wish = {0, CASES[i].stick}, .travelling = CASES[i].travelling};
        assert_int_equal(walk(&odometer, &(hc_vec2){0}, sample, CASES[i].pace, 2 * RATE), CASES[i].verdict);
    }
}

TEST(a_movement_that_keeps_recurring_is_stuck_but_one_return_trip_is_not) {
    hc_odometer odometer = hc_odometer_start(100, 100, 64);
    hc_vec2 place = {0};
    int legs = 0;
    hc_stuck stuck = HC_NOT_STUCK;
    for (; !stuck && legs < 20; legs++)
        stuck = walk(&odometer, &place,
                     (hc_motion_sample){.wish = {legs % 2 ? -1 : 1, 0}, .travelling = true}, 100, 2 * RATE);
    assert_int_equal(stuck, HC_STUCK_REPEATING);
    assert_in_range(legs, 5, 9);
}

TEST(an_escape_turns_45_to_150_degrees_toward_the_opening_and_walks_half_its_depth) {
    for (int bearing = -175; bearing < 180; bearing += 10) {
        hc_escape plan = hc_escape_plan((hc_eye_opening){(float)bearing, 7, 0.5f}, 1, bearing & 3);
        assert_near(fabsf(plan.turn), hc_clampi(abs(bearing), 45, 150), 0);
        assert_true(plan.turn * (float)bearing > 0);
        assert_near(plan.distance, 3.5, 0);
    }
}

TEST(when_the_way_looks_open_it_tries_left_and_right_in_turn) {
    for (int i = 0; i < 12; i++) {
        hc_escape plan = hc_escape_plan((hc_eye_opening){5, 7, 7}, 1, i);
        assert_int_equal(plan.turn > 0, i % 2);
        assert_in_range(fabsf(plan.turn), 45, 150);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rates_are_the_80th_percentile_of_clean_samples),
        cmocka_unit_test(stuck_is_under_30_percent_of_the_expected_progress),
        cmocka_unit_test(a_movement_that_keeps_recurring_is_stuck_but_one_return_trip_is_not),
        cmocka_unit_test(an_escape_turns_45_to_150_degrees_toward_the_opening_and_walks_half_its_depth),
        cmocka_unit_test(when_the_way_looks_open_it_tries_left_and_right_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
