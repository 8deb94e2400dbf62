/* A fixed-size string, passed by value, so that formatting one needs no buffer and no allocation. */
#ifndef HC_GAME_UI_PHRASE_H
#define HC_GAME_UI_PHRASE_H

#include "base/wording.h"

/* In a note, text between two of these is highlighted. */
#define HC_EMPHASIS "\1"

/* Starts zeroed. What does not fit is cut off. */
typedef struct hc_phrase {
    char text[320];
} hc_phrase;

hc_phrase hc_phrase_of(const char *format, ...) HC_PRINTF(1);
/* The same in a made game's words. Each format needs a row in package/default_texts.c. */
hc_phrase hc_say(const hc_wording *wording, const char *format, ...) HC_PRINTF(2);
void hc_phrase_append(hc_phrase *phrase, const char *format, ...) HC_PRINTF(2);
hc_phrase hc_clock_phrase(int seconds); /* such as "2:05" */

#endif
