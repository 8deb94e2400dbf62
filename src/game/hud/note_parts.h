/* Notes over a run. One that has no room whole is shown a part at a time. */
#ifndef HC_GAME_HUD_NOTE_PARTS_H
#define HC_GAME_HUD_NOTE_PARTS_H

#include "game/ui/space.h"

enum { HC_FADE_TICKS = 20, HC_NOTES_TOP = 36 };

bool hc_note_fits(hc_space space, const hc_canvas *canvas, const char *text);

/* What to show after some ticks. All the parts take `period`, and then come round again. */
hc_phrase hc_note_part(const hc_space *space, const hc_canvas *canvas, const char *text, int ticks,
                       int period);

#endif
