/* What the number on a DOOM line means. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_SPECIALS_H
#define HC_AGENTS_ADAPTERS_DOOM_SPECIALS_H

#include <stdbool.h>

typedef enum hc_effect {
    HC_EFFECT_NONE,
    HC_EFFECT_EXIT,
    HC_EFFECT_SECRET_EXIT,
    HC_EFFECT_TELEPORT,
    /* The rest move sectors. */
    HC_EFFECT_UNPLANNED, /* never a way on: it shuts or crushes, or must be shot */
    HC_EFFECT_DOOR,
    HC_EFFECT_LIFT,
    HC_EFFECT_TO_LOWEST_FLOOR,
    HC_EFFECT_TO_HIGHEST_FLOOR,
    HC_EFFECT_TO_NEXT_FLOOR,
    HC_EFFECT_TO_LOWEST_CEILING,
    HC_EFFECT_RISE,
    HC_EFFECT_STAIRS,
    HC_EFFECT_RING,
} hc_effect;

typedef enum hc_cause {
    HC_BY_HAND, /* use, on the sector behind the line; the others act on its tag */
    HC_BY_SWITCH,
    HC_BY_CROSSING,
} hc_cause;

typedef enum hc_doom_key { HC_DOOM_BLUE = 1, HC_DOOM_YELLOW, HC_DOOM_RED } hc_doom_key;

typedef struct hc_special {
    hc_effect effect;
    hc_cause cause;
    bool repeats;
    int key;
    float amount; /* added to the height that it goes to */
} hc_special;

hc_special hc_special_of(int number);

#endif
