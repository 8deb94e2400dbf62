/* A skin with a texture and a sprite of each side, and a sky. Their texels glow, and say where they are: red
 * is the column and green the row. */
#ifndef TESTS_SUPPORT_LARGE_SKIN_H
#define TESTS_SUPPORT_LARGE_SKIN_H

#include "engine/assets/source.h"
#include "engine/grid/grid.h"
#include "support_render.h"

/* Piece n is material HC_FIRST_SKIN_MATERIAL + n and look HC_FIRST_SKIN_LOOK + n. Its side is 64 << n % 3,
 * and from 3 on it has holes and lit texels too. */
enum { PIECES = 6, SKY_WIDTH = 250, SKY_HEIGHT = 90 };

typedef struct large_skin {
    hc_skin skin;
    hc_sky sky;
    hc_picture pictures[PIECES];
    hc_color sky_texels[SKY_WIDTH * SKY_HEIGHT], texels[PIECES][HC_MIPMAP_TEXELS(HC_LARGEST_SIDE)];
} large_skin;

static inline hc_mipmap piece_texture(const void *own, int index) {
    return ((const large_skin *)own)->pictures[index].texture;
}

static inline const hc_picture *piece_picture(const void *own, int index) {
    return &((const large_skin *)own)->pictures[index];
}

static inline int find_piece(const void *own, int look, hc_pose pose, int frame, int side) {
    (void)own, (void)pose, (void)frame, (void)side;
    return look >= HC_FIRST_SKIN_LOOK ? (look - HC_FIRST_SKIN_LOOK) % PIECES : HC_NO_ASSET;
}

static inline large_skin *large_skin_create(void) {
    static const float SIZES[PIECES] = {0.5f, 6, 1, 3, 0.9f, 2.5f};
    large_skin *own = calloc(1, sizeof *own);
    for (int piece = 0; piece < PIECES; piece++) {
        int side = HC_TEXTURE_SIDE << piece % 3;
        for (int i = 0; i < side * side; i++) {
            int x = i / side, y = i % side, class = piece >= 3 && y % 3 ? HC_TEXEL_LIT : HC_TEXEL_GLOW;
            /* The first with holes is wide and low. */
            bool clear = piece >= 3 && ((x / 5 + y / 7) % 3 == 0 || (piece == 3 && y < 48));
            own->texels[piece][i] = clear ? 0 : HC_TEXEL(hc_color_of(x, y, 40 * piece), class);
        }
        hc_picture_init(&own->pictures[piece], hc_mipmap_make(own->texels[piece], side), SIZES[piece]);
    }
    for (int i = 0; i < SKY_WIDTH * SKY_HEIGHT; i++)
        own->sky_texels[i] = hc_color_of(i / SKY_HEIGHT, i % SKY_HEIGHT, 0);
    own->sky = (hc_sky){{own->sky_texels, SKY_WIDTH, SKY_HEIGHT}, 1, 0.5f};
    own->skin.sky = &own->sky;
    own->skin.art = hc_art_from_source(
        &(hc_art_source){own, .first_material = HC_FIRST_SKIN_MATERIAL, .texture_count = PIECES,
                         .ready_texture = piece_texture, .picture_count = PIECES, .find_picture = find_piece,
                         .ready_picture = piece_picture},
        NULL);
    return own;
}

static inline void large_skin_destroy(large_skin *own) {
    hc_art_destroy(own->skin.art);
    free(own);
}

static inline hc_grid *grid_in_skin(const large_skin *own, int width, int height, const hc_cell *cells) {
    hc_grid *grid = hc_grid_blank(width, height, NULL);
    for (int i = 0; i < width * height; i++) *hc_grid_edit(grid, i % width, i / width) = cells[i];
    hc_grid_set_skin(grid, &own->skin);
    assert_true(hc_grid_seal(grid, NULL));
    hc_grid_blend_light(grid);
    return grid;
}

#endif
