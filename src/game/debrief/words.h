/* What the debrief says about a run, and the colour in which it tells each kind of moment. */
#ifndef HC_GAME_DEBRIEF_WORDS_H
#define HC_GAME_DEBRIEF_WORDS_H

#include "game/campaign/journal.h"

typedef struct hc_sentence {
    char text[128];
} hc_sentence;

hc_sentence hc_clock_words(uint32_t tick);
hc_sentence hc_headline_words(const hc_journal *journal);
hc_sentence hc_opening_words(const hc_journal *journal);
hc_sentence hc_moment_words(const hc_journal *journal, const hc_moment *moment);
hc_sentence hc_closing_words(const hc_journal *journal);

hc_color hc_moment_color(hc_moment_type type);

#endif
