/* Carries out one plan, a command a tick. It is the body, so unlike a planner it may read the world. */
#ifndef HC_AGENTS_MODEL_PLAN_RUNNER_H
#define HC_AGENTS_MODEL_PLAN_RUNNER_H

#include "agents/model/plan.h"
#include "hullcast/world.h"

typedef struct hc_plan_runner {
    const hc_world *world;
    int player;
    hc_plan_result result; /* so far */
    hc_vec2 start, way;
    int ticks, stalled; /* the second is of ticks in a row with no headway */
    float wished_step;  /* cells, in the last tick */
    hc_command last;
} hc_plan_runner;

hc_plan_runner hc_plan_start(const hc_world *world, int player, const hc_plan *plan);

/* One before each of the world's steps, and the other after it, until the result has an ending. */
hc_command hc_plan_command(hc_plan_runner *runner);
void hc_plan_review(hc_plan_runner *runner);

/* Every round that a player has, as the HUD counts them. */
int hc_rounds_of(const hc_world *world, int player);

#endif
