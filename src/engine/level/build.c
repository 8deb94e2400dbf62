/* A blueprint into a level: each cell's spec becomes a cell of the grid, and perhaps a thing or a lamp. */
#include <stdlib.h>

#include "base/color.h"
#include "engine/level/dressings.h"
#include "engine/level/lights/lights.h"
#include "engine/level/triggers/table.h"

enum { DOOR_TILE = 10, COVER_TILE = 11, BARS_TILE = 12, NO_SOURCE = -1 };
static const float COVER_HEIGHT = 0.375f;
static const hc_color FIXTURE_COLOR = HC_RGB(0xFFE4B8);

typedef struct level_builder {
    hc_level *level;
    const hc_blueprint *blueprint;
    hc_spec *row;     /* the specs of the row being built */
    uint32_t *given;  /* for each cell, the properties that it must not inherit */
    int32_t *sources; /* for each cell, the nearest plain floor */
    int32_t *queue;
    int queued;
    hc_dressing_set *dressings;
    int enemy_count, panel_count, mover_count, bars_count;
    hc_error *error;
} level_builder;

_Static_assert(HC_PROPERTY_COUNT <= 32, "`given` has a bit for each property");

static hc_surface plain(hc_material material) { return HC_SURFACE(material, HC_WHITE); }

/* For a door that serves every lock: its key's colour shows which it is. */
static hc_surface tinted_by_lock(hc_surface door, const hc_spec *spec, const hc_kinds *kinds) {
    uint32_t lock = hc_spec_get(spec, HC_PROPERTY_LOCK, HC_KEY_NONE);
    if (lock == HC_KEY_NONE) return door;
    hc_color tint = hc_color_mix(hc_lock_color(kinds, (int)lock), HC_WHITE, 48);
    return HC_SURFACE(HC_SURFACE_MATERIAL(door), hc_color_multiply(door, tint));
}

static hc_surface usual_door(const hc_spec *spec, const hc_spec *defaults, const hc_kinds *kinds) {
    if (hc_spec_has(spec, HC_PROPERTY_BARS)) return tinted_by_lock(plain(HC_MATERIAL_GATE), spec, kinds);
    if (hc_spec_has(spec, HC_PROPERTY_VENT)) return plain(HC_MATERIAL_GRILLE);
    if (hc_spec_has(defaults, HC_PROPERTY_DOOR))
        return tinted_by_lock(defaults->values[HC_PROPERTY_DOOR], spec, kinds);
    uint32_t lock = hc_spec_get(spec, HC_PROPERTY_LOCK, HC_KEY_NONE);
    if (lock >= HC_KEY_COUNT || hc_lock_key(kinds, (int)lock)->color)
        return tinted_by_lock(plain(HC_MATERIAL_DOOR_SILVER), spec, kinds);
    return plain((hc_material)(HC_MATERIAL_DOOR + lock));
}

static hc_surface wall_surface(const hc_spec *spec, const hc_spec *defaults, const hc_kinds *kinds) {
    uint32_t shape = hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    hc_surface usual = hc_spec_get(defaults, HC_PROPERTY_WALL, plain(HC_MATERIAL_PANEL));
    if (hc_spec_has(spec, HC_PROPERTY_COLOR)) usual = plain(HC_MATERIAL_FLAT);
    if (shape == HC_SHAPE_COVER) usual = plain(HC_MATERIAL_CRATE);
    if (shape == HC_SHAPE_BARS) usual = plain(HC_MATERIAL_BARS);
    if (shape == HC_SHAPE_DOOR) usual = usual_door(spec, defaults, kinds);
    hc_surface surface = hc_spec_get(spec, HC_PROPERTY_WALL, usual);
    if (shape == HC_SHAPE_DOOR) surface = hc_spec_get(spec, HC_PROPERTY_DOOR, surface);
    return HC_SURFACE(HC_SURFACE_MATERIAL(surface), hc_spec_get(spec, HC_PROPERTY_COLOR, surface));
}

static uint32_t usual_tile(uint32_t shape, uint32_t character) {
    if (shape == HC_SHAPE_DOOR) return DOOR_TILE;
    if (shape == HC_SHAPE_BARS) return BARS_TILE;
    if (character >= '1' && character <= '9') return character - '0';
    return shape == HC_SHAPE_COVER ? COVER_TILE : 1;
}

