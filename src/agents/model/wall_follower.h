/* Keeps its left hand on the wall, a cell at a time, knowing only its percepts. It shoots at what it sees. */
#ifndef HC_AGENTS_MODEL_WALL_FOLLOWER_H
#define HC_AGENTS_MODEL_WALL_FOLLOWER_H

#include "agents/model/percept.h"

/* Starts zeroed, anywhere and at any angle. */
typedef struct hc_follower {
    int settling;               /* the steps that it has taken to square itself with the walls */
    float turn_owed, walk_owed; /* to be square again, and in the middle of a cell */
    bool has_planned, touching; /* the second: it has found a wall to follow */
    bool open_on_left, barred;  /* of this cell; of the way ahead, whatever the rays say */
    int left_turns;             /* in a row */
    int bumps;                  /* since it last got through */
} hc_follower;

hc_plan hc_follower_plan(hc_follower *follower, const hc_percept *percept);

#endif
