/* A map with its groups expanded into a list of layers, and its cells decoded. Coordinates are Tiled's
 * own, which in an infinite map may be negative. */
#ifndef HC_IMPORT_TILED_FORMAT_MAP_H
#define HC_IMPORT_TILED_FORMAT_MAP_H

#include "import/tiled/format/tileset.h"

/* A finite layer is one chunk. */
typedef struct hc_tiled_chunk {
    int x, y, width, height; /* in cells, with the layer's offset */
    uint32_t *gids;
} hc_tiled_chunk;

typedef struct hc_tiled_layer {
    const json_t *node;
    const char *name;
    char path[128];          /* "Group/Layer" */
    const json_t *hidden_by; /* itself or its outermost hidden group, or NULL */
    hc_tiled_role role;      /* by its properties, class or name, or else its group's */
    bool has_tiles;
    bool solid;                /* whatever is in it is a wall, unless it says otherwise */
    bool by_marks;             /* named as walls but with no gap, so its tiles' marks decide */
    bool left_out;             /* a hidden draft */
    double offset_x, offset_y; /* in pixels, with those of its groups */
    hc_spec spec;              /* from its properties, over those of its groups */
    int chunk_count;
    hc_tiled_chunk *chunks;
} hc_tiled_layer;

typedef struct hc_tiled_map {
    const char *path;
    hc_area bounds; /* the cells that become the level */
    int tile_width, tile_height;
    hc_spec wall_spec; /* its properties that are not header keys */
    hc_tiled_tilesets tilesets;
    int layer_count;
    hc_tiled_layer *layers;            /* from the bottom up */
    bool walls_picked;                 /* by the user, with --walls */
    const hc_tiled_layer *walls_layer; /* the first solid tile layer named "walls", or NULL */
} hc_tiled_map;

static inline int hc_tiled_map_width(const hc_tiled_map *map) {
    return map->bounds.right - map->bounds.left + 1;
}
static inline int hc_tiled_map_height(const hc_tiled_map *map) {
    return map->bounds.bottom - map->bounds.top + 1;
}

/* Why a tile or an object is a wall, where no keyword of level text says what it is. */
typedef enum hc_tiled_solidity {
    HC_TILED_NOT_SOLID,
    HC_TILED_BY_LAYER,
    HC_TILED_BY_MARK,
    HC_TILED_BY_SHAPE,
    HC_TILED_SOLIDITY_COUNT,
} hc_tiled_solidity;

hc_tiled_solidity hc_tiled_solidity_of(const hc_tiled_map *map, const hc_tiled_layer *layer,
                                       hc_tiled_mark mark, bool has_collision_shape);

/* Fills a zeroed map, and the header of the import's blueprint. Release it whether or not this succeeds. */
bool hc_tiled_map_read(hc_tiled_import *import, const char *path, hc_tiled_map *map);
void hc_tiled_map_release(hc_tiled_map *map);

/* Names the layer in the error, and returns false. */
bool hc_tiled_error_in_layer(hc_error *error, const hc_tiled_layer *layer);

#endif
