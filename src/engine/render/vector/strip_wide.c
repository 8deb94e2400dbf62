/* Shading, as ../definition/pixel.c does, a vector of pixels at a time. Floors and ceilings go first, in
 * whole bands of rows; walls, the sky, panels and sprites are painted over them. */
#include "base/assert.h"
#include "engine/assets/art.h"
#include "engine/render/vector/columns.h"
#include "engine/render/vector/flats.h"
#include "engine/render/vector/panels.h"
#include "engine/render/vector/rows.h"

/* Glass is left as zeros for paint_sky. */
HC_INLINE vint wall_color(vint texels, shade_lanes light) {
    return vzero_where(is_clear(texels), shade_texels(texels, light));
}

/* Where there are many more pixels than texels, it is the texels that are shaded. */
HC_INLINE void paint_near_wall(strip_column column, const hc_wall_run *run) {
    _Alignas(vint) hc_color shaded[HC_LARGEST_SIDE + HC_LANES];
    const int bottom = run->bottom, first = (int)(run->v >> HC_TEXEL_BITS),
              count = (int)((run->v + (uint32_t)(bottom - run->top - 1) * run->v_step) >> HC_TEXEL_BITS) -
                      first + 1;
    const shade_lanes light = shade_lanes_of(&run->shade);
    for (int i = 0; i < count; i += HC_LANES)
        vstore(shaded + i, wall_color(vload(run->texels + first + i), light));
    texel_cursor cursor;
    start_cursor(&cursor, shaded, run->v & (HC_ONE_TEXEL - 1), run->v_step);
    int y = run->top;
    for (; y + HC_LANES < bottom; y += HC_LANES) vstore(column.color + y, next_texels(&cursor, true));
    vstore_where(above(bottom, y), column.color + y, next_texels(&cursor, true));
}

HC_INLINE void paint_wall(strip_column column, const hc_wall_run *run) {
    const shade_lanes light = shade_lanes_of(&run->shade);
    texel_cursor cursor;
    start_cursor(&cursor, run->texels, run->v, run->v_step);
    int y = run->top, bottom = run->bottom;
    for (; y + HC_LANES < bottom; y += HC_LANES)
        vstore(column.color + y, wall_color(next_texels(&cursor, false), light));
    vstore_where(above(bottom, y), column.color + y, wall_color(next_texels(&cursor, false), light));
}

HC_INLINE vfloat top_distance(const hc_renderer *r, const hc_wall_run *run, int y) {
    return vmin(vload_floats(r->row_distance + y) * run->nearness, vfloat_of(run->distance));
}

HC_INLINE void paint_top(const hc_renderer *restrict r, strip_column column, const hc_wall_run *run) {
    const shade_lanes light = shade_lanes_of(&run->shade);
    for (int y = run->top; y < run->bottom; y += HC_LANES) {
        flat_points at = flat_points_along(r, run->x, top_distance(r, run, y));
        vint index = texel_index(within_cell(at), halves_of(run->side >> run->level), run->side);
        vstore_where(above(run->bottom, y), column.color + y,
                     shade_texels(vgather(run->texels, index), light));
    }
}

HC_NOINLINE void paint_runs(const hc_renderer *restrict r, const strip *s) {
    for (const hc_wall_run *run = s->runs, *end = run + s->run_count; run < end; run++) {
        strip_column column = column_at(r, run->x);
        if (run->type == HC_WALL_RUN_TOP) paint_top(r, column, run);
        else if (run->v_step < HC_ONE_TEXEL / 3 * 2) paint_near_wall(column, run);
        else paint_wall(column, run);
    }
}

/* For before the runs are painted, while sky is the only zeros. */
HC_NOINLINE void store_flat_depths(const hc_renderer *restrict r, const strip *s) {
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(s->walled, y) || y + HC_LANES <= s->depth_rows.top || y >= s->depth_rows.bottom)
            continue;
        vfloat distance = vload_floats(r->row_distance + y);
        for (int x = 0; x < HC_STRIP; x++) {
            strip_column column = column_at(r, x);
            vstore_floats(column.depth + y,
                          vselect_floats(is_open(column, y), vfloat_of(INFINITY), distance));
        }
    }
}

