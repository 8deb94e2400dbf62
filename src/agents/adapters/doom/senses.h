/* What the pilot may know of the game's objects: all that lies about, but monsters and shots only while they
 * are in view. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_SENSES_H
#define HC_AGENTS_ADAPTERS_DOOM_SENSES_H

#include "agents/adapters/doom/movers.h"

enum { HC_DOOM_CONTACTS = 96, HC_DOOM_PICKUPS = 1024, HC_DOOM_NOTES = 4096 };

typedef struct hc_doom_note {
    int id;
    bool was_enemy;
    hc_vec2 position; /* when it was last seen */
    float beside;     /* seconds that the pilot has stood by it, and not got it */
} hc_doom_note;

/* Starts zeroed. */
typedef struct hc_doom_senses {
    hc_contact enemies[HC_DOOM_CONTACTS], missiles[HC_DOOM_CONTACTS];
    hc_pickup pickups[HC_DOOM_PICKUPS];
    hc_doom_note notes[HC_DOOM_NOTES]; /* by id */
    int barrel_count;
    hc_vec2 barrels[HC_DOOM_CONTACTS]; /* near enough to hurt the pilot */
    int keys_lying[HC_DOOM_RED + 1];
    uint32_t keys;
} hc_doom_senses;

/* Adds contacts, pickups and keys to facts that have the rest. */
void hc_doom_sense(hc_doom_senses *senses, const hc_movers *movers, const hc_doom_state *state,
                   hc_pilot_facts *facts);

/* Whether a shot along an angle might set off a barrel that is too near. */
bool hc_doom_risks_barrel(const hc_doom_senses *senses, hc_vec2 from, float angle);

#endif
