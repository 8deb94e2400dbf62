/* The two halves of hc_next_step_for, which may choose what is nearest to any point. */
#ifndef HC_ENGINE_SIM_VIEW_NEXT_TASK_H
#define HC_ENGINE_SIM_VIEW_NEXT_TASK_H

#include "engine/sim/sim.h"

hc_next_step hc_goal_from(const hc_world *world, const hc_player *player, hc_vec2 from);
/* The key that a goal needs, or the boss who has it; or else that goal. */
hc_next_step hc_key_first(const hc_world *world, hc_vec2 from, hc_next_step step);

#endif
