/* Whether a level can be won, and that a player can do what the check says. */
#include <stdio.h>

#include "engine/check/solver.h"
#include "support_world.h"

#define LEGEND \
    "G: door lock=gold\nR: door lock=red\nk: key-gold\nr: key-red\no: barrel\nH: cover height=0.75\nT: " \
    "cover height=0.76\nK: cover height=0.75 key-gold\nL: pushwall height=0.5\n1: nw\n2: ne\n3: sw\n4: se\n" \
    "t: terminal\nV: regulator\n"

static hc_level_report check(const char *grid, int difficulty) {
    char text[512];
    snprintf(text, sizeof text, LEGEND "%s", grid);
    hc_level *level = level_from(text);
    hc_level_report report;
    assert_true(hc_level_check(level, difficulty, &report, NULL));
    hc_level_destroy(level);
    return report;
}

/* Wanders, jumping and using, and starts over now and then in case it has shut itself in. */
static bool a_player_wins(const char *grid) {
    char text[512];
    snprintf(text, sizeof text, LEGEND "%s", grid);
    play p = play_start(text);
    hc_random random = {1};
    for (int turn = 1; turn < 20000 && !p.events[HC_EVENT_WON]; turn++) {
        if (turn % 500 == 0) hc_world_reset(p.world, 0);
        hold(&p,
             (hc_command){.turn = (int16_t)(45 * HC_TURN_PER_DEGREE * hc_random_int(&random, -3, 4)),
                          .buttons = HC_BUTTON_USE},
             1);
        hold(&p, FORWARD_WITH(JUMP), hc_random_int(&random, 5, 60));
    }
    play_end(&p);
    return p.events[HC_EVENT_WON];
}

static void assert_winnable(const char *const *grids, int count) {
    for (int i = 0; i < count; i++) {
        if (!check(grids[i], 0).solvable) fail_msg("the check finds no way through:\n%s", grids[i]);
        if (!a_player_wins(grids[i])) fail_msg("no player gets through:\n%s", grids[i]);
    }
}

TEST(keys_cover_and_diagonals_can_be_passed) {
    static const char *const GRIDS[] = {
        ">c",   ">DX",  "X#>X",     "r.G.>kRc",         ">=X",     ">HX", ">=H=X",
        "K>GX", ">HDX", ">2#\n#X#", ">2##\n#32#\n##3X", ">o.\n..X"};
    assert_winnable(GRIDS, HC_COUNT(GRIDS));
}

TEST(pushwalls_can_be_passed) {
    static const char *const GRIDS[] = {
        ">P..\n#X##",
        ">PX..",
        ">LX",
        ">P..\n#P##\n#.X#\n#.##",
        ".....#\n.###P#\n>P.c.#\n####.#\n####.#", /* the nearer one would bury the survivor */
    };
    assert_winnable(GRIDS, HC_COUNT(GRIDS));
}

TEST(a_pushwall_can_be_pushed_from_a_doorway) { assert_winnable((const char *const[]){">DP..\n##X##"}, 1); }

TEST(a_pushwall_can_be_pushed_from_the_top_of_cover) {
    assert_winnable((const char *const[]){">HP..\n##X##"}, 1);
}

TEST(what_cannot_be_won_says_why) {
    static const char *const GRIDS[] = {
        ">#X",
        ">#\n#X",
        ">c#X",
        "Xc>#c",
        ">GkX",
        "r>GX",
        "kR>GrX",
        ">TX",
        ">oX",
        ">4X",
        ">1X",
        ">4\n4X",
        ">P...X",                 /* it stops in the corridor */
        ">P.X",                   /* it buries the exit */
        ">PL\n#X#",               /* a low pushwall is in its way */
        "#c##\n=PX#\n>#.#\n...#", /* it buries an exit that had been reached */
    };
    for (int i = 0; i < HC_COUNT(GRIDS); i++) {
        hc_level_report report = check(GRIDS[i], 0);
        if (report.solvable || !strstr(report.obstacle, "cannot be reached"))
            fail_msg("the check finds a way through:\n%s", GRIDS[i]);
    }
    assert_string_equal(check(">#c", 0).obstacle, "the survivor at 2,0 cannot be reached");
    assert_string_equal(check(">.", 0).obstacle, "it has no survivor and no exit");
}

