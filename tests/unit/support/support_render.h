/* A studio for testing the renderer from outside: set up a view, take a photo, read its pixels. The
 * geometry here is worked out afresh, and shares nothing with the renderer's. */
#ifndef TESTS_SUPPORT_RENDER_H
#define TESTS_SUPPORT_RENDER_H

#include "base/color.h"
#include "engine/assets/art.h"
#include "support.h"

/* Zero picks each default: 320 x 200, a standing eye, no fog, and no sprites. */
typedef struct view {
    hc_vec2 at;
    float angle, pitch, eye;
    int width, height;
    hc_simd simd;
    hc_lens lens;
    hc_atmosphere atmosphere;
    float muzzle_flash;
    int sprite_count;
    hc_sprite *sprites;
    hc_motion *motions;
} view;

typedef struct photo {
    view view;
    int width, height, pixel_count;
    float focal, horizon; /* in pixels */
    hc_color *color;
    float *depth;
    uint8_t *labels;
    struct photo *earlier;
} photo;

typedef struct studio {
    hc_level *level;
    const hc_grid *grid;
    hc_art *art;
    photo *photos;
} studio;

studio studio_open(const char *level_text);
void studio_close(studio *set);

/* Swaps the level and frees the photos, but keeps the art, which is slow to make. */
void studio_change(studio *set, const char *level_text);

/* A square level with a wall around it, whose other cells are drawn from `cells` at random. The
 * caller frees the text. */
char *random_level_text(hc_random *random, const char *header, const char *cells, int side);

/* Somewhere in an open cell, facing any way. */
view random_view(hc_random *random, const hc_grid *grid);

/* Facing `target` along `angle`, from `distance` away. */
view view_of(hc_vec2 target, float angle, float distance);

hc_scene scene_of(const view *setup, const hc_grid *grid);

/* It lasts until the studio changes or closes. */
const photo *take_photo(studio *set, view setup);

static inline int pixel_at(const photo *shot, int x, int y) { return y * shot->width + x; }

/* The ray through a place on the camera plane, and the slope of a row; pixel centres are at halves. */
hc_vec2 column_ray(const photo *shot, float x);
float row_slope(const photo *shot, float y);

/* The pixel that a point falls on, or -1; and the pixel that shows it, or -1 if it is hidden. */
int pixel_toward(const photo *shot, hc_vec2 point, float z);
int pixel_showing(const photo *shot, hc_vec2 point, float z);

int count_label(const photo *shot, hc_label label);
int count_in_column(const photo *shot, int x, hc_label label);

/* The largest difference in one channel. */
int color_gap(hc_color a, hc_color b);

void assert_same_photo(const photo *a, const photo *b);

/* The brightness of each texel of a surface, column by column; NaN where it is not seen. */
typedef struct swatch {
    float texels[HC_TEXTURE_SIDE * HC_TEXTURE_SIDE];
} swatch;

swatch swatch_of_texels(const hc_color *texels);
swatch swatch_of_material(studio *set, hc_material material);

/* Read back from a photo: an upright rectangle that stands on the floor, and one cell of a level plane. */
swatch swatch_of_face(const photo *shot, hc_vec2 left, hc_vec2 right, float height);
swatch swatch_of_plane(const photo *shot, int cell_x, int cell_y, float z);

/* The correlation over the texels that both have: 1 for one picture, however it is lit. */
double likeness(swatch a, swatch b);

#endif
