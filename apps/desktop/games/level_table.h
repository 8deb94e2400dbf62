/* The first two columns of a table with a row for each of a game's levels. */
#ifndef DESKTOP_GAMES_LEVEL_TABLE_H
#define DESKTOP_GAMES_LEVEL_TABLE_H

#include "games/game_source.h"

/* Prints a level's number, from 1, and its title or else its file, padded to the longest. 0 is the heading.
 */
void level_table_start_row(const game_source *game, int number);

#endif
