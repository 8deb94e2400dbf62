/* Depth and labels over random levels, against the cast and against a slow march in three dimensions. */
#include "support_render.h"

typedef struct sight {
    float depth;
    hc_label label;
} sight;

static bool agrees(const photo *shot, int pixel, sight expected, float tolerance) {
    float depth = shot->depth[pixel];
    return shot->labels[pixel] == expected.label &&
           (isinf(depth) ? isinf(expected.depth)
                         : fabsf(depth - expected.depth) <= tolerance * (1 + depth) / 2);
}

/* Under a ceiling, with no low walls: the nearer of the cast's hit and the floor or ceiling. */
static sight sight_by_cast(const hc_grid *grid, const photo *shot, float x, float y) {
    hc_hit hit = hc_cast(grid, &(hc_ray){.origin = shot->view.at, .dir = column_ray(shot, x), .z = 0.5f});
    float slope = row_slope(shot, y),
          plane = (slope > 0 ? 1 - shot->view.eye : shot->view.eye) / fabsf(slope);
    if (plane < hit.distance) return (sight){plane, slope > 0 ? HC_LABEL_CEILING : HC_LABEL_FLOOR};
    bool is_door = hc_grid_cell(grid, hit.map_x, hit.map_y)->shape == HC_SHAPE_DOOR;
    return (sight){hit.distance, is_door ? HC_LABEL_DOOR : HC_LABEL_WALL};
}

/* Rounding may put a pixel that is just on an edge to either side of it. */
static void assert_matches_cast(const hc_grid *grid, const photo *shot, int x, int y) {
    static const hc_vec2 SPOTS[] = {{0.5f, 0.5f}, {0.49f, 0.5f}, {0.51f, 0.5f}, {0.5f, 0.49f}, {0.5f, 0.51f}};
    int pixel = pixel_at(shot, x, y);
    sight expected = {0};
    for (int i = 0; i < HC_COUNT(SPOTS); i++) {
        expected = sight_by_cast(grid, shot, (float)x + SPOTS[i].x, (float)y + SPOTS[i].y);
        if (agrees(shot, pixel, expected, 1e-3f)) return;
    }
    fail_msg("pixel %d, %d is label %d at %g, not %d at %g", x, y, shot->labels[pixel], shot->depth[pixel],
             expected.label, expected.depth);
}

TEST(depth_and_labels_agree_with_the_cast) {
    enum { SIDE = 20 };
    hc_random random = hc_random_stream(2, HC_STREAM_LAYOUT);
    studio set = studio_open(">");
    for (int round = 0; round < 40; round++) {
        char *text = random_level_text(&random, "n: nw\ne: ne\nw: sw\ns: se\n",
                                       "..............................##DDnews", SIDE);
        studio_change(&set, text);
        free(text);
        hc_motion motions[SIDE * SIDE] = {0};
        hc_grid grid = *set.grid;
        grid.motions = motions;
        for (int i = 0; i < grid.mover_count; i++) motions[i].travel = hc_random_float(&random, 0, 1);

        view setup = random_view(&random, &grid);
        setup.motions = motions;
        setup.width = hc_random_int(&random, 40, 120);
        setup.height = hc_random_int(&random, 30, 80);
        setup.lens.fov = hc_random_float(&random, 40, 110);
        setup.eye = hc_random_float(&random, 0.2f, 0.8f);
        setup.pitch = round % 2 ? hc_random_float(&random, -0.4f, 0.4f) : 0;
        const photo *shot = take_photo(&set, setup);
        for (int i = 0; i < shot->pixel_count; i++)
            assert_matches_cast(&grid, shot, i % shot->width, i / shot->width);
    }
    studio_close(&set);
}

#define STRIDE 0.01f

/* For levels of open and solid cells. The top of a low wall is labelled as a wall. */
static sight sight_by_march(const hc_grid *grid, const photo *shot, int pixel, bool roofed) {
    int row = pixel / shot->width;
    hc_vec2 dir = column_ray(shot, (float)(pixel % shot->width) + 0.5f);
    float slope = row_slope(shot, (float)row + 0.5f);
    for (int step = 0;; step++) {
        float depth = STRIDE * (float)step, z = shot->view.eye + slope * depth;
        hc_vec2 point = hc_along(shot->view.at, dir, depth);
        const hc_cell *cell = hc_grid_cell(grid, hc_floor(point.x), hc_floor(point.y));
        if (z <= 0) return (sight){depth, HC_LABEL_FLOOR};
        if (z >= 1 && roofed) return (sight){depth, HC_LABEL_CEILING};
        if (z > HC_MAX_WALL_HEIGHT || cell->flags & HC_CELL_OUTSIDE) return (sight){INFINITY, HC_LABEL_SKY};
        if (cell->shape == HC_SHAPE_SOLID && z < cell->height) return (sight){depth, HC_LABEL_WALL};
    }
}

/* A march can step over the very corner of a block, so a few pixels may differ. */
static void assert_matches_march(const hc_grid *grid, const photo *shot, bool roofed) {
    int wrong = 0;
    for (int i = 0; i < shot->pixel_count; i++)
        wrong += !agrees(shot, i, sight_by_march(grid, shot, i, roofed), 3 * STRIDE);
    assert_in_range(wrong, 0, shot->pixel_count / 50);
}

#define HEIGHTS "l: wall height=0.15\nm: wall height=0.7\nt: wall height=1.8\nT: wall height=4\n"

TEST(walls_of_every_height_stand_where_a_march_finds_them) {
    hc_random random = hc_random_stream(3, HC_STREAM_LAYOUT);
    studio set = studio_open(">");
    for (int round = 0; round < 30; round++) {
        bool roofed = round % 3 == 0;
        char *text = random_level_text(&random, roofed ? HEIGHTS : "ceiling: sky\n" HEIGHTS,
                                       "........................#lll==mtT", 14);
        studio_change(&set, text);
        free(text);
        view setup = random_view(&random, set.grid);
        setup.width = 64, setup.height = 40;
        setup.eye = hc_random_float(&random, 0.2f, 0.9f);
        setup.pitch = hc_random_float(&random, -0.3f, 0.3f);
        assert_matches_march(set.grid, take_photo(&set, setup), roofed);
    }
    studio_close(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_and_labels_agree_with_the_cast),
        cmocka_unit_test(walls_of_every_height_stand_where_a_march_finds_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
