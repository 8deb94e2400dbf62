/* For an adapter that cannot always give the pilot's controls to its game: what they were for, and a way to
 * say what was done instead. */
#ifndef HC_AGENTS_PILOT_INTENT_H
#define HC_AGENTS_PILOT_INTENT_H

#include "agents/pilot/combat/tracks.h"

typedef struct hc_pilot_intent {
    hc_vec2 move;           /* at most 1 long */
    float facing;           /* however far round that is */
    bool must_face;         /* to use something */
    const hc_track *target; /* or NULL */
    bool may_fire;          /* but for its aim */
    bool may_move;
    bool manoeuvres; /* it moves only to fight, and not along a route */
    float aim_error; /* degrees, of a handicap */
} hc_pilot_intent;

/* Of the last step, within its orders. */
hc_pilot_intent hc_pilot_intent_of(const hc_pilot *pilot);

/* What it expects a move in a fight to cost, in shares of full health a second, less the worth of a clear
 * shot. `facts` are the last step's. */
float hc_pilot_danger_of(const hc_pilot *pilot, const hc_pilot_facts *facts, hc_vec2 velocity);

/* Before a step: the last one's controls were changed to these, for the same intent. `stick` is the share of
 * its pace that they asked for, along the map's axes. */
void hc_pilot_amend(hc_pilot *pilot, hc_vec2 stick, uint32_t presses);

/* Before a step: somebody else has played the ticks since the last one, and it is now at `position`. So it is
 * not stuck, and has not failed at anything. */
void hc_pilot_stand_by(hc_pilot *pilot, uint32_t ticks, hc_vec2 position, uint32_t presses);

#endif
