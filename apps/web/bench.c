/* The benchmark page's module: the casts of gpu_bench.h, and whole frames. */
#include "bench.h"

#include <stdlib.h>

#include "base/error.h"
#include "content/hullcast/levels/generate.h"
#include "engine/level/level.h"
#include "hullcast/render.h"

static hc_level *level;
static hc_gpu_bench *bench;
static hc_art *art;
static hc_renderer *renderer;
static uint32_t *pixels;

hc_gpu_bench *web_bench_open(const char *name, hc_error *error) {
    hc_gpu_bench_destroy(bench);
    hc_level_destroy(level);
    level = name ? hc_level_builtin(name, error) : hc_benchmark_level(0, error);
    bench = level ? hc_gpu_bench_create(hc_level_grid(level), error) : NULL;
    return bench;
}

void web_bench_sizes(int32_t sizes[4]) {
    sizes[0] = HC_GPU_BENCH_SIZES;
    sizes[1] = HC_GPU_BENCH_WIDTHS;
    sizes[2] = bench->cameras.count;
    sizes[3] = bench->cameras.columns;
}

bool web_bench_begin(hc_dispatcher *dispatcher, bool is_new_grid, hc_error *error) {
    if (is_new_grid) hc_dispatcher_load(dispatcher, &bench->grid);
    return hc_dispatcher_begin(dispatcher, &bench->grid, &bench->cameras, &bench->by_gpu, error);
}

int web_bench_side(void) { return bench->grid.width; }
bool web_bench_is_wall(int x, int y) { return hc_grid_cell(&bench->grid, x, y)->shape != HC_SHAPE_OPEN; }
float web_frame_focal(int width, int height) { return hc_lens_focal(&(hc_lens){0}, width, height); }

uint32_t *web_frame_open(int width, int height, hc_error *error) {
    hc_renderer_destroy(renderer);
    free(pixels);
    if (!art) art = hc_art_create(error);
    hc_renderer_desc desc = {.art = art, .width = width, .height = height};
    renderer = art ? hc_renderer_create(&desc, error) : NULL;
    pixels = renderer ? hc_allocate((size_t)width * (size_t)height, sizeof *pixels, error) : NULL;
    return pixels;
}

void web_frame_draw(float x, float y, float angle) {
    hc_scene scene = {.camera = {.position = {x, y}, .z = 0.5f, .angle = angle},
                      .atmosphere = level->blueprint.atmosphere};
    hc_render(renderer, hc_level_grid(level), &scene, NULL, &(hc_frame){.color = pixels});
}
