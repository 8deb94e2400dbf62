/* PNG encoding and decoding, on libpng. */
#include "files/png_codec.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum { CHANNELS = 3, SIGNATURE_BYTES = 8 };
static const float GAMMA = 2.2f;

void *picture_encode(const hc_color *pixels, int width, int height, size_t *size, hc_error *error) {
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)width,
        .height = (png_uint_32)height,
        .format = PNG_FORMAT_RGB,
    };
    size_t count = (size_t)width * (size_t)height;
    *size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *rgb = hc_allocate(count, CHANNELS, error);
    void *bytes = rgb ? hc_allocate(*size, 1, error) : NULL;
    for (size_t i = 0; bytes && i < count; i++) memcpy(&rgb[i * CHANNELS], &pixels[i], CHANNELS);
    if (bytes && !png_image_write_to_memory(&image, bytes, size, 0, rgb, 0, NULL)) {
        hc_fail(error, HC_ERROR_SYSTEM, "cannot make a PNG: %s", image.message);
        free(bytes);
        bytes = NULL;
    }
    free(rgb);
    return bytes;
}

static bool fail_to_decode(const png_image *image, hc_error *error) {
    return hc_fail(error, HC_ERROR_FORMAT, "a broken PNG: %s", image->message);
}

static bool finish(png_image *image, png_uint_32 format, void *samples, hc_error *error) {
    image->format = format;
    return png_image_finish_read(image, NULL, samples, 0, NULL) || fail_to_decode(image, error);
}

/* Converts 16-bit linear, premultiplied RGBA to an hc_color. */
static hc_color narrowed(const uint16_t deep[4]) {
    hc_color color = (hc_color)(deep[3] >> 8) << 24;
    for (int i = 0; i < CHANNELS && deep[3]; i++)
        color |= (hc_color)lroundf(255 * powf(fminf((float)deep[i] / (float)deep[3], 1), 1 / GAMMA)) << 8 * i;
    return color;
}

/* libpng can narrow 16-bit samples itself, but some releases garble an interlaced file as they do. */
static bool finish_deep(png_image *image, hc_color *pixels, size_t count, hc_error *error) {
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as browsers assume of a file that does not say */
    uint16_t(*deep)[4] = hc_allocate(count, sizeof *deep, error);
    bool decoded = deep && finish(image, PNG_FORMAT_LINEAR_RGB_ALPHA, deep, error);
    for (size_t i = 0; decoded && i < count; i++) pixels[i] = narrowed(deep[i]);
    free(deep);
    return decoded;
}

bool picture_decode(const void *bytes, size_t size, hc_bitmap *bitmap, hc_error *error) {
    if (size >= 3 && memcmp(bytes, "\xFF\xD8\xFF", 3) == 0)
        return hc_fail(error, HC_ERROR_FORMAT, "not a PNG file: it holds JPEG data, so save it again as PNG");
    if (size < SIGNATURE_BYTES || png_sig_cmp(bytes, 0, SIGNATURE_BYTES) != 0)
        return hc_fail(error, HC_ERROR_FORMAT, "not a PNG file");
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, size)) return fail_to_decode(&image, error);
    int width = (int)image.width, height = (int)image.height;
    size_t count = (size_t)width * (size_t)height;
    hc_color *pixels =
        hc_texture_check_size(width, height, error) ? hc_allocate(count, sizeof *pixels, error) : NULL;
    bool decoded =
        pixels && (image.format & PNG_FORMAT_FLAG_LINEAR ? finish_deep(&image, pixels, count, error)
                                                         : finish(&image, PNG_FORMAT_RGBA, pixels, error));
    png_image_free(&image);
    if (decoded) *bitmap = (hc_bitmap){width, height, pixels};
    else free(pixels);
    return decoded;
}
