/* Fog and the muzzle flash, in whole 256ths. */
#ifndef HC_RENDER_DEFINITION_LIGHTING_H
#define HC_RENDER_DEFINITION_LIGHTING_H

#include "base/color.h"
#include "engine/render/definition/frame.h"

#define HC_MUZZLE_LIGHT HC_RGB(0xFFF0D0)
/* Its share of the light at the muzzle, and how much less for each cell, in 256ths. */
enum { HC_FLASH_NEAR = 200, HC_FLASH_FADE = 25 };

/* Linear fog: how much of a colour is left at a distance. */
static inline int hc_fog_keep(const hc_view *view, float distance) {
    return (int)hc_maxf(256 - distance * view->fog_rate, 0);
}

static inline hc_color hc_haze(const hc_view *view, int keep, hc_label label) {
    return (hc_color_mix(view->atmosphere.fog, 0, keep) & ~HC_OPAQUE) | (hc_color)label << 24;
}

/* How much of the light at a distance is the muzzle flash's. */
static inline int hc_flash_share(const hc_view *view, float distance) {
    return (int)(view->flash * hc_maxf(HC_FLASH_NEAR - HC_FLASH_FADE * distance, 0));
}

/* `flashed` is what `light` would be under the whole of the muzzle flash. */
static inline hc_shade hc_shade_at(const hc_view *view, float distance, hc_color light, hc_color flashed,
                                   hc_label label) {
    int keep = hc_fog_keep(view, distance);
    if (view->flash > 0) light = hc_color_mix(light, flashed, hc_flash_share(view, distance));
    return HC_LITERAL(hc_shade){hc_color_mix(0, light, keep), hc_haze(view, keep, label), keep};
}

#endif
