#include "bench/baseline_caster.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"

enum { SIDE = 64, TEXELS = SIDE * SIDE, FOG_DISTANCE = 16 };
enum { FLOOR_TEXTURE = 0, CEILING_TEXTURE = TEXELS, WALL_TEXTURE = 2 * TEXELS };

struct plain_caster {
    int width, height;
    float focal;
    int stride;  /* of `walls` */
    bool *walls; /* with a solid border, so that no ray needs a bounds check */
    float *distance, *offset;
    uint32_t *pixels;
    uint32_t textures[3 * TEXELS];
};

static void copy_walls(plain_caster *plain, const hc_grid *grid) {
    for (int y = -1; y <= grid->height; y++)
        for (int x = -1; x <= grid->width; x++) {
            const hc_cell *cell = hc_grid_cell(grid, x, y);
            plain->walls[(y + 1) * plain->stride + x + 1] =
                cell->shape != HC_SHAPE_OPEN && cell->height >= 0.5f;
        }
}

plain_caster *plain_create(const hc_grid *grid, int width, int height, hc_error *error) {
    plain_caster *plain = hc_allocate(1, sizeof *plain, error);
    if (!plain) return NULL;
    plain->width = width;
    plain->height = height;
    plain->focal = hc_lens_focal(&(hc_lens){0}, width, height);
    plain->stride = grid->width + 2;
    plain->walls = hc_allocate((size_t)plain->stride * (size_t)(grid->height + 2), sizeof(bool), error);
    plain->distance = hc_allocate((size_t)width, sizeof(float), error);
    plain->offset = hc_allocate((size_t)width, sizeof(float), error);
    plain->pixels = hc_allocate((size_t)width * (size_t)height, sizeof(uint32_t), error);
    if (!plain->walls || !plain->distance || !plain->offset || !plain->pixels) {
        plain_destroy(plain);
        return NULL;
    }
    copy_walls(plain, grid);
    hc_random random = hc_random_stream(0, HC_STREAM_ART);
    for (int i = 0; i < HC_COUNT(plain->textures); i++) plain->textures[i] = hc_random_bits(&random);
    return plain;
}

void plain_destroy(plain_caster *plain) {
    if (!plain) return;
    free(plain->walls);
    free(plain->distance);
    free(plain->offset);
    free(plain->pixels);
    free(plain);
}

void plain_cast(plain_caster *plain, hc_vec2 position, hc_vec2 forward) {
    int width = plain->width, stride = plain->stride, cell_x = (int)position.x, cell_y = (int)position.y;
    const bool *home = &plain->walls[(cell_y + 1) * stride + cell_x + 1];
    hc_vec2 inside = {position.x - (float)cell_x, position.y - (float)cell_y};
    float *distances = plain->distance, *offsets = plain->offset;
    float pixel = 1 / plain->focal, leftmost = (float)(1 - width) / 2 * pixel;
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

static void draw_floor_and_ceiling(plain_caster *plain, hc_vec2 position, hc_vec2 forward) {
    int width = plain->width, height = plain->height, horizon = height / 2;
    const uint32_t *textures = plain->textures;
    hc_vec2 across = hc_scale(hc_right_of(forward), 1 / plain->focal);
    hc_vec2 leftmost = hc_along(forward, across, (float)(1 - width) / 2);
    for (int y = horizon; y < height; y++) {
        float distance = plain->focal / 2 / ((float)(y - horizon) + 0.5f);
        hc_vec2 at = hc_scale(hc_along(position, leftmost, distance), SIDE);
        hc_vec2 step = hc_scale(across, distance * SIDE);
        uint32_t clarity = clarity_at(distance);
        uint32_t *below = &plain->pixels[(ptrdiff_t)y * width];
        uint32_t *above = &plain->pixels[(ptrdiff_t)(height - 1 - y) * width];
        for (int x = 0; x < width; x++, at = hc_add(at, step)) {
            int texel = wrap(at.y) * SIDE + wrap(at.x);
            below[x] = fade(textures[FLOOR_TEXTURE + texel], clarity);
            above[x] = fade(textures[CEILING_TEXTURE + texel], clarity);
        }
    }
}

static void draw_walls(plain_caster *plain) {
    int width = plain->width, height = plain->height;
    for (int x = 0; x < width; x++) {
        float tall = plain->focal / hc_maxf(plain->distance[x], 0.01f), step = SIDE / tall;
        float true_top = ((float)height - tall) / 2;
        int top = (int)hc_maxf(true_top, 0);
        float row = ((float)top - true_top) * step;
        const uint32_t *column = &plain->textures[WALL_TEXTURE + wrap(plain->offset[x] * SIDE) * SIDE];
        uint32_t clarity = clarity_at(plain->distance[x]), *pixels = &plain->pixels[x];
        for (ptrdiff_t y = top; y < height - top; y++, row += step)
            pixels[y * width] = fade(column[wrap(row)], clarity);
    }
}

void plain_draw(plain_caster *plain, hc_vec2 position, hc_vec2 forward) {
    plain_cast(plain, position, forward);
    draw_floor_and_ceiling(plain, position, forward);
    draw_walls(plain);
}
