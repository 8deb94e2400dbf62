/* Writes a flat map as a blueprint that reads well as level text. Each cell gets the closest standard
 * character, and what differs from that is gathered into rectangular patches. */
#include <stdlib.h>

#include "import/tiled/flat_map.h"
#include "import/tiled/properties.h"

enum { FIRST_CHARACTER = '!', LAST_CHARACTER = '~', UNFIT = -1 };

typedef struct blueprint_writer {
    const hc_tiled_flat_map *flat;
    hc_blueprint *blueprint;
    hc_error *error;
    int standard_count;
    hc_symbol standard[LAST_CHARACTER - FIRST_CHARACTER + 1];
    hc_spec *residual; /* for each cell, what its character and the map's areas leave out */
} blueprint_writer;

/* What must be laid over `have` to give `want`. */
static hc_spec difference(const hc_spec *have, const hc_spec *want) {
    hc_spec missing = {0};
    for (hc_property property = 0; property < HC_PROPERTY_COUNT; property++)
        if (hc_spec_has(want, property) &&
            (!hc_spec_has(have, property) || have->values[property] != want->values[property]))
            hc_spec_set(&missing, property, want->values[property]);
    return missing;
}

static bool same(const hc_spec *a, const hc_spec *b) {
    return a->given == b->given && !difference(a, b).given;
}

/* A symbol's spec with its implied properties: a thing stands on floor, and a wall's type is its digit. */
static hc_spec implied_spec(const hc_symbol *symbol) {
    hc_spec spec = symbol->spec;
    uint32_t shape = hc_spec_get(&spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN), character = symbol->character;
    hc_spec_set(&spec, HC_PROPERTY_SHAPE, shape);
    if (shape == HC_SHAPE_SOLID) hc_spec_set(&spec, HC_PROPERTY_TILE, character == '#' ? 1 : character - '0');
    return spec;
}

/* How well a symbol suits a cell. A patch can change a property but not remove one. The thing matters
 * most, and then the shape. */
static int fitness(const hc_symbol *symbol, const hc_spec *want) {
    if (symbol->spec.given & ~want->given) return UNFIT;
    hc_spec said = implied_spec(symbol), missing = difference(&said, want);
    if (hc_spec_has(&said, HC_PROPERTY_THING) && hc_spec_has(&missing, HC_PROPERTY_THING)) return UNFIT;
    bool shaped =
        !hc_spec_has(&missing, HC_PROPERTY_SHAPE) || (said.values[HC_PROPERTY_SHAPE] == HC_SHAPE_SOLID &&
                                                      hc_tiled_is_diagonal(want->values[HC_PROPERTY_SHAPE]));
    return 64 * hc_spec_has(&said, HC_PROPERTY_THING) + 32 * shaped +
           2 * (HC_PROPERTY_COUNT - __builtin_popcount(missing.given)) -
           __builtin_popcount(missing.given & symbol->spec.given & ~(1u << HC_PROPERTY_SHAPE));
}

static const hc_symbol *nearest_standard(const blueprint_writer *w, const hc_spec *want) {
    const hc_symbol *best = w->standard;
    for (int i = 0, most = UNFIT; i < w->standard_count; i++) {
        int score = fitness(&w->standard[i], want);
        if (score > most) best = &w->standard[i];
        most = hc_maxi(most, score);
    }
    return best;
}

static int standard_symbol(blueprint_writer *w, const hc_spec *want) {
    const hc_symbol *symbol = nearest_standard(w, want);
    int index = hc_blueprint_find(w->blueprint, symbol->character);
    return index >= 0 ? index : hc_blueprint_add(w->blueprint, symbol, w->error);
}

/* A character beyond ASCII for a new symbol, skipping the combining marks. */
static uint32_t spare_character(int index) {
    return (uint32_t)(index < 0x200 ? 0x100 + index : 0x200 + index);
}

static int exact_symbol(blueprint_writer *w, const hc_spec *want) {
    hc_blueprint *blueprint = w->blueprint;
    for (int i = 0; i < blueprint->symbol_count; i++)
        if (blueprint->symbols[i].defined && same(&blueprint->symbols[i].spec, want)) return i;
    hc_spec said = implied_spec(nearest_standard(w, want));
    if (!difference(&said, want).given) return standard_symbol(w, want);
    hc_symbol own = {.character = spare_character(blueprint->symbol_count), .defined = true, .spec = *want};
    return hc_blueprint_add(blueprint, &own, w->error);
}

