/* Plain walls and the walls of particular rooms. */
#include "base/error.h"
#include "content/hullcast/art/materials.h"

void hc_paint_bulkhead(hc_texture *wall, hc_color color) {
    hc_paint_plate(wall, HC_AREA(0, 6, 64, 49), color);
    hc_paint_plate(wall, HC_AREA(0, 55, 64, 9), HC_DARK_STEEL);
    hc_paint_plate(wall, HC_AREA(0, 0, 64, 6), HC_DARK_STEEL);
    for (int x = 5; x < 64; x += 48) hc_paint_recess(wall, HC_AREA(x, 58, 6, 3), HC_IRON);
    hc_paint_recess(wall, HC_AREA(23, 57, 18, 4), HC_IRON);
    hc_paint_lamp(wall, HC_AREA(24, 58, 16, 2), 3, HC_FOOTLIGHT);
    hc_paint_stains(wall, HC_AREA(0, 7, 64, 20));
}

static void flat(hc_texture *wall) { hc_paint_rect(wall, HC_WHOLE_TEXTURE, HC_WHITE); }

static void panel(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_STEEL);
    for (int x = 0; x < 64; x += 32) {
        hc_paint_plate(wall, HC_AREA(x, 8, 32, 31), HC_RGB(0xA3B1C1));
        hc_paint_rivets(wall, HC_AREA(x + 3, 11, 26, 25));
    }
    hc_paint_plate(wall, HC_AREA(0, 39, 64, 4), HC_RGB(0xC98F42));
    hc_paint_slats(wall, HC_AREA(40, 46, 16, 7), HC_STEEL);
    hc_paint_recess(wall, HC_AREA(8, 47, 16, 5), HC_RGB(0x8191A5));
    hc_paint_stains(wall, HC_AREA(0, 9, 64, 22));
    hc_paint_wear(wall, 1, 1);
}

static void brick(hc_texture *wall) {
    hc_paint_rect(wall, HC_WHOLE_TEXTURE, HC_RGB(0x8A7C74));
    for (int row = 0; row < 8; row++)
        for (int column = 0; column < 4; column++) {
            int firing = (int)(256 * hc_paint_speckle(column, row));
            hc_paint_plate(wall, HC_AREA(16 * column + row % 2 * 8, 8 * row, 15, 7),
                           hc_color_mix(HC_RGB(0xA85440), HC_RGB(0xD0825A), firing));
        }
    hc_paint_wear(wall, 2, 2);
}

static void stone(hc_texture *wall) {
    static const hc_paint_area BLOCKS[] = {{0, 0, 26, 15},   {27, 0, 15, 15},  {43, 0, 20, 23},
                                           {0, 16, 17, 17},  {18, 16, 24, 17}, {43, 24, 20, 9},
                                           {8, 34, 27, 14},  {36, 34, 15, 14}, {52, 34, 19, 14},
                                           {-5, 49, 25, 14}, {21, 49, 19, 14}, {41, 49, 17, 14}};
    hc_paint_rect(wall, HC_WHOLE_TEXTURE, HC_RGB(0x55565E));
    for (size_t i = 0; i < sizeof BLOCKS / sizeof *BLOCKS; i++) {
        int shade = (int)(256 * hc_paint_speckle((int)i, 3));
        hc_color color = hc_color_mix(HC_RGB(0x858A94), HC_RGB(0xB0ABA2), shade);
        hc_paint_plate(wall, BLOCKS[i], hc_paint_tone(color, 0.92f));
        hc_paint_chamfered(wall, hc_paint_inset(BLOCKS[i], 2), 2, color);
    }
    hc_paint_wear(wall, 3, 2.5f);
}

