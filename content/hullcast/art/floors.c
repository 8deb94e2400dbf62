/* Floors and ceilings. They are seen at a glancing angle, where fine contrast would shimmer.
 * Light only darkens a texel, so floors are pale: that leaves room for a lamp to make a pool. */
#include "content/hullcast/art/materials.h"

#define DECK HC_RGB(0x74829A)
#define OVERHEAD HC_RGB(0x56627C)

static void slab(hc_texture *floor, hc_paint_area area, hc_color color) {
    hc_paint_rect(floor, area, hc_paint_tone(color, 0.8f));
    hc_paint_rect(floor, HC_AREA(area.x, area.y, area.width - 1, area.height - 1),
                  hc_paint_tone(color, 1.08f));
    hc_paint_rect(floor, HC_AREA(area.x + 1, area.y + 1, area.width - 2, area.height - 2), color);
}

static void slabs(hc_texture *floor, int side, hc_color color, float checker) {
    for (int x = 0; x < 64; x += side)
        for (int y = 0; y < 64; y += side)
            slab(floor, HC_AREA(x, y, side, side), (x ^ y) & side ? hc_paint_tone(color, checker) : color);
}

static void sky(hc_texture *ceiling) { hc_paint_rect(ceiling, HC_WHOLE_TEXTURE, HC_OPAQUE); }

static void plate(hc_texture *floor) {
    hc_paint_rect(floor, HC_WHOLE_TEXTURE, hc_paint_tone(DECK, 0.6f));
    hc_paint_chamfered(floor, HC_AREA(1, 1, 62, 62), 7, hc_paint_tone(DECK, 1.16f));
    hc_paint_chamfered(floor, HC_AREA(3, 3, 58, 58), 6, DECK);
    for (int i = 0; i < 4; i++)
        slab(floor, HC_AREA(10 + i % 2 * 22, 10 + i / 2 * 22, 22, 22),
             hc_paint_tone(DECK, i % 3 ? 0.92f : 1.03f));
    hc_paint_chamfered(floor, HC_AREA(-5, -5, 10, 10), 4, HC_RGB(0xB8924E));
    hc_paint_rivets(floor, HC_AREA(7, 7, 50, 50));
    hc_paint_wear(floor, 30, 1.2f);
}

static void tread(hc_texture *floor) {
    const hc_color metal = HC_RGB(0x6E7684);
    hc_paint_rect(floor, HC_WHOLE_TEXTURE, hc_paint_tone(metal, 0.62f));
    slab(floor, HC_AREA(1, 1, 63, 63), metal);
    for (int x = 4; x < 60; x += 8)
        for (int y = 4; y < 60; y += 8) {
            hc_paint_area stud = (x ^ y) & 8 ? HC_AREA(x + 1, y + 3, 6, 2) : HC_AREA(x + 3, y + 1, 2, 6);
            hc_paint_rect(floor, HC_AREA(stud.x + 1, stud.y + 1, stud.width, stud.height),
                          hc_paint_tone(metal, 0.76f));
            hc_paint_rect(floor, stud, hc_paint_tone(metal, 1.22f));
        }
    hc_paint_wear(floor, 31, 1.5f);
}

/* A faint light comes up through it, so it marks a way even in the dark. */
static void grate(hc_texture *floor) {
    slab(floor, HC_WHOLE_TEXTURE, DECK);
    hc_paint_rect(floor, HC_AREA(6, 6, 52, 52), hc_paint_tone(DECK, 0.78f));
    for (int x = 8; x < 56; x += 8)
        for (int y = 8; y < 56; y += 8) {
            int depth = hc_mini(hc_mini(x, 56 - x), hc_mini(y, 56 - y)) / 8;
            hc_color below = hc_paint_tone(HC_GLOW(0x1B4452), 0.25f + 0.3f * (float)depth);
            hc_paint_chamfered(floor, HC_AREA(x + 1, y + 1, 6, 6), 1, below);
        }
    hc_paint_rivets(floor, HC_AREA(2, 2, 59, 59));
    hc_paint_wear(floor, 32, 1.2f);
}