static uint8_t flags_for(const hc_kind *kind) {
    if (!hc_kind_is_fixture(kind) || kind->role == HC_ROLE_DECOR) return 0;
    return kind->label == HC_LABEL_EXIT ? HC_CELL_EXIT : HC_CELL_PROP;
}

/* Gives the spec the floor that its cell calls for, where it names none. */
static hc_cell cell_from(hc_spec *spec, const hc_kinds *kinds, const hc_blueprint *blueprint,
                         uint32_t character) {
    const hc_spec *defaults = &blueprint->defaults;
    const hc_kind *kind = hc_spec_kind(spec, kinds);
    uint32_t shape = hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    hc_cell cell = {
        .shape = (uint8_t)(shape == HC_SHAPE_COVER ? HC_SHAPE_SOLID : shape),
        .tile = (uint8_t)hc_spec_get(spec, HC_PROPERTY_TILE, usual_tile(shape, character)),
        .lock = (uint8_t)(shape == HC_SHAPE_DOOR ? hc_spec_get(spec, HC_PROPERTY_LOCK, HC_KEY_NONE) : 0),
        .flags = flags_for(kind),
        .height = hc_spec_decimal(spec, HC_PROPERTY_HEIGHT, shape == HC_SHAPE_COVER ? COVER_HEIGHT : 1),
        .wall = wall_surface(spec, defaults, kinds),
        .ceiling = hc_spec_get(spec, HC_PROPERTY_CEILING,
                               hc_spec_get(defaults, HC_PROPERTY_CEILING, plain(HC_MATERIAL_CEILING))),
        .light = hc_spec_get(spec, HC_PROPERTY_LIGHT, hc_spec_get(defaults, HC_PROPERTY_LIGHT, HC_WHITE)),
        .see_through = shape == HC_SHAPE_DOOR && hc_spec_has(spec, HC_PROPERTY_BARS),
    };
    if (hc_spec_has(spec, HC_PROPERTY_VENT) && (shape == HC_SHAPE_OPEN || shape == HC_SHAPE_DOOR))
        cell.flags |= HC_CELL_VENT;
    if (!hc_spec_has(spec, HC_PROPERTY_FLOOR) && kind->role == HC_ROLE_EXIT && !blueprint->no_exit_pad)
        hc_spec_set(spec, HC_PROPERTY_FLOOR, plain(HC_MATERIAL_PAD));
    if (!hc_spec_has(spec, HC_PROPERTY_FLOOR) && cell.shape == HC_SHAPE_SOLID && cell.height < 1) {
        bool crate = HC_SURFACE_MATERIAL(cell.wall) == HC_MATERIAL_CRATE;
        hc_spec_set(spec, HC_PROPERTY_FLOOR, crate ? HC_SURFACE(HC_MATERIAL_LID, cell.wall) : cell.wall);
    }
    cell.floor = hc_spec_get(spec, HC_PROPERTY_FLOOR,
                             hc_spec_get(defaults, HC_PROPERTY_FLOOR, plain(HC_MATERIAL_PLATE)));
    return cell;
}

static bool count_one(level_builder *b, int *count, int limit, const char *what) {
    return ++*count <= limit ||
           hc_fail(b->error, HC_ERROR_LIMIT, "too many %s: the limit is %d", what, limit);
}

