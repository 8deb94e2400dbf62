/* `hullcast bench cast`: the cast against the baseline. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench_scene.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"

enum { RAYS_A_ROUND = 320 * MAX_POSES, COLUMNS = HC_MAX_FRAME_WIDTH };

typedef struct cast_bench {
    bench_scene setup;
    float across[COLUMNS]; /* each column's place on the camera plane */
    float dir_x[COLUMNS], dir_y[COLUMNS], distance[COLUMNS], offset[COLUMNS];
    int32_t tile[COLUMNS], side[COLUMNS], map_x[COLUMNS], map_y[COLUMNS];
} cast_bench;

/* Aiming the rays is timed too, as it is in the plain loop. */
static void cast_fan(void *context, int index) {
    cast_bench *bench = context;
    bench_pose from = bench->setup.poses[index];
    hc_fan fan = {
        .origin = from.position,
        .z = camera_at(from).z,
        .count = bench->setup.size.width,
        .dir_x = bench->dir_x,
        .dir_y = bench->dir_y,
        .simd = bench->setup.simd,
    };
    for (int x = 0; x < fan.count; x++) {
        bench->dir_x[x] = from.forward.x - from.forward.y * bench->across[x];
        bench->dir_y[x] = from.forward.y + from.forward.x * bench->across[x];
    }
    hc_hits hits = {bench->distance, bench->tile, bench->side, bench->offset, bench->map_x, bench->map_y};
    hc_cast_many(bench->setup.grid, &fan, &hits);
}

static void cast_baseline(void *context, int index) {
    bench_scene *setup = &((cast_bench *)context)->setup;
    baseline_cast(setup->baseline, setup->poses[index].position, setup->poses[index].forward);
}

static exit_status measure(cast_bench *bench, bool as_json) {
    const bench_scene *setup = &bench->setup;
    int columns = setup->size.width;
    float focal = hc_lens_focal(&(hc_lens){0}, columns, setup->size.height);
    for (int x = 0; x < columns; x++) bench->across[x] = ((float)x + (float)(1 - columns) / 2) / focal;

    paired_timer_times times = paired_timer(cast_fan, cast_baseline, bench, setup->pose_count);
    double ours = times.first * 1e9 / columns, baseline = times.second * 1e9 / columns;
    if (as_json)
        // clang-format off
        return print_json(json_pack("{sf sf sf ss si si}",
                                    "nsPerRay", round_figure(ours),
                                    "baselineNsPerRay", round_figure(baseline),
                                    "speedup", round_figure(baseline / ours),
                                    "simd", hc_simd_name(setup->simd),
                                    "columns", columns,
                                    "poses", setup->pose_count));
    // clang-format on
    printf("%d rays from each of %d poses, on one thread, with %s vectors\n", columns, setup->pose_count,
           hc_simd_name(setup->simd));
    printf("  plain loop  %8.2f ns a ray\n", baseline);
    printf("  Hullcast    %8.2f ns a ray, %.2f times as fast\n", ours, baseline / ours);
    return EXIT_DONE;
}

static exit_status bench_cast(cli_args *args) {
    hc_error error;
    cast_bench *bench = hc_allocate(1, sizeof *bench, &error);
    if (!bench) return report_failure(NULL, &error);
    bool ready = bench_scene_open(&bench->setup, args, RAYS_A_ROUND / args->size.width, &error);
    exit_status status = ready ? measure(bench, args->json) : report_failure(args->level_name, &error);
    bench_scene_close(&bench->setup);
    free(bench);
    return status;
}

const cli_command BENCH_CAST_COMMAND = {
    .name = "bench cast",
    .summary = "time the cast against a plain loop",
    .details = "Times the cast and a plain scalar loop on the same poses, with one ray for each column of\n"
               "a frame. With no LEVEL it uses 64 x 64 cells of rooms and doorways.",
    .level = LEVEL_OPTIONAL,
    .options = {&SIZE_OPTION, &SIMD_OPTION, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_cast,
};