HC_NOINLINE void store_run_depths(const hc_renderer *restrict r, const strip *s) {
    for (const hc_wall_run *run = s->runs, *end = run + s->run_count; run < end; run++) {
        strip_column column = column_at(r, run->x);
        for (int y = run->top; y < run->bottom; y += HC_LANES)
            vstore_where(
                above(run->bottom, y), column.depth + y,
                (vint)(run->type == HC_WALL_RUN_TOP ? top_distance(r, run, y) : vfloat_of(run->distance)));
    }
}

/* Only where the ceiling is sky. */
HC_INLINE void paint_upper_storey(strip_column column, hc_wall_run run, bool with_depth) {
    const shade_lanes light = shade_lanes_of(&run.shade);
    texel_cursor cursor;
    start_cursor(&cursor, run.texels, run.v, run.v_step);
    for (int y = run.top; y < run.bottom; y += HC_LANES) {
        vmask lanes = above(run.bottom, y) & is_open(column, y);
        vstore_where(lanes, column.color + y, wall_color(next_texels(&cursor, false), light));
        if (with_depth) vstore_where(lanes, column.depth + y, (vint)vfloat_of(run.distance));
    }
}

/* `open` has a bit for each column that shows sky. */
HC_NOINLINE void paint_upper_storeys(hc_renderer *r, strip *s, unsigned open) {
    s->run_count = 0;
    for (int i = 0; i < HC_STRIP; i += HC_LANES)
        plan_upper_storeys(r, s, s->left + i, vmask_from_bits(open >> i));
    for (int i = 0; i < s->run_count; i++)
        paint_upper_storey(column_at(r, s->runs[i].x), s->runs[i], s->with_depth);
}

HC_NOINLINE void paint_sky(const hc_renderer *restrict r, int x, int bottom) {
    const hc_view *view = &r->view;
    const shade_lanes light = shade_lanes_of(&(hc_shade){.light = view->atmosphere.sky});
    const hc_sky_map map = view->sky;
    const hc_color *texels = NULL;
    if (map.texels || view->atmosphere.stars) {
        int sky_x = hc_sky_x(&map, (hc_vec2){r->dir_x[x], r->dir_y[x]});
        texels = map.texels ? map.texels + (ptrdiff_t)sky_x * map.height : hc_art_sky_column(r->art, sky_x);
    }
    float per_pixel = map.per_slope / view->focal / (view->fisheye ? 1 : r->stretch[x]);
    strip_column column = column_at(r, x);
    for (int y = 0; y < bottom; y += HC_LANES) {
        vmask open = is_open(column, y) & above(bottom, y);
        if (!vany(open)) continue;
        vfloat row = (vfloat_from(vlane_numbers() + y) + (0.5f - view->horizon)) * per_pixel + map.horizon;
        vint sky =
            texels ? vgather(texels, vtruncate(vclamp(row, vfloat_of(0), vfloat_of((float)map.height - 1))))
                   : vint_of((int32_t)HC_WHITE);
        vstore_where(open, column.color + y, shade_texels(sky, light));
    }
}

/* A bit for each column whose ceiling shows sky. */
HC_INLINE unsigned open_columns(const hc_renderer *r, const strip *s) {
    unsigned columns = 0;
    for (int i = 0; i < HC_STRIP; i++) {
        int y = 0;
        while (y < s->wall_top[i] && !vany(is_open(column_at(r, i), y) & above(s->wall_top[i], y)))
            y += HC_LANES;
        columns |= (unsigned)(y < s->wall_top[i]) << i;
    }
    return columns;
}

HC_NOINLINE void paint_billboard(const hc_renderer *restrict r, const hc_billboard *billboard, int first,
                                 int end) {
    const shade_lanes light = shade_lanes_of(&billboard->shade);
    const channels signal = as_factor(channels_of(billboard->signal));
    for (int x = first; x < end; x += HC_LANES) {
        run_lanes all;
        plan_billboard(&all, r, billboard, x);
        HC_EACH_LANE(lane, above(end, x)) {
            strip_column column = column_at(r, x + lane);
            vfloat distance = vfloat_of(all.distance[lane]);
            texel_cursor cursor;
            start_cursor(&cursor, billboard->picture->texture.texels + all.start[lane], (uint32_t)all.v[lane],
                         (uint32_t)all.v_step[lane]);
            for (int y = all.top[lane], bottom = all.bottom[lane]; y < bottom; y += HC_LANES) {
                vint texels = next_texels(&cursor, false);
                shade_lanes own = {
                    light.lit,
                    choose(vequal(alpha_of(texels), vint_of(HC_TEXEL_SIGNAL)), signal, light.glowing),
                    light.haze};
                vmask lanes =
                    above(bottom, y) & vless(distance, vload_floats(column.depth + y)) & ~is_clear(texels);
                vstore_where(lanes, column.color + y, shade_texels(texels, own));
                vstore_where(lanes, column.depth + y, (vint)distance);
            }
        }
    }
}

