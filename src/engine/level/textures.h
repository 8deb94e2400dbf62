/* The materials that a level names in its `texture` lines. The first is HC_FIRST_SKIN_MATERIAL. Where a
 * function takes a const set, NULL is an empty one. */
#ifndef HC_LEVEL_TEXTURES_H
#define HC_LEVEL_TEXTURES_H

#include "engine/assets/skin.h"
#include "engine/level/art/cuts.h"
#include "engine/level/art/files.h"

enum { HC_ASSET_NAME_SIZE = 41 }; /* of a texture or a sound, with the terminator */

/* Starts zeroed. */
typedef struct hc_textures {
    const hc_skin *skin; /* which has them, and the rest of the level's art */
    hc_file_list list;   /* a file for each */
    char names[HC_MAX_TEXTURES][HC_ASSET_NAME_SIZE];
    hc_cut cuts[HC_MAX_TEXTURES];
    uint8_t under[HC_MAX_TEXTURES]; /* the material that each is over, or 0 */
} hc_textures;

/* Leaves an error's line to the caller. The loader must have its `media`. */
bool hc_textures_add(hc_textures *textures, hc_span name, hc_span value, const hc_texture_loader *loader,
                     hc_error *error);

static inline const hc_skin *hc_textures_skin(const hc_textures *textures) {
    return textures ? textures->skin : NULL;
}

/* Writes a texture's line, with `file` in place of its own unless that is NULL. */
void hc_textures_write(const hc_textures *textures, int index, const char *file, hc_text *text);

/* Whether another texture is over this one, and so has a use for it. */
bool hc_textures_is_under_another(const hc_textures *textures, int index);

/* Makes private each texture that is over a private one, since that shows through it. */
void hc_textures_spread_privacy(hc_textures *textures);

/* NULL past the last. */
const char *hc_textures_file(const hc_textures *textures, int index);

hc_mipmap hc_textures_mipmap(const hc_textures *textures, int index);

/* These two know the built-in materials as well. An unknown name gives -1. */
int hc_textures_material(const hc_textures *textures, hc_span name);
const char *hc_textures_name(const hc_textures *textures, hc_material material);

#endif
