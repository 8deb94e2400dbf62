/* Painting, a vector of pixels at a time. See renderer.h.
 *
 * A run's last vector may spill below it. Runs are painted from the top down, so the next one covers
 * the spill, and every column has spare rows for the last. */
#include <stddef.h>

#include "render/shading.h"

enum { CELL_WORDS = sizeof(hc_cell) / 4 };

/* One column of the strip, and its ray. */
typedef struct target {
    hc_color *color;
    float *depth;
    hc_vec2 dir;
    int place; /* within the strip */
} target;

typedef struct rows {
    int top, bottom;
} rows;

/* Light on floors and ceilings changes slowly, so it is found at a strip's edges and blended between. */

HC_INLINE channels lattice_light(const hc_grid *grid, vfloat x, vfloat y) {
    const hc_color *lattice = grid->data->lattice;
    int stride = grid->data->lattice_stride;
    vint fine_x = vtruncate(vclamp(x, vfloat_of(0), vfloat_of((float)grid->width)) * 512);
    vint fine_y = vtruncate(vclamp(y, vfloat_of(0), vfloat_of((float)grid->height)) * 512);
    vint node = (fine_y >> 8) * stride + (fine_x >> 8);
    vhalves across = (vhalves)((fine_x & 255) * 0x10001), down = (vhalves)((fine_y & 255) * 0x10001);
    channels above = mix(split(vgather(lattice, node)), split(vgather(lattice + 1, node)), across);
    channels below =
        mix(split(vgather(lattice + stride, node)), split(vgather(lattice + stride + 1, node)), across);
    return mix(above, below, down);
}

static void light_edge(hc_renderer *r, int x, int top, int bottom) {
    const hc_view *view = &r->view;
    int edge = x / HC_STRIP % 2;
    for (int y = top; y < bottom; y += HC_LANES) {
        vfloat distance = vload_floats(r->row_distance + y);
        channels light = lattice_light(&view->grid, view->position.x + distance * r->dir_x[x],
                                       view->position.y + distance * r->dir_y[x]);
        vhalves openness = (vhalves)(((vint)light.green_alpha >> 16) * 0x10001) + 1;
        light = mix(light, split(vint_of((int32_t)HC_MUZZLE_LIGHT)), load_halves(r->row_flash + y));
        light = times(times(light, openness), load_halves(r->row_keep + y));
        vstore(r->edge_red_blue[edge] + y, (vint)light.red_blue);
        vstore(r->edge_green[edge] + y, (vint)light.green_alpha);
    }
}

/* Rows in which every column of a strip shows wall, so that they need no such light. */
static rows walled_rows(const hc_renderer *r, int left) {
    if (left >= r->width) return (rows){0, r->height};
    float farthest = 1;
    for (int x = left; x < left + HC_STRIP; x++) {
        if (hc_cell_at(&r->view.grid, r->hits.map_x[x], r->hits.map_y[x])->height < 1)
            return (rows){r->height, 0};
        farthest = hc_maxf(farthest, r->hits.distance[x]);
    }
    float scale = r->view.focal / farthest;
    return (rows){hc_row_below(r, hc_screen_y(&r->view, 1, scale)),
                  hc_row_below(r, hc_screen_y(&r->view, 0, scale))};
}

static void light_edge_between(hc_renderer *r, int x, rows before, rows after) {
    int top = hc_maxi(before.top, after.top);
    light_edge(r, x, 0, top);
    light_edge(r, x, hc_maxi(hc_mini(before.bottom, after.bottom), top), r->height);
}

/* Runs. */

/* A point in texels from the corner of the border, so that it is never negative. */
HC_INLINE vint texel_coordinate(float origin, float dir, vfloat distance) {
    return vtruncate((origin + 1) * HC_TEXTURE_SIDE + distance * (dir * HC_TEXTURE_SIDE));
}

/* Within a level that is `side` texels wide. */
HC_INLINE vint texel_index(vint u, vint v, vint side) {
    vint column = (vint)((vhalves)(u & (HC_TEXTURE_SIDE - 1)) * (vhalves)side),
         row = (vint)((vhalves)(v & (HC_TEXTURE_SIDE - 1)) * (vhalves)side);
    return (column & -HC_TEXTURE_SIDE) + (row >> 6);
}

