/* The rules: which goals are admissible, as a pure function of the situation report. */
#ifndef HC_AGENTS_PILOT_RULES_H
#define HC_AGENTS_PILOT_RULES_H

#include "hullcast/orders.h"

#define HC_GOAL_BIT(goal) (1u << (goal))
#define HC_ALL_GOALS (HC_GOAL_BIT(HC_GOAL_COUNT) - 1)

/* The admissible goals, as a mask of HC_GOAL_BIT. */
uint32_t hc_rules_admit(const hc_report *report);

/* Why a goal is not admissible, such as "no enemy is in view". NULL if it is. */
const char *hc_rules_why_not(const hc_report *report, hc_goal goal);

/* The goal of highest priority in a mask, or HC_GOAL_NONE if it is empty. */
hc_goal hc_first_goal(uint32_t goals);

#endif