static void tile(hc_texture *floor) {
    slabs(floor, 16, HC_RGB(0xA4ACB6), 0.8f);
    hc_paint_wear(floor, 33, 0.6f);
}

static void carpet(hc_texture *floor) {
    const hc_color pile = HC_RGB(0x9A746C);
    for (int x = 0; x < 64; x++)
        for (int y = 0; y < 64; y++) {
            int diamond = hc_maxi(x % 32, 31 - x % 32) + hc_maxi(y % 32, 31 - y % 32);
            float weave = 0.96f + 0.06f * hc_paint_speckle(x, y);
            if (diamond / 2 % 8 == 6) weave += 0.24f;
            else if (diamond > 46) weave -= 0.13f;
            *hc_paint_texel(floor, x, y) = hc_paint_tone(pile, weave);
        }
    hc_paint_wear(floor, 34, 0.15f);
}

static void lid(hc_texture *floor) {
    const hc_color paint = HC_CRATE_PAINT;
    slab(floor, HC_WHOLE_TEXTURE, paint);
    hc_paint_recess(floor, HC_AREA(5, 5, 54, 54), hc_paint_tone(paint, 0.88f));
    for (int x = 13; x < 64; x += 34) slab(floor, HC_AREA(x, 0, 4, 64), HC_DARK_STEEL);
    for (int i = 0; i < 4; i++) slab(floor, HC_AREA(i % 2 * 57, i / 2 * 57, 7, 7), HC_DARK_STEEL);
    hc_paint_wear(floor, 35, 1.8f);
}

static void blanket(hc_texture *top) {
    slab(top, HC_WHOLE_TEXTURE, HC_LINEN);
    slab(top, HC_AREA(0, 20, 64, 44), HC_BLANKET_WOOL);
    slab(top, HC_AREA(0, 20, 64, 6), hc_paint_tone(HC_BLANKET_WOOL, 1.35f));
    for (int y = 48; y < 58; y += 6) hc_paint_rect(top, HC_AREA(0, y, 64, 3), HC_RGB(0xC98F42));
    hc_paint_chamfered(top, HC_AREA(12, 3, 41, 16), 4, hc_paint_tone(HC_LINEN, 0.7f));
    hc_paint_chamfered(top, HC_AREA(13, 3, 38, 14), 4, hc_paint_tone(HC_LINEN, 1.1f));
    hc_paint_wear(top, 39, 0.15f);
}

/* Keys face all four sides, around a chart. */
static void console(hc_texture *top) {
    static const hc_color KEYS[] = {HC_CYAN_LIGHT, HC_STEEL, HC_CYAN_LIGHT, HC_AMBER_LIGHT, HC_STEEL};
    slab(top, HC_WHOLE_TEXTURE, HC_PALE_STEEL);
    slab(top, HC_AREA(3, 3, 58, 58), HC_IRON);
    for (int along = 16; along < 48; along += 7)
        for (int edge = 6; edge < 64; edge += 46) {
            hc_paint_rect(top, HC_AREA(along, edge, 4, 6), KEYS[(along + edge) % 5]);
            hc_paint_rect(top, HC_AREA(edge, along, 6, 4), KEYS[(along + edge + 2) % 5]);
        }
    hc_paint_rect(top, HC_AREA(16, 16, 32, 32), HC_GLOW(0x0E3F4E));
    for (int ring = 0; ring < 3; ring++)
        hc_paint_disc(top, hc_paint_inset(HC_AREA(18, 18, 28, 28), ring * ring * 2 + ring),
                      ring % 2 ? HC_GLOW(0x0F4A5A) : HC_GLOW(0x35AFC2));
    hc_paint_wear(top, 40, 0.7f);
}

