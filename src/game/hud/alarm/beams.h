/* Each camera's field of view, as a patch of light on the floor that sweeps with it. */
#ifndef HC_GAME_HUD_ALARM_BEAMS_H
#define HC_GAME_HUD_ALARM_BEAMS_H

#include "game/hud/hud.h"

/* Where the renderer should put the frame's labels, which tell the floor from what stands on it. NULL if no
 * beam can show. */
uint8_t *hc_beams_labels(hc_renderer *renderer, const hc_hud_desc *desc);

/* Over the frame that was rendered with those. */
void hc_beams_draw(const hc_canvas *canvas, const hc_hud_desc *desc, const uint8_t *labels);

#endif
