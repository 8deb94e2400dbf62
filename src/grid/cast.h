/* What the scalar cast and the vector cast share. */
#ifndef HC_GRID_CAST_H
#define HC_GRID_CAST_H

#include "base/wide.h"
#include "grid/grid.h"

/* Stands in for 1 / 0, since infinity times a gap of 0 would be NaN. */
#define HC_NEVER 1e30f
/* A direction shorter than this on both axes is none. */
#define HC_SHORTEST_DIRECTION 1e-12f
#define HC_BELOW_ONE 0x1.fffffep-1f

static inline float hc_ray_limit(float range) { return range > 0 ? range : INFINITY; }

/* From a coordinate to the first grid line that a ray meets, going down or up that axis. */
static inline float hc_gap_to_line(float origin, int cell, bool down) {
    return down ? origin - (float)cell : (float)(cell + 1) - origin;
}

/* How far inside a diagonal's solid half a point is: negative outside. */
static inline float hc_diagonal_depth(hc_vec2 corner, hc_vec2 point, int x, int y) {
    return hc_dot(corner, hc_sub(point, hc_cell_center(x, y)));
}

/* For an origin on the grid. */
typedef void hc_fan_caster(const hc_grid *grid, const hc_fan *fan, const hc_hits *hits);
HC_DECLARE_WIDE(hc_fan_caster, hc_cast_fan);

#endif