static bool place_thing(level_builder *b, const hc_spec *spec, const hc_cell *cell, hc_place place) {
    hc_level *level = b->level;
    hc_thing thing = {
        .place = place,
        .type = (uint16_t)spec->values[HC_PROPERTY_THING],
        .difficulty = (uint8_t)hc_spec_get(spec, HC_PROPERTY_DIFFICULTY, HC_MIN_DIFFICULTY),
        .up_to = (uint8_t)hc_spec_get(spec, HC_PROPERTY_UP_TO, HC_MAX_DIFFICULTY),
        .duty = (uint8_t)hc_spec_get(spec, HC_PROPERTY_DUTY, HC_DUTY_ROAM),
        .facing = hc_spec_decimal(spec, HC_PROPERTY_FACING, HC_NO_FACING),
    };
    const hc_kind *kind = hc_thing_kind(level, &thing);
    bool on_cover = cell->shape == HC_SHAPE_SOLID && cell->height <= HC_CLIMBABLE &&
                    (kind->label == HC_LABEL_PICKUP || kind->role == HC_ROLE_LAMP_FIXTURE);
    if (cell->shape != HC_SHAPE_OPEN && !on_cover)
        return hc_fail(b->error, HC_ERROR_FORMAT, "the %s at %d,%d is in a wall or a door", kind->name,
                       place.x, place.y);
    if (kind->role == HC_ROLE_PANEL && (cell->flags & HC_CELL_VENT))
        return hc_fail(b->error, HC_ERROR_FORMAT,
                       "the %s at %d,%d is in a vent, where no guard could get to it", kind->name, place.x,
                       place.y);
    if (kind->role == HC_ROLE_ENEMY && (cell->flags & HC_CELL_VENT))
        return hc_fail(b->error, HC_ERROR_FORMAT, "the %s at %d,%d is in a vent, where enemies cannot go",
                       kind->name, place.x, place.y);
    if (hc_kind_is_fixture(kind) || hc_kind_is_light(kind)) {
        thing.difficulty = HC_MIN_DIFFICULTY;
        thing.up_to = HC_MAX_DIFFICULTY;
    }
    if (kind->role == HC_ROLE_START) {
        if (level->start.type)
            return hc_fail(b->error, HC_ERROR_FORMAT, "a second start, in column %d: the first is on line %d",
                           place.x + 1, b->blueprint->row_lines[level->start.place.y]);
        level->start = thing;
        return true;
    }
    if (kind->role == HC_ROLE_ENEMY && !count_one(b, &b->enemy_count, HC_MAX_ENEMIES, "enemies"))
        return false;
    if (kind->role == HC_ROLE_PANEL && !count_one(b, &b->panel_count, HC_MAX_PANELS, "panels")) return false;
    if (hc_thing_is_reserve(level, &thing) && (kind->key || kind->wins_level))
        return hc_fail(
            b->error, HC_ERROR_FORMAT,
            "the %s at %d,%d is a reserve and may never come, so it cannot drop a key or end the level",
            kind->name, place.x, place.y);
    if (!count_one(b, &level->thing_count, HC_MAX_THINGS, "things")) return false;
    level->things[level->thing_count - 1] = thing;
    return true;
}

/* For the mover that was counted last. */
static bool add_switch_door(level_builder *b) {
    hc_level *level = b->level;
    if (!level->switch_doors) level->switch_doors = hc_allocate(HC_MAX_MOVERS, sizeof(bool), b->error);
    if (level->switch_doors) level->switch_doors[b->mover_count - 1] = true;
    return level->switch_doors;
}

static bool build_cell(level_builder *b, int x, int y) {
    const hc_blueprint *blueprint = b->blueprint;
    int index = y * blueprint->width + x;
    hc_spec *spec = &b->row[x];
    hc_place place = {(int16_t)x, (int16_t)y};
    hc_cell *cell = hc_grid_edit(b->level->grid, x, y);
    bool needs_switch = hc_spec_get(spec, HC_PROPERTY_LOCK, HC_KEY_NONE) == HC_LOCK_SWITCH;
    if (needs_switch) hc_spec_set(spec, HC_PROPERTY_LOCK, HC_KEY_NONE);
    *cell =
        cell_from(spec, b->level->kinds, blueprint, blueprint->symbols[blueprint->layout[index]].character);
    if (hc_spec_kind(spec, b->level->kinds)->role == HC_ROLE_LAMP_FIXTURE &&
        !hc_spec_has(spec, HC_PROPERTY_LAMP))
        hc_spec_set(spec, HC_PROPERTY_LAMP, FIXTURE_COLOR);
    bool has_thing = hc_spec_get(spec, HC_PROPERTY_THING, HC_NO_KIND),
         has_lamp = hc_spec_has(spec, HC_PROPERTY_LAMP);
    bool plain_floor = cell->shape == HC_SHAPE_OPEN && !has_thing && !has_lamp;
    b->given[index] = spec->given;
    b->sources[index] = plain_floor ? index : NO_SOURCE;
    if (plain_floor) b->queue[b->queued++] = index;
    if ((cell->shape == HC_SHAPE_DOOR || cell->shape == HC_SHAPE_PUSHWALL) &&
        !count_one(b, &b->mover_count, HC_MAX_MOVERS, "doors and pushwalls"))
        return false;
    if (cell->shape == HC_SHAPE_BARS && !count_one(b, &b->bars_count, HC_MAX_BARS, "cells of bars"))
        return false;
    if (!hc_dress_cell(&b->dressings, spec, &blueprint->defaults, cell, b->error)) return false;
    if (needs_switch && cell->shape == HC_SHAPE_DOOR && !add_switch_door(b)) return false;
    if (has_lamp) {
        if (!count_one(b, &b->level->lamp_count, HC_MAX_LAMPS, "lamps")) return false;
        b->level->lamps[b->level->lamp_count - 1] =
            (hc_lamp){place, spec->values[HC_PROPERTY_LAMP],
                      hc_spec_decimal(spec, HC_PROPERTY_REACH, HC_USUAL_LAMP_REACH)};
    }
    return !has_thing || place_thing(b, spec, cell, place);
}

