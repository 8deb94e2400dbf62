/* Many cameras' rays in one call: a frame's columns, or thousands of agents' scans. gpu.h casts the same on a
 * GPU.
 *
 * The eyes and the arrays of hits are yours. A call allocates nothing and keeps nothing, so threads may cast
 * on one grid at once.
 *
 *     float distance[64], offset[64];
 *     int32_t tile[64], side[64], x[64], y[64];
 *     hc_eyepoint eye = {.position = {1.5f, 1.5f}, .ahead = hc_direction(0)};
 *     hc_cameras cameras = {.eyes = &eye, .count = 1, .columns = 64, .focal = 32};
 *     hc_cast_cameras(grid, &cameras, &(hc_hits){distance, tile, side, offset, x, y}, &error);
 */
#ifndef HULLCAST_CAMERAS_H
#define HULLCAST_CAMERAS_H

#include "grid.h"

typedef struct hc_eyepoint {
    hc_vec2 position, ahead; /* `ahead` is the ray through the middle of the view */
    float z;                 /* as in hc_ray */
} hc_eyepoint;

enum { HC_MAX_LAYERS = 16, HC_MAX_CAMERA_HITS = 1 << 28 };

/* Column x's ray is ahead + right * (x + 0.5 - columns / 2) / focal, so its distances are perpendicular. */
typedef struct hc_cameras {
    const hc_eyepoint *eyes;
    int count, columns;
    float focal;  /* as hc_lens_focal */
    bool fisheye; /* each ray is as long as `ahead`, which for a unit vector makes its distances true */
    /* Hits to list for each ray, from near to far; 0 is 1. A ray goes on past a wall that is lower than
     * standard, and, where the grid has taller ones, over the rest. After its last hit, distances are
     * infinity. */
    int layers;
    hc_simd simd;
} hc_cameras;

/* Hit (layer * count + camera) * columns + column, in each of the arrays. Fails only for sizes past the
 * limits. */
HC_API bool hc_cast_cameras(const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits,
                            hc_error *error);

#endif
