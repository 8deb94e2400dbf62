/* Many rays from one place, at the widest vectors that the processor has. */
#include "engine/grid/cast.h"

void hc_cast_many(const hc_grid *grid, const hc_fan *fan, const hc_hits *hits) {
    if (hc_grid_holds(grid, fan->origin)) {
        hc_simd simd = hc_simd_resolve(fan->simd);
        HC_PICK_WIDE(hc_cast_fan, simd)(grid, fan, hits);
        return;
    }
    for (int i = 0; i < fan->count; i++) {
        hc_hit hit =
            hc_cast(grid, &(hc_ray){fan->origin, {fan->dir_x[i], fan->dir_y[i]}, fan->z, fan->range});
        hc_hits_set(hits, i, &hit);
    }
}
