/* Trials: choosing a goal by the evidence, and crediting each choice with what followed it. */
#ifndef HC_AGENTS_PILOT_MEMORY_TRIALS_H
#define HC_AGENTS_PILOT_MEMORY_TRIALS_H

#include "base/random.h"
#include "hullcast/pilot.h"

enum { HC_MAX_OPEN_TRIALS = 32 };

/* Running totals, in the units of hc_evidence_record. */
typedef struct hc_trial_totals {
    float harm, dealt, progress;
} hc_trial_totals;

/* One choice of goal, whose outcome is still being measured. */
typedef struct hc_trial {
    int situation;
    uint32_t open; /* the goals that it chose among */
    hc_goal goal;
    bool is_random;
    float began;
    hc_trial_totals before;
} hc_trial;

/* One pilot's open trials, oldest first. */
typedef struct hc_trials {
    hc_evidence *evidence;
    hc_random random;
    hc_trial_totals now;
    float seconds;
    float ammo, gathered; /* ammo as last reported; all supplies so far, as seconds of progress */
    uint32_t weapons_held;
    int count;
    hc_trial waiting[HC_MAX_OPEN_TRIALS];
} hc_trials;

/* With NULL evidence, each choice is the fixed priority's. */
hc_trials hc_trials_start(hc_evidence *evidence, uint64_t seed);

/* Once a decision, after hc_orders_evaluate and with its odometer read. Fills in its goal and overruled.
 * Where the goal is not the fixed priority's it returns a few words that say why, and otherwise NULL. */
const char *hc_trials_choose(hc_trials *trials, hc_decision *decision, float damage_dealt, float progress);

/* When play is over, so that a death counts against what led to it. A second call adds nothing. */
void hc_trials_end(hc_trials *trials, float health, float damage_dealt);

#endif
