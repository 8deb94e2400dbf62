/* A person's limits: a delay line for what the pilot senses of enemies, and an error in its aim. */
#ifndef HC_AGENTS_PILOT_HANDICAP_H
#define HC_AGENTS_PILOT_HANDICAP_H

#include "hullcast/pilot.h"

enum { HC_HANDICAP_TURN_RATE = 180 }; /* degrees a second */

/* Where the pilot stood and faced, `age` seconds ago. */
typedef struct hc_view_point {
    hc_vec2 position;
    float angle, age;
} hc_view_point;

typedef struct hc_handicap hc_handicap;

/* The caller frees it. */
hc_handicap *hc_handicap_create(const hc_pilot_game *game, uint64_t seed, hc_error *error);

/* Once a tick. Returns the facts with the enemies, shots and hits of a reaction time ago, which last until
 * the next call, and sets the view that they were sensed from. The pilot's own body is not delayed. */
hc_pilot_facts hc_handicap_step(hc_handicap *handicap, const hc_pilot_facts *facts, hc_view_point *view);

/* Degrees. The pilot takes the wrong aim for the true one, so it fires and misses. */
float hc_handicap_aim_error(const hc_handicap *handicap);

#endif
