/* `hullcast bench pilot`: the pilot's wins and losses, beside the random driver's. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/commands/bench/batch_options.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/wolf_files.h"
#include "replay/format.h"

typedef struct pilot_bench {
    batch_runs runs;
    hc_wolf3d *wolf3d; /* whose every floor is played, or NULL */
    json_t *rows;      /* NULL prints them as they come */
    const char *orders[MAX_TIMED_ORDERS + 1];
    hc_error error;
} pilot_bench;

static void add_row(pilot_bench *bench, const batch_totals *sums, json_t *more) {
    const batch_desc *plan = &bench->runs.plan;
    json_t *row =
        json_pack("{si ss}", "difficulty", plan->difficulty, "driver", hc_driver_name(plan->driver));
    json_object_update_new(row, batch_totals_as_json(sums));
    json_object_update_new(row, more);
    json_array_append_new(bench->rows, row);
}

static void print_row(const pilot_bench *bench, const batch_totals *sums, const char *floor) {
    printf("%10d  %-6s", bench->runs.plan.difficulty, hc_driver_name(bench->runs.plan.driver));
    if (floor) printf("%7s", floor);
    batch_totals_print(sums);
}

/* The seeds of interest: those that the pilot lost, and those that the random driver won. */
static void print_seeds(const batch_runs *runs) {
    for (hc_outcome i = 0; i < (hc_outcome)OUTCOME_COUNT; i++)
        if ((i == HC_OUTCOME_WON) == (runs->plan.driver == HC_DRIVER_RANDOM)) batch_runs_print_seeds(runs, i);
    putchar('\n');
    fflush(stdout);
}

/* `floor` is 0 unless the level is a Wolfenstein floor. */
static bool measure_level(pilot_bench *bench, int floor) {
    batch_runs *runs = &bench->runs;
    if (!batch_runs_play(runs, &bench->error)) return false;
    if (bench->rows) {
        add_row(bench, &runs->sums,
                json_pack("{so* so}", "floor", floor ? json_integer(floor) : NULL, "seeds",
                          batch_runs_ends_as_json(runs)));
    } else if (!floor || runs->plan.driver == HC_DRIVER_PILOT) {
        char number[12];
        snprintf(number, sizeof number, "%d", floor);
        print_row(bench, &runs->sums, floor ? number : NULL);
        print_seeds(runs);
    }
    return true;
}

static bool measure_floors(pilot_bench *bench) {
    batch_totals all = {0};
    int floors = hc_wolf3d_floor_count(bench->wolf3d), floors_won = 0;
    for (int i = 0; i < floors; i++) {
        int number = hc_wolf3d_floor_at(bench->wolf3d, i)->number;
        hc_level *level = hc_wolf3d_level(bench->wolf3d, number, &bench->error);
        bench->runs.plan.level = level;
        bool measured = level && measure_level(bench, number);
        hc_level_destroy(level);
        if (!measured) return false;
        batch_totals_add(&all, &bench->runs.sums);
        floors_won += bench->runs.sums.ends[HC_OUTCOME_WON] > 0;
    }
    if (bench->rows) {
        add_row(bench, &all, json_pack("{si si}", "floors", floors, "floorsWon", floors_won));
    } else {
        print_row(bench, &all, "all");
        printf("  floors won: %d of %d\n", floors_won, floors);
    }
    return true;
}

static void print_title(const pilot_bench *bench, const cli_args *args) {
    const batch_desc *plan = &bench->runs.plan;
    if (bench->wolf3d) printf("Each floor of %s, at seeds", hc_wolf3d_edition(bench->wolf3d));
    else if (plan->level) printf("%s, at seeds", args->level_name);
    else printf("Ships");
    printf(" %" PRIu64 " to %" PRIu64 ", for at most %g seconds each, with the eye %s\n", plan->first,
           plan->first + (uint64_t)plan->count - 1, args->seconds, plan->art ? "on" : "off");
    printf("The pilot is %s, with %s handicap", hc_pilot_style_name((int)plan->style),
           plan->handicap ? "the" : "no");
    for (int i = 0; plan->orders[i]; i++) printf("%s \"%s\"", i ? "," : ", and is told", plan->orders[i]);
    printf("\n\ndifficulty  driver%s", bench->wolf3d ? "  floor" : "");
    batch_totals_print_headings();
    putchar('\n');
}

static bool measure(pilot_bench *bench, const cli_args *args) {
    static const hc_driver_kind DRIVERS[] = {HC_DRIVER_PILOT, HC_DRIVER_RANDOM};
    batch_desc *plan = &bench->runs.plan;
    if (!bench->rows) print_title(bench, args);
    for (plan->difficulty = HC_MIN_DIFFICULTY; plan->difficulty <= HC_MAX_DIFFICULTY; plan->difficulty++) {
        if (args->difficulty && args->difficulty != plan->difficulty) continue;
        for (int i = 0; i < HC_COUNT(DRIVERS); i++) {
            plan->driver = DRIVERS[i];
            if (!(bench->wolf3d ? measure_floors(bench) : measure_level(bench, 0))) return false;
        }
    }
    return true;
}

static bool prepare(pilot_bench *bench, const cli_args *args) {
    batch_desc *plan = &bench->runs.plan;
    *plan = batch_desc_of(args);
    plan->style = style_of(args);
    plan->handicap = args->handicap;
    plan->orders = bench->orders;
    for (int i = 0; i < args->orders.count; i++) bench->orders[i] = args->orders.items[i].text;
    if (args->level_name && wolf_is_level_name(args->level_name)) {
        int floor;
        bench->wolf3d = wolf_open_level_name(args->level_name, &floor, &bench->error);
        if (!bench->wolf3d) return false;
    }
    if (!args->no_eye) plan->art = hc_art_create(&bench->error);
    return args->no_eye || plan->art;
}

static exit_status bench_pilot(cli_args *args) {
    if (args->orders.count && args->orders.items[args->orders.count - 1].tick)
        return report_misuse(&BENCH_PILOT_COMMAND, "an order here holds from the start, so it takes no time");
    pilot_bench bench = {.rows = args->json ? json_array() : NULL};
    exit_status status = EXIT_DONE;
    if (!prepare(&bench, args) || !measure(&bench, args))
        status = report_failure(args->level_name, &bench.error);
    else if (args->json) status = print_json(json_pack("{sO}", "rows", bench.rows));
    json_decref(bench.rows);
    hc_art_destroy(bench.runs.plan.art);
    hc_wolf3d_destroy(bench.wolf3d);
    return status;
}

static const cli_option ORDER = {
    .name = "order",
    .value = "TEXT",
    .help = "an order for the pilot, such as \"don't fire\"",
    STORE(parse_order, orders),
    .high = 1e7,
};

const cli_command BENCH_PILOT_COMMAND = {
    .name = "bench pilot",
    .summary = "count the pilot's wins and losses, beside the random driver's",
    .details =
        "With no LEVEL, plays ships that were not used in tuning. With wolf3d:FOLDER, plays every floor\n"
        "at each seed, and with another LEVEL, that one. It names the seeds that the pilot lost.",
    .level = LEVEL_OPTIONAL,
    .options = {&BATCH_FIRST_OPTION, &BATCH_COUNT_OPTION, &BATCH_DIFFICULTY_OPTION, &BATCH_SECONDS_OPTION,
                &STYLE_OPTION, &HANDICAP_OPTION, &ORDER, &NO_EYE_OPTION, &JSON_OPTION},
    .run = bench_pilot,
};
