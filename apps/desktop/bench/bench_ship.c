#include <stdio.h>

#include "base/error.h"
#include "bench/bench_scene.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"

enum { SHIPS = 128 };

typedef struct ship_bench {
    bench_scene track;
    bool failed;
    hc_error error;
} ship_bench;

static void generate_ship(void *context, int index) {
    ship_bench *bench = context;
    char name[32];
    snprintf(name, sizeof name, "ship:%d", index);
    hc_level *level = hc_level_builtin(name, &bench->error);
    bench->failed |= !level;
    hc_level_destroy(level);
}

static void draw_plain_frame(void *context, int index) {
    const bench_scene *track = &((ship_bench *)context)->track;
    plain_draw(track->plain, track->poses[index].position, track->poses[index].forward);
}

static exit_status report(paired_timer_times times, bool as_json) {
    double ship = 1e6 * times.first, plain = 1e6 * times.second;
    if (as_json)
        return print_json(json_pack("{sf sf sf si}", "usPerShip", round_figure(ship), "baselineUsPerFrame",
                                    round_figure(plain), "ratio", round_figure(ship / plain), "ships",
                                    SHIPS));
    printf("A ship takes %.1f us, the mean of %d, which is %.2f plain frames of %.1f us.\n", ship, SHIPS,
           ship / plain, plain);
    return EXIT_DONE;
}

static exit_status bench_ship(request *asked) {
    ship_bench bench = {0};
    paired_timer_times times = {0};
    asked->size = (frame_size){320, 200};
    bench.failed = !bench_scene_open(&bench.track, asked, SHIPS, &bench.error);
    if (!bench.failed) times = paired_timer(generate_ship, draw_plain_frame, &bench, SHIPS);
    bench_scene_close(&bench.track);
    return bench.failed ? report_failure(NULL, &bench.error) : report(times, asked->json);
}

const cli_command BENCH_SHIP_COMMAND = {
    .name = "bench ship",
    .summary = "time the making of a ship against a plain frame",
    .details = "Times ship:0 to ship:127, each from its name to a lit level that is ready to play.",
    .level = LEVEL_UNUSED,
    .options = {&JSON_OPTION},
    .run = bench_ship,
};
