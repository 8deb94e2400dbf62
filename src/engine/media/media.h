/* Makes assets from a host's files, and keeps them in the loader's hc_media so that each is made once.
 *
 * Every function needs a loader whose `media` is set. What it gives lasts as long as that, and never changes.
 * An error gives the cause alone, and the caller names the file. */
#ifndef HC_MEDIA_MEDIA_H
#define HC_MEDIA_MEDIA_H

#include "engine/assets/sound.h"
#include "engine/assets/texture.h"
#include "hullcast/level.h"

hc_media *hc_media_retain(hc_media *media);

/* Frees the decoded pictures that were kept in case more would be made from them. */
void hc_media_trim(hc_media *media);

/* A wall's, floor's or ceiling's. */
bool hc_media_texture(const hc_texture_loader *loader, const char *file, hc_mipmap *mipmap, hc_error *error);

bool hc_media_panorama(const hc_texture_loader *loader, const char *file, hc_panorama *sky, hc_error *error);

/* A whole picture with its alpha, made smaller if it does not fit in that size. Do not free its pixels. */
bool hc_media_image(const hc_texture_loader *loader, const char *file, int most_width, int most_height,
                    hc_bitmap *image, hc_error *error);

/* These two give an empty one if the loader has no call for it. */
bool hc_media_sound(const hc_texture_loader *loader, const char *file, hc_clip *clip, hc_error *error);
bool hc_media_music(const hc_texture_loader *loader, const char *file, hc_music *music, hc_error *error);

/* The rest is for the code that makes an asset. Its key is a recipe, which says how it is made, and a file.
 */
void *hc_media_find(const hc_media *media, const char *recipe, const char *file);

/* Zeroed memory, which hc_media_find gives from now on. */
void *hc_media_add(hc_media *media, const char *recipe, const char *file, size_t size, hc_error *error);

/* The same, but not zeroed, so that what is never written takes no memory. */
void *hc_media_reserve(hc_media *media, const char *recipe, const char *file, size_t size, hc_error *error);

/* A file's own pixels, which last until the next call. */
const hc_bitmap *hc_media_bitmap(const hc_texture_loader *loader, const char *file, hc_error *error);

#endif
