/* Commands' output: results on standard output, and errors on standard error. */
#ifndef DESKTOP_CLI_OUTPUT_H
#define DESKTOP_CLI_OUTPUT_H

#include <jansson.h>

#include "cli/command.h"

/* Prints "FILE:LINE: cause", or "FILE: cause". With no file, the program's name stands in. */
exit_status report_failure(const char *file, const hc_error *error);

/* The same, with "warning:" before the cause. */
void report_warning(const char *file, const hc_error *warning);

/* Prints the cause, and where to find help. `command` may be NULL. */
exit_status report_misuse(const cli_command *command, const char *cause);

/* A JSON string from any bytes: what is not UTF-8 becomes U+FFFD. */
json_t *json_from_text(const char *text);

/* A measurement to three decimals: any more would be noise. */
double round_figure(double figure);

/* Prints the object on one line, and frees it. NULL means that memory ran out. */
exit_status print_json(json_t *object);

/* Writes a command's product to `path`, where "-" is standard output. */
exit_status save_output(const char *path, hc_file_kind kind, const void *bytes, size_t size);

/* False, with the cause, if anything printed so far could not be written. */
bool flush_output(hc_error *error);

#endif
