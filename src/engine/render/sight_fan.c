/* Casts a camera's field of view. */
#include "engine/render/sight_fan.h"

#include "base/maths.h"
#include "engine/grid/grid.h"

static const float LENS_HEIGHT = 0.8f, CROUCHED_CHEST = 0.165f;

hc_sight_fan hc_sight_fan_of(const hc_grid *grid, const hc_sprite *sprite) {
    float fov = hc_clampf(sprite->fov, 1, 360);
    hc_sight_fan fan = {sprite->facing - fov / 2, .step = fov / (HC_SIGHT_RAYS - 1)};
    for (int i = 0; i < HC_SIGHT_RAYS; i++) {
        hc_ray ray = {sprite->position, hc_direction(fan.first + fan.step * (float)i), .z = LENS_HEIGHT};
        fan.reach[i] = hc_minf(hc_cast(grid, &ray).distance, sprite->sight);
        ray.z = CROUCHED_CHEST;
        hc_hit low = hc_cast(grid, &ray);
        if (low.distance >= fan.reach[i]) continue;
        fan.cover_from[i] = hc_hit_exit(grid, &ray, &low);
        fan.cover_to[i] = fan.cover_from[i] * (LENS_HEIGHT - CROUCHED_CHEST) /
                          hc_maxf(LENS_HEIGHT - hc_hit_cell(grid, &low)->height, 0.01f);
    }
    return fan;
}
