/* Pixels to PNG, and back. */
#ifndef DESKTOP_FILES_PNG_CODEC_H
#define DESKTOP_FILES_PNG_CODEC_H

#include "hullcast/level.h"

/* The bytes of an 8-bit RGB file, which the caller frees. */
void *picture_encode(const hc_color *pixels, int width, int height, size_t *size, hc_error *error);

/* Any kind of PNG that is small enough for a texture. On success the caller frees the pixels. */
bool picture_decode(const void *bytes, size_t size, hc_bitmap *bitmap, hc_error *error);

#endif
