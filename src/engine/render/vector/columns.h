/* Planning columns, as ../definition/column.c does, for strip_wide.c.
 *
 * Here the lanes of a vector are neighbouring columns. Most of them see the same face of the same cell,
 * so the work goes a face at a time, for all the lanes that have come to it. */
#ifndef HC_RENDER_VECTOR_COLUMNS_H
#define HC_RENDER_VECTOR_COLUMNS_H

#include "base/assert.h"
#include "engine/grid/cast_wide.h"
#include "engine/render/vector/shading.h"

/* An hc_wall_run in each of some lanes. */
typedef struct run_lanes {
    vint top, bottom;
    vfloat distance;
    vint light, haze, keep;
    vint start; /* of its texels, in their mipmap */
    vint v, v_step;
} run_lanes;

/* The lanes, of the columns from `x` on, whose latest hit is on one face. */
typedef struct face_lanes {
    int x;
    vmask lanes;
    const hc_face *face;
    vfloat distance, scale; /* pixels to a cell */
} face_lanes;

HC_INLINE vint row_below(const hc_renderer *r, vfloat y) {
    float height = (float)r->height;
    return r->height - vtruncate(vclamp(height + 0.5f - y, vfloat_of(0), vfloat_of(height)));
}

HC_INLINE vfloat screen_y(const hc_view *view, float z, vfloat scale) {
    return view->horizon + (view->eye - z) * scale;
}

HC_INLINE vfloat scale_at(const hc_view *view, vfloat distance) {
    return view->focal / vmax(distance, vfloat_of(HC_NEAREST_WALL));
}

/* A float's exponent is its logarithm. */
HC_INLINE vint mip_level(float side, vfloat texels_per_pixel) {
    return ((vint)vclamp(texels_per_pixel, vfloat_of(1), vfloat_of(side)) >> 23) - 127;
}

HC_INLINE vint part_of(vfloat share, vfloat count) {
    return vtruncate(vclamp(share * count, vfloat_of(0), count - 1));
}

HC_INLINE void map_texture_down_to(run_lanes *out, hc_mipmap texture, int coarsest, vfloat u, vfloat top_y,
                                   vfloat texels_per_pixel) {
    const int spare = hc_spare_bits(texture.side);
    const float one_texel = (float)(HC_ONE_TEXEL >> spare), whole = (float)texture.side;
    vint level = mip_level(whole / (float)coarsest, texels_per_pixel);
    vfloat shrink = (vfloat)((127 - level) << 23), side = shrink * whole;
    vfloat step = texels_per_pixel * shrink * one_texel, end = side * one_texel;
    out->start = vzero_where(vequal(level, vint_of(0)), vtruncate(whole * whole + whole - (side + side))) +
                 (part_of(u, side) << __builtin_ctz((unsigned)texture.side));
    vint v_step = vtruncate(vclamp(step, vfloat_of(0), vfloat_of((float)hc_maxi(coarsest, 2) * one_texel)));
    vint v = vtruncate(vclamp((vfloat_from(out->top) + 0.5f - top_y) * step, vfloat_of(0), end));
    vint latest = (vint)((vuint)vtruncate(end) - 1 - (vuint)(out->bottom - out->top - 1) * (vuint)v_step);
    out->v = (vint)((vuint)vmax_ints(vmin_ints(v, latest), vint_of(0)) << spare);
    out->v_step = v_step << spare;
}

HC_INLINE void map_texture(run_lanes *out, hc_mipmap texture, vfloat u, vfloat top_y,
                           vfloat texels_per_pixel) {
    map_texture_down_to(out, texture, 1, u, top_y, texels_per_pixel);
}

