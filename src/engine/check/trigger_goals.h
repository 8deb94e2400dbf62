/* The check's goals that fire triggers, and the places that it keeps out of. */
#ifndef HC_CHECK_TRIGGER_GOALS_H
#define HC_CHECK_TRIGGER_GOALS_H

#include "engine/check/goals.h"

/* One for each trigger, enemy and item. */
int hc_trigger_goals_most(const hc_world *world);
/* Their ids are from `first_id`. Returns how many. */
int hc_trigger_goals_list(const hc_check_bot *bot, int first_id, hc_subgoal *goals);
bool hc_trigger_goal_is_possible_at(hc_check_bot *bot, const hc_subgoal *goal, hc_waypoint spot);
bool hc_trigger_goal_do(hc_check_bot *bot, const hc_subgoal *goal);

/* Sets the bot's `cautions` for an attempt. With `random`, some are by chance. */
void hc_cautions_choose(hc_check_bot *bot, bool avoids_traps, hc_random *random);
/* After an attempt that a trigger lost: later ones keep away from those that fired last. Returns the one that
 * ended it, or NULL. */
const hc_trigger *hc_cautions_learn(hc_check_bot *bot);

/* Whether any trigger waits for such a thing to be taken. */
bool hc_is_awaited(const hc_level *level, const hc_thing *thing);

#endif
