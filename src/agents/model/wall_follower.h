/* A wall follower, by the left-hand rule. It moves a cell at a time knowing only its percepts, and shoots
 * at what it sees. */
#ifndef HC_AGENTS_MODEL_WALL_FOLLOWER_H
#define HC_AGENTS_MODEL_WALL_FOLLOWER_H

#include "agents/model/percept.h"

/* Starts zeroed, anywhere and at any angle. */
typedef struct hc_wall_follower {
    int settling;               /* steps taken to align itself with the grid */
    float turn_owed, walk_owed; /* what is left to be aligned, and in a cell's centre */
    bool has_planned, touching; /* `touching`: it has found a wall to follow */
    bool open_on_left, barred;  /* `barred`: it was blocked ahead, whatever the rays say */
    int left_turns;             /* in a row */
    int bumps;                  /* since it last got through */
} hc_wall_follower;

hc_plan hc_wall_follower_plan(hc_wall_follower *follower, const hc_percept *percept);

#endif
