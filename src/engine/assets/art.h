/* What the renderer and the game take from the art. Nothing here comes from a file: each getter makes
 * its piece on first use, and the result lasts as long as the hc_art. A skin's pieces last until the art
 * is dressed in another. */
#ifndef HC_ASSETS_ART_H
#define HC_ASSETS_ART_H

#include "engine/assets/skin.h"
#include "hullcast/render.h"

/* A texel's alpha byte says how it is lit. */
enum {
    HC_TEXEL_CLEAR = 0x00,  /* a sprite shows what is behind it, and a wall the sky */
    HC_TEXEL_SIGNAL = 0x40, /* sprites only: glows, multiplied by the sprite's signal colour */
    HC_TEXEL_GLOW = 0x80,   /* ignores light and tint, but not fog */
    HC_TEXEL_LIT = 0xFF,
};

enum {
    HC_TEXTURE_SIDE = 64,
    HC_TEXTURE_LEVELS = 7, /* 64, 32, ... 1 texels a side */
    HC_TEXTURE_SLACK = 32, /* a vector load may run this far past a column */
    HC_TEXTURE_TEXELS = HC_TEXTURE_SIDE * HC_TEXTURE_SIDE * 3 / 2 + HC_TEXTURE_SLACK,
};

/* Column by column, with y = 0 on top. Texel (x, y) of a level is at
 * hc_texture_level_start(level) + x * HC_TEXTURE_SIDE + y. */
typedef struct hc_texture {
    hc_color texels[HC_TEXTURE_TEXELS];
} hc_texture;

static inline int hc_texture_level_start(int level) {
    return level == 0 ? 0
                      : HC_TEXTURE_SIDE * HC_TEXTURE_SIDE + HC_TEXTURE_SIDE - (2 * HC_TEXTURE_SIDE >> level);
}

/* Whether it has HC_TEXEL_CLEAR texels. */
static inline bool hc_material_has_glass(hc_material material) {
    return material == HC_MATERIAL_WINDOW || material == HC_MATERIAL_HATCH;
}

/* Makes the materials in a set of 1 << hc_material. Returns the array of all HC_MATERIAL_COUNT. */
const hc_texture *hc_art_textures(hc_art *art, uint64_t materials);

/* Changes into the grid's skin, or out of any, and makes the materials that the grid uses. Returns them,
 * by material. hc_render does this itself. It is quick when nothing has changed. */
const hc_texture *hc_art_dress(hc_art *art, const hc_grid *grid);

/* As hc_material_has_glass, and for the materials of the skin that the art is dressed in. */
bool hc_art_has_glass(const hc_art *art, hc_material material);

/* One view of a sprite, on a square canvas whose lower edge is centred on the sprite's position. */
typedef struct hc_picture {
    hc_texture texture;
    float size;                                            /* of the canvas, in cells */
    uint8_t left, right;                                   /* columns [left, right) hold all of it */
    uint8_t top[HC_TEXTURE_SIDE], bottom[HC_TEXTURE_SIDE]; /* rows [top, bottom); both 0 if empty */
} hc_picture;

/* View 0 is the front, 2 faces the left of the screen, 4 is the back, 6 faces the right. */
enum { HC_PICTURE_VIEWS = 8 };

/* Never NULL. A pose that the look lacks gives its nearest one, and frames and views wrap. */
const hc_picture *hc_art_picture(hc_art *art, hc_look look, hc_pose pose, int frame, int view);

/* The art must be dressed in this skin. NULL where there is no skin, or it has no such picture. */
const hc_picture *hc_art_skin_picture(hc_art *art, const hc_skin *skin, int look, hc_pose pose, int frame,
                                      int view);

/* The full circle of the sky, column by column, from 45 degrees above the horizon to 45 below. */
enum { HC_SKY_WIDTH = 1536, HC_SKY_HEIGHT = 512 };

/* One column of the star field, x below HC_SKY_WIDTH. Rows are evenly spaced in slope. */
const hc_color *hc_art_sky_column(hc_art *art, int x);

/* Row by row, with texel alphas as above. */
typedef struct hc_image {
    int width, height;
    const hc_color *pixels;
    bool fills_view; /* a skin's weapon: scale it to the height of the view */
} hc_image;

/* A held weapon, sized for a frame 200 high: centre it, with its last row on the frame's last. The
 * four from HC_FIRST_SKIN_WEAPON are those of the skin that the art is dressed in, where it has them. */
hc_image hc_art_weapon(hc_art *art, hc_weapon weapon, int frame);

enum { HC_ICON_WIDTH = 32, HC_ICON_HEIGHT = 20 };

/* A look as large as fits in that size, and cropped. It has no HC_TEXEL_SIGNAL: those lamps are cyan. */
hc_image hc_art_icon(hc_art *art, hc_look look);

#endif
