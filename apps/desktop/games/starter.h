/* The small game that `new` writes. Its files are those of content/starter/game, built into the program. */
#ifndef DESKTOP_GAMES_STARTER_H
#define DESKTOP_GAMES_STARTER_H

#include "hullcast/base.h"

typedef struct game_id {
    char text[17];
} game_id;

/* Sixteen random hex digits. */
bool game_id_roll(game_id *id, hc_error *error);

/* Writes it, with a name made from the folder's and an id of its own. The folder must be new, or hold only
 * hidden files. It never replaces a file, and on failure removes what it wrote. */
bool starter_write(const char *folder, hc_error *error);

#endif
