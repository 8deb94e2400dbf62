/* One of a map's objects, with what it takes from its template, its tile and its layer. */
#ifndef HC_IMPORT_TILED_OBJECT_H
#define HC_IMPORT_TILED_OBJECT_H

#include "import/tiled/map.h"

typedef struct hc_tiled_object {
    const hc_tiled_layer *layer;
    int id;
    int order;        /* among the objects, from the bottom up */
    const char *name; /* for messages: its name, or else its class */
    hc_area area;     /* in the level's cells */
    hc_spec spec;     /* nothing is given in one that is passed over, or is only a hint */
    char hint[HC_BRIEF_BYTES];
} hc_tiled_object;

bool hc_tiled_object_read(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer,
                          const json_t *node, hc_tiled_object *object);

/* Names the object and its layer in the error, and returns false. */
bool hc_tiled_blame_object(hc_error *error, const hc_tiled_object *object);

#endif
