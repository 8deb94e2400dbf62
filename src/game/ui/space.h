/* The parts of the view that the HUD has taken in one frame. Gauges and buttons take theirs first, and
 * words go only where there is room left, so nothing is printed over anything else. */
#ifndef HC_GAME_UI_SPACE_H
#define HC_GAME_UI_SPACE_H

#include "game/ui/theme.h"

/* Starts zeroed. */
typedef struct hc_space {
    int count;
    hc_rect taken[48];
} hc_space;

/* `space` may be NULL. Returns the area. */
hc_rect hc_space_take(hc_space *space, hc_rect area);

/* With a unit to spare all round. */
bool hc_space_is_free(const hc_space *space, hc_rect area);

/* Moves an area down, and a little to a side, to the first place that is free, and takes it. With none below
 * it looks from the top. The result has no height if there is no room at all. */
hc_rect hc_space_fit(hc_space *space, const hc_canvas *canvas, hc_rect area);

/* The same for a note, centred from `top` and wrapped to whichever width ends highest. */
hc_note hc_space_fit_note(hc_space *space, const hc_canvas *canvas, int top, const char *text);

/* Fits and draws. */
void hc_space_draw_note(hc_space *space, const hc_canvas *canvas, int top, hc_color color, const char *text);

#endif
