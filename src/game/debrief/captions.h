/* What the debrief says about a run, and the colour in which it tells each kind of moment. */
#ifndef HC_GAME_DEBRIEF_CAPTIONS_H
#define HC_GAME_DEBRIEF_CAPTIONS_H

#include "game/campaign/journal.h"

typedef struct hc_caption {
    char text[128];
} hc_caption;

hc_caption hc_clock_caption(uint32_t tick);
hc_caption hc_headline_caption(const hc_journal *journal); /* such as "Fooled 5 times, seen once" */
hc_caption hc_opening_caption(const hc_journal *journal);
hc_caption hc_moment_caption(const hc_journal *journal, const hc_moment *moment);
hc_caption hc_closing_caption(const hc_journal *journal);

hc_color hc_moment_color(hc_moment_type type);

#endif
