/* What every caster of cameras shares. */
#ifndef HC_GRID_CAMERAS_H
#define HC_GRID_CAMERAS_H

#include "engine/grid/grid.h"
#include "hullcast/cameras.h"

/* The height at which a ray goes on over standard walls. */
#define HC_OVER_WALLS (1 + 0x1p-23f)

bool hc_cameras_check(const hc_cameras *cameras, hc_error *error);
static inline int hc_layers_of(const hc_cameras *cameras) { return hc_maxi(cameras->layers, 1); }

/* The rays of `count` columns from `first` on. `stretch`, their length over `ahead`'s with no fisheye, may be
 * NULL. */
void hc_cameras_aim(const hc_cameras *cameras, hc_vec2 ahead, int first, int count, float *dir_x,
                    float *dir_y, float *stretch);

/* Arrays of `count` hits in one block, which the caller frees by its `distance`. That is NULL on failure. */
hc_hits hc_hits_allocate(size_t count, hc_error *error);

#endif