static void hull(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_RGB(0x7E8EA3));
    for (int y = 8; y < 54; y += 23) {
        hc_paint_plate(wall, HC_AREA(9, y, 46, 22), HC_RGB(0x8797AB));
        hc_paint_rivets(wall, HC_AREA(12, y + 3, 40, 16));
        hc_paint_rivets(wall, HC_AREA(25, y + 3, 14, 16));
        hc_paint_stains(wall, HC_AREA(10, y + 1, 44, 22));
    }
    hc_paint_shade(wall, HC_AREA(6, 0, 3, 64), 0.65f, 0.65f);
    hc_paint_plate(wall, HC_AREA(-6, 0, 12, 64), HC_RGB(0x9CAABB));
    for (int y = 7; y < 56; y += 13) hc_paint_chamfered(wall, HC_AREA(-3, y, 6, 10), 2, HC_IRON);
    hc_paint_wear(wall, 4, 1.4f);
}

static void pipes(hc_texture *wall) {
    static const struct {
        int y, girth;
        hc_color color;
    } PIPES[] = {{10, 9, HC_PALE_STEEL},
                 {22, 4, HC_GLOW(0x1F6470)},
                 {29, 12, HC_RUST},
                 {44, 4, HC_STEEL},
                 {49, 4, HC_STEEL}};
    hc_paint_bulkhead(wall, HC_DARK_STEEL);
    for (size_t i = 0; i < sizeof PIPES / sizeof *PIPES; i++) {
        hc_paint_pipe(wall, HC_AREA(0, PIPES[i].y, 64, PIPES[i].girth), PIPES[i].color);
        for (int x = 6; x < 64; x += 48)
            hc_paint_plate(wall, HC_AREA(x, PIPES[i].y - 1, 4, PIPES[i].girth + 2), HC_RGB(0x7D8A9C));
    }
    hc_paint_disc(wall, HC_AREA(26, 29, 13, 14), HC_IRON);
    hc_paint_disc(wall, HC_AREA(27, 30, 11, 11), HC_PALE_STEEL);
    hc_paint_disc(wall, HC_AREA(28, 31, 9, 9), HC_GLOW(0x94805A));
    for (int i = 0; i < 4; i++) *hc_paint_texel(wall, 32 + i, 35 - i) = HC_RGB(0xC8281E);
    hc_paint_wear(wall, 5, 1.5f);
}

static void strip(hc_texture *wall) {
    panel(wall);
    hc_paint_plate(wall, HC_AREA(3, 14, 58, 10), HC_DARK_STEEL);
    hc_paint_recess(wall, HC_AREA(5, 16, 54, 6), HC_IRON);
    hc_paint_halo(wall, HC_AREA(10, 17, 44, 6), 12, HC_RGB(0xFFD590));
    hc_paint_lamp(wall, HC_AREA(6, 17, 52, 4), 2, HC_AMBER_LIGHT);
}

static void monitor(hc_texture *wall, hc_paint_area area) {
    hc_paint_plate(wall, hc_paint_inset(area, -2), HC_IRON);
    hc_paint_halo(wall, area, 3, HC_RGB(0x2C8EA0));
    for (int y = 0; y < area.height; y++)
        hc_paint_rect(wall, HC_AREA(area.x, area.y + y, area.width, 1),
                      y % 2 ? HC_GLOW(0x0B3442) : HC_GLOW(0x0E3F4E));
}