/* As hc_shade_at. */
HC_INLINE void shade_runs(run_lanes *out, const hc_view *view, vfloat distance, channels light,
                          hc_color flashed, hc_label label) {
    out->keep = vtruncate(vmax(256 - distance * view->fog_rate, vfloat_of(0)));
    vhalves keep = in_both_halves(out->keep);
    if (view->flash > 0)
        light = mix(light, channels_of(flashed),
                    in_both_halves(vtruncate(view->flash *
                                             vmax(HC_FLASH_NEAR - HC_FLASH_FADE * distance, vfloat_of(0)))));
    out->light = join(times(light, keep));
    out->haze = join(times(channels_of(view->atmosphere.fog), 256 - keep)) | (int32_t)label << 24;
}

/* Fills in what every type of run has. */
HC_INLINE hc_wall_run *add_run(strip *s, const run_lanes *from, int x, int lane, hc_wall_run_type type,
                               const hc_color *texels) {
    HC_ASSERT(from->top[lane] >= 0 && from->top[lane] < from->bottom[lane]);
    hc_wall_run *run = &s->runs[s->run_count++];
    run->type = type;
    run->x = x + lane;
    run->top = from->top[lane];
    run->bottom = from->bottom[lane];
    run->distance = from->distance[lane];
    run->shade = (hc_shade){(hc_color)from->light[lane], (hc_color)from->haze[lane], from->keep[lane]};
    run->texels = texels + from->start[lane];
    return run;
}

/* As hc_face_light. */
HC_INLINE channels light_along(const hc_face *face, vfloat offset) {
    vint along = vtruncate(offset * 512);
    vmask early = vless_ints(along, vint_of(256));
    vint middle = vint_of((int32_t)face->lights[1]);
    return mix(split(vselect(early, vint_of((int32_t)face->lights[0]), middle)),
               split(vselect(early, middle, vint_of((int32_t)face->lights[2]))), in_both_halves(along & 255));
}

/* Adds what shows above the rows `bottom`, and returns them moved up past it. */
HC_INLINE vint add_storey(const hc_renderer *r, strip *s, const face_lanes *seen, int storey, vint bottom) {
    const hc_view *view = &r->view;
    const hc_face *face = seen->face;
    float roof = (float)storey + 1;
    run_lanes wall;
    wall.top = row_below(r, screen_y(view, hc_minf(face->cell->height, roof), seen->scale));
    wall.bottom = bottom;
    wall.distance = seen->distance;
    vmask shown = seen->lanes & vless_ints(wall.top, bottom);
    if (!vany(shown)) return bottom;
    vfloat offset = vload_floats(r->hits.hit_offset + seen->x), u = offset - face->slide;
    shade_runs(&wall, view, seen->distance, light_along(face, offset), face->flashed, face->label);
    map_texture(&wall, face->texture, face->reversed ? 1 - u : u, screen_y(view, roof, seen->scale),
                vmax(seen->distance, vfloat_of(HC_NEAREST_WALL)) * ((float)face->texture.side / view->focal));
    HC_EACH_LANE(lane, shown) {
        hc_wall_run *run = add_run(s, &wall, seen->x, lane, HC_WALL_RUN_SIDE, face->texture.texels);
        run->v = (uint32_t)wall.v[lane];
        run->v_step = (uint32_t)wall.v_step[lane];
    }
    if (face->has_glass) s->glass_columns |= vmask_bits(shown) << (seen->x - s->left);
    return vselect(shown, wall.top, bottom);
}

HC_INLINE vfloat exit_on_axis(float origin, vfloat dir, int cell) {
    vfloat low = vfloat_of((float)cell - origin);
    return vabs(vselect_floats(vless(dir, vfloat_of(0)), low, low + 1) / dir);
}

