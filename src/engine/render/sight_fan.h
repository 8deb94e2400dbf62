/* What a camera's sprite can see of the grid, for drawing on a map or on the floor. */
#ifndef HC_RENDER_SIGHT_FAN_H
#define HC_RENDER_SIGHT_FAN_H

#include "hullcast/scene.h"

enum { HC_SIGHT_RAYS = 97 };

/* Red in any state, since a calm guard's green would read as a safe place. */
#define HC_SIGHT_COLOR HC_RGB(0xFF4434)

typedef struct hc_sight_fan {
    float first, step;          /* degrees: the first ray's heading, and from each to the next */
    float reach[HC_SIGHT_RAYS]; /* cells */
    /* The stretch of each ray, perhaps empty, in which its first low wall hides at least the body of
     * someone who crouches. */
    float cover_from[HC_SIGHT_RAYS], cover_to[HC_SIGHT_RAYS];
} hc_sight_fan;

/* For a sprite that has `sight`. Any `fov` will do. */
hc_sight_fan hc_sight_fan_of(const hc_grid *grid, const hc_sprite *sprite);

#endif
