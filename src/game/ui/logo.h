/* The game's name in leaning capitals, drawn as shapes so that it is sharp at any size. */
#ifndef HC_GAME_UI_LOGO_H
#define HC_GAME_UI_LOGO_H

#include "engine/render/canvas.h"

/* As large as fits, in the middle of an area. `seconds` moves its glint. */
void hc_logo_draw(const hc_canvas *canvas, hc_rect area, float seconds);

#endif
