/* Floors and ceilings, for strip_wide.c.
 *
 * A row of the screen is a straight line on the floor. So its place and its light are found only at a
 * strip's two edges, and each column between is an addition. The unit of work is a band: HC_LANES rows
 * of one strip. In most bands each row lies on one surface, and a pixel fetches only its texel.
 *
 * Addresses are found in one loop and read in the next, since a processor overlaps the turns of two
 * short loops far better than those of one long one. */
#ifndef HC_RENDER_FLATS_H
#define HC_RENDER_FLATS_H

#include "engine/render/shading.h"

HC_INLINE bool hides_band(hc_rows walled, int y) { return y >= walled.top && y + HC_LANES <= walled.bottom; }

/* One strip's right edge is the next one's left. */
HC_INLINE const hc_edge *edge_at(const hc_renderer *r, int x) { return &r->edges[x >> HC_STRIP_BITS & 1]; }

HC_INLINE places edge_places(const hc_edge *edge, int y) {
    return (places){vload(edge->x + y), vload(edge->y + y)};
}

HC_INLINE void locate_edge(const hc_renderer *restrict r, int x, int y) {
    places at = places_along(r, x, vload_floats(r->row_distance + y));
    vstore(edge_at(r, x)->x + y, at.x);
    vstore(edge_at(r, x)->y + y, at.y);
    vstore(r->band_nodes + y, lattice_node(&r->view.grid, at));
}

HC_INLINE void light_edge(const hc_renderer *restrict r, int x, int y) {
    const hc_edge *edge = edge_at(r, x);
    channels light = lattice_light(&r->view.grid, edge_places(edge, y), r->band_nodes + y);
    vhalves openness = in_both_halves((vint)light.green_alpha >> 16) + 1;
    if (r->view.flash > 0) light = mix(light, channels_of(HC_MUZZLE_LIGHT), load_halves(r->row_flash + y));
    light = as_factor(times(times(light, openness), load_halves(r->row_keep + y)));
    vstore(edge->red_blue + y, (vint)light.red_blue);
    vstore(edge->green + y, (vint)light.green_alpha);
}

/* The way that each row of a band goes across the floor. */
typedef struct course {
    places start, step;
} course;

HC_INLINE course course_of(const hc_renderer *r, int left, int y) {
    places near = edge_places(edge_at(r, left), y), far = edge_places(edge_at(r, left + HC_STRIP), y);
    return (course){
        near,
        {(far.x - near.x + HC_STRIP / 2) >> HC_STRIP_BITS, (far.y - near.y + HC_STRIP / 2) >> HC_STRIP_BITS}};
}

/* Into the grid's flats. Any cell will do for a place that is off the grid, since a wall hides it. */
HC_INLINE vint flat_index(const hc_renderer *r, int y, places at) {
    const hc_grid_data *grid = r->view.grid.data;
    vmask floor = vequal(alpha_of(vload(r->row_haze + y)), vint_of(HC_LABEL_FLOOR));
    vint cell = (at.y >> CELL_BITS) * grid->stride + (at.x >> CELL_BITS);
    return vmin_unsigned(cell, vint_of(grid->cell_count - 1)) + vzero_where(floor, vint_of(grid->cell_count));
}

/* Returns the least place of a course on one axis, and ORs in how many grid lines it crosses. */
HC_INLINE vint sweep(vint start, vint step, vint *lines) {
    vint last = start + step * HC_STRIP - step, least = vmin_ints(start, last);
    *lines |= (vmax_ints(start, last) >> CELL_BITS) - (least >> CELL_BITS);
    return least;
}

HC_INLINE void locate_surfaces(const hc_renderer *restrict r, int left, int y) {
    course way = course_of(r, left, y);
    vint lines = vint_of(0);
    places least = {sweep(way.start.x, way.step.x, &lines), sweep(way.start.y, way.step.y, &lines)};
    vstore(r->band_cells + y, flat_index(r, y, least));
    vstore(r->band_lines + y, vselect(vless_ints(least.x | least.y, vint_of(0)), vint_of(INT32_MAX), lines));
}

/* What each row lies on, flagged HC_FLAT_VARIES if that may change across the strip. A flat's own flag
 * speaks for a square of four cells, which is too much for a row in one and too little for a long row. */
HC_INLINE vint shared_surfaces(const hc_renderer *r, int y) {
    vint surface = vfetch(r->view.grid.data->flats, r->band_cells + y), lines = vload(r->band_lines + y);
    vint varies = vint_of((int32_t)HC_FLAT_VARIES);
    surface = vselect(vequal(lines, vint_of(0)), surface & ~varies, surface);
    return vselect(vless_ints(vint_of(1), lines), varies, surface);
}