TEST(a_thing_counts_only_from_its_difficulty) {
    assert_false(check("at 0,0: difficulty=3\nk>GX", 2).solvable);
    assert_true(check("at 0,0: difficulty=3\nk>GX", 3).solvable);
    assert_true(check("at 0,0: difficulty=3\nc#>X", 2).solvable);
    assert_false(check("at 0,0: difficulty=3\nc#>X", 3).solvable);
    assert_true(check("at 0,0: up-to=2\nk>GX", 2).solvable);
    assert_false(check("at 0,0: up-to=2\nk>GX", 3).solvable);
}

TEST(a_core_and_every_console_must_be_reached_and_then_an_exit) {
    static const char *const WINNABLE[] = {"@>X",          "t>X",  "X>DV",  "t>X\nV.@",
                                           "kV>GX\n...##", "t=>X", "t%~%>X"};
    for (int i = 0; i < HC_COUNT(WINNABLE); i++)
        if (!check(WINNABLE[i], 0).solvable) fail_msg("the check finds no way through:\n%s", WINNABLE[i]);
    assert_string_equal(check("@#>X", 0).obstacle, "the core at 0,0 cannot be reached");
    assert_string_equal(check("Vt>X", 0).obstacle, "the regulator at 0,0 cannot be reached");
    assert_string_equal(check("t#X\n#>.", 0).obstacle, "the terminal at 0,0 cannot be reached");
    assert_string_equal(check("t1>X", 0).obstacle, "the terminal at 0,0 cannot be reached");
    assert_string_equal(check(">tX", 0).obstacle, "the exit at 2,0 cannot be reached");
    assert_string_equal(check("c>@", 0).obstacle, "the core at 2,0 needs an exit, and there is none");
    assert_false(check(">t", 0).solvable);
    assert_false(check("rescue: escort\n>c", 0).solvable);
}

static void assert_obstacle(const char *grid, const char *obstacle) {
    hc_level_report report = check(grid, 0);
    if (report.solvable || !strstr(report.obstacle, obstacle))
        fail_msg("the obstacle is '%s', not '%s':\n%s", report.obstacle, obstacle, grid);
}

/* The check's own commands, played again from the start. */
static void assert_solved(const char *const *grids, int count) {
    static hc_command commands[120 * HC_TICK_RATE];
    for (int i = 0; i < count; i++) {
        char text[512];
        snprintf(text, sizeof text, LEGEND "%s", grids[i]);
        play p = play_start(text);
        hc_level_report report = {0};
        hc_solution solution = {commands, .capacity = HC_COUNT(commands)};
        assert_true(hc_solve(p.level, HC_DEFAULT_DIFFICULTY, &report, &solution, NULL));
        if (!report.solvable) fail_msg("%s:\n%s", report.obstacle, grids[i]);
        assert_in_range(solution.ticks, 1, solution.capacity);
        for (int tick = 0; tick < solution.ticks; tick++) hc_world_step(p.world, &commands[tick]);
        assert_int_equal(hc_world_tally(p.world).outcome, HC_OUTCOME_WON);
        play_end(&p);
    }
}

TEST(an_escorted_survivor_needs_a_way_without_climbing) {
    static const char *const GRIDS[] = {
        "rescue: touch\nc=>X",     "rescue: escort\nc%~%>X",
        "rescue: escort\ncG>kX",   "rescue: escort\nXc=>",
        "rescue: escort\nXc=>=cX", "rescue: escort\n#######\n#PP#X##\n#c.P.P#\n#.#..>#\n#######"};
    assert_solved(GRIDS, HC_COUNT(GRIDS));
    assert_obstacle("rescue: escort\nc>=X", "the survivor at 0,0 cannot follow to an exit");
}

TEST(a_core_is_taken_from_cover_and_lifted_over_it) {
    static const char *const GRIDS[] = {
        "@=>X",    "at 0,0: cover\n@>X", "X>P..\n##@##",
        "@..H.>X", "@.=.@.>.=.X",        "#.##=@#\n#=#=>##\n#=##..#\n#.##.##\n##==.=#\n#.==X.#"};
    assert_solved(GRIDS, HC_COUNT(GRIDS));
    assert_obstacle(">@=~~~=X", "the exit at 7,0 cannot be reached with the core");
}

