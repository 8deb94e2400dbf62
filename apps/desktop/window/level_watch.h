/* Hot reload: watches every file that went into a level, and reloads it in the game when one is saved. It
 * goes by path, so an editor may save by rename. */
#ifndef DESKTOP_WINDOW_LEVEL_WATCH_H
#define DESKTOP_WINDOW_LEVEL_WATCH_H

#include "cli/command.h"
#include "game/game.h"

typedef struct watched_file watched_file;

/* Starts zeroed, except for the first. */
typedef struct level_watch {
    const cli_args *args;
    watched_file *files;
    double next_poll; /* seconds */
    bool changing;    /* a file had changed at the last poll */
} level_watch;

/* Loads the level, and from then on watches the files that were tried, whether or not it loaded. */
hc_level *watch_load(level_watch *watch, hc_error *error);
void watch_close(level_watch *watch);

/* Call it each frame, with the time in seconds. */
void watch_poll(level_watch *watch, hc_game *game, double now);

#endif
