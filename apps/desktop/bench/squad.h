/* Twelve robots to fill a benchmark's view. They stand in a wedge from 2 to 8 cells away, nearest at
 * the edges, so that they span the frame and none hides another. */
#ifndef DESKTOP_BENCH_SQUAD_H
#define DESKTOP_BENCH_SQUAD_H

#include "bench/bench_scene.h"

enum { SQUAD_SIZE = 12 };

typedef struct squad {
    bench_pose viewer;
    hc_sprite robots[SQUAD_SIZE];
} squad;

/* Looks for up to `wanted` poses from which no wall hides any part of a squad. Returns how many. */
int squad_place(bench_scene *setup, squad *squads, int wanted);

typedef struct squad_coverage {
    int robots; /* of which some part shows */
    int pixels;
} squad_coverage;

/* Reads a drawn frame's labels and depth. */
squad_coverage squad_measure(const hc_frame *frame, int pixel_count);

#endif
