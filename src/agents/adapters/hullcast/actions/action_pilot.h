/* An autopilot that plays as a learner must: with a limited set of actions, each held for some ticks. It
 * thinks once an action. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_ACTIONS_ACTION_PILOT_H
#define HC_AGENTS_ADAPTERS_HULLCAST_ACTIONS_ACTION_PILOT_H

#include "hullcast/autopilot.h"

enum { HC_MOST_ACTIONS = 32 };

typedef struct hc_action_set {
    int ticks; /* that an action is held for */
    /* With a count of 0, an action is any command. Otherwise it is one of these, of which the first does
     * nothing; or if `combines`, any sticks with any of their buttons and one of their handlings. */
    int count;
    hc_command commands[HC_MOST_ACTIONS];
    bool combines;
} hc_action_set;

/* What has happened since it was last asked. */
typedef struct hc_action_past {
    uint32_t steps; /* 0 the first time */
    bool followed;  /* there was one step, and its action was the pilot's */
    const hc_event *events;
    int event_count;
} hc_action_past;

/* Whether these are all that an ordinary autopilot has. */
static inline bool hc_actions_are_unlimited(const hc_action_set *actions) {
    return actions->ticks == 1 && !actions->count;
}

/* Give the same actions to each call. Only hc_autopilot_command may not be used on it. */
hc_autopilot *hc_action_pilot_create(const hc_autopilot_desc *desc, const hc_action_set *actions,
                                     hc_error *error);

/* In a hurry it steps sideways and backward sooner than stop to turn. */
hc_command hc_action_pilot_command(hc_autopilot *self, const hc_action_set *actions,
                                   const hc_action_past *past, bool hurries);

/* Seconds to the next thing that it has to do, at its best pace; or 0 if it knows of none. */
float hc_action_pilot_seconds_to_go(const hc_autopilot *autopilot);

#endif
