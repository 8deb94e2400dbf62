/* What there is to do in a world as it stands, where each thing can be done from, and doing it. */
#ifndef HC_CHECK_GOALS_H
#define HC_CHECK_GOALS_H

#include "engine/check/bot.h"

typedef enum hc_subgoal_type {
    HC_SUBGOAL_LEAVE, /* by the nearest exit */
    HC_SUBGOAL_SWITCH,
    HC_SUBGOAL_BOSS, /* whose fall ends the level: to get to him is to win */
    HC_SUBGOAL_KEY,
    HC_SUBGOAL_SURVIVOR,
    HC_SUBGOAL_USE,     /* a core, a terminal or a regulator */
    HC_SUBGOAL_DELIVER, /* the core, to the nearest exit */
    HC_SUBGOAL_LEAD,    /* survivors, to one exit */
    HC_SUBGOAL_PUSH,
    HC_SUBGOAL_FIRE, /* from here on, for triggers: a use, enter or alarm */
    HC_SUBGOAL_FELL,
    HC_SUBGOAL_TAKE,
} hc_subgoal_type;

/* What cannot be undone is best left until there is nothing else. */
typedef enum hc_subgoal_urgency {
    HC_SUBGOAL_WINS,
    HC_SUBGOAL_SAFE,
    HC_SUBGOAL_LATER,
    HC_SUBGOAL_FINAL,
    HC_SUBGOAL_LAST_RESORT
} hc_subgoal_urgency;

typedef struct hc_subgoal {
    hc_subgoal_type type;
    hc_subgoal_urgency urgency;
    const hc_kind *kind; /* of what it is about; the empty kind for a push */
    hc_vec2 place;
    hc_use use;
    const hc_trigger *trigger; /* that it is for, or NULL */
    int repeats;               /* how often that has fired */
    int id;                    /* the same from one list to the next, and below hc_subgoals_most */
    float rank;                /* for the caller to sort by */
} hc_subgoal;

int hc_subgoals_most(const hc_world *world);

/* `level` is the one that the world's was made from, with its enemies. Returns how many. */
int hc_subgoals_list(const hc_check_bot *bot, const hc_level *level, hc_subgoal *goals);

/* The nearest point of the pathfinder's search from which a goal can be done. */
bool hc_subgoal_find_spot(hc_check_bot *bot, const hc_subgoal *goal, hc_waypoint *spot);

/* From such a point. Returns whether anything came of it. */
bool hc_subgoal_do(hc_check_bot *bot, const hc_subgoal *goal);

#endif
