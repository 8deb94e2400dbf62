/* From a scene to the hc_view that a frame is drawn from. This is where the renderer asks for art. */
#ifndef HC_RENDER_VIEW_H
#define HC_RENDER_VIEW_H

#include "engine/render/definition/billboard.h"
#include "engine/render/definition/panel.h"

/* The most sprites that one frame shows. */
enum { HC_MOST_BILLBOARDS = 2 * HC_MAX_THINGS };

/* The scene's camera, moved onto the grid. */
hc_eyepoint hc_eyepoint_of(const hc_grid *grid, const hc_scene *scene);

/* Any numbers in the scene will do, and `lens` may be NULL. It has no panels, billboards or stars yet. */
hc_view hc_view_of(hc_art *art, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens, int width,
                   int height);

/* `billboards` needs room for HC_MOST_BILLBOARDS. Given each column's first hit, this leaves out the sprites
 * that those walls hide, and so never asks for their pictures. `first_hits` may be NULL. */
void hc_view_add_billboards(hc_view *view, hc_art *art, const hc_scene *scene, const hc_hits *first_hits,
                            hc_billboard *billboards);

/* The same for the grid's panels, with room for HC_MOST_PANELS. */
void hc_view_add_panels(hc_view *view, const hc_hits *first_hits, hc_placed_panel *panels);

#endif
