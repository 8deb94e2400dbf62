/* What co-op adds to the HUD: each crewmate's name and health, tags over them, pings, and going down. */
#ifndef HC_GAME_HUD_CREW_CREW_VIEW_H
#define HC_GAME_HUD_CREW_CREW_VIEW_H

#include "game/hud/hud.h"
#include "net/client.h"

void hc_crew_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_client_world *client_world,
                       const hc_client_view *client);

#endif
