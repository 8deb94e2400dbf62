/* `hullcast bench frame`: a frame against the baseline, on threads, and with sprites. */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "bench/paired_timer.h"
#include "bench/squad.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "engine/level/level.h"

enum { PIXELS_A_ROUND = 320 * 200 * 512, MAX_SQUADS = 256 };

typedef struct frame_bench {
    bench_scene setup;
    hc_atmosphere atmosphere;
    hc_art *art;
    hc_renderer *renderer, *threaded; /* the second with --threads */
    hc_workers *workers;
    int pixel_count;
    hc_frame frame; /* only the colour is timed */
    int squad_count;
    squad squads[MAX_SQUADS];
} frame_bench;

/* Times are in microseconds a frame. */
typedef struct frame_figures {
    double ours, baseline;
    double thread_gain;
    double with_sprites, without_sprites;
    int fewest_in_view;
    double coverage; /* the share of the frame that sprites fill */
} frame_figures;

static void draw(frame_bench *bench, bench_pose from, hc_sprite *robots, const hc_frame *frame) {
    hc_scene scene = {
        .camera = camera_at(from),
        .atmosphere = bench->atmosphere,
        .sprite_count = robots ? SQUAD_SIZE : 0,
        .sprites = robots,
    };
    hc_render(bench->renderer, bench->setup.grid, &scene, NULL, frame);
}

static void draw_pose(void *context, int index) {
    frame_bench *bench = context;
    draw(bench, bench->setup.poses[index], NULL, &(hc_frame){.color = bench->frame.color});
}

static void draw_on_threads(void *context, int index) {
    frame_bench *bench = context;
    hc_scene scene = {.camera = camera_at(bench->setup.poses[index]), .atmosphere = bench->atmosphere};
    hc_render(bench->threaded, bench->setup.grid, &scene, NULL, &(hc_frame){.color = bench->frame.color});
}

static void draw_baseline(void *context, int index) {
    bench_scene *setup = &((frame_bench *)context)->setup;
    baseline_draw(setup->baseline, setup->poses[index].position, setup->poses[index].forward);
}

static void draw_with_squad(void *context, int index) {
    frame_bench *bench = context;
    squad *group = &bench->squads[index];
    draw(bench, group->viewer, group->robots, &(hc_frame){.color = bench->frame.color});
}

static void draw_without_squad(void *context, int index) {
    frame_bench *bench = context;
    draw(bench, bench->squads[index].viewer, NULL, &(hc_frame){.color = bench->frame.color});
}

static void measure_sprites(frame_bench *bench, frame_figures *figures) {
    figures->fewest_in_view = SQUAD_SIZE;
    for (int i = 0; i < bench->squad_count; i++) {
        draw(bench, bench->squads[i].viewer, bench->squads[i].robots, &bench->frame);
        squad_coverage sighting = squad_measure(&bench->frame, bench->pixel_count);
        figures->fewest_in_view = hc_mini(figures->fewest_in_view, sighting.robots);
        figures->coverage += (double)sighting.pixels / bench->pixel_count / bench->squad_count;
    }
    paired_timer_times times = paired_timer(draw_with_squad, draw_without_squad, bench, bench->squad_count);
    figures->with_sprites = times.first * 1e6;
    figures->without_sprites = times.second * 1e6;
}

static frame_figures measure(frame_bench *bench) {
    paired_timer_times times = paired_timer(draw_pose, draw_baseline, bench, bench->setup.pose_count);
    frame_figures figures = {.ours = times.first * 1e6, .baseline = times.second * 1e6};
    if (bench->threaded) times = paired_timer(draw_pose, draw_on_threads, bench, bench->setup.pose_count);
    figures.thread_gain = bench->threaded ? times.first / times.second : 1;
    bench->squad_count =
        squad_place(&bench->setup, bench->squads, hc_mini(bench->setup.pose_count, MAX_SQUADS));
    if (bench->squad_count) measure_sprites(bench, &figures);
    return figures;
}

// clang-format off
static json_t *sprites_as_json(const frame_bench *bench, const frame_figures *figures) {
    if (!bench->squad_count) return json_null();
    return json_pack("{sf sf sf si sf si}",
                     "usPerFrame", round_figure(figures->with_sprites),
                     "usPerFrameWithout", round_figure(figures->without_sprites),
                     "ratio", round_figure(figures->with_sprites / figures->without_sprites),
                     "inView", figures->fewest_in_view,
                     "coverage", round_figure(figures->coverage),
                     "poses", bench->squad_count);
}

