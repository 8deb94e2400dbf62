/* Iterates over one layer's tiles, with the cell that each is drawn in. */
#ifndef HC_IMPORT_TILED_FORMAT_TILES_H
#define HC_IMPORT_TILED_FORMAT_TILES_H

#include "import/tiled/format/map.h"

typedef struct hc_tiled_placed_tile {
    int x, y; /* in the level's cells */
    uint32_t gid;
    const hc_tiled_tile *tile;
    hc_tiled_solidity solidity;
    bool overhangs;               /* it is larger than its cell */
    hc_tiled_transform transform; /* of its pixels, if it does */
} hc_tiled_placed_tile;

/* Skips tiles that are off the map, and stops when `visit` fails. */
bool hc_tiled_each_tile(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer,
                        bool (*visit)(void *context, const hc_tiled_placed_tile *placed), void *context);

#endif
