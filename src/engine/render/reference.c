/* The plain loop over the definition's columns and pixels. */
#include "engine/render/reference.h"

#include <stdlib.h>

#include "base/error.h"
#include "engine/assets/art.h"
#include "engine/render/view.h"

static void draw(const hc_view *view, hc_wall_run *runs, const hc_packed_frame *packed) {
    for (int x = 0; x < view->width; x++) {
        hc_column column = hc_plan_column(view, x, runs);
        for (int y = 0; y < view->height; y++)
            hc_store_pixel(packed, (ptrdiff_t)y * view->width + x, hc_shade_pixel(view, &column, y));
    }
}

/* The art makes them a column at a time, in one array. */
static const hc_color *all_stars(hc_art *art) {
    for (int x = 1; x < HC_SKY_WIDTH; x++) hc_art_sky_column(art, x);
    return hc_art_sky_column(art, 0);
}

bool hc_render_reference(hc_art *art, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens,
                         int width, int height, const hc_packed_frame *packed, hc_error *error) {
    hc_billboard *billboards = hc_allocate(HC_MOST_BILLBOARDS, sizeof *billboards, error);
    hc_wall_run *runs = hc_allocate((size_t)height, sizeof *runs, error);
    hc_placed_panel *panels = hc_allocate((size_t)grid->data->panel_count, sizeof *panels, error);
    bool has_memory = billboards && runs && panels;
    if (has_memory) {
        hc_view view = hc_view_of(art, grid, scene, lens, width, height);
        hc_view_add_billboards(&view, art, scene, NULL, billboards);
        hc_view_add_panels(&view, NULL, panels);
        if (view.atmosphere.stars && !view.sky.texels) view.sky.texels = all_stars(art);
        draw(&view, runs, packed);
    }
    free(billboards);
    free(runs);
    free(panels);
    return has_memory;
}
