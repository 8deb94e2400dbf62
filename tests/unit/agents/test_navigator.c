/* The pilot finds its way through what a level can hold, and says why it goes where it does. */
#include "support_world.h"

static void assert_wins(const char *text, const char *reason) {
    play p = play_start(text);
    hc_autopilot *autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = p.world}, NULL);
    const hc_decision *decision = hc_pilot_decision(hc_autopilot_pilot(autopilot));
    bool said = false;
    while (p.scene->hud.outcome == HC_OUTCOME_PLAYING && p.scene->tick < 60 * HC_TICK_RATE) {
        hold(&p, hc_autopilot_command(autopilot), 1);
        said |= strstr(decision->reason, reason) != NULL;
    }
    if (p.scene->hud.outcome != HC_OUTCOME_WON) fail_msg("it ended on \"%s\" in\n%s", decision->reason, text);
    if (!said) fail_msg("it never said \"%s\" in\n%s", reason, text);
    assert_int_equal(decision->odometer.stuck_events, 0);
    hc_autopilot_destroy(autopilot);
    play_end(&p);
}

TEST(it_passes_doors_cover_vents_and_pushwalls) {
    assert_wins(">..D..D.X", "exit");
    assert_wins(">..=..X", "exit");
    assert_wins(">.%~~%.X", "exit");
    assert_wins(">.P..\n###X#", "exit");
}

TEST(it_opens_a_door_whose_cell_it_is_already_in) {
    play p = play_start(">.D.X");
    hold(&p, FORWARD, 2 * HC_TICK_RATE);
    assert_int_equal((int)place_of(&p).x, 2);
    hc_autopilot *autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = p.world}, NULL);
    for (int tick = 0; tick < 3 * HC_TICK_RATE; tick++) hold(&p, hc_autopilot_command(autopilot), 1);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);
    hc_autopilot_destroy(autopilot);
    play_end(&p);
}

TEST(it_fetches_the_key_to_a_locked_door) { assert_wins("k....>.K.X", "locked, so fetching the gold key"); }

TEST(it_goes_out_of_its_way_for_a_weapon) {
    assert_wins(">....X\n.#####\n.u####", "a better weapon is worth the walk");
}

TEST(it_does_what_the_level_asks_before_it_leaves) {
    assert_wins("c...>.X", "survivor");
    assert_wins("@...>.X", "core");
    assert_wins("T...>.X", "data");
    assert_wins("R...>.X", "reactor");
}

TEST(it_finishes_mazes) {
    for (const char *const *name = (const char *[]){"maze:1", "maze:2", "maze:3", NULL}; *name; name++) {
        hc_level *maze = hc_level_builtin(*name, NULL);
        char *text = hc_level_text(maze, NULL);
        assert_wins(text, "exit");
        free(text);
        hc_level_destroy(maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_passes_doors_cover_vents_and_pushwalls),
        cmocka_unit_test(it_opens_a_door_whose_cell_it_is_already_in),
        cmocka_unit_test(it_fetches_the_key_to_a_locked_door),
        cmocka_unit_test(it_goes_out_of_its_way_for_a_weapon),
        cmocka_unit_test(it_does_what_the_level_asks_before_it_leaves),
        cmocka_unit_test(it_finishes_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
