/* A texture that is cut from a larger picture, such as a tileset. */
#ifndef HC_MEDIA_CUTTING_H
#define HC_MEDIA_CUTTING_H

#include "engine/media/media.h"

/* In the order in which they are applied, which is Tiled's. */
enum { HC_FLIP_DIAGONAL = 1, HC_FLIP_X = 2, HC_FLIP_Y = 4 };

/* Zero is the whole picture, as it is. */
typedef struct hc_cut {
    int x, y, width, height; /* in pixels; a width of 0 is all of them */
    int flips;
    hc_color clear;       /* pixels of this colour are clear, unless it is 0 */
    hc_color under_color; /* what shows where it is clear, unless it is 0 */
    hc_mipmap under;      /* the same, as a texture of the same media, unless its texels are NULL */
} hc_cut;

bool hc_media_cut_texture(const hc_texture_loader *loader, const char *file, const hc_cut *cut,
                          hc_mipmap *mipmap, hc_error *error);

/* Whether that part of the picture has no clear pixel. */
bool hc_media_cut_is_opaque(const hc_texture_loader *loader, const char *file, const hc_cut *cut,
                            bool *opaque, hc_error *error);

#endif
