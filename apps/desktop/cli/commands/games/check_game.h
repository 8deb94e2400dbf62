/* `hullcast check` for a whole game. */
#ifndef DESKTOP_CLI_COMMANDS_GAMES_CHECK_GAME_H
#define DESKTOP_CLI_COMMANDS_GAMES_CHECK_GAME_H

#include "cli/command.h"

exit_status check_game(cli_args *args);

#endif
