#include "mind/scan.h"

void hc_sweep_from(hc_vec2 position, float facing, int ray_count, float range, hc_sweep *sweep) {
    float share = HC_SCAN_FOV / (float)hc_maxi(ray_count, 1);
    hc_vec2 direction = hc_direction(facing + (share - HC_SCAN_FOV) / 2), turn = hc_direction(share);
    for (int i = 0; i < (ray_count + 3) / 4 * 4; i++) {
        sweep->dir_x[i] = direction.x;
        sweep->dir_y[i] = direction.y;
        direction = hc_along(hc_scale(direction, turn.x), hc_right_of(direction), turn.y);
    }
    hc_walk_many(position, sweep->dir_x, sweep->dir_y, ray_count, range, sweep->turns, sweep->cells);
}
