/* A map with its layers and objects flattened: one spec for each cell. */
#ifndef HC_IMPORT_TILED_FLAT_MAP_H
#define HC_IMPORT_TILED_FLAT_MAP_H

#include "import/tiled/format/object.h"

typedef struct hc_tiled_flat_map {
    int width, height;
    hc_spec *cells; /* each has a shape */
    int area_count;
    /* Rectangles that only restyle. They are in the cells too, but each makes one tidy `at` line. */
    hc_patch *areas;
} hc_tiled_flat_map;

/* Fills a zeroed flat map, and the blueprint's hints. Release it whether or not this succeeds. */
bool hc_tiled_flatten(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_objects *objects,
                      hc_tiled_flat_map *flat);
void hc_tiled_flat_map_release(hc_tiled_flat_map *flat);

/* Gives the blueprint a grid of standard characters, and patches for the rest. */
bool hc_tiled_to_blueprint(const hc_tiled_flat_map *flat, hc_blueprint *blueprint, hc_error *error);

#endif
