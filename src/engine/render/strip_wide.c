/* Painting, a vector of pixels at a time. See renderer.h. Floors and ceilings go first, in whole bands
 * of rows; walls, the sky and sprites are painted over them. */
#include "engine/render/columns.h"
#include "engine/render/flats.h"
#include "engine/render/rows.h"

enum { ONE_TEXEL = 1 << HC_TEXEL_BITS };

/* One column of the strip. */
typedef struct target {
    hc_color *color;
    float *depth;
} target;

HC_INLINE target target_at(const hc_renderer *r, int x) {
    ptrdiff_t start = (ptrdiff_t)(x & (HC_STRIP - 1)) * r->pitch;
    return (target){r->strip + start, r->strip_depth + start};
}

/* Sky is zeros until paint_sky. */
HC_INLINE vmask is_open(target t, int y) { return vequal(vload(t.color + y), vint_of(0)); }

/* Goes down a column of texels, a vector of rows at a time. A pixel spans under two texels, so a
 * vector's texels lie close together and need no gather. */
typedef struct descent {
    const hc_color *texels;
    uint32_t v, stride;
    vuint fraction, offsets;
} descent;

HC_INLINE void start_descent(descent *d, const hc_color *texels, int32_t v, int32_t v_step) {
    d->texels = texels;
    d->v = (uint32_t)v;
    d->stride = (uint32_t)v_step * HC_LANES;
    d->fraction = (vuint)vint_of(v);
    d->offsets = (vuint)(vlane_numbers() * v_step);
}

HC_INLINE vint next_texels(descent *d, bool magnified) {
    const hc_color *first = d->texels + (d->v >> HC_TEXEL_BITS);
    vint index = (vint)(((d->fraction & (ONE_TEXEL - 1)) + d->offsets) >> HC_TEXEL_BITS);
    d->v += d->stride;
    d->fraction += d->stride;
    return magnified ? vpermute(first, index) : vlookup(first, index);
}

/* Glass is left as zeros for paint_sky. */
HC_INLINE vint wall_color(vint texels, lighting light) {
    return vzero_where(is_clear(texels), shade_texels(texels, light));
}

/* Where there are many more pixels than texels, it is the texels that are shaded. */
HC_INLINE void paint_near_wall(target t, const hc_run *run) {
    _Alignas(vint) hc_color shaded[HC_TEXTURE_SIDE + HC_LANES];
    const int bottom = run->bottom, first = run->v >> HC_TEXEL_BITS,
              count = ((run->v + (bottom - run->top - 1) * run->v_step) >> HC_TEXEL_BITS) - first + 1;
    const lighting light = lighting_of(&run->shade);
    for (int i = 0; i < count; i += HC_LANES)
        vstore(shaded + i, wall_color(vload(run->texels + first + i), light));
    descent d;
    start_descent(&d, shaded, run->v & (ONE_TEXEL - 1), run->v_step);
    int y = run->top;
    for (; y + HC_LANES < bottom; y += HC_LANES) vstore(t.color + y, next_texels(&d, true));
    vstore_where(above(bottom, y), t.color + y, next_texels(&d, true));
}

HC_INLINE void paint_wall(target t, const hc_run *run) {
    const lighting light = lighting_of(&run->shade);
    descent d;
    start_descent(&d, run->texels, run->v, run->v_step);
    int y = run->top, bottom = run->bottom;
    for (; y + HC_LANES < bottom; y += HC_LANES)
        vstore(t.color + y, wall_color(next_texels(&d, false), light));
    vstore_where(above(bottom, y), t.color + y, wall_color(next_texels(&d, false), light));
}

HC_INLINE vfloat top_distance(const hc_renderer *r, const hc_run *run, int y) {
    return vmin(vload_floats(r->row_distance + y) * run->nearness, vfloat_of(run->distance));
}

HC_INLINE void paint_top(const hc_renderer *restrict r, target t, const hc_run *run) {
    const lighting light = lighting_of(&run->shade);
    for (int y = run->top; y < run->bottom; y += HC_LANES) {
        places at = places_along(r, run->x, top_distance(r, run, y));
        vint index = texel_index(within_cell(at), halves_of(HC_TEXTURE_SIDE >> run->level));
        vstore_where(above(run->bottom, y), t.color + y, shade_texels(vgather(run->texels, index), light));
    }
}

