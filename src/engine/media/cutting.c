/* Cuts, flips and backs a part of a picture. */
#include "engine/media/cutting.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/color.h"
#include "base/error.h"
#include "base/maths.h"
#include "engine/media/resample.h"

typedef struct stored_cut {
    int side;
    hc_color texels[];
} stored_cut;

static const hc_bitmap *find_part(const hc_texture_loader *loader, const char *file, const hc_cut *cut,
                                  hc_raster *part, hc_error *error) {
    const hc_bitmap *bitmap = hc_media_bitmap(loader, file, error);
    if (!bitmap) return NULL;
    if (cut->x + cut->width > bitmap->width || cut->y + cut->height > bitmap->height) {
        hc_fail(error, HC_ERROR_FORMAT, "the part %d,%d,%d,%d goes outside the picture, which is %d x %d",
                cut->x, cut->y, cut->width, cut->height, bitmap->width, bitmap->height);
        return NULL;
    }
    *part = hc_raster_of_rows(bitmap->pixels, bitmap->width, bitmap->height);
    if (cut->width) *part = hc_raster_part(*part, cut->x, cut->y, cut->width, cut->height);
    return bitmap;
}

static hc_raster flipped(hc_raster r, int flips) {
    if (flips & HC_FLIP_DIAGONAL) r = (hc_raster){r.first, r.height, r.width, r.down, r.across};
    if (flips & HC_FLIP_X)
        r = (hc_raster){hc_raster_at(r, r.width - 1, 0), r.width, r.height, -r.across, r.down};
    if (flips & HC_FLIP_Y)
        r = (hc_raster){hc_raster_at(r, 0, r.height - 1), r.width, r.height, r.across, -r.down};
    return r;
}

static hc_color pixel_of(hc_raster part, int x, int y, const hc_cut *cut) {
    hc_color pixel = *hc_raster_at(part, x, y);
    return pixel == cut->clear ? 0 : pixel;
}

bool hc_media_cut_is_opaque(const hc_texture_loader *loader, const char *file, const hc_cut *cut,
                            bool *opaque, hc_error *error) {
    hc_raster part;
    if (!find_part(loader, file, cut, &part, error)) return false;
    *opaque = true;
    for (int i = 0; *opaque && i < part.width * part.height; i++)
        *opaque = hc_alpha(pixel_of(part, i % part.width, i / part.width, cut)) >= HC_GLOWING_ALPHA;
    return true;
}

/* `pixels` has the alpha of each texel, so that a shadow darkens what is under it. */
static void blend_over(const hc_color *pixels, const hc_cut *cut, hc_color *texels, int side) {
    for (int i = 0; i < side * side; i++) {
        hc_color under = cut->under_color;
        int scale = cut->under.side;
        if (cut->under.texels)
            under = cut->under.texels[i / side * scale / side * scale + i % side * scale / side];
        int alpha = hc_alpha(pixels[i]);
        if (!under || alpha >= HC_GLOWING_ALPHA) continue;
        texels[i] = alpha ? HC_TEXEL(hc_color_mix(under, pixels[i], alpha), HC_TEXEL_LIT) : under;
    }
}

static stored_cut *make(const hc_texture_loader *loader, const char *recipe, const char *file,
                        const hc_cut *cut, hc_error *error) {
    hc_raster part;
    if (!find_part(loader, file, cut, &part, error)) return NULL;
    part = flipped(part, cut->flips);
    int side = hc_mipmap_side_for(hc_maxi(hc_maxi(part.width, part.height), cut->under.side));
    int count = part.width * part.height;
    hc_bitmap copy = {part.width, part.height,
                      hc_allocate((size_t)(count + side * side), sizeof(hc_color), error)};
    if (!copy.pixels) return NULL;
    for (int i = 0; i < count; i++) copy.pixels[i] = pixel_of(part, i % part.width, i / part.width, cut);
    stored_cut *made = hc_media_add(loader->media, recipe, file,
                                    sizeof *made + (size_t)HC_MIPMAP_TEXELS(side) * sizeof(hc_color), error);
    if (made) {
        hc_raster from = hc_raster_of_rows(copy.pixels, copy.width, copy.height);
        made->side = side;
        hc_resample(from, hc_raster_of_columns(made->texels, side, side), hc_resampling_for(&copy));
        hc_resample(from, hc_raster_of_columns(copy.pixels + count, side, side), HC_TO_PIXELS);
        blend_over(copy.pixels + count, cut, made->texels, side);
        hc_mipmap_make(made->texels, side);
    }
    free(copy.pixels);
    return made;
}

bool hc_media_cut_texture(const hc_texture_loader *loader, const char *file, const hc_cut *cut,
                          hc_mipmap *mipmap, hc_error *error) {
    char recipe[128];
    snprintf(recipe, sizeof recipe, "cut %d %d %d %d %d %x %x %p", cut->x, cut->y, cut->width, cut->height,
             cut->flips, (unsigned)cut->clear, (unsigned)cut->under_color, (const void *)cut->under.texels);
    stored_cut *made = hc_media_find(loader->media, recipe, file);
    if (!made) made = make(loader, recipe, file, cut, error);
    if (made) *mipmap = (hc_mipmap){made->texels, made->side};
    return made != NULL;
}
