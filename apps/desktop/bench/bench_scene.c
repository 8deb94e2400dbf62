/* Picks random poses in a level, and sets up the baseline. */
#include "bench/bench_scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "content/hullcast/levels/generate.h"

static bool list_open_cells(bench_scene *setup, hc_error *error) {
    int width = setup->grid->width, count = width * setup->grid->height;
    setup->open_cells = hc_allocate((size_t)count, sizeof(int), error);
    if (!setup->open_cells) return false;
    for (int i = 0; i < count; i++)
        if (hc_grid_cell(setup->grid, i % width, i / width)->shape == HC_SHAPE_OPEN)
            setup->open_cells[setup->open_count++] = i;
    return setup->open_count || hc_fail(error, HC_ERROR_ARGUMENT, "the level has no open cell to stand in");
}

bool bench_scene_open(bench_scene *setup, cli_args *args, int pose_count, hc_error *error) {
    *setup = (bench_scene){
        .size = args->size,
        .simd = hc_simd_resolve(args->simd),
        .random = hc_random_stream(args->seed, HC_STREAM_DRIVER),
        .pose_count = hc_clampi(pose_count, 1, MAX_POSES),
    };
    if (!args->level) args->level = hc_benchmark_level(0, error);
    if (!args->level) return false;
    setup->grid = hc_level_grid(args->level);
    if (!list_open_cells(setup, error)) return false;
    for (int i = 0; i < setup->pose_count; i++) setup->poses[i] = bench_scene_random_pose(setup);
    setup->baseline = baseline_create(setup->grid, setup->size.width, setup->size.height, error);
    return setup->baseline != NULL;
}

void bench_scene_close(bench_scene *setup) {
    baseline_destroy(setup->baseline);
    free(setup->open_cells);
}

bench_pose bench_scene_random_pose(bench_scene *setup) {
    int cell = setup->open_cells[hc_random_int(&setup->random, 0, setup->open_count - 1)];
    bench_pose where = {.position = hc_cell_center(cell % setup->grid->width, cell / setup->grid->width)};
    where.position.x += hc_random_float(&setup->random, -0.49f, 0.49f);
    where.position.y += hc_random_float(&setup->random, -0.49f, 0.49f);
    where.angle = hc_random_float(&setup->random, 0, 360);
    where.forward = hc_direction(where.angle);
    return where;
}

hc_camera camera_at(bench_pose where) {
    return (hc_camera){.position = where.position, .z = 0.5f, .angle = where.angle};
}
