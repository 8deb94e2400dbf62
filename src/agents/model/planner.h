/* A driver that plays by plans: it observes, gets a plan from a model or the wall follower, and executes
 * it. */
#ifndef HC_AGENTS_MODEL_PLANNER_H
#define HC_AGENTS_MODEL_PLANNER_H

#include "agents/model/model.h"

typedef struct hc_planner hc_planner;

/* With no model, the wall follower plans. */
hc_planner *hc_planner_create(const hc_world *world, int player, hc_model *model, hc_error *error);
void hc_planner_destroy(hc_planner *planner);

/* Call once before each of the world's steps. It stands still while it waits for the model. */
hc_command hc_planner_command(hc_planner *planner);
/* Whether it is waiting for the model. A host may pause game time until it is not. */
bool hc_planner_must_wait(hc_planner *planner);
/* Someone else has driven. It drops its plan, and looks again. */
void hc_planner_interrupt(hc_planner *planner);

typedef struct hc_planner_view {
    uint32_t number;    /* of the latest plan, from 1 */
    hc_percept percept; /* that it was made from */
    hc_plan plan;
    bool by_follower, waiting;
    const hc_model_stats *stats; /* NULL with no model */
    uint32_t follower_ticks;
} hc_planner_view;

const hc_planner_view *hc_planner_view_of(const hc_planner *planner);

#endif
