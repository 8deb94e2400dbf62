/* Deep space. Every texel is a function of its place alone, so columns can be made in any order. */
#include "base/error.h"
#include "content/hullcast/art/makers.h"

enum { HORIZON = HC_SKY_HEIGHT / 2, NEBULA_STEP = 4, STAR_CELL = 8 };

typedef struct planet {
    int x, y, radius; /* texels */
    hc_color dark, light, air;
    float banding; /* how far its clouds are drawn out along its equator */
    bool ringed;
} planet;

static const planet PLANETS[] = {
    {1140, HORIZON - 27, 57, HC_RGB(0xB4583A), HC_RGB(0xFFDDA6), HC_RGB(0xFFB070), 9, true},
    {1250, HORIZON - 14, 7, HC_RGB(0x77808E), HC_RGB(0xD8DCE2), HC_RGB(0x303848), 1, false},
    {40, HORIZON - 18, 30, HC_RGB(0x1D5FA8), HC_RGB(0xD8F4F4), HC_RGB(0x58B4FF), 2, false},
    {420, HORIZON - 16, 18, HC_RGB(0x7A4038), HC_RGB(0xE0A080), HC_RGB(0x804038), 1, false},
    {740, HORIZON - 20, 24, HC_RGB(0x3C7A70), HC_RGB(0xC8F0C0), HC_RGB(0x60C0A0), 7, false},
};

static float clouds(float x, float y, int period) {
    return 0.55f * hc_paint_noise(x, y, period) + 0.3f * hc_paint_noise(2 * x, 2 * y + 9, 2 * period) +
           0.15f * hc_paint_noise(4 * x, 4 * y, 4 * period);
}

static int weight_of(float fraction) { return (int)(256 * hc_clampf(fraction, 0, 1)); }

/* From 0 to 1. The galaxy lies along the horizon, which is all that a far window shows. */
static float galaxy(int y) {
    float height = (float)(y - HORIZON + 10) / 26;
    return 1 / (1 + height * height);
}

static hc_color nebula(int x, int y) {
    float turn = (float)x / HC_SKY_WIDTH, height = (float)y / 40;
    float middle = HORIZON - 25 + 30 * hc_direction(720 * turn).y;
    float band = hc_maxf(0.25f, 1 - fabsf((float)y - middle) / 170);
    float density = band * (clouds(32 * turn, height, 32) - 0.22f) * 1.7f;
    hc_color gas = hc_color_mix(HC_RGB(0x1F7590), HC_RGB(0x7C3A8C),
                                weight_of(2 * hc_paint_noise(16 * turn, height / 2 + 5, 16) - 0.5f));
    hc_color space = hc_color_mix(HC_RGB(0x04060F), gas, weight_of(density * fabsf(density)));
    float glow = galaxy(y) * (2.5f * clouds(64 * turn, (float)y / 14, 64) - 0.78f);
    space = hc_color_mix(space, hc_paint_tone(gas, 1.25f), weight_of(0.8f * glow));
    return hc_color_mix(space, HC_RGB(0xFFD8C0), weight_of(0.6f * (glow - 0.55f)));
}

/* One star at most to a cell; the brightest have four points. */
static void add_stars(hc_color *column, int x) {
    for (int top = 0; top < HC_SKY_HEIGHT; top += STAR_CELL) {
        hc_random random = hc_random_stream((uint64_t)(x / STAR_CELL * HC_SKY_HEIGHT + top), HC_STREAM_ART);
        int across = hc_random_int(&random, 1, STAR_CELL - 2) - x % STAR_CELL;
        int y = top + hc_random_int(&random, 1, STAR_CELL - 2);
        float rank = hc_random_float(&random, 1.5f * galaxy(y) - 1, 1);
        if (rank < 0 || across * across > 1) continue;
        hc_color color = hc_color_mix(HC_RGB(0xB8D4FF), HC_RGB(0xFFF0D8), hc_random_int(&random, 0, 256));
        int points = rank > 0.95f ? 90 : 0;
        column[y] = hc_color_mix(column[y], color, across ? points : weight_of(0.12f + rank * rank * rank));
        for (int side = -1; !across && side <= 1; side += 2)
            column[y + side] = hc_color_mix(column[y + side], color, points);
    }
}

/* `place` is in radii from the centre, with x along the equator. */
static hc_color add_globe(hc_color behind, const planet *world, hc_vec2 place) {
    float distance = hc_length(place), sunward = -0.85f * place.x - 0.3f * place.y;
    float haze = hc_maxf(0, 1 - fabsf(distance - 1) * 9);
    hc_color color = behind;
    if (distance < 1) {
        float bulge = sqrtf(1 - distance * distance);
        float latitude = place.y - 0.16f * bulge;
        float cloud = clouds(place.x * 4 / world->banding,
                             latitude * 5 + 0.3f * clouds(place.x * 5, latitude * 6, 64), 64);
        hc_color ground = hc_color_mix(world->dark, world->light, weight_of(2.4f * cloud - 0.7f));
        hc_color lit =
            hc_color_mix(HC_RGB(0x0A0D1C), ground, weight_of(0.1f + 1.1f * sunward + 0.7f * bulge));
        color = hc_color_mix(behind, lit, weight_of((1 - distance) * (float)world->radius));
    }
    return hc_color_mix(color, world->air, weight_of(haze * haze * (sunward + 0.25f) * 0.6f));
}

static hc_color add_ring(hc_color behind, const planet *world, hc_vec2 place) {
    float orbit = hc_length((hc_vec2){place.x, place.y * 6});
    bool hidden = place.y < 0 && hc_length(place) < 1;
    if (hidden || orbit < 1.3f || orbit > 2) return behind;
    float edge = hc_minf(1, 14 * hc_minf(orbit - 1.3f, 2 - orbit));
    hc_color dust = hc_color_scale(world->light, hc_clampf(0.7f - 0.2f * place.x, 0.35f, 0.95f));
    return hc_color_mix(behind, dust, weight_of(edge * (0.3f + 0.7f * hc_paint_noise(orbit * 11, 0, 64))));
}

static void add_planet(hc_color *column, int x, const planet *world) {
    int across = (x - world->x + HC_SKY_WIDTH * 3 / 2) % HC_SKY_WIDTH - HC_SKY_WIDTH / 2;
    int reach = world->radius * 5 / 4;
    if (hc_maxi(across, -across) > 2 * world->radius) return;
    hc_vec2 equator = hc_direction(-14);
    for (int down = -reach; down <= reach; down++) {
        hc_vec2 offset = hc_scale((hc_vec2){(float)across, (float)down}, 1 / (float)world->radius);
        hc_vec2 place = {hc_dot(offset, equator), hc_dot(offset, hc_right_of(equator))};
        hc_color *texel = &column[world->y + down];
        *texel = add_globe(*texel, world, place);
        if (world->ringed) *texel = add_ring(*texel, world, place);
    }
}

void hc_paint_sky_column(int x, hc_color *column) {
    hc_color above = nebula(x, 0);
    for (int y = 0; y < HC_SKY_HEIGHT; y += NEBULA_STEP) {
        hc_color below = nebula(x, y + NEBULA_STEP);
        for (int i = 0; i < NEBULA_STEP; i++)
            column[y + i] = hc_color_mix(above, below, 256 * i / NEBULA_STEP);
        above = below;
    }
    add_stars(column, x);
    for (int i = 0; i < HC_COUNT(PLANETS); i++) add_planet(column, x, &PLANETS[i]);
}