static void screens(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_RGB(0x8494A8));
    monitor(wall, HC_AREA(5, 11, 27, 26));
    for (int ring = 0; ring < 4; ring++)
        hc_paint_disc(wall, hc_paint_inset(HC_AREA(7, 12, 23, 23), ring / 2 * 6 + ring % 2),
                      ring % 2 ? HC_GLOW(0x0F4A5A) : HC_GLOW(0x35AFC2));
    for (int i = 0; i < 8; i++) *hc_paint_texel(wall, 18 + i, 23 - i) = HC_CYAN_LIGHT;
    hc_paint_rect(wall, HC_AREA(11, 26, 2, 2), HC_RED_LIGHT);
    hc_paint_rect(wall, HC_AREA(22, 29, 2, 2), HC_AMBER_LIGHT);
    monitor(wall, HC_AREA(37, 11, 22, 11));
    monitor(wall, HC_AREA(37, 27, 22, 10));
    for (int line = 0; line < 5; line++)
        hc_paint_rect(wall, HC_AREA(39, 12 + 2 * line, 6 + line * 7 % 12, 1), HC_CYAN_LIGHT);
    for (int bar = 0; bar < 6; bar++) {
        int height = 2 + bar * 5 % 7;
        hc_paint_rect(wall, HC_AREA(39 + 3 * bar, 36 - height, 2, height), HC_AMBER_LIGHT);
    }
    hc_paint_plate(wall, HC_AREA(3, 42, 58, 10), HC_PALE_STEEL);
    hc_paint_recess(wall, HC_AREA(6, 44, 34, 6), HC_IRON);
    for (int key = 0; key < 16; key++)
        hc_paint_rect(wall, HC_AREA(7 + key / 2 * 4, 45 + key % 2 * 2, 3, 1), HC_PALE_STEEL);
    hc_paint_lamp(wall, HC_AREA(44, 46, 4, 2), 1, HC_GREEN_LIGHT);
    hc_paint_lamp(wall, HC_AREA(52, 46, 4, 2), 1, HC_RED_LIGHT);
    hc_paint_wear(wall, 6, 0.8f);
}

static void servers(hc_texture *wall) {
    static const hc_color LIGHTS[] = {HC_CYAN_LIGHT, HC_GREEN_LIGHT, HC_SOOT, HC_CYAN_LIGHT, HC_AMBER_LIGHT};
    hc_paint_bulkhead(wall, HC_STEEL);
    for (int x = 3; x < 64; x += 32) {
        hc_paint_recess(wall, HC_AREA(x, 9, 26, 44), HC_SOOT);
        for (int y = 10; y < 52; y += 7) {
            hc_paint_plate(wall, HC_AREA(x + 1, y, 24, 6), HC_RGB(0x66748B));
            hc_paint_rect(wall, HC_AREA(x + 3, y + 2, 9, 2), HC_IRON);
            for (int i = 14; i < 23; i += 3)
                hc_paint_rect(wall, HC_AREA(x + i, y + 2, 2, 2),
                              LIGHTS[(int)(5 * hc_paint_speckle(x + i, y))]);
        }
    }
    hc_paint_wear(wall, 7, 0.7f);
}

static void window(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_STEEL);
    hc_paint_chamfered(wall, HC_AREA(1, 8, 62, 39), 7, HC_IRON);
    hc_paint_chamfered(wall, HC_AREA(1, 7, 62, 38), 7, HC_RGB(0xD2DBE3));
    hc_paint_chamfered(wall, HC_AREA(2, 8, 60, 37), 7, HC_RGB(0xA3B1C1));
    hc_paint_chamfered(wall, HC_AREA(4, 11, 56, 32), 6, HC_RGB(0xC4D6E6));
    hc_paint_chamfered(wall, HC_AREA(4, 10, 56, 32), 6, HC_IRON);
    hc_paint_chamfered(wall, HC_AREA(5, 12, 54, 29), 5, HC_TEXEL_CLEAR);
    hc_paint_pipe(wall, HC_AREA(0, 49, 64, 3), HC_RGB(0xC98F42));
    hc_paint_wear(wall, 8, 1);
}

static void container(hc_texture *wall) {
    const hc_color paint = HC_RGB(0xE0E0E0);
    hc_paint_rect(wall, HC_WHOLE_TEXTURE, hc_color_scale(paint, 0.8f));
    for (int x = 5; x < 60; x += 8) hc_paint_plate(wall, HC_AREA(x, 7, 5, 50), paint);
    hc_paint_plate(wall, HC_AREA(0, 59, 64, 5), paint);
    hc_paint_plate(wall, HC_AREA(0, 0, 64, 5), paint);
    for (int x = 0; x < 64; x += 61) hc_paint_plate(wall, HC_AREA(x, 0, 3, 64), HC_RGB(0xA0A0A0));
    hc_paint_plate(wall, HC_AREA(26, 13, 30, 11), HC_RGB(0xECECEC));
    hc_paint_text(wall, HC_AREA(26, 15, 30, 7), "K-42", HC_RGB(0x484848));
    hc_paint_stains(wall, HC_AREA(0, 5, 64, 44));
    hc_paint_wear(wall, 9, 1.6f);
}

