/* The meaning of a linedef's special: its effect, and how it is activated. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_SPECIALS_H
#define HC_AGENTS_ADAPTERS_DOOM_SPECIALS_H

#include <stdbool.h>

typedef enum hc_doom_effect {
    HC_EFFECT_NONE,
    HC_EFFECT_EXIT,
    HC_EFFECT_SECRET_EXIT,
    HC_EFFECT_TELEPORT,
    /* The rest move sectors. */
    HC_EFFECT_UNPLANNED, /* no use to a route: it shuts or crushes, or must be shot */
    HC_EFFECT_DOOR,
    HC_EFFECT_LIFT,
    HC_EFFECT_TO_LOWEST_FLOOR,
    HC_EFFECT_TO_HIGHEST_FLOOR,
    HC_EFFECT_TO_NEXT_FLOOR,
    HC_EFFECT_TO_LOWEST_CEILING,
    HC_EFFECT_RISE,
    HC_EFFECT_STAIRS,
    HC_EFFECT_DONUT,
} hc_doom_effect;

typedef enum hc_doom_activation {
    HC_ACTIVATION_MANUAL, /* Use, on the sector behind the line; the others act on its tag */
    HC_ACTIVATION_SWITCH,
    HC_ACTIVATION_WALK,
} hc_doom_activation;

typedef enum hc_doom_key { HC_DOOM_BLUE = 1, HC_DOOM_YELLOW, HC_DOOM_RED } hc_doom_key;

typedef struct hc_doom_special {
    hc_doom_effect effect;
    hc_doom_activation activation;
    bool repeats;
    int key;
    float amount; /* added to the target height */
} hc_doom_special;

hc_doom_special hc_doom_special_of(int number);

#endif
