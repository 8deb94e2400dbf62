/* Executes one plan, a command a tick. Unlike a planner it may read the world, as a body does. */
#ifndef HC_AGENTS_MODEL_PLAN_RUNNER_H
#define HC_AGENTS_MODEL_PLAN_RUNNER_H

#include "agents/model/plan.h"
#include "hullcast/world.h"

typedef struct hc_plan_runner {
    const hc_world *world;
    int player;
    hc_plan_result result; /* so far */
    hc_vec2 start, way;
    int ticks, stalled; /* `stalled` counts ticks in a row with no progress */
    float wished_step;  /* cells, in the last tick */
    hc_command last;
    float stop_at; /* an advance ends at an opening this far from its start; infinity for none */
} hc_plan_runner;

hc_plan_runner hc_plan_start(const hc_world *world, int player, const hc_plan *plan);

/* Call these in turn until the result has an ending: the first before each of the world's steps, and the
 * others after it. Between those two, `stop_at` may be changed. */
hc_command hc_plan_command(hc_plan_runner *runner);
void hc_plan_measure(hc_plan_runner *runner);
void hc_plan_review(hc_plan_runner *runner);

/* Every round that a player has, as the HUD counts them. */
int hc_rounds_of(const hc_world *world, int player);

#endif
