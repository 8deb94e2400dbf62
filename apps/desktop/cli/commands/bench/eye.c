/* `hullcast bench eye`: the pilot's eye against the renderer's labels and depths. */
#include <inttypes.h>
#include <stdio.h>

#include "bench/batch_runs.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "os/clock.h"

typedef struct eye_bench {
    const cli_args *args;
    hc_art *art;
    hc_eye_score score;
    double seconds, wall_seconds;
    hc_error error;
} eye_bench;

static bool watch_seed(eye_bench *bench, uint64_t seed) {
    const cli_args *args = bench->args;
    hc_level *ship = args->level ? NULL : ship_of_seed(seed, &bench->error);
    hc_world_desc desc = {
        .level = ship ? ship : args->level, .difficulty = difficulty_of(args), .seed = ship ? 0 : seed};
    hc_driver_desc driver = {.kind = HC_DRIVER_PILOT, .seed = desc.seed, .art = bench->art};
    hc_headless_run headless;
    double start = clock_seconds();
    bool opened = desc.level && hc_headless_run_open(&headless, hc_world_create(&desc, &bench->error), driver,
                                                     &bench->error);
    if (opened) {
        hc_tally tally = hc_driver_run(headless.driver, headless.world, (uint32_t)ticks_of(args));
        bench->wall_seconds += clock_seconds() - start;
        bench->seconds += (double)tally.ticks / HC_TICK_RATE;
        hc_eye_score_add(&bench->score, hc_eye_total_score(hc_driver_eye(headless.driver)));
        hc_headless_run_close(&headless);
    }
    hc_level_destroy(ship);
    return opened;
}

static uint32_t columns_of(const hc_eye_score *score, hc_eye_class kind) {
    uint32_t count = 0;
    for (int said = 0; said <= HC_EYE_OTHER; said++) count += score->columns[kind][said];
    return count;
}

static double share(double part, double whole) { return whole > 0 ? part / whole : 0; }

static json_t *figures_as_json(const eye_bench *bench) {
    const hc_eye_score *score = &bench->score;
    json_t *classes = json_object();
    for (hc_eye_class kind = HC_EYE_WALL; kind < HC_EYE_CLASS_COUNT; kind++)
        json_object_set_new(classes, hc_eye_class_name(kind),
                            json_pack("{sI sf sf}", "columns", (json_int_t)columns_of(score, kind), "found",
                                      round_figure(hc_eye_found(score, kind)), "precision",
                                      round_figure(hc_eye_precision(score, kind))));
    // clang-format off
    return json_pack("{sI sf so sf sf sf sf sf}",
                     "frames", (json_int_t)score->looks,
                     "agreement", round_figure(hc_eye_agreement(score)),
                     "classes", classes,
                     "rangeError", round_figure(hc_eye_range_error(score)),
                     "rangedWithin5Percent", round_figure(share(score->ranged_closely, score->ranged)),
                     "tooNear", round_figure(share(score->filling, score->ranged)),
                     "tooNearRangeError", round_figure(share(score->filling_errors, score->filling)),
                     "timesRealTime", round_figure(bench->seconds / bench->wall_seconds));
    // clang-format on
}

static void print_figures(const eye_bench *bench) {
    const cli_args *args = bench->args;
    const hc_eye_score *score = &bench->score;
    if (args->level) printf("%s, at seeds", args->level_name);
    else printf("Ships");
    printf(" %" PRIu64 " to %" PRIu64 ", at difficulty %d: %" PRIu32 " frames, at %.0f x real time\n\n",
           args->first_seed.value, args->first_seed.value + (uint64_t)args->count - 1, difficulty_of(args),
           score->looks, bench->seconds / bench->wall_seconds);
    printf("%-8s%10s%9s%11s\n", "label", "columns", "found", "precision");
    for (hc_eye_class kind = HC_EYE_WALL; kind < HC_EYE_CLASS_COUNT; kind++)
        printf("%-8s%10" PRIu32 "%8.1f%%%10.1f%%\n", hc_eye_class_name(kind), columns_of(score, kind),
               100.0 * hc_eye_found(score, kind), 100.0 * hc_eye_precision(score, kind));
    printf("%-8s%10" PRIu32 "%8.1f%%\n\n", "all", score->looks * HC_EYE_WIDTH,
           100.0 * hc_eye_agreement(score));
    printf("Ranges are out by %.1f%% on average, and %.1f%% of them are within 5%%.\n",
           100.0 * hc_eye_range_error(score), 100 * share(score->ranged_closely, score->ranged));
    printf("%.1f%% of them are of walls too near to show an edge: those are out by %.1f%%, the rest by "
           "%.1f%%.\n",
           100 * share(score->filling, score->ranged), 100 * share(score->filling_errors, score->filling),
           100 * share(score->range_errors - score->filling_errors, score->ranged - score->filling));
}

static exit_status bench_eye(cli_args *args) {
    eye_bench bench = {.args = args};
    bench.art = hc_art_create(&bench.error);
    bool done = bench.art != NULL;
    for (int i = 0; done && i < args->count; i++)
        done = watch_seed(&bench, args->first_seed.value + (uint64_t)i);
    hc_art_destroy(bench.art);
    if (!done) return report_failure(args->level_name, &bench.error);
    if (args->json) return print_json(figures_as_json(&bench));
    print_figures(&bench);
    return EXIT_DONE;
}

/* At their highest, this and --seconds give fewer columns than a score's 32 bits hold. */
static const cli_option COUNT = {
    .name = "count",
    .value = "N",
    .help = "how many seeds",
    .default_value = "10",
    STORE(parse_integer, count),
    .low = 1,
    .high = 1000,
};

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "the most game time for a run",
    .default_value = "1200",
    STORE(parse_number, seconds),
    .low = 1,
    .high = 3600,
};

const cli_command BENCH_EYE_COMMAND = {
    .name = "bench eye",
    .summary = "score the pilot's eye against the engine's labels and depths",
    .details =
        "The pilot plays ships, or LEVEL at each seed. Each run starts with an untaught eye, and each\n"
        "frame is scored before it is learned from. Found is the share of the engine's columns of a\n"
        "label that the eye gave it too, and precision is the share of the eye's that were right.",
    .level = LEVEL_OPTIONAL,
    .options = {&FIRST_SEED_OPTION, &COUNT, &DIFFICULTY_OPTION, &SECONDS, &JSON_OPTION},
    .run = bench_eye,
};
