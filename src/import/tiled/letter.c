/* A sheet into a blueprint that reads well as text. Each cell gets the standard character nearest to it, and
 * what is left to say is gathered into rectangles. */
#include <stdlib.h>

#include "import/tiled/meaning.h"
#include "import/tiled/sheet.h"

enum { FIRST_CHARACTER = '!', LAST_CHARACTER = '~', UNFIT = -1 };

typedef struct letterer {
    const hc_tiled_sheet *sheet;
    hc_blueprint *blueprint;
    hc_error *error;
    int standard_count;
    hc_symbol standard[LAST_CHARACTER - FIRST_CHARACTER + 1];
    hc_spec *unsaid; /* for each cell, what its character and the sheet's areas leave out */
} letterer;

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

/* With what goes without saying: a thing stands on floor, and a wall's type is its digit. */
static hc_spec said_by(const hc_symbol *symbol) {
    hc_spec spec = symbol->spec;
    uint32_t shape = hc_spec_get(&spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN), character = symbol->character;
    hc_spec_set(&spec, HC_PROPERTY_SHAPE, shape);
    if (shape == HC_SHAPE_SOLID) hc_spec_set(&spec, HC_PROPERTY_TILE, character == '#' ? 1 : character - '0');
    return spec;
}

/* A patch can change a property but not take one away. The thing matters most, and then the shape. */
static int fitness(const hc_symbol *symbol, const hc_spec *want) {
    if (symbol->spec.given & ~want->given) return UNFIT;
    hc_spec said = said_by(symbol), missing = difference(&said, want);
    if (hc_spec_has(&said, HC_PROPERTY_THING) && hc_spec_has(&missing, HC_PROPERTY_THING)) return UNFIT;
    bool shaped =
        !hc_spec_has(&missing, HC_PROPERTY_SHAPE) || (said.values[HC_PROPERTY_SHAPE] == HC_SHAPE_SOLID &&
                                                      hc_tiled_is_diagonal(want->values[HC_PROPERTY_SHAPE]));
    return 64 * hc_spec_has(&said, HC_PROPERTY_THING) + 32 * shaped +
           2 * (HC_PROPERTY_COUNT - __builtin_popcount(missing.given)) -
           __builtin_popcount(missing.given & symbol->spec.given & ~(1u << HC_PROPERTY_SHAPE));
}

static const hc_symbol *nearest_standard(const letterer *l, const hc_spec *want) {
    const hc_symbol *best = l->standard;
    for (int i = 0, most = UNFIT; i < l->standard_count; i++) {
        int score = fitness(&l->standard[i], want);
        if (score > most) best = &l->standard[i];
        most = hc_maxi(most, score);
    }
    return best;
}

static int standard_symbol(letterer *l, const hc_spec *want) {
    const hc_symbol *symbol = nearest_standard(l, want);
    int index = hc_blueprint_find(l->blueprint, symbol->character);
    return index >= 0 ? index : hc_blueprint_add(l->blueprint, symbol, l->error);
}

/* Letters from beyond ASCII, stepping over the combining marks. */
static uint32_t spare_character(int index) {
    return (uint32_t)(index < 0x200 ? 0x100 + index : 0x200 + index);
}

static int exact_symbol(letterer *l, const hc_spec *want) {
    hc_blueprint *blueprint = l->blueprint;
    for (int i = 0; i < blueprint->symbol_count; i++)
        if (blueprint->symbols[i].defined && same(&blueprint->symbols[i].spec, want)) return i;
    hc_spec said = said_by(nearest_standard(l, want));
    if (!difference(&said, want).given) return standard_symbol(l, want);
    hc_symbol own = {.character = spare_character(blueprint->symbol_count), .defined = true, .spec = *want};
    return hc_blueprint_add(blueprint, &own, l->error);
}

