/* Writes hullcast.png and hullcast.tsx, a tileset for Tiled, in the current folder. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/color.h"
#include "engine/assets/art.h"
#include "engine/level/spec.h"

enum { SIDE = HC_TEXTURE_SIDE, COLUMNS = 12 };

/* In level text. Maps hold tiles by their place in this list, so new ones go at its end. */
// clang-format off
static const char *const TILES[] = {
    "wall wall=panel", "wall wall=brick", "wall wall=stone", "wall wall=sign", "wall wall=hull",
    "wall wall=pipes", "wall wall=strip", "wall wall=screens", "wall wall=window", "wall wall=servers",
    "wall wall=container", "wall wall=clinic",

    "wall wall=bunks", "wall wall=lockers", "wall wall=reactor", "wall wall=hazard", "wall wall=shelves",
    "wall wall=partition", "wall wall=hatch", "wall wall=sign-exit", "wall wall=sign-cargo",
    "wall wall=sign-medical", "wall wall=sign-reactor", "wall wall=sign-bridge",

    "door", "door lock=gold", "door lock=silver", "door lock=red", "door lock=blue", "door vent", "pushwall",
    "nw wall=hull", "nw wall=panel", "cover", "cover wall=desk floor=console", "cover wall=cot floor=blanket",

    "floor floor=plate", "floor floor=tread", "floor floor=grate", "floor floor=tile", "floor floor=carpet",
    "floor vent", "ceiling=lamp lamp=#fff0d8", "start facing=0", "exit", "survivor", "barrel", "plant",

    "sentry facing=0", "hound facing=0", "scout facing=0", "heavy facing=0", "key-gold", "key-silver",
    "key-red", "key-blue", "medkit", "ammo", "salvage", "noisemaker",

    "pistol", "rifle", "shotgun", "core", "terminal", "regulator", "bars", "door bars",
    "wall wall=switch", "door lock=switch", "panel", "camera facing=0",

    "sentry facing=0 duty=reserve", "light-switch", "lamp-fixture", "tap", "decoy", "spoof", "boots", "cloak",
    "plating", "amplifier",
};
// clang-format on

enum { WIDTH = COLUMNS * SIDE, HEIGHT = (HC_COUNT(TILES) + COLUMNS - 1) / COLUMNS * SIDE };

static const hc_color MARK = HC_RGB(0xFFD040), SIGNAL = HC_RGB(0x50E0FF), SPACE = HC_RGB(0x0A1030);

static bool needs_switch(const hc_spec *spec) {
    return hc_spec_get(spec, HC_PROPERTY_LOCK, 0) == HC_LOCK_SWITCH;
}

static hc_material material_of(const hc_spec *spec) {
    bool vent = hc_spec_has(spec, HC_PROPERTY_VENT);
    uint32_t shape = hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if (hc_spec_has(spec, HC_PROPERTY_WALL)) return HC_SURFACE_MATERIAL(spec->values[HC_PROPERTY_WALL]);
    if (hc_spec_has(spec, HC_PROPERTY_FLOOR)) return HC_SURFACE_MATERIAL(spec->values[HC_PROPERTY_FLOOR]);
    if (vent) return shape == HC_SHAPE_DOOR ? HC_MATERIAL_GRILLE : HC_MATERIAL_DUCT;
    if (shape == HC_SHAPE_BARS) return HC_MATERIAL_BARS;
    if (hc_spec_has(spec, HC_PROPERTY_BARS)) return HC_MATERIAL_GATE;
    if (shape == HC_SHAPE_DOOR)
        return (hc_material)(HC_MATERIAL_DOOR +
                             (needs_switch(spec) ? 0 : hc_spec_get(spec, HC_PROPERTY_LOCK, 0)));
    if (shape == HC_SHAPE_COVER) return HC_MATERIAL_CRATE;
    return shape == HC_SHAPE_PUSHWALL ? HC_MATERIAL_PANEL : HC_MATERIAL_LAMP;
}

static bool is_within(int x, int y, int margin) {
    return hc_mini(x, y) >= margin && hc_maxi(x, y) < SIDE - margin;
}

/* Floors are dimmed and cover is drawn small, so that a map reads as a plan. */
static hc_color surface_pixel(hc_art *art, const hc_spec *spec, int x, int y) {
    bool is_badge = needs_switch(spec) && is_within(x, y, SIDE / 4);
    hc_material material = is_badge ? HC_MATERIAL_SWITCH : material_of(spec);
    hc_color texel = hc_art_texture(art, material)->texels[x * SIDE + y];
    hc_color color = hc_alpha(texel) == HC_TEXEL_CLEAR ? SPACE : texel | HC_OPAQUE;
    if (hc_spec_has(spec, HC_PROPERTY_LAMP)) return is_within(x, y, 18) ? color : 0;
    switch (hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN)) {
    case HC_SHAPE_OPEN: return hc_color_scale(color, 0.4f);
    case HC_SHAPE_NW: return x + y < SIDE ? color : 0;
    case HC_SHAPE_COVER: return is_within(x, y, 8) ? color : 0;
    case HC_SHAPE_PUSHWALL: return !is_within(x, y, 5) && (x / 8 + y / 8) % 2 ? MARK : color;
    default: return color;
    }
}

