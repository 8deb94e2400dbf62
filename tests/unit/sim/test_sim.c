/* Moving, using, touching, winning and losing. */
#include "support_world.h"

TEST(each_gait_has_its_speed_and_a_diagonal_is_no_faster) {
    const struct {
        hc_command command;
        hc_vec2 velocity;
    } gaits[] = {
        {FORWARD, {2.7f, 0}},
        {BACK, {-2.7f, 0}},
        {FORWARD_WITH(RUN), {4.6f, 0}},
        {FORWARD_WITH(CROUCH), {1.4f, 0}},
        {{.strafe = HC_FULL_STICK}, {0, 2.7f}},
        {{.strafe = INT8_MIN}, {0, -2.7f}},
        {{.forward = 64}, {1.36f, 0}},
        {{.forward = HC_FULL_STICK, .strafe = HC_FULL_STICK}, {1.91f, 1.91f}},
    };
    for (int i = 0; i < HC_COUNT(gaits); i++) {
        play p = play_start(".....\n.....\n..>..\n.....\n.....");
        hold(&p, gaits[i].command, 10);
        hc_vec2 from = place_of(&p);
        hold(&p, gaits[i].command, HC_TICK_RATE / 4);
        assert_near(hc_distance(hc_scale(hc_sub(place_of(&p), from), 4), gaits[i].velocity), 0, 0.01);
        play_end(&p);
    }
}

TEST(the_view_turns_tilts_and_crouches) {
    play p = play_start(">");
    hold(&p, (hc_command){.turn = -9 * HC_TURN_PER_DEGREE, .look = HC_LOOK_PER_SLOPE / 100}, 10);
    assert_near(p.scene->camera.angle, 270, 0);
    assert_near(p.scene->camera.pitch, 0.1, 1e-6);
    hold(&p, (hc_command){.look = INT16_MIN, .buttons = HC_BUTTON_CROUCH}, 20);
    assert_near(p.scene->camera.pitch, -HC_MAX_PITCH, 0);
    assert_true(p.scene->hud.crouched && p.scene->camera.z < 0.3f);
    hold(&p, IDLE, 20);
    assert_near(p.scene->camera.z, 0.5, 0);
    play_end(&p);
}

TEST(cover_stops_a_walk_and_bears_a_jump) {
    play p = play_start(">===..");
    hold(&p, FORWARD, 30);
    assert_near(place_of(&p).x, 0.8, 0.01);
    hold(&p, FORWARD_WITH(JUMP), 50);
    assert_near(p.scene->camera.z, 0.875, 1e-6);
    assert_int_equal(p.events[HC_EVENT_JUMP], 1);
    hold(&p, FORWARD, 120);
    assert_near(p.scene->camera.z, 0.5, 0);
    assert_int_equal(p.events[HC_EVENT_LAND], 2);
    play_end(&p);
}

TEST(a_door_opens_reverses_and_closes_by_itself) {
    play p = play_start(">D.");
    const float *travel = &p.scene->motions[0].travel;
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_OPEN);
    use(&p, 15);
    assert_near(*travel, 0.5, 0.05);
    use(&p, 20);
    assert_near(*travel, 0, 0);
    hold(&p, PRESS(USE), 3 * HC_TICK_RATE);
    assert_near(*travel, 1, 0);
    hold(&p, IDLE, 3 * HC_TICK_RATE);
    assert_near(*travel, 0, 0);
    assert_int_equal(p.events[HC_EVENT_DOOR_OPENING], 2);
    assert_int_equal(p.events[HC_EVENT_DOOR_CLOSING], 2);
    play_end(&p);
}

TEST(a_door_never_closes_on_a_body) {
    play p = play_start(">D.");
    use(&p, 40);
    use(&p, 0);
    hold(&p, FORWARD, 20);
    for (int press = 0; press < 5; press++) use(&p, 2 * HC_TICK_RATE);
    assert_near(p.scene->motions[0].travel, 1, 0);
    hold(&p, FORWARD, 120);
    assert_near(p.scene->motions[0].travel, 0, 0);
    play_end(&p);
}

