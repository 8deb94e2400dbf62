/* What shows while the pilot has the controls: its goal, its reason, the orders that stand, and two
 * buttons. */
#ifndef HC_GAME_HUD_PILOT_VIEW_H
#define HC_GAME_HUD_PILOT_VIEW_H

#include "agents/model/planner.h"
#include "game/hud/hud.h"

void hc_pilot_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud);

/* The same for a driver that plays by plans. */
void hc_plan_view_draw(const hc_canvas *canvas, const hc_planner_view *view, const hc_hud_desc *hud);

/* The action of the button at a place, if there is one. */
hc_actions hc_pilot_view_button_at(const hc_canvas *canvas, hc_vec2 at);

hc_color hc_goal_color(hc_goal goal);
hc_color hc_receipt_color(hc_receipt_status status);

#endif
