/* Painting, a vector of pixels at a time. See renderer.h. Floors and ceilings go first, in whole bands
 * of rows; walls, the sky and sprites are painted over them. */
#include "render/flats.h"

HC_INLINE vmask within(const hc_run *run, int y) {
    return vless_ints(vlane_numbers(), vint_of(run->bottom - y));
}

HC_INLINE vmask in_front(const target *t, const hc_run *run, int y) {
    return within(run, y) & vless(vfloat_of(run->distance), vload_floats(t->depth + y));
}

/* Sky is zeros until paint_sky. */
HC_INLINE vmask is_open(const target *t, int y) { return vequal(vload(t->color + y), vint_of(0)); }

HC_INLINE void store_over(const target *t, int y, vmask lanes, vint color, vfloat distance) {
    vstore_where(lanes, t->color + y, color);
    if (t->depth) vstore_where(lanes, t->depth + y, (vint)distance);
}

static void paint_top(const hc_renderer *r, const target *t, const hc_run *run) {
    lighting light = lighting_of(&run->shade);
    for (int y = run->top; y < run->bottom; y += HC_LANES) {
        vfloat distance = vmin(vload_floats(r->row_distance + y) * run->nearness, vfloat_of(run->distance));
        places at = places_along(r, t->x, distance);
        vint index = texel_index(within_cell(at.x, at.y), halves_of(HC_TEXTURE_SIDE >> run->level));
        store_over(t, y, within(run, y), shade_texels(vgather(run->texels, index), light), distance);
    }
}

/* A pixel spans under two texels, so a vector's texels lie close together and need no gather. */
HC_INLINE vint texels_from(const hc_run *run, int y) {
    int32_t v = run->v + (y - run->top) * run->v_step;
    return vlookup(run->texels + (v >> HC_TEXEL_BITS),
                   ((v & ((1 << HC_TEXEL_BITS) - 1)) + vlane_numbers() * run->v_step) >> HC_TEXEL_BITS);
}

HC_INLINE vmask is_clear(vint texels) { return vequal(alpha_of(texels), vint_of(HC_TEXEL_CLEAR)); }

/* Glass is left as zeros for paint_sky. */
HC_INLINE vint wall_color(vint texels, lighting light) {
    return vzero_where(is_clear(texels), shade_texels(texels, light));
}

HC_INLINE void paint_wall(const target *t, hc_run run) {
    lighting light = lighting_of(&run.shade);
    int y = run.top;
    for (; y + HC_LANES < run.bottom; y += HC_LANES) {
        vstore(t->color + y, wall_color(texels_from(&run, y), light));
        if (t->depth) vstore_floats(t->depth + y, vfloat_of(run.distance));
    }
    store_over(t, y, within(&run, y), wall_color(texels_from(&run, y), light), vfloat_of(run.distance));
}

static void paint_tower(const target *t, hc_run run) {
    lighting light = lighting_of(&run.shade);
    for (int y = run.top; y < run.bottom; y += HC_LANES)
        store_over(t, y, within(&run, y) & is_open(t, y), wall_color(texels_from(&run, y), light),
                   vfloat_of(run.distance));
}

static void paint_sky(const hc_renderer *r, const target *t, int bottom) {
    const hc_view *view = &r->view;
    hc_shade shade = {.light = view->atmosphere.sky};
    lighting light = lighting_of(&shade);
    const hc_color *stars =
        view->atmosphere.stars
            ? hc_art_sky_column(r->art, (int)(hc_angle_of(t->dir) * (HC_SKY_WIDTH / 360.0f)) % HC_SKY_WIDTH)
            : NULL;
    float per_pixel = HC_SKY_HEIGHT / 2.0f / view->focal / (view->fisheye ? 1 : r->stretch[t->x]);
    for (int y = 0; y < bottom; y += HC_LANES) {
        vint color = vload(t->color + y), sky = vint_of((int32_t)HC_WHITE);
        vmask open = vequal(color, vint_of(0));
        if (!vany(open)) continue;
        vfloat row =
            (vfloat_from(vlane_numbers() + y) + (0.5f - view->horizon)) * per_pixel + HC_SKY_HEIGHT / 2.0f;
        if (stars) sky = vgather(stars, vtruncate(vclamp(row, vfloat_of(0), vfloat_of(HC_SKY_HEIGHT - 1))));
        vstore(t->color + y, vselect(open, shade_texels(sky, light), color));
    }
}

HC_INLINE bool shows_sky(const target *t, int bottom) {
    vmask open = vmask_of(false);
    for (int y = 0; y < bottom; y += HC_LANES) open |= is_open(t, y);
    return vany(open);
}

HC_INLINE void measure_flats(const hc_renderer *restrict r, const target *t) {
    for (int y = 0; y < r->height; y += HC_LANES)
        vstore_floats(t->depth + y,
                      vselect_floats(is_open(t, y), vfloat_of(INFINITY), vload_floats(r->row_distance + y)));
}

