/* `hullcast run` for a whole game: its levels in order, with health, gear and flags carried, until one is not
 * won. */
#ifndef DESKTOP_CLI_COMMANDS_GAMES_PLAYTEST_H
#define DESKTOP_CLI_COMMANDS_GAMES_PLAYTEST_H

#include <jansson.h>

#include "agents/driver.h"
#include "cli/command.h"

typedef struct playtest {
    cli_args *args;
    json_t *rows;
    int won;
    char carried[HC_CARRIED_SIZE];
    char *flags;
} playtest;

/* Plays the args' level with what the playtest carries, and gives the outcome to playtest_add. */
typedef exit_status playtest_player(void *context, playtest *test);

/* Checks the game, plays it and reports. Each level's recording gets a file of its own. */
exit_status playtest_run(cli_args *args, playtest_player *play, void *context);

/* Takes `result`, which is what `run --json` gives for a lone level. */
exit_status playtest_add(playtest *test, const hc_headless_run *headless, json_t *result);

#endif
