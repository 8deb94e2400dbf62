/* The assets that are one whole picture: a texture, a sky and a flat image. */
#include <stdio.h>

#include "base/maths.h"
#include "engine/media/media.h"
#include "engine/media/resample.h"

typedef struct stored_picture {
    int width, height;
    hc_color colors[];
} stored_picture;

static stored_picture *add_picture(const hc_texture_loader *loader, const char *recipe, const char *file,
                                   int width, int height, int colors, hc_error *error) {
    stored_picture *made =
        hc_media_add(loader->media, recipe, file, sizeof *made + (size_t)colors * sizeof(hc_color), error);
    if (made) made->width = width, made->height = height;
    return made;
}

static hc_raster whole(const hc_bitmap *bitmap) {
    return hc_raster_of_rows(bitmap->pixels, bitmap->width, bitmap->height);
}

bool hc_media_texture(const hc_texture_loader *loader, const char *file, hc_mipmap *mipmap, hc_error *error) {
    stored_picture *made = hc_media_find(loader->media, "texture", file);
    if (!made) {
        const hc_bitmap *bitmap = hc_media_bitmap(loader, file, error);
        if (!bitmap) return false;
        int side = hc_mipmap_side_for(hc_maxi(bitmap->width, bitmap->height));
        made = add_picture(loader, "texture", file, side, side, HC_MIPMAP_TEXELS(side), error);
        if (!made) return false;
        hc_resample(whole(bitmap), hc_raster_of_columns(made->colors, side, side), hc_resampling_for(bitmap));
        hc_mipmap_make(made->colors, side);
    }
    *mipmap = (hc_mipmap){made->colors, made->width};
    return true;
}

/* A sky is opaque, and held column by column. */
static const stored_picture *fitted(const hc_texture_loader *loader, const char *file, int most_width,
                                    int most_height, bool is_sky, hc_error *error) {
    char recipe[48];
    snprintf(recipe, sizeof recipe, "%s %d %d", is_sky ? "sky" : "image", most_width, most_height);
    stored_picture *made = hc_media_find(loader->media, recipe, file);
    const hc_bitmap *bitmap = made ? NULL : hc_media_bitmap(loader, file, error);
    if (!bitmap) return made;
    int width = bitmap->width, height = bitmap->height;
    hc_fit_size(&width, &height, most_width, most_height);
    made = add_picture(loader, recipe, file, width, height, width * height, error);
    if (made)
        hc_resample(whole(bitmap),
                    (is_sky ? hc_raster_of_columns : hc_raster_of_rows)(made->colors, width, height),
                    is_sky ? HC_TO_OPAQUE : HC_TO_PIXELS);
    return made;
}

bool hc_media_panorama(const hc_texture_loader *loader, const char *file, hc_panorama *sky, hc_error *error) {
    const stored_picture *made = fitted(loader, file, HC_PANORAMA_WIDTH, HC_PANORAMA_HEIGHT, true, error);
    if (made) *sky = (hc_panorama){made->colors, made->width, made->height};
    return made != NULL;
}

bool hc_media_image(const hc_texture_loader *loader, const char *file, int most_width, int most_height,
                    hc_bitmap *image, hc_error *error) {
    const stored_picture *made = fitted(loader, file, most_width, most_height, false, error);
    if (made) *image = (hc_bitmap){made->width, made->height, (hc_color *)made->colors};
    return made != NULL;
}
