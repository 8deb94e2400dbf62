/* A saved game as a command's LEVEL, and as its output. */
#ifndef DESKTOP_CLI_SAVED_GAMES_H
#define DESKTOP_CLI_SAVED_GAMES_H

#include "cli/command.h"

/* If LEVEL is a saved game, reads it into `args->saved`, and puts its level, difficulty and seed in the place
 * of the command line's. A failure is reported. */
exit_status saved_game_open(const cli_command *command, cli_args *args);

/* Once the level is loaded, reports a saved game that does not fit it. */
exit_status saved_game_check(const cli_args *args);

/* Writes --save. */
bool saved_game_write(const cli_args *args, const hc_world *world, hc_error *error);

#endif
