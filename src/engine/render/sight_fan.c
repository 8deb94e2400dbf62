/* Casts a camera's field of view. */
#include "engine/render/sight_fan.h"

#include "base/maths.h"

static const float LENS_HEIGHT = 0.8f;

hc_sight_fan hc_sight_fan_of(const hc_grid *grid, const hc_sprite *sprite) {
    float fov = hc_clampf(sprite->fov, 1, 360);
    hc_sight_fan fan = {sprite->facing - fov / 2, .step = fov / (HC_SIGHT_RAYS - 1)};
    for (int i = 0; i < HC_SIGHT_RAYS; i++) {
        hc_ray ray = {sprite->position, hc_direction(fan.first + fan.step * (float)i), .z = LENS_HEIGHT};
        fan.reach[i] = hc_minf(hc_cast(grid, &ray).distance, sprite->sight);
    }
    return fan;
}
