/* What an hc_run puts in a saved game, in any mode, and takes from one. */
#ifndef HC_GAME_SESSION_SAVES_SAVED_RUN_H
#define HC_GAME_SESSION_SAVES_SAVED_RUN_H

#include "game/session/run.h"
#include "replay/saves/saved_game.h"

/* The spans are in its `memory`. False if there is none to be had. */
bool hc_run_describe(const hc_run *run, hc_saved_game *saved);

/* As hc_run_open. The saved game's difficulty, and what it began with, replace the desc's. */
bool hc_run_open_saved(hc_run *run, hc_world_desc desc, const hc_saved_game *saved, hc_error *error);

#endif
