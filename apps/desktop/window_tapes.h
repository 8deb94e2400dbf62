/* The game's recordings on the desktop: those that the player saves, and with --record, every run. */
#ifndef HULLCAST_DESKTOP_WINDOW_TAPES_H
#define HULLCAST_DESKTOP_WINDOW_TAPES_H

#include <limits.h>

#include "game/game.h"
#include "tape.h"

/* Starts zeroed, but for these two. */
typedef struct window_tapes {
    const char *folder; /* of the settings, or NULL */
    const char *record; /* the first run's file, or NULL. Later ones are numbered */
    int runs;
    char path[PATH_MAX];
    tape tape;
    bool rolling, failed;
} window_tapes;

hc_archive window_tapes_archive(window_tapes *tapes);

/* Once a frame. */
void window_tapes_keep_up(window_tapes *tapes, hc_game *game);

#endif
