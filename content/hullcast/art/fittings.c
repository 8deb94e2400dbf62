/* Cover, doors and signs. Low cover shows only a texture's last 24 rows. */
#include "content/hullcast/art/materials.h"

static void cargo_case(hc_texture *wall, hc_paint_area area, const char *label, hc_color paint) {
    hc_paint_plate(wall, area, paint);
    hc_paint_area face = hc_paint_inset(area, 4);
    hc_paint_recess(wall, face, hc_paint_tone(paint, 0.84f));
    if (label)
        hc_paint_text(wall, HC_AREA(face.x, face.y + face.height / 2 - 3, face.width, 7), label,
                      HC_RGB(0xF0E6CC));
    for (int corner = 0; corner < 4; corner++) {
        int x = area.x + (corner & 1) * (area.width - 6), y = area.y + (corner >> 1) * (area.height - 6);
        hc_paint_plate(wall, HC_AREA(x, y, 6, 6), HC_DARK_STEEL);
    }
    hc_paint_rivets(wall, hc_paint_inset(area, 2));
}

static void crate(hc_texture *wall) {
    cargo_case(wall, HC_AREA(0, 40, 64, 24), NULL, HC_CRATE_PAINT);
    hc_paint_plate(wall, HC_AREA(25, 47, 14, 9), HC_DARK_STEEL);
    hc_paint_pipe(wall, HC_AREA(27, 52, 10, 2), HC_PALE_STEEL);
    hc_paint_lamp(wall, HC_AREA(28, 49, 8, 2), 1, HC_FOOTLIGHT);
    for (int x = 13; x < 64; x += 34) hc_paint_plate(wall, HC_AREA(x, 40, 4, 24), HC_DARK_STEEL);
    cargo_case(wall, HC_AREA(0, 0, 36, 40), "B-12", HC_CRATE_PAINT);
    cargo_case(wall, HC_AREA(36, 0, 28, 20), "04", HC_RGB(0x6E9A8E));
    cargo_case(wall, HC_AREA(36, 20, 28, 20), "31", HC_RGB(0xB8714A));
    hc_paint_wear(wall, 20, 1.8f);
}

static void desk(hc_texture *wall) {
    HC_WALL_PAINTERS[HC_MATERIAL_SCREENS](wall);
    hc_paint_plate(wall, HC_AREA(0, 40, 64, 24), HC_RGB(0x8494A8));
    hc_paint_rect(wall, HC_AREA(0, 61, 64, 3), HC_IRON);
    hc_paint_plate(wall, HC_AREA(0, 40, 64, 4), HC_PALE_STEEL);
    hc_paint_lamp(wall, HC_AREA(4, 45, 56, 2), 3, HC_CYAN_LIGHT);
    for (int x = 3; x < 64; x += 41) {
        hc_paint_plate(wall, HC_AREA(x, 49, 17, 10), HC_STEEL);
        hc_paint_recess(wall, HC_AREA(x + 5, 52, 7, 2), HC_IRON);
    }
    hc_paint_slats(wall, HC_AREA(23, 49, 18, 10), HC_STEEL);
}

static void cot(hc_texture *wall) {
    HC_WALL_PAINTERS[HC_MATERIAL_PARTITION](wall);
    hc_paint_plate(wall, HC_AREA(0, 40, 64, 24), HC_DARK_STEEL);
    hc_paint_rect(wall, HC_AREA(4, 61, 56, 3), HC_SOOT);
    hc_paint_rect(wall, HC_AREA(4, 62, 56, 2), hc_paint_tone(HC_FOOTLIGHT, 0.7f));
    for (int x = 4; x < 64; x += 29) {
        hc_paint_plate(wall, HC_AREA(x, 53, 27, 7), HC_RGB(0x9C6A48));
        hc_paint_plate(wall, HC_AREA(x + 10, 55, 7, 2), HC_PALE_STEEL);
    }
    hc_paint_plate(wall, HC_AREA(0, 40, 64, 10), HC_LINEN);
    hc_paint_plate(wall, HC_AREA(18, 40, 44, 8), HC_BLANKET_WOOL);
    hc_paint_rect(wall, HC_AREA(18, 45, 44, 1), HC_RGB(0xC98F42));
}

/* Light comes up between the bars, under an arrow that says to get down. */
static void grille(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_STEEL);
    hc_paint_rivets(wall, HC_AREA(3, 9, 58, 10));
    for (int x = 0; x < 7; x++)
        for (int side = -1; side <= 1; side += 2)
            hc_paint_rect(wall, HC_AREA(32 + side * x - (side < 0), 15 - x, 1, 4), HC_CYAN_LIGHT);
    hc_paint_plate(wall, HC_AREA(3, 22, 58, 42), HC_PALE_STEEL);
    hc_paint_stripes(wall, HC_AREA(4, 23, 56, 4));
    for (int y = 28; y < 62; y++)
        hc_paint_rect(wall, HC_AREA(7, y, 50, 1), hc_paint_tone(HC_GLOW(0x2A8C9C), (float)(y - 20) / 42));
    for (int y = 31; y < 60; y += 6) hc_paint_pipe(wall, HC_AREA(7, y, 50, 2), HC_DARK_STEEL);
    for (int x = 22; x < 48; x += 18) hc_paint_pipe(wall, HC_AREA(x, 28, 2, 34), HC_DARK_STEEL);
    hc_paint_wear(wall, 23, 1.2f);
}

