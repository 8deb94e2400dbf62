/* Bars, a fence, a gate and a lever. They are plain iron, so that they suit any game, and take a tint well.
 */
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

hc_painter *const HC_IRONWORK_PAINTERS[HC_MATERIAL_COUNT] = {
    [HC_MATERIAL_BARS] = bars,       [HC_MATERIAL_FENCE] = fence,          [HC_MATERIAL_GATE] = gate,
    [HC_MATERIAL_SWITCH] = lever_up, [HC_MATERIAL_SWITCH_ON] = lever_down,
};
