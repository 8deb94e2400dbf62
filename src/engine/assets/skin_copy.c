/* A skin's pieces, copied into the art's own forms. The skin itself is never kept: its level may be
 * destroyed between any two calls. */
#include <string.h>

#include "content/hullcast/art/paint.h"
#include "engine/assets/store.h"

enum { SIDE = HC_TEXTURE_SIDE };
_Static_assert((int)HC_SKIN_SIDE == SIDE, "a skin paints the first level of a texture in place");

typedef void skin_painter(const hc_skin *skin, int index, hc_skin_texels texels);

/* Returns whether any of it is clear. */
static bool copy_texture(hc_texture *texture, const hc_skin *skin, skin_painter *paint, int index) {
    bool any_clear = false;
    memset(texture, 0, sizeof *texture);
    paint(skin, index, texture->texels);
    for (hc_color *texel = texture->texels; texel < texture->texels + (ptrdiff_t)SIDE * SIDE; texel++) {
        *texel = hc_alpha(*texel) ? *texel | HC_OPAQUE : 0;
        any_clear |= !*texel;
    }
    hc_paint_levels(texture);
    return any_clear;
}

static void make_material(hc_art *art, const hc_skin *skin, int material) {
    hc_texture *texture = &art->room->textures[material];
    if (skin->texture)
        art->outfit.has_glass[material] =
            copy_texture(texture, skin, skin->texture, material - HC_FIRST_SKIN_MATERIAL);
    else *texture = hc_art_textures(art, 1 << HC_MATERIAL_FLAT)[HC_MATERIAL_FLAT];
}

static const hc_picture *picture_numbered(hc_art *art, const hc_skin *skin, int index) {
    if (!skin->picture || index < 0 || index >= HC_SKIN_PICTURES) return NULL;
    hc_picture *picture = &art->room->skin_pictures[index];
    if (!art->outfit.made_pictures[index]) {
        copy_texture(&picture->texture, skin, skin->picture, index);
        hc_picture_measure(picture, 1);
        art->outfit.made_pictures[index] = true;
    }
    return picture;
}

const hc_picture *hc_art_skin_picture(hc_art *art, const hc_skin *skin, int look, hc_pose pose, int frame,
                                      int view) {
    if (!skin || !skin->sprite_picture || look < HC_FIRST_SKIN_LOOK) return NULL;
    return picture_numbered(art, skin, skin->sprite_picture(skin, look, pose, frame, view));
}

static void make_weapon(hc_art *art, const hc_skin *skin, int slot, int frame) {
    const hc_picture *picture =
        picture_numbered(art, skin, skin->weapon_picture(skin, HC_FIRST_SKIN_WEAPON + slot, frame));
    if (!picture) return;
    hc_color *pixels = art->room->skin_weapons[slot][frame];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) pixels[y * SIDE + x] = picture->texture.texels[x * SIDE + y];
    art->outfit.weapons[slot][frame] = (hc_image){SIDE, SIDE, pixels, .fills_view = true};
}

/* Weapons are made now, since whoever asks for one later has no skin in hand. */
static void change_outfit(hc_art *art, const hc_skin *skin) {
    art->outfit = (hc_outfit){.id = skin ? skin->id : 0};
    if (!skin || !skin->weapon_picture) return;
    for (int slot = 0; slot < HC_SKIN_WEAPONS; slot++)
        for (int frame = 0; frame < HC_SKIN_WEAPON_FRAMES; frame++) make_weapon(art, skin, slot, frame);
}

const hc_texture *hc_art_dress(hc_art *art, const hc_grid *grid) {
    const hc_skin *skin = hc_grid_skin(grid);
    const uint64_t *used = hc_grid_materials(grid);
    if (art->outfit.id != (skin ? skin->id : 0)) change_outfit(art, skin);
    for (int word = HC_FIRST_SKIN_MATERIAL / 64; skin && word < HC_MATERIAL_WORDS; word++) {
        for (uint64_t missing = used[word] & ~art->outfit.made_textures[word]; missing;
             missing &= missing - 1)
            make_material(art, skin, 64 * word + __builtin_ctzll(missing));
        art->outfit.made_textures[word] |= used[word];
    }
    return hc_art_textures(art, used[0]);
}

bool hc_art_has_glass(const hc_art *art, hc_material material) {
    return hc_material_has_glass(material) || art->outfit.has_glass[material];
}

hc_image hc_art_skin_weapon(const hc_art *art, int weapon, int frame) {
    unsigned slot = (unsigned)weapon - HC_FIRST_SKIN_WEAPON;
    if (slot >= HC_SKIN_WEAPONS) return (hc_image){0};
    return art->outfit.weapons[slot][(unsigned)frame % HC_SKIN_WEAPON_FRAMES];
}