static void hatch(hc_texture *wall) {
    const hc_color paint = HC_RGB(0xC8CED2);
    hc_paint_stripes(wall, HC_WHOLE_TEXTURE);
    hc_paint_chamfered(wall, HC_AREA(4, 2, 56, 61), 10, HC_SOOT);
    hc_paint_chamfered(wall, HC_AREA(6, 4, 52, 56), 9, hc_paint_tone(paint, 1.2f));
    hc_paint_chamfered(wall, HC_AREA(6, 5, 52, 56), 9, paint);
    hc_paint_shade(wall, HC_AREA(6, 5, 52, 56), 1.04f, 0.8f);
    hc_paint_rivets(wall, HC_AREA(13, 10, 38, 46));
    hc_paint_disc(wall, HC_AREA(15, 9, 34, 35), HC_IRON);
    hc_paint_disc(wall, HC_AREA(16, 9, 32, 32), HC_RGB(0xD2823C));
    hc_paint_disc(wall, HC_AREA(18, 11, 28, 28), HC_SOOT);
    hc_paint_disc(wall, HC_AREA(19, 12, 26, 26), HC_TEXEL_CLEAR);
    hc_paint_pipe(wall, HC_AREA(17, 48, 30, 4), HC_RGB(0xCC4630));
    hc_paint_plate(wall, HC_AREA(27, 46, 10, 8), HC_DARK_STEEL);
    hc_paint_lamp(wall, HC_AREA(29, 48, 6, 4), 2, HC_GREEN_LIGHT);
    for (int x = 1; x < 64; x += 52)
        for (int y = 18; y < 48; y += 22) hc_paint_plate(wall, HC_AREA(x, y, 10, 6), HC_DARK_STEEL);
    hc_paint_wear(wall, 24, 1.2f);
}

static void door_leaf(hc_texture *wall, hc_color paint) {
    hc_paint_plate(wall, HC_WHOLE_TEXTURE, HC_DARK_STEEL);
    hc_paint_chamfered(wall, HC_AREA(4, 3, 56, 53), 7, HC_SOOT);
    hc_paint_chamfered(wall, HC_AREA(5, 4, 54, 50), 7, hc_paint_tone(paint, 1.3f));
    hc_paint_chamfered(wall, HC_AREA(5, 5, 54, 49), 7, paint);
    hc_paint_shade(wall, HC_AREA(4, 5, 56, 50), 1.06f, 0.86f);
    hc_paint_rivets(wall, HC_AREA(11, 10, 42, 39));
    hc_paint_chamfered(wall, HC_AREA(19, 10, 26, 11), 3, hc_paint_tone(paint, 1.25f));
    hc_paint_chamfered(wall, HC_AREA(19, 9, 26, 11), 3, HC_IRON);
    hc_paint_chamfered(wall, HC_AREA(21, 11, 22, 7), 2, HC_GLOW(0x17505F));
    for (int y = 0; y < 7; y++) hc_paint_rect(wall, HC_AREA(30 - y, 11 + y, 3, 1), HC_GLOW(0x2F8496));
    hc_paint_slats(wall, HC_AREA(20, 43, 24, 7), paint);
    hc_paint_stripes(wall, HC_AREA(1, 57, 62, 6));
    hc_paint_plate(wall, HC_AREA(0, 25, 64, 14), HC_DARK_STEEL);
    hc_paint_wear(wall, 21, 1.3f);
}

/* Its lamps stay clear of the middle, where the crosshair falls. */
static void door(hc_texture *wall) {
    door_leaf(wall, HC_RGB(0xD2823C));
    hc_paint_recess(wall, HC_AREA(23, 29, 18, 6), HC_IRON);
    hc_paint_pipe(wall, HC_AREA(24, 30, 16, 3), HC_STEEL);
    for (int x = 5; x < 64; x += 40) {
        hc_paint_recess(wall, HC_AREA(x, 28, 14, 8), HC_SOOT);
        hc_paint_lamp(wall, HC_AREA(x + 2, 30, 10, 4), 3, HC_GREEN_LIGHT);
    }
    for (int x = 1; x < 64; x += 60)
        for (int y = 8; y < 48; y += 32) hc_paint_lamp(wall, HC_AREA(x, y, 2, 15), 4, HC_AMBER_LIGHT);
}

