/* Whether each level of a game can be won with what can be carried into it.
 *
 * A level starts with the gear and flags that the check of the one before ended with. That play takes only
 * what it needs. So a level that fails is tried again with the keys and flags that earlier levels offer and
 * the play left behind, and those that it cannot do without are named. */
#ifndef DESKTOP_GAMES_CHAIN_CHECK_H
#define DESKTOP_GAMES_CHAIN_CHECK_H

#include "hullcast/hullcast.h"

enum { MAX_CARRYABLES = 128 };

typedef struct carryable {
    char name[48];
    bool is_flag; /* and otherwise a key */
    bool is_needed;
} carryable;

/* Starts zeroed. */
typedef struct chain_check {
    char carried[HC_CARRIED_SIZE];
    char *flags;
    int count;
    carryable offered[MAX_CARRYABLES]; /* by the levels so far; `is_needed` is about the last one checked */
} chain_check;

/* Call it for each level in turn. One that is not won passes on what it was given. */
bool chain_check_level(chain_check *chain, hc_package *package, int index, int difficulty,
                       hc_level_report *report, hc_error *error);
void chain_check_close(chain_check *chain);

#endif
