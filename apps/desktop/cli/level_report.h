/* What `check` finds out about one level, for people and as JSON. */
#ifndef DESKTOP_CLI_LEVEL_REPORT_H
#define DESKTOP_CLI_LEVEL_REPORT_H

#include <jansson.h>

#include "cli/command.h"

typedef struct level_findings {
    hc_level_report report;
    hc_lock_report *avoidable_locks; /* the caller frees them */
    int lock_count;
} level_findings;

/* Once the report is filled in. Each is about the args' level. */
bool level_report_find_locks(const cli_args *args, level_findings *findings, hc_error *error);
json_t *level_report_as_json(const cli_args *args, const level_findings *findings);
void level_report_print(const cli_args *args, const level_findings *findings);

/* A line for each, which starts with `lead`. */
void level_report_print_locks(const cli_args *args, const level_findings *findings, const char *lead);

#endif
