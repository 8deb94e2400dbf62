/* Drawing functions for textures. A texture is a few plates, recesses and pipes lit from above, and then
 * worn. Coordinates wrap, so whatever is painted tiles. A colour's alpha is its texel class. */
#ifndef HC_CONTENT_HULLCAST_ART_PAINT_H
#define HC_CONTENT_HULLCAST_ART_PAINT_H

#include "base/color.h"
#include "base/random.h"
#include "engine/assets/texture.h"
#include "hullcast/catalog.h"

#define HC_GLOW(hex) HC_TEXEL(HC_RGB(hex), HC_TEXEL_GLOW)
#define HC_SIGNAL(hex) HC_TEXEL(HC_RGB(hex), HC_TEXEL_SIGNAL)

/* The ship's colours. */
#define HC_PALE_STEEL HC_RGB(0xB4C0CC)
#define HC_STEEL HC_RGB(0x93A3B6)
#define HC_DARK_STEEL HC_RGB(0x5F6D82)
#define HC_IRON HC_RGB(0x3E4859)
#define HC_SOOT HC_RGB(0x1A1F2B)
#define HC_HAZARD HC_RGB(0xEDB92E)
#define HC_RUST HC_RGB(0xC0663A)
#define HC_AMBER_LIGHT HC_GLOW(0xFFB648)
#define HC_WARM_LIGHT HC_GLOW(0xFFF1CF)
#define HC_CYAN_LIGHT HC_GLOW(0x5FE6F5)
#define HC_GREEN_LIGHT HC_GLOW(0x6CF58E)
#define HC_MINT_LIGHT HC_GLOW(0x8CF5D8)
#define HC_RED_LIGHT HC_GLOW(0xFF5240)

/* Three words, which is the most that the browser build passes as numbers and not through memory. */
typedef struct hc_paint_area {
    int x, y;
    signed width : 16, height : 16;
} hc_paint_area;

#define HC_AREA(x, y, width, height) ((hc_paint_area){x, y, width, height})
#define HC_WHOLE_TEXTURE HC_AREA(0, 0, HC_TEXTURE_SIDE, HC_TEXTURE_SIDE)

static inline hc_paint_area hc_paint_inset(hc_paint_area area, int margin) {
    return HC_AREA(area.x + margin, area.y + margin, area.width - 2 * margin, area.height - 2 * margin);
}

static inline hc_color *hc_paint_texel(hc_texture *texture, int x, int y) {
    return &texture->texels[(x & (HC_TEXTURE_SIDE - 1)) * HC_TEXTURE_SIDE + (y & (HC_TEXTURE_SIDE - 1))];
}

/* White noise: a hash of the place, in [0, 1). */
static inline float hc_paint_speckle(int x, int y) {
    return (float)(hc_scramble((uint64_t)(uint32_t)x << 32 | (uint32_t)(y + 7919)) >> 40) * 0x1p-24f;
}

/* Value noise, which repeats after `period`, a power of two. */
float hc_paint_noise(float x, float y, int period);

/* Brighter or darker, in the same class. Shadows turn blue and highlights warm. */
hc_color hc_paint_tone(hc_color color, float factor);

void hc_paint_rect(hc_texture *texture, hc_paint_area area, hc_color color);
void hc_paint_disc(hc_texture *texture, hc_paint_area area, hc_color color);
void hc_paint_chamfered(hc_texture *texture, hc_paint_area area, int corner, hc_color color);
void hc_paint_stripes(hc_texture *texture, hc_paint_area area);

/* Tones the lit texels that are there, by a factor that runs from `top` to `bottom`. */
void hc_paint_shade(hc_texture *texture, hc_paint_area area, float top, float bottom);

/* A plate stands out and casts a shadow; a recess is sunk. */
void hc_paint_plate(hc_texture *texture, hc_paint_area area, hc_color color);
void hc_paint_recess(hc_texture *texture, hc_paint_area area, hc_color color);
void hc_paint_slats(hc_texture *texture, hc_paint_area area, hc_color color);

/* Round, and lying along the area's longer side. */
void hc_paint_pipe(hc_texture *texture, hc_paint_area area, hc_color color);

/* One in each corner. */
void hc_paint_rivets(hc_texture *texture, hc_paint_area area);

/* A halo is light that spills on what is around an area; a lamp is a halo with its source. */
void hc_paint_halo(hc_texture *texture, hc_paint_area area, int reach, hc_color color);
void hc_paint_lamp(hc_texture *texture, hc_paint_area area, int reach, hc_color color);

/* Centred, and enlarged by whole steps to fill the area. */
void hc_paint_text(hc_texture *texture, hc_paint_area area, const char *text, hc_color color);

/* Blotches and scratches, with `amount` about 1; stains run down from the top of their area. */
void hc_paint_wear(hc_texture *texture, int seed, float amount);
void hc_paint_stains(hc_texture *texture, hc_paint_area area);

#endif
