/* Every command. Each is defined in the file of its name, and listed in COMMANDS. */
#ifndef DESKTOP_COMMANDS_COMMANDS_H
#define DESKTOP_COMMANDS_COMMANDS_H

#include "cli/command.h"

extern const cli_command PLAY_COMMAND, SERVE_COMMAND, CHECK_COMMAND, CONVERT_COMMAND, SHOT_COMMAND,
    CAST_COMMAND, RUN_COMMAND, MEMORY_COMMAND, EXPLORE_COMMAND, BENCH_CAST_COMMAND, BENCH_FRAME_COMMAND,
    BENCH_GUARDS_COMMAND, BENCH_SHIP_COMMAND, BENCH_RUN_COMMAND, BENCH_PILOT_COMMAND, BENCH_MEMORY_COMMAND,
    BENCH_EYE_COMMAND;

/* In the order that help shows them, then NULL. */
extern const cli_command *const COMMANDS[];

#endif
