/* Inside a game of hide and seek. */
#ifndef HC_TASKS_HIDE_GAME_H
#define HC_TASKS_HIDE_GAME_H

#include "env/env.h"
#include "hullcast/autopilot.h"
#include "hullcast/hide_and_seek.h"

struct hc_hide_game {
    hc_task_rules rules; /* first, so that a hook can find the game from its env's desc */
    hc_hide_desc desc;
    hc_steered_guard steered[HC_HIDE_MOST_GUARDS];
    hc_autopilot *pilots[HC_MAX_PLAYERS];
    double guard_rewards[HC_HIDE_MOST_GUARDS], intruder_rewards[HC_MAX_PLAYERS];
};

/* The words of an hc_task_state's `own`. The first two have a bit for each agent. */
enum { HC_HIDE_GUARDS_OUT, HC_HIDE_INTRUDERS_OUT, HC_HIDE_RESCUES, HC_HIDE_ENDING };

#endif
