/* Looks for a way to win a level by playing it, in the real simulation, with its enemies and supplies left
 * out. In a level with triggers, enemies stay as dummies, which it fells at no cost. So it knows no rule of
 * its own, and a win that it reports has happened.
 *
 * Each attempt does the nearest goal that can be done until none is left. Some goals cannot be undone, so a
 * failure is tried again in other orders, up to a limit of effort. */
#ifndef HC_CHECK_SOLVER_H
#define HC_CHECK_SOLVER_H

#include "engine/kinds/kinds.h"
#include "hullcast/world.h"

/* The commands that won, in a world of one player and seed 0. */
typedef struct hc_solution {
    hc_command *commands;
    int capacity;
    int ticks; /* which may be more than were kept */
    /* For a level of a game, as in hc_level_check_in_game. Each may be NULL. */
    const char *carried;
    char *carried_after, **flags_after;
} hc_solution;

/* Sets the report's `obstacle` to a thing, its cell and its fault. */
void hc_report_blame(hc_level_report *report, const hc_kind *kind, hc_vec2 place, const char *fault);

/* Sets the report's `solvable`, `undecided` and `obstacle`. `solution` may be NULL. */
bool hc_solve(const hc_level *level, int difficulty, hc_level_report *report, hc_solution *solution,
              hc_error *error);

#endif
