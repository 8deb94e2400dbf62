/* Within the mind: what perception hands to the states, and what the states do. */
#ifndef HC_MIND_STATES_H
#define HC_MIND_STATES_H

#include "engine/mind/mind.h"

#define HC_SECONDS(seconds) ((uint32_t)((seconds)*HC_TICK_RATE))

/* The strongest thing that a scan told the guard. Any but the first has become its sighting. */
typedef enum hc_stimulus {
    HC_STIMULUS_NONE,
    HC_STIMULUS_ODD,     /* a glimpse, a small noise, a wreck */
    HC_STIMULUS_ALARM,   /* gunfire, or news from another guard */
    HC_STIMULUS_SHOT_AT, /* by someone unseen */
    HC_STIMULUS_PLAYER,  /* in view, for certain */
} hc_stimulus;

static inline uint32_t hc_sighting_age(const hc_thought *t) { return t->tick - t->mind->sighting.tick; }

hc_stimulus hc_perceive(const hc_thought *thought, const hc_scan *scan);
void hc_react(const hc_thought *thought, hc_stimulus stimulus);

/* Does the next thing that the state calls for. */
void hc_pursue(const hc_thought *thought);

#endif
