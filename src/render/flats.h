/* Floors and ceilings, for strip_wide.c.
 *
 * A row of the screen is a straight line on the floor. So its place and its light are found only at a
 * strip's two edges, and each column between is an addition. The unit of work is a band: HC_LANES rows
 * of one strip. In most bands each row lies on one surface, and a pixel fetches only its texel. */
#ifndef HC_RENDER_FLATS_H
#define HC_RENDER_FLATS_H

#include "render/shading.h"

enum { CELL_BITS = 16 };                  /* of fraction, in a place */
static const float FARTHEST_PLACE = 8e3f; /* cells: the difference of two places must fit in a word */

/* Fixed-point cells from the corner of the grid's border. */
typedef struct places {
    vint x, y;
} places;

HC_INLINE vint place_on_axis(float origin, float dir, vfloat distance) {
    return vtruncate(
        vclamp(origin + 1 + distance * dir, vfloat_of(-FARTHEST_PLACE), vfloat_of(FARTHEST_PLACE)) *
        (1 << CELL_BITS));
}

HC_INLINE places places_along(const hc_renderer *r, int x, vfloat distance) {
    return (places){place_on_axis(r->view.position.x, r->dir_x[x], distance),
                    place_on_axis(r->view.position.y, r->dir_y[x], distance)};
}

/* Both fractions in one lane. They wrap as a texture does. */
HC_INLINE vhalves within_cell(vint x, vint y) { return (vhalves)((vuint)x << 16 | ((vuint)y & 0xFFFF)); }

/* In a texture's level that is `side` texels wide. */
HC_INLINE vint texel_index(vhalves fractions, vhalves side) {
    return vjoin_halves(vmultiply_high(fractions, side), HC_TEXTURE_SIDE);
}

HC_INLINE void light_edge(const hc_renderer *r, int x, int y) {
    const hc_view *view = &r->view;
    int edge = x / HC_STRIP % 2;
    vfloat distance = vload_floats(r->row_distance + y);
    channels light = lattice_light(&view->grid, view->position.x + distance * r->dir_x[x],
                                   view->position.y + distance * r->dir_y[x]);
    vhalves openness = in_both_halves((vint)light.green_alpha >> 16) + 1;
    if (view->flash > 0) light = mix(light, channels_of(HC_MUZZLE_LIGHT), load_halves(r->row_flash + y));
    light = as_factor(times(times(light, openness), load_halves(r->row_keep + y)));
    vstore(r->edge_red_blue[edge] + y, (vint)light.red_blue);
    vstore(r->edge_green[edge] + y, (vint)light.green_alpha);
}

/* Light on its way across a strip, in 32768ths. */
typedef struct ramp {
    vhalves now, step;
} ramp;

HC_INLINE ramp ramp_of(const uint32_t *near, const uint32_t *far, int first_column) {
    vhalves step = (load_halves(far) - load_halves(near)) * (128 / HC_STRIP);
    return (ramp){load_halves(near) * 128 + step * halves_of(first_column), step};
}

HC_INLINE vhalves next_tinted(ramp *light, vhalves tint) {
    vhalves tinted = vmultiply_high(light->now, tint + tint);
    light->now += light->step;
    return tinted;
}

HC_INLINE bool hides_band(hc_rows walled, int y) { return y >= walled.top && y + HC_LANES <= walled.bottom; }

/* Any cell will do for a place that is off the grid, since a wall hides it. */
HC_INLINE vint flat_index(const hc_renderer *r, int y, vint place_x, vint place_y) {
    const hc_grid_data *grid = r->view.grid.data;
    vmask floor = vequal(alpha_of(vload(r->row_haze + y)), vint_of(HC_LABEL_FLOOR));
    vint cell = (place_y >> CELL_BITS) * grid->stride + (place_x >> CELL_BITS);
    return vmin_unsigned(cell, vint_of(grid->cell_count - 1)) + vzero_where(floor, vint_of(grid->cell_count));
}

/* The way across a strip on one axis. Returns its least place, and ORs in how many lines it crosses. */
HC_INLINE vint trace_axis(vint near, vint far, int32_t *starts, int32_t *steps, vint *crossed) {
    vint step = (far - near + HC_STRIP / 2) >> HC_STRIP_BITS, last = near + step * HC_STRIP - step;
    vint least = vmin_ints(near, last), most = near ^ last ^ least;
    vstore(starts, near);
    vstore(steps, step);
    *crossed |= (most >> CELL_BITS) - (least >> CELL_BITS);
    return least;
}

/* A row's surface is flagged HC_FLAT_VARIES if it may change on the way across the strip. */
HC_INLINE void trace_band(const hc_renderer *restrict r, int left, int y) {
    vfloat distance = vload_floats(r->row_distance + y);
    places near = places_along(r, left, distance), far = places_along(r, left + HC_STRIP, distance);
    vint crossed = vint_of(0), varies = vint_of((int32_t)HC_FLAT_VARIES);
    vint least_x = trace_axis(near.x, far.x, r->start_x + y, r->step_x + y, &crossed);
    vint least_y = trace_axis(near.y, far.y, r->start_y + y, r->step_y + y, &crossed);
    vint surface = vgather(r->view.grid.data->flats, flat_index(r, y, least_x, least_y));
    vmask unsure = vless_ints(vint_of(1), crossed) | vless_ints(least_x | least_y, vint_of(0));
    vstore(r->surface + y,
           vselect(unsure, varies, vselect(vequal(crossed, vint_of(0)), surface & ~varies, surface)));
}