static bool lay_out(blueprint_writer *w, int (*symbol_for)(blueprint_writer *w, const hc_spec *want)) {
    const hc_spec *cells = w->flat->cells;
    for (int i = 0, symbol = 0; i < w->flat->width * w->flat->height; i++) {
        if (i == 0 || !same(&cells[i], &cells[i - 1])) symbol = symbol_for(w, &cells[i]);
        if (symbol < 0) return false;
        w->blueprint->layout[i] = (uint16_t)symbol;
    }
    return true;
}

static void find_residuals(blueprint_writer *w) {
    const hc_tiled_flat_map *flat = w->flat;
    int count = flat->width * flat->height;
    for (int i = 0; i < count; i++)
        w->residual[i] = implied_spec(&w->blueprint->symbols[w->blueprint->layout[i]]);
    for (const hc_patch *patch = flat->areas; patch < flat->areas + flat->area_count; patch++)
        for (int y = patch->area.top; y <= patch->area.bottom; y++)
            for (int x = patch->area.left; x <= patch->area.right; x++)
                hc_spec_overlay(&w->residual[y * flat->width + x], &patch->spec);
    for (int i = 0; i < count; i++) w->residual[i] = difference(&w->residual[i], &flat->cells[i]);
}

static bool row_needs(const blueprint_writer *w, int left, int right, int y, const hc_spec *spec) {
    if (right >= w->flat->width || y >= w->flat->height) return false;
    for (int x = left; x <= right; x++)
        if (!same(&w->residual[y * w->flat->width + x], spec)) return false;
    return true;
}

/* Greedy meshing: grows a rectangle right and then down over cells that need the same patch, and clears
 * them. */
static hc_patch take_patch(blueprint_writer *w, int left, int top) {
    hc_patch patch = {.area = {left, top, left, top}, .spec = w->residual[top * w->flat->width + left]};
    hc_area *area = &patch.area;
    while (row_needs(w, area->right + 1, area->right + 1, top, &patch.spec)) area->right++;
    while (row_needs(w, left, area->right, area->bottom + 1, &patch.spec)) area->bottom++;
    for (int y = top; y <= area->bottom; y++)
        for (int x = left; x <= area->right; x++) w->residual[y * w->flat->width + x].given = 0;
    return patch;
}

static bool add_patches(blueprint_writer *w) {
    const hc_tiled_flat_map *flat = w->flat;
    find_residuals(w);
    for (int i = 0; i < flat->area_count; i++)
        if (!hc_blueprint_patch(w->blueprint, &flat->areas[i], w->error)) return false;
    for (int i = 0; i < flat->width * flat->height; i++) {
        if (!w->residual[i].given) continue;
        hc_patch patch = take_patch(w, i % flat->width, i / flat->width);
        if (!hc_blueprint_patch(w->blueprint, &patch, w->error)) return false;
    }
    return true;
}

/* A map that would need too many patches gets a character for each distinct cell instead. */
static bool write_cells(blueprint_writer *w) {
    if (!lay_out(w, standard_symbol)) return false;
    if (add_patches(w)) return true;
    if (w->error->status != HC_ERROR_LIMIT) return false;
    w->blueprint->patch_count = 0;
    return lay_out(w, exact_symbol) || hc_tiled_error_in(w->error, "the map has too many sorts of cell");
}

bool hc_tiled_to_blueprint(const hc_tiled_flat_map *flat, hc_blueprint *blueprint, hc_error *error) {
    blueprint_writer w = {.flat = flat, .blueprint = blueprint, .error = error};
    for (uint32_t character = FIRST_CHARACTER; character <= LAST_CHARACTER; character++) {
        w.standard[w.standard_count].character = character;
        w.standard_count += hc_standard_spec(character, &w.standard[w.standard_count].spec);
    }
    w.residual = hc_allocate((size_t)flat->width * (size_t)flat->height, sizeof(hc_spec), error);
    bool written =
        w.residual && hc_blueprint_size(blueprint, flat->width, flat->height, error) && write_cells(&w);
    free(w.residual);
    return written;
}
