/* Tells walls from ground by how a layer's tiles are laid out, for a map that does not say which it is. */
#ifndef HC_IMPORT_TILED_PLAN_H
#define HC_IMPORT_TILED_PLAN_H

#include "import/tiled/format/map.h"

typedef enum hc_tiled_plan {
    HC_TILED_LIKE_GROUND,  /* wide patches, or tiles under the start */
    HC_TILED_LIKE_WALLS,   /* thin lines, or a start between the tiles */
    HC_TILED_LIKE_ROOMS,   /* the tiles enclose open space */
    HC_TILED_AROUND_START, /* and the start is in it */
} hc_tiled_plan;

/* `start` is a cell's index, or -1. */
bool hc_tiled_plan_of(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer, int start,
                      hc_tiled_plan *plan);

#endif
