/* The check and the pilot in levels with triggers. */
#include "agents/driver.h"
#include "engine/level/triggers/flags.h"
#include "support_puzzles.h"
#include "support_world.h"

#define LEGEND "S: wall=switch\nG: door lock=switch\n"

static hc_level_report report_on(const char *text) {
    hc_level *level = level_from(text);
    hc_level_report report;
    assert_true(hc_level_check(level, 0, &report, NULL));
    hc_level_destroy(level);
    return report;
}

static bool pilot_wins(const char *text, int seconds) {
    play p = play_start(text);
    hc_driver *driver = hc_driver_create(&(hc_driver_desc){HC_DRIVER_PILOT, .world = p.world}, NULL);
    hc_driver_run(driver, p.world, (uint32_t)seconds * HC_TICK_RATE);
    bool won = hc_world_tally(p.world).outcome == HC_OUTCOME_WON;
    hc_driver_destroy(driver);
    play_end(&p);
    return won;
}

TEST(both_win_the_usual_shapes_of_level) {
    static const char *const LEVELS[] = {
        "on use 3,0: open 5,1; say The gate groans.\n########\n#>...K.X\n#....###\n########\n",
        /* A switch that works only after a later one, and a lever that is scenery. */
        LEGEND "on use 2,0 if a: open 6,1\non use 5,3: set a\n##S######\n#>....G.X\n#.....###\n#....o###\n",
        /* An arena. */
        LEGEND "on enter 4,0-4,2: shut 2,1; spawn scout 7,0 7,2\non kill last scout: open 9,1\n"
               "..#......#.\n>.D......GX\n..#......#.\n",
        /* A hub, whose two wings are reached by teleporters. */
        LEGEND
        "on enter 0,0 each: teleport 5,1\non enter 2,0 each: teleport 9,1\non enter 4,0 each: teleport 1,1\n"
        "on enter 8,0 each: teleport 1,1\non use 6,2: set a\non use 10,2: set b\non set a and b: open 1,2\n"
        "...#...#...\n.>.#...#...\n#G####S###S\n#X#########\n",
        "kind crown: item look=core\nkind king: like=scout drops=crown\nC: king\non take crown: "
        "win\n>..D...C\n",
        "kind lich: like=scout\non use 1,0: spawn lich 5,1\non kill lich: give key-gold\non enter 7,1: win\n"
        "#2######\n.>....K.\n########\n",
        /* The switch is in the place that must then be entered. */
        LEGEND "on use 4,0: set a\non enter 2,1-6,1 if a: win\n####S##\n>......\n",
        /* A toggle: one door opens as the other shuts. */
        LEGEND "on use 3,0 each unless a: set a; open 1,1; shut 5,1\non use 3,0 each if a: clear a; shut "
               "1,1; open 5,1\n"
               "###S#####\nkG.>.G.KX\n",
    };
    for (int i = 0; i < HC_COUNT(LEVELS); i++) {
        hc_level_report report = report_on(LEVELS[i]);
        if (!report.solvable) fail_msg("%s\n%s", LEVELS[i], report.obstacle);
        if (!pilot_wins(LEVELS[i], 120)) fail_msg("%s\nthe pilot does not win", LEVELS[i]);
    }
}

TEST(a_long_chain_of_switches_takes_time_in_proportion) {
    enum { DOORS = 80 };
    hc_text text = {0};
    hc_text_append(&text, LEGEND);
    for (int i = 0; i < DOORS; i++) hc_text_append(&text, "on use %d,0: open %d,1\n", 2 * i + 1, 2 * i + 2);
    for (int i = 0; i <= DOORS; i++) hc_text_append(&text, i < DOORS ? "#S" : "##\n");
    for (int i = 0; i <= DOORS; i++) hc_text_append(&text, i == 0 ? ">." : (i < DOORS ? "G." : "GX\n"));
    assert_true(report_on(text.bytes).solvable);
    assert_true(pilot_wins(text.bytes, 3 * DOORS));
    free(text.bytes);
}

