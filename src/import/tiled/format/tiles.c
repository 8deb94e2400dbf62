/* Places tiles in cells, allowing for tileset offsets and oversized tiles. */
#include "import/tiled/format/tiles.h"

#include "import/tiled/format/tile_data.h"
#include "import/tiled/properties.h"

/* What every tile with one GID has in common. */
typedef struct tile_type {
    hc_tiled_placed_tile placed;
    hc_tiled_point size, offset; /* in pixels, as it is drawn */
    int shift_x, shift_y;        /* in cells */
} tile_type;

static hc_tiled_solidity solidity_of(const hc_tiled_map *map, const hc_tiled_layer *layer,
                                     const hc_tiled_tile *tile) {
    if (hc_tiled_is_more_than_floor(&tile->words)) return HC_TILED_NOT_SOLID;
    bool marked = tile->mark.state == HC_TILED_MARKED_SOLID;
    if (tile->words.given && !marked && !tile->collision_shapes) return HC_TILED_NOT_SOLID;
    bool paints_floor = map->walls_layer && !map->walls_picked && layer->role == HC_TILED_OBSTACLES &&
                        (hc_tiled_styles_room(&tile->spec) || hc_tiled_styles_room(&layer->spec));
    if (paints_floor && !marked) return HC_TILED_NOT_SOLID;
    return hc_tiled_solidity_of(map, layer, tile->mark, tile->collision_shapes != NULL);
}

/* Rounds to the nearest cell, and a tie toward zero. */
static int whole_cells(double pixels, int cell) {
    return (int)copysign(fmin(ceil(fabs(pixels) / cell - 0.5), 2 * HC_MAX_GRID_SIDE), pixels);
}

/* Only a cell-sized tile is shifted by its offset. For any other, the offset just aligns its picture. */
static bool read_type(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer, uint32_t gid,
                      tile_type *type) {
    int number = (int)(gid & HC_TILED_TILE_BITS);
    hc_tiled_tileset *tileset = hc_tiled_tilesets_find(&map->tilesets, number);
    const hc_tiled_tile *tile;
    if (!hc_tiled_tile_of(import, tileset, number - (tileset ? tileset->first_gid : 0), &tile)) return false;
    hc_tiled_point size = hc_tiled_tile_size(tile, (hc_tiled_point){map->tile_width, map->tile_height});
    bool fits = size.x == map->tile_width && size.y == map->tile_height;
    *type = (tile_type){
        .placed = {.gid = gid, .tile = tile, .solidity = solidity_of(map, layer, tile)},
        .size = gid & HC_TILED_FLIP_DIAGONAL ? (hc_tiled_point){size.y, size.x} : size,
        .offset = tile->offset,
        .shift_x = fits ? whole_cells(tile->offset.x, map->tile_width) : 0,
        .shift_y = fits ? whole_cells(tile->offset.y, map->tile_height) : 0,
    };
    type->placed.overhangs = !tile->fills_cell && (size.x > map->tile_width || size.y > map->tile_height);
    return true;
}

/* Tiled anchors a tile's picture at the bottom left corner of its cell. */
static hc_tiled_transform transform_of(const hc_tiled_map *map, const tile_type *type) {
    hc_tiled_transform corner = {
        {type->placed.x, type->placed.y + 1}, {1.0 / map->tile_width, 0}, {0, 1.0 / map->tile_height}};
    return hc_tiled_flipped(hc_tiled_translated(corner, type->offset.x, type->offset.y - type->size.y),
                            type->placed.gid, type->size);
}

bool hc_tiled_each_tile(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer,
                        bool (*visit)(void *context, const hc_tiled_placed_tile *placed), void *context) {
    tile_type type = {0};
    hc_tiled_placed_tile *placed = &type.placed;
    for (int index = 0; index < layer->chunk_count; index++) {
        const hc_tiled_chunk *chunk = &layer->chunks[index];
        for (int i = 0; i < chunk->width * chunk->height; i++) {
            uint32_t gid = chunk->gids[i];
            if (!(gid & HC_TILED_TILE_BITS)) continue;
            if (gid != placed->gid && !read_type(import, map, layer, gid, &type)) return false;
            placed->x = chunk->x + i % chunk->width - map->bounds.left + type.shift_x;
            placed->y = chunk->y + i / chunk->width - map->bounds.top + type.shift_y;
            if (placed->x < 0 || placed->y < 0 || placed->x >= hc_tiled_map_width(map) ||
                placed->y >= hc_tiled_map_height(map))
                continue;
            if (placed->overhangs) placed->transform = transform_of(map, &type);
            if (!visit(context, placed)) return false;
        }
    }
    return true;
}
