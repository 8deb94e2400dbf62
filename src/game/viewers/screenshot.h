/* One picture of a scene, as the game would draw it, with no game running. */
#ifndef HC_GAME_VIEWERS_SCREENSHOT_H
#define HC_GAME_VIEWERS_SCREENSHOT_H

#include "hullcast/hullcast.h"

typedef enum hc_still_view {
    HC_STILL_FIRST,
    HC_STILL_TOP,
    HC_STILL_DEPTH,
    HC_STILL_LABELS,
    HC_STILL_BELIEF
} hc_still_view;

typedef struct hc_still_desc {
    const hc_grid *grid;
    const hc_scene *scene;
    int width, height;
    hc_still_view view;
    hc_lens lens;
    bool bare;             /* no weapon, HUD or minimap; depth and labels never have them */
    const hc_pilot *pilot; /* whose goal, reason and route the HUD shows, or NULL */
    /* For the belief view alone: the scene's world, and whose belief. */
    const hc_world *world;
    int guard;
} hc_still_desc;

/* Returns width * height opaque pixels, which the caller frees with free(). */
hc_color *hc_still_draw(const hc_still_desc *desc, hc_error *error);

#endif
