/* A game made several times larger, for timing how loading grows. */
#ifndef DESKTOP_BENCH_SCALED_GAME_H
#define DESKTOP_BENCH_SCALED_GAME_H

#include "games/game_source.h"
#include "os/machine.h"

typedef struct scaled_game {
    game_path folder, zip;
    int levels, files;
    size_t bytes;
} scaled_game;

/* Writes `copies` of the game's levels, each with copies of its own of their pictures and sounds, as one game
 * in a temporary folder: both as files and as a zip. */
bool scaled_game_write(game_source *game, int copies, const machine_path *temporary, scaled_game *scaled,
                       hc_error *error);

#endif
