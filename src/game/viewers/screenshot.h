/* One picture of a scene, as the game would draw it, with no game running. */
#ifndef HC_GAME_VIEWERS_SCREENSHOT_H
#define HC_GAME_VIEWERS_SCREENSHOT_H

#include "hullcast/hullcast.h"

typedef enum hc_screenshot_view {
    HC_SCREENSHOT_FIRST,
    HC_SCREENSHOT_TOP,
    HC_SCREENSHOT_DEPTH,
    HC_SCREENSHOT_LABELS,
    HC_SCREENSHOT_BELIEF
} hc_screenshot_view;

typedef struct hc_screenshot_desc {
    const hc_grid *grid;
    const hc_scene *scene;
    int width, height;
    hc_screenshot_view view;
    hc_lens lens;
    bool bare;             /* no weapon, HUD or minimap; depth and labels never have them */
    const hc_pilot *pilot; /* whose goal, reason and route the HUD shows, or NULL */
    const hc_world *world; /* the scene's. Without it there is no belief view, and gear is Hullcast's own */
    int guard;             /* whose belief */
    const hc_package *package; /* whose colours and wording it has, or NULL */
} hc_screenshot_desc;

/* Returns width * height opaque pixels, which the caller frees with free(). */
hc_color *hc_screenshot_draw(const hc_screenshot_desc *desc, hc_error *error);

#endif
