/* The alarm on the HUD: who is about to raise it, how long it has left, and the player's work at a panel. */
#ifndef HC_GAME_HUD_ALARM_ALARM_VIEW_H
#define HC_GAME_HUD_ALARM_ALARM_VIEW_H

#include "game/hud/hud.h"

/* After the corners and the map, and before any words. */
void hc_alarm_view_draw(const hc_canvas *canvas, const hc_hud_desc *desc);

/* In place of the use prompt, while `panel_progress` is above 0. */
void hc_alarm_view_draw_work(const hc_canvas *canvas, int top, const hc_hud_desc *desc);

/* A bell, or a camera, in a ring. */
void hc_draw_reporter_badge(const hc_canvas *canvas, hc_vec2 at, bool is_camera, hc_color color);

#endif
