/* Bars on a grid: how they join, and what they do to rays and boxes. */
#include "engine/grid/panels.h"
#include "support_grid.h"

enum { SIDE = 12 };

/* Rows of one length, parted by spaces. */
static hc_grid *grid_with_bars(const char *rows) {
    hc_cell cells[SIDE * SIDE];
    int width = (int)strcspn(rows, " "), count = 0;
    for (; *rows; rows++)
        if (*rows != ' ')
            cells[count++] =
                cell_of(*rows == '|' ? HC_SHAPE_BARS : (hc_shape)(strchr(".#D", *rows) - ".#D"), 1);
    return hc_grid_create(width, count / width, cells, NULL);
}

/* Those of cell (2, 2), as letters. */
static void assert_arms(const char *rows, const char *expected) {
    hc_grid *grid = grid_with_bars(rows);
    char arms[HC_HEADINGS + 1] = "", *next = arms;
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (hc_grid_cell(grid, 2, 2)->arms >> heading & 1) *next++ = "eswn"[heading];
    assert_string_equal(arms, expected);
    hc_grid_destroy(grid);
}

TEST(bars_join_as_a_builder_would_join_them) {
    assert_arms("..... ..#.. ..|.. ..#.. .....", "sn");
    assert_arms("..... ..... .#|#. ..... .....", "ew");
    assert_arms("..... ##### .|||. ##### .....", "sn"); /* three gates in a passage */
    assert_arms("..... ##### .|||. ..... .....", "ew"); /* a fence along a wall */
    assert_arms("..... ##### .||.. ..... .....", "wn"); /* which ends by turning to it */
    assert_arms("..... ..... .||.. ..|.. .....", "sw");
    assert_arms("..... ..|.. .|||. ..|.. .....", "eswn");
    assert_arms("..... ..... .||.. ..... .....", "ew");
    assert_arms("..... ..|.. .#|#. ..... .....", "ewn");
    assert_arms("..#.. ..D.. ..|.. ..|.. .....", "sn");
    assert_arms("..... ..#.. .#|.. ..... .....", "wn");
}

/* With doors barred at random, and bars in place of some floor. */
static maze random_prison(hc_random *random, bool with_bars) {
    hc_cell cells[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool barred = hc_random_chance(random, 0.3f);
        cells[i] = cell_of(hc_random_chance(random, 0.1f) ? HC_SHAPE_SOLID : HC_SHAPE_OPEN, 1);
        if (!barred) continue;
        cells[i] = cell_of(hc_random_chance(random, 0.2f) ? HC_SHAPE_DOOR : HC_SHAPE_BARS, 1);
        cells[i].see_through = true;
        if (!with_bars) cells[i] = cell_of(HC_SHAPE_OPEN, 0);
    }
    maze m = {.owner = hc_grid_create(SIDE, SIDE, cells, NULL)};
    m.grid = *m.owner;
    return m;
}

TEST(every_cast_passes_bars_as_if_they_were_not_there) {
    enum { RAYS = 64 };
    for (uint64_t seed = 0; seed < 200; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_LAYOUT), same = random;
        maze barred = random_prison(&random, true), bare = random_prison(&same, false);
        float dir_x[RAYS], dir_y[RAYS], distance[RAYS], offset[RAYS];
        int32_t tile[RAYS], side[RAYS], x[RAYS], y[RAYS];
        hc_fan fan = {random_point(&random, &bare.grid), .count = RAYS, .dir_x = dir_x, .dir_y = dir_y};
        for (int i = 0; i < RAYS; i++)
            dir_x[i] = hc_direction(5.7f * (float)i).x, dir_y[i] = hc_direction(5.7f * (float)i).y;
        hc_hits hits = {distance, tile, side, offset, x, y};
        for (fan.simd = HC_SIMD_128; fan.simd <= hc_simd_resolve(HC_SIMD_BEST); fan.simd++) {
            hc_cast_many(&barred.grid, &fan, &hits);
            for (int i = 0; i < RAYS; i++) {
                hc_ray ray = {.origin = fan.origin, .dir = {dir_x[i], dir_y[i]}};
                hc_hit expected = hc_cast(&bare.grid, &ray), one = hc_cast(&barred.grid, &ray),
                       many = hc_hits_get(&hits, i);
                assert_memory_equal(&one, &expected, sizeof one);
                assert_memory_equal(&many, &expected, sizeof one);
            }
        }
        maze_release(&barred), maze_release(&bare);
    }
}

