/* How the debrief shows a lie: carried along a guard's path, and handed on in arrows from guard to guard. */
#ifndef HC_GAME_DEBRIEF_LIE_MAP_H
#define HC_GAME_DEBRIEF_LIE_MAP_H

#include "game/debrief/maps.h"

/* Under the guards: the false walls, and where each guard walked while it held a lie. */
void hc_draw_lie_trails(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame);

/* Over them: each telling so far, and the numbers of the guards by way of which the frame's `lie` came. */
void hc_draw_lie_tellings(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame);

/* What is really at a lie's site, and where a spoof came from. */
void hc_draw_lie_truth(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame);

/* On one line: who told whom, on the way to the frame's `lie`. False if there is nobody to name. */
bool hc_draw_lie_chain(const hc_canvas *canvas, hc_rect area, const hc_debrief_frame *frame);

#endif
