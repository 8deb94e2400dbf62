/* Naming what a floor holds that its level leaves out, or draws as something else. */
#include <stdio.h>
#include <string.h>

#include "import/wolf3d/level.h"
#include "import/wolf3d/skin.h"

typedef enum warning_type {
    UNKNOWN_OBJECT,
    UNKNOWN_WALL,
    BURIED,
    NO_SPRITE,
    NO_WALL,
    WARNING_TYPES
} warning_type;

static const char *const HEADINGS[WARNING_TYPES] = {
    [UNKNOWN_OBJECT] = "unknown objects are left out",
    [UNKNOWN_WALL] = "unknown walls are drawn as wall 1",
    [BURIED] = "what is in a wall or a door is left out",
    [NO_SPRITE] = "VSWAP lacks pictures, so stand-ins are drawn",
    [NO_WALL] = "VSWAP lacks walls, so checkers are drawn",
};

enum { MOST_NAMED = 5 };

/* The first of each name is given with its place, and the rest are counted. */
typedef struct findings {
    int named, others;
    char names[MOST_NAMED][24];
    hc_place places[MOST_NAMED];
} findings;

static void add(findings *found, const char *name, hc_place place) {
    bool is_new = found->named < MOST_NAMED;
    for (int i = 0; is_new && i < found->named; i++) is_new = strcmp(found->names[i], name) != 0;
    found->others += !is_new;
    if (!is_new) return;
    snprintf(found->names[found->named], sizeof *found->names, "%s", name);
    found->places[found->named++] = place;
}

static void add_code(findings *found, int code, hc_place place) {
    char name[sizeof *found->names];
    snprintf(name, sizeof name, "code %d", code);
    add(found, name, place);
}

static void add_thing(findings *found, const hc_thing *thing, int code, hc_place place) {
    const hc_kind *kind = &HC_WOLF3D_KINDS.list[thing->type];
    if (kind->label == HC_LABEL_ENEMY || kind->label == HC_LABEL_PICKUP) add(found, kind->noun, place);
    else add_code(found, code, place);
}

static void survey_wall(findings *found, const hc_wolf_swap *swap, const hc_cell *cell, int code,
                        hc_place place) {
    if (cell->shape == HC_SHAPE_OPEN) return;
    int chunk = (int)HC_SURFACE_MATERIAL(cell->wall) - HC_FIRST_SKIN_MATERIAL;
    if (cell->shape != HC_SHAPE_DOOR && code > HC_WOLF_LAST_WALL) add_code(&found[UNKNOWN_WALL], code, place);
    else if (!hc_wolf_wall(swap, chunk).side || !hc_wolf_wall(swap, chunk + 1).side)
        add_code(&found[NO_WALL], code, place);
}

static void survey_object(findings *found, const bool *lacking, const hc_cell *cell, int code,
                          hc_place place) {
    if (code == 0 || code == HC_WOLF_PUSHWALL) return;
    hc_thing thing = hc_wolf_thing(code);
    if (!thing.type) add_code(&found[UNKNOWN_OBJECT], code, place);
    else if (!hc_wolf_has_room(cell, &thing)) add_thing(&found[BURIED], &thing, code, place);
    else if (lacking[thing.look ? thing.look : hc_maxi(HC_WOLF3D_KINDS.list[thing.type].look, 0)])
        add_thing(&found[NO_SPRITE], &thing, code, place);
}

static void write_warning(const findings *found, const char *heading, hc_error *warning) {
    hc_fail(warning, HC_ERROR_FORMAT, "%s:", heading);
    for (int i = 0; i < found->named; i++) {
        hc_error so_far = *warning;
        hc_fail(warning, HC_ERROR_FORMAT, "%s%s %s at %d,%d", so_far.message, i ? "," : "", found->names[i],
                found->places[i].x, found->places[i].y);
    }
    hc_error list = *warning;
    if (found->others) hc_fail(warning, HC_ERROR_FORMAT, "%s, and %d more", list.message, found->others);
}

bool hc_wolf_level_warn(hc_level *level, const hc_wolf_map *map, const hc_wolf_swap *swap, hc_error *error) {
    bool lacking[UINT8_MAX + 1] = {0};
    for (int look = HC_FIRST_SKIN_LOOK; look <= HC_WOLF_LOOK_ROCKET; look++)
        lacking[look] = hc_wolf_lacks_look(swap, look);
    findings found[WARNING_TYPES] = {0};
    for (int i = 0; i < hc_wolf_cells(map); i++) {
        hc_place place = hc_wolf_place(map, i);
        const hc_cell *cell = hc_grid_cell(level->grid, place.x, place.y);
        survey_wall(found, swap, cell, map->walls[i], place);
        survey_object(found, lacking, cell, map->objects[i], place);
    }
    level->import_warnings = hc_allocate(WARNING_TYPES, sizeof *level->import_warnings, error);
    for (warning_type each = 0; level->import_warnings && each < WARNING_TYPES; each++)
        if (found[each].named)
            write_warning(&found[each], HEADINGS[each],
                          &level->import_warnings[level->import_warning_count++]);
    return level->import_warnings != NULL;
}
