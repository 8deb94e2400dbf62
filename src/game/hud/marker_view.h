/* The crew's pings: in the world, at the edge of the view when they are out of it, and on the map. */
#ifndef HC_GAME_HUD_MARKER_VIEW_H
#define HC_GAME_HUD_MARKER_VIEW_H

#include "game/hud/hud.h"
#include "net/markers/marker.h"

/* After hc_hud_draw. `name` is the sender's. */
void hc_marker_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_marker *marker,
                         int ticks_left, const char *name);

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
