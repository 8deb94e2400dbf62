/* Floors and ceilings, for strip_wide.c.
 *
 * A row of the screen is a straight line on the floor. So its point and its light are found only at a
 * strip's two edges, and each column between is an addition. The unit of work is a band: HC_LANES rows
 * of one strip. In most bands each row lies on one surface, and a pixel fetches only its texel.
 *
 * Addresses are found in one loop and read in the next, since a processor overlaps the iterations of two
 * short loops far better than those of one long one. */
#ifndef HC_RENDER_VECTOR_FLATS_H
#define HC_RENDER_VECTOR_FLATS_H

#include "engine/render/vector/shading.h"

HC_INLINE bool hides_band(hc_row_range walled, int y) {
    return y >= walled.top && y + HC_LANES <= walled.bottom;
}

/* One strip's right edge is the next one's left. */
HC_INLINE const hc_strip_edge *edge_at(const hc_renderer *r, int x) {
    return &r->edges[x >> HC_STRIP_BITS & 1];
}

HC_INLINE flat_points edge_points(const hc_strip_edge *edge, int y) {
    return (flat_points){vload(edge->x + y), vload(edge->y + y)};
}

HC_INLINE void locate_edge(const hc_renderer *restrict r, int x, int y) {
    flat_points at = flat_points_along(r, x, vload_floats(r->row_distance + y));
    vstore(edge_at(r, x)->x + y, at.x);
    vstore(edge_at(r, x)->y + y, at.y);
    vstore(r->band_nodes + y, light_node(&r->view.grid, at));
}

HC_INLINE void light_edge(const hc_renderer *restrict r, int x, int y) {
    const hc_strip_edge *edge = edge_at(r, x);
    channels light = flat_light(&r->view.grid, edge_points(edge, y), r->band_nodes + y);
    vhalves openness = in_both_halves((vint)light.green_alpha >> 16) + 1;
    if (r->view.flash > 0) light = mix(light, channels_of(HC_MUZZLE_LIGHT), load_halves(r->row_flash + y));
    light = as_factor(times(times(light, openness), load_halves(r->row_keep + y)));
    vstore(edge->red_blue + y, (vint)light.red_blue);
    vstore(edge->green + y, (vint)light.green_alpha);
}

/* The line that each row of a band follows across the floor: its first column's point, and the step to the
 * next. */
typedef struct row_paths {
    flat_points start, step;
} row_paths;

HC_INLINE row_paths row_paths_of(const hc_renderer *r, int left, int y) {
    flat_points near = edge_points(edge_at(r, left), y), far = edge_points(edge_at(r, left + HC_STRIP), y);
    return (row_paths){
        near,
        {(far.x - near.x + HC_STRIP / 2) >> HC_STRIP_BITS, (far.y - near.y + HC_STRIP / 2) >> HC_STRIP_BITS}};
}

/* Into the grid's flats. Any cell will do for a point that is off the grid, since a wall hides it. */
HC_INLINE vint flat_index(const hc_renderer *r, int y, flat_points at) {
    const hc_grid_data *grid = r->view.grid.data;
    vmask floor = vequal(alpha_of(vload(r->row_haze + y)), vint_of(HC_LABEL_FLOOR));
    vint cell = (at.y >> HC_CELL_BITS) * grid->stride + (at.x >> HC_CELL_BITS);
    return vmin_unsigned(cell, vint_of(grid->cell_count - 1)) + vzero_where(floor, vint_of(grid->cell_count));
}

/* Returns the least coordinate of each path on one axis, and ORs in how many grid lines it crosses. */
HC_INLINE vint sweep(vint start, vint step, vint *lines) {
    vint last = start + step * HC_STRIP - step, least = vmin_ints(start, last);
    *lines |= (vmax_ints(start, last) >> HC_CELL_BITS) - (least >> HC_CELL_BITS);
    return least;
}

HC_INLINE void locate_surfaces(const hc_renderer *restrict r, int left, int y) {
    row_paths paths = row_paths_of(r, left, y);
    vint lines = vint_of(0);
    flat_points least = {sweep(paths.start.x, paths.step.x, &lines),
                         sweep(paths.start.y, paths.step.y, &lines)};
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
    row_paths paths = row_paths_of(r, left, y);
    flat_points at = paths.start;
    for (int i = 0; i < HC_STRIP; i++, at.x += paths.step.x, at.y += paths.step.y)
        vstore_indices(cells[i], flat_index(r, y, at));
    for (int i = 0; i < HC_STRIP; i++) surfaces[i] = vfetch(r->view.grid.data->flats, cells[i]);
}

HC_INLINE vint material_of(vint surface) { return alpha_of(surface & (int32_t)~HC_FLAT_VARIES); }
HC_INLINE vmask is_sky(vint surface) { return vequal(material_of(surface), vint_of(HC_MATERIAL_SKY)); }

/* Light, interpolated across a strip, in 32768ths. */
typedef struct light_ramp {
    vhalves now, step;
} light_ramp;

HC_INLINE light_ramp light_ramp_of(const uint32_t *near, const uint32_t *far) {
    return (light_ramp){load_halves(near) * 128, (load_halves(far) - load_halves(near)) * (128 / HC_STRIP)};
}

HC_INLINE vhalves next_tinted(light_ramp *light, vhalves tint) {
    vhalves factor = vmultiply_fraction(light->now, tint);
    light->now += light->step;
    return factor;
}

/* For each row of a band, the mip level that it shows of one surface. */
typedef struct row_levels {
    const hc_color *texels[HC_LANES];
    vint side, across;
} row_levels;