TEST(a_lock_needs_its_own_key) {
    play p = play_start("G: door lock=gold\nk: key-gold\nr: key-red\nk.r.>G.");
    static const int WALKS[] = {1, 60, 150};
    for (int i = 0; i < HC_COUNT(WALKS); i++) {
        assert_near(p.scene->motions[0].travel, 0, 0);
        hold(&p, BACK, WALKS[i]);
        hold(&p, FORWARD, 150);
        assert_int_equal(p.events[HC_EVENT_TOOK_KEY], i);
        assert_int_equal(p.scene->hud.prompt, i < 2 ? HC_PROMPT_LOCKED : HC_PROMPT_OPEN);
        use(&p, 40);
    }
    assert_int_equal(p.events[HC_EVENT_DOOR_LOCKED], 2);
    assert_near(p.scene->motions[0].travel, 1, 0);
    play_end(&p);
}

TEST(a_pushwall_slides_as_far_as_it_has_room_and_only_once) {
    static const struct {
        const char *level;
        int travel;
    } CASES[] = {{">P....", 2}, {"....P<", 2},          {">P.#", 1}, {">P.D.", 1},
                 {">P.P", 1},   {"o: barrel\n>P.o", 1}, {">P=", 0},  {">P", 0}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        play p = play_start(CASES[i].level);
        use(&p, 200);
        hold(&p, FORWARD, 100);
        use(&p, 200);
        assert_near(p.scene->motions[0].travel, CASES[i].travel, 0);
        assert_int_equal(hc_world_tally(p.world).secrets_found, CASES[i].travel > 0);
        play_end(&p);
    }
}

TEST(scenery_blocks_a_corridor) {
    play p = play_start("o: barrel\n>.o..");
    hold(&p, (hc_command){.strafe = HC_FULL_STICK}, 20);
    hold(&p, FORWARD, 200);
    assert_true(place_of(&p).x < 2.5f);
    play_end(&p);
}

TEST(pickups_are_taken_once) {
    play p = play_start(">m$aaaaa");
    int ammo = p.scene->hud.ammo;
    hold(&p, FORWARD, 65);
    assert_int_equal(p.scene->hud.ammo, ammo + 15);
    hold(&p, FORWARD, 200);
    hold(&p, BACK, 200);
    assert_int_equal(p.scene->hud.ammo, ammo + 5 * 15);
    assert_int_equal(p.scene->hud.score, 250);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_MEDKIT], 1);
    assert_int_equal(p.scene->sprite_count, 0);
    play_end(&p);
}

TEST(an_exit_wins_only_after_every_rescue_and_then_play_stops) {
    play p = play_start(">X.c.c");
    hold(&p, FORWARD, 200);
    assert_int_equal(p.scene->hud.rescued, 2);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_PLAYING);
    assert_int_equal(p.scene->hud.task, HC_TASK_EXIT);
    hold(&p, BACK, 200);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);
    assert_int_equal(p.events[HC_EVENT_WON], 1);
    assert_true(place_of(&p).x > 1.5f && hc_world_tally(p.world).ticks < 300);
    play_end(&p);
}

/* Ticks until an idle player is dead, up to a limit. */
static int survival(const char *grid, int most) {
    play p = play_start(grid);
    hold(&p, IDLE, most);
    hc_tally tally = hc_world_tally(p.world);
    assert_int_equal(p.events[HC_EVENT_PLAYER_DIED], tally.outcome == HC_OUTCOME_DIED);
    play_end(&p);
    return (int)tally.ticks;
}

TEST(a_chaser_takes_the_shortest_way_and_kills_on_touch) {
    int straight = survival("z: chaser\n>.......z", 900);
    assert_in_range(straight, 250, 350);
    assert_near(survival("z: chaser\n.....\n.###.\n.###.\n>###z\n.###.\n.....", 900), straight - 20, 20);
    assert_near(survival("z: chaser\n.....\n.###.\n>###z\n.###.\n.###.\n.....", 900), straight - 20, 20);
    assert_in_range(survival("z: chaser\n>...D...z", 900), straight, straight + 40);
    assert_int_equal(survival("z: chaser\nG: door lock=red\n>Gz", 900), 900);
    assert_int_equal(survival("z: chaser\n>#\n#z", 900), 900);
}

