/* What playing a debrief and drawing it share. */
#ifndef HC_GAME_DEBRIEF_DEBRIEF_STATE_H
#define HC_GAME_DEBRIEF_DEBRIEF_STATE_H

#include "game/debrief/captions.h"
#include "game/debrief/debrief.h"
#include "game/debrief/deck_plan.h"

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
    const hc_moment *best_lie; /* or NULL */
    float last_tick;
    hc_caption headline, closing, caption;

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

/* The line under the timeline. */
typedef struct hc_debrief_caption_parts {
    hc_caption clock, words;
    hc_color color;
} hc_debrief_caption_parts;

hc_debrief_caption_parts hc_debrief_current_caption(const hc_debrief *debrief);

#endif
