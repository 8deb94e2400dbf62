/* Turns a file's pixels into texels, at another size if need be. */
#ifndef HC_MEDIA_RESAMPLE_H
#define HC_MEDIA_RESAMPLE_H

#include "engine/assets/texture.h"
#include "hullcast/level.h"

/* A pixel with this alpha glows, in a picture whose others are all clear or opaque. */
enum { HC_GLOWING_ALPHA = 254 };

/* A rectangle of colours in any order: (x, y) is at first[x * across + y * down]. A step may be negative. */
typedef struct hc_raster {
    hc_color *first;
    int width, height;
    int across, down;
} hc_raster;

static inline hc_color *hc_raster_at(hc_raster raster, int x, int y) {
    return raster.first + (ptrdiff_t)x * raster.across + (ptrdiff_t)y * raster.down;
}

/* The cast is for rasters that are only read. */
static inline hc_raster hc_raster_of_rows(const hc_color *first, int width, int height) {
    return (hc_raster){(hc_color *)first, width, height, 1, width};
}

static inline hc_raster hc_raster_of_columns(const hc_color *first, int width, int height) {
    return (hc_raster){(hc_color *)first, width, height, height, 1};
}

static inline hc_raster hc_raster_part(hc_raster whole, int x, int y, int width, int height) {
    return (hc_raster){hc_raster_at(whole, x, y), width, height, whole.across, whole.down};
}

typedef enum hc_resampling {
    HC_TO_PIXELS,  /* keeps the alpha */
    HC_TO_TEXELS,  /* clear where less than half opaque, and otherwise lit */
    HC_TO_GLOWING, /* the same, but what has HC_GLOWING_ALPHA glows */
    HC_TO_OPAQUE,  /* over black */
} hc_resampling;

/* HC_TO_GLOWING if the picture marks pixels to glow, and otherwise HC_TO_TEXELS. */
hc_resampling hc_resampling_for(const hc_bitmap *bitmap);

/* A box filter. Where a side of `from` divides that of `to`, it stays sharp. */
void hc_resample(hc_raster from, hc_raster to, hc_resampling how);

/* The pixel that gives a texel again. */
static inline hc_color hc_pixel_of_texel(hc_color texel) {
    return texel >> 24 == HC_TEXEL_GLOW ? HC_TEXEL(texel, HC_GLOWING_ALPHA) : texel;
}

/* Makes a size smaller, in proportion, if it does not fit in another. */
void hc_fit_size(int *width, int *height, int most_width, int most_height);

#endif