/* Returns whether any of it is sky, which is left as zeros for paint_sky. */
HC_INLINE bool paint_flat(const hc_renderer *r, const target *t, const hc_run *run, int left_edge,
                          bool ceiling) {
    const hc_view *view = &r->view;
    const hc_cell *first_cell = view->grid.data->bordered;
    const hc_surface *surfaces = ceiling ? &first_cell->ceiling : &first_cell->floor;
    int row_words = view->grid.data->stride * CELL_WORDS;
    vhalves right = halves_of(t->place), left = HC_STRIP - right;
    vmask any_sky = vmask_of(false);
    for (int y = run->top; y < run->bottom; y += HC_LANES) {
        vfloat distance = vmin(vload_floats(r->row_distance + y), vfloat_of(run->distance));
        vint u = texel_coordinate(view->position.x, t->dir.x, distance),
             v = texel_coordinate(view->position.y, t->dir.y, distance);
        vint surface = vgather(surfaces, (v >> 6) * row_words + (u >> 6) * CELL_WORDS),
             material = alpha_of(surface);
        vint texel = material * HC_TEXTURE_TEXELS + vload(r->row_level_start + y) +
                     texel_index(u, v, vload(r->row_level_side + y));

        vhalves red_blue = (load_halves(r->edge_red_blue[left_edge] + y) * left +
                            load_halves(r->edge_red_blue[!left_edge] + y) * right) /
                           HC_STRIP;
        vhalves green = (load_halves(r->edge_green[left_edge] + y) * left +
                         load_halves(r->edge_green[!left_edge] + y) * right) /
                        HC_STRIP;
        channels tint = as_factor(split(surface));
        vhalves keep = load_halves(r->row_keep + y);
        lighting light = {as_factor((channels){tint.red_blue * red_blue >> 8, tint.green_alpha * green >> 8}),
                          {keep, keep},
                          vload(r->row_haze + y)};

        vint color = shade_texels(vgather(view->textures, texel), light);
        if (ceiling) {
            vmask sky = vequal(material, vint_of(HC_MATERIAL_SKY));
            color = vselect(sky, vint_of(0), color);
            distance = vselect_floats(sky, vfloat_of(INFINITY), distance);
            any_sky |= sky;
        }
        vstore(t->color + y, color);
        vstore_floats(t->depth + y, distance);
    }
    return vany(any_sky);
}

