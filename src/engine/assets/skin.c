/* Frees a skin, and turns stored texels back into a picture. */
#include "engine/assets/skin.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

void hc_skin_destroy(hc_skin *skin) {
    if (skin) hc_art_destroy(skin->art);
    free(skin);
}

bool hc_bitmap_of_texels(const void *texels, hc_bitmap *bitmap, hc_error *error) {
    const size_t side = HC_SKIN_SIDE;
    *bitmap = (hc_bitmap){HC_SKIN_SIDE, HC_SKIN_SIDE, hc_allocate(1, sizeof(hc_skin_texels), error)};
    for (size_t i = 0; bitmap->pixels && i < side * side; i++)
        memcpy(&bitmap->pixels[i], (const char *)texels + (i % side * side + i / side) * sizeof(hc_color),
               sizeof(hc_color));
    return bitmap->pixels != NULL;
}
