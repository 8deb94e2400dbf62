/* Boxes sliding through a grid. */
#include "support_grid.h"

static const float RADIUS = 0.2f, STEP = 0.125f;

static hc_vec2 slide(const hc_grid *grid, hc_vec2 from, float x, float y) {
    return hc_grid_slide(grid, (hc_box){from, RADIUS, STEP}, (hc_vec2){x, y});
}

#define assert_at(point, expected_x, expected_y) \
    do { \
        assert_near((point).x, expected_x, 0.003); \
        assert_near((point).y, expected_y, 0.003); \
    } while (0)

TEST(a_wall_stops_one_axis_and_leaves_the_other) {
    hc_grid *grid = grid_from("..# ..# ..#");
    hc_vec2 from = {0.5f, 0.5f};
    assert_at(slide(grid, from, 0.25f, 1), 0.75, 1.5);
    assert_at(slide(grid, from, 5, 1), 1.8, 1.5);
    assert_at(slide(grid, from, 1, -5), 1.5, 0.2);
    assert_at(slide(grid, from, INFINITY, 1e30f), 1.8, 2.8);
    assert_at(slide(grid, from, NAN, 1), 0.5, 1.5);
    assert_at(hc_grid_slide(grid, (hc_box){from, RADIUS, NAN}, (hc_vec2){5, 0}), 1.8, 0.5);
    hc_grid_destroy(grid);
}

TEST(a_slope_turns_a_move_along_it_without_a_snag) {
    hc_grid *grid = grid_from("....4 ...4# ..4## .4### 4####");
    hc_vec2 at = {0.3f, 4.2f};
    for (int tick = 0; tick < 120; tick++) at = slide(grid, at, 0.05f, 0);
    assert_near(at.x + at.y, 5 - 2 * RADIUS, 0.003);
    assert_near(at.x, 3.35, 0.05);
    hc_grid_destroy(grid);
}

TEST(a_door_lets_a_body_by_once_the_gap_is_wide_enough) {
    hc_grid *grid = grid_from(".#. .D. .#."), ajar = *grid;
    hc_vec2 from = {0.5f, 1.5f};
    assert_at(slide(grid, from, 99, 0), 1.25, 1.5);
    ajar.motions = &(hc_motion){.travel = 0.65f};
    assert_at(slide(&ajar, from, 99, 0), 1.25, 1.5);
    ajar.motions = &(hc_motion){.travel = 0.75f};
    assert_at(slide(&ajar, from, 99, 0), 2.8, 1.5);
    hc_grid_destroy(grid);
}

TEST(cover_is_ground_to_a_box_that_can_step_onto_it) {
    hc_grid *grid = grid_from(".=.");
    hc_vec2 from = {0.5f, 0.5f};
    assert_at(slide(grid, from, 1, 0), 0.8, 0.5);
    assert_at(hc_grid_slide(grid, (hc_box){from, RADIUS, 0.375f}, (hc_vec2){1, 0}), 1.5, 0.5);
    assert_at(hc_grid_slide(grid, (hc_box){from, RADIUS, INFINITY}, (hc_vec2){9, 0}), 2.8, 0.5);
    assert_near(hc_grid_ground(grid, from, RADIUS), 0, 0);
    assert_near(hc_grid_ground(grid, (hc_vec2){0.9f, 0.5f}, RADIUS), 0.375, 0);
    assert_true(isinf(hc_grid_ground(grid, (hc_vec2){0.1f, 0.5f}, RADIUS)));
    hc_grid_destroy(grid);
}

static hc_vec2 random_step(hc_random *random, const hc_grid *grid, hc_vec2 from) {
    static const float SPEEDS[] = {1e-4f, 0.02f, 0.08f, 0.08f, 0.3f, 1, 7, 1e9f};
    float degrees = hc_random_chance(random, 0.5f) ? 45 * (float)hc_random_int(random, 0, 7)
                                                   : hc_random_float(random, 0, 360);
    hc_vec2 move = hc_scale(hc_direction(degrees), SPEEDS[hc_random_int(random, 0, HC_COUNT(SPEEDS) - 1)]);
    for (int repeats = hc_random_int(random, 1, 6); repeats; repeats--)
        from = slide(grid, from, move.x, move.y);
    return from;
}

TEST(no_walk_passes_a_seam_or_a_shut_door) {
    static const char *const PENS[] = {"..#.. ..#.. ##... ..... .....", "..#.. ..D.. #P#.. ..... .....",
                                       "..3.. ..1.. 21... ..... .....", "..4.. .4... 4.... ..... ....."};
    hc_random random = {1};
    for (int i = 0; i < HC_COUNT(PENS); i++) {
        hc_grid *grid = grid_from(PENS[i]);
        hc_vec2 at = {0.5f, 0.5f};
        for (int step = 0; step < 5000; step++) {
            at = random_step(&random, grid, at);
            assert_true(at.x < 2.7f && at.y < 2.7f && at.x + at.y < 4.1f);
        }
        hc_grid_destroy(grid);
    }
}

static bool body_in_wall(const hc_grid *grid, hc_vec2 at) {
    const double spacing = (RADIUS - 1e-4) / 2;
    for (int i = 0; i < 25; i++)
        if (in_wall(grid, at.x + spacing * (i % 5 - 2), at.y + spacing * (i / 5 - 2), STEP, 0.1)) return true;
    return false;
}

static void walk_from(hc_random *random, const hc_grid *grid, hc_vec2 at) {
    if (hc_grid_ground(grid, at, RADIUS) > 0) return;
    for (int step = 0; step < 150; step++) {
        hc_vec2 next = random_step(random, grid, at);
        if (body_in_wall(grid, next) || hc_grid_ground(grid, next, RADIUS) > 0)
            fail_msg("%.9g,%.9g went to %.9g,%.9g, in a wall", at.x, at.y, next.x, next.y);
        at = next;
    }
}

TEST(no_walk_ends_in_a_wall) {
    hc_random random = {2};
    for (int trial = 0; trial < 60; trial++) {
        maze m = random_maze(&random, 12, 12, 0.35f);
        for (int walk = 0; walk < 6; walk++) walk_from(&random, &m.grid, random_point(&random, &m.grid));
        maze_release(&m);
    }
}

TEST(no_walk_ends_in_a_wall_where_floats_are_coarsest) {
    hc_random random = {3};
    maze m = random_maze(&random, HC_MAX_GRID_SIDE, HC_MAX_GRID_SIDE, 0.035f);
    for (int walk = 0; walk < 100; walk++)
        walk_from(&random, &m.grid,
                  hc_cell_center(HC_MAX_GRID_SIDE - 1 - walk % 10, HC_MAX_GRID_SIDE - 1 - walk / 10));
    maze_release(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_stops_one_axis_and_leaves_the_other),
        cmocka_unit_test(a_slope_turns_a_move_along_it_without_a_snag),
        cmocka_unit_test(a_door_lets_a_body_by_once_the_gap_is_wide_enough),
        cmocka_unit_test(cover_is_ground_to_a_box_that_can_step_onto_it),
        cmocka_unit_test(no_walk_passes_a_seam_or_a_shut_door),
        cmocka_unit_test(no_walk_ends_in_a_wall),
        cmocka_unit_test(no_walk_ends_in_a_wall_where_floats_are_coarsest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
