/* A grid and a scene from above, north up, with the rays that the camera really casts. */
#ifndef HC_RENDER_TOP_VIEW_H
#define HC_RENDER_TOP_VIEW_H

#include "engine/render/canvas.h"

/* A canvas may swap these. */
#define HC_MAP_DARK_FLOOR HC_RGB(0x09111B)
#define HC_MAP_LIT_FLOOR HC_RGB(0x1A2C3E)
#define HC_MAP_WALL HC_RGB(0x5F7F9B)

typedef struct hc_top_view {
    hc_rect area;
    hc_vec2 center; /* the place in the level that shows in the middle of the area */
    float zoom;     /* canvas units to a cell */
    float spread;   /* the slope of the fan's outermost rays: tan(fov / 2). Below 0 there is no fan */
    /* Enemies show larger, in the colours of their lamps; pickups and survivors do not show. */
    bool about_guards;
    /* A byte a cell, row by row, or NULL to show everything. Only cells that are set show, with the
     * things that lie on them; whatever can walk shows only while the camera sees it. */
    const uint8_t *seen;
} hc_top_view;

/* The whole grid, as large as fits. */
hc_top_view hc_top_view_of(const hc_grid *grid, hc_rect area, float spread);

/* Zooms in to at least `zoom`, showing `focus` and as little outside the grid as it can. */
void hc_top_view_close_in(hc_top_view *view, const hc_grid *grid, float zoom, hc_vec2 focus);

/* Where a place in the level lands on the canvas. */
hc_vec2 hc_top_view_place(const hc_top_view *view, hc_vec2 point);

/* The cells of the grid that the area shows. */
hc_rect hc_top_view_cells(const hc_top_view *view, const hc_grid *grid);

/* The pointer that stands for a player or an enemy. */
void hc_top_view_draw_body(const hc_canvas *canvas, const hc_top_view *view, hc_vec2 position, float facing,
                           hc_color color);

/* For a sprite whose `map_mark` is one of those that there are. */
void hc_draw_map_mark(const hc_canvas *canvas, hc_vec2 at, float zoom, const hc_sprite *sprite);

/* Leaves the canvas as it was outside the grid, and deep inside walls. */
void hc_top_view_draw(const hc_canvas *canvas, const hc_top_view *view, const hc_grid *grid,
                      const hc_scene *scene);

#endif
