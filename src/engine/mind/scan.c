#include "engine/mind/scan.h"

_Static_assert(HC_MAX_SCAN_RAYS % HC_WALK_BATCH == 0, "a sweep has room for whole batches");

/* Each direction is an earlier one turned. Turning the one this far back lets several be found at once. */
enum { STRIDE = 4 };

static void turn_rays(hc_sweep *sweep, int first, int end, int back, float degrees) {
    hc_vec2 turn = hc_direction(degrees);
    for (int i = first; i < end; i++) {
        float x = sweep->dir_x[i - back], y = sweep->dir_y[i - back];
        sweep->dir_x[i] = x * turn.x - y * turn.y;
        sweep->dir_y[i] = y * turn.x + x * turn.y;
    }
}

void hc_sweep_from(hc_vec2 position, float facing, int ray_count, float range, hc_sweep *sweep) {
    float share = HC_SCAN_FOV / (float)hc_maxi(ray_count, 1);
    hc_vec2 first = hc_direction(facing + (share - HC_SCAN_FOV) / 2);
    sweep->dir_x[0] = first.x;
    sweep->dir_y[0] = first.y;
    turn_rays(sweep, 1, STRIDE, 1, share);
    turn_rays(sweep, STRIDE, (ray_count + HC_WALK_BATCH - 1) / HC_WALK_BATCH * HC_WALK_BATCH, STRIDE,
              STRIDE * share);
    hc_simd simd = hc_simd_resolve(HC_SIMD_BEST);
    hc_fan_walker *walk_many = HC_PICK_WIDE(hc_walk_many, simd);
    walk_many(position, sweep->dir_x, sweep->dir_y, ray_count, range, sweep->turns, sweep->cells);
}
