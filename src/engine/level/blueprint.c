/* The standard legend, and filling a blueprint in. */
#include "engine/level/blueprint.h"

#include <stdlib.h>

const hc_atmosphere HC_DEFAULT_ATMOSPHERE = {
    .fog = HC_RGB(0x05070D), .fog_distance = 24, .sky = HC_RGB(0xFFFFFF), .stars = true};

typedef struct legend_entry {
    char character;
    const char *definition;
} legend_entry;

static const legend_entry RESTYLABLE[] = {
    {'#', "wall"},
    {'1', "wall wall=panel"},
    {'2', "wall wall=brick"},
    {'3', "wall wall=stone"},
    {'4', "wall wall=sign"},
    {'5', "wall wall=hull"},
    {'6', "wall wall=pipes"},
    {'7', "wall wall=strip"},
    {'8', "wall wall=screens"},
    {'9', "wall wall=window"},
    {'.', "floor"},
    {'>', "start facing=east"},
    {'v', "start facing=south"},
    {'<', "start facing=west"},
    {'^', "start facing=north"},
    {'D', "door"},
    {'P', "pushwall"},
    {'=', "cover"},
    {'g', "sentry"},
    {'h', "hound"},
    {'s', "scout"},
    {'b', "heavy"},
    {'c', "survivor"},
    {'m', "medkit"},
    {'a', "ammo"},
    {'$', "salvage"},
    {'X', "exit"},
};

/* Levels often want these characters for walls of their own, so any definition replaces them. */
static const legend_entry SPARE[] = {
    {'~', "floor vent"}, {'%', "door vent"}, {'k', "key-gold"},   {'K', "door lock=gold"}, {'w', "rifle"},
    {'i', "pistol"},     {'u', "shotgun"},   {'n', "noisemaker"}, {'@', "core"},           {'T', "terminal"},
    {'R', "regulator"},  {'o', "barrel"},    {'|', "bars"},
};

static bool look_up(const legend_entry *legend, int count, uint32_t character, hc_spec *spec) {
    for (int i = 0; i < count; i++)
        if ((uint32_t)legend[i].character == character)
            return hc_spec_read(hc_span_of(legend[i].definition), spec, NULL);
    return false;
}

bool hc_restylable_spec(uint32_t character, hc_spec *spec) {
    return look_up(RESTYLABLE, HC_COUNT(RESTYLABLE), character, spec);
}

bool hc_standard_spec(uint32_t character, hc_spec *spec) {
    return hc_restylable_spec(character, spec) || look_up(SPARE, HC_COUNT(SPARE), character, spec);
}

void hc_blueprint_release(hc_blueprint *blueprint) {
    hc_level_art_destroy(blueprint->art);
    hc_kind_lines_destroy(blueprint->kind_lines);
    free(blueprint->symbols);
    free(blueprint->patches);
    free(blueprint->hints);
    for (int i = 0; i < blueprint->trigger_count; i++) free(blueprint->triggers[i].event);
    free(blueprint->triggers);
    free(blueprint->flags);
    free(blueprint->layout);
    free(blueprint->row_lines);
    *blueprint = (hc_blueprint){0};
}

hc_level_art *hc_blueprint_art(hc_blueprint *blueprint, const hc_texture_loader *loader, hc_error *error) {
    if (!blueprint->art) blueprint->art = hc_level_art_create(loader, error);
    if (blueprint->art) blueprint->textures = &blueprint->art->textures;
    return blueprint->art;
}

bool hc_blueprint_size(hc_blueprint *blueprint, int width, int height, hc_error *error) {
    blueprint->width = width;
    blueprint->height = height;
    blueprint->layout = hc_allocate((size_t)width * (size_t)height, sizeof *blueprint->layout, error);
    blueprint->row_lines = hc_allocate((size_t)height, sizeof *blueprint->row_lines, error);
    return blueprint->layout && blueprint->row_lines;
}

int hc_blueprint_find(const hc_blueprint *blueprint, uint32_t character) {
    for (int i = 0; i < blueprint->symbol_count; i++)
        if (blueprint->symbols[i].character == character) return i;
    return -1;
}

int hc_blueprint_add(hc_blueprint *blueprint, const hc_symbol *symbol, hc_error *error) {
    if (symbol->defined && blueprint->symbol_count >= HC_MAX_SYMBOLS) {
        hc_fail(error, HC_ERROR_LIMIT, "too many defined characters: the limit is %d", HC_MAX_SYMBOLS);
        return -1;
    }
    hc_symbol *symbols = hc_with_room(blueprint->symbols, blueprint->symbol_count, sizeof *symbols, error);
    if (!symbols) return -1;
    blueprint->symbols = symbols;
    symbols[blueprint->symbol_count] = *symbol;
    return blueprint->symbol_count++;
}