static bool check_area(const hc_blueprint *blueprint, hc_area area, int line, hc_error *error) {
    return (area.right < blueprint->width && area.bottom < blueprint->height) ||
           hc_fail_at(error, HC_ERROR_FORMAT, line, "this is off the grid, whose last cell is %d,%d",
                      blueprint->width - 1, blueprint->height - 1);
}

static bool check_areas(const hc_blueprint *blueprint, hc_error *error) {
    for (int i = 0; i < blueprint->hint_count; i++)
        if (!check_area(blueprint, blueprint->hints[i].area, blueprint->hints[i].line, error)) return false;
    int covered = 0;
    for (int i = 0; i < blueprint->patch_count; i++) {
        hc_area area = blueprint->patches[i].area;
        int line = blueprint->patches[i].line;
        if (!check_area(blueprint, area, line, error)) return false;
        covered += (area.right - area.left + 1) * (area.bottom - area.top + 1);
        if (covered > HC_MAX_PATCHED_CELLS)
            return hc_fail_at(error, HC_ERROR_LIMIT, line,
                              "the 'at' lines cover too much: the limit is %d cells", HC_MAX_PATCHED_CELLS);
    }
    return true;
}

static bool build_row(level_builder *b, int y) {
    const hc_blueprint *blueprint = b->blueprint;
    hc_blueprint_row(blueprint, y, b->row);
    for (int x = 0; x < blueprint->width; x++) {
        if (build_cell(b, x, y)) continue;
        if (b->error) b->error->line = blueprint->row_lines[y];
        return false;
    }
    return true;
}

static void inherit(hc_cell *cell, uint32_t given, const hc_cell *source) {
    if (!(given & 1u << HC_PROPERTY_FLOOR)) cell->floor = source->floor;
    if (!(given & 1u << HC_PROPERTY_CEILING)) cell->ceiling = source->ceiling;
    if (!(given & 1u << HC_PROPERTY_LIGHT)) cell->light = source->light;
}

/* Spreads outward from every plain floor at once. */
static void inherit_from_floors(level_builder *b) {
    hc_grid *grid = b->level->grid;
    for (int next = 0; next < b->queued && b->queued < grid->width * grid->height; next++) {
        int from = b->queue[next], source = b->sources[from];
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            int x = from % grid->width + hc_heading_x(heading),
                y = from / grid->width + hc_heading_y(heading), to = y * grid->width + x;
            if (x < 0 || y < 0 || x >= grid->width || y >= grid->height || b->sources[to] != NO_SOURCE)
                continue;
            b->sources[to] = source;
            b->queue[b->queued++] = to;
            inherit(hc_grid_edit(grid, x, y), b->given[to],
                    hc_cell_at(grid, source % grid->width, source / grid->width));
        }
    }
}

