#include "bench.h"

#include <stdlib.h>

#include "base/error.h"
#include "content/hullcast/levels/generate.h"
#include "engine/level/level.h"
#include "hullcast/render.h"

static hc_level *level;
static hc_gpu_bench *trial;
static hc_art *art;
static hc_renderer *renderer;
static uint32_t *pixels;

hc_gpu_bench *web_trial_open(const char *name, hc_error *error) {
    hc_gpu_bench_destroy(trial);
    hc_level_destroy(level);
    level = name ? hc_level_builtin(name, error) : hc_proving_ground(0, error);
    trial = level ? hc_gpu_bench_create(hc_level_grid(level), error) : NULL;
    return trial;
}

void web_trial_sizes(int32_t sizes[4]) {
    sizes[0] = HC_GPU_BENCH_SIZES;
    sizes[1] = HC_GPU_BENCH_WIDTHS;
    sizes[2] = trial->cameras.count;
    sizes[3] = trial->cameras.columns;
}

bool web_trial_begin(hc_dispatcher *feed, bool is_new_grid, hc_error *error) {
    if (is_new_grid) hc_dispatcher_load(feed, &trial->grid);
    return hc_dispatcher_begin(feed, &trial->grid, &trial->cameras, &trial->by_gpu, error);
}

int web_trial_side(void) { return trial->grid.width; }
bool web_trial_is_wall(int x, int y) { return hc_grid_cell(&trial->grid, x, y)->shape != HC_SHAPE_OPEN; }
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