static void clinic(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_PALE_STEEL);
    for (int tile = 0; tile < 8; tile++)
        hc_paint_plate(wall, HC_AREA(tile % 4 * 16, 7 + tile / 4 * 16, 16, 16), HC_RGB(0xCAD8DA));
    hc_paint_plate(wall, HC_AREA(0, 39, 64, 4), HC_RGB(0x3FB0A2));
    /* A pulse, since a green cross would pass for a medkit. */
    static const int PULSE[] = {0, 0, 0, -1, 0, 2, -5, 4, 0, -2, 0, 0, 0};
    monitor(wall, HC_AREA(19, 15, 26, 15));
    for (int i = 0; i + 1 < HC_COUNT(PULSE); i++) {
        int top = hc_mini(PULSE[i], PULSE[i + 1]), bottom = hc_maxi(PULSE[i], PULSE[i + 1]);
        hc_paint_rect(wall, HC_AREA(20 + 2 * i, 22 + PULSE[i], 1, 1), HC_MINT_LIGHT);
        hc_paint_rect(wall, HC_AREA(21 + 2 * i, 22 + top, 1, bottom - top + 1), HC_MINT_LIGHT);
    }
    hc_paint_wear(wall, 10, 0.5f);
}

static void bunks(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_RGB(0xA9A9A8));
    for (int y = 9; y < 50; y += 23) {
        hc_paint_recess(wall, HC_AREA(4, y, 47, 20), HC_RGB(0x5A6070));
        hc_paint_shade(wall, HC_AREA(4, y, 47, 12), 0.55f, 1);
        hc_paint_lamp(wall, HC_AREA(7, y + 3, 4, 2), 8, HC_AMBER_LIGHT);
        hc_paint_plate(wall, HC_AREA(5, y + 14, 45, 5), HC_RGB(0xCFD0CA));
        hc_paint_chamfered(wall, HC_AREA(6, y + 10, 11, 4), 1, HC_RGB(0xEDEBE0));
        hc_paint_plate(wall, HC_AREA(19, y + 12, 31, 7), y < 20 ? HC_RUST : HC_RGB(0x4C8399));
        hc_paint_shade(wall, HC_AREA(19, y + 12, 5, 7), 1.3f, 1.3f);
    }
    hc_paint_plate(wall, HC_AREA(33, 13, 5, 6), HC_RGB(0x9DB89A));
    for (int y = 12; y < 54; y += 7) hc_paint_pipe(wall, HC_AREA(54, y, 8, 2), HC_HAZARD);
    for (int x = 53; x < 64; x += 8) hc_paint_pipe(wall, HC_AREA(x, 8, 2, 47), HC_DARK_STEEL);
    hc_paint_wear(wall, 11, 0.8f);
}

static void lockers(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_IRON);
    for (int x = 0; x < 64; x += 16) {
        hc_color paint = x == 32 ? HC_RGB(0x7FA3A6) : HC_RGB(0x6893A6);
        hc_paint_plate(wall, HC_AREA(x + 1, 8, 15, 46), paint);
        hc_paint_slats(wall, HC_AREA(x + 4, 12, 9, 7), paint);
        hc_paint_slats(wall, HC_AREA(x + 4, 44, 9, 7), paint);
        hc_paint_rect(wall, HC_AREA(x + 5, 23, 7, 3), HC_RGB(0xDCDCCF));
        hc_paint_plate(wall, HC_AREA(x + 11, 31, 2, 7), HC_PALE_STEEL);
        hc_paint_rect(wall, HC_AREA(x + 11, 29, 2, 1), x == 16 ? HC_RED_LIGHT : HC_GREEN_LIGHT);
    }
    hc_paint_wear(wall, 12, 1.4f);
}