static const char ARENA[] = "z: chaser\no: barrel\n1: nw\n2: se\nH: cover height=0.75\n"
                            "1..#...2.z\n"
                            ".>.D..=H..\n"
                            "...#.P..#D\n"
                            "#P.2.o.1..\n"
                            "...P..P..a\n"
                            ".=.#D#..2z\n"
                            "z.$..1....\n";

static uint64_t hash_of_play(hc_world *world, uint64_t seed) {
    hc_random random = {seed};
    uint64_t hash = hc_world_hash(world);
    for (int tick = 0; tick < 600; tick++) {
        hc_command command = random_command(&random);
        hc_world_step(world, &command);
        hash = hc_scramble(hash ^ hc_world_hash(world));
    }
    return hash;
}

TEST(the_same_commands_give_the_same_hashes_in_a_new_world_or_a_reset_one) {
    play used = play_start(ARENA), fresh = play_start(ARENA);
    uint64_t first = hash_of_play(used.world, 1);
    hc_world_hold_enemies(used.world, true);
    hc_world_reset(used.world, 0);
    uint64_t second = hash_of_play(used.world, 2);
    assert_int_equal(second, hash_of_play(fresh.world, 2));
    assert_int_not_equal(first, second);
    play_end(&used);
    play_end(&fresh);
}

static void assert_bodies_clear(const play *p) {
    const hc_grid *grid = hc_world_grid(p->world);
    const hc_camera *eye = &p->scene->camera;
    assert_true(hc_grid_ground(grid, eye->position, 0.2f) < eye->z && eye->z < 1);
    for (const hc_sprite *s = p->scene->sprites; s < p->scene->sprites + p->scene->sprite_count; s++)
        if (s->label == HC_LABEL_ENEMY) assert_near(hc_grid_ground(grid, s->position, 0.2f), 0, 0);
}

TEST(random_play_never_leaves_a_body_in_a_wall) {
    play p = play_start(ARENA);
    hc_random random = {1};
    for (int game = 0; game < 60; game++) {
        hc_world_reset(p.world, 0);
        hc_world_hold_enemies(p.world, game % 4);
        for (int turn = 0; turn < 200 && !hc_world_tally(p.world).outcome; turn++) {
            hc_command command = random_command(&random);
            for (int tick = 0; tick < 10; tick++) {
                hold(&p, command, 1);
                assert_bodies_clear(&p);
            }
        }
    }
    assert_true(p.events[HC_EVENT_PUSHWALL] > 10 && p.events[HC_EVENT_DOOR_CLOSING] > 10);
    play_end(&p);
}

TEST(a_world_needs_a_level_a_difficulty_and_a_crew_that_fits) {
    hc_level *level = level_from(">");
    const hc_world_desc bad[] = {
        {0}, {.level = level, .difficulty = 5}, {.level = level, .players = HC_MAX_PLAYERS + 1}};
    for (int i = 0; i < HC_COUNT(bad); i++) {
        hc_error error = {0};
        assert_null(hc_world_create(&bad[i], &error));
        assert_int_equal(error.status, HC_ERROR_ARGUMENT);
    }
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gait_has_its_speed_and_a_diagonal_is_no_faster),
        cmocka_unit_test(the_view_turns_tilts_and_crouches),
        cmocka_unit_test(cover_stops_a_walk_and_bears_a_jump),
        cmocka_unit_test(a_door_opens_reverses_and_closes_by_itself),
        cmocka_unit_test(a_door_never_closes_on_a_body),
        cmocka_unit_test(a_lock_needs_its_own_key),
        cmocka_unit_test(a_pushwall_slides_as_far_as_it_has_room_and_only_once),
        cmocka_unit_test(scenery_blocks_a_corridor),
        cmocka_unit_test(pickups_are_taken_once),
        cmocka_unit_test(an_exit_wins_only_after_every_rescue_and_then_play_stops),
        cmocka_unit_test(a_chaser_takes_the_shortest_way_and_kills_on_touch),
        cmocka_unit_test(the_same_commands_give_the_same_hashes_in_a_new_world_or_a_reset_one),
        cmocka_unit_test(random_play_never_leaves_a_body_in_a_wall),
        cmocka_unit_test(a_world_needs_a_level_a_difficulty_and_a_crew_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
