/* A map's objects, each with what it takes from its template, its tile and its layer. */
#ifndef HC_IMPORT_TILED_FORMAT_OBJECT_H
#define HC_IMPORT_TILED_FORMAT_OBJECT_H

#include "import/tiled/format/map.h"

typedef struct hc_tiled_object {
    const hc_tiled_layer *layer;
    int id;
    int order;             /* among the objects, from the bottom up */
    const char *name;      /* for messages: its name, or else its class */
    hc_area area;          /* in the level's cells: the box round it */
    hc_tiled_point centre; /* of that box, before it is fitted to cells */
    hc_spec spec;          /* nothing is given in one that is only a hint, or only solid */
    char hint[HC_BRIEF_BYTES];
    hc_tiled_mark mark;
    hc_tiled_cause cause;
    bool hidden;

    /* One that is `traced` covers only those cells of its area that its collision shapes do, or else its
     * outline. */
    bool traced;
    const json_t *collision_shapes;
    hc_tiled_outline outline;
    hc_tiled_transform transform;
} hc_tiled_object;

enum { HC_TILED_MAX_OBJECTS = HC_MAX_PATCHES };

/* Those that mean something, from the bottom up. */
typedef struct hc_tiled_objects {
    int count;
    hc_tiled_object *items;
} hc_tiled_objects;

/* Fills a zeroed list. Free its items whether or not this succeeds. */
bool hc_tiled_objects_read(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_objects *objects);

/* Names the object and its layer in the error, and returns false. */
bool hc_tiled_blame_object(hc_error *error, const hc_tiled_object *object);

#endif
