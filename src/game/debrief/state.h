/* What playing a debrief and drawing it share. */
#ifndef HC_GAME_DEBRIEF_STATE_H
#define HC_GAME_DEBRIEF_STATE_H

#include "game/debrief/debrief.h"
#include "game/debrief/plan.h"
#include "game/debrief/words.h"

typedef enum hc_debrief_button {
    HC_DEBRIEF_BACK,
    HC_DEBRIEF_PLAY,
    HC_DEBRIEF_ON,
    HC_DEBRIEF_BUTTONS,
} hc_debrief_button;

struct hc_debrief {
    const hc_journal *journal;
    hc_deck_plan plan;
    const hc_moment *moments;
    int moment_count;
    float last_tick;
    hc_sentence headline, closing, caption;

    float tick;
    int passed;     /* moments; several can share a tick */
    bool on_moment; /* the last of those passed */
    bool playing, dragging;
    float linger; /* seconds left */
    float pulse;

    /* The maps' one camera: the whole ship at a closeness of 0, and the focus at 1. */
    hc_vec2 focus, focus_size;
    float closeness;

    /* As last drawn, and as large as a finger needs. */
    hc_rect buttons[HC_DEBRIEF_BUTTONS], track;
};

/* The caption in its parts. */
typedef struct hc_telling {
    hc_sentence clock, words;
    hc_color color;
} hc_telling;

hc_telling hc_debrief_telling(const hc_debrief *debrief);

#endif
