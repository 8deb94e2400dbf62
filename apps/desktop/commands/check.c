#include <stdio.h>

#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"

static json_t *report_as_json(const request *asked, const hc_level_report *report) {
    // clang-format off
    return json_pack("{so so si si s[ii] si si si si si sb so}",
                     "level", json_from_text(asked->level_name),
                     "name", json_from_text(hc_level_title(asked->level)),
                     "width", report->width,
                     "height", report->height,
                     "start", report->start_x, report->start_y,
                     "doors", report->doors,
                     "pushwalls", report->pushwalls,
                     "enemies", report->enemies,
                     "survivors", report->survivors,
                     "difficulty", difficulty_of(asked),
                     "solvable", report->solvable,
                     "obstacle", report->solvable ? json_null() : json_from_text(report->obstacle));
    // clang-format on
}

static void print_report(const request *asked, const hc_level_report *report) {
    const char *title = hc_level_title(asked->level);
    puts(*title ? title : asked->level_name);
    printf("  size       %d x %d\n", report->width, report->height);
    printf("  start      %d, %d\n", report->start_x, report->start_y);
    printf("  doors      %d\n", report->doors);
    printf("  pushwalls  %d\n", report->pushwalls);
    printf("  enemies    %d at difficulty %d\n", report->enemies, difficulty_of(asked));
    printf("  survivors  %d\n", report->survivors);
    if (report->solvable) puts("  solvable   yes");
    else printf("  solvable   no: %s\n", report->obstacle);
}

static exit_status check(request *asked) {
    hc_level_report report;
    hc_error error;
    if (!hc_level_check(asked->level, difficulty_of(asked), &report, &error))
        return report_failure(asked->level_name, &error);
    if (asked->json) return print_json(report_as_json(asked, &report));
    print_report(asked, &report);
    return EXIT_DONE;
}

const cli_command CHECK_COMMAND = {
    .name = "check",
    .summary = "count what a level holds, and say whether it can be won",
    .details = "Counts what a level holds, and says whether it can be won, or why not.\n"
               "The exit status is 0 either way, and 1 for a file that is not a level.",
    .level = LEVEL_REQUIRED,
    .options = {&JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = check,
};
