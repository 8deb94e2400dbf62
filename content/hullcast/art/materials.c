#include "content/hullcast/art/materials.h"

#include <string.h>

#include "engine/assets/store.h"

static void make_texture(hc_texture *texture, int material) {
    hc_painter *paint = HC_WALL_PAINTERS[material];
    if (!paint) paint = HC_FITTING_PAINTERS[material];
    if (!paint) paint = HC_FLOOR_PAINTERS[material];
    memset(texture, 0, sizeof *texture);
    paint(texture);
    hc_paint_levels(texture);
}

const hc_texture *hc_art_textures(hc_art *art, uint64_t materials) {
    uint64_t missing = materials & ~art->made_textures;
    for (int material = 0; missing && material < HC_MATERIAL_COUNT; material++)
        if (missing >> material & 1) make_texture(&art->room->textures[material], material);
    art->made_textures |= missing;
    return art->room->textures;
}