static void reactor(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_RGB(0x77869B));
    for (int x = 8; x < 64; x += 32) {
        hc_paint_recess(wall, HC_AREA(x - 2, 9, 20, 43), HC_SOOT);
        hc_paint_halo(wall, HC_AREA(x, 16, 16, 29), 7, HC_CYAN_LIGHT);
        for (int i = 0; i < 16; i++)
            for (int y = 14; y < 47; y++) {
                float core =
                    (float)hc_mini(i, 15 - i) + 4 * hc_paint_noise((float)(x + i) / 3, (float)y / 4, 64);
                static const hc_color HEAT[] = {HC_GLOW(0x14608F), HC_GLOW(0x1FA0CC), HC_CYAN_LIGHT,
                                                HC_GLOW(0xDDFFFF)};
                *hc_paint_texel(wall, x + i, y) = HEAT[hc_mini((int)(core / 2.6f), 3)];
            }
        for (int y = 23; y < 40; y += 12) hc_paint_pipe(wall, HC_AREA(x - 1, y, 18, 3), HC_IRON);
        for (int y = 9; y < 50; y += 37) hc_paint_pipe(wall, HC_AREA(x - 2, y, 20, 6), HC_STEEL);
    }
    hc_paint_stripes(wall, HC_AREA(0, 57, 64, 5));
    hc_paint_wear(wall, 13, 1);
}

static void hazard(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_STEEL);
    hc_paint_rivets(wall, HC_AREA(3, 10, 58, 26));
    for (int y = 0; y < 21; y++) {
        hc_paint_rect(wall, HC_AREA(30 - y * 3 / 5, 12 + y, 4 + y * 3 / 5 * 2, 1), HC_SOOT);
        if (y > 1 && y < 20)
            hc_paint_rect(wall, HC_AREA(32 - y * 3 / 5, 12 + y, y * 3 / 5 * 2, 1), HC_GLOW(0xB88C24));
    }
    hc_paint_text(wall, HC_AREA(28, 17, 8, 14), "!", HC_SOOT);
    hc_paint_plate(wall, HC_AREA(0, 39, 64, 15), HC_DARK_STEEL);
    hc_paint_stripes(wall, HC_AREA(0, 41, 64, 11));
    hc_paint_wear(wall, 14, 1.8f);
}

static void vent(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_STEEL);
    hc_paint_plate(wall, HC_AREA(0, 39, 64, 4), HC_RGB(0xC98F42));
    hc_paint_plate(wall, HC_AREA(10, 13, 44, 36), HC_PALE_STEEL);
    hc_paint_rivets(wall, HC_AREA(12, 15, 40, 32));
    for (int x = 15; x < 40; x += 18) hc_paint_slats(wall, HC_AREA(x, 17, 16, 28), HC_STEEL);
    hc_paint_stains(wall, HC_AREA(12, 45, 40, 16));
    hc_paint_wear(wall, 15, 1.3f);
}

static void partition(hc_texture *wall) {
    hc_paint_bulkhead(wall, HC_RGB(0x9A8468));
    hc_paint_plate(wall, HC_AREA(1, 7, 63, 32), HC_RGB(0xCDBB9C));
    for (int x = 3; x < 62; x += 8) hc_paint_shade(wall, HC_AREA(x, 8, 3, 30), 0.95f, 0.93f);
    for (int x = 0; x < 64; x += 8)
        hc_paint_plate(wall, HC_AREA(x, 41, 8, 14), x % 24 ? HC_RGB(0x9C6A48) : HC_RGB(0x926242));
    hc_paint_plate(wall, HC_AREA(0, 39, 64, 4), HC_RGB(0x4C8399));
    hc_paint_halo(wall, HC_AREA(30, 14, 4, 8), 12, HC_RGB(0xFFE6B4));
    hc_paint_lamp(wall, HC_AREA(29, 14, 6, 7), 2, HC_AMBER_LIGHT);
    hc_paint_plate(wall, HC_AREA(28, 21, 8, 3), HC_RGB(0x9C6A48));
    hc_paint_wear(wall, 16, 0.6f);
}

