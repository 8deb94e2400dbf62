/* What the parts of strip_wide.c share: the current strip, and colours, light, texels and points in vectors.
 * Here and in the rest of this folder, a function named like one in ../definition does the same in each lane.
 */
#ifndef HC_RENDER_VECTOR_SHADING_H
#define HC_RENDER_VECTOR_SHADING_H

#include "base/lanes.h"
#include "engine/render/renderer.h"

typedef struct strip {
    int left;
    hc_row_range depth_rows; /* the rows whose depth is needed, if any */
    bool with_depth;         /* depth is stored only if a sprite or the caller will read it */
    /* The rows of each column's first wall of standard height. Above is the ceiling. */
    int32_t wall_top[HC_STRIP], wall_bottom[HC_STRIP];
    hc_row_range walled, walled_before; /* the rows that those hide all across this strip, and the last */
    unsigned glass_columns;             /* a bit for each column that has glass */
    hc_wall_run *runs;                  /* they never overlap, and the floor shows wherever they do not */
    int run_count;
} strip;

/* Which of the rows from `y` down are above another. */
HC_INLINE vmask above(int bottom, int y) { return vless_ints(vlane_numbers(), vint_of(bottom - y)); }

/* A colour with each channel in 16 bits, so that a product of two bytes fits. */
typedef struct channels {
    vhalves red_blue, green_alpha;
} channels;

HC_INLINE vhalves halves_of(int value) { return (uint16_t)value + (vhalves){0}; }
HC_INLINE vhalves in_both_halves(vint value) { return (vhalves)(value | value << 16); }
HC_INLINE vhalves load_halves(const uint32_t *from) { return (vhalves)vload(from); }
HC_INLINE channels split(vint colors) { return (channels){(vhalves)colors & 0xFF, (vhalves)colors >> 8}; }
HC_INLINE channels channels_of(hc_color color) { return split(vint_of((int32_t)color)); }
HC_INLINE vint join(channels colors) {
    return (vint)colors.red_blue | ((vint)colors.green_alpha & 0xFF) << 8;
}
HC_INLINE vint alpha_of(vint colors) { return (vint)((vuint)colors >> 24); }

/* `weight` is 0 to 256, all `from` to all `to`. */
HC_INLINE channels mix(channels from, channels to, vhalves weight) {
    vhalves rest = 256 - weight;
    return (channels){(from.red_blue * rest + to.red_blue * weight) >> 8,
                      (from.green_alpha * rest + to.green_alpha * weight) >> 8};
}

HC_INLINE channels times(channels colors, vhalves factor) {
    return (channels){colors.red_blue * factor >> 8, colors.green_alpha * factor >> 8};
}

HC_INLINE channels choose(vmask mask, channels yes, channels no) {
    return (channels){(vhalves)vselect(mask, (vint)yes.red_blue, (vint)no.red_blue),
                      (vhalves)vselect(mask, (vint)yes.green_alpha, (vint)no.green_alpha)};
}

/* A colour as a multiplier in 256ths, so that white changes nothing. */
HC_INLINE channels as_factor(channels colors) {
    return (channels){colors.red_blue + 1, colors.green_alpha + 1};
}

HC_INLINE channels tinted(channels colors, hc_color tint) {
    channels factor = as_factor(channels_of(tint));
    return (channels){colors.red_blue * factor.red_blue >> 8, colors.green_alpha * factor.green_alpha >> 8};
}

/* hc_shade, spread over the lanes. */
typedef struct shade_lanes {
    channels lit, glowing;
    vint haze;
} shade_lanes;

HC_INLINE shade_lanes shade_lanes_of(const hc_shade *shade) {
    vhalves keep = halves_of(shade->keep);
    return (shade_lanes){as_factor(channels_of(shade->light)), {keep, keep}, vint_of((int32_t)shade->haze)};
}

HC_INLINE vmask is_lit(vint texels) {
    return vless_ints(vint_of((HC_TEXEL_LIT << 16) - 1), (vint)split(texels).green_alpha);
}
HC_INLINE vmask is_clear(vint texels) { return vequal(alpha_of(texels), vint_of(HC_TEXEL_CLEAR)); }

HC_INLINE vint shade_texels(vint texels, shade_lanes light) {
    channels colors = split(texels), factor = choose(is_lit(texels), light.lit, light.glowing);
    vint shaded = (vint)(colors.red_blue * factor.red_blue >> 8) |
                  ((vint)(colors.green_alpha * factor.green_alpha) & 0xFF00);
    return shaded + light.haze;
}

