/* A floor as a level. Its grid and things come straight from the map, since level text has no words
 * for the game's walls and cast. Its blueprint is the nearest thing in our own, for `convert`. */
#ifndef HC_IMPORT_WOLF_LEVEL_H
#define HC_IMPORT_WOLF_LEVEL_H

#include "import/wolf_maps.h"
#include "import/wolf_swap.h"
#include "level/level.h"

/* An error gives the cause, and the caller adds the file and the floor. */
hc_level *hc_wolf_level_build(const hc_wolf_map *map, const hc_wolf_swap *swap, hc_error *error);

/* What a code in a map's `objects` stands for, with no place. Its type is HC_THING_NONE if nothing. */
hc_thing hc_wolf_thing(int code);

/* Fills in the blueprint of a level that has its grid and things. */
bool hc_wolf_level_describe(hc_level *level, const hc_wolf3d_floor *floor, hc_error *error);

#endif