HC_INLINE bool touches(int first, int end, const strip *s) {
    return first < s->left + HC_STRIP && end > s->left;
}

HC_INLINE void need_depth(strip *s, hc_row_range rows) {
    s->depth_rows =
        (hc_row_range){hc_mini(s->depth_rows.top, rows.top), hc_maxi(s->depth_rows.bottom, rows.bottom)};
}

/* All that it can touch. */
static hc_row_range rows_of_panel(const hc_view *view, const hc_placed_panel *placed) {
    float scale = hc_scale_at(view, placed->nearest),
          top = hc_maxf(hc_panel_top(&view->grid, placed->panel), view->eye);
    return (hc_row_range){hc_row_below(view, hc_screen_y(view, top, scale) - 1),
                          hc_row_below(view, hc_screen_y(view, 0, scale) + 1)};
}

static void plan_strip(hc_renderer *r, strip *s, const hc_frame *frame) {
    s->run_count = 0;
    s->glass_columns = 0;
    for (int i = 0; i < HC_STRIP; i += HC_LANES) plan_ground_storeys(r, s, s->left + i);
    s->walled_before = s->walled;
    s->walled = (hc_row_range){0, r->height};
    for (int i = 0; i < HC_STRIP; i++)
        s->walled = (hc_row_range){hc_maxi(s->walled.top, s->wall_top[i]),
                                   hc_mini(s->walled.bottom, s->wall_bottom[i])};
    s->depth_rows = frame->depth ? (hc_row_range){0, r->height} : (hc_row_range){r->height, 0};
    for (int i = 0; i < r->view.billboard_count; i++)
        if (touches(r->billboards[i].first, r->billboards[i].end, s)) need_depth(s, r->billboard_rows[i]);
    for (const hc_placed_panel *p = r->panels; p < r->panels + r->view.panel_count; p++)
        if (touches(p->first, p->end, s)) need_depth(s, rows_of_panel(&r->view, p));
    s->with_depth = s->depth_rows.top < s->depth_rows.bottom;
}

static void paint_strip(hc_renderer *r, strip *s) {
    unsigned open =
        (r->has_large_flats ? paint_large_flats(r, s) : paint_small_flats(r, s)) ? open_columns(r, s) : 0;
    if (s->with_depth) {
        store_flat_depths(r, s);
        store_run_depths(r, s);
    }
    paint_runs(r, s);
    if (open && r->view.grid.data->tallest > 1) paint_upper_storeys(r, s, open);
    for (unsigned columns = open | s->glass_columns; columns; columns &= columns - 1) {
        int i = __builtin_ctz(columns);
        paint_sky(r, s->left + i, s->glass_columns >> i & 1 ? r->height : s->wall_top[i]);
    }
    for (const hc_placed_panel *p = r->panels; p < r->panels + r->view.panel_count; p++)
        if (touches(p->first, p->end, s))
            paint_panel(r, p->panel, hc_maxi(p->first, s->left), hc_mini(p->end, s->left + HC_STRIP));
    for (const hc_billboard *b = r->billboards; b < r->billboards + r->view.billboard_count; b++)
        if (touches(b->first, b->end, s))
            paint_billboard(r, b, hc_maxi(b->first, s->left), hc_mini(b->end, s->left + HC_STRIP));
}

void HC_WIDE(hc_paint_strips)(hc_renderer *renderer, const hc_packed_frame *packed, int left, int right) {
    HC_ASSERT(left % HC_STRIP == 0 && right < renderer->columns);
    strip s = {left, .walled = {0, renderer->pitch}, .runs = renderer->runs};
    for (; s.left < right; s.left += HC_STRIP) {
        plan_strip(renderer, &s, &packed->frame);
        paint_strip(renderer, &s);
        write_rows(renderer, s.left, packed);
    }
}
