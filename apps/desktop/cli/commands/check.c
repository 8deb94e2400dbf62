/* `hullcast check`: names what is wrong with a level or a game, and says whether it can be won. */
#include <stdlib.h>

#include "base/maths.h"
#include "cli/commands/commands.h"
#include "cli/commands/games/check_game.h"
#include "cli/level_report.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/game_faults.h"

static json_t *findings_as_json(const cli_args *args, const level_findings *findings) {
    hc_error found[HC_MAX_PACKAGE_FAULTS];
    int count = hc_mini(hc_level_warnings(args->level, found, HC_COUNT(found)), HC_COUNT(found));
    json_t *object = level_report_as_json(args, findings), *warnings = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(warnings, fault_as_json(args->level_name, &found[i]));
    json_object_set_new(object, "errors", json_array());
    json_object_set_new(object, "warnings", warnings);
    return object;
}

static exit_status check(cli_args *args) {
    if (args->game) return check_game(args);
    level_findings findings = {0};
    hc_error error;
    exit_status status = EXIT_DONE;
    if (!hc_level_check(args->level, difficulty_of(args), &findings.report, &error) ||
        !level_report_find_locks(args, &findings, &error))
        status = report_failure(args->level_name, &error);
    else if (args->json) status = print_json(findings_as_json(args, &findings));
    else level_report_print(args, &findings);
    free(findings.avoidable_locks);
    return status;
}

const cli_command CHECK_COMMAND = {
    .name = "check",
    .summary = "find the mistakes in a level or a game, and say whether it can be won",
    .details =
        "Names every missing file and wrong word with its line, and the nearest right one.\n"
        "If there is none, it counts what a level holds, and plays it without its enemies to say whether\n"
        "it can be won, or why not. Each level of a game starts with what the one before left.\n"
        "It also names each lock that can be walked round.\n"
        "The exit status is 0 whether or not it can be won, and 1 if there is an error.",
    .level = LEVEL_REQUIRED,
    .game = GAME_WHOLE,
    .options = {&JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = check,
};
