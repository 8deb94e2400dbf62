/* Random levels of rooms in a row, each left by way of some trigger, for the check and the pilot. */
#ifndef TESTS_SUPPORT_PUZZLES_H
#define TESTS_SUPPORT_PUZZLES_H

#include "engine/kinds/kinds.h"

typedef struct puzzle {
    char *text;       /* the caller frees it */
    bool is_broken;   /* one of its links was left out, so it cannot be won */
    bool has_enemies; /* so the check's commands are not a whole play */
} puzzle;

puzzle puzzle_of(uint64_t seed);

typedef struct puzzle_totals {
    int sound, broken;
    int missed;     /* sound, and the check says no */
    int false_wins; /* the check says yes, and it is broken or the check's commands do not win */
    int pilot_wins;
} puzzle_totals;

/* Prints each level that goes wrong. */
void puzzle_judge(uint64_t seed, puzzle_totals *totals);

#endif
