/* The console's three pictures of a scene: the player's view, what the pilot's eye gets of it, and the map.
 */
#ifndef HC_GAME_MONITORS_H
#define HC_GAME_MONITORS_H

#include "hullcast/level.h"
#include "hullcast/render.h"

typedef struct hc_monitors hc_monitors;

/* The art must outlive it. */
hc_monitors *hc_monitors_create(hc_art *art, hc_error *error);
void hc_monitors_destroy(hc_monitors *monitors);

/* Each picture is valid until the next of its kind. */
const hc_bitmap *hc_monitors_view(hc_monitors *monitors, const hc_grid *grid, const hc_scene *scene);
const hc_bitmap *hc_monitors_eye(hc_monitors *monitors, const hc_grid *grid, const hc_scene *scene);

/* A place in the level is at origin + place * zoom. */
typedef struct hc_map_picture {
    hc_bitmap bitmap;
    hc_vec2 origin;
    float zoom;
} hc_map_picture;

const hc_map_picture *hc_monitors_map(hc_monitors *monitors, const hc_grid *grid, const hc_scene *scene);

#endif
