/* Help text, generated from the commands' tables. */
#ifndef DESKTOP_CLI_HELP_H
#define DESKTOP_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

exit_status print_overview(void);
exit_status print_command_help(const cli_command *command);

/* One line for each command whose name starts with `prefix`. */
void print_commands(FILE *stream, const char *prefix);

#endif
