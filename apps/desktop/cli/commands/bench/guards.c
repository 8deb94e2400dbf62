/* `hullcast bench guards`: the cost of a tick in which every guard hunts. */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "bench/bench_scene.h"
#include "bench/hunt.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "content/hullcast/levels/generate.h"
#include "engine/mind/belief.h"
#include "os/clock.h"

enum { REPLAYS = 5, PLAIN_POSES = 128, MAX_SECONDS = 600, HEADLINE_GUARDS = 100 };

static const int CROWDS[] = {25, 50, HEADLINE_GUARDS, 200, HC_MAX_ENEMIES};

/* Times are in microseconds a tick. */
typedef struct crowd_figures {
    int guards;
    double percentile_99, mean, worst;
    double hunting; /* a share of the guards */
} crowd_figures;

typedef struct guard_bench {
    bench_scene setup;
    int ticks;
    /* The best time of each, in seconds. */
    double tick_times[MAX_SECONDS * HC_TICK_RATE], plain_times[PLAIN_POSES];
    int row_count, headline;
    crowd_figures rows[HC_COUNT(CROWDS)];
} guard_bench;

static void forget(double *times, int count) {
    for (int i = 0; i < count; i++) times[i] = INFINITY;
}

static double mean_microseconds(const double *times, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += times[i];
    return 1e6 * sum / count;
}

static void time_plain_frames(guard_bench *bench) {
    for (int i = 0; i < PLAIN_POSES; i++) {
        double start = clock_seconds();
        baseline_draw(bench->setup.baseline, bench->setup.poses[i].position, bench->setup.poses[i].forward);
        bench->plain_times[i] = fmin(bench->plain_times[i], clock_seconds() - start);
    }
}

static crowd_figures time_hunt(guard_bench *bench, hc_world *world, uint64_t seed) {
    crowd_figures row = {.guards = hc_guard_count(world)};
    forget(bench->tick_times, bench->ticks);
    for (int replay = 0; replay < REPLAYS; replay++) {
        row.hunting = hunt_play(world, seed, bench->tick_times, bench->ticks);
        time_plain_frames(bench);
    }
    sort_times(bench->tick_times, bench->ticks);
    row.percentile_99 = 1e6 * bench->tick_times[bench->ticks * 99 / 100];
    row.worst = 1e6 * bench->tick_times[bench->ticks - 1];
    row.mean = mean_microseconds(bench->tick_times, bench->ticks);
    return row;
}

static bool add_row(guard_bench *bench, const cli_args *args, hc_error *error) {
    hc_world *world = world_of(args, error);
    if (!world) return false;
    bool guarded = hc_guard_count(world) > 0;
    if (hc_guard_count(world) == HEADLINE_GUARDS) bench->headline = bench->row_count;
    if (guarded) bench->rows[bench->row_count++] = time_hunt(bench, world, args->seed);
    hc_world_destroy(world);
    return guarded || hc_fail(error, HC_ERROR_ARGUMENT, "the level has no guards to time");
}

static bool measure(guard_bench *bench, cli_args *args, hc_error *error) {
    bool own_level = args->level != NULL;
    args->size = (frame_size){320, 200};
    bench->ticks = ticks_of(args);
    forget(bench->plain_times, PLAIN_POSES);
    if (!bench_scene_open(&bench->setup, args, PLAIN_POSES, error)) return false;
    if (own_level) return add_row(bench, args, error);
    for (int i = 0; i < HC_COUNT(CROWDS); i++) {
        cli_args crowded = *args;
        crowded.level = hc_benchmark_level(CROWDS[i], error);
        bool timed = crowded.level && add_row(bench, &crowded, error);
        hc_level_destroy(crowded.level);
        if (!timed) return false;
    }
    return true;
}

// clang-format off
static json_t *row_as_json(const crowd_figures *row, double baseline) {
    return json_pack("{si sf sf sf sf sf}",
                     "guards", row->guards,
                     "usPerTick", round_figure(row->percentile_99),
                     "meanUsPerTick", round_figure(row->mean),
                     "worstUsPerTick", round_figure(row->worst),
                     "ratio", round_figure(row->percentile_99 / baseline),
                     "hunting", round_figure(row->hunting));
}

static json_t *figures_as_json(const guard_bench *bench, double baseline) {
    json_t *figures = row_as_json(&bench->rows[bench->headline], baseline), *rows = json_array();
    for (int i = 0; i < bench->row_count; i++) json_array_append_new(rows, row_as_json(&bench->rows[i], baseline));
    json_object_update_new(figures, json_pack("{sf si si so}",
                                              "baselineUsPerFrame", round_figure(baseline),
                                              "beliefBytesPerCell", (int)sizeof(hc_belief_word),
                                              "ticks", bench->ticks,
                                              "rows", rows));
    return figures;
}
// clang-format on

static exit_status report(const guard_bench *bench, bool as_json) {
    double baseline = mean_microseconds(bench->plain_times, PLAIN_POSES);
    if (as_json) return print_json(figures_as_json(bench, baseline));
    printf("%d ticks of a hunt on %d x %d cells, on one thread, in us a tick\n", bench->ticks,
           bench->setup.grid->width, bench->setup.grid->height);
    printf("  guards  hunting     mean  a guard     99th  plain frames\n");
    for (const crowd_figures *row = bench->rows; row < bench->rows + bench->row_count; row++)
        printf("  %6d  %6.1f%%  %7.1f  %7.2f  %7.1f  %12.2f\n", row->guards, 100 * row->hunting, row->mean,
               row->mean / row->guards, row->percentile_99, row->percentile_99 / baseline);
    printf("A plain 320 x 200 frame takes %.1f us. A guard's belief takes %zu bytes a cell.\n", baseline,
           sizeof(hc_belief_word));
    return EXIT_DONE;
}

static exit_status bench_guards(cli_args *args) {
    hc_error error;
    guard_bench *bench = hc_allocate(1, sizeof *bench, &error);
    if (!bench) return report_failure(NULL, &error);
    exit_status status =
        measure(bench, args, &error) ? report(bench, args->json) : report_failure(args->level_name, &error);
    bench_scene_close(&bench->setup);
    free(bench);
    return status;
}

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "the game time of each hunt",
    .default_value = "20",
    STORE(parse_number, seconds),
    .low = 1,
    .high = MAX_SECONDS,
};

const cli_command BENCH_GUARDS_COMMAND = {
    .name = "bench guards",
    .summary = "time a tick of hunting guards against a plain frame",
    .details = "Times whole ticks while every guard hunts a player who runs about and fires. With no LEVEL\n"
               "it puts from 25 to 255 guards in 64 x 64 cells of rooms, doorways and alarm panels.",
    .level = LEVEL_OPTIONAL,
    .options = {&SECONDS, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_guards,
};
