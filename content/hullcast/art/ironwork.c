/* Bars, a fence, a gate, a lever, boards and a door. They are plain iron and wood, so that they suit any
 * game, and take a tint well. */
#include "content/hullcast/art/materials.h"

#define WROUGHT HC_RGB(0x8C929C)

static void rail(hc_texture *wall, int y, int height) {
    hc_paint_pipe(wall, HC_AREA(0, y, 64, height), hc_paint_tone(WROUGHT, 0.8f));
}

static void bars(hc_texture *wall) {
    for (int x = 6; x < 64; x += 16) hc_paint_pipe(wall, HC_AREA(x, 0, 4, 64), WROUGHT);
    rail(wall, 0, 4);
    rail(wall, 44, 2);
    rail(wall, 16, 2);
    rail(wall, 60, 4);
    hc_paint_wear(wall, 31, 2.5f);
}

/* Railings with spear heads. */
static void fence(hc_texture *wall) {
    for (int x = 4; x < 64; x += 8) {
        int top = x % 16 == 4 ? 0 : 8;
        hc_paint_rect(wall, HC_AREA(x, top, 1, 64 - top), hc_paint_tone(WROUGHT, 1.1f));
        hc_paint_rect(wall, HC_AREA(x + 1, top, 1, 64 - top), hc_paint_tone(WROUGHT, 0.7f));
        hc_paint_pipe(wall, HC_AREA(x - 1, top + 3, 4, 5), WROUGHT);
    }
    rail(wall, 20, 4);
    rail(wall, 54, 4);
    hc_paint_wear(wall, 32, 2.5f);
}

/* Pale, since a locked one is tinted with its key's colour. */
static void gate(hc_texture *wall) {
    const hc_color iron = hc_paint_tone(WROUGHT, 1.35f);
    for (int x = 12; x < 56; x += 12) hc_paint_pipe(wall, HC_AREA(x, 0, 4, 64), iron);
    for (int y = 0; y < 64; y += 20) hc_paint_pipe(wall, HC_AREA(0, y, 64, 4), iron);
    for (int x = 0; x < 64; x += 60) hc_paint_pipe(wall, HC_AREA(x, 0, 4, 64), iron);
    hc_paint_plate(wall, HC_AREA(26, 36, 12, 12), iron);
    hc_paint_disc(wall, HC_AREA(30, 39, 4, 4), HC_SOOT);
    hc_paint_rect(wall, HC_AREA(31, 42, 2, 4), HC_SOOT);
    hc_paint_wear(wall, 33, 2);
}

static void lever(hc_texture *wall, bool thrown) {
    HC_WALL_PAINTERS[HC_MATERIAL_STONE](wall);
    hc_paint_plate(wall, HC_AREA(19, 11, 26, 42), HC_IRON);
    hc_paint_rivets(wall, HC_AREA(21, 13, 22, 38));
    hc_paint_recess(wall, HC_AREA(29, 24, 6, 24), HC_SOOT);
    hc_paint_pipe(wall, HC_AREA(30, thrown ? 36 : 26, 4, 10), HC_PALE_STEEL);
    hc_paint_pipe(wall, HC_AREA(24, thrown ? 44 : 23, 16, 5), HC_RUST);
    hc_paint_lamp(wall, HC_AREA(29, 15, 6, 4), 3, thrown ? HC_GREEN_LIGHT : HC_RED_LIGHT);
}

static void lever_up(hc_texture *wall) { lever(wall, false); }
static void lever_down(hc_texture *wall) { lever(wall, true); }

/* Upright boards of a width that divides the texture, each of its own shade. */
static void paint_boards(hc_texture *wall, int width, hc_color wood) {
    for (int x = 0; x < HC_TEXTURE_SIDE; x++) {
        int board = x / width, across = x % width;
        float edge = across == 0 ? 0.5f : across == 1 ? 1.12f : 1;
        for (int y = 0; y < HC_TEXTURE_SIDE; y++) {
            float grain = hc_paint_noise((float)x, (float)(y + 16 * board) / 16, 4);
            *hc_paint_texel(wall, x, y) =
                hc_paint_tone(wood, edge * (0.8f + 0.18f * hc_paint_speckle(board, 5) + 0.2f * grain));
        }
    }
}

static void boards(hc_texture *wall) {
    paint_boards(wall, 16, HC_RGB(0x86664A));
    for (int x = 0; x < 64; x += 16) hc_paint_shade(wall, HC_AREA(x, x * 5 % 64 + 7, 16, 1), 0.55f, 0.55f);
    hc_paint_wear(wall, 34, 1);
}

static void wooden_door(hc_texture *wall) {
    const hc_color iron = hc_paint_tone(WROUGHT, 0.6f);
    paint_boards(wall, 8, HC_RGB(0xBE9C78));
    for (int y = 9; y < 64; y += 40) {
        hc_paint_plate(wall, HC_AREA(0, y, 64, 6), iron);
        for (int x = 3; x < 64; x += 8) hc_paint_rect(wall, HC_AREA(x, y + 2, 2, 2), WROUGHT);
    }
    hc_paint_plate(wall, HC_AREA(49, 26, 8, 13), iron);
    hc_paint_pipe(wall, HC_AREA(52, 28, 3, 9), HC_PALE_STEEL);
    hc_paint_wear(wall, 35, 1);
}

hc_painter *const HC_IRONWORK_PAINTERS[HC_MATERIAL_COUNT] = {
    [HC_MATERIAL_BARS] = bars,
    [HC_MATERIAL_FENCE] = fence,
    [HC_MATERIAL_GATE] = gate,
    [HC_MATERIAL_SWITCH] = lever_up,
    [HC_MATERIAL_SWITCH_ON] = lever_down,
    [HC_MATERIAL_BOARDS] = boards,
    [HC_MATERIAL_DOOR_WOOD] = wooden_door,
};
