/* The debrief's two maps of one instant: the truth, and what the guards made of it. */
#ifndef HC_GAME_DEBRIEF_MAPS_H
#define HC_GAME_DEBRIEF_MAPS_H

#include "game/campaign/journal.h"
#include "game/debrief/deck_plan.h"

typedef struct hc_debrief_frame {
    const hc_journal *journal; /* with at least one page */
    const hc_deck_plan *plan;
    float tick;
    const hc_moment *moment; /* to point out, or NULL */
    const hc_moment *lie;    /* whose way from guard to guard is spelt out, or NULL */
    float pulse;             /* from 0 to 1, over and over */
} hc_debrief_frame;

/* Each fills its view's area, and puts its title in the line above. */
void hc_draw_truth(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame);
void hc_draw_beliefs(const hc_canvas *canvas, const hc_top_view *view, const hc_debrief_frame *frame);

#endif
