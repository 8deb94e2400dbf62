/* What is left to do, in words. Unlike the HUD's objective, it does not depend on where the player is. */
#ifndef HC_AGENTS_MODEL_SENSES_GOAL_H
#define HC_AGENTS_MODEL_SENSES_GOAL_H

#include "agents/model/percept.h"

void hc_goal_in_words(const hc_world *world, int player, char words[HC_PERCEPT_GOAL_SIZE]);

#endif
