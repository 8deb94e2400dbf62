/* Colours in vectors, for strip_wide.c. */
#ifndef HC_RENDER_SHADING_H
#define HC_RENDER_SHADING_H

#include "base/lanes.h"
#include "render/renderer.h"

/* One column of the strip, and its ray. */
typedef struct target {
    hc_color *color;
    float *depth; /* NULL if nothing will read it */
    hc_vec2 dir;
    int x;
} target;

HC_INLINE target target_at(const hc_renderer *r, int x, bool with_depth) {
    ptrdiff_t start = (ptrdiff_t)(x % HC_STRIP) * r->pitch;
    return (target){
        r->strip + start, with_depth ? r->strip_depth + start : NULL, {r->dir_x[x], r->dir_y[x]}, x};
}

/* A colour with each channel in 16 bits, so that a product of two bytes fits. */
typedef struct channels {
    vhalves red_blue, green_alpha;
} channels;

HC_INLINE vhalves halves_of(int value) { return (uint16_t)value + (vhalves){0}; }
HC_INLINE vhalves in_both_halves(vint value) { return (vhalves)(value | value << 16); }
HC_INLINE vhalves load_halves(const uint32_t *from) { return (vhalves)vload(from); }
HC_INLINE channels split(vint colors) { return (channels){(vhalves)colors & 0xFF, (vhalves)colors >> 8}; }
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

/* hc_shade, spread over the lanes. */
typedef struct lighting {
    channels lit, glowing;
    vint haze;
} lighting;

HC_INLINE lighting lighting_of(const hc_shade *shade) {
    vhalves keep = halves_of(shade->keep);
    return (lighting){
        as_factor(split(vint_of((int32_t)shade->light))), {keep, keep}, vint_of((int32_t)shade->haze)};
}

HC_INLINE vint shade_texels(vint texels, lighting light) {
    channels colors = split(texels),
             factor = choose(vequal(alpha_of(texels), vint_of(HC_TEXEL_LIT)), light.lit, light.glowing);
    vint shaded = (vint)(colors.red_blue * factor.red_blue >> 8) |
                  ((vint)(colors.green_alpha * factor.green_alpha) & 0xFF00);
    return shaded + light.haze;
}

#endif
