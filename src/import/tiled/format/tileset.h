/* Tilesets: what each tile's class, properties and collision shapes are. */
#ifndef HC_IMPORT_TILED_FORMAT_TILESET_H
#define HC_IMPORT_TILED_FORMAT_TILESET_H

#include "import/tiled/names.h"
#include "import/tiled/shapes.h"

typedef struct hc_tiled_tile {
    int id;
    const json_t *node;
    const char *class;
    json_t *properties;
    bool parsed;   /* on first use, so that an unused tile cannot cause an error */
    hc_spec spec;  /* from its properties */
    hc_spec words; /* from its class */
    hc_tiled_mark mark;
    const json_t *collision_shapes; /* NULL if it has none */
    hc_tiled_point size, offset;    /* in pixels; a size of 0 is unknown */
    bool fills_cell;                /* it is drawn at the map's tile size, whatever its own */
} hc_tiled_tile;

typedef struct hc_tiled_tileset {
    const json_t *node; /* NULL where the file is missing */
    const char *name;
    const char *source; /* its file, from the map's folder; empty if it is embedded */
    bool is_symbols;    /* its pictures stand for materials, and are not worn */
    int first_gid;      /* 0 in one that only a template uses */
    hc_vec2 anchor;     /* where a tile object's x and y lie, as fractions of its size */
    hc_tiled_mark mark; /* for the tiles that have none */
    int tile_count;
    hc_tiled_tile *tiles; /* sorted by id; only those that the file describes */
    hc_tiled_tile plain;  /* the default for all the rest */
} hc_tiled_tileset;

typedef struct hc_tiled_tilesets {
    int count;
    hc_tiled_tileset *sets;
} hc_tiled_tilesets;

/* `entry` is an embedded tileset, or a reference to one from the file at `from`. */
bool hc_tiled_tilesets_add(hc_tiled_import *import, hc_tiled_tilesets *tilesets, const char *from,
                           const json_t *entry);

/* The same for a template, whose GIDs are its own. */
hc_tiled_tileset *hc_tiled_tilesets_borrow(hc_tiled_import *import, hc_tiled_tilesets *tilesets,
                                           const char *from, const json_t *entry);

/* The tileset that holds a tile number, or NULL. */
hc_tiled_tileset *hc_tiled_tilesets_find(const hc_tiled_tilesets *tilesets, int number);

void hc_tiled_tilesets_release(hc_tiled_tilesets *tilesets);

/* Finds a tile, and parses it on first use. `tileset` may be NULL. */
bool hc_tiled_tile_of(hc_tiled_import *import, hc_tiled_tileset *tileset, int id, const hc_tiled_tile **tile);

static inline hc_tiled_point hc_tiled_tile_size(const hc_tiled_tile *tile, hc_tiled_point otherwise) {
    return tile->size.x >= 1 && tile->size.y >= 1 ? tile->size : otherwise;
}

#endif
