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

HC_INLINE channels lattice_light(const hc_grid *grid, vfloat x, vfloat y) {
    int stride = grid->data->lattice_stride;
    vint fine_x = vtruncate(vclamp(x, vfloat_of(0), vfloat_of((float)grid->width)) * 512);
    vint fine_y = vtruncate(vclamp(y, vfloat_of(0), vfloat_of((float)grid->height)) * 512);
    vindices node;
    vstore_indices(&node, (fine_y >> 8) * stride + (fine_x >> 8));
    vpair above = vfetch_pairs(grid->data->lattice, &node),
          below = vfetch_pairs(grid->data->lattice + stride, &node);
    vhalves across = in_both_halves(fine_x & 255), down = in_both_halves(fine_y & 255);
    return mix(mix(split(above.first), split(above.second), across),
               mix(split(below.first), split(below.second), across), down);
}

HC_INLINE void light_edge(const hc_renderer *r, int x, int y) {
    const hc_view *view = &r->view;
    int edge = x / HC_STRIP % 2;
    vfloat distance = vload_floats(r->row_distance + y);
    channels light = lattice_light(&view->grid, view->position.x + distance * r->dir_x[x],
                                   view->position.y + distance * r->dir_y[x]);
    vhalves openness = in_both_halves((vint)light.green_alpha >> 16) + 1;
    if (view->flash > 0)
        light = mix(light, split(vint_of((int32_t)HC_MUZZLE_LIGHT)), load_halves(r->row_flash + y));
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

/* The rows of a band: where each is at the strip's first column, and how far it goes for each next. */
typedef struct band {
    int left, y;
    int first, end; /* the columns of the strip in which walls leave some of it */
    places start, step;
    vint plane; /* where the floors or the ceilings start among the grid's flats */
} band;

HC_INLINE bool hides_band(hc_rows walled, int y) { return y >= walled.top && y + HC_LANES <= walled.bottom; }

HC_INLINE void start_band(band *b, const hc_renderer *r, int left, int y, const hc_column *columns) {
    vfloat distance = vload_floats(r->row_distance + y);
    places near = places_along(r, left, distance), far = places_along(r, left + HC_STRIP, distance);
    vmask ceiling = vequal(alpha_of(vload(r->row_haze + y)), vint_of(HC_LABEL_CEILING));
    b->left = left, b->y = y;
    b->first = 0, b->end = HC_STRIP;
    while (b->first < b->end && hides_band(columns[b->first].walled, y)) b->first++;
    while (b->first < b->end && hides_band(columns[b->end - 1].walled, y)) b->end--;
    b->start.x = near.x, b->start.y = near.y;
    b->step.x = (far.x - near.x + HC_STRIP / 2) >> HC_STRIP_BITS;
    b->step.y = (far.y - near.y + HC_STRIP / 2) >> HC_STRIP_BITS;
    b->plane = vselect(ceiling, vint_of(r->view.grid.data->cell_count), vint_of(0));
}

/* Any cell will do for a place that is off the grid, since a wall hides it. */
HC_INLINE vint flat_index(const hc_grid_data *grid, const band *b, vint x, vint y) {
    vint cell = (y >> CELL_BITS) * grid->stride + (x >> CELL_BITS);
    return vmin_unsigned(cell, vint_of(grid->cell_count - 1)) + b->plane;
}

/* The surface that each row lies on all across the strip, flagged HC_FLAT_VARIES if there may be no one. */
HC_INLINE vint shared_surface(const hc_grid_data *grid, const band *b) {
    vint last_x = b->start.x + b->step.x * (HC_STRIP - 1), last_y = b->start.y + b->step.y * (HC_STRIP - 1);
    vint low_x = vmin_ints(b->start.x, last_x), low_y = vmin_ints(b->start.y, last_y);
    vint crossed = (((b->start.x ^ last_x ^ low_x) >> CELL_BITS) - (low_x >> CELL_BITS)) |
                   (((b->start.y ^ last_y ^ low_y) >> CELL_BITS) - (low_y >> CELL_BITS));
    vint surface = vgather(grid->flats, flat_index(grid, b, low_x, low_y)), varies = vint_of(INT32_MIN);
    vmask unsure = vless_ints(vint_of(1), crossed) | vless_ints(low_x | low_y, vint_of(0));
    return vselect(unsure, varies, vselect(vequal(crossed, vint_of(0)), surface & ~varies, surface));
}

HC_INLINE vint material_of(vint surface) { return alpha_of(surface & (int32_t)~HC_FLAT_VARIES); }
HC_INLINE vmask is_sky(vint surface) { return vequal(material_of(surface), vint_of(HC_MATERIAL_SKY)); }

HC_INLINE void find_surfaces(const hc_grid_data *grid, const band *b, vint surfaces[HC_STRIP]) {
    vindices cells[HC_STRIP];
    vint x = b->start.x + b->step.x * b->first, y = b->start.y + b->step.y * b->first;
    for (int i = b->first; i < b->end; i++, x += b->step.x, y += b->step.y)
        vstore_indices(&cells[i], flat_index(grid, b, x, y));
    for (int i = b->first; i < b->end; i++) surfaces[i] = vfetch(grid->flats, &cells[i]);
}

/* `surfaces` has an entry for each column if `mixed`, and otherwise one for all. Returns the rows that
 * show sky. Finding every texel first and fetching them afterwards makes two short loops, which a
 * processor overlaps better than one long one. */
HC_INLINE vmask paint_band(const hc_renderer *restrict r, const band *b, const vint *surfaces, bool mixed) {
    const int y = b->y, near = b->left / HC_STRIP % 2, far = !near;
    const vhalves side = load_halves(r->row_level_side + y), stride = within_cell(b->step.x, b->step.y);
    const vint level = vload(r->row_level_start + y), shared = mixed ? vint_of(0) : *surfaces;
    vindices texels[HC_STRIP];
    vhalves fractions = within_cell(b->start.x, b->start.y) + stride * halves_of(b->first);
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
        vstore(column, vzero_where(is_sky(surface), shade_texels(vfetch(textures, &texels[i]), light)));
        sky |= is_sky(surface);
    }
    return sky;
}