TEST(nobody_jumps_in_a_vent) {
    static const char *const GRIDS[] = {">~~~.=.X", ">=~~~X", ">.~=.X", ">=~=.X", ">%=.X", "XHv#V\n#.=~."};
    assert_solved(GRIDS, HC_COUNT(GRIDS));
    assert_obstacle(">~~~=.X", "the exit at 6,0 cannot be reached");
    assert_obstacle("X>=~~~c", "the exit at 0,0 cannot be reached"); /* there is no way back */
    assert_obstacle("k~~~=>GX", "the exit at 7,0 cannot be reached");
}

TEST(a_body_squeezes_by_what_stands_at_a_bend) {
    static const char *const GRIDS[] = {">.G\n##.\n##X", ">.o\n##.\n##X", ">o.\n#oX", ">.t\n##.\n##X"};
    assert_solved(GRIDS, HC_COUNT(GRIDS));
}

TEST(the_exit_must_be_reached_before_the_countdown_ends) {
    static const char *const GRIDS[] = {
        "countdown: 2\nV>.......X",
        "countdown: 1\nXV>...............V\n...################", /* the far regulator first */
        "countdown: 1\nV>.X...............c",                     /* and the survivor */
        "countdown: 2\nV>@......X",                               /* and the core, which is slow to carry */
        "countdown: 1\n..>..\nV###.\n.....\nX####",               /* from its far side */
        "countdown: 1\nV>P..\n##X##",                             /* and the wall */
    };
    assert_solved(GRIDS, HC_COUNT(GRIDS));
    assert_obstacle("countdown: 2\nV>..........X", "countdown's 2 s");
    assert_obstacle("countdown: 2\nV>~~~~~X", "countdown's 2 s");
}

static int avoidable_locks(const char *grid, hc_lock_report *first) {
    char text[512];
    snprintf(text, sizeof text, LEGEND "%s", grid);
    hc_level *level = level_from(text);
    int count = hc_level_avoidable_locks(level, first, 1, NULL);
    hc_level_destroy(level);
    return count;
}

TEST(a_lock_is_named_if_a_player_gets_by_it_with_no_key) {
    static const char *const AVOIDABLE[] = {">.G\n##.\n##X", ">GX\n#.#", ">GX\n.=.",
                                            "at 1,0: height=0.5\n>GX"};
    static const char *const SOUND[] = {">GX", ">G.\n.GX", ">GX\n#T#", ">GX\n#o#", ">\nG\nX"};
    hc_lock_report lock;
    for (int i = 0; i < HC_COUNT(AVOIDABLE); i++)
        if (avoidable_locks(AVOIDABLE[i], &lock) != 1) fail_msg("no lock is named:\n%s", AVOIDABLE[i]);
    assert_true(lock.x == 1 && lock.y == 0 && lock.key == HC_KEY_GOLD);
    assert_solved(AVOIDABLE, HC_COUNT(AVOIDABLE));
    for (int i = 0; i < HC_COUNT(SOUND); i++) {
        if (avoidable_locks(SOUND[i], &lock)) fail_msg("a lock is named:\n%s", SOUND[i]);
        assert_obstacle(SOUND[i], "cannot be reached");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_cover_and_diagonals_can_be_passed),
        cmocka_unit_test(pushwalls_can_be_passed),
        cmocka_unit_test(a_pushwall_can_be_pushed_from_a_doorway),
        cmocka_unit_test(a_pushwall_can_be_pushed_from_the_top_of_cover),
        cmocka_unit_test(what_cannot_be_won_says_why),
        cmocka_unit_test(a_thing_counts_only_from_its_difficulty),
        cmocka_unit_test(a_core_and_every_console_must_be_reached_and_then_an_exit),
        cmocka_unit_test(an_escorted_survivor_needs_a_way_without_climbing),
        cmocka_unit_test(a_core_is_taken_from_cover_and_lifted_over_it),
        cmocka_unit_test(nobody_jumps_in_a_vent),
        cmocka_unit_test(a_body_squeezes_by_what_stands_at_a_bend),
        cmocka_unit_test(the_exit_must_be_reached_before_the_countdown_ends),
        cmocka_unit_test(a_lock_is_named_if_a_player_gets_by_it_with_no_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
