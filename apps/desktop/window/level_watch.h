/* Hot reload: watches every file that went into a level or a made game, and reloads that when one is saved.
 * It goes by path, so an editor may save by rename. */
#ifndef DESKTOP_WINDOW_LEVEL_WATCH_H
#define DESKTOP_WINDOW_LEVEL_WATCH_H

#include "cli/command.h"
#include "game/game.h"
#include "games/game_source.h"

typedef struct watched_file watched_file;

/* Starts zeroed, except for the first. */
typedef struct level_watch {
    const cli_args *args;
    game_path game; /* empty for a lone level */
    watched_file *files;
    double next_poll; /* seconds */
    bool changing;    /* a file had changed at the last poll */
} level_watch;

/* Loads the level, and from then on watches the files that were tried, whether or not it loaded. */
hc_level *watch_load(level_watch *watch, hc_error *error);

/* From now on it is this game that is watched and loaded. */
void watch_follow_game(level_watch *watch, const game_source *game);
/* As watch_load. It prints the game's faults, and fails only if there is no game there. */
game_source *watch_load_game(level_watch *watch, hc_error *error);

void watch_close(level_watch *watch);

/* Call it each frame, with the time in seconds. */
void watch_poll(level_watch *watch, hc_game *game, double now);

#endif
