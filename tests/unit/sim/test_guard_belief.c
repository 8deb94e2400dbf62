/* What guards come to believe, and that nothing else reaches them. */
#include "support_guards.h"

enum { SECOND = HC_TICK_RATE };

static hc_world *lone_guard_on(const hc_level *level, uint64_t seed) {
    return hc_world_create(&(hc_world_desc){.level = level, .seed = seed, .lone_guard = true}, NULL);
}

static char belief_at(const hc_world *world, int guard, int x, int y) {
    float odds = hc_guard_belief(world, guard, x, y).log_odds;
    return fabsf(odds) < HC_BELIEF_UNKNOWN ? '?' : odds < 0 ? '.' : '#';
}

static bool is_floor(char character) { return strchr(".>gshb", character); }

/* The share of floor cells that are classified. Fails on any cell that is classified wrongly. */
static float coverage(const hc_world *world, const plan *p) {
    int floors = 0, classified = 0;
    for (int y = 0; y < p->height; y++) {
        for (int x = 0; x < p->width; x++) {
            char truth = p->rows[y][x], belief = belief_at(world, 0, x, y);
            if (truth == 'D') assert_true(belief == '?' || hc_guard_belief(world, 0, x, y).door);
            else if (belief == (is_floor(truth) ? '#' : '.'))
                fail_msg("'%c' at %d,%d is believed '%c'", truth, x, y, belief);
            floors += is_floor(truth);
            classified += is_floor(truth) && belief != '?';
        }
    }
    return (float)classified / (float)floors;
}

static int seconds_to_explore(plan p, char kind, uint64_t seed, int most) {
    p.rows[1][1] = kind;
    p.rows[p.height - 2][1] = '>';
    hc_level *level = plan_level(&p, "");
    hc_world *world = lone_guard_on(level, seed);
    int seconds = 0;
    for (; coverage(world, &p) <= 0.95f; seconds += 2) {
        if (seconds >= most)
            fail_msg("seed %d: %.0f%% after %d s", (int)seed, 100.0 * coverage(world, &p), most);
        step_with(world, (hc_command){0}, 2 * SECOND);
    }
    hc_world_destroy(world);
    hc_level_destroy(level);
    return seconds;
}

TEST(a_guard_maps_mazes_from_a_corner) {
    enum { MAZES = 24 };
    int total = 0;
    for (uint64_t seed = 0; seed < MAZES; seed++)
        total += seconds_to_explore(maze_plan(seed, 23), "ghs"[seed % 3], seed, 330);
    print_message("23 x 23 mazes: 95%% after %d s on average\n", total / MAZES);
}

TEST(a_guard_maps_rooms_with_doors_cover_and_diagonals) {
    enum { LAYOUTS = 24 };
    int total = 0;
    for (uint64_t seed = 0; seed < LAYOUTS; seed++)
        total += seconds_to_explore(rooms_plan(seed), "ghsb"[seed % 4], seed, 600);
    print_message("twelve rooms: 95%% after %d s on average\n", total / LAYOUTS);
}