static void pad(hc_texture *floor) {
    hc_paint_stripes(floor, HC_WHOLE_TEXTURE);
    slab(floor, HC_AREA(5, 5, 54, 54), HC_IRON);
    hc_paint_disc(floor, HC_AREA(8, 8, 48, 48), HC_GREEN_LIGHT);
    hc_paint_disc(floor, HC_AREA(12, 12, 40, 40), HC_GLOW(0x1C5A3C));
    hc_paint_disc(floor, HC_AREA(15, 15, 34, 34), HC_IRON);
    hc_paint_chamfered(floor, HC_AREA(23, 23, 18, 18), 8, HC_GREEN_LIGHT);
    hc_paint_wear(floor, 36, 1.2f);
}

/* A coffer, sunk between beams. */
static void plain_ceiling(hc_texture *ceiling) {
    hc_paint_rect(ceiling, HC_WHOLE_TEXTURE, hc_paint_tone(OVERHEAD, 1.14f));
    hc_paint_chamfered(ceiling, HC_AREA(5, 5, 54, 54), 8, hc_paint_tone(OVERHEAD, 0.58f));
    hc_paint_chamfered(ceiling, HC_AREA(8, 8, 48, 48), 7, hc_paint_tone(OVERHEAD, 0.78f));
    hc_paint_chamfered(ceiling, HC_AREA(12, 12, 40, 40), 5, hc_paint_tone(OVERHEAD, 0.9f));
    for (int y = 23; y < 42; y += 5)
        hc_paint_rect(ceiling, HC_AREA(22, y, 20, 3), hc_paint_tone(OVERHEAD, 0.72f));
    hc_paint_rivets(ceiling, HC_AREA(4, 4, 56, 56));
    hc_paint_wear(ceiling, 37, 0.8f);
}

static void ducts(hc_texture *ceiling) {
    slab(ceiling, HC_WHOLE_TEXTURE, hc_paint_tone(OVERHEAD, 0.76f));
    hc_paint_pipe(ceiling, HC_AREA(0, 6, 64, 22), OVERHEAD);
    hc_paint_pipe(ceiling, HC_AREA(0, 37, 64, 7), HC_RGB(0x74564E));
    hc_paint_pipe(ceiling, HC_AREA(0, 49, 64, 7), HC_RGB(0x466478));
    slab(ceiling, HC_AREA(0, 0, 6, 64), OVERHEAD);
    hc_paint_wear(ceiling, 38, 1);
}

static void lamp(hc_texture *ceiling) {
    plain_ceiling(ceiling);
    hc_paint_halo(ceiling, HC_AREA(20, 20, 24, 24), 19, HC_RGB(0xFFDCA6));
    hc_paint_chamfered(ceiling, HC_AREA(15, 15, 34, 34), 6, HC_IRON);
    hc_paint_chamfered(ceiling, HC_AREA(17, 17, 30, 30), 5, HC_GLOW(0xFFC877));
    hc_paint_chamfered(ceiling, HC_AREA(20, 20, 24, 24), 4, HC_WARM_LIGHT);
}

hc_painter *const HC_FLOOR_PAINTERS[HC_MATERIAL_COUNT] = {
    [HC_MATERIAL_SKY] = sky,         [HC_MATERIAL_PLATE] = plate, [HC_MATERIAL_TREAD] = tread,
    [HC_MATERIAL_GRATE] = grate,     [HC_MATERIAL_TILE] = tile,   [HC_MATERIAL_CARPET] = carpet,
    [HC_MATERIAL_LID] = lid,         [HC_MATERIAL_PAD] = pad,     [HC_MATERIAL_CEILING] = plain_ceiling,
    [HC_MATERIAL_DUCTS] = ducts,     [HC_MATERIAL_LAMP] = lamp,   [HC_MATERIAL_BLANKET] = blanket,
    [HC_MATERIAL_CONSOLE] = console,
};
