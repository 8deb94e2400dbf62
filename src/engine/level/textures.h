/* The materials that a level names in its `texture` lines. The first is HC_FIRST_SKIN_MATERIAL. Where a
 * function takes a const set, NULL is an empty one. */
#ifndef HC_LEVEL_TEXTURES_H
#define HC_LEVEL_TEXTURES_H

#include "engine/assets/skin.h"
#include "engine/level/art/files.h"

enum { HC_ASSET_NAME_SIZE = 41 }; /* of a texture or a sound, with the terminator */

/* Starts zeroed. */
typedef struct hc_textures {
    const hc_skin *skin; /* which has them, and the rest of the level's art */
    hc_file_list list;   /* a file for each */
    char names[HC_MAX_TEXTURES][HC_ASSET_NAME_SIZE];
} hc_textures;

/* Leaves an error's line to the caller. The loader must have its `media`. */
bool hc_textures_add(hc_textures *textures, hc_span name, hc_span file, const hc_texture_loader *loader,
                     hc_error *error);

static inline const hc_skin *hc_textures_skin(const hc_textures *textures) {
    return textures ? textures->skin : NULL;
}

/* NULL past the last. */
const char *hc_textures_file(const hc_textures *textures, int index);

hc_mipmap hc_textures_mipmap(const hc_textures *textures, int index);

/* These two know the built-in materials as well. An unknown name gives -1. */
int hc_textures_material(const hc_textures *textures, hc_span name);
const char *hc_textures_name(const hc_textures *textures, hc_material material);

#endif