TEST(the_check_finds_its_way_round_traps) {
    static const char *const LEVELS[] = {
        "on enter 2,0-2,1: lose\non enter 4,1-4,2: teleport 0,0\n>......\n......X\n.......\n",
        LEGEND "on use 1,0: set doom\non set doom: lose\non use 3,0: open 4,1\n#S#S##\n.>..GX\n",
        "on enter 3,0: shut 5,1\n.....##\n..>..DX\n",
        /* Three levers in one order, and any other starts it over. */
        LEGEND
        "on use 3,0 each unless a: set a\non use 1,0 each if a: set b\non use 2,0 each unless b: clear a\n"
        "on use 2,0 if b: open 4,1\n#SSS##\n.>..GX\n",
        "on alarm: open 3,1\n.g.##\n>..KX\n",
    };
    for (int i = 0; i < HC_COUNT(LEVELS); i++) {
        hc_level_report report = report_on(LEVELS[i]);
        if (!report.solvable) fail_msg("%s\n%s", LEVELS[i], report.obstacle);
    }
}

TEST(the_check_says_what_is_in_the_way) {
    static const char *const LEVELS[][2] = {
        {LEGEND "on use 4,0: open 2,1\n####S#\n>.G..X\n", "the trigger on line 3 cannot be reached"},
        {LEGEND "on use 0,0 if a: open 2,1\nS#####\n>.G..X\n", "the exit at 5,1 cannot be reached"},
        {"on enter 2,0: lose\n>...X\n", "the exit at 4,0 cannot be reached"},
        {"on enter 2,0: set a\non set a: lose\n>...X\n", "the trigger on line 2 loses"},
        {"on kill hound: win\n>..\n", "the trigger on line 1 wins, and no way to fire it was found"},
        {"on enter 2,0 each: teleport 0,0\n>...X\n", "cannot be reached"},
        {"on start: say Hi\n>..\n", "no survivor and no exit"},
    };
    for (int i = 0; i < HC_COUNT(LEVELS); i++) {
        hc_level_report report = report_on(LEVELS[i][0]);
        if (report.solvable || !strstr(report.obstacle, LEVELS[i][1]))
            fail_msg("%s\n%s", LEVELS[i][0], report.obstacle);
    }
}

TEST(the_check_carries_flags_through_a_game) {
    hc_level *first = level_from("on enter 1,0: set bell\n>.X\n"),
             *second = level_from("on start if bell: open 1,0\n>KX\n");
    hc_level_report report;
    char *flags;
    assert_true(hc_level_check(second, 0, &report, NULL) && !report.solvable);
    assert_true(hc_level_check_in_game(first, 0, NULL, &report, NULL, &flags, NULL));
    assert_true(hc_level_carry_flags(second, flags, NULL, NULL));
    assert_true(hc_level_check(second, 0, &report, NULL) && report.solvable);
    free(flags);
    hc_level_destroy(first);
    hc_level_destroy(second);
}

/* Until one fires, it cannot know which of two switches opens the door. */
TEST(the_pilot_is_not_told_what_a_switch_does) {
    play a = play_start(LEGEND "on use 0,0: open 8,1\non use 7,0: say No\nS######S##\n....^...GX\n"),
         b = play_start(LEGEND "on use 0,0: say No\non use 7,0: open 8,1\nS######S##\n....^...GX\n");
    hc_autopilot *one = hc_autopilot_create(&(hc_autopilot_desc){.world = a.world}, NULL),
                 *other = hc_autopilot_create(&(hc_autopilot_desc){.world = b.world}, NULL);
    while (!a.events[HC_EVENT_SWITCHED]) {
        assert_true(a.scene->tick < 20 * HC_TICK_RATE);
        hold(&a, hc_autopilot_command(one), 1);
        hold(&b, hc_autopilot_command(other), 1);
        assert_memory_equal(&a.scene->camera, &b.scene->camera, sizeof(hc_camera));
    }
    hc_autopilot_destroy(one);
    hc_autopilot_destroy(other);
    play_end(&a);
    play_end(&b);
}

TEST(in_random_levels_the_check_is_right_and_the_pilot_wins_nearly_all) {
    puzzle_totals sum = {0};
    for (uint64_t seed = 0; seed < 40; seed++) puzzle_judge(seed, &sum);
    assert_true(sum.sound && sum.broken);
    assert_int_equal(sum.false_wins, 0);
    assert_int_equal(sum.missed, 0);
    assert_true(100 * sum.pilot_wins >= 95 * sum.sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_win_the_usual_shapes_of_level),
        cmocka_unit_test(a_long_chain_of_switches_takes_time_in_proportion),
        cmocka_unit_test(the_check_finds_its_way_round_traps),
        cmocka_unit_test(the_check_says_what_is_in_the_way),
        cmocka_unit_test(the_check_carries_flags_through_a_game),
        cmocka_unit_test(the_pilot_is_not_told_what_a_switch_does),
        cmocka_unit_test(in_random_levels_the_check_is_right_and_the_pilot_wins_nearly_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
