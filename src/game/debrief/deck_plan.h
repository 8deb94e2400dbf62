/* A ship's deck plan: its open cells, and the walls that touch them. */
#ifndef HC_GAME_DEBRIEF_DECK_PLAN_H
#define HC_GAME_DEBRIEF_DECK_PLAN_H

#include "engine/render/top_view.h"

typedef struct hc_deck_plan {
    const hc_grid *grid;
    uint8_t *parts;    /* what each cell is drawn as */
    hc_vec2 low, high; /* the corners of all that is drawn */
} hc_deck_plan;

/* The grid must outlive it. */
bool hc_deck_plan_make(hc_deck_plan *plan, const hc_grid *grid, hc_error *error);
void hc_deck_plan_free(hc_deck_plan *plan);

/* In shades of one ink, over the whole of the view's area. */
void hc_deck_plan_draw(const hc_deck_plan *plan, const hc_canvas *canvas, const hc_top_view *view,
                       hc_color ink);

#endif
