/* `hullcast bench run`: a headless run against real time, and its peak memory. */
#include <stdio.h>
#include <sys/resource.h>

#include "agents/driver.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "os/clock.h"

#ifdef __APPLE__
#define RUSAGE_UNITS_A_MEGABYTE 1048576.0
#else
#define RUSAGE_UNITS_A_MEGABYTE 1024.0
#endif

typedef struct run_figures {
    uint32_t ticks;
    int enemies, restarts;
    double wall_seconds, peak_megabytes;
} run_figures;

static run_figures time_run(hc_driver *driver, hc_world *world, uint64_t seed, uint32_t ticks) {
    run_figures figures = {.enemies = hc_world_tally(world).enemies};
    double start = clock_seconds();
    while ((figures.ticks += hc_driver_run(driver, world, ticks - figures.ticks).ticks) < ticks)
        hc_world_reset(world, seed + (uint64_t)++figures.restarts);
    figures.wall_seconds = clock_seconds() - start;

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    figures.peak_megabytes = (double)usage.ru_maxrss / RUSAGE_UNITS_A_MEGABYTE;
    return figures;
}

static exit_status report(const run_figures *figures, bool as_json) {
    double seconds = (double)figures->ticks / HC_TICK_RATE, speed = seconds / figures->wall_seconds,
           tick_microseconds = 1e6 * figures->wall_seconds / figures->ticks;
    // clang-format off
    if (as_json)
        return print_json(json_pack("{sf sf sf sf si si}",
                                    "timesRealTime", round_figure(speed),
                                    "usPerTick", round_figure(tick_microseconds),
                                    "peakMegabytes", round_figure(figures->peak_megabytes),
                                    "seconds", seconds,
                                    "enemies", figures->enemies,
                                    "restarts", figures->restarts));
    // clang-format on
    printf("%g seconds of random play against %d enemies, on one thread\n", seconds, figures->enemies);
    printf("  speed     %.0f times real time, or %.1f us a tick\n", speed, tick_microseconds);
    printf("  memory    %.1f MB at most\n", figures->peak_megabytes);
    printf("  restarts  %d\n", figures->restarts);
    return EXIT_DONE;
}

static exit_status bench_run(cli_args *args) {
    hc_error error;
    hc_headless_run headless;
    if (!hc_headless_run_open(&headless, world_of(args, &error),
                              (hc_driver_desc){.kind = HC_DRIVER_RANDOM, .seed = args->seed}, &error))
        return report_failure(args->level_name, &error);
    run_figures figures = time_run(headless.driver, headless.world, args->seed, (uint32_t)ticks_of(args));
    hc_headless_run_close(&headless);
    return report(&figures, args->json);
}

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "the game time to play",
    .default_value = "300",
    STORE(parse_number, seconds),
    .low = 1,
    .high = 1e7, /* its ticks fit 32 bits */
};

const cli_command BENCH_RUN_COMMAND = {
    .name = "bench run",
    .summary = "time a headless run against real time",
    .details =
        "Lets the random driver play, starting over whenever it dies or wins, and gives the speed as a\n"
        "multiple of real time, and the most memory that the whole program held.",
    .level = LEVEL_REQUIRED,
    .options = {&SECONDS, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_run,
};
