/* DOOM's units, weapons and things, as data. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_KINDS_H
#define HC_AGENTS_ADAPTERS_DOOM_KINDS_H

#include "hullcast/doom.h"

enum { HC_DOOM_TIC_RATE = 35, HC_DOOM_FULL_HEALTH = 100 };

extern const hc_pilot_game HC_DOOM_GAME;

typedef enum hc_doom_role {
    HC_DOOM_IGNORED,
    HC_DOOM_MONSTER,
    HC_DOOM_MISSILE,
    HC_DOOM_BARREL,
    HC_DOOM_PICKUP
} hc_doom_role;

typedef struct hc_doom_kind_row {
    const char *class_name;
    hc_doom_role role;
    hc_foe foe; /* every kind has its name here */
    hc_pickup_type type;
    float gives, limit; /* in the game's points; at the limit it cannot be taken */
    int which;          /* weapon or key */
} hc_doom_kind_row;

/* Takes any number. One that hc_doom_kind() does not give has no role. */
const hc_doom_kind_row *hc_doom_kind_at(float kind);

/* The radius of solid scenery, by its thing type in a WAD; otherwise 0. */
float hc_doom_solid_radius(int type);

#endif
