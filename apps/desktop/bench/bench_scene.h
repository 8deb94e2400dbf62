/* What a benchmark runs on: a level, camera poses in it, and the baseline to compare with. */
#ifndef DESKTOP_BENCH_BENCH_SCENE_H
#define DESKTOP_BENCH_BENCH_SCENE_H

#include "base/random.h"
#include "bench/baseline_caster.h"
#include "cli/command.h"

enum { MAX_POSES = 1024 };

typedef struct bench_pose {
    hc_vec2 position, forward;
    float angle;
} bench_pose;

typedef struct bench_scene {
    const hc_grid *grid;
    frame_size size;
    hc_simd simd; /* the width that will run */
    baseline_caster *baseline;
    hc_random random;
    int *open_cells, open_count; /* as y * width + x */
    int pose_count;
    bench_pose poses[MAX_POSES];
} bench_scene;

/* With no LEVEL it loads the standard rooms, with no enemies. `pose_count` is clamped. Close it even if
 * this fails. */
bool bench_scene_open(bench_scene *setup, cli_args *args, int pose_count, hc_error *error);
void bench_scene_close(bench_scene *setup);

/* Anywhere in an open cell, facing any way. */
bench_pose bench_scene_random_pose(bench_scene *setup);

hc_camera camera_at(bench_pose where);

#endif
