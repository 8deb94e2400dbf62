/* What each layer is for, going by its name and the user's choice, before any tile is read. */
#ifndef HC_IMPORT_TILED_LAYERS_H
#define HC_IMPORT_TILED_LAYERS_H

#include "import/tiled/format/map.h"

/* Sets each layer's `solid` and `left_out`. */
bool hc_tiled_layers_assign(hc_tiled_import *import, hc_tiled_map *map);

/* Appends a layer's name in quotes, with its groups where another layer has the same. */
void hc_tiled_layer_write(const hc_tiled_map *map, const hc_tiled_layer *layer, hc_text *text);

/* Fails with a message and a list of the layers to pick from. */
bool hc_tiled_fail_with_layers(hc_tiled_import *import, const hc_tiled_map *map, const char *format, ...)
    HC_PRINTF(3);

#endif
