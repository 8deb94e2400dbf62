/* From the pilot's intent to an action. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_ACTIONS_CHOICE_H
#define HC_AGENTS_ADAPTERS_HULLCAST_ACTIONS_CHOICE_H

#include "agents/adapters/hullcast/actions/action_pilot.h"
#include "agents/adapters/hullcast/autopilot_state.h"
#include "agents/pilot/intent.h"
#include "engine/sim/sim.h"

typedef struct hc_action_query {
    const hc_autopilot *autopilot;
    const hc_action_set *actions;
    const hc_player *player;
    const hc_pilot_facts *facts;
    hc_pilot_intent intent;
    hc_command wish; /* as if any command could be given */
    bool hurries;
} hc_action_query;

/* prediction.c */

/* The velocity that a command tends to, at an angle. */
hc_vec2 hc_action_velocity(const hc_action_query *query, hc_command command, float angle);

/* Ticks until the gun can fire: 1 is at once. */
int hc_action_ticks_to_shot(const hc_action_query *query);

/* How far off its target a shot would be after a command was held for `ticks`, and the most that would hit.
 * Both are degrees. It goes by the pilot's own track of the target. */
typedef struct hc_aim_miss {
    float error, width;
} hc_aim_miss;
hc_aim_miss hc_action_miss(const hc_action_query *query, hc_command command, int ticks);

/* Whether to hold the trigger with a command. */
bool hc_action_fires(const hc_action_query *query, hc_command command);

/* discrete.c */
hc_command hc_action_choose(const hc_action_query *query);

#endif
