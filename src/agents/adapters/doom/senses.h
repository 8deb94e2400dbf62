/* What the pilot may know of the game's objects: every pickup, but monsters and projectiles only while
 * they are in view. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_SENSES_H
#define HC_AGENTS_ADAPTERS_DOOM_SENSES_H

#include "agents/adapters/doom/movers.h"

enum { HC_DOOM_CONTACTS = 96, HC_DOOM_PICKUPS = 1024, HC_DOOM_MEMORIES = 4096 };

/* What is remembered of one object between steps. */
typedef struct hc_doom_object_memory {
    int id;
    bool was_enemy;
    hc_vec2 position;     /* when it was last seen */
    float seconds_beside; /* seconds that the pilot has stood by it without picking it up */
} hc_doom_object_memory;

/* Starts zeroed. */
typedef struct hc_doom_senses {
    hc_contact enemies[HC_DOOM_CONTACTS], missiles[HC_DOOM_CONTACTS];
    hc_pickup pickups[HC_DOOM_PICKUPS];
    hc_doom_object_memory memories[HC_DOOM_MEMORIES]; /* by id */
    int barrel_count;
    hc_vec2 barrels[HC_DOOM_CONTACTS]; /* near enough to hurt the pilot */
    int keys_lying[HC_DOOM_RED + 1];   /* how many of each key are on the map */
    uint32_t keys;
} hc_doom_senses;

/* Adds contacts, pickups and keys to facts that have the rest. */
void hc_doom_sense(hc_doom_senses *senses, const hc_doom_movers *movers, const hc_doom_state *state,
                   hc_pilot_facts *facts);

/* Whether a shot along an angle might set off a barrel that is too near. */
bool hc_doom_risks_barrel(const hc_doom_senses *senses, hc_vec2 from, float angle);

#endif
