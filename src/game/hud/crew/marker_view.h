/* The crew's pings: in the world, at the edge of the view when they are out of it, and on the map. */
#ifndef HC_GAME_HUD_CREW_MARKER_VIEW_H
#define HC_GAME_HUD_CREW_MARKER_VIEW_H

#include "game/hud/hud.h"
#include "net/markers/marker.h"

/* After hc_hud_draw. `name` is the sender's. */
void hc_marker_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_marker *marker,
                         int ticks_left, const char *name);

#endif
