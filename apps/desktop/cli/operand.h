/* Opens what a command is given: its LEVEL, which may be a game or a level of one, or its GAME. */
#ifndef DESKTOP_CLI_OPERAND_H
#define DESKTOP_CLI_OPERAND_H

#include "cli/command.h"

/* Fills in the `level`, the `game` or both, or prints why not. Close them either way. */
exit_status operand_open(const cli_command *command, cli_args *args);
void operand_close(cli_args *args);

/* Builds a level of the game, from 1, as the `level`, and makes its file the `level_name`. */
exit_status operand_choose_level(cli_args *args, int number, const char *flags);

#endif