static void shelves(hc_texture *wall) {
    static const hc_color PACKAGING[] = {HC_CRATE_PAINT, HC_RGB(0x6E9A8E), HC_RGB(0xC9C6B8),
                                         HC_RGB(0xB8714A)};
    hc_paint_bulkhead(wall, HC_IRON);
    for (int y = 7; y < 54; y += 16) {
        hc_paint_shade(wall, HC_AREA(0, y, 64, 13), 0.55f, 1);
        for (int x = 4, width; x < 53; x += width + 1) {
            width = hc_mini(7 + (int)(10 * hc_paint_speckle(x, y)), 60 - x);
            int height = 7 + (int)(6 * hc_paint_speckle(y, x));
            hc_paint_area box = {x, y + 13 - height, width, height};
            hc_paint_plate(wall, box, PACKAGING[(int)(4 * hc_paint_speckle(x + y, 1))]);
            hc_paint_rect(wall, HC_AREA(x + 2, box.y + 3, width / 3 + 1, 2), HC_RGB(0xF0E6CC));
        }
        hc_paint_plate(wall, HC_AREA(0, y + 13, 64, 3), HC_STEEL);
    }
    hc_paint_plate(wall, HC_AREA(-3, 6, 6, 58), HC_RGB(0xC98F42));
    for (int y = 9; y < 62; y += 6) hc_paint_rect(wall, HC_AREA(-1, y, 2, 2), HC_IRON);
    hc_paint_wear(wall, 17, 1);
}

/* The same either way up, since it is also a floor and a ceiling. */
static void duct(hc_texture *wall) {
    const hc_color metal = HC_RGB(0x98A4B0);
    hc_paint_rect(wall, HC_WHOLE_TEXTURE, metal);
    for (int x = 0; x < 64; x += 16)
        hc_paint_pipe(wall, HC_AREA(x + 6, 0, 4, 64), hc_paint_tone(metal, 1.04f));
    hc_paint_plate(wall, HC_AREA(0, -3, 64, 6), HC_DARK_STEEL);
    for (int x = 0; x < 64; x += 32) hc_paint_rivets(wall, HC_AREA(x - 1, 8, 18, 48));
    for (int y = -1; y < 1; y++) hc_paint_lamp(wall, HC_AREA(28, y, 8, 1), 5, HC_GLOW(0x3FB4C4));
    hc_paint_wear(wall, 18, 1.4f);
}

hc_painter *const HC_WALL_PAINTERS[HC_MATERIAL_COUNT] = {
    [HC_MATERIAL_FLAT] = flat,       [HC_MATERIAL_PANEL] = panel,         [HC_MATERIAL_BRICK] = brick,
    [HC_MATERIAL_STONE] = stone,     [HC_MATERIAL_HULL] = hull,           [HC_MATERIAL_PIPES] = pipes,
    [HC_MATERIAL_STRIP] = strip,     [HC_MATERIAL_SCREENS] = screens,     [HC_MATERIAL_SERVERS] = servers,
    [HC_MATERIAL_WINDOW] = window,   [HC_MATERIAL_CONTAINER] = container, [HC_MATERIAL_CLINIC] = clinic,
    [HC_MATERIAL_BUNKS] = bunks,     [HC_MATERIAL_LOCKERS] = lockers,     [HC_MATERIAL_REACTOR] = reactor,
    [HC_MATERIAL_HAZARD] = hazard,   [HC_MATERIAL_VENT] = vent,           [HC_MATERIAL_PARTITION] = partition,
    [HC_MATERIAL_SHELVES] = shelves, [HC_MATERIAL_DUCT] = duct,
};
