/* DOOM's player slides as if on ice. This takes the pilot's stick as a velocity, and thrusts to reach it. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_MOVEMENT_H
#define HC_AGENTS_ADAPTERS_DOOM_MOVEMENT_H

#include "hullcast/doom.h"

/* Velocities are in units a tic. Sets the action's thrusts and turn, and returns the velocity that they would
 * leave if nothing else pushed. */
hc_vec2 hc_movement_drive(const hc_pilot *pilot, const hc_pilot_facts *facts, hc_vec2 velocity,
                          hc_pilot_controls controls, hc_doom_action *action);

#endif
