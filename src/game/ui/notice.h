/* The one line of text that can show over any screen: a passing notice, or under it a lasting fault. */
#ifndef HC_GAME_UI_NOTICE_H
#define HC_GAME_UI_NOTICE_H

#include "game/ui/phrase.h"

/* Starts zeroed. */
typedef struct hc_notice {
    hc_phrase message;
    float seconds_left;
    hc_phrase fault;           /* in the level's file: it shows while no message does, until it is mended */
    const hc_wording *wording; /* or NULL */
} hc_notice;

/* Replaces the last message. */
void hc_notice_post(hc_notice *notice, const char *format, ...) HC_PRINTF(2);
void hc_notice_dismiss(hc_notice *notice);
void hc_notice_age(hc_notice *notice, float seconds);
bool hc_notice_is_showing(const hc_notice *notice);

void hc_notice_set_fault(hc_notice *notice, const char *file, const hc_error *fault);

#endif
