#include "bench/bench_scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "content/hullcast/levels/generate.h"

static bool list_open_cells(bench_scene *track, hc_error *error) {
    int width = track->grid->width, count = width * track->grid->height;
    track->open_cells = hc_allocate((size_t)count, sizeof(int), error);
    if (!track->open_cells) return false;
    for (int i = 0; i < count; i++)
        if (hc_grid_cell(track->grid, i % width, i / width)->shape == HC_SHAPE_OPEN)
            track->open_cells[track->open_count++] = i;
    return track->open_count || hc_fail(error, HC_ERROR_ARGUMENT, "the level has no open cell to stand in");
}

bool bench_scene_open(bench_scene *track, request *asked, int pose_count, hc_error *error) {
    *track = (bench_scene){
        .size = asked->size,
        .simd = hc_simd_resolve(asked->simd),
        .random = hc_random_stream(asked->seed, HC_STREAM_DRIVER),
        .pose_count = hc_clampi(pose_count, 1, MOST_POSES),
    };
    if (!asked->level) asked->level = hc_proving_ground(0, error);
    if (!asked->level) return false;
    track->grid = hc_level_grid(asked->level);
    if (!list_open_cells(track, error)) return false;
    for (int i = 0; i < track->pose_count; i++) track->poses[i] = bench_scene_random_pose(track);
    track->plain = plain_create(track->grid, track->size.width, track->size.height, error);
    return track->plain != NULL;
}

void bench_scene_close(bench_scene *track) {
    plain_destroy(track->plain);
    free(track->open_cells);
}

pose bench_scene_random_pose(bench_scene *track) {
    int cell = track->open_cells[hc_random_int(&track->random, 0, track->open_count - 1)];
    pose where = {.position = hc_cell_center(cell % track->grid->width, cell / track->grid->width)};
    where.position.x += hc_random_float(&track->random, -0.49f, 0.49f);
    where.position.y += hc_random_float(&track->random, -0.49f, 0.49f);
    where.angle = hc_random_float(&track->random, 0, 360);
    where.forward = hc_direction(where.angle);
    return where;
}

hc_camera camera_at(pose where) {
    return (hc_camera){.position = where.position, .z = 0.5f, .angle = where.angle};
}
