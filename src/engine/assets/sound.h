/* The forms of sound: a clip of samples, and a cue, which says how to play one for an event. */
#ifndef HC_ASSETS_SOUND_H
#define HC_ASSETS_SOUND_H

#include "base/random.h"
#include "engine/grid/skin.h"

/* Mono. */
typedef struct hc_clip {
    int length;
    int rate; /* samples a second */
    const int16_t *samples;
} hc_clip;

typedef enum hc_cue_placement {
    HC_CUE_POSITIONAL,
    HC_CUE_PERSONAL, /* centred for the player whom the event concerns, and positional for the others */
    HC_CUE_GLOBAL,   /* centred for everyone */
} hc_cue_placement;

typedef struct hc_sound_cue {
    int sound;
    float gain;
    float detune; /* the largest random change of pitch, as a fraction, so that repeats do not drone */
    hc_cue_placement placement;
    float pitch_shift; /* a fixed change of pitch, as a fraction */
} hc_sound_cue;

/* What makes an event's sound. The usual sounds are those of machines and firearms. */
typedef enum hc_speaker_type {
    HC_SPEAKER_USUAL,
    HC_SPEAKER_CREATURE,
    HC_SPEAKER_BLADE,
    HC_SPEAKER_BOW
} hc_speaker_type;

/* What a skin says of an event. */
struct hc_speaker {
    int sound;  /* the skin's own, a built-in one, HC_USUAL_SOUND or HC_NO_SOUND */
    int amount; /* the event's, with a built-in look or weapon in place of the skin's */
    hc_speaker_type type;
};

/* What level text calls a built-in sound, or several in a row. */
typedef struct hc_sound_name {
    const char *name;
    int first, more;
} hc_sound_name;

/* A name for several comes before those for each. It ends with no name, and content/ defines it. */
extern const hc_sound_name HC_SOUND_NAMES[];

#endif
