/* hullcast/level.h: making a level from text, and asking about it. */
#include "engine/level/level.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "engine/level/lights/lights.h"
#include "engine/level/triggers/table.h"

hc_level *hc_level_parse(const char *text, size_t size, hc_error *error) {
    return hc_level_parse_with(text, size, NULL, error);
}

hc_level *hc_level_parse_with(const char *text, size_t size, const hc_texture_loader *loader,
                              hc_error *error) {
    hc_blueprint blueprint = {0};
    if (hc_blueprint_read_with(&blueprint, (hc_span){text, size}, loader, error))
        return hc_level_build(&blueprint, error);
    hc_blueprint_release(&blueprint);
    return NULL;
}

void hc_level_destroy(hc_level *level) {
    if (!level) return;
    hc_blueprint_release(&level->blueprint);
    hc_grid_destroy(level->grid);
    hc_skin_destroy(level->skin);
    hc_triggers_destroy(level->triggers);
    hc_lights_destroy(level->lights);
    free(level->ambient);
    free(level->things);
    free(level->lamps);
    free(level->switch_doors);
    free(level->import_warnings);
    free(level);
}

char *hc_level_text(const hc_level *level, hc_error *error) {
    return hc_level_text_with_files(level, NULL, error);
}

const char *hc_level_texture_file(const hc_level *level, int index) {
    return hc_textures_file(level->blueprint.textures, index);
}

const char *hc_level_title(const hc_level *level) { return level->blueprint.title; }
const char *hc_level_brief(const hc_level *level) { return level->blueprint.brief; }
const hc_kinds *hc_level_kinds(const hc_level *level) { return level->kinds; }
const hc_grid *hc_level_grid(const hc_level *level) { return level->grid; }

const char *hc_level_hint(const hc_level *level, hc_vec2 point) {
    if (!hc_grid_holds(level->grid, point)) return NULL;
    hc_place place = hc_place_of(point);
    for (int i = level->blueprint.hint_count - 1; i >= 0; i--) {
        const hc_hint *hint = &level->blueprint.hints[i];
        if (hint->area.left <= place.x && place.x <= hint->area.right && hint->area.top <= place.y &&
            place.y <= hint->area.bottom)
            return *hint->text ? hint->text : NULL;
    }
    return NULL;
}

int hc_difficulty_resolve(int difficulty, hc_error *error) {
    if (difficulty == 0) return HC_DEFAULT_DIFFICULTY;
    if (difficulty >= HC_MIN_DIFFICULTY && difficulty <= HC_MAX_DIFFICULTY) return difficulty;
    hc_fail(error, HC_ERROR_ARGUMENT, "difficulty runs from %d to %d", HC_MIN_DIFFICULTY, HC_MAX_DIFFICULTY);
    return 0;
}

int hc_level_count(const hc_level *level, hc_label label, int difficulty) {
    int count = 0;
    for (int i = 0; i < level->thing_count; i++)
        count += hc_thing_kind(level, &level->things[i])->label == (int)label &&
                 hc_thing_is_present(&level->things[i], difficulty) &&
                 !hc_thing_kind(level, &level->things[i])->mind.fixed &&
                 !hc_thing_is_reserve(level, &level->things[i]);
    return count;
}

static uint64_t hash_thing(uint64_t hash, const hc_thing *thing) {
    const int32_t facts[] = {
        thing->place.x, thing->place.y, thing->type, thing->difficulty,
        thing->up_to,   thing->look,    thing->duty, hc_round(hc_wrap_degrees(thing->facing) * 1000)};
    return hc_hash_bytes(hash, facts, sizeof facts);
}

/* Recordings hold the hash, so a cell's later members add to it only where they are set. */
static uint64_t hash_row(uint64_t hash, const hc_grid *grid, int y) {
    enum { RELEASED_BYTES = offsetof(hc_cell, see_through) };
    uint8_t released[HC_MAX_GRID_SIDE][RELEASED_BYTES];
    for (int x = 0; x < grid->width; x++) {
        const hc_cell *cell = hc_cell_at(grid, x, y);
        memcpy(released[x], cell, RELEASED_BYTES);
        if (cell->see_through || cell->dressing)
            hash = hc_hash_bytes(hash, (int32_t[]){x, cell->see_through}, 2 * sizeof(int32_t));
        if (cell->dressing) hash = hc_hash_bytes(hash, hc_dressing_of(grid, cell), sizeof(hc_dressing));
    }
    return hc_hash_bytes(hash, released, (size_t)grid->width * RELEASED_BYTES);
}

/* Likewise for late gear. */
static uint64_t hash_inventory(uint64_t hash, const hc_inventory *inventory) {
    uint16_t released[1 + 2 * HC_MAX_GEAR] = {inventory->cells};
    memcpy(released + 1, inventory->counts, HC_MAX_GEAR * sizeof *released);
    memcpy(released + 1 + HC_MAX_GEAR, inventory->loaded, HC_MAX_GEAR * sizeof *released);
    for (int gear = HC_FIRST_LATE_GEAR; gear < HC_GEAR_END; gear++)
        if (inventory->counts[gear])
            hash = hc_hash_bytes(hash, (int32_t[]){gear, inventory->counts[gear]}, 2 * sizeof(int32_t));
    return hc_hash_bytes(hash, released, sizeof released);
}

uint64_t hc_level_layout_hash(uint64_t hash, const hc_level *level) {
    hash = hc_hash_bytes(hash + (uint64_t)level->blueprint.countdown, hc_level_title(level),
                         strlen(hc_level_title(level)));
    for (int y = 0; y < level->grid->height; y++) {
        for (int x = 0; x < level->grid->width; x++) {
            const hc_cell *cell = hc_cell_at(level->grid, x, y);
            uint32_t facts[] = {cell->shape, cell->lock, cell->flags, (uint32_t)(cell->height * 1000),
                                cell->shape ? cell->wall : 0};
            hash = hc_hash_bytes(hash, facts, sizeof facts);
        }
    }
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const hc_kind *kind = hc_thing_kind(level, thing);
        if (hc_kind_is_fixture(kind) || hc_kind_is_task(kind) || kind->opens)
            hash = hc_hash_bytes(hash, (int32_t[]){thing->type, thing->place.x, thing->place.y},
                                 3 * sizeof(int32_t));
    }
    return hc_hash_bytes(hash, &level->start.place, sizeof level->start.place);
}

uint64_t hc_level_hash(const hc_level *level) {
    const hc_grid *grid = level->grid;
    const int32_t rules[] = {level->kinds->rules.ranked, level->blueprint.escort, level->blueprint.countdown};
    uint64_t hash = hash_thing(hc_hash_bytes(0, rules, sizeof rules), &level->start);
    for (int y = 0; y < grid->height; y++) hash = hash_row(hash, grid, y);
    for (int i = 0; i < level->thing_count; i++) hash = hash_thing(hash, &level->things[i]);
    hash = hc_triggers_hash(level, hash);
    const hc_belongings *gear = &level->blueprint.gear.belongings;
    if (level->blueprint.gear.given) {
        const uint32_t facts[] = {level->blueprint.gear.only, (uint32_t)gear->health, (uint32_t)gear->weapon,
                                  gear->keys};
        hash = hash_inventory(hc_hash_bytes(hash, facts, sizeof facts), &gear->inventory);
    }
    /* A built-in set goes with the version of the rules, and only what a level changes is the level's. */
    const hc_kinds *kinds = level->kinds;
    bool changes_kinds = kinds->base && kinds->hash != kinds->base->hash;
    return changes_kinds ? hc_hash_bytes(hash, &kinds->hash, sizeof kinds->hash) : hash;
}
