/* Panels on the screen: bars, barred doors and the wall above a door (grid/panels.h). */
#ifndef HC_RENDER_DEFINITION_PANEL_H
#define HC_RENDER_DEFINITION_PANEL_H

#include "engine/grid/panels.h"
#include "engine/render/definition/projection.h"

/* In a coarser mip level, thin bars would merge into a wall or vanish. A pixel may then span many texels. */
enum { HC_COARSEST_PANEL = 32 };

typedef struct hc_placed_panel {
    hc_panel panel;
    int16_t first, end; /* the columns that it can touch; the last is not included */
    float nearest;      /* no part of it is nearer, along the view's axis */
} hc_placed_panel;

/* False if it touches no column. */
bool hc_place_panel(const hc_view *view, hc_panel panel, hc_placed_panel *placed);

/* A lintel starts at 1. */
static inline float hc_panel_top(const hc_grid *grid, hc_panel panel) {
    const hc_cell *cell = hc_cell_at(grid, panel.x, panel.y);
    return !panel.is_lintel && hc_cell_has_lintel(grid, cell) ? 1 : cell->height;
}

/* How high one repeat of its texture is. The whole picture is fitted to a low fence. */
static inline float hc_panel_fit(float top) { return hc_minf(top, 1); }

/* Whether it is seen by rays that go down its axis. */
static inline bool hc_panel_is_backward(const hc_view *view, hc_panel panel) {
    return panel.side == HC_SIDE_X ? view->position.x > (float)panel.x + 0.5f
                                   : view->position.y > (float)panel.y + 0.5f;
}

#endif
