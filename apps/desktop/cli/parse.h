/* Parses the arguments after a command's name. */
#ifndef DESKTOP_CLI_PARSE_H
#define DESKTOP_CLI_PARSE_H

#include "cli/command.h"

/* As in main(), `words[0]` is skipped. With --help, `wants_help` is set and the rest is not read. */
bool parse_args(const cli_command *command, int count, char **words, cli_args *args, bool *wants_help,
                hc_error *error);

#endif
