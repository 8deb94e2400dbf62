/* What a win earns, and that no amount of waiting or repeating earns more. */
#include "game/campaign/campaign.h"
#include "support_guards.h"

static const hc_job JOB = {.objective = HC_OBJECTIVE_CORE, .pay = 1000};

static int pay_for(hc_tally tally) {
    hc_payslip slip = hc_earnings(&JOB, &tally, 0);
    int sum = 0;
    for (int i = 0; i < slip.line_count; i++) sum += slip.lines[i].credits;
    assert_int_equal(sum, slip.total);
    return slip.total;
}

TEST(the_stealth_bonus_falls_by_steps) {
    static const int PAY[] = {1600, 1360, 1270, 1180, 1090, 1000, 1000};
    for (int seen = 0; seen < HC_COUNT(PAY); seen++)
        assert_int_equal(pay_for((hc_tally){.times_seen = seen}), PAY[seen]);
    assert_int_equal(
        hc_earnings(&(hc_job){.objective = HC_OBJECTIVE_DATA, .pay = 1000}, &(hc_tally){0}, 0).total, 1900);
}

TEST(a_slip_has_each_gain_and_cost_and_names_the_greatest_that_was_missed) {
    hc_tally tally = {
        .times_seen = 1, .fooled = 4, .alarms = 3, .kills = 2, .survivors_lost = 1, .secrets_found = 2};
    static const hc_pay_line LINES[] = {{"Contract", 1000, 0},         {"Seen once", 360, 600},
                                        {"Fooled x 4", 320, 400},      {"Alarm x 3", -300, 0},
                                        {"Guard wrecked x 2", -60, 0}, {"Survivor lost", -250, 0},
                                        {"Salvage sold x 3", 180, 0},  {"Secret found x 2", 100, 0}};
    hc_payslip slip = hc_earnings(&JOB, &tally, 3);
    assert_int_equal(slip.line_count, HC_COUNT(LINES));
    assert_memory_equal(slip.lines, LINES, sizeof LINES);
    assert_string_equal(slip.advice, "Keep the guards from the panels for 300 more.");
    assert_string_equal(hc_earnings(&JOB, &(hc_tally){.fooled = 5}, 0).advice, "");
}

TEST(nothing_bad_ever_pays_and_every_win_is_within_bounds) {
    hc_random random = hc_random_stream(2, HC_STREAM_PLAY);
    for (int trial = 0; trial < 3000; trial++) {
        hc_tally tally = {0};
        int32_t *bad[] = {&tally.times_seen, &tally.alarms, &tally.kills, &tally.survivors_lost};
        int most = trial % 2 ? 4 : 300;
        for (int i = 0; i < 3 + (trial % 5 == 0); i++) *bad[i] = hc_random_int(&random, 0, most);
        tally.fooled = hc_random_int(&random, 0, most);
        int pay = pay_for(tally);
        assert_in_range(pay, tally.survivors_lost ? 0 : 460, 2000);
        tally.ticks = 999999;
        tally.false_alarms = tally.reinforcements = 50;
        assert_int_equal(pay_for(tally), pay);
        ++*bad[trial % HC_COUNT(bad)];
        assert_true(pay_for(tally) <= pay);
    }
}

TEST(a_job_is_paid_once_however_many_windows_win_it) {
    hc_progress career = hc_progress_new(4);
    career.trained = true;
    hc_board board = hc_board_of(&career);
    hc_run_result win = {{.outcome = HC_OUTCOME_WON}, career.pack, .pack = career.pack}, loss = win;
    loss.tally = (hc_tally){.outcome = HC_OUTCOME_DIED, .fooled = 5};
    assert_int_equal(hc_settle(&career, &board.jobs[0], &loss).total, 0);
    int pay = hc_settle(&career, &board.jobs[0], &win).total;
    assert_int_equal(hc_settle(&career, &board.jobs[0], &win).total, 0);
    assert_true(pay > 0 && career.credits == pay && career.step == 1 && career.conduct.fooled == 0);
    assert_true(hc_settle(&career, &board.jobs[1], &win).total > 0);
}

