/* The debrief: a run played back on two maps, one of where the crew was and one of where the guards
 * thought it was, over a timeline of the moments when they were fooled. */
#ifndef HC_GAME_DEBRIEF_DEBRIEF_H
#define HC_GAME_DEBRIEF_DEBRIEF_H

#include "engine/render/canvas.h"
#include "game/campaign/journal.h"
#include "game/input/devices.h"

typedef struct hc_debrief hc_debrief;

/* It starts playing from the beginning. The journal and the level must outlive it, unchanged. */
hc_debrief *hc_debrief_create(const hc_journal *journal, const hc_level *level, hc_error *error);
void hc_debrief_destroy(hc_debrief *debrief);

/* Plays on by some real time. It lingers on each moment, and rests on the whole run at the end. */
void hc_debrief_advance(hc_debrief *debrief, double seconds);

/* Pauses on the moment before (-1) or after (1). Past the first and last are the run's two ends. */
void hc_debrief_step(hc_debrief *debrief, int direction);

/* Pauses or plays. At the end, it plays again. */
void hc_debrief_toggle(hc_debrief *debrief);

/* Pauses at a fraction of the run: 1 shows all of it, with nothing moving. */
void hc_debrief_seek(hc_debrief *debrief, float fraction);

/* A finger or the mouse's left button, in canvas units, on the debrief as last drawn: drags the
 * timeline or presses its buttons. Moves with nothing held are ignored. True if it was used. */
bool hc_debrief_point(hc_debrief *debrief, hc_touch_phase phase, hc_vec2 at);

/* Fills the area with the headline, maps, timeline and caption. Give it all the room there is: it is
 * made for at least 300 x 140 units, or 150 x 230 upright. */
void hc_debrief_draw(hc_debrief *debrief, const hc_canvas *canvas, hc_rect area);

/* The words under the timeline now, for screen readers. Valid until the next call. */
const char *hc_debrief_caption(hc_debrief *debrief);

#endif
