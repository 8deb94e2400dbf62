/* A level's own sounds: those that its `sound` lines name, and after them those that only its kinds do. The
 * first is HC_FIRST_SKIN_SOUND. */
#ifndef HC_LEVEL_ART_SOUNDS_H
#define HC_LEVEL_ART_SOUNDS_H

#include "engine/level/textures.h"

enum { HC_MAX_NAMED_SOUNDS = 1024 };

typedef struct hc_own_sound {
    char name[HC_ASSET_NAME_SIZE]; /* or empty */
    int file;                      /* in the level's list, or -1 for silence */
    int line;
} hc_own_sound;

/* Starts zeroed. */
typedef struct hc_own_sounds {
    int count;
    hc_own_sound *list;
} hc_own_sounds;

/* By name, or -1. */
int hc_built_in_sound(hc_span name);

bool hc_own_sounds_check_name(const hc_own_sounds *sounds, hc_span name, bool is_silent, hc_error *error);

/* Returns its number, or -1. */
int hc_own_sounds_add(hc_own_sounds *sounds, hc_span name, int file, int line, hc_error *error);

/* The number of a built-in sound or one of these, or -1. `sounds` may be NULL. */
int hc_own_sounds_find(const hc_own_sounds *sounds, hc_span name, hc_error *error);
const char *hc_own_sounds_name(const hc_own_sounds *sounds, int sound);

/* What plays in place of each built-in sound, as hc_skin's `replacements`. */
void hc_own_sounds_replace(const hc_own_sounds *sounds, int replacements[HC_FIRST_SKIN_SOUND]);

#endif