static void locked_door(hc_texture *wall, hc_key key) {
    hc_color light = HC_TEXEL(hc_key_color(key), HC_TEXEL_GLOW);
    door_leaf(wall, hc_color_mix(HC_RGB(0x565C6A), light, 70));
    hc_paint_halo(wall, HC_AREA(9, 28, 46, 8), 9, light);
    hc_paint_rect(wall, HC_AREA(1, 27, 62, 10), HC_SOOT);
    hc_paint_rect(wall, HC_AREA(2, 28, 60, 8), light);
    hc_paint_chamfered(wall, HC_AREA(22, 22, 20, 20), 4, HC_SOOT);
    hc_paint_chamfered(wall, HC_AREA(28, 25, 8, 9), 2, light);
    hc_paint_rect(wall, HC_AREA(30, 27, 4, 3), HC_SOOT);
    hc_paint_rect(wall, HC_AREA(26, 30, 12, 8), light);
    hc_paint_rect(wall, HC_AREA(31, 32, 2, 4), HC_SOOT);
}

static void gold_door(hc_texture *wall) { locked_door(wall, HC_KEY_GOLD); }
static void silver_door(hc_texture *wall) { locked_door(wall, HC_KEY_SILVER); }
static void red_door(hc_texture *wall) { locked_door(wall, HC_KEY_RED); }
static void blue_door(hc_texture *wall) { locked_door(wall, HC_KEY_BLUE); }

static void jamb(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_RGB(0x7E8EA3));
    for (int x = 0; x < 64; x += 58) hc_paint_stripes(wall, HC_AREA(x, 7, 6, 48));
    hc_paint_plate(wall, HC_AREA(23, 0, 18, 64), HC_STEEL);
    hc_paint_recess(wall, HC_AREA(28, 0, 8, 64), HC_SOOT);
    for (int x = 13; x < 64; x += 35) {
        hc_paint_recess(wall, HC_AREA(x - 1, 17, 5, 26), HC_IRON);
        hc_paint_lamp(wall, HC_AREA(x, 18, 3, 24), 5, HC_AMBER_LIGHT);
    }
    hc_paint_wear(wall, 22, 1.2f);
}

/* The band below carries the room's colour to where the letters are too foreshortened to read. */
static void sign(hc_texture *wall, const char *text, hc_color light) {
    HC_WALL_PAINTERS[HC_MATERIAL_PANEL](wall);
    hc_paint_plate(wall, HC_AREA(0, 10, 64, 25), HC_DARK_STEEL);
    hc_paint_rect(wall, HC_AREA(2, 12, 60, 21), hc_paint_tone(light, 0.16f));
    hc_paint_text(wall, HC_AREA(4, 15, 56, 14), text, light);
    hc_paint_halo(wall, HC_AREA(6, 38, 52, 5), 5, light);
    hc_paint_rect(wall, HC_AREA(0, 38, 64, 5), hc_paint_tone(light, 0.85f));
}

static void deck_sign(hc_texture *wall) { sign(wall, "DECK 7", HC_WARM_LIGHT); }
static void exit_sign(hc_texture *wall) { sign(wall, "EXIT", HC_GREEN_LIGHT); }
static void airlock_sign(hc_texture *wall) { sign(wall, "AIRLOCK", HC_AMBER_LIGHT); }
static void bridge_sign(hc_texture *wall) { sign(wall, "BRIDGE", HC_CYAN_LIGHT); }
static void cargo_sign(hc_texture *wall) { sign(wall, "CARGO", HC_AMBER_LIGHT); }
static void quarters_sign(hc_texture *wall) { sign(wall, "QUARTERS", HC_WARM_LIGHT); }
static void medical_sign(hc_texture *wall) { sign(wall, "MEDICAL", HC_MINT_LIGHT); }
static void reactor_sign(hc_texture *wall) { sign(wall, "REACTOR", HC_GLOW(0xFF7A58)); }

hc_painter *const HC_FITTING_PAINTERS[HC_MATERIAL_COUNT] = {
    [HC_MATERIAL_CRATE] = crate,
    [HC_MATERIAL_DESK] = desk,
    [HC_MATERIAL_COT] = cot,
    [HC_MATERIAL_GRILLE] = grille,
    [HC_MATERIAL_HATCH] = hatch,
    [HC_MATERIAL_DOOR] = door,
    [HC_MATERIAL_DOOR_GOLD] = gold_door,
    [HC_MATERIAL_DOOR_SILVER] = silver_door,
    [HC_MATERIAL_DOOR_RED] = red_door,
    [HC_MATERIAL_DOOR_BLUE] = blue_door,
    [HC_MATERIAL_JAMB] = jamb,
    [HC_MATERIAL_SIGN] = deck_sign,
    [HC_MATERIAL_SIGN_EXIT] = exit_sign,
    [HC_MATERIAL_SIGN_AIRLOCK] = airlock_sign,
    [HC_MATERIAL_SIGN_BRIDGE] = bridge_sign,
    [HC_MATERIAL_SIGN_CARGO] = cargo_sign,
    [HC_MATERIAL_SIGN_QUARTERS] = quarters_sign,
    [HC_MATERIAL_SIGN_MEDICAL] = medical_sign,
    [HC_MATERIAL_SIGN_REACTOR] = reactor_sign,
};
