/* The examples' pictures and sound, made by code so that they need no decoder. */
#include <math.h>

#include "common.h"

enum { SIDE = 64, SOUND_RATE = 22050, CHIME_FRAMES = SOUND_RATE * 2 / 3 };

static const float TURN = 6.2831853f;

/* The same for the same place, from 0 to 1. */
static float noise(int x, int y) {
    uint32_t bits = (uint32_t)x * 374761393u + (uint32_t)y * 668265263u;
    bits = (bits ^ bits >> 13) * 1274126177u;
    return (float)(bits >> 24) / 255;
}

static hc_color shaded(uint32_t rgb, float light) {
    uint32_t scaled = 0;
    for (int shift = 0; shift < 24; shift += 8)
        scaled |= (uint32_t)fminf((float)(rgb >> shift & 0xFF) * light, 255) << shift;
    return HC_RGB(scaled);
}

/* Each painter takes a point from -1 to 1, with y down, and its pixel. 0 is transparent. */
static hc_color hedge(float x, float y, int column, int row) {
    (void)x;
    int leaf_x = (column + row / 4 % 2 * 2) % SIDE / 4, leaf_y = row / 4;
    if (noise(leaf_y, leaf_x) > 0.97f && column % 4 < 2 && row % 4 < 2) return HC_RGB(0xF0A0C0);
    return shaded(0x3C8C3A, 0.55f + 0.5f * noise(leaf_x, leaf_y) - 0.07f * (float)(row % 4) - 0.2f * y);
}

static hc_color turf(float x, float y, int column, int row) {
    bool is_stone = x * x + y * y < 0.3f + 0.1f * noise(column / 4, row / 4);
    return shaded(is_stone ? 0xB0A898 : 0x6A9A48, 0.8f + 0.25f * noise(column, row / 2));
}

static hc_color ghost(float x, float y, int column, int row) {
    (void)column, (void)row;
    bool inside =
        y < -0.3f ? hypotf(x, y + 0.3f) < 0.55f : fabsf(x) < 0.55f && y < 0.8f + 0.1f * cosf(17 * x);
    bool is_face =
        hypotf(fabsf(x) - 0.2f, (y + 0.35f) * 0.7f) < 0.09f || hypotf(x, (y - 0.05f) * 0.7f) < 0.1f;
    return !inside ? 0 : is_face ? HC_RGB(0x182038) : shaded(0xE0F0FF, 0.95f - 0.3f * x - 0.15f * y);
}

static hc_color star(float x, float y, int column, int row) {
    (void)column, (void)row;
    float edge = 0.35f + 0.6f * powf(fabsf(fmodf(atan2f(x, -y) / TURN * 5 + 5, 1) * 2 - 1), 1.6f);
    return hypotf(x, y) < edge ? shaded(0xFFC830, 1.3f - 0.6f * hypotf(x, y)) : 0;
}

static hc_color wand(float x, float y, int column, int row) {
    hc_color tip = star(3 * x, 3 * (y + 0.6f), column, row);
    float across = x - 0.25f * (y + 0.6f);
    return tip ? tip : y > -0.6f && fabsf(across) < 0.07f + 0.03f * y ? shaded(0x7A4A28, 1 - 5 * across) : 0;
}

const hc_memory_file *example_files(void) {
    static const struct {
        const char *name;
        hc_color (*paint)(float x, float y, int column, int row);
    } PICTURES[] = {{"hedge.png", hedge},
                    {"turf.png", turf},
                    {"ghost.png", ghost},
                    {"star.png", star},
                    {"wand.png", wand}};
    enum { COUNT = sizeof PICTURES / sizeof *PICTURES };
    static hc_color pixels[COUNT][SIDE * SIDE];
    static int16_t chime[CHIME_FRAMES];
    static hc_memory_file files[COUNT + 2];

    for (int i = 0; i < COUNT; i++) {
        for (int row = 0; row < SIDE; row++)
            for (int column = 0; column < SIDE; column++)
                pixels[i][row * SIDE + column] = PICTURES[i].paint(
                    (float)(2 * column + 1) / SIDE - 1, (float)(2 * row + 1) / SIDE - 1, column, row);
        files[i] = (hc_memory_file){PICTURES[i].name, .picture = {SIDE, SIDE, pixels[i]}};
    }
    for (int i = 0; i < CHIME_FRAMES; i++) {
        float time = (float)i / SOUND_RATE;
        chime[i] = (int16_t)(9000 * expf(-7 * time) * (sinf(TURN * 880 * time) + sinf(TURN * 1320 * time)));
    }
    files[COUNT] = (hc_memory_file){"chime.wav", .sound = {SOUND_RATE, 1, CHIME_FRAMES, chime}};
    return files;
}
