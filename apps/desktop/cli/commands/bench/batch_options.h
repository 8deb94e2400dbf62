/* The options of the benchmarks that play a batch of seeds. */
#ifndef DESKTOP_CLI_COMMANDS_BENCH_BATCH_OPTIONS_H
#define DESKTOP_CLI_COMMANDS_BENCH_BATCH_OPTIONS_H

#include "bench/batch_runs.h"
#include "cli/command.h"

extern const cli_option BATCH_FIRST_OPTION, BATCH_COUNT_OPTION, BATCH_DIFFICULTY_OPTION, BATCH_SECONDS_OPTION;

/* The level, the seeds and the time that they ask for. */
batch_desc batch_desc_of(const cli_args *args);

#endif
