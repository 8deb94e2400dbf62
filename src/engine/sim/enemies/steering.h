/* How a tick reaches the guards that a caller steers. The calls are pointers so that a program that steers
 * none, such as the browser's, does not link them. */
#ifndef HC_SIM_STEERING_H
#define HC_SIM_STEERING_H

#include "engine/sim/world.h"
#include "hullcast/steering.h"

struct hc_guard_steering {
    hc_steered_guard *guards;
    void (*read)(hc_steered_guard *guard, const hc_mind_context *thought, const hc_scan *scan);
    hc_intent (*steer)(const hc_world *world, int guard, const hc_steer_context *with);
};

static inline bool hc_is_steered(const hc_world *world, int guard) { return guard < world->steered_count; }

#endif
