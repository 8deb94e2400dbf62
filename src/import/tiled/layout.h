/* Tells walls from ground by the layout of a layer's tiles, for a map that does not say which it is. */
#ifndef HC_IMPORT_TILED_LAYOUT_H
#define HC_IMPORT_TILED_LAYOUT_H

#include "import/tiled/format/map.h"

/* In rising order of likeness to walls. */
typedef enum hc_tiled_layout {
    HC_TILED_LIKE_GROUND,  /* wide patches, or tiles under the start */
    HC_TILED_LIKE_WALLS,   /* thin lines, or a start between the tiles */
    HC_TILED_LIKE_ROOMS,   /* the tiles enclose open space */
    HC_TILED_AROUND_START, /* and the start is in it */
} hc_tiled_layout;

/* `start` is a cell's index, or -1. */
bool hc_tiled_layout_of(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer, int start,
                        hc_tiled_layout *layout);

#endif
