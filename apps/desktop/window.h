/* The game in a desktop window: SDL lends it input, time, a screen, sound and a place for its files. */
#ifndef HULLCAST_DESKTOP_WINDOW_H
#define HULLCAST_DESKTOP_WINDOW_H

#include "game/game.h"
#include "watch.h"

/* Whether there is a desktop to open a window on. */
bool window_has_display(void);

/* Plays until the user quits. Fills in the desc's sample_rate, can_quit, luck, storage and archive, and owns
 * its level even on failure. A width of 0 picks a size that suits the desktop. `watch` and `record` may be
 * NULL. */
bool window_play(hc_game_desc desc, level_watch *watch, const char *record, int width, int height,
                 hc_error *error);

#endif
