/* Floors and ceilings, for strip_wide.c.
 *
 * A gather costs as much as the rest of a pixel put together, so there is only one, for the texel.
 * Light changes slowly: it is found at a strip's two edges and blended between them. Most rows of a
 * strip lie on one surface, which is found once for the strip. */
#ifndef HC_RENDER_FLATS_H
#define HC_RENDER_FLATS_H

#include "render/shading.h"

/* What a surface comes to in some rows of a strip. */
typedef struct finish {
    vmask sky;
    vint texels;          /* where its level starts among the textures */
    channels light, step; /* tinted, in 16ths: at the strip's first column, and the change for each next */
} finish;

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

static void light_edge(hc_renderer *r, int x, int y) {
    const hc_view *view = &r->view;
    int edge = x / HC_STRIP % 2;
    vfloat distance = vload_floats(r->row_distance + y);
    channels light = lattice_light(&view->grid, view->position.x + distance * r->dir_x[x],
                                   view->position.y + distance * r->dir_y[x]);
    vhalves openness = (vhalves)(((vint)light.green_alpha >> 16) * 0x10001) + 1;
    light = mix(light, split(vint_of((int32_t)HC_MUZZLE_LIGHT)), load_halves(r->row_flash + y));
    light = times(times(light, openness), load_halves(r->row_keep + y));
    vstore(r->edge_red_blue[edge] + y, (vint)light.red_blue);
    vstore(r->edge_green[edge] + y, (vint)light.green_alpha);
}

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

HC_INLINE finish finish_of(const hc_renderer *r, int left, int y, vint surface) {
    int near = left / HC_STRIP % 2, far = !near;
    channels tint = as_factor(split(surface));
    channels first = {load_halves(r->edge_red_blue[near] + y) * tint.red_blue >> 8,
                      load_halves(r->edge_green[near] + y) * tint.green_alpha >> 8};
    channels last = {load_halves(r->edge_red_blue[far] + y) * tint.red_blue >> 8,
                     load_halves(r->edge_green[far] + y) * tint.green_alpha >> 8};
    vint material = alpha_of(surface & (int32_t)~HC_FLAT_VARIES);
    return (finish){
        .sky = vequal(material, vint_of(HC_MATERIAL_SKY)),
        .texels = material * HC_TEXTURE_TEXELS + vload(r->row_level_start + y),
        .light = {(first.red_blue + 1) * HC_STRIP, (first.green_alpha + 1) * HC_STRIP},
        .step = {last.red_blue - first.red_blue, last.green_alpha - first.green_alpha},
    };
}

/* The floor or the ceiling, as each row shows, of cells counted from the corner of the border. */
HC_INLINE vint surface_at(const hc_renderer *r, int y, vint cell_x, vint cell_y) {
    const hc_grid_data *data = r->view.grid.data;
    vmask ceiling = vequal(alpha_of(vload(r->row_haze + y)), vint_of(HC_LABEL_CEILING));
    return vgather(data->flats,
                   cell_y * data->stride + cell_x + vselect(ceiling, vint_of(data->cell_count), vint_of(0)));
}

/* The first of the cells that the rows of a strip cross on one axis. Marks rows that cross over two. */
HC_INLINE vint first_cell(float origin, const float *dirs, int cells, vfloat distance, vmask *wide) {
    const float margin = 1 / 256.0f; /* for rounding, and for the bow of a fisheye's rows */
    vfloat near = origin + 1 + distance * dirs[0], far = origin + 1 + distance * dirs[HC_STRIP - 1];
    vfloat bow = margin + vabs(origin + 1 + distance * dirs[HC_STRIP / 2] - (near + far) / 2) * 2;
    vfloat low = vfloat_from(vtruncate(vclamp(vmin(near, far) - bow, vfloat_of(0), vfloat_of((float)cells))));
    *wide |= vless_equal(low + 2, vmax(near, far) + bow);
    return vtruncate(low);
}

