/* What a guest is sent of a tapped mind, a decoy and a lie, and what that costs. */
#include "support_coop.h"

static const char LEVEL[] = "gear: rifle, 3 tap, 2 decoy, 3 spoof\n\n"
                            "########################################\n"
                            "#>...D..#....#.....#.....#.....#.......#\n"
                            "#....#..#.g..D.....D.....D.....D.......#\n"
                            "#....#..#....#.....#.....#.....#.......#\n"
                            "########################################\n";

static link_simulator *aboard(void) {
    link_simulator *stage = stage_of(LEVEL, HC_DRIVER_IDLE, 2);
    stage->stall_chance = 0;
    run(stage, 2);
    for (int i = 0; i < 2; i++) body(stage, i)->position = (hc_vec2){4.2f, 1.5f};
    run(stage, 0.5);
    return stage;
}

static void use_gadget(link_simulator *stage, hc_gadget gadget) {
    stage->peers[0].command = hc_gadget_command(gadget);
    link_simulator_tick(stage);
    stage->peers[0].command = (hc_command){0};
    run(stage, 1);
}

static const hc_world *copy_of(const link_simulator *stage, int peer) {
    return hc_client_world_world(view(stage, peer)->client_world);
}

static int sign_of(hc_belief_cell cell) {
    return (cell.log_odds >= HC_BELIEF_UNKNOWN) - (cell.log_odds <= -HC_BELIEF_UNKNOWN);
}

TEST(only_the_guest_who_taps_gets_the_mind_and_it_is_cheap) {
    link_simulator *stage = aboard();
    use_gadget(stage, HC_GADGET_TAP);
    uint64_t before[] = {view(stage, 0)->bytes_down, view(stage, 1)->bytes_down};
    run(stage, 12);
    uint64_t extra = view(stage, 0)->bytes_down - before[0] - (view(stage, 1)->bytes_down - before[1]);
    print_message("a tap costs %d bytes a second\n", (int)extra / 12);
    assert_in_range(extra / 12, 1, 600);

    truth(stage)->guards->mind.duty = HC_DUTY_POST;
    truth(stage)->guards->mind.state = HC_GUARD_IDLE;
    truth(stage)->guards->mind.route.status = HC_ROUTE_NONE;
    run(stage, 3);
    hc_guard_report real, shown;
    hc_guard_inspect(truth(stage), 0, &real);
    hc_guard_inspect(copy_of(stage, 0), 0, &shown);
    assert_int_equal(shown.ray_count, real.ray_count);
    for (int i = 0; i < real.ray_count; i++)
        assert_true(hc_distance(shown.ray_ends[i], real.ray_ends[i]) < 0.25f);
    int known = 0;
    for (int y = 0; y < 5; y++) {
        for (int x = 0; x < 40; x++) {
            hc_belief_cell cell = hc_guard_belief(truth(stage), 0, x, y);
            assert_int_equal(sign_of(hc_guard_belief(copy_of(stage, 1), 0, x, y)), 0);
            if (abs(x - (int)real.position.x) >= HC_TAP_VIEW_CELLS / 2) continue;
            assert_int_equal(sign_of(hc_guard_belief(copy_of(stage, 0), 0, x, y)), sign_of(cell));
            known += sign_of(cell) != 0;
        }
    }
    assert_true(known > 30);
    finish(stage);
}

TEST(the_whole_crew_sees_a_decoy_and_a_lie_and_each_costs_one_charge) {
    link_simulator *stage = aboard();
    hc_world_hold_enemies(truth(stage), true);
    use_gadget(stage, HC_GADGET_FALSE_WALL);
    stage->peers[0].command.turn = 180 * HC_TURN_PER_DEGREE;
    link_simulator_tick(stage);
    use_gadget(stage, HC_GADGET_DECOY);
    hc_scene *scene = hc_world_create_scene(truth(stage), NULL);
    for (int peer = 0; peer < 2; peer++) {
        hc_client_world_scene(view(stage, peer)->client_world, scene);
        int figures = 0;
        for (int i = 0; i < scene->sprite_count; i++) figures += scene->sprites[i].look == HC_LOOK_HOLOGRAM;
        assert_int_equal(figures, 1);
        assert_true(hc_guard_holds_lie(copy_of(stage, peer), 0, 0));
        assert_int_equal(scene->hud.pack.counts[HC_GEAR_DECOY], peer ? 2 : 1);
        assert_int_equal(scene->hud.pack.counts[HC_GEAR_SPOOF], peer ? 3 : 2);
    }
    hc_scene_destroy(scene);
    finish(stage);
}

TEST(a_guests_debrief_tells_of_another_guests_lie) {
    link_simulator *stage = aboard();
    body(stage, 1)->position = (hc_vec2){1.5f, 3.5f};
    use_gadget(stage, HC_GADGET_FALSE_WALL);
    truth(stage)->state->tally.outcome = HC_OUTCOME_FAILED;
    run(stage, 3);
    int count;
    const hc_journal *journal = hc_client_world_journal(view(stage, 1)->client_world);
    const hc_moment *lie = hc_journal_moments(journal, &count);
    assert_true(count > 0 && lie->type == HC_MOMENT_SPOOFED && lie->guard == 0 && lie->wall_length == 1);
    assert_true(hc_distance(lie->true_place, (hc_vec2){4.2f, 1.5f}) < 0.2f);
    const hc_journal_page *last = hc_journal_page_at(journal, hc_journal_page_count(journal) - 1);
    assert_true(hc_distance(last->crew[0], (hc_vec2){1.5f, 3.5f}) < 0.2f);
    finish(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_guest_who_taps_gets_the_mind_and_it_is_cheap),
        cmocka_unit_test(the_whole_crew_sees_a_decoy_and_a_lie_and_each_costs_one_charge),
        cmocka_unit_test(a_guests_debrief_tells_of_another_guests_lie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