/* A pushwall with no look of its own passes for part of the wall beside it. */
static void disguise_pushwalls(level_builder *b) {
    hc_grid *grid = b->level->grid;
    for (int i = 0; i < grid->mover_count; i++) {
        hc_place place = grid->data->mover_places[i];
        hc_cell *cell = hc_grid_edit(grid, place.x, place.y);
        uint32_t has_look =
            b->given[place.y * grid->width + place.x] & (1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR);
        bool is_dressed = cell->dressing;
        for (int heading = 0; cell->shape == HC_SHAPE_PUSHWALL && !has_look && heading < HC_HEADINGS;
             heading++) {
            const hc_cell *beside =
                hc_cell_at(grid, place.x + hc_heading_x(heading), place.y + hc_heading_y(heading));
            if ((beside->flags & (HC_CELL_FULL | HC_CELL_OUTSIDE)) != HC_CELL_FULL) continue;
            cell->wall = beside->wall;
            if (!is_dressed) cell->dressing = beside->dressing;
        }
    }
}

static void face_longest_way(const hc_grid *grid, hc_thing *thing) {
    float longest = 0;
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_ray ray = {.origin = hc_cell_center(thing->place.x, thing->place.y),
                      .dir = hc_direction(90 * (float)heading),
                      .z = 0.5f};
        float distance = hc_cast(grid, &ray).distance;
        if (heading == 0 || distance > longest) thing->facing = 90 * (float)heading;
        longest = hc_maxf(longest, distance);
    }
}

static bool build(level_builder *b) {
    hc_level *level = b->level;
    for (int y = 0; y < b->blueprint->height; y++)
        if (!build_row(b, y)) return false;
    if (!level->start.type)
        return hc_fail_at(b->error, HC_ERROR_FORMAT, b->blueprint->row_lines[0],
                          "no start: the grid needs one of > v < ^");
    inherit_from_floors(b);
    for (const hc_kind *kind = level->kinds->list; kind < level->kinds->list + level->kinds->count; kind++)
        if (kind->opens)
            hc_grid_set_key(level->grid, kind->opens, hc_lock_color(level->kinds, kind->opens), kind->look);
    hc_grid_set_skin(level->grid, hc_textures_skin(b->blueprint->textures));
    if (!hc_dressings_give(b->dressings, level->grid, b->error) || !hc_grid_seal(level->grid, b->error))
        return false;
    disguise_pushwalls(b);
    if (!hc_triggers_build(level, b->error) || !hc_lights_build(level, b->error)) return false;
    for (int i = 0; i < level->lamp_count; i++)
        hc_lamp_shine(level->grid, &level->lamps[i],
                      (hc_area){0, 0, level->grid->width - 1, level->grid->height - 1});
    hc_grid_blend_light(level->grid);
    if (level->start.facing == HC_NO_FACING) face_longest_way(level->grid, &level->start);
    for (int i = 0; i < level->thing_count; i++)
        if (level->things[i].facing == HC_NO_FACING) face_longest_way(level->grid, &level->things[i]);
    return true;
}

static bool build_with_scratch(hc_level *level, hc_error *error) {
    const hc_blueprint *blueprint = &level->blueprint;
    int cells = blueprint->width * blueprint->height;
    level->grid = hc_grid_blank(blueprint->width, blueprint->height, error);
    level->things = hc_allocate((size_t)hc_mini(cells, HC_MAX_THINGS), sizeof(hc_thing), error);
    level->lamps = hc_allocate((size_t)hc_mini(cells, HC_MAX_LAMPS), sizeof(hc_lamp), error);
    level_builder b = {
        .level = level,
        .blueprint = blueprint,
        .row = hc_allocate((size_t)blueprint->width, sizeof(hc_spec), error),
        .given = hc_allocate((size_t)cells, sizeof(uint32_t), error),
        .sources = hc_allocate((size_t)cells, sizeof(int32_t), error),
        .queue = hc_allocate((size_t)cells, sizeof(int32_t), error),
        .error = error,
    };
    bool built =
        level->grid && level->things && b.row && b.given && b.sources && b.queue && level->lamps && build(&b);
    free(b.row);
    free(b.given);
    free(b.sources);
    free(b.queue);
    free(b.dressings);
    return built;
}

hc_level *hc_level_build(hc_blueprint *blueprint, hc_error *error) {
    hc_level *level = check_areas(blueprint, error) ? hc_allocate(1, sizeof *level, error) : NULL;
    if (!level) {
        hc_blueprint_release(blueprint);
        return NULL;
    }
    level->blueprint = *blueprint;
    level->kinds = hc_blueprint_kinds(blueprint);
    if (build_with_scratch(level, error)) return level;
    hc_level_destroy(level);
    return NULL;
}
