/* What the debrief says about a run, and the colour in which it tells each kind of moment. */
#ifndef HC_GAME_DEBRIEF_CAPTIONS_H
#define HC_GAME_DEBRIEF_CAPTIONS_H

#include "game/campaign/journal.h"

typedef struct hc_caption {
    char text[384];
} hc_caption;

hc_caption hc_clock_caption(uint32_t tick);
hc_caption hc_headline_caption(const hc_journal *journal); /* such as "Fooled 5 guards, seen once" */
hc_caption hc_opening_caption(const hc_journal *journal);
hc_caption hc_guard_caption(const hc_journal *journal, int guard);              /* such as "Sentry 3" */
hc_caption hc_liar_caption(const hc_journal *journal, const hc_moment *moment); /* "You", or a crewmate */
hc_caption hc_moment_caption(const hc_journal *journal, const hc_moment *moment);
hc_caption hc_closing_caption(const hc_journal *journal);

/* The last telling of the lie that reached the most guards, if that is two or more; or NULL. */
const hc_moment *hc_best_lie(const hc_journal *journal);

#define HC_LIE HC_RGB(0xFF7BE5)

/* Of its lamps, but for a runner's, which would be taken for a lie. */
hc_color hc_alertness_color(hc_guard_state state);
hc_color hc_moment_color(hc_moment_type type);
/* A word for what is at its source, or NULL. */
const char *hc_moment_source_name(const hc_moment *moment);

#endif