/* Where rays come out of the wall that they hit. */
HC_INLINE vfloat exit_distance(const hc_renderer *r, const face_lanes *seen) {
    const hc_vec2 origin = r->view.position;
    vfloat dir_x = vload_floats(r->dir_x + seen->x), dir_y = vload_floats(r->dir_y + seen->x);
    if (seen->face->cell->shape == HC_SHAPE_SOLID)
        return vmax(vmin(exit_on_axis(origin.x, dir_x, seen->face->map_x),
                         exit_on_axis(origin.y, dir_y, seen->face->map_y)),
                    seen->distance);
    vfloat exit = seen->distance;
    HC_EACH_LANE(lane, seen->lanes) {
        hc_hit hit = hc_hits_get(&r->hits, seen->x + lane);
        exit[lane] =
            hc_hit_exit(&r->view.grid, &(hc_ray){.origin = origin, .dir = {dir_x[lane], dir_y[lane]}}, &hit);
    }
    return exit;
}

/* As add_storey, for the top of a wall that is lower than the eye. */
static vint add_top(const hc_renderer *r, strip *s, const face_lanes *seen, vint bottom) {
    const hc_view *view = &r->view;
    const hc_cell *cell = seen->face->cell;
    run_lanes top;
    top.distance = exit_distance(r, seen);
    top.top = row_below(r, screen_y(view, cell->height, scale_at(view, top.distance)));
    top.bottom = bottom;
    vmask shown = seen->lanes & vless_ints(top.top, bottom);
    if (!vany(shown)) return bottom;
    vfloat middle = (seen->distance + top.distance) / 2;
    flat_points at = flat_points_from_eye(view, middle * vload_floats(r->dir_x + seen->x),
                                          middle * vload_floats(r->dir_y + seen->x));
    int32_t nodes[HC_LANES];
    vstore_indices(nodes, light_node(&view->grid, at));
    channels light = flat_light(&view->grid, at, nodes);
    shade_runs(&top, view, middle, tinted(light, cell->floor),
               hc_color_multiply(HC_MUZZLE_LIGHT, cell->floor), HC_LABEL_WALL);
    const hc_mipmap texture = view->mipmaps[hc_material_in(cell->floor)];
    vint level = mip_level((float)texture.side, middle * (3 * (float)texture.side / view->focal));
    top.start = vint_of(0);
    float nearness = (view->eye - cell->height) / view->eye;
    HC_EACH_LANE(lane, shown) {
        hc_wall_run *run = add_run(s, &top, seen->x, lane, HC_WALL_RUN_TOP,
                                   texture.texels + hc_mip_start(texture.side, level[lane]));
        run->side = (int16_t)texture.side;
        run->level = (int16_t)level[lane];
        run->nearness = nearness;
    }
    return vselect(shown, top.top, bottom);
}

/* The face that the first of the waiting lanes has come to. */
HC_INLINE void next_face(face_lanes *seen, hc_renderer *r, int x, vmask waiting) {
    const hc_hits *hits = &r->hits;
    vint side = vload(hits->side + x);
    vfloat dir = vselect_floats(vequal(side, vint_of(HC_SIDE_X)), vload_floats(r->dir_x + x),
                                vload_floats(r->dir_y + x));
    vint keys = HC_FACE_KEY(vload(hits->map_x + x), vload(hits->map_y + x), side,
                            vselect(vless(dir, vfloat_of(0)), vint_of(1), vint_of(0)));
    const hc_cached_face *first = hc_face_hit(r, x + vfirst(waiting));
    seen->x = x;
    seen->face = &first->face;
    seen->lanes = waiting & vequal(keys, vint_of(first->key));
    seen->distance = vload_floats(hits->distance + x);
    seen->scale = scale_at(&r->view, seen->distance);
}

/* Moves the hits on to the next that rays at height `z` meet. */
HC_INLINE void cast_past(const hc_renderer *r, int x, vmask lanes, float z, float range) {
    hc_fan fan = {.origin = r->view.position, .z = z, .range = range, .dir_x = r->dir_x, .dir_y = r->dir_y};
    for (unsigned left = r->given ? vmask_bits(lanes) : 0; left; left &= left - 1)
        if (hc_take_given_hit(r, x + __builtin_ctz(left))) lanes &= ~vmask_from_bits(left & -left);
    if (vany(lanes)) HC_WIDE(hc_cast_packet_past)(&r->view.grid, &fan, x, lanes, &r->hits);
}