HC_INLINE void find_levels(row_levels *levels, const hc_renderer *r, int y, vint surface) {
    vint material = material_of(surface);
    for (int lane = 0; lane < HC_LANES; lane++) {
        hc_mipmap texture = r->view.mipmaps[material[lane]];
        /* A row past the frame's last has no level. */
        int across = hc_clampi(r->row_finest[y + lane], 1, texture.side);
        levels->texels[lane] = texture.texels + hc_mip_start_of(texture.side, across);
        levels->side[lane] = texture.side;
        levels->across[lane] = across;
    }
}

/* Large textures are not in one array, so each row reads through a pointer of its own. */
HC_INLINE void fetch_large_texels(const hc_renderer *restrict r, int y, const row_paths *paths,
                                  const vint *surfaces, bool mixed, int32_t texels[HC_STRIP][HC_LANES]) {
    row_levels levels = {0};
    find_levels(&levels, r, y, *surfaces);
    vhalves fractions = within_cell(paths->start);
    for (int i = 0; i < HC_STRIP; i++, fractions += within_cell(paths->step)) {
        if (mixed && i && vany(~vequal(surfaces[i], surfaces[i - 1])))
            find_levels(&levels, r, y, surfaces[i]);
        vint both = (vint)vtop_bits(fractions, in_both_halves(levels.across));
        int32_t index[HC_LANES];
        vstore_indices(index, (vint)((vhalves)(both >> 16) * (vhalves)levels.side) + (both & 0xFFFF));
        for (int lane = 0; lane < HC_LANES; lane++)
            texels[i][lane] = word_at(levels.texels[lane], index[lane]);
    }
}

/* `surfaces` has an entry for each column if `mixed`, and otherwise one for all, with no sky in it.
 * Returns the rows that show sky. */
HC_INLINE vmask paint_band(const hc_renderer *restrict r, int left, int y, const vint *surfaces, bool mixed,
                           bool large) {
    _Alignas(vint) int32_t texels[HC_STRIP][HC_LANES]; /* or with small textures, their indices */
    const row_paths paths = row_paths_of(r, left, y);
    const vint level = vload(r->row_level_start + y), shared = *surfaces;
    const vhalves side = load_halves(r->row_level_side + y), stride = within_cell(paths.step);
    vhalves fractions = within_cell(paths.start);
    if (large) fetch_large_texels(r, y, &paths, surfaces, mixed, texels);
    for (int i = 0; !large && i < HC_STRIP; i++, fractions += stride) {
        vint material = material_of(mixed ? surfaces[i] : shared);
        vint texture = vjoin_halves((vhalves)(material << 16), HC_TEXTURE_TEXELS);
        vstore_indices(texels[i], texture + level + texel_index(fractions, side, HC_TEXTURE_SIDE));
    }

    const hc_strip_edge *near = edge_at(r, left), *far = edge_at(r, left + HC_STRIP);
    light_ramp red_blue = light_ramp_of(near->red_blue + y, far->red_blue + y),
               green = light_ramp_of(near->green + y, far->green + y);
    const vint haze = vload(r->row_haze + y);
    const vhalves keep = load_halves(r->row_keep + y);
    vmask sky = vmask_of(false);
    for (ptrdiff_t i = 0; i < HC_STRIP; i++) {
        vint surface = mixed ? surfaces[i] : shared;
        channels tint = as_factor(split(surface));
        shade_lanes light = {{next_tinted(&red_blue, tint.red_blue), next_tinted(&green, tint.green_alpha)},
                             {keep, keep},
                             haze};
        vint color = shade_texels(large ? vload(texels[i]) : vfetch(r->view.textures, texels[i]), light);
        vstore(r->strip + i * r->pitch + y, mixed ? vzero_where(is_sky(surface), color) : color);
        if (mixed) sky |= is_sky(surface);
    }
    return sky;
}

HC_INLINE void clear_band(const hc_renderer *restrict r, int y) {
    for (ptrdiff_t i = 0; i < HC_STRIP; i++) vstore(r->strip + i * r->pitch + y, vint_of(0));
}

HC_NOINLINE void prepare_bands(const hc_renderer *restrict r, const strip *s) {
    const int left = s->left, right = left + HC_STRIP;
    const hc_row_range walled = s->walled, walled_before = s->walled_before;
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
HC_INLINE bool paint_flats(const hc_renderer *restrict r, const strip *s, bool large) {
    const hc_row_range walled = s->walled;
    vmask sky = vmask_of(false);
    prepare_bands(r, s);
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        vint surface = vload(r->band_surfaces + y);
        vmask shown = above(walled.top, y) | (above(r->height, y) & ~above(walled.bottom, y));
        vmask varies = vless_ints(surface, vint_of(0));
        if (!vany(shown & (varies | is_sky(surface)))) {
            paint_band(r, s->left, y, &surface, false, large);
        } else if (vany(shown & (varies | ~is_sky(surface)))) {
            vint surfaces[HC_STRIP];
            find_each_surface(r, s->left, y, surfaces);
            sky |= shown & paint_band(r, s->left, y, surfaces, true, large);
        } else {
            clear_band(r, y);
            sky |= shown;
        }
    }
    return vany(sky);
}

HC_NOINLINE bool paint_small_flats(const hc_renderer *restrict r, const strip *s) {
    return paint_flats(r, s, false);
}

HC_NOINLINE bool paint_large_flats(const hc_renderer *restrict r, const strip *s) {
    return paint_flats(r, s, true);
}

#endif