TEST(having_explored_it_patrols_what_it_found) {
    plan p = maze_plan(3, 11);
    p.rows[1][1] = '>';
    hc_level *level = plan_level(&p, "");
    hc_world *world = lone_guard_on(level, 0);
    step_with(world, (hc_command){0}, 120 * SECOND);
    assert_near(coverage(world, &p), 1, 0);
    float walked = 0;
    for (int second = 0; second < 60; second++) {
        hc_vec2 before = report_of(world, 0).position;
        step_with(world, (hc_command){0}, SECOND);
        walked += hc_distance(before, report_of(world, 0).position);
        assert_false(report_of(world, 0).goal_is_frontier);
    }
    assert_true(walked > 30);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(a_belief_follows_a_door_and_a_pushwall) {
    hc_level *level =
        level_from("at 1,1: facing=east\n\n#########\n#g..D...#\n#...P...#\n#####.>.#\n#########");
    hc_world *world = world_on(level, 0);
    hc_world_hold_enemies(world, true);
    world->players[0].health = 0;
    step_with(world, (hc_command){0}, SECOND);
    assert_near(hc_guard_belief(world, 0, 4, 1).log_odds, HC_BELIEF_LIMIT, 0);
    assert_int_equal(belief_at(world, 0, 4, 2), '#');
    assert_int_equal(belief_at(world, 0, 5, 1), '?');

    hc_door_open(world, hc_grid_cell(&world->grid, 4, 1), (hc_entity){0});
    world->motions[1] = (hc_motion){2, HC_EAST};
    step_with(world, (hc_command){0}, 3 * SECOND);
    assert_int_equal(belief_at(world, 0, 4, 1), '.');
    assert_int_equal(belief_at(world, 0, 4, 2), '.');
    assert_true(hc_guard_belief(world, 0, 4, 1).door);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

static bool guards_match(const hc_world *a, const hc_world *b, int guard) {
    size_t belief_bytes = (size_t)a->grid.width * (size_t)a->grid.height * sizeof(hc_belief_word);
    return hc_hash_bytes(0, &a->enemies[guard], sizeof(hc_enemy)) ==
               hc_hash_bytes(0, &b->enemies[guard], sizeof(hc_enemy)) &&
           hc_hash_bytes(0, &a->guards[guard], sizeof(hc_guard)) ==
               hc_hash_bytes(0, &b->guards[guard], sizeof(hc_guard)) &&
           memcmp(hc_belief_of(a, guard).cells, hc_belief_of(b, guard).cells, belief_bytes) == 0;
}

/* Every cell that the guard has neither seen nor come beside is rebuilt at random. */
TEST(what_a_guard_has_not_sensed_of_a_level_changes_nothing) {
    enum { TICKS = 20 * SECOND };
    for (uint64_t seed = 0; seed < 16; seed++) {
        plan p = seed % 2 ? maze_plan(seed, 23) : rooms_plan(seed), other;
        hc_random random = hc_random_stream(seed, HC_STREAM_LOOT);
        p.rows[1][1] = 'g';
        p.rows[p.height - 2][p.width - 4] = '>';
        hc_level *level = plan_level(&p, "at 1,1: facing=east");
        hc_world *world = lone_guard_on(level, seed);
        step_with(world, (hc_command){0}, TICKS);

        int changed = 0;
        other = p;
        for (int y = 1; y < p.height - 1; y++) {
            for (int x = 1; x < p.width - 1; x++) {
                /* A door hangs by its neighbours, so those beside a sensed one stay. */
                bool beside_door = false;
                for (int heading = 0; heading < HC_HEADINGS; heading++)
                    beside_door |=
                        hc_guard_belief(world, 0, x + hc_heading_x(heading), y + hc_heading_y(heading)).door;
                bool sensed = hc_belief_last_seen(hc_belief_of(world, 0).cells[y * p.width + x]) > 0;
                if (sensed || beside_door || p.rows[y][x] == '>') continue;
                other.rows[y][x] = "..#"[hc_random_int(&random, 0, 2)];
                changed += other.rows[y][x] != p.rows[y][x];
            }
        }
        assert_true(changed > 50);
        hc_level *other_level = plan_level(&other, "at 1,1: facing=east");
        hc_world *other_world = lone_guard_on(other_level, seed);
        hc_world_reset(world, seed);
        for (int tick = 0; tick < TICKS; tick++) {
            step_with(world, (hc_command){0}, 1);
            step_with(other_world, (hc_command){0}, 1);
            if (!guards_match(world, other_world, 0)) fail_msg("seed %d parts at tick %d", (int)seed, tick);
        }
        hc_world_destroy(world);
        hc_world_destroy(other_world);
        hc_level_destroy(level);
        hc_level_destroy(other_level);
    }
}

/* The player is walled off with other guards, and fights them in one world and hides in the other. */
TEST(what_a_guard_has_not_sensed_of_the_player_changes_nothing) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        plan p = rooms_plan(seed);
        memset(p.rows[8], '#', (size_t)p.width);
        p.rows[1][1] = p.rows[9][3] = p.rows[15][13] = 'g';
        p.rows[15][3] = '>';
        hc_level *level = plan_level(&p, "");
        hc_world *loud = world_on(level, seed), *quiet = world_on(level, seed);
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        for (int tick = 0; tick < 20 * SECOND; tick++) {
            int turn = hc_random_int(&random, -300, 600);
            step_with(
                loud,
                (hc_command){HC_FULL_STICK, .turn = (int16_t)turn, .buttons = HC_BUTTON_FIRE | HC_BUTTON_RUN},
                1);
            step_with(quiet, (hc_command){.buttons = HC_BUTTON_CROUCH}, 1);
            assert_true(guards_match(loud, quiet, 0));
        }
        assert_false(guards_match(loud, quiet, 1));
        hc_world_destroy(loud);
        hc_world_destroy(quiet);
        hc_level_destroy(level);
    }
}