/* Lists what HC_LANES columns show, up to the first wall of standard height in each. */
HC_NOINLINE void plan_ground_storeys(hc_renderer *r, strip *s, int x) {
    vint bottom = vint_of(r->height), foot = bottom;
    for (vmask waiting = vmask_of(true); vany(waiting);) {
        face_lanes seen;
        next_face(&seen, r, x, waiting);
        float height = seen.face->cell->height;
        foot = vselect(seen.lanes, vmin_ints(bottom, row_below(r, screen_y(&r->view, 0, seen.scale))), foot);
        bottom = add_storey(r, s, &seen, 0, vselect(seen.lanes, foot, bottom));
        if (height < r->view.eye) bottom = add_top(r, s, &seen, bottom);
        if (height < 1) cast_past(r, x, seen.lanes, 0, INFINITY);
        else waiting &= ~seen.lanes;
    }
    vstore(s->wall_top + (x - s->left), bottom);
    vstore(s->wall_bottom + (x - s->left), foot);
}

/* Goes on from there to the walls above standard height, which show wherever the ceiling is sky. */
HC_NOINLINE void plan_upper_storeys(hc_renderer *r, strip *s, int x, vmask waiting) {
    const hc_view *view = &r->view;
    vint bottom = vload(s->wall_top + (x - s->left));
    while (vany(waiting)) {
        face_lanes seen;
        next_face(&seen, r, x, waiting);
        hc_face dressed;
        for (int storey = 1; (float)storey < seen.face->top; storey++) {
            if (hc_face_has_storeys(seen.face)) {
                hc_hit hit = hc_hits_get(&r->hits, x + vfirst(seen.lanes));
                hc_describe_face(view, &hit, seen.face->backward, storey, &dressed);
                seen.face = &dressed;
            }
            bottom = add_storey(r, s, &seen, storey, bottom);
        }
        /* Beyond this, not even the tallest wall would show. */
        vfloat range = (view->grid.data->tallest - view->eye) * view->focal /
                       vmax(view->horizon - vfloat_from(bottom) + 0.5f, vfloat_of(0.5f));
        vmask going = seen.lanes & vless_ints(vint_of(0), bottom) & vless(seen.distance, range);
        float longest = 0;
        HC_EACH_LANE(lane, going) longest = hc_maxf(longest, range[lane]);
        if (vany(going)) cast_past(r, x, going, HC_OVER_WALLS, longest);
        waiting = (waiting & ~seen.lanes) | (going & vless(vload_floats(r->hits.distance + x), range));
    }
}

/* The runs of a billboard in HC_LANES columns. They have no shade of their own. */
HC_INLINE void plan_billboard(run_lanes *out, const hc_renderer *r, const hc_billboard *billboard, int x) {
    const hc_picture *picture = billboard->picture;
    vfloat u = (vfloat_from(vlane_numbers() + x) + 0.5f - billboard->left) / billboard->width;
    vfloat stretch = r->view.fisheye ? vload_floats(r->stretch + x) : vfloat_of(1);
    float side = (float)picture->texture.side;
    vfloat height = billboard->width / stretch, per_texel = height / side;
    vfloat top_y = screen_y(&r->view, billboard->z + picture->size, height / picture->size);
    int32_t texel_x[HC_LANES];
    vstore_indices(texel_x, part_of(u, vfloat_of(side)));
    vint top = {0}, bottom = {0};
    for (int lane = 0; lane < HC_LANES; lane++) {
        top[lane] = picture->top[texel_x[lane]];
        bottom[lane] = picture->bottom[texel_x[lane]];
    }
    out->top = row_below(r, top_y + vfloat_from(top) * per_texel);
    out->bottom = row_below(r, top_y + vfloat_from(bottom) * per_texel);
    out->distance = billboard->distance * stretch;
    map_texture(out, picture->texture, u, top_y, 1 / per_texel);
}

#endif
