/* The forms that pictures are drawn from: textures with mip levels, sprites' pictures, flat images and the
 * sky. All of it is plain data. */
#ifndef HC_ASSETS_TEXTURE_H
#define HC_ASSETS_TEXTURE_H

#include "hullcast/base.h"

/* A texel's alpha byte is its class, which says how it is lit. */
enum {
    HC_TEXEL_CLEAR = 0x00,  /* the whole texel is 0: a sprite shows what is behind it, and a wall the sky */
    HC_TEXEL_SIGNAL = 0x40, /* sprites only: glows, multiplied by the sprite's signal colour */
    HC_TEXEL_GLOW = 0x80,   /* ignores light and tint, but not fog */
    HC_TEXEL_LIT = 0xFF,
};

#define HC_TEXEL(color, class) (((color)&0xFFFFFFu) | (hc_color)(class) << 24)

enum {
    HC_TEXTURE_SIDE = 64,
    HC_TEXTURE_LEVELS = 7, /* mip levels: 64, 32, ... 1 texels a side */
    HC_TEXTURE_SLACK = 32, /* a vector load may run this far past a column */
    HC_TEXTURE_TEXELS = HC_TEXTURE_SIDE * HC_TEXTURE_SIDE * 3 / 2 + HC_TEXTURE_SLACK,
};

/* Column by column, with y = 0 on top. Texel (x, y) of a mip level is at
 * hc_texture_level_start(level) + x * HC_TEXTURE_SIDE + y. */
typedef struct hc_texture {
    hc_color texels[HC_TEXTURE_TEXELS];
} hc_texture;

static inline int hc_texture_level_start(int level) {
    return level == 0 ? 0
                      : HC_TEXTURE_SIDE * HC_TEXTURE_SIDE + HC_TEXTURE_SIDE - (2 * HC_TEXTURE_SIDE >> level);
}

/* Fills every mip level after the first. */
void hc_texture_make_mips(hc_texture *texture);

bool hc_texture_has_clear_texels(const hc_texture *texture);

/* One view of a sprite, on a square canvas whose lower edge is centred on the sprite's position. */
typedef struct hc_picture {
    hc_texture texture;
    float size;                                            /* of the canvas, in cells */
    uint8_t left, right;                                   /* columns [left, right) hold all of it */
    uint8_t top[HC_TEXTURE_SIDE], bottom[HC_TEXTURE_SIDE]; /* rows [top, bottom); both 0 if empty */
} hc_picture;

/* View 0 is the front, 2 faces the left of the screen, 4 is the back, 6 faces the right. */
enum { HC_PICTURE_VIEWS = 8 };

/* Sets `left`, `right`, `top` and `bottom` from the texture. */
void hc_picture_find_bounds(hc_picture *picture);

/* A weapon in hand or an icon. Row by row, with texel classes as above. */
typedef struct hc_image {
    int width, height;
    const hc_color *pixels;
    bool fills_view; /* a weapon that is scaled to the height of the view */
} hc_image;

/* The full circle of the sky, column by column, from 45 degrees above the horizon to 45 below. Rows are
 * evenly spaced in slope. */
enum { HC_SKY_WIDTH = 1536, HC_SKY_HEIGHT = 512 };

#endif