/* One column of the strip. */
typedef struct strip_column {
    hc_color *color;
    float *depth;
} strip_column;

HC_INLINE strip_column column_at(const hc_renderer *r, int x) {
    ptrdiff_t start = (ptrdiff_t)(x & (HC_STRIP - 1)) * r->pitch;
    return (strip_column){r->strip + start, r->strip_depth + start};
}

/* Sky is zeros until paint_sky. */
HC_INLINE vmask is_open(strip_column column, int y) { return vequal(vload(column.color + y), vint_of(0)); }

/* Goes down a column of texels, a vector of rows at a time. A pixel spans under two texels, so a
 * vector's texels lie close together and need no gather. */
typedef struct texel_cursor {
    const hc_color *texels;
    uint32_t v, stride;
    vuint fraction, offsets;
} texel_cursor;

HC_INLINE void start_cursor(texel_cursor *cursor, const hc_color *texels, uint32_t v, uint32_t v_step) {
    cursor->texels = texels;
    cursor->v = v;
    cursor->stride = v_step * HC_LANES;
    cursor->fraction = (vuint)vint_of((int32_t)v);
    cursor->offsets = (vuint)vlane_numbers() * v_step;
}

HC_INLINE vint next_texels(texel_cursor *cursor, bool magnified) {
    const hc_color *first = cursor->texels + (cursor->v >> HC_TEXEL_BITS);
    vint index = (vint)(((cursor->fraction & (HC_ONE_TEXEL - 1)) + cursor->offsets) >> HC_TEXEL_BITS);
    cursor->v += cursor->stride;
    cursor->fraction += cursor->stride;
    return magnified ? vpermute(first, index) : vlookup(first, index);
}

/* For a column of any step, whose texels are among the first `most`, a power of two. */
HC_INLINE vint next_far_texels(texel_cursor *cursor, int most) {
    vint index = (vint)((cursor->fraction + cursor->offsets) >> HC_TEXEL_BITS) & (most - 1);
    cursor->fraction += cursor->stride;
    return vgather(cursor->texels, index);
}

/* An hc_flat_point in each lane. */
typedef struct flat_points {
    vint x, y;
} flat_points;

HC_INLINE vint flat_coordinate(float origin, vfloat offset) {
    vfloat cells = vclamp(origin + 1 + offset, vfloat_of(-HC_FARTHEST_POINT), vfloat_of(HC_FARTHEST_POINT));
    return vtruncate(cells * (1 << HC_CELL_BITS));
}

HC_INLINE flat_points flat_points_from_eye(const hc_view *view, vfloat x, vfloat y) {
    return (flat_points){flat_coordinate(view->position.x, x), flat_coordinate(view->position.y, y)};
}

/* Along one column's ray. */
HC_INLINE flat_points flat_points_along(const hc_renderer *r, int x, vfloat distance) {
    return flat_points_from_eye(&r->view, distance * r->dir_x[x], distance * r->dir_y[x]);
}

/* Both fractions in one lane. They wrap as a texture does. */
HC_INLINE vhalves within_cell(flat_points at) {
    return (vhalves)((vuint)at.x << 16 | ((vuint)at.y & 0xFFFF));
}

/* In the level of a mipmap that is `across` texels wide. */
HC_INLINE vint texel_index(vhalves fractions, vhalves across, int side) {
    return vjoin_halves(vtop_bits(fractions, across), side);
}

/* In 256ths of the half cell from one node of the light map to the next. */
HC_INLINE vint light_coordinate(vint coordinate, int cells) {
    return vmin_ints(vmax_ints((coordinate >> (HC_CELL_BITS - 9)) - 512, vint_of(0)), vint_of(cells * 512));
}

HC_INLINE vint light_node(const hc_grid *grid, flat_points at) {
    return (light_coordinate(at.y, grid->height) >> 8) * grid->data->light_stride +
           (light_coordinate(at.x, grid->width) >> 8);
}

/* `nodes` is each point's light_node. */
HC_INLINE channels flat_light(const hc_grid *grid, flat_points at, const int32_t *nodes) {
    vpair north = vfetch_pairs(grid->data->light_map, nodes),
          south = vfetch_pairs(grid->data->light_map + grid->data->light_stride, nodes);
    vhalves across = in_both_halves(light_coordinate(at.x, grid->width) & 255),
            down = in_both_halves(light_coordinate(at.y, grid->height) & 255);
    return mix(mix(split(north.first), split(north.second), across),
               mix(split(south.first), split(south.second), across), down);
}

#endif
