/* A textbook DDA ray caster, with floor casting. */
#include "bench/baseline_caster.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"

enum { SIDE = 64, TEXELS = SIDE * SIDE, FOG_DISTANCE = 16 };
enum { FLOOR_TEXTURE = 0, CEILING_TEXTURE = TEXELS, WALL_TEXTURE = 2 * TEXELS };

struct baseline_caster {
    int width, height;
    float focal;
    int stride;  /* of `walls` */
    bool *walls; /* with a solid border, so that no ray needs a bounds check */
    float *distance, *offset;
    uint32_t *pixels;
    uint32_t textures[3 * TEXELS];
};

static void copy_walls(baseline_caster *baseline, const hc_grid *grid) {
    for (int y = -1; y <= grid->height; y++)
        for (int x = -1; x <= grid->width; x++) {
            const hc_cell *cell = hc_grid_cell(grid, x, y);
            baseline->walls[(y + 1) * baseline->stride + x + 1] =
                cell->shape != HC_SHAPE_OPEN && cell->height >= 0.5f;
        }
}

baseline_caster *baseline_create(const hc_grid *grid, int width, int height, hc_error *error) {
    baseline_caster *baseline = hc_allocate(1, sizeof *baseline, error);
    if (!baseline) return NULL;
    baseline->width = width;
    baseline->height = height;
    baseline->focal = hc_lens_focal(&(hc_lens){0}, width, height);
    baseline->stride = grid->width + 2;
    baseline->walls = hc_allocate((size_t)baseline->stride * (size_t)(grid->height + 2), sizeof(bool), error);
    baseline->distance = hc_allocate((size_t)width, sizeof(float), error);
    baseline->offset = hc_allocate((size_t)width, sizeof(float), error);
    baseline->pixels = hc_allocate((size_t)width * (size_t)height, sizeof(uint32_t), error);
    if (!baseline->walls || !baseline->distance || !baseline->offset || !baseline->pixels) {
        baseline_destroy(baseline);
        return NULL;
    }
    copy_walls(baseline, grid);
    hc_random random = hc_random_stream(0, HC_STREAM_ART);
    for (int i = 0; i < HC_COUNT(baseline->textures); i++) baseline->textures[i] = hc_random_bits(&random);
    return baseline;
}

void baseline_destroy(baseline_caster *baseline) {
    if (!baseline) return;
    free(baseline->walls);
    free(baseline->distance);
    free(baseline->offset);
    free(baseline->pixels);
    free(baseline);
}

void baseline_cast(baseline_caster *baseline, hc_vec2 position, hc_vec2 forward) {
    int width = baseline->width, stride = baseline->stride, cell_x = (int)position.x,
        cell_y = (int)position.y;
    const bool *home = &baseline->walls[(cell_y + 1) * stride + cell_x + 1];
    hc_vec2 inside = {position.x - (float)cell_x, position.y - (float)cell_y};
    float *distances = baseline->distance, *offsets = baseline->offset;
    float pixel = 1 / baseline->focal, leftmost = (float)(1 - width) / 2 * pixel;
    for (int x = 0; x < width; x++) {
        hc_vec2 dir = hc_along(forward, hc_right_of(forward), leftmost + (float)x * pixel);
        float each_x = fabsf(1 / dir.x), each_y = fabsf(1 / dir.y);
        float next_x = (dir.x < 0 ? inside.x : 1 - inside.x) * each_x;
        float next_y = (dir.y < 0 ? inside.y : 1 - inside.y) * each_y;
        ptrdiff_t step_x = dir.x < 0 ? -1 : 1, step_y = dir.y < 0 ? -stride : stride;
        const bool *cell = home;
        bool crossed_y;
        do {
            crossed_y = next_x >= next_y;
            if (crossed_y) next_y += each_y, cell += step_y;
            else next_x += each_x, cell += step_x;
        } while (!*cell);
        float distance = crossed_y ? next_y - each_y : next_x - each_x;
        float along = crossed_y ? position.x + distance * dir.x : position.y + distance * dir.y;
        distances[x] = distance;
        offsets[x] = along - (float)(int)along;
    }
}

/* From 256, clear, to 0. */
static uint32_t clarity_at(float distance) {
    return (uint32_t)(256 * hc_maxf(1 - distance / FOG_DISTANCE, 0));
}

static uint32_t fade(uint32_t color, uint32_t clarity) {
    return ((color & 0xFF00FF) * clarity >> 8 & 0xFF00FF) | ((color & 0xFF00) * clarity >> 8 & 0xFF00);
}

static int wrap(float texels) { return (int)texels & (SIDE - 1); }

static void draw_floor_and_ceiling(baseline_caster *baseline, hc_vec2 position, hc_vec2 forward) {
    int width = baseline->width, height = baseline->height, horizon = height / 2;
    const uint32_t *textures = baseline->textures;
    hc_vec2 across = hc_scale(hc_right_of(forward), 1 / baseline->focal);
    hc_vec2 leftmost = hc_along(forward, across, (float)(1 - width) / 2);
    for (int y = horizon; y < height; y++) {
        float distance = baseline->focal / 2 / ((float)(y - horizon) + 0.5f);
        hc_vec2 at = hc_scale(hc_along(position, leftmost, distance), SIDE);
        hc_vec2 step = hc_scale(across, distance * SIDE);
        uint32_t clarity = clarity_at(distance);
        uint32_t *below = &baseline->pixels[(ptrdiff_t)y * width];
        uint32_t *above = &baseline->pixels[(ptrdiff_t)(height - 1 - y) * width];
        for (int x = 0; x < width; x++, at = hc_add(at, step)) {
            int texel = wrap(at.y) * SIDE + wrap(at.x);
            below[x] = fade(textures[FLOOR_TEXTURE + texel], clarity);
            above[x] = fade(textures[CEILING_TEXTURE + texel], clarity);
        }
    }
}

static void draw_walls(baseline_caster *baseline) {
    int width = baseline->width, height = baseline->height;
    for (int x = 0; x < width; x++) {
        float tall = baseline->focal / hc_maxf(baseline->distance[x], 0.01f), step = SIDE / tall;
        float true_top = ((float)height - tall) / 2;
        int top = (int)hc_maxf(true_top, 0);
        float row = ((float)top - true_top) * step;
        const uint32_t *column = &baseline->textures[WALL_TEXTURE + wrap(baseline->offset[x] * SIDE) * SIDE];
        uint32_t clarity = clarity_at(baseline->distance[x]), *pixels = &baseline->pixels[x];
        for (ptrdiff_t y = top; y < height - top; y++, row += step)
            pixels[y * width] = fade(column[wrap(row)], clarity);
    }
}

void baseline_draw(baseline_caster *baseline, hc_vec2 position, hc_vec2 forward) {
    baseline_cast(baseline, position, forward);
    draw_floor_and_ceiling(baseline, position, forward);
    draw_walls(baseline);
}