static void paint_top(const hc_renderer *r, const target *t, const hc_run *run) {
    const hc_view *view = &r->view;
    lighting light = lighting_of(&run->shade);
    for (int y = run->top; y < run->bottom; y += HC_LANES) {
        vfloat distance = vmin(vload_floats(r->row_distance + y) * run->nearness, vfloat_of(run->distance));
        vint u = texel_coordinate(view->position.x, t->dir.x, distance),
             v = texel_coordinate(view->position.y, t->dir.y, distance);
        vstore(t->color + y,
               shade_texels(vgather(run->texels, texel_index(u, v, vint_of(HC_TEXTURE_SIDE >> run->level))),
                            light));
        vstore_floats(t->depth + y, distance);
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
    return vselect(is_clear(texels), vint_of(0), shade_texels(texels, light));
}

HC_INLINE void paint_wall(const target *t, hc_run run) {
    lighting light = lighting_of(&run.shade);
    for (int y = run.top; y < run.bottom; y += HC_LANES) {
        vstore(t->color + y, wall_color(texels_from(&run, y), light));
        vstore_floats(t->depth + y, vfloat_of(run.distance));
    }
}

/* The lanes that are within a run, and nearer than what is there. */
HC_INLINE vmask in_front(const target *t, const hc_run *run, int y) {
    return vless(vfloat_of(run->distance), vload_floats(t->depth + y)) &
           vless_ints(vlane_numbers(), vint_of(run->bottom - y));
}

HC_INLINE void store_over(const target *t, int y, vmask lanes, vint color, float distance) {
    vstore(t->color + y, vselect(lanes, color, vload(t->color + y)));
    vstore_floats(t->depth + y, vselect_floats(lanes, vfloat_of(distance), vload_floats(t->depth + y)));
}

static void paint_tower(const target *t, hc_run run) {
    lighting light = lighting_of(&run.shade);
    for (int y = run.top; y < run.bottom; y += HC_LANES)
        store_over(t, y, in_front(t, &run, y), wall_color(texels_from(&run, y), light), run.distance);
}

static void paint_sky(const hc_renderer *r, const target *t, int x, int bottom) {
    const hc_view *view = &r->view;
    hc_shade shade = {.light = view->atmosphere.sky};
    lighting light = lighting_of(&shade);
    const hc_color *stars =
        view->atmosphere.stars
            ? hc_art_sky_column(r->art, (int)(hc_angle_of(t->dir) * (HC_SKY_WIDTH / 360.0f)) % HC_SKY_WIDTH)
            : NULL;
    float per_pixel = HC_SKY_HEIGHT / 2.0f / view->focal / (view->fisheye ? 1 : r->stretch[x]);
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

HC_INLINE void paint_column(const hc_renderer *r, const target *t, int x, hc_column *column) {
    int left_edge = x / HC_STRIP % 2, sky_bottom = 0;
    hc_column_plan(r, x, column);
    for (const hc_run *run = column->runs + column->run_count; run-- != column->runs;) {
        if (run->type == HC_RUN_WALL) paint_wall(t, *run);
        else if (run->type == HC_RUN_FLOOR) paint_flat(r, t, run, left_edge, false);
        else if (run->type == HC_RUN_TOP) paint_top(r, t, run);
        else if (paint_flat(r, t, run, left_edge, true)) sky_bottom = run->bottom;
    }
    if (sky_bottom && r->view.grid.data->tallest > 1) {
        hc_column_plan_towers(r, column);
        for (int i = 0; i < column->run_count; i++) paint_tower(t, column->runs[i]);
    }
    if (sky_bottom || column->has_glass) paint_sky(r, t, x, column->has_glass ? r->height : sky_bottom);
}

HC_INLINE target target_at(const hc_renderer *r, int x) {
    int place = x % HC_STRIP;
    return (target){r->strip + (ptrdiff_t)place * r->pitch,
                    r->strip_depth + (ptrdiff_t)place * r->pitch,
                    {r->dir_x[x], r->dir_y[x]},
                    place};
}

static void paint_billboard(const hc_renderer *r, const hc_billboard *billboard, int first, int end) {
    const lighting light = lighting_of(&billboard->shade);
    channels signal = as_factor(split(vint_of((int32_t)billboard->signal)));
    for (int x = first; x < end; x++) {
        hc_run run;
        if (!hc_billboard_run(r, billboard, x, &run)) continue;
        target t = target_at(r, x);
        for (int y = run.top; y < run.bottom; y += HC_LANES) {
            vint texels = texels_from(&run, y);
            lighting own = {light.lit,
                            choose(vequal(alpha_of(texels), vint_of(HC_TEXEL_SIGNAL)), signal, light.glowing),
                            light.haze};
            store_over(&t, y, in_front(&t, &run, y) & ~is_clear(texels), shade_texels(texels, own),
                       run.distance);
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
    hc_column column = {.runs = renderer->runs};
    rows walled = walled_rows(renderer, 0);
    light_edge_between(renderer, 0, walled, walled);
    for (int left = 0; left < renderer->width; left += HC_STRIP) {
        int right = hc_mini(left + HC_STRIP, renderer->width);
        rows next = walled_rows(renderer, left + HC_STRIP);
        light_edge_between(renderer, left + HC_STRIP, walled, next);
        walled = next;
        for (int x = left; x < right; x++) {
            target t = target_at(renderer, x);
            paint_column(renderer, &t, x, &column);
        }
        for (const hc_billboard *b = renderer->billboards;
             b < renderer->billboards + renderer->billboard_count; b++)
            if (b->first < right && b->end > left)
                paint_billboard(renderer, b, hc_maxi(b->first, left), hc_mini(b->end, right));
        if (frame->color) write_plane(renderer, left, COLOR, frame->color);
        if (frame->depth) write_plane(renderer, left, DEPTH, frame->depth);
        if (frame->labels) write_plane(renderer, left, LABELS, frame->labels);
    }
}
