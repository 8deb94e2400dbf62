/* Pixels to PNG. */
#ifndef DESKTOP_PICTURE_H
#define DESKTOP_PICTURE_H

#include "hullcast/base.h"

/* The bytes of an 8-bit RGB file, which the caller frees. */
void *picture_encode(const hc_color *pixels, int width, int height, size_t *size, hc_error *error);

#endif
