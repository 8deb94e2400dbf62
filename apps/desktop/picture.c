#include "picture.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum { CHANNELS = 3 };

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
