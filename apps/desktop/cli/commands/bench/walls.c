/* `hullcast bench walls`: what bars, sides, large textures and a sky picture each add to a frame. */
#include <stdio.h>
#include <stdlib.h>

#include "base/color.h"
#include "base/maths.h"
#include "base/text.h"
#include "bench/bench_scene.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "engine/level/level.h"

enum { PIXELS_A_ROUND = 320 * 200 * 256, ROOMS = 8, ROOM_SIDE = 8 };

/* Each has a cage in it, and a doorway in two of its walls. */
static const char ROOM[ROOM_SIDE][ROOM_SIDE + 1] = {"####D###", "#.......", "#.|||...", "#.|.|...",
                                                    "D.|||...", "#.......", "#.......", "#......."};

#define NO_BARS "|: floor\n"
#define OWN_TEXTURES(side) NO_BARS "texture own: " side ".png\nwall: own\nfloor: own\nceiling: own\n"

/* The headers of two levels that differ only in one thing. */
static const struct {
    const char *key, *title, *with, *without;
} CASES[] = {
    {"bars", "a cage in every room, and barred doors", "|: bars\nD: door bars\n", NO_BARS},
    {"sides", "a surface for each side of every wall",
     NO_BARS "#: north=brick south=stone east=hull west=pipes\n", NO_BARS},
    {"largeTextures", "textures of 256 texels, against 64", OWN_TEXTURES("256"), OWN_TEXTURES("64")},
    {"sky", "a picture of the sky, against the stars", NO_BARS "ceiling: sky\nsky: 1024.png\n",
     NO_BARS "ceiling: sky\n"},
};

typedef struct walls_bench {
    bench_scene setup;
    hc_renderer *renderer;
    hc_color *pixels;
    hc_level *with, *without;
} walls_bench;

/* Noise, as wide as the file's name says, and no higher than 256. */
static bool make_picture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)context;
    int width = (int)strtol(file, NULL, 10), height = hc_mini(width, 256);
    *bitmap =
        (hc_bitmap){width, height, hc_allocate((size_t)width * (size_t)height, sizeof(hc_color), error)};
    for (int i = 0; bitmap->pixels && i < width * height; i++)
        bitmap->pixels[i] = (hc_color)hc_scramble((uint64_t)i) | HC_OPAQUE;
    return bitmap->pixels;
}

static hc_level *rooms_with(const char *header, hc_error *error) {
    hc_text text = {0};
    hc_text_append(&text, "%sat 1,1: start\n", header);
    for (int y = 0; y < ROOMS * ROOM_SIDE; y++) {
        for (int room = 0; room < ROOMS; room++) hc_text_append(&text, "%s", ROOM[y % ROOM_SIDE]);
        hc_text_append(&text, "\n");
    }
    size_t size = text.size;
    char *finished = hc_text_finish(&text, error);
    hc_level *level =
        finished ? hc_level_parse_with(finished, size, &(hc_texture_loader){.load = make_picture}, error)
                 : NULL;
    free(finished);
    return level;
}

static void draw(const walls_bench *bench, const hc_level *level, int index) {
    hc_scene scene = {.camera = camera_at(bench->setup.poses[index]),
                      .atmosphere = level->blueprint.atmosphere};
    hc_render(bench->renderer, level->grid, &scene, NULL, &(hc_frame){.color = bench->pixels});
}

static void draw_with(void *bench, int index) { draw(bench, ((walls_bench *)bench)->with, index); }
static void draw_without(void *bench, int index) { draw(bench, ((walls_bench *)bench)->without, index); }

static bool time_cases(walls_bench *bench, paired_timer_times *times, hc_error *error) {
    bool built = true;
    for (int i = 0; built && i < HC_COUNT(CASES); i++) {
        bench->with = rooms_with(CASES[i].with, error);
        bench->without = rooms_with(CASES[i].without, error);
        built = bench->with && bench->without;
        if (built) times[i] = paired_timer(draw_with, draw_without, bench, bench->setup.pose_count);
        hc_level_destroy(bench->with);
        hc_level_destroy(bench->without);
    }
    return built;
}

static exit_status report_as_json(const bench_scene *setup, const paired_timer_times *times) {
    json_t *all = json_pack("{ss si si si}", "simd", hc_simd_name(setup->simd), "width", setup->size.width,
                            "height", setup->size.height, "poses", setup->pose_count);
    for (int i = 0; i < HC_COUNT(CASES); i++)
        json_object_set_new(all, CASES[i].key,
                            json_pack("{sf sf sf}", "usPerFrame", round_figure(1e6 * times[i].first),
                                      "usPerFrameWithout", round_figure(1e6 * times[i].second), "ratio",
                                      round_figure(times[i].first / times[i].second)));
    return print_json(all);
}

static exit_status report(const bench_scene *setup, const paired_timer_times *times) {
    printf("%d x %d frames from %d poses, on one thread, with %s vectors\n", setup->size.width,
           setup->size.height, setup->pose_count, hc_simd_name(setup->simd));
    for (int i = 0; i < HC_COUNT(CASES); i++)
        printf("  %-40s %8.1f us a frame, %.2f times the cost\n", CASES[i].title, 1e6 * times[i].first,
               times[i].first / times[i].second);
    return EXIT_DONE;
}

static exit_status bench_walls(cli_args *args) {
    hc_error error;
    walls_bench bench = {0};
    paired_timer_times times[HC_COUNT(CASES)];
    int area = args->size.width * args->size.height;
    args->level = rooms_with(CASES[0].with, &error); /* the poses are in its open cells */
    hc_art *art = args->level ? hc_art_create(&error) : NULL;
    if (art && bench_scene_open(&bench.setup, args, PIXELS_A_ROUND / area, &error))
        bench.renderer = hc_renderer_create(
            &(hc_renderer_desc){art, args->size.width, args->size.height, bench.setup.simd}, &error);
    if (bench.renderer) bench.pixels = hc_allocate_lines((size_t)area * sizeof(hc_color), &error);
    bool timed = bench.pixels && time_cases(&bench, times, &error);
    free(bench.pixels);
    hc_renderer_destroy(bench.renderer);
    hc_art_destroy(art);
    bench_scene_close(&bench.setup);
    if (!timed) return report_failure(NULL, &error);
    return args->json ? report_as_json(&bench.setup, times) : report(&bench.setup, times);
}

const cli_command BENCH_WALLS_COMMAND = {
    .name = "bench walls",
    .summary = "time frames with bars, large textures and the like",
    .details = "Times the same poses in 64 x 64 cells of rooms, with and without each of: bars, a surface\n"
               "for each side of a wall, textures of 256 texels, and a picture of the sky.",
    .level = LEVEL_UNUSED,
    .options = {&SIZE_OPTION, &SIMD_OPTION, &JSON_OPTION, &SEED_OPTION},
    .run = bench_walls,
};
