/* The changing state of taps and lies, under the rules of state.h. */
#ifndef HC_SIM_GADGETS_GADGET_STATE_H
#define HC_SIM_GADGETS_GADGET_STATE_H

#include "hullcast/lies.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* Goes with the hc_player of the same index. */
typedef struct hc_tap {
    int32_t guard;
    int32_t left; /* ticks; 0 for no tap */
} hc_tap;

enum { HC_GUARD_SET_WORDS = (HC_MAX_ENEMIES + 1) / 32 };

/* A decoy, a false sighting or a false wall. It stays after its end, since a panel may still hold it. */
typedef struct hc_lie {
    hc_lie_site site;
    uint32_t trick;           /* hc_trick; a noisemaker is no lie, so that marks a free slot */
    uint32_t tick, last_tick; /* the span in which sightings of it were made */
    /* A decoy's. */
    hc_vec2 thrown_from;
    int32_t throw_slot; /* of the noisemakers, which it keeps free and whose sprite it has */
    int32_t life;       /* ticks; 0 once it is gone */
    int32_t health, since_hurt;
    /* A bit for each guard. */
    uint32_t holders[HC_GUARD_SET_WORDS];
    uint32_t doubters[HC_GUARD_SET_WORDS]; /* who have been to a sighting's place, and found nobody */
} hc_lie;

#pragma GCC diagnostic pop

#endif
