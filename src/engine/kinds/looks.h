/* The fields of `kind` lines that name pictures and sounds (docs/art.md). Reading them loads nothing. A kind
 * with pictures of its own gets a new look, from HC_FIRST_SKIN_LOOK, or a new hand, from
 * HC_FIRST_SKIN_WEAPON, and the level makes the pictures for those numbers. */
#ifndef HC_KINDS_LOOKS_H
#define HC_KINDS_LOOKS_H

#include "base/nearest.h"
#include "engine/kinds/values.h"

enum { HC_MAX_STRIP_FRAMES = 16 };

/* A weapon in hand has the first, and the attack for when it fires. */
typedef enum hc_strip {
    HC_STRIP_STAND,
    HC_STRIP_WALK,
    HC_STRIP_ATTACK,
    HC_STRIP_HURT,
    HC_STRIP_DIE,
    HC_STRIP_ICON,
    HC_STRIP_COUNT,
} hc_strip;

typedef enum hc_kind_sound {
    HC_KIND_SOUND_ALERT,
    HC_KIND_SOUND_SUSPICIOUS,
    HC_KIND_SOUND_ATTACK,
    HC_KIND_SOUND_HURT,
    HC_KIND_SOUND_DIE,
    HC_KIND_SOUND_STEP,
    HC_KIND_SOUND_FIRE,
    HC_KIND_SOUND_RELOAD,
    HC_KIND_SOUND_IMPACT,
    HC_KIND_SOUND_TAKE,
    HC_KIND_SOUND_COUNT,
} hc_kind_sound;

/* A value that names a file, or a sound. */
typedef struct hc_art_mention {
    const char *field;
    hc_span value; /* without its quotes, within its line's definition */
    int line;
    hc_file_type type;   /* none for a sound's name */
    int frames, facings; /* of a picture; 0 is to be worked out */
    int usual;           /* 1 + the mention whose frames show whether this has all its facings, or 0 */
} hc_art_mention;

/* What a look is for, which decides its usual size and the poses that it needs. */
typedef enum hc_look_use {
    HC_USE_ENEMY,
    HC_USE_PERSON,
    HC_USE_ITEM,
    HC_USE_PROP,
    HC_USE_DEVICE, /* a panel, a camera, a light switch or a lamp */
    HC_USE_BOLT,
    HC_USE_SPARK,
    HC_USE_GUN,
    HC_USE_BLADE,
} hc_look_use;

typedef enum hc_glow { HC_GLOW_NO, HC_GLOW_YES, HC_GLOW_BRIGHT } hc_glow;

typedef struct hc_look_spec {
    int stand_in;               /* the built-in look or hand: for its voice, and with only an icon, to show */
    int strips[HC_STRIP_COUNT]; /* 1 + a mention, or 0 */
    hc_look_use use;
    int glow;        /* hc_glow */
    int facings;     /* as it was given, or 0 */
    int frame_ticks; /* or 0 */
    float height;    /* an enemy's */
    float scale;     /* or 0 */
    float lift, shift;
    int hangs;
} hc_look_spec;

typedef struct hc_look_list {
    int count;
    hc_look_spec *specs;
} hc_look_list;

/* Starts zeroed. */
typedef struct hc_looks {
    int mention_count;
    hc_art_mention *mentions; /* line by line */
    hc_look_list sprites, hands;
    int spark;                                          /* the look in place of HC_LOOK_SPARK, or 0 */
    uint16_t sounds[HC_MAX_KINDS][HC_KIND_SOUND_COUNT]; /* 1 + a mention, or 0 */
} hc_looks;

void hc_looks_release(hc_looks *looks);

/* The type of file that a pair names, if any. */
hc_file_type hc_kind_field_file(hc_span name, hc_span value);

/* `attack` and `hand` take a word or a picture, and a line may have both. This renames the one with a
 * picture. */
void hc_looks_rename_pair(hc_kind_pair *pair);

/* Whether it is one of these fields, and a way to suggest them. */
bool hc_looks_has_field(hc_span name);
void hc_looks_offer_fields(const hc_kind *kind, hc_nearest *nearest);

/* For `like=`. */
void hc_looks_copy_sounds(hc_looks *looks, int kind, int model);

/* Reads those of a line's pairs that are these fields, once the rest are in the kind, which is number
 * `index`. For the line about the rules, `kind` is NULL. */
bool hc_looks_read(hc_looks *looks, hc_kind *kind, int index, hc_kind_pairs pairs, int line, hc_error *error);

/* Writes a line's definition. `files` has one for each mention: another name for its file, or NULL. */
void hc_looks_write(const hc_looks *looks, hc_span definition, const char *const *files, hc_text *text);

#endif
