/* From the words after a command's name to a request. */
#ifndef DESKTOP_CLI_PARSE_H
#define DESKTOP_CLI_PARSE_H

#include "cli/command.h"

/* As in main, `words[0]` is passed over. With --help, `wants_help` is set and the rest is not read. */
bool parse_request(const cli_command *command, int count, char **words, request *asked, bool *wants_help,
                   hc_error *error);

#endif
