/* `hullcast bench styles`: what running through, shooting and sneaking each win and earn. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/commands/bench/batch_options.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"

static const struct {
    const char *name;
    hc_pilot_style style;
    const char *orders[2];
} WAYS[] = {{"runner", HC_STYLE_LOUD, {"don't fire"}},
            {"loud", HC_STYLE_LOUD, {NULL}},
            {"quiet", HC_STYLE_QUIET, {NULL}}};

static const char *way_name(int index) { return index < HC_COUNT(WAYS) ? WAYS[index].name : NULL; }

static json_t *row_as_json(const batch_runs *runs, const char *way) {
    const batch_totals *sums = &runs->sums;
    double count = runs->plan.count;
    json_t *row = json_pack("{si ss}", "difficulty", runs->plan.difficulty, "way", way);
    json_object_update_new(row, batch_totals_as_json(sums));
    // clang-format off
    json_object_update_new(row, json_pack("{si sf sf sf sf sf sf so}",
                     "wonUnseen", sums->won_unseen,
                     "meanPay", round_figure(sums->pay / count),
                     "meanAlarms", round_figure(sums->alarms / count),
                     "meanKills", round_figure(sums->kills / count),
                     "meanFooled", round_figure(sums->fooled / count),
                     "meanDamage", round_figure(sums->damage_taken / count),
                     "meanSeconds", round_figure(sums->seconds / count),
                     "seeds", batch_runs_ends_as_json(runs)));
    // clang-format on
    return row;
}

static void print_title(const batch_desc *plan) {
    printf("Ships %" PRIu64 " to %" PRIu64 " of grade %d, with the handicap and the eye %s\n"
           "From pay on, each figure is the mean of all runs. A loss pays nothing.\n\n"
           "difficulty  way     wins  won unseen    pay  alarms  kills  fooled  damage  seconds\n",
           plan->first, plan->first + (uint64_t)plan->count - 1, plan->grade, plan->art ? "on" : "off");
}

static void print_row(const batch_runs *runs, const char *way) {
    const batch_totals *sums = &runs->sums;
    double count = runs->plan.count;
    printf("%10d  %-6s%5.0f%%%11.0f%%%7.0f%8.1f%7.1f%8.1f%8.0f%9.0f\n", runs->plan.difficulty, way,
           100 * sums->ends[HC_OUTCOME_WON] / count, 100 * sums->won_unseen / count, sums->pay / count,
           sums->alarms / count, sums->kills / count, sums->fooled / count, sums->damage_taken / count,
           sums->seconds / count);
    fflush(stdout);
}

/* With no `rows`, it prints them as they come. */
static bool measure(batch_runs *runs, const cli_args *args, json_t *rows, hc_error *error) {
    batch_desc *plan = &runs->plan;
    if (!rows) print_title(plan);
    for (plan->difficulty = HC_MIN_DIFFICULTY; plan->difficulty <= HC_MAX_DIFFICULTY; plan->difficulty++) {
        for (int i = 0; i < HC_COUNT(WAYS); i++) {
            if ((args->difficulty && args->difficulty != plan->difficulty) ||
                (args->way && args->way != i + 1))
                continue;
            plan->style = WAYS[i].style;
            plan->orders = WAYS[i].orders;
            if (!batch_runs_play(runs, error)) return false;
            if (rows) json_array_append_new(rows, row_as_json(runs, WAYS[i].name));
            else print_row(runs, WAYS[i].name);
        }
    }
    return true;
}

static exit_status bench_styles(cli_args *args) {
    hc_error error;
    batch_runs runs = {.plan = batch_desc_of(args)};
    runs.plan.driver = HC_DRIVER_PILOT;
    runs.plan.handicap = true;
    runs.plan.grade = args->grade;
    if (!args->no_eye && !(runs.plan.art = hc_art_create(&error))) return report_failure(NULL, &error);
    json_t *rows = args->json ? json_array() : NULL;
    exit_status status = EXIT_DONE;
    if (!measure(&runs, args, rows, &error)) status = report_failure(NULL, &error);
    else if (rows) status = print_json(json_pack("{sO}", "rows", rows));
    json_decref(rows);
    hc_art_destroy(runs.plan.art);
    return status;
}

static const cli_option WAY = {.name = "way",
                               .value = "NAME",
                               .help = "this way of playing alone (default: all three)",
                               STORE(parse_ordinal, way),
                               .choice = way_name};

static const cli_option GRADE = {.name = "grade",
                                 .value = "1..6",
                                 .help = "how much the ships have aboard",
                                 .default_value = "6",
                                 STORE(parse_integer, grade),
                                 .low = 1,
                                 .high = HC_SHIP_GRADES};

const cli_command BENCH_STYLES_COMMAND = {
    .name = "bench styles",
    .summary = "compare the wins and pay of running through, shooting and sneaking",
    .details =
        "The pilot plays each ship three ways, always with the handicap: loud but told never to fire,\n"
        "loud, and quiet. Pay is what that ship's contract would pay.",
    .options = {&BATCH_FIRST_OPTION, &BATCH_COUNT_OPTION, &BATCH_DIFFICULTY_OPTION, &BATCH_SECONDS_OPTION,
                &WAY, &GRADE, &NO_EYE_OPTION, &JSON_OPTION},
    .run = bench_styles,
};