HC_INLINE void clear_band(const hc_renderer *restrict r, int y) {
    for (ptrdiff_t i = 0; i < HC_STRIP; i++) vstore(r->strip + i * r->pitch + y, vint_of(0));
}

/* Leaves sky as zeros for paint_sky, and returns whether there may be any. `walled` is the rows that
 * walls hide all across this strip, and `before` the same for the last. */
static __attribute__((noinline)) bool paint_flats(const hc_renderer *restrict r, int left,
                                                  const hc_column *columns, hc_rows walled, hc_rows before) {
    const hc_grid_data *grid = r->view.grid.data;
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        if (hides_band(before, y)) light_edge(r, left, y);
        light_edge(r, left + HC_STRIP, y);
    }
    vmask sky = vmask_of(false);
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        band b;
        start_band(&b, r, left, y, columns);
        vint surface = shared_surface(grid, &b), rows = vlane_numbers() + y;
        vmask shown = (vless_ints(rows, vint_of(walled.top)) | ~vless_ints(rows, vint_of(walled.bottom))) &
                      vless_ints(rows, vint_of(r->height));
        if (vany(shown & vless_ints(surface, vint_of(0)))) {
            vint surfaces[HC_STRIP];
            find_surfaces(grid, &b, surfaces);
            sky |= shown & paint_band(r, &b, surfaces, true);
        } else if (vany(shown & ~is_sky(surface))) {
            sky |= shown & paint_band(r, &b, &surface, false);
        } else {
            clear_band(r, y);
            sky |= shown;
        }
    }
    return vany(sky);
}

#endif
