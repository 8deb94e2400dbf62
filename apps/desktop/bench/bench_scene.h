/* What a benchmark runs over: a level, places to look from, and the plain loop to compare with. */
#ifndef DESKTOP_BENCH_BENCH_SCENE_H
#define DESKTOP_BENCH_BENCH_SCENE_H

#include "base/random.h"
#include "bench/baseline_caster.h"
#include "cli/command.h"

enum { MOST_POSES = 1024 };

typedef struct pose {
    hc_vec2 position, forward;
    float angle;
} pose;

typedef struct bench_scene {
    const hc_grid *grid;
    frame_size size;
    hc_simd simd; /* the width that will run */
    plain_caster *plain;
    hc_random random;
    int *open_cells, open_count; /* as y * width + x */
    int pose_count;
    pose poses[MOST_POSES];
} bench_scene;

/* With no level in the request, gives it the rooms, empty. `pose_count` is
 * brought within reason. Close the course even if this fails. */
bool bench_scene_open(bench_scene *track, request *asked, int pose_count, hc_error *error);
void bench_scene_close(bench_scene *track);

/* Anywhere in an open cell, facing any way. */
pose bench_scene_random_pose(bench_scene *track);

hc_camera camera_at(pose where);

#endif
