/* Finds which parts of a level's definitions have an effect, to warn of the others or to prune them. */
#include "engine/level/effects.h"

#include <stdlib.h>

#include "engine/level/triggers/table.h"

#include "base/color.h"
#include "engine/grid/panels.h"

enum {
    LOOK = 1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR,
    INHERITED = 1u << HC_PROPERTY_FLOOR | 1u << HC_PROPERTY_CEILING | 1u << HC_PROPERTY_LIGHT,
    PRESENCE = 1u << HC_PROPERTY_DIFFICULTY | 1u << HC_PROPERTY_UP_TO,
};

/* The wall round the grid looks like the cells at its edge. */
static bool is_floor_at_edge(const hc_grid *grid, hc_place place, const hc_spec *whole) {
    bool at_edge = place.x == 0 || place.y == 0 || place.x == grid->width - 1 || place.y == grid->height - 1;
    return at_edge && hc_cell_at(grid, place.x, place.y)->shape == HC_SHAPE_OPEN &&
           !hc_spec_get(whole, HC_PROPERTY_THING, HC_NO_KIND);
}

static bool has_dim_cell_in_reach(const hc_level *level, hc_place place, const hc_spec *whole) {
    hc_color usual = hc_spec_get(&level->blueprint.defaults, HC_PROPERTY_LIGHT, HC_WHITE);
    if (level->ambient) return true; /* they may be dimmed in play */
    int span = (int)hc_spec_decimal(whole, HC_PROPERTY_REACH, HC_USUAL_LAMP_REACH);
    for (int y = place.y - span; y <= place.y + span; y++) {
        for (int x = place.x - span; x <= place.x + span; x++) {
            const hc_cell *cell = hc_grid_cell(level->grid, x, y);
            if (!(cell->flags & HC_CELL_FULL) && cell->light != HC_WHITE) return true;
        }
    }
    return hc_spec_get(whole, HC_PROPERTY_LIGHT, usual) != HC_WHITE; /* the lamp itself made them white */
}

static bool shows_side(const hc_grid *grid, hc_place place, int heading) {
    const hc_cell *cell = hc_cell_at(grid, place.x, place.y);
    hc_place next = hc_place_beside(place, heading);
    const hc_cell *before = hc_cell_at(grid, next.x, next.y);
    if (cell->shape == HC_SHAPE_DOOR || cell->shape == HC_SHAPE_BARS)
        return hc_cell_has_panel(cell, hc_heading_x(heading) ? HC_SIDE_X : HC_SIDE_Y);
    if (cell->shape != HC_SHAPE_SOLID) return true;
    return !(before->flags & HC_CELL_OUTSIDE) &&
           !((before->flags & HC_CELL_FULL) && before->height >= cell->height);
}

const char *hc_why_ignored(const hc_level *level, hc_place place, const hc_spec *whole,
                           hc_property property) {
    if ((LOOK >> property & 1) && is_floor_at_edge(level->grid, place, whole)) return NULL;
    if ((HC_SIDE_PROPERTIES >> property & 1) &&
        !shows_side(level->grid, place, (int)property - HC_PROPERTY_EAST))
        return "that side cannot be seen";
    if (property == HC_PROPERTY_LAMP && !has_dim_cell_in_reach(level, place, whole))
        return "all that it reaches is fully lit already; try 'light: 0.5'";
    return hc_spec_why_ignored(whole, hc_blueprint_kinds(&level->blueprint), property);
}

/* `left` is the cell's properties that no later patch gave. */
static void credit(const hc_level *level, hc_effect *effect, const hc_spec *own, const hc_spec *whole,
                   hc_place place, uint32_t *left) {
    uint32_t uppermost = own->given & *left;
    *left &= ~uppermost;
    effect->placed = true;
    effect->uppermost |= uppermost;
    for (uint32_t unsure = uppermost & ~effect->counts; unsure; unsure &= unsure - 1) {
        hc_property property = (hc_property)__builtin_ctz(unsure);
        effect->example[property] = place;
        if (!hc_why_ignored(level, place, whole, property)) effect->counts |= 1u << property;
    }
    effect->hides_its_thing |=
        (uppermost & PRESENCE) &&
        !hc_spec_why_ignored(whole, hc_blueprint_kinds(&level->blueprint), HC_PROPERTY_UP_TO) &&
        hc_spec_get(whole, HC_PROPERTY_DIFFICULTY, HC_MIN_DIFFICULTY) >
            hc_spec_get(whole, HC_PROPERTY_UP_TO, HC_MAX_DIFFICULTY);
}

static bool is_plain_floor(const hc_spec *whole) {
    return hc_spec_get(whole, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) == HC_SHAPE_OPEN &&
           !hc_spec_get(whole, HC_PROPERTY_THING, HC_NO_KIND) && !hc_spec_has(whole, HC_PROPERTY_LAMP);
}