static bool lay_out(letterer *l, int (*symbol_for)(letterer *l, const hc_spec *want)) {
    const hc_spec *cells = l->sheet->cells;
    for (int i = 0, symbol = 0; i < l->sheet->width * l->sheet->height; i++) {
        if (i == 0 || !same(&cells[i], &cells[i - 1])) symbol = symbol_for(l, &cells[i]);
        if (symbol < 0) return false;
        l->blueprint->layout[i] = (uint16_t)symbol;
    }
    return true;
}

static void find_unsaid(letterer *l) {
    const hc_tiled_sheet *sheet = l->sheet;
    int count = sheet->width * sheet->height;
    for (int i = 0; i < count; i++) l->unsaid[i] = said_by(&l->blueprint->symbols[l->blueprint->layout[i]]);
    for (const hc_patch *patch = sheet->areas; patch < sheet->areas + sheet->area_count; patch++)
        for (int y = patch->area.top; y <= patch->area.bottom; y++)
            for (int x = patch->area.left; x <= patch->area.right; x++)
                hc_spec_overlay(&l->unsaid[y * sheet->width + x], &patch->spec);
    for (int i = 0; i < count; i++) l->unsaid[i] = difference(&l->unsaid[i], &sheet->cells[i]);
}

static bool row_needs(const letterer *l, int left, int right, int y, const hc_spec *spec) {
    if (right >= l->sheet->width || y >= l->sheet->height) return false;
    for (int x = left; x <= right; x++)
        if (!same(&l->unsaid[y * l->sheet->width + x], spec)) return false;
    return true;
}

/* Grows a rectangle right and then down over the cells that need the same, and takes them off the list. */
static hc_patch take_patch(letterer *l, int left, int top) {
    hc_patch patch = {.area = {left, top, left, top}, .spec = l->unsaid[top * l->sheet->width + left]};
    hc_area *area = &patch.area;
    while (row_needs(l, area->right + 1, area->right + 1, top, &patch.spec)) area->right++;
    while (row_needs(l, left, area->right, area->bottom + 1, &patch.spec)) area->bottom++;
    for (int y = top; y <= area->bottom; y++)
        for (int x = left; x <= area->right; x++) l->unsaid[y * l->sheet->width + x].given = 0;
    return patch;
}

static bool add_patches(letterer *l) {
    const hc_tiled_sheet *sheet = l->sheet;
    find_unsaid(l);
    for (int i = 0; i < sheet->area_count; i++)
        if (!hc_blueprint_patch(l->blueprint, &sheet->areas[i], l->error)) return false;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        if (!l->unsaid[i].given) continue;
        hc_patch patch = take_patch(l, i % sheet->width, i / sheet->width);
        if (!hc_blueprint_patch(l->blueprint, &patch, l->error)) return false;
    }
    return true;
}

/* A map too varied for the patches that a level may have gets characters of its own instead. */
static bool letter(letterer *l) {
    if (!lay_out(l, standard_symbol)) return false;
    if (add_patches(l)) return true;
    if (l->error->status != HC_ERROR_LIMIT) return false;
    l->blueprint->patch_count = 0;
    return lay_out(l, exact_symbol) || hc_tiled_blame(l->error, "the map has too many sorts of cell");
}

bool hc_tiled_sheet_letter(const hc_tiled_sheet *sheet, hc_blueprint *blueprint, hc_error *error) {
    letterer l = {.sheet = sheet, .blueprint = blueprint, .error = error};
    for (uint32_t character = FIRST_CHARACTER; character <= LAST_CHARACTER; character++) {
        l.standard[l.standard_count].character = character;
        l.standard_count += hc_standard_spec(character, &l.standard[l.standard_count].spec);
    }
    l.unsaid = hc_allocate((size_t)sheet->width * (size_t)sheet->height, sizeof(hc_spec), error);
    bool lettered =
        l.unsaid && hc_blueprint_size(blueprint, sheet->width, sheet->height, error) && letter(&l);
    free(l.unsaid);
    return lettered;
}
