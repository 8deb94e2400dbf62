/* The console's three pictures of a scene: the player's view, what the pilot's eye gets of it, and the map.
 */
#ifndef HC_GAME_VIEWERS_CONSOLE_VIEWS_H
#define HC_GAME_VIEWERS_CONSOLE_VIEWS_H

#include "hullcast/level.h"
#include "hullcast/render.h"

typedef struct hc_console_views hc_console_views;

/* The art must outlive it. */
hc_console_views *hc_console_views_create(hc_art *art, hc_error *error);
void hc_console_views_destroy(hc_console_views *views);

/* Each picture is valid until the next of its kind. */
const hc_bitmap *hc_console_views_view(hc_console_views *views, const hc_level *level, const hc_grid *grid,
                                       const hc_scene *scene);
const hc_bitmap *hc_console_views_eye(hc_console_views *views, const hc_grid *grid, const hc_scene *scene);

/* A place in the level is at origin + place * zoom. */
typedef struct hc_map_picture {
    hc_bitmap bitmap;
    hc_vec2 origin;
    float zoom;
} hc_map_picture;

/* Centred on the player, with the view's rays. An overview has no rays, and the whole level if it fits. */
const hc_map_picture *hc_console_views_map(hc_console_views *views, const hc_grid *grid,
                                           const hc_scene *scene, bool is_overview);

#endif