static bool takes_usual_wall(const hc_grid *grid, hc_place place, const hc_spec *whole) {
    uint32_t shape = hc_spec_get(whole, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if ((whole->given & LOOK) || shape == HC_SHAPE_DOOR || shape == HC_SHAPE_COVER || shape == HC_SHAPE_BARS)
        return false;
    return shape != HC_SHAPE_OPEN || is_floor_at_edge(grid, place, &(hc_spec){0});
}

/* Which of the header's `door` and `frame` a cell takes. */
static uint32_t door_defaults(const hc_spec *whole, const hc_spec *defaults) {
    if (hc_spec_get(whole, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) != HC_SHAPE_DOOR) return 0;
    uint32_t taken = (1u << HC_PROPERTY_DOOR | 1u << HC_PROPERTY_FRAME) & ~whole->given;
    bool has_look = whole->given & (1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_VENT | 1u << HC_PROPERTY_BARS);
    /* `door` also does away with the built-in frame. */
    bool has_jamb = !hc_spec_has(whole, HC_PROPERTY_BARS) && !hc_spec_has(whole, HC_PROPERTY_FRAME) &&
                    !hc_spec_has(defaults, HC_PROPERTY_FRAME);
    return has_look && !has_jamb ? taken & ~(1u << HC_PROPERTY_DOOR) : taken;
}

/* Returns whether the row has any plain floor. */
static bool survey_row(const hc_level *level, hc_effects *effects, int y) {
    const hc_blueprint *blueprint = &level->blueprint;
    uint32_t left[HC_MAX_GRID_SIDE] = {0};
    bool has_floor = false;
    hc_blueprint_row(blueprint, y, effects->row);
    for (int x = 0; x < blueprint->width; x++) left[x] = effects->row[x].given;
    for (int i = blueprint->patch_count - 1; i >= 0; i--) {
        const hc_patch *patch = &blueprint->patches[i];
        if (y < patch->area.top || y > patch->area.bottom) continue;
        for (int x = patch->area.left; x <= patch->area.right; x++)
            credit(level, &effects->patches[i], &patch->spec, &effects->row[x], hc_place_at(x, y), &left[x]);
    }
    for (int x = 0; x < blueprint->width; x++) {
        const hc_spec *whole = &effects->row[x];
        int symbol = blueprint->layout[y * blueprint->width + x];
        credit(level, &effects->symbols[symbol], &blueprint->symbols[symbol].spec, whole, hc_place_at(x, y),
               &left[x]);
        if (takes_usual_wall(level->grid, hc_place_at(x, y), whole))
            effects->defaults |= 1u << HC_PROPERTY_WALL;
        effects->defaults |= door_defaults(whole, &blueprint->defaults);
        if (!is_plain_floor(whole)) continue;
        effects->defaults |= INHERITED & ~whole->given;
        has_floor = true;
    }
    return has_floor;
}

bool hc_effects_survey(const hc_level *level, hc_effects *effects, hc_error *error) {
    const hc_blueprint *blueprint = &level->blueprint;
    *effects = (hc_effects){
        .symbols = hc_allocate((size_t)blueprint->symbol_count, sizeof(hc_effect), error),
        .patches = hc_allocate((size_t)blueprint->patch_count, sizeof(hc_effect), error),
        .row = hc_allocate((size_t)blueprint->width, sizeof(hc_spec), error),
    };
    if (!effects->symbols || !effects->patches || !effects->row) {
        hc_effects_release(effects);
        return false;
    }
    bool has_floor = false;
    for (int y = 0; y < blueprint->height; y++) has_floor |= survey_row(level, effects, y);
    if (!has_floor) effects->defaults |= INHERITED;
    return true;
}

void hc_effects_release(hc_effects *effects) {
    free(effects->symbols);
    free(effects->patches);
    free(effects->row);
    *effects = (hc_effects){0};
}

/* Even a lamp that adds no light keeps its cell from being plain floor. */
static uint32_t needed(const hc_effect *effect) {
    return effect->counts | (effect->uppermost & 1u << HC_PROPERTY_LAMP);
}

bool hc_level_prune(hc_level *level, hc_error *error) {
    hc_blueprint *blueprint = &level->blueprint;
    hc_effects effects;
    if (!hc_effects_survey(level, &effects, error)) return false;
    int kept = 0;
    for (int i = 0; i < blueprint->symbol_count; i++) {
        hc_symbol *symbol = &blueprint->symbols[i];
        if (symbol->line && !level->imported) continue;
        symbol->defined &= effects.symbols[i].placed;
        symbol->spec.given &= needed(&effects.symbols[i]) | 1u << HC_PROPERTY_SHAPE | 1u << HC_PROPERTY_THING;
    }
    for (int i = 0; i < blueprint->patch_count; i++) {
        hc_patch patch = blueprint->patches[i];
        if (!patch.line || level->imported) patch.spec.given &= needed(&effects.patches[i]);
        if (patch.spec.given) blueprint->patches[kept++] = patch;
    }
    blueprint->patch_count = kept;
    hc_effects_release(&effects);
    return true;
}
