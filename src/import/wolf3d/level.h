/* A floor as a level. Its grid and things come straight from the map, since level text has no words
 * for the game's walls and cast. Its blueprint is the nearest thing in our own, for `convert`. */
#ifndef HC_IMPORT_WOLF3D_LEVEL_H
#define HC_IMPORT_WOLF3D_LEVEL_H

#include "content/wolf3d/kinds.h"
#include "engine/level/level.h"
#include "import/wolf3d/maps.h"
#include "import/wolf3d/swap.h"

/* Codes in a map's first plane, where 0 and all from the ambush up are floor. */
enum { HC_WOLF_FIRST_DOOR = 90, HC_WOLF_LAST_DOOR = 101, HC_WOLF_AMBUSH = 106 };
/* And in its second. */
enum { HC_WOLF_PUSHWALL = 98 };

static inline hc_place hc_wolf_place(const hc_wolf_map *map, int index) {
    return hc_place_at(index % map->width, index / map->width);
}

/* An error gives the cause, and the caller adds the file and the floor. */
hc_level *hc_wolf_level_build(const hc_wolf_map *map, const hc_wolf_swap *swap, hc_art *art, hc_error *error);

/* What a code in a map's `objects` stands for, with no place. Its type is HC_THING_NONE if nothing. */
hc_thing hc_wolf_thing(int code);

/* Fills in the blueprint of a level that has its grid and things. */
bool hc_wolf_level_describe(hc_level *level, const hc_wolf3d_floor *floor, hc_error *error);

bool hc_wolf_has_room(const hc_cell *cell, const hc_thing *thing);

/* Gives a built level its warnings: of what the map holds that is left out, or drawn as something else. */
bool hc_wolf_level_warn(hc_level *level, const hc_wolf_map *map, const hc_wolf_swap *swap, hc_error *error);

#endif