HC_NOINLINE void paint_runs(const hc_renderer *restrict r, const strip *s) {
    for (const hc_run *run = s->runs, *end = run + s->run_count; run < end; run++) {
        target t = target_at(r, run->x);
        if (run->type == HC_RUN_TOP) paint_top(r, t, run);
        else if (run->v_step < ONE_TEXEL / 3 * 2) paint_near_wall(t, run);
        else paint_wall(t, run);
    }
}

/* For before the runs are painted, while sky is the only zeros. */
HC_NOINLINE void measure_flats(const hc_renderer *restrict r, const strip *s) {
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(s->walled, y) || y + HC_LANES <= s->measured.top || y >= s->measured.bottom) continue;
        vfloat distance = vload_floats(r->row_distance + y);
        for (int x = 0; x < HC_STRIP; x++) {
            target t = target_at(r, x);
            vstore_floats(t.depth + y, vselect_floats(is_open(t, y), vfloat_of(INFINITY), distance));
        }
    }
}

HC_NOINLINE void measure_runs(const hc_renderer *restrict r, const strip *s) {
    for (const hc_run *run = s->runs, *end = run + s->run_count; run < end; run++) {
        target t = target_at(r, run->x);
        for (int y = run->top; y < run->bottom; y += HC_LANES)
            vstore_where(
                above(run->bottom, y), t.depth + y,
                (vint)(run->type == HC_RUN_TOP ? top_distance(r, run, y) : vfloat_of(run->distance)));
    }
}

/* Only where the ceiling is sky. */
HC_INLINE void paint_tower(target t, hc_run run, bool with_depth) {
    const lighting light = lighting_of(&run.shade);
    descent d;
    start_descent(&d, run.texels, run.v, run.v_step);
    for (int y = run.top; y < run.bottom; y += HC_LANES) {
        vmask lanes = above(run.bottom, y) & is_open(t, y);
        vstore_where(lanes, t.color + y, wall_color(next_texels(&d, false), light));
        if (with_depth) vstore_where(lanes, t.depth + y, (vint)vfloat_of(run.distance));
    }
}

/* `open` has a bit for each column that shows sky. */
HC_NOINLINE void paint_towers(hc_renderer *r, strip *s, unsigned open) {
    s->run_count = 0;
    for (int i = 0; i < HC_STRIP; i += HC_LANES) plan_towers(r, s, s->left + i, vmask_from_bits(open >> i));
    for (int i = 0; i < s->run_count; i++) paint_tower(target_at(r, s->runs[i].x), s->runs[i], s->with_depth);
}

HC_NOINLINE void paint_sky(const hc_renderer *restrict r, int x, int bottom) {
    const hc_view *view = &r->view;
    const lighting light = lighting_of(&(hc_shade){.light = view->atmosphere.sky});
    const hc_color *stars = NULL;
    if (view->atmosphere.stars)
        stars = hc_art_sky_column(
            r->art,
            (int)(hc_angle_of((hc_vec2){r->dir_x[x], r->dir_y[x]}) * (HC_SKY_WIDTH / 360.0f)) % HC_SKY_WIDTH);
    float per_pixel = HC_SKY_HEIGHT / 2.0f / view->focal / (view->fisheye ? 1 : r->stretch[x]);
    target t = target_at(r, x);
    for (int y = 0; y < bottom; y += HC_LANES) {
        vmask open = is_open(t, y) & above(bottom, y);
        if (!vany(open)) continue;
        vfloat row =
            (vfloat_from(vlane_numbers() + y) + (0.5f - view->horizon)) * per_pixel + HC_SKY_HEIGHT / 2.0f;
        vint sky = stars ? vgather(stars, vtruncate(vclamp(row, vfloat_of(0), vfloat_of(HC_SKY_HEIGHT - 1))))
                         : vint_of((int32_t)HC_WHITE);
        vstore_where(open, t.color + y, shade_texels(sky, light));
    }
}