/* The surface that each row lies on all across a strip, flagged HC_FLAT_VARIES where there is no one. */
HC_INLINE vint shared_surface(const hc_renderer *r, int left, int y) {
    const hc_view *view = &r->view;
    vfloat distance = vload_floats(r->row_distance + y);
    vmask wide = vmask_of(false);
    vint cell_x = first_cell(view->position.x, r->dir_x + left, view->grid.width, distance, &wide);
    vint cell_y = first_cell(view->position.y, r->dir_y + left, view->grid.height, distance, &wide);
    return surface_at(r, y, cell_x, cell_y) | vselect(wide, vint_of((int32_t)HC_FLAT_VARIES), vint_of(0));
}

HC_INLINE bool hides_band(hc_rows walled, int y) { return y >= walled.top && y + HC_LANES <= walled.bottom; }

/* Paints HC_LANES rows of a strip, leaving sky as zeros for paint_sky. Finding every texel first and
 * fetching them afterwards makes two short loops, which a processor overlaps better than one long one. */
HC_INLINE void paint_band(const hc_renderer *restrict r, int left, int y, const hc_column *columns,
                          bool uniform, vint surface) {
    _Alignas(vint) int32_t texels[HC_STRIP][HC_LANES];
    channels lights[HC_STRIP];
    vmask skies[HC_STRIP];
    const hc_vec2 origin = r->view.position;
    const vfloat row_distance = vload_floats(r->row_distance + y);
    const vint side = vload(r->row_level_side + y), haze = vload(r->row_haze + y);
    const vhalves keep = load_halves(r->row_keep + y);
    const finish shared = finish_of(r, left, y, surface);
    bool all_sky = uniform && !vany(~shared.sky);
    int first = 0, end = HC_STRIP;
    while (first < end && hides_band(columns[first].walled, y)) first++;
    while (first < end && hides_band(columns[end - 1].walled, y)) end--;

    for (int place = first; place < end && !all_sky; place++) {
        vfloat distance = uniform ? row_distance : vmin(row_distance, vfloat_of(columns[place].hit.distance));
        vint u = texel_coordinate(origin.x, r->dir_x[left + place], distance),
             v = texel_coordinate(origin.y, r->dir_y[left + place], distance);
        finish f = uniform ? shared : finish_of(r, left, y, surface_at(r, y, u >> 6, v >> 6));
        vstore(texels[place], f.texels + texel_index(u, v, side));
        lights[place].red_blue = (f.light.red_blue + f.step.red_blue * halves_of(place)) / HC_STRIP;
        lights[place].green_alpha = (f.light.green_alpha + f.step.green_alpha * halves_of(place)) / HC_STRIP;
        if (!uniform) skies[place] = f.sky;
    }
    for (int place = first; place < end; place++) {
        ptrdiff_t pixel = (ptrdiff_t)place * r->pitch + y;
        vmask sky = uniform ? shared.sky : skies[place];
        vint color = vint_of(0);
        if (!all_sky)
            color = shade_texels(vfetch((const hc_color *)r->view.textures, texels[place]),
                                 (lighting){lights[place], {keep, keep}, haze});
        vstore(r->strip + pixel, vselect(sky, vint_of(0), color));
        vstore_floats(r->strip_depth + pixel, vselect_floats(sky, vfloat_of(INFINITY), row_distance));
    }
}

/* `walled` is the rows that walls hide all across this strip, and `before` the same for the last. */
static void paint_flats(hc_renderer *r, int left, const hc_column *columns, hc_rows walled, hc_rows before) {
    for (int y = 0; y < r->height; y += HC_LANES) {
        if (hides_band(walled, y)) continue;
        if (hides_band(before, y)) light_edge(r, left, y);
        light_edge(r, left + HC_STRIP, y);
        vint surface = shared_surface(r, left, y);
        vmask shown = vless_ints(vlane_numbers(), vint_of(walled.top - y)) |
                      vless_ints(vint_of(walled.bottom - y - 1), vlane_numbers());
        if (vany(shown & vless_ints(surface, vint_of(0)))) paint_band(r, left, y, columns, false, surface);
        else paint_band(r, left, y, columns, true, surface);
    }
}

#endif
