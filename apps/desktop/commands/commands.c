#include "commands/commands.h"

const cli_command *const COMMANDS[] = {
    &PLAY_COMMAND,         &SERVE_COMMAND,
    &CHECK_COMMAND,        &CONVERT_COMMAND,
    &SHOT_COMMAND,         &CAST_COMMAND,
    &RUN_COMMAND,          &EXPLORE_COMMAND,
    &BENCH_CAST_COMMAND,   &BENCH_FRAME_COMMAND,
    &BENCH_GUARDS_COMMAND, &BENCH_SHIP_COMMAND,
    &BENCH_RUN_COMMAND,    NULL,
};
