/* Telling a game's errors and warnings. */
#ifndef DESKTOP_GAMES_GAME_FAULTS_H
#define DESKTOP_GAMES_GAME_FAULTS_H

#include <jansson.h>

#include "games/game_source.h"

/* Checks all of the game, and prints each error as FILE:LINE: cause on standard error, and each warning too
 * if it is asked to. Returns whether the game can be played. */
bool game_check_aloud(game_source *game, bool with_warnings);

/* The errors or the warnings found so far, each with its `file`, `line`, `message` and `suggestion`. */
json_t *game_faults_as_json(const game_source *game, bool warnings);
json_t *fault_as_json(const char *file, const hc_error *error);

/* Builds a level, from 0, with the flags that it starts with, which may be NULL. It prints its own failure.
 */
hc_level *game_level_aloud(game_source *game, int index, const char *flags);

#endif