static json_t *figures_as_json(const frame_bench *bench, const frame_figures *figures) {
    return json_pack("{sf sf sf sf ss si si si so}",
                     "usPerFrame", round_figure(figures->ours),
                     "baselineUsPerFrame", round_figure(figures->baseline),
                     "speedup", round_figure(figures->baseline / figures->ours),
                     "threadSpeedup", round_figure(figures->thread_gain),
                     "simd", hc_simd_name(bench->setup.simd),
                     "width", bench->setup.size.width,
                     "height", bench->setup.size.height,
                     "poses", bench->setup.pose_count,
                     "sprites", sprites_as_json(bench, figures));
}
// clang-format on

static exit_status report(const frame_bench *bench, frame_figures figures, bool as_json) {
    const bench_scene *setup = &bench->setup;
    if (as_json) return print_json(figures_as_json(bench, &figures));
    printf("%d x %d frames from %d poses, on one thread, with %s vectors\n", setup->size.width,
           setup->size.height, setup->pose_count, hc_simd_name(setup->simd));
    printf("  plain loop  %8.1f us a frame\n", figures.baseline);
    printf("  Hullcast    %8.1f us a frame, %.2f times as fast\n", figures.ours,
           figures.baseline / figures.ours);
    if (bench->threaded)
        printf("  %d threads are %.2f times as fast as one\n", bench->workers->count, figures.thread_gain);
    if (!bench->squad_count) {
        printf("This level has no room for %d robots in one view.\n", SQUAD_SIZE);
        return EXIT_DONE;
    }
    printf("%d robots in view, filling %.0f%% of the frame, from %d poses\n", figures.fewest_in_view,
           figures.coverage * 100, bench->squad_count);
    printf("  without     %8.1f us a frame\n", figures.without_sprites);
    printf("  with        %8.1f us a frame, %.2f times the cost\n", figures.with_sprites,
           figures.with_sprites / figures.without_sprites);
    return EXIT_DONE;
}

static bool prepare(frame_bench *bench, cli_args *args, hc_error *error) {
    bench->pixel_count = args->size.width * args->size.height;
    if (!bench_scene_open(&bench->setup, args, PIXELS_A_ROUND / bench->pixel_count, error)) return false;
    bench->atmosphere = args->level->blueprint.atmosphere;
    bench->art = hc_art_create(error);
    if (!bench->art) return false;
    hc_renderer_desc desc = {bench->art, args->size.width, args->size.height, bench->setup.simd};
    bench->renderer = hc_renderer_create(&desc, error);
    if (args->count > 1) {
        bench->workers = hc_pool_create(args->count, error);
        bench->threaded = bench->workers ? hc_renderer_create(&desc, error) : NULL;
        if (!bench->threaded || !hc_renderer_use_workers(bench->threaded, bench->workers, error))
            return false;
    }
    bench->frame.color = hc_allocate_lines((size_t)bench->pixel_count * sizeof(hc_color), error);
    bench->frame.depth = hc_allocate((size_t)bench->pixel_count, sizeof(float), error);
    bench->frame.labels = hc_allocate((size_t)bench->pixel_count, 1, error);
    return bench->renderer && bench->frame.color && bench->frame.depth && bench->frame.labels;
}

static void destroy(frame_bench *bench) {
    free(bench->frame.color);
    free(bench->frame.depth);
    free(bench->frame.labels);
    hc_renderer_destroy(bench->renderer);
    hc_renderer_destroy(bench->threaded);
    hc_pool_destroy(bench->workers);
    hc_art_destroy(bench->art);
    bench_scene_close(&bench->setup);
    free(bench);
}

static exit_status bench_frame(cli_args *args) {
    hc_error error;
    frame_bench *bench = hc_allocate(1, sizeof *bench, &error);
    if (!bench) return report_failure(NULL, &error);
    exit_status status = prepare(bench, args, &error) ? report(bench, measure(bench), args->json)
                                                      : report_failure(args->level_name, &error);
    destroy(bench);
    return status;
}

static const cli_option THREADS = {.name = "threads",
                                   .value = "N",
                                   .help = "also time this many against one",
                                   STORE(parse_integer, count),
                                   .low = 1,
                                   .high = HC_MAX_WORKERS};

const cli_command BENCH_FRAME_COMMAND = {
    .name = "bench frame",
    .summary = "time a frame against a plain loop, and with sprites",
    .details = "Times a textured frame and a plain scalar loop on the same poses, then frames with and\n"
               "without 12 robots in view. With no LEVEL it uses 64 x 64 cells of rooms and doorways.",
    .level = LEVEL_OPTIONAL,
    .options = {&SIZE_OPTION, &THREADS, &SIMD_OPTION, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_frame,
};