/* A bit for each column whose ceiling shows sky. */
HC_INLINE unsigned open_columns(const hc_renderer *r, const strip *s) {
    unsigned columns = 0;
    for (int i = 0; i < HC_STRIP; i++) {
        int y = 0;
        while (y < s->wall_top[i] && !vany(is_open(target_at(r, i), y) & above(s->wall_top[i], y)))
            y += HC_LANES;
        columns |= (unsigned)(y < s->wall_top[i]) << i;
    }
    return columns;
}

HC_NOINLINE void paint_billboard(const hc_renderer *restrict r, const hc_billboard *billboard, int first,
                                 int end) {
    const lighting light = lighting_of(&billboard->shade);
    const channels signal = as_factor(channels_of(billboard->signal));
    for (int x = first; x < end; x += HC_LANES) {
        runs all;
        plan_billboard(&all, r, billboard, x);
        HC_EACH_LANE(lane, above(end, x)) {
            target t = target_at(r, x + lane);
            vfloat distance = vfloat_of(all.distance[lane]);
            descent d;
            start_descent(&d, texel_column(&all, lane, &billboard->picture->texture), all.v[lane],
                          all.v_step[lane]);
            for (int y = all.top[lane], bottom = all.bottom[lane]; y < bottom; y += HC_LANES) {
                vint texels = next_texels(&d, false);
                lighting own = {
                    light.lit,
                    choose(vequal(alpha_of(texels), vint_of(HC_TEXEL_SIGNAL)), signal, light.glowing),
                    light.haze};
                vmask lanes =
                    above(bottom, y) & vless(distance, vload_floats(t.depth + y)) & ~is_clear(texels);
                vstore_where(lanes, t.color + y, shade_texels(texels, own));
                vstore_where(lanes, t.depth + y, (vint)distance);
            }
        }
    }
}

HC_INLINE bool touches(const hc_billboard *billboard, const strip *s) {
    return billboard->first < s->left + HC_STRIP && billboard->end > s->left;
}

static void plan_strip(hc_renderer *r, strip *s, const hc_frame *frame) {
    s->run_count = 0;
    s->glazed = 0;
    for (int i = 0; i < HC_STRIP; i += HC_LANES) plan_walls(r, s, s->left + i);
    s->walled_before = s->walled;
    s->walled = (hc_rows){0, r->height};
    for (int i = 0; i < HC_STRIP; i++)
        s->walled =
            (hc_rows){hc_maxi(s->walled.top, s->wall_top[i]), hc_mini(s->walled.bottom, s->wall_bottom[i])};
    s->measured = frame->depth ? (hc_rows){0, r->height} : (hc_rows){r->height, 0};
    for (const hc_billboard *b = r->billboards; b < r->billboards + r->billboard_count; b++)
        if (touches(b, s))
            s->measured =
                (hc_rows){hc_mini(s->measured.top, b->rows.top), hc_maxi(s->measured.bottom, b->rows.bottom)};
    s->with_depth = s->measured.top < s->measured.bottom;
}

static void paint_strip(hc_renderer *r, strip *s) {
    unsigned open = paint_flats(r, s) ? open_columns(r, s) : 0;
    if (s->with_depth) {
        measure_flats(r, s);
        measure_runs(r, s);
    }
    paint_runs(r, s);
    if (open && r->view.grid.data->tallest > 1) paint_towers(r, s, open);
    for (unsigned columns = open | s->glazed; columns; columns &= columns - 1) {
        int i = __builtin_ctz(columns);
        paint_sky(r, s->left + i, s->glazed >> i & 1 ? r->height : s->wall_top[i]);
    }
    for (const hc_billboard *b = r->billboards; b < r->billboards + r->billboard_count; b++)
        if (touches(b, s))
            paint_billboard(r, b, hc_maxi(b->first, s->left), hc_mini(b->end, s->left + HC_STRIP));
}

void HC_WIDE(hc_paint_strips)(hc_renderer *renderer, const hc_packed_frame *packed, int left, int right) {
    strip s = {left, .walled = {0, renderer->pitch}, .runs = renderer->runs};
    for (; s.left < right; s.left += HC_STRIP) {
        plan_strip(renderer, &s, &packed->frame);
        paint_strip(renderer, &s);
        write_rows(renderer, s.left, packed);
    }
}