typedef struct band {
    int left, y;
    int first, end; /* the columns of the strip in which walls leave some of it */
} band;

HC_INLINE band band_at(const strip *s, int y) {
    unsigned shown = 0;
    for (int i = 0; i < HC_STRIP; i += HC_LANES)
        shown |= vmask_bits(vless_ints(vint_of(y), vload(s->wall_top + i)) |
                            vless_ints(vload(s->wall_bottom + i), vint_of(y + HC_LANES)))
                 << i;
    return (band){s->left, y, __builtin_ctz(shown), 32 - __builtin_clz(shown)};
}

HC_INLINE vint material_of(vint surface) { return alpha_of(surface & (int32_t)~HC_FLAT_VARIES); }
HC_INLINE vmask is_sky(vint surface) { return vequal(material_of(surface), vint_of(HC_MATERIAL_SKY)); }

HC_INLINE void find_surfaces(const hc_renderer *restrict r, const band *b, vint surfaces[HC_STRIP]) {
    vindices cells[HC_STRIP];
    vint step_x = vload(r->step_x + b->y), x = vload(r->start_x + b->y) + step_x * b->first;
    vint step_y = vload(r->step_y + b->y), y = vload(r->start_y + b->y) + step_y * b->first;
    for (int i = b->first; i < b->end; i++, x += step_x, y += step_y)
        vstore_indices(&cells[i], flat_index(r, b->y, x, y));
    for (int i = b->first; i < b->end; i++) surfaces[i] = vfetch(r->view.grid.data->flats, &cells[i]);
}

/* `surfaces` has an entry for each column if `mixed`, and otherwise one for all, with no sky in it.
 * Returns the rows that show sky. Finding every texel first and fetching them afterwards makes two short
 * loops, which a processor overlaps better than one long one. */
HC_INLINE vmask paint_band(const hc_renderer *restrict r, const band *b, const vint *surfaces, bool mixed) {
    const int y = b->y, near = b->left / HC_STRIP % 2, far = !near;
    const vhalves side = load_halves(r->row_level_side + y),
                  stride = within_cell(vload(r->step_x + y), vload(r->step_y + y));
    const vint level = vload(r->row_level_start + y), shared = mixed ? vint_of(0) : *surfaces;
    vindices texels[HC_STRIP];
    vhalves fractions =
        within_cell(vload(r->start_x + y), vload(r->start_y + y)) + stride * halves_of(b->first);
    for (int i = b->first; i < b->end; i++, fractions += stride) {
        vint texture =
            vjoin_halves((vhalves)(material_of(mixed ? surfaces[i] : shared) << 16), HC_TEXTURE_TEXELS);
        vstore_indices(&texels[i], texture + level + texel_index(fractions, side));
    }

    const vint haze = vload(r->row_haze + y);
    const vhalves keep = load_halves(r->row_keep + y);
    ramp red_blue = ramp_of(r->edge_red_blue[near] + y, r->edge_red_blue[far] + y, b->first),
         green = ramp_of(r->edge_green[near] + y, r->edge_green[far] + y, b->first);
    const hc_color *textures = (const hc_color *)r->view.textures;
    const ptrdiff_t pitch = r->pitch;
    hc_color *column = r->strip + b->first * pitch + y;
    vmask sky = vmask_of(false);
    for (int i = b->first; i < b->end; i++, column += pitch) {
        vint surface = mixed ? surfaces[i] : shared;
        channels tint = as_factor(split(surface));
        lighting light = {{next_tinted(&red_blue, tint.red_blue), next_tinted(&green, tint.green_alpha)},
                          {keep, keep},
                          haze};
        vmask open = mixed ? is_sky(surface) : vmask_of(false);
        vint color = shade_texels(vfetch(textures, &texels[i]), light);
        vstore(column, mixed ? vzero_where(open, color) : color);
        sky |= open;
    }
    return sky;
}

HC_INLINE void clear_band(const hc_renderer *restrict r, int y) {
    for (ptrdiff_t i = 0; i < HC_STRIP; i++) vstore(r->strip + i * r->pitch + y, vint_of(0));
}

/* Leaves sky as zeros for paint_sky, and returns whether there may be any. */
HC_APART bool paint_flats(const hc_renderer *restrict r, const strip *s) {
    const hc_rows walled = s->walled;
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        if (hides_band(s->walled_before, y)) light_edge(r, s->left, y);
        light_edge(r, s->left + HC_STRIP, y);
    }
    for (int y = 0; y < r->height; y += HC_LANES)
        if (!hides_band(walled, y)) trace_band(r, s->left, y);

    vmask sky = vmask_of(false);
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        band b = band_at(s, y);
        vint surface = vload(r->surface + y), rows = vlane_numbers() + y;
        vmask shown = (vless_ints(rows, vint_of(walled.top)) | ~vless_ints(rows, vint_of(walled.bottom))) &
                      vless_ints(rows, vint_of(r->height));
        if (!vany(shown & (vless_ints(surface, vint_of(0)) | is_sky(surface)))) {
            paint_band(r, &b, &surface, false);
        } else if (vany(shown & ~vequal(alpha_of(surface), vint_of(HC_MATERIAL_SKY)))) {
            vint surfaces[HC_STRIP];
            find_surfaces(r, &b, surfaces);
            sky |= shown & paint_band(r, &b, surfaces, true);
        } else {
            clear_band(r, y);
            sky |= shown;
        }
    }
    return vany(sky);
}

#endif
