/* A game's folder or zip that is dropped on the window. It waits while the player is asked about leaving a
 * run. */
#ifndef DESKTOP_WINDOW_DROPPED_GAME_H
#define DESKTOP_WINDOW_DROPPED_GAME_H

#include "game/game.h"
#include "games/game_source.h"

/* Opens it and asks the game in play to close, or else says there what is wrong with it and returns NULL. */
game_source *dropped_game_offer(const char *path, hc_game *in_play);

/* Whether the player has chosen to stay. */
bool dropped_game_is_declined(const hc_game *in_play);

#endif