/* As large as fits, on a disc that comes to a point where the thing has a facing. */
static hc_color thing_pixel(hc_art *art, const hc_spec *spec, int x, int y) {
    enum { RADIUS = 26, FIGURE = 44, MIDDLE = SIDE / 2 };
    const hc_kind *kind = hc_spec_kind(spec, &HC_DEFAULT_KINDS);
    int look = kind->role == HC_ROLE_START ? HC_LOOK_CREW : kind->look;
    const hc_picture *picture = hc_art_picture(art, NULL, look, HC_POSE_STAND, 0, 0);
    int top = SIDE, bottom = 0;
    for (int column = picture->left; column < picture->right; column++) {
        if (picture->bottom[column]) top = hc_mini(top, picture->top[column]);
        bottom = hc_maxi(bottom, picture->bottom[column]);
    }
    float scale = (float)hc_maxi(picture->right - picture->left, bottom - top) / FIGURE;
    int across = x - MIDDLE, down = y - MIDDLE,
        column = hc_floor((float)(picture->left + picture->right) / 2 + (float)across * scale),
        row = hc_floor((float)(top + bottom) / 2 + (float)down * scale);
    hc_color texel = is_within(column, row, 0) ? picture->texture.texels[column * SIDE + row] : 0;
    if (hc_alpha(texel) == HC_TEXEL_SIGNAL)
        return hc_color_multiply(texel, kind->key ? hc_key_color(kind->key) : SIGNAL);
    if (hc_alpha(texel) != HC_TEXEL_CLEAR) return texel | HC_OPAQUE;
    if (hc_spec_has(spec, HC_PROPERTY_FACING) && across > 18 && abs(down) < MIDDLE - across) return MARK;
    if (across * across + down * down > RADIUS * RADIUS) return 0;
    if (hc_spec_get(spec, HC_PROPERTY_DUTY, 0) == HC_DUTY_RESERVE) return (x + y) / 6 % 2 ? MARK : SPACE;
    if (kind->label == HC_LABEL_ENEMY) return HC_RGB(0xA02828);
    return kind->label == HC_LABEL_CREW || kind->label == HC_LABEL_EXIT ? HC_RGB(0x208040) : HC_RGB(0x30507C);
}

static void draw_tile(hc_art *art, const hc_spec *spec, int id, hc_color *pixels) {
    hc_color *corner = &pixels[(id / COLUMNS * WIDTH + id % COLUMNS) * SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            corner[y * WIDTH + x] =
                (hc_spec_has(spec, HC_PROPERTY_THING) ? thing_pixel : surface_pixel)(art, spec, x, y);
}

/* The first word is the class, and the rest are properties. */
static void describe_tile(FILE *file, int id) {
    hc_span rest = hc_span_of(TILES[id]), name, value, class = hc_take_word(&rest);
    if (hc_span_split(class, '=', &name, &value)) {
        rest = hc_span_of(TILES[id]);
        class = hc_span_of("lamp");
    }
    /* As a tile's class, each of these two words alone means nothing. */
    if (hc_span_is(class, "panel")) class = hc_span_of("alarm-panel");
    if (hc_span_is(class, "camera")) class = hc_span_of("security-camera");
    fprintf(file, " <tile id=\"%d\" type=\"%.*s\"%s>\n", id, HC_SPAN_ARGS(class), rest.size ? "" : "/");
    if (!rest.size) return;
    fputs("  <properties>\n", file);
    for (hc_span word; (word = hc_take_word(&rest)).size;) {
        if (hc_span_split(word, '=', &name, &value))
            fprintf(file, "   <property name=\"%.*s\" value=\"%.*s\"/>\n", HC_SPAN_ARGS(name),
                    HC_SPAN_ARGS(value));
        else fprintf(file, "   <property name=\"%.*s\" type=\"bool\" value=\"true\"/>\n", HC_SPAN_ARGS(word));
    }
    fputs("  </properties>\n </tile>\n", file);
}

static bool write_description(void) {
    FILE *file = fopen("hullcast.tsx", "w");
    if (!file) return false;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<tileset version=\"1.8\" name=\"hullcast\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\""
            " columns=\"%d\" objectalignment=\"center\">\n"
            " <image source=\"hullcast.png\" width=\"%d\" height=\"%d\"/>\n",
            SIDE, SIDE, HEIGHT / SIDE * COLUMNS, COLUMNS, WIDTH, HEIGHT);
    for (int id = 0; id < HC_COUNT(TILES); id++) describe_tile(file, id);
    fputs("</tileset>\n", file);
    return fclose(file) == 0;
}

int main(void) {
    hc_error error = {.message = "cannot write the files here"};
    hc_art *art = hc_art_create(&error);
    hc_color *pixels = hc_allocate((size_t)WIDTH * HEIGHT, sizeof *pixels, &error);
    bool done = art && pixels;
    for (int id = 0; done && id < HC_COUNT(TILES); id++) {
        hc_spec spec;
        done = hc_spec_read(hc_span_of(TILES[id]), &spec, &error);
        if (done) draw_tile(art, &spec, id, pixels);
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    done = done && png_image_write_to_file(&image, "hullcast.png", 0, pixels, 0, NULL) && write_description();
    if (!done) fprintf(stderr, "make_tileset: %s\n", error.message);
    free(pixels);
    hc_art_destroy(art);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
