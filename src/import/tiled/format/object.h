/* A map's objects, each with what it takes from its template, its tile and its layer. */
#ifndef HC_IMPORT_TILED_FORMAT_OBJECT_H
#define HC_IMPORT_TILED_FORMAT_OBJECT_H

#include "import/tiled/format/map.h"

typedef struct hc_tiled_object {
    const hc_tiled_layer *layer;
    int id;
    int order;             /* among the objects, from the bottom up */
    const char *name;      /* for messages: its name, or else its class */
    hc_area area;          /* its bounding box, in the level's cells */
    hc_tiled_point centre; /* of that box, before it is fitted to cells */
    hc_spec spec;          /* empty in one that is only a hint, or only solid */
    char hint[HC_BRIEF_BYTES];
    hc_tiled_mark mark;
    hc_tiled_solidity solidity;
    bool hidden;

    /* A `traced` object covers only the cells under its collision shapes, or else its outline. Any other
     * fills its area. */
    bool traced;
    const json_t *collision_shapes;
    hc_tiled_outline outline;
    hc_tiled_transform transform;
} hc_tiled_object;

enum { HC_TILED_MAX_OBJECTS = HC_MAX_PATCHES };

/* The objects that affect the level, from the bottom up. */
typedef struct hc_tiled_objects {
    int count;
    hc_tiled_object *items;
} hc_tiled_objects;

/* Fills a zeroed list. Free its items whether or not this succeeds. */
bool hc_tiled_objects_read(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_objects *objects);

/* Of those that mean nothing, and that no trigger names. */
void hc_tiled_warn_of_unknown_objects(hc_tiled_import *import);

/* Names the object and its layer in the error, and returns false. */
bool hc_tiled_error_in_object(hc_error *error, const hc_tiled_object *object);

#endif
