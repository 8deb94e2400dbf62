/* All that a level takes from files: its textures, sky, sounds and music, and its kinds' pictures. It is
 * also the level's skin. A function that takes a const one takes NULL for an empty one, and errors'
 * lines are left to the caller. */
#ifndef HC_LEVEL_ART_LEVEL_ART_H
#define HC_LEVEL_ART_LEVEL_ART_H

#include "engine/kinds/read.h"
#include "engine/level/art/own_looks.h"
#include "engine/level/art/sounds.h"

typedef struct hc_level_art {
    hc_skin skin; /* first, so that a skin leads to the rest */
    hc_media *media;
    bool owns_media;
    hc_textures textures;
    hc_file_list others; /* which are numbered after the textures */
    int sky, music;      /* in `others`, or -1 */
    hc_sky sky_view;     /* how the sky's picture is shown */
    bool says_music;     /* which may be "none" */
    hc_own_sounds sounds;
    int replacements[HC_FIRST_SKIN_SOUND];
    hc_own_looks own;
} hc_level_art;

/* Here and below, `loader` may be NULL. Then naming a file is an error. */
hc_level_art *hc_level_art_create(const hc_texture_loader *loader, hc_error *error);
void hc_level_art_destroy(hc_level_art *art);

/* The loader with the art's own `media`. */
hc_texture_loader hc_level_art_loader(const hc_level_art *art, const hc_texture_loader *loader);

/* The values of the lines `sky`, `music` and `sound NAME`. The last two may be "none". */
bool hc_level_art_set_sky(hc_level_art *art, hc_span file, const hc_texture_loader *loader, hc_error *error);
bool hc_level_art_set_music(hc_level_art *art, hc_span file, const hc_texture_loader *loader,
                            hc_error *error);
/* With an empty name, it is a kind's. Returns its number, or -1. */
int hc_level_art_add_sound(hc_level_art *art, hc_span name, hc_span file, int line,
                           const hc_texture_loader *loader, hc_error *error);

/* All that the kinds name, once the `sound` lines are in. They must outlive it. This gives an error's line.
 */
bool hc_level_art_load_looks(hc_level_art *art, const hc_kinds *kinds, const hc_looks *looks,
                             const hc_texture_loader *loader, hc_error *error);

/* NULL for no skin, and for an imported game's. */
const hc_level_art *hc_level_art_of(const hc_skin *skin);

/* For hc_level_art_create, and again once the first texture is added, since room for textures is 6 MB. */
bool hc_level_art_make_skin(hc_level_art *art, hc_error *error);

/* Frees what only loading needed. */
void hc_level_art_trim(hc_level_art *art);

/* As hc_level_file numbers them; NULL past the last. */
const hc_named_file *hc_level_art_file(const hc_level_art *art, int index);

/* Its number among those, or -1. */
int hc_level_art_sky_file(const hc_level_art *art);
hc_panorama hc_level_art_sky(const hc_level_art *art);

/* The number of a sound, the level's own or built in, or -1; and the name again. */
int hc_level_art_sound(const hc_level_art *art, hc_span name, hc_error *error);
const char *hc_level_art_sound_name(const hc_level_art *art, int sound);

/* The lines `texture`, `sound` and `music`. `files` stand in for hc_level_art_file's, unless NULL. */
void hc_level_art_write(const hc_level_art *art, const char *const *files, hc_text *text);
void hc_level_art_write_kinds(const hc_level_art *art, const hc_kind_lines *lines, const char *const *files,
                              hc_text *text);

#endif
