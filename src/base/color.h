/* Colour arithmetic with 8 bits a channel. Every result is opaque. */
#ifndef HC_BASE_COLOR_H
#define HC_BASE_COLOR_H

#include "base/maths.h"

#define HC_OPAQUE 0xFF000000u
#define HC_WHITE 0xFFFFFFFFu

static inline int hc_red(hc_color color) { return (int)(color & 0xFF); }
static inline int hc_green(hc_color color) { return (int)(color >> 8 & 0xFF); }
static inline int hc_blue(hc_color color) { return (int)(color >> 16 & 0xFF); }
static inline int hc_alpha(hc_color color) { return (int)(color >> 24); }

/* Each channel is clamped to a byte. */
static inline hc_color hc_color_of(int red, int green, int blue) {
    return HC_OPAQUE |
           (hc_color)(hc_clampi(red, 0, 255) | hc_clampi(green, 0, 255) << 8 | hc_clampi(blue, 0, 255) << 16);
}

/* `weight` runs from 0, all `from`, to 256, all `to`. */
static inline hc_color hc_color_mix(hc_color from, hc_color to, int weight) {
    uint32_t take = (uint32_t)weight, keep = 256 - take;
    uint32_t red_blue = ((from & 0xFF00FF) * keep + (to & 0xFF00FF) * take) >> 8 & 0xFF00FF;
    uint32_t green = ((from & 0xFF00) * keep + (to & 0xFF00) * take) >> 8 & 0xFF00;
    return HC_OPAQUE | red_blue | green;
}

static inline hc_color hc_color_scale(hc_color color, float factor) {
    return hc_color_of((int)((float)hc_red(color) * factor + 0.5f),
                       (int)((float)hc_green(color) * factor + 0.5f),
                       (int)((float)hc_blue(color) * factor + 0.5f));
}

/* White leaves the other colour as it is. */
static inline hc_color hc_color_multiply(hc_color a, hc_color b) {
    return HC_OPAQUE |
           (hc_color)(hc_red(a) * (hc_red(b) + 1) >> 8 | (hc_green(a) * (hc_green(b) + 1) >> 8) << 8 |
                      (hc_blue(a) * (hc_blue(b) + 1) >> 8) << 16);
}

/* From 0 to 1. */
static inline float hc_brightness(hc_color color) {
    return (float)(3 * hc_red(color) + 6 * hc_green(color) + hc_blue(color)) / 2550;
}

#endif