TEST(only_a_level_that_could_be_on_a_board_is_a_contract) {
    static const char *const OTHERS[] = {"deck",     "maze:4",   "ship:",  "ship:4:0",
                                         "ship:4:7", "ship:4:x", "a.level"};
    hc_job plain, graded;
    for (int i = 0; i < HC_COUNT(OTHERS); i++) assert_false(hc_job_of_level(OTHERS[i], 2, &plain));
    assert_false(hc_job_of_level("ship:4", 5, &plain) || hc_job_of_level("training", 4, &plain));
    assert_true(hc_job_of_level("ship:18446744073709551615", 2, &plain));
    assert_true(hc_job_of_level("SHIP:18446744073709551615:6", 2, &graded));
    assert_true(plain.pay == graded.pay && plain.receipt == graded.receipt);
}

/* The player throws through a gap, at guards that have their backs to it. */
#define YARD(rows) \
    "g: sentry facing=east duty=post\nR: sentry duty=reserve\nP: panel\n\n" \
    "##############\n" \
    "#....#.......#\n" \
    "#>...........#\n" \
    "#....#.......#\n" rows "##############\n" \
    "#.############\n" \
    "##############\n"

static void use(hc_world *world, hc_gear gear) {
    world->players->inventory.counts[gear] = 1;
    step_with(world, (hc_command){.handling = HC_HANDLE_USE, .gear = (uint8_t)gear}, 1);
}

/* Out of every guard's sight and reach, until it is put back. */
static void hide_for(hc_world *world, int seconds) {
    hc_vec2 place = world->players->position;
    world->players->position = (hc_vec2){1.5f, 6.5f};
    step_with(world, (hc_command){0}, seconds * HC_TICK_RATE);
    world->players->position = place;
}

TEST(a_guard_is_fooled_once_whatever_is_tried_on_it_and_however_long) {
    hc_level *level = level_from(YARD("#....#...g..g#\n"));
    hc_world *world = world_on(level, 1);
    hide_for(world, 60);
    assert_int_equal(hc_world_tally(world).fooled, 0);
    for (int i = 0; i < 6; i++) {
        use(world, i % 2 ? HC_GEAR_DECOY : HC_GEAR_NOISEMAKER);
        hide_for(world, 25);
        if (i == 0) assert_int_equal(hc_world_tally(world).fooled, 2);
    }
    assert_int_equal(hc_world_tally(world).fooled, 2);
    hc_world_reset(world, 1);
    assert_int_equal(hc_world_tally(world).fooled, 0);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(a_noisemaker_at_your_own_feet_fools_nobody) {
    hc_level *level = level_from(YARD("#....#...g...#\n"));
    hc_world *world = world_on(level, 1);
    hc_world_hold_enemies(world, true);
    world->players->angle = 180;
    use(world, HC_GEAR_NOISEMAKER);
    world->noisemakers->position = world->players->position = (hc_vec2){4.5f, 2.5f};
    world->noisemakers->velocity = (hc_vec2){0};
    assert_true(wait_for_state(world, 0, HC_GUARD_SUSPICIOUS, 3 * HC_TICK_RATE) >= 0);
    step_with(world, (hc_command){0}, 2 * HC_TICK_RATE);
    assert_int_equal(hc_world_tally(world).fooled, 0);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(false_alarms_bring_guards_that_earn_nothing_and_cost_nothing) {
    hc_level *level = level_from(YARD("#....#RR.g..P#\n"));
    hc_world *world = world_on(level, 1);
    for (int i = 0; i < 8; i++) {
        use(world, i % 2 ? HC_GEAR_DECOY : HC_GEAR_NOISEMAKER);
        hide_for(world, i % 2 ? 30 : 1);
    }
    hc_tally tally = hc_world_tally(world);
    assert_true(tally.false_alarms > 0 && tally.reinforcements == 2);
    assert_int_equal(tally.alarms, 0);
    assert_int_equal(tally.fooled, 1);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stealth_bonus_falls_by_steps),
        cmocka_unit_test(a_slip_has_each_gain_and_cost_and_names_the_greatest_that_was_missed),
        cmocka_unit_test(nothing_bad_ever_pays_and_every_win_is_within_bounds),
        cmocka_unit_test(a_job_is_paid_once_however_many_windows_win_it),
        cmocka_unit_test(only_a_level_that_could_be_on_a_board_is_a_contract),
        cmocka_unit_test(a_guard_is_fooled_once_whatever_is_tried_on_it_and_however_long),
        cmocka_unit_test(a_noisemaker_at_your_own_feet_fools_nobody),
        cmocka_unit_test(false_alarms_bring_guards_that_earn_nothing_and_cost_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
