/* A floor as level text, with our own kinds and materials in place of the game's. */
#include <stdlib.h>

#include "import/wolf3d/level.h"

enum { FARTHEST_MOVE = 4 }; /* cells */

static const char LEGEND[] = "fog-distance: 0\n"
                             "#: wall=stone\n"
                             "1: wall=panel#c89058\n"
                             "3: wall=stone#6878ff\n"
                             "4: wall=stone#c070d0\n"
                             "6: wall=stone#b8c890\n";

/* By a wall's code, from 1: grey and blue stone, wood, steel, brick and so on. The rest are grey. */
static const char WALLS[] = "####3#333111555922427716464";

/* Decor and waypoints have no counterpart. */
static const char THINGS[HC_WOLF_KIND_COUNT] = {
    [HC_THING_EXIT] = 'X',
    [HC_THING_KEY_GOLD] = 'k',
    [HC_THING_KEY_SILVER] = 'k',
    [HC_THING_BARREL] = 'o',
    [HC_THING_WOLF_GUARD] = 'g',
    [HC_THING_WOLF_SS] = 'g',
    [HC_THING_WOLF_MUTANT] = 'g',
    [HC_THING_WOLF_OFFICER] = 's',
    [HC_THING_WOLF_DOG] = 'h',
    [HC_THING_WOLF_GHOST] = 'h',
    [HC_THING_WOLF_HANS] = 'b',
    [HC_THING_WOLF_GRETEL] = 'b',
    [HC_THING_WOLF_SCHABBS] = 'b',
    [HC_THING_WOLF_GIFTMACHER] = 'b',
    [HC_THING_WOLF_FETTGESICHT] = 'b',
    [HC_THING_WOLF_FAKE_HITLER] = 'b',
    [HC_THING_WOLF_ARMOURED_HITLER] = 'b',
    [HC_THING_MEAL] = 'm',
    [HC_THING_FIRST_AID] = 'm',
    [HC_THING_CLIP] = 'a',
    [HC_THING_MACHINE_GUN] = 'w',
    [HC_THING_CHAIN_GUN] = 'u',
    [HC_THING_CROSS] = '$',
    [HC_THING_CHALICE] = '$',
    [HC_THING_CHEST] = '$',
    [HC_THING_CROWN] = '$',
    [HC_THING_EXTRA_LIFE] = '$',
};

typedef struct floor_writer {
    const hc_level *level;
    char rows[HC_WOLF_MAX_SIDE][HC_WOLF_MAX_SIDE];
    hc_text text;
} floor_writer;

static void begin_patch(floor_writer *t, hc_place place) {
    hc_text_append(&t->text, "at %d,%d:", place.x, place.y);
}

static void write_cell(floor_writer *t, hc_place place) {
    const hc_cell *cell = hc_cell_at(t->level->grid, place.x, place.y);
    char *drawn = &t->rows[place.y][place.x];
    switch (cell->shape) {
    case HC_SHAPE_OPEN: *drawn = '.'; break;
    case HC_SHAPE_DOOR: *drawn = 'D'; break;
    case HC_SHAPE_PUSHWALL: *drawn = 'P'; break;
    default: *drawn = cell->tile < sizeof WALLS ? WALLS[cell->tile - 1] : '#';
    }
    if (!cell->lock) return;
    begin_patch(t, place);
    hc_text_append(&t->text, " lock=%s\n", hc_key_name(cell->lock));
}

/* A cell holds one thing, so this is false unless it is bare floor. */
static bool put(floor_writer *t, hc_place place, char character) {
    if (!hc_grid_holds(t->level->grid, hc_place_center(place)) || t->rows[place.y][place.x] != '.')
        return false;
    t->rows[place.y][place.x] = character;
    return true;
}

/* Where `place` is taken, moves it to the nearest bare floor in a straight line that no wall cuts. */
static bool put_near(floor_writer *t, hc_place *place, char character) {
    hc_place ends[HC_HEADINGS] = {*place, *place, *place, *place};
    for (int step = 0; step <= FARTHEST_MOVE; step++) {
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            *place = ends[heading];
            if (put(t, *place, character)) return true;
            if (hc_grid_cell(t->level->grid, place->x, place->y)->shape != HC_SHAPE_SOLID)
                ends[heading] = hc_place_beside(*place, heading);
        }
    }
    return false;
}

/* It becomes an exit on the floor in front of it. */
static void write_switch(floor_writer *t, const hc_thing *thing) {
    if (thing->type != HC_THING_SWITCH) return;
    put(t, hc_place_beside(thing->place, HC_EAST), 'X');
    put(t, hc_place_beside(thing->place, HC_WEST), 'X');
}

static void write_thing(floor_writer *t, const hc_thing *thing) {
    hc_place place = thing->place;
    if (!THINGS[thing->type] || !put_near(t, &place, THINGS[thing->type])) return;
    if (thing->type == HC_THING_KEY_SILVER) {
        begin_patch(t, place);
        hc_text_append(&t->text, " %s\n", hc_thing_kind(t->level, thing)->name);
    }
    if (hc_thing_kind(t->level, thing)->role != HC_ROLE_ENEMY) return;
    begin_patch(t, place);
    hc_text_append(&t->text, " facing=%d", (int)thing->facing);
    if (thing->difficulty > HC_MIN_DIFFICULTY) hc_text_append(&t->text, " difficulty=%d", thing->difficulty);
    hc_text_append(&t->text, "\n");
}

/* The key or the ending that a boss's fall would give lies beside him. */
static void write_prize(floor_writer *t, const hc_thing *thing) {
    const hc_kind *kind = hc_thing_kind(t->level, thing);
    hc_place place = thing->place;
    if (kind->label == HC_LABEL_ENEMY && (kind->key || kind->wins_level))
        put_near(t, &place, kind->wins_level ? 'X' : 'k');
}

static void write_floor(floor_writer *t, const hc_wolf3d_floor *floor) {
    const hc_level *level = t->level;
    hc_text_append(&t->text, "name: Episode %d, floor %d\n%s", floor->episode, floor->floor, LEGEND);
    for (int y = 0; y < level->grid->height; y++)
        for (int x = 0; x < level->grid->width; x++) write_cell(t, hc_place_at(x, y));
    put(t, level->start.place, ">v<^"[(int)level->start.facing / 90]);
    for (int i = 0; i < level->thing_count; i++) write_switch(t, &level->things[i]);
    for (int i = 0; i < level->thing_count; i++) write_thing(t, &level->things[i]);
    for (int i = 0; i < level->thing_count; i++) write_prize(t, &level->things[i]);
    for (int y = 0; y < level->grid->height; y++)
        hc_text_append(&t->text, "\n%.*s", level->grid->width, t->rows[y]);
}

bool hc_wolf_level_describe(hc_level *level, const hc_wolf3d_floor *floor, hc_error *error) {
    floor_writer t = {.level = level};
    write_floor(&t, floor);
    char *text = hc_text_finish(&t.text, error);
    bool described = text && hc_blueprint_read(&level->blueprint, hc_span_of(text), error);
    free(text);
    return described;
}
