/* The weapon in hand. */
#ifndef HC_OVERLAY_WEAPON_H
#define HC_OVERLAY_WEAPON_H

#include "engine/render/canvas.h"

typedef struct hc_weapon_motion {
    bool bob;       /* it sways with the player's stride */
    float collapse; /* after death: 0 in view, to 1 below it */
} hc_weapon_motion;

/* For a canvas whose scale is 1. */
void hc_canvas_weapon(const hc_canvas *pixels, hc_art *art, const hc_grid *grid, const hc_scene *scene,
                      hc_weapon_motion motion);

#endif
