/* Where a pointer to a place in the world goes, in the view and on the map. */
#ifndef HC_GAME_HUD_VIEW_PLACE_H
#define HC_GAME_HUD_VIEW_PLACE_H

#include "game/hud/hud.h"

/* A place that is off the map keeps to its rim. */
hc_vec2 hc_place_on_map(const hc_top_view *map, hc_vec2 position);

typedef struct hc_view_place {
    hc_vec2 at, out; /* on the canvas, and the way there from its middle */
    bool is_outside; /* of the view, so that `at` is held near the edge */
} hc_view_place;

/* Where a point of the world shows, `raised` by some units. */
hc_view_place hc_place_in_view(const hc_canvas *canvas, const hc_hud_desc *hud, hc_vec2 position, float z,
                               float raised);

#endif
