/* Bars and other panels, as draw_panel in ../definition/pixel.c, for strip_wide.c. They are planned a vector
 * of columns at a time, and painted down each column under a depth test. */
#ifndef HC_RENDER_VECTOR_PANELS_H
#define HC_RENDER_VECTOR_PANELS_H

#include "engine/render/vector/columns.h"

/* `coarse` is for a run whose pixels span over two texels, which only happens at HC_COARSEST_PANEL. */
HC_INLINE void paint_panel_column(strip_column column, const run_lanes *runs, int lane,
                                  const hc_color *texels, bool coarse) {
    const shade_lanes light = shade_lanes_of(
        &(hc_shade){(hc_color)runs->light[lane], (hc_color)runs->haze[lane], runs->keep[lane]});
    const vfloat distance = vfloat_of(runs->distance[lane]);
    texel_cursor cursor;
    start_cursor(&cursor, texels + runs->start[lane], (uint32_t)runs->v[lane], (uint32_t)runs->v_step[lane]);
    for (int y = runs->top[lane], bottom = runs->bottom[lane]; y < bottom; y += HC_LANES) {
        vint found = coarse ? next_far_texels(&cursor, 2 * HC_COARSEST_PANEL) : next_texels(&cursor, false);
        vmask lanes = above(bottom, y) & vless(distance, vload_floats(column.depth + y)) & ~is_clear(found);
        if (!vany(lanes)) continue;
        vstore_where(lanes, column.color + y, shade_texels(found, light));
        vstore_where(lanes, column.depth + y, (vint)distance);
    }
}

/* One storey of a panel, which `face` describes, in the columns from `first` up to `end`. */
HC_INLINE void paint_panel_storey(const hc_renderer *restrict r, hc_panel panel, const hc_face *face,
                                  int storey, int first, int end) {
    const hc_view *view = &r->view;
    const hc_panel_line line = hc_panel_line_of(&view->grid, panel);
    const bool along_y = panel.side == HC_SIDE_X;
    const float top = hc_panel_top(&view->grid, panel), fit = hc_panel_fit(top), roof = (float)storey + fit;
    const float gap = line.plane - (along_y ? view->position.x : view->position.y);
    for (int x = first; x < end; x += HC_LANES) {
        run_lanes runs;
        runs.distance = gap / vload_floats((along_y ? r->dir_x : r->dir_y) + x);
        vfloat along = (along_y ? view->position.y : view->position.x) +
                       runs.distance * vload_floats((along_y ? r->dir_y : r->dir_x) + x);
        vmask met = above(end, x) & vless(vfloat_of(0), runs.distance) &
                    vless_equal(vfloat_of(line.from), along) & vless(along, vfloat_of(line.to));
        if (!vany(met)) continue;
        /* The other lanes may hold anything, and must not overflow. */
        runs.distance = vselect_floats(met, runs.distance, vfloat_of(1));
        vfloat offset = vselect_floats(met, along - (float)(along_y ? panel.y : panel.x), vfloat_of(0));
        vfloat scale = scale_at(view, runs.distance), u = offset - face->slide;
        runs.top = row_below(r, screen_y(view, hc_minf(top, roof), scale));
        runs.bottom = row_below(r, screen_y(view, (float)storey, scale));
        shade_runs(&runs, view, runs.distance, light_along(face, offset), face->flashed, face->label);
        map_texture_down_to(&runs, face->texture, HC_COARSEST_PANEL, face->reversed ? 1 - u : u,
                            screen_y(view, roof, scale),
                            vmax(runs.distance, vfloat_of(HC_NEAREST_WALL)) *
                                ((float)face->texture.side / view->focal / fit));
        HC_EACH_LANE(lane, met) {
            if (runs.v_step[lane] > 2 * HC_ONE_TEXEL)
                paint_panel_column(column_at(r, x + lane), &runs, lane, face->texture.texels, true);
            else paint_panel_column(column_at(r, x + lane), &runs, lane, face->texture.texels, false);
        }
    }
}

HC_NOINLINE void paint_panel(const hc_renderer *restrict r, hc_panel panel, int first, int end) {
    for (int storey = panel.is_lintel; (float)storey < hc_panel_top(&r->view.grid, panel); storey++) {
        hc_face face;
        hc_describe_panel(&r->view, panel, storey, &face);
        paint_panel_storey(r, panel, &face, storey, first, end);
    }
}

#endif
