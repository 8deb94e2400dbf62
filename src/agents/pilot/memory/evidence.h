/* Choosing a goal by the evidence, and adding to it what the choice led to. */
#ifndef HC_AGENTS_PILOT_MEMORY_EVIDENCE_H
#define HC_AGENTS_PILOT_MEMORY_EVIDENCE_H

#include "base/random.h"
#include "hullcast/pilot.h"

enum { HC_MAX_OPEN_TRIALS = 32 };

/* Running totals, in the units of hc_evidence_record. */
typedef struct hc_fortunes {
    float harm, dealt, progress;
} hc_fortunes;

typedef struct hc_trial {
    int situation;
    uint32_t open; /* the goals that it chose among */
    hc_goal goal;
    bool by_lot;
    float began;
    hc_fortunes before;
} hc_trial;

/* One pilot's choices whose outcomes are still to come, oldest first. */
typedef struct hc_trials {
    hc_evidence *evidence;
    hc_random random;
    hc_fortunes now;
    float seconds;
    float ammo, gathered; /* as last reported; and all supplies so far, as seconds of progress */
    uint32_t weapons_held;
    int count;
    hc_trial waiting[HC_MAX_OPEN_TRIALS];
} hc_trials;

/* With NULL evidence, each choice is the fixed priority's. */
hc_trials hc_trials_start(hc_evidence *evidence, uint64_t seed);

/* Once a decision, after hc_orders_judge and with its odometer read. Fills in its goal and overruled.
 * Where the goal is not the fixed priority's it returns a few words that say why, and otherwise NULL. */
const char *hc_trials_choose(hc_trials *trials, hc_decision *decision, float damage_dealt, float progress);

/* When play is over, so that a death counts against what led to it. A second call adds nothing. */
void hc_trials_end(hc_trials *trials, float health, float damage_dealt);

#endif
