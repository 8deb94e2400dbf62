/* Dresses a flat map in its tiles' own pictures. */
#ifndef HC_IMPORT_TILED_PICTURES_H
#define HC_IMPORT_TILED_PICTURES_H

#include "import/tiled/flat_map.h"

/* Gives a texture to each wall and floor that has a tile and has been given no surface of its own.
 * `is_numbered` says, for each cell, that its wall has only the look of its tile's number. */
bool hc_tiled_wear_pictures(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_flat_map *flat,
                            const bool *is_numbered);

#endif
