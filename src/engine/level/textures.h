/* The pictures that a level names in its header, as a skin. The first is HC_FIRST_SKIN_MATERIAL. Where a
 * function takes a const set, NULL is an empty one. */
#ifndef HC_LEVEL_TEXTURES_H
#define HC_LEVEL_TEXTURES_H

#include "base/text.h"
#include "engine/assets/skin.h"
#include "hullcast/level.h"

typedef struct hc_textures hc_textures;

hc_textures *hc_textures_create(hc_error *error);
void hc_textures_destroy(hc_textures *textures);

/* It lasts as long as the set. An empty set has none. */
const hc_skin *hc_textures_skin(const hc_textures *textures);

/* Leaves an error's line to the caller. `loader` may be NULL, which is an error that names the texture. */
bool hc_textures_add(hc_textures *textures, hc_span name, hc_span file, const hc_texture_loader *loader,
                     hc_error *error);

/* Whether a file's name would read back as it is from a line of level text. */
bool hc_texture_check_file(hc_span file, hc_error *error);

/* NULL past the last. */
const char *hc_textures_file(const hc_textures *textures, int index);

/* As hc_skin_texels. */
const hc_color *hc_textures_texels(const hc_textures *textures, int index);

/* For a texture loader: the picture that gives these texels again. They need not be aligned. */
bool hc_bitmap_of_texels(const void *texels, hc_bitmap *bitmap, hc_error *error);

/* A private picture is drawn here, and never leaves the machine (travel.h). */
void hc_textures_make_private(hc_textures *textures, int index);
bool hc_textures_is_private(const hc_textures *textures, int index);

/* These two know the built-in materials as well. An unknown name gives -1. */
int hc_textures_material(const hc_textures *textures, hc_span name);
const char *hc_textures_name(const hc_textures *textures, hc_material material);

#endif