bool hc_blueprint_patch(hc_blueprint *blueprint, const hc_patch *patch, hc_error *error) {
    if (blueprint->patch_count == HC_MAX_PATCHES)
        return hc_fail(error, HC_ERROR_LIMIT, "too many 'at' lines: the limit is %d", HC_MAX_PATCHES);
    hc_patch *patches = hc_with_room(blueprint->patches, blueprint->patch_count, sizeof *patches, error);
    if (!patches) return false;
    blueprint->patches = patches;
    patches[blueprint->patch_count++] = *patch;
    return true;
}

bool hc_blueprint_hint(hc_blueprint *blueprint, const hc_hint *hint, hc_error *error) {
    if (blueprint->hint_count == HC_MAX_HINTS)
        return hc_fail(error, HC_ERROR_LIMIT, "too many hints: the limit is %d", HC_MAX_HINTS);
    hc_hint *hints = hc_with_room(blueprint->hints, blueprint->hint_count, sizeof *hints, error);
    if (!hints) return false;
    blueprint->hints = hints;
    hints[blueprint->hint_count++] = *hint;
    return true;
}

static void append_on_one_line(hc_text *text, hc_span lines, const char *between) {
    for (const char *before = ""; lines.size;) {
        hc_span line = hc_span_trim(hc_take_line(&lines));
        if (!line.size) continue;
        hc_text_append(text, "%s%.*s", before, (int)line.size, line.start);
        before = between;
    }
}

bool hc_blueprint_trigger(hc_blueprint *blueprint, hc_span event, hc_span actions, int line,
                          hc_error *error) {
    if (blueprint->trigger_count == HC_MAX_TRIGGERS)
        return hc_fail(error, HC_ERROR_LIMIT, "too many triggers: the limit is %d", HC_MAX_TRIGGERS);
    hc_trigger_line *lines =
        hc_with_room(blueprint->triggers, blueprint->trigger_count, sizeof *lines, error);
    if (!lines) return false;
    blueprint->triggers = lines;
    hc_text text = {0};
    append_on_one_line(&text, event, " ");
    hc_text_append_bytes(&text, "", 1);
    size_t event_size = text.size;
    append_on_one_line(&text, actions, "; ");
    char *both = hc_text_finish(&text, error);
    if (both) lines[blueprint->trigger_count++] = (hc_trigger_line){both, both + event_size, line};
    return both;
}

bool hc_blueprint_add_flags(hc_blueprint *blueprint, hc_span names, hc_error *error) {
    hc_text text = {0};
    if (blueprint->flags) hc_text_append(&text, "%s ", blueprint->flags);
    append_on_one_line(&text, names, " ");
    char *all = hc_text_finish(&text, error);
    if (!all) return false;
    free(blueprint->flags);
    blueprint->flags = all;
    return true;
}

static int symbol_drawn_as(hc_blueprint *blueprint, char character, hc_error *error) {
    hc_symbol symbol = {.character = (uint32_t)character};
    int index = hc_blueprint_find(blueprint, symbol.character);
    if (index >= 0) return index;
    hc_standard_spec(symbol.character, &symbol.spec);
    return hc_blueprint_add(blueprint, &symbol, error);
}

bool hc_blueprint_draw(hc_blueprint *blueprint, int width, int height, const char *rows, int stride,
                       hc_error *error) {
    if (!hc_blueprint_size(blueprint, width, height, error)) return false;
    for (int y = 0; y < height; y++) {
        const char *row = rows + (ptrdiff_t)y * stride;
        for (int x = 0, symbol = 0; x < width; x++) {
            if (x == 0 || row[x] != row[x - 1]) symbol = symbol_drawn_as(blueprint, row[x], error);
            if (symbol < 0) return false;
            blueprint->layout[y * width + x] = (uint16_t)symbol;
        }
    }
    return true;
}

void hc_blueprint_row(const hc_blueprint *blueprint, int y, hc_spec *row) {
    for (int x = 0; x < blueprint->width; x++)
        row[x] = blueprint->symbols[blueprint->layout[y * blueprint->width + x]].spec;
    for (int i = 0; i < blueprint->patch_count; i++) {
        const hc_patch *patch = &blueprint->patches[i];
        if (patch->area.top <= y && y <= patch->area.bottom)
            for (int x = patch->area.left; x <= patch->area.right; x++)
                hc_spec_overlay(&row[x], &patch->spec);
    }
}
