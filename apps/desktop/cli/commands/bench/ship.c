/* `hullcast bench ship`: the time to generate a ship. */
#include <stdio.h>

#include "base/error.h"
#include "bench/batch_runs.h"
#include "bench/bench_scene.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"

enum { SHIPS = 128 };

typedef struct ship_bench {
    bench_scene setup;
    bool failed;
    hc_error error;
} ship_bench;

static void generate_ship(void *context, int index) {
    ship_bench *bench = context;
    hc_level *level = ship_of_seed((uint64_t)index, &bench->error);
    bench->failed |= !level;
    hc_level_destroy(level);
}

static void draw_plain_frame(void *context, int index) {
    const bench_scene *setup = &((ship_bench *)context)->setup;
    baseline_draw(setup->baseline, setup->poses[index].position, setup->poses[index].forward);
}

static exit_status report(paired_timer_times times, bool as_json) {
    double ship = 1e6 * times.first, baseline = 1e6 * times.second;
    if (as_json)
        return print_json(json_pack("{sf sf sf si}", "usPerShip", round_figure(ship), "baselineUsPerFrame",
                                    round_figure(baseline), "ratio", round_figure(ship / baseline), "ships",
                                    SHIPS));
    printf("A ship takes %.1f us, the mean of %d, which is %.2f plain frames of %.1f us.\n", ship, SHIPS,
           ship / baseline, baseline);
    return EXIT_DONE;
}

static exit_status bench_ship(cli_args *args) {
    ship_bench bench = {0};
    paired_timer_times times = {0};
    args->size = (frame_size){320, 200};
    bench.failed = !bench_scene_open(&bench.setup, args, SHIPS, &bench.error);
    if (!bench.failed) times = paired_timer(generate_ship, draw_plain_frame, &bench, SHIPS);
    bench_scene_close(&bench.setup);
    return bench.failed ? report_failure(NULL, &bench.error) : report(times, args->json);
}

const cli_command BENCH_SHIP_COMMAND = {
    .name = "bench ship",
    .summary = "time the making of a ship against a plain frame",
    .details = "Times ship:0 to ship:127, each from its name to a lit level that is ready to play.",
    .level = LEVEL_UNUSED,
    .options = {&JSON_OPTION},
    .run = bench_ship,
};
