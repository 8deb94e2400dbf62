/* What a level can place in a cell. */
#ifndef HC_LEVEL_THINGS_H
#define HC_LEVEL_THINGS_H

#include "hullcast/catalog.h"

/* Enemies come first, so that the sim's table of them can share these numbers. */
typedef enum hc_thing_type {
    HC_THING_NONE,
    HC_THING_SENTRY,
    HC_THING_HOUND,
    HC_THING_SCOUT,
    HC_THING_HEAVY,
    HC_THING_CHASER,
    HC_THING_START,
    HC_THING_EXIT,
    HC_THING_SURVIVOR,
    HC_THING_MEDKIT,
    HC_THING_AMMO,
    HC_THING_SALVAGE,
    HC_THING_KEY_GOLD,
    HC_THING_KEY_SILVER,
    HC_THING_KEY_RED,
    HC_THING_KEY_BLUE,
    HC_THING_BARREL,
    HC_THING_PLANT,
    HC_THING_RIFLE,
    HC_THING_PISTOL,
    HC_THING_SHOTGUN,
    HC_THING_NOISEMAKER,
    HC_THING_CORE,
    HC_THING_TERMINAL,
    HC_THING_REGULATOR,
    HC_THING_COUNT,
} hc_thing_type;

typedef struct hc_thing_kind {
    const char *name; /* in level text */
    hc_label label;   /* which is also its role */
    hc_look look;
    hc_key key;
} hc_thing_kind;

extern const hc_thing_kind HC_THING_KINDS[HC_THING_COUNT];

#endif