HC_INLINE void find_each_surface(const hc_renderer *restrict r, int left, int y, vint surfaces[HC_STRIP]) {
    _Alignas(vint) int32_t cells[HC_STRIP][HC_LANES];
    course way = course_of(r, left, y);
    places at = way.start;
    for (int i = 0; i < HC_STRIP; i++, at.x += way.step.x, at.y += way.step.y)
        vstore_indices(cells[i], flat_index(r, y, at));
    for (int i = 0; i < HC_STRIP; i++) surfaces[i] = vfetch(r->view.grid.data->flats, cells[i]);
}

HC_INLINE vint material_of(vint surface) { return alpha_of(surface & (int32_t)~HC_FLAT_VARIES); }
HC_INLINE vmask is_sky(vint surface) { return vequal(material_of(surface), vint_of(HC_MATERIAL_SKY)); }

/* Light on its way across a strip, in 32768ths. */
typedef struct ramp {
    vhalves now, step;
} ramp;

HC_INLINE ramp ramp_of(const uint32_t *near, const uint32_t *far) {
    return (ramp){load_halves(near) * 128, (load_halves(far) - load_halves(near)) * (128 / HC_STRIP)};
}

HC_INLINE vhalves next_tinted(ramp *light, vhalves tint) {
    vhalves factor = vmultiply_fraction(light->now, tint);
    light->now += light->step;
    return factor;
}

/* `surfaces` has an entry for each column if `mixed`, and otherwise one for all, with no sky in it.
 * Returns the rows that show sky. */
HC_INLINE vmask paint_band(const hc_renderer *restrict r, int left, int y, const vint *surfaces, bool mixed) {
    _Alignas(vint) int32_t texels[HC_STRIP][HC_LANES];
    const course way = course_of(r, left, y);
    const vint level = vload(r->row_level_start + y), shared = *surfaces;
    const vhalves side = load_halves(r->row_level_side + y), stride = within_cell(way.step);
    vhalves fractions = within_cell(way.start);
    for (int i = 0; i < HC_STRIP; i++, fractions += stride) {
        vint material = material_of(mixed ? surfaces[i] : shared);
        vint texture = vjoin_halves((vhalves)(material << 16), HC_TEXTURE_TEXELS);
        vstore_indices(texels[i], texture + level + texel_index(fractions, side));
    }

    const hc_edge *near = edge_at(r, left), *far = edge_at(r, left + HC_STRIP);
    ramp red_blue = ramp_of(near->red_blue + y, far->red_blue + y),
         green = ramp_of(near->green + y, far->green + y);
    const vint haze = vload(r->row_haze + y);
    const vhalves keep = load_halves(r->row_keep + y);
    vmask sky = vmask_of(false);
    for (ptrdiff_t i = 0; i < HC_STRIP; i++) {
        vint surface = mixed ? surfaces[i] : shared;
        channels tint = as_factor(split(surface));
        lighting light = {{next_tinted(&red_blue, tint.red_blue), next_tinted(&green, tint.green_alpha)},
                          {keep, keep},
                          haze};
        vint color = shade_texels(vfetch(r->view.textures, texels[i]), light);
        vstore(r->strip + i * r->pitch + y, mixed ? vzero_where(is_sky(surface), color) : color);
        if (mixed) sky |= is_sky(surface);
    }
    return sky;
}

HC_INLINE void clear_band(const hc_renderer *restrict r, int y) {
    for (ptrdiff_t i = 0; i < HC_STRIP; i++) vstore(r->strip + i * r->pitch + y, vint_of(0));
}

HC_NOINLINE void survey_bands(const hc_renderer *restrict r, const strip *s) {
    const int left = s->left, right = left + HC_STRIP;
    const hc_rows walled = s->walled, walled_before = s->walled_before;
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        if (hides_band(walled_before, y)) {
            locate_edge(r, left, y);
            light_edge(r, left, y);
        }
        locate_edge(r, right, y);
        locate_surfaces(r, left, y);
    }
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        light_edge(r, right, y);
        vstore(r->band_surfaces + y, shared_surfaces(r, y));
    }
}

/* Leaves sky as zeros for paint_sky, and returns whether there may be any. */
HC_NOINLINE bool paint_flats(const hc_renderer *restrict r, const strip *s) {
    const hc_rows walled = s->walled;
    vmask sky = vmask_of(false);
    survey_bands(r, s);
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        vint surface = vload(r->band_surfaces + y);
        vmask shown = above(walled.top, y) | (above(r->height, y) & ~above(walled.bottom, y));
        vmask varies = vless_ints(surface, vint_of(0));
        if (!vany(shown & (varies | is_sky(surface)))) {
            paint_band(r, s->left, y, &surface, false);
        } else if (vany(shown & (varies | ~is_sky(surface)))) {
            vint surfaces[HC_STRIP];
            find_each_surface(r, s->left, y, surfaces);
            sky |= shown & paint_band(r, s->left, y, surfaces, true);
        } else {
            clear_band(r, y);
            sky |= shown;
        }
    }
    return vany(sky);
}

#endif