TEST(no_box_crosses_what_stops_a_cast_with_bars) {
    int stopped = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_LAYOUT);
        maze m = random_prison(&random, true);
        for (int i = 0; i < 100; i++) {
            hc_box box = {random_point(&random, &m.grid), 0.1f, 0};
            if (hc_grid_ground(&m.grid, box.center, box.radius) > 0) continue;
            hc_vec2 move = hc_scale(hc_direction(90 * (float)i), 30), end = hc_grid_slide(&m.grid, box, move);
            hc_hit hit = hc_cast_with_bars(&m.grid, &(hc_ray){.origin = box.center, .dir = hc_unit(move)});
            assert_true(hc_distance(box.center, end) <= hit.distance - box.radius + 1e-4f);
            assert_true(hc_grid_ground(&m.grid, end, box.radius) == 0);
            assert_true(hc_grid_reaches(&m.grid, box.center, 0.5f, end, 0.5f));
            stopped += hc_grid_cell(&m.grid, hit.map_x, hit.map_y)->see_through;
        }
        maze_release(&m);
    }
    assert_true(stopped > 5000);
}

TEST(a_cage_has_no_gap_at_its_corners_or_between_its_cells) {
    hc_grid *grid = grid_with_bars("....... .|||||. .|...|. .|...|. .|||||. .......");
    hc_random random = hc_random_stream(1, HC_STREAM_LAYOUT);
    for (int i = 0; i < 20000; i++) {
        hc_ray ray = {.origin = {hc_random_float(&random, 1.6f, 5.4f), hc_random_float(&random, 1.6f, 4.4f)},
                      .dir = hc_direction(hc_random_float(&random, 0, 360))};
        hc_hit hit = hc_cast_with_bars(grid, &ray);
        assert_int_equal(hc_grid_cell(grid, hit.map_x, hit.map_y)->shape, HC_SHAPE_BARS);
        hc_vec2 beyond = hc_along(ray.origin, ray.dir, hit.distance + 0.3f);
        assert_true(hc_grid_sees(grid, ray.origin, 0.5f, beyond, 0.5f));
        assert_false(hc_grid_reaches(grid, ray.origin, 0.5f, beyond, 0.5f));
        hc_place clear = hc_place_clear_of_bars(grid, ray.origin);
        assert_true(clear.x >= 2 && clear.x <= 4 && clear.y >= 2 && clear.y <= 3);
    }
    hc_grid_destroy(grid);
}

static void assert_refused(hc_cell cell, const hc_dressing *dressing, const char *message) {
    hc_error error;
    assert_null(hc_grid_create_with(1, 1, &cell, dressing, dressing != NULL, &error));
    assert_non_null(strstr(error.message, message));
}

TEST(cells_that_make_no_sense_are_refused) {
    assert_refused((hc_cell){HC_SHAPE_SOLID, .height = 1, .see_through = true}, NULL, "for doors and bars");
    assert_refused((hc_cell){HC_SHAPE_SOLID, .height = 1, .dressing = 1}, NULL, "an unknown dressing");
    assert_refused((hc_cell){HC_SHAPE_SOLID, .height = 1, .dressing = 1},
                   &(hc_dressing){.frame = HC_SURFACE(200, 0)}, "dressing 1 has an unknown material");
    enum { WIDE = 129 };
    hc_cell *cells = calloc((size_t)WIDE * WIDE, sizeof *cells);
    for (int i = 0; i <= HC_MAX_BARS; i++) cells[i] = cell_of(HC_SHAPE_BARS, 1);
    hc_error error;
    assert_null(hc_grid_create(WIDE, WIDE, cells, &error));
    assert_int_equal(error.status, HC_ERROR_LIMIT);
    free(cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bars_join_as_a_builder_would_join_them),
        cmocka_unit_test(every_cast_passes_bars_as_if_they_were_not_there),
        cmocka_unit_test(no_box_crosses_what_stops_a_cast_with_bars),
        cmocka_unit_test(a_cage_has_no_gap_at_its_corners_or_between_its_cells),
        cmocka_unit_test(cells_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
