/* What one guard believes, as a map, and the legend that explains it. */
#ifndef HC_GAME_HUD_BELIEF_MAP_H
#define HC_GAME_HUD_BELIEF_MAP_H

#include "engine/render/top_view.h"
#include "hullcast/guard.h"
#include "hullcast/lies.h"

/* The colour of its state, or grey for a wreck. */
hc_color hc_guard_report_color(const hc_guard_report *report);

/* Fills the view's area with the guard's cells, and draws its rays, plan and last sighting on them. */
void hc_belief_map_draw(const hc_canvas *canvas, const hc_top_view *view, const hc_world *world, int guard,
                        const hc_guard_report *report);

/* On any map: a false wall, or a ring for a figure. */
void hc_lie_site_draw(const hc_canvas *canvas, const hc_top_view *view, const hc_lie_site *site,
                      hc_color color);

/* For the true map: rings the guard, and names the player. */
void hc_belief_map_annotate(const hc_canvas *canvas, const hc_top_view *view, const hc_guard_report *report,
                            hc_vec2 player);

/* The legend wraps to its width. `rays` is their colour. */
int hc_belief_legend_height(const hc_canvas *canvas, int width);
void hc_belief_legend_draw(const hc_canvas *canvas, hc_rect area, hc_color rays);

#endif
