/* Pings: what the host finds that a player is looking at, who is told, and what it does not change. */
#include "support_coop.h"

static link_simulator *aboard(const char *level) {
    link_simulator *stage = stage_of(level, HC_DRIVER_IDLE, 2);
    stage->stall_chance = 0;
    run(stage, 2);
    hc_world_hold_enemies(truth(stage), true);
    return stage;
}

/* The first player's, as the second has it. */
static hc_crewmate as_shown(const link_simulator *stage) {
    return hc_client_world_crewmate(view(stage, 1)->client_world, view(stage, 0)->seat);
}

static hc_marker mark(link_simulator *stage) {
    hc_client_mark(stage->peers[0].client);
    run(stage, 0.6);
    assert_true(as_shown(stage).marker_ticks > HC_MARKER_TICKS - HC_TICK_RATE);
    return as_shown(stage).marker;
}

TEST(a_ping_names_what_is_in_sight_and_nothing_behind_a_wall) {
    static const struct {
        const char *row;
        hc_marker_type type;
        float x;
    } CASES[] = {{"#>.....#", HC_MARKER_PLACE, 7},    {"#>..D..#", HC_MARKER_DOOR, 4.5f},
                 {"#>..m..#", HC_MARKER_THING, 4.5f}, {"#>.m.g.#", HC_MARKER_ENEMY, 5.5f},
                 {"#>..#.g#", HC_MARKER_PLACE, 4},    {"#>..D.m#", HC_MARKER_DOOR, 4.5f}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[64];
        hc_format(text, sizeof text, "########\n%s\n########\n", CASES[i].row);
        link_simulator *stage = aboard(text);
        hc_marker marker = mark(stage);
        assert_int_equal(marker.type, CASES[i].type);
        float x = marker.type == HC_MARKER_ENEMY ? truth(stage)->enemies->position.x : CASES[i].x;
        assert_float_equal(marker.position.x, x, 0.2f);
        finish(stage);
    }
}

TEST(a_ping_is_aimed_as_the_player_was_when_they_pressed) {
    link_simulator *stage = aboard(WIDE_HALL);
    stage->peers[0].command.turn = 3 * HC_TURN_PER_DEGREE;
    run(stage, 0.25);
    hc_camera eye = hc_world_view(hc_client_world_world(view(stage, 0)->client_world), view(stage, 0)->seat);
    assert_true(eye.angle > 20);
    assert_float_equal(hc_angle_of(hc_sub(mark(stage).position, eye.position)), eye.angle, 0.5f);
    finish(stage);
}

TEST(a_pinged_guard_is_not_followed_and_the_ping_ends) {
    link_simulator *stage = aboard("############\n#>.......g.#\n#########..#\n############\n");
    hc_marker marker = mark(stage);
    assert_int_equal(marker.type, HC_MARKER_ENEMY);
    truth(stage)->enemies->position = (hc_vec2){9.5f, 2.5f};
    run(stage, 1);
    assert_float_equal(hc_distance(as_shown(stage).marker.position, marker.position), 0, 0);
    run(stage, 6);
    assert_int_equal(as_shown(stage).marker_ticks, 0);
    finish(stage);
}

TEST(pings_are_limited_and_leave_the_world_as_it_would_have_been) {
    uint64_t hashes[2];
    for (int pings = 0; pings < 2; pings++) {
        link_simulator *stage = stage_of("ship:7", HC_DRIVER_IDLE, 2);
        stage->stall_chance = 0;
        stage->jitter = 0;
        run(stage, 2);
        int heard = 0;
        for (int tick = 0; tick < 5 * HC_TICK_RATE; tick++) {
            if (pings && tick % 6 == 0) hc_client_mark(stage->peers[0].client);
            link_simulator_tick(stage);
            heard += hc_client_world_notice_marker(view(stage, 1)->client_world);
        }
        assert_int_equal(heard, pings * (3 + 4));
        hashes[pings] = hc_world_hash(truth(stage));
        finish(stage);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ping_names_what_is_in_sight_and_nothing_behind_a_wall),
        cmocka_unit_test(a_ping_is_aimed_as_the_player_was_when_they_pressed),
        cmocka_unit_test(a_pinged_guard_is_not_followed_and_the_ping_ends),
        cmocka_unit_test(pings_are_limited_and_leave_the_world_as_it_would_have_been),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
