/* For predicting how a command would move a player. */
#ifndef HC_ENGINE_SIM_PLAYER_MOVEMENT_H
#define HC_ENGINE_SIM_PLAYER_MOVEMENT_H

#include "engine/sim/sim.h"

/* What the sticks ask for, at the angle and gait that the player has. */
hc_vec2 hc_player_wished_velocity(const hc_rules *rules, const hc_player *player, hc_command command);

#endif
