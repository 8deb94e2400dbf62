/* DOOM's player has momentum. This takes the pilot's stick as a target velocity, and thrusts to reach it. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_MOVEMENT_H
#define HC_AGENTS_ADAPTERS_DOOM_MOVEMENT_H

#include "hullcast/doom.h"

/* Sets the action's thrusts and turn, and returns the velocity that they will leave if nothing else
 * pushes. Velocities are in units a tic. */
hc_vec2 hc_doom_thrust(const hc_pilot *pilot, const hc_pilot_facts *facts, hc_vec2 velocity,
                       hc_pilot_controls controls, hc_doom_action *action);

#endif