static __attribute__((noinline)) void paint_column(const hc_renderer *r, int x, hc_column *column,
                                                   hc_face *face, bool with_depth, bool sky) {
    const hc_grid_data *grid = r->view.grid.data;
    target t = target_at(r, x, with_depth);
    if (with_depth) measure_flats(r, &t);
    for (const hc_run *run = column->runs; run < column->runs + column->run_count; run++) {
        if (run->type == HC_RUN_WALL) paint_wall(&t, *run);
        else paint_top(r, &t, run);
    }
    bool open = sky && shows_sky(&t, column->walled.top);
    if (open && grid->tallest > 1) {
        hc_column_plan_towers(r, column, face);
        for (int i = 0; i < column->run_count; i++) paint_tower(&t, column->runs[i]);
    }
    if (open || column->has_glass) paint_sky(r, &t, column->has_glass ? r->height : column->walled.top);
}

static __attribute__((noinline)) void paint_billboard(const hc_renderer *r, const hc_billboard *billboard,
                                                      int first, int end) {
    const lighting light = lighting_of(&billboard->shade);
    channels signal = as_factor(split(vint_of((int32_t)billboard->signal)));
    for (int x = first; x < end; x++) {
        hc_run run;
        if (!hc_billboard_run(r, billboard, x, &run)) continue;
        target t = target_at(r, x, true);
        for (int y = run.top; y < run.bottom; y += HC_LANES) {
            vint texels = texels_from(&run, y);
            lighting own = {light.lit,
                            choose(vequal(alpha_of(texels), vint_of(HC_TEXEL_SIGNAL)), signal, light.glowing),
                            light.haze};
            store_over(&t, y, in_front(&t, &run, y) & ~is_clear(texels), shade_texels(texels, own),
                       vfloat_of(run.distance));
        }
    }
}

/* From the strip's columns to the frame's rows. */

typedef enum plane { COLOR, DEPTH, LABELS } plane;

HC_INLINE vint plane_value(const hc_renderer *r, plane which, ptrdiff_t index) {
    vint color = vload(r->strip + index);
    if (which == COLOR) return color | (int32_t)HC_OPAQUE;
    if (which == LABELS) return alpha_of(color);
    return vselect(vequal(alpha_of(color), vint_of(HC_LABEL_SKY)), (vint)vfloat_of(INFINITY),
                   vload(r->strip_depth + index));
}

HC_INLINE void store_row(void *pixels, plane which, ptrdiff_t index, vint values, int count) {
    typedef uint8_t vbytes __attribute__((vector_size(HC_LANES)));
    vbytes bytes = __builtin_convertvector(values, vbytes);
    if (which == LABELS) memcpy((uint8_t *)pixels + index, &bytes, (size_t)count);
    else memcpy((uint32_t *)pixels + index, &values, (size_t)count * sizeof(uint32_t));
}

HC_INLINE void write_plane(const hc_renderer *r, int left, plane which, void *pixels) {
    int width = r->width, height = r->height;
    for (int y = 0; y < height; y += HC_LANES) {
        for (int x = left; x < left + HC_STRIP && x < width; x += HC_LANES) {
            vint square[HC_LANES];
#pragma GCC unroll 16
            for (int i = 0; i < HC_LANES; i++)
                square[i] = plane_value(r, which, (ptrdiff_t)(x - left + i) * r->pitch + y);
            vtranspose(square);
            if (x + HC_LANES <= width && y + HC_LANES <= height) {
#pragma GCC unroll 16
                for (int i = 0; i < HC_LANES; i++)
                    store_row(pixels, which, (ptrdiff_t)(y + i) * width + x, square[i], HC_LANES);
                continue;
            }
            vint partial[HC_LANES]; /* a copy, so that `square` can stay in registers */
            memcpy(partial, square, sizeof partial);
            for (int i = 0; i < hc_mini(HC_LANES, height - y); i++)
                store_row(pixels, which, (ptrdiff_t)(y + i) * width + x, partial[i],
                          hc_mini(HC_LANES, width - x));
        }
    }
}

void HC_WIDE(hc_paint_strips)(hc_renderer *renderer, const hc_frame *frame) {
    hc_column columns[HC_STRIP];
    hc_face face = {0};
    const hc_rows all = {0, renderer->pitch};
    hc_rows before = all;
    for (int left = 0; left < renderer->width; left += HC_STRIP) {
        int right = hc_mini(left + HC_STRIP, renderer->width);
        hc_rows walled = all;
        for (int place = 0; place < HC_STRIP; place++) {
            hc_column *column = &columns[place];
            column->runs = place ? column[-1].runs + column[-1].run_count : renderer->runs;
            hc_column_plan(renderer, left + place, column, &face);
            walled = (hc_rows){hc_maxi(walled.top, column->walled.top),
                               hc_mini(walled.bottom, column->walled.bottom)};
        }
        bool sky = paint_flats(renderer, left, columns, walled, before), with_depth = frame->depth;
        for (int i = 0; i < renderer->billboard_count; i++)
            with_depth |= renderer->billboards[i].first < right && renderer->billboards[i].end > left;
        before = walled;
        /* Backward, since a column's towers may take the room of later columns' runs. */
        for (int x = right - 1; x >= left; x--)
            paint_column(renderer, x, &columns[x - left], &face, with_depth, sky);
        for (const hc_billboard *b = renderer->billboards;
             b < renderer->billboards + renderer->billboard_count; b++)
            if (b->first < right && b->end > left)
                paint_billboard(renderer, b, hc_maxi(b->first, left), hc_mini(b->end, right));
        if (frame->color) write_plane(renderer, left, COLOR, frame->color);
        if (frame->depth) write_plane(renderer, left, DEPTH, frame->depth);
        if (frame->labels) write_plane(renderer, left, LABELS, frame->labels);
    }
}
