/* A box filter: the mean of the pixels under a texel, each weighted by its share of it and by its opacity. */
#include "engine/media/resample.h"

#include "base/color.h"

hc_resampling hc_resampling_for(const hc_bitmap *bitmap) {
    bool marked = false;
    for (int i = 0; i < bitmap->width * bitmap->height; i++) {
        int alpha = hc_alpha(bitmap->pixels[i]);
        if (alpha && alpha < HC_GLOWING_ALPHA) return HC_TO_TEXELS;
        marked |= alpha == HC_GLOWING_ALPHA;
    }
    return marked ? HC_TO_GLOWING : HC_TO_TEXELS;
}

/* How much of a pixel lies in a texel along one axis, where a whole pixel is `texels`. */
static uint64_t overlap(int pixel, int pixels, int texel, int texels) {
    return (uint64_t)(hc_mini((pixel + 1) * texels, (texel + 1) * pixels) -
                      hc_maxi(pixel * texels, texel * pixels));
}

static hc_color finish(hc_color mean, hc_resampling how, bool glows) {
    if (how == HC_TO_PIXELS) return mean;
    if (how == HC_TO_OPAQUE) return hc_color_mix(0, mean, hc_alpha(mean) + (hc_alpha(mean) >> 7));
    if (hc_alpha(mean) < 128) return 0;
    return HC_TEXEL(mean, how == HC_TO_GLOWING && glows ? HC_TEXEL_GLOW : HC_TEXEL_LIT);
}

static hc_color texel_of(hc_raster from, hc_raster to, int texel_x, int texel_y, hc_resampling how) {
    uint64_t red = 0, green = 0, blue = 0, glowing = 0, total = 0;
    int left = texel_x * from.width / to.width;
    for (int y = texel_y * from.height / to.height; y * to.height < (texel_y + 1) * from.height; y++) {
        uint64_t row_share = overlap(y, from.height, texel_y, to.height);
        for (int x = left; x * to.width < (texel_x + 1) * from.width; x++) {
            hc_color pixel = *hc_raster_at(from, x, y);
            uint64_t weight =
                overlap(x, from.width, texel_x, to.width) * row_share * (uint64_t)hc_alpha(pixel);
            red += weight * (uint64_t)hc_red(pixel);
            green += weight * (uint64_t)hc_green(pixel);
            blue += weight * (uint64_t)hc_blue(pixel);
            glowing += hc_alpha(pixel) == HC_GLOWING_ALPHA ? weight : 0;
            total += weight;
        }
    }
    if (!total) return finish(0, how, false);
    uint64_t area = (uint64_t)from.width * (uint64_t)from.height;
    hc_color mean = hc_color_of((int)((red + total / 2) / total), (int)((green + total / 2) / total),
                                (int)((blue + total / 2) / total));
    return finish(HC_TEXEL(mean, (total + area / 2) / area), how, 2 * glowing >= total);
}

void hc_resample(hc_raster from, hc_raster to, hc_resampling how) {
    bool same_size = from.width == to.width && from.height == to.height;
    for (int y = 0; y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            hc_color pixel = same_size ? *hc_raster_at(from, x, y) : 0;
            *hc_raster_at(to, x, y) = same_size ? finish(pixel, how, hc_alpha(pixel) == HC_GLOWING_ALPHA)
                                                : texel_of(from, to, x, y, how);
        }
    }
}

void hc_fit_size(int *width, int *height, int most_width, int most_height) {
    if (*width <= most_width && *height <= most_height) return;
    bool by_width = *width * most_height >= *height * most_width;
    int most = by_width ? most_width : most_height, longest = by_width ? *width : *height;
    *width = (*width * most + longest - 1) / longest;
    *height = (*height * most + longest - 1) / longest;
}
