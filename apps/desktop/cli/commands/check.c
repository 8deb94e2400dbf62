/* `hullcast check`: counts what a level holds, and says whether it can be won. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"

typedef struct lock_list {
    hc_lock_report *locks;
    int count;
} lock_list;

static json_t *locks_as_json(lock_list avoidable) {
    json_t *list = json_array();
    for (const hc_lock_report *lock = avoidable.locks; lock < avoidable.locks + avoidable.count; lock++)
        json_array_append_new(
            list, json_pack("{ss s[ii]}", "lock", hc_key_name(lock->key), "at", lock->x, lock->y));
    return list;
}

static json_t *report_as_json(const cli_args *args, const hc_level_report *report, lock_list avoidable) {
    // clang-format off
    return json_pack("{so so si si s[ii] si si si si si so so so}",
                     "level", json_from_text(args->level_name),
                     "name", json_from_text(hc_level_title(args->level)),
                     "width", report->width,
                     "height", report->height,
                     "start", report->start_x, report->start_y,
                     "doors", report->doors,
                     "pushwalls", report->pushwalls,
                     "enemies", report->enemies,
                     "survivors", report->survivors,
                     "difficulty", difficulty_of(args),
                     "solvable", report->undecided ? json_null() : json_boolean(report->solvable),
                     "obstacle", report->solvable ? json_null() : json_from_text(report->obstacle),
                     "avoidableLocks", locks_as_json(avoidable));
    // clang-format on
}

static void print_report(const cli_args *args, const hc_level_report *report, lock_list avoidable) {
    const char *title = hc_level_title(args->level);
    puts(*title ? title : args->level_name);
    printf("  size       %d x %d\n", report->width, report->height);
    printf("  start      %d, %d\n", report->start_x, report->start_y);
    printf("  doors      %d\n", report->doors);
    printf("  pushwalls  %d\n", report->pushwalls);
    printf("  enemies    %d at difficulty %d\n", report->enemies, difficulty_of(args));
    printf("  survivors  %d\n", report->survivors);
    if (report->solvable) puts("  solvable   yes");
    else printf("  solvable   %s: %s\n", report->undecided ? "unknown" : "no", report->obstacle);
    for (const hc_lock_report *lock = avoidable.locks; lock < avoidable.locks + avoidable.count; lock++)
        printf("  warning    the %s lock at %d,%d can be walked round: a door needs full height, and a wall "
               "at each end\n",
               hc_key_name(lock->key), lock->x, lock->y);
}

static exit_status check(cli_args *args) {
    hc_level_report report;
    hc_error error;
    if (!hc_level_check(args->level, difficulty_of(args), &report, &error))
        return report_failure(args->level_name, &error);
    lock_list avoidable = {hc_allocate((size_t)report.doors, sizeof(hc_lock_report), &error), -1};
    if (avoidable.locks)
        avoidable.count = hc_level_avoidable_locks(args->level, avoidable.locks, report.doors, &error);
    exit_status status = EXIT_DONE;
    if (avoidable.count < 0) status = report_failure(args->level_name, &error);
    else if (args->json) status = print_json(report_as_json(args, &report, avoidable));
    else print_report(args, &report, avoidable);
    free(avoidable.locks);
    return status;
}

const cli_command CHECK_COMMAND = {
    .name = "check",
    .summary = "count what a level holds, and say whether it can be won",
    .details = "Counts what a level holds, and plays it without its enemies to say whether it can be won,\n"
               "or why not. It also names each lock that can be walked round.\n"
               "The exit status is 0 either way, and 1 for a file that is not a level.",
    .level = LEVEL_REQUIRED,
    .options = {&JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = check,
};