static int cells_in_dispute(const hc_world *world) {
    int count = 0;
    for (int y = 0; y < world->grid.height; y++)
        for (int x = 0; x < world->grid.width; x++)
            count += hc_guard_belief(world, 0, x, y).log_odds != hc_guard_belief(world, 1, x, y).log_odds;
    return count;
}

static const char *const HALL = "at 1,1: facing=east\nat 13,5: facing=west\n\n"
                                "#################\n#g............#>#\n#.............###\n#.............###"
                                "\n#.............###\n#............g###\n#################";

static int wait_for_event(hc_world *world, hc_event_type type, int most) {
    for (int tick = 0; tick < most; tick++) {
        step_with(world, (hc_command){0}, 1);
        if (count_events(world, type)) return tick;
    }
    return -1;
}

TEST(two_guards_in_one_room_hold_different_grids_until_they_meet) {
    hc_level *level = level_from(HALL);
    for (uint64_t seed = 0; seed < 12; seed++) {
        hc_world *world = world_on(level, seed);
        step_with(world, (hc_command){0}, SECOND);
        for (int tick = 0; !count_events(world, HC_EVENT_SIGNAL_DONE); tick++) {
            assert_true(cells_in_dispute(world) > 0 && tick < 240 * SECOND);
            step_with(world, (hc_command){0}, 1);
        }
        /* The second may already have taken its next scan. */
        if (world->guards[1].mind.thought_at != world->state->tick)
            assert_int_equal(cells_in_dispute(world), 0);
        hc_world_destroy(world);
    }
    hc_level_destroy(level);
}

TEST(a_signal_shows_and_a_shot_prevents_it) {
    hc_level *level = level_from(HALL);
    hc_world *world = world_on(level, 1);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    assert_true(wait_for_event(world, HC_EVENT_SIGNAL_STARTED, 240 * SECOND) >= 0);
    step_with(world, (hc_command){0}, HC_SIGNAL_TICKS - 5);
    hc_world_scene(world, 0, scene);
    int pulses = 0;
    for (int i = 0; i < scene->sprite_count; i++) pulses += scene->sprites[i].look == HC_LOOK_PULSE;
    assert_true(pulses > 0 && report_of(world, 0).signalling && report_of(world, 1).signalling);

    hc_enemy_shoot(world, 1, 0, 1);
    assert_int_equal(count_events(world, HC_EVENT_SIGNAL_BROKEN), 1);
    assert_int_equal(wait_for_event(world, HC_EVENT_SIGNAL_DONE, 10), -1);
    assert_true(cells_in_dispute(world) > 0);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_maps_mazes_from_a_corner),
        cmocka_unit_test(a_guard_maps_rooms_with_doors_cover_and_diagonals),
        cmocka_unit_test(having_explored_it_patrols_what_it_found),
        cmocka_unit_test(a_belief_follows_a_door_and_a_pushwall),
        cmocka_unit_test(what_a_guard_has_not_sensed_of_a_level_changes_nothing),
        cmocka_unit_test(what_a_guard_has_not_sensed_of_the_player_changes_nothing),
        cmocka_unit_test(two_guards_in_one_room_hold_different_grids_until_they_meet),
        cmocka_unit_test(a_signal_shows_and_a_shot_prevents_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
