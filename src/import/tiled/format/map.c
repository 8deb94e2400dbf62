/* Reads a map's size, tilesets, layers and chunks. */
#include "import/tiled/format/map.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "import/tiled/format/tile_data.h"
#include "import/tiled/layers.h"
#include "import/tiled/properties.h"

enum {
    MAX_LAYERS = 1024,
    MAX_CELLS_IN_ALL = 32 * HC_MAX_GRID_SIDE * HC_MAX_GRID_SIDE,
    FARTHEST_CELL = 1 << 24, /* keeps sums of coordinates within an int */
};

static const hc_area NOWHERE = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};

bool hc_tiled_error_in_layer(hc_error *error, const hc_tiled_layer *layer) {
    return hc_tiled_error_in(error, "layer '%.*s'", HC_TILED_QUOTE(layer->name));
}

hc_tiled_solidity hc_tiled_solidity_of(const hc_tiled_map *map, const hc_tiled_layer *layer,
                                       hc_tiled_mark mark, bool has_collision_shape) {
    if (mark.state == HC_TILED_MARKED_OPEN) return HC_TILED_NOT_SOLID;
    if (layer->solid) return HC_TILED_BY_LAYER;
    if (!layer->by_marks && (map->walls_picked || layer->role == HC_TILED_PASSABLE))
        return HC_TILED_NOT_SOLID;
    if (mark.state == HC_TILED_MARKED_SOLID) return HC_TILED_BY_MARK;
    return has_collision_shape && layer->role != HC_TILED_ENTITIES ? HC_TILED_BY_SHAPE : HC_TILED_NOT_SOLID;
}

static bool check_size(int width, int height, hc_error *error) {
    if (width < 1 || height < 1)
        return hc_fail(error, HC_ERROR_FORMAT, "a size of %d x %d holds no cells", width, height);
    return (width <= HC_MAX_GRID_SIDE && height <= HC_MAX_GRID_SIDE) ||
           hc_fail(error, HC_ERROR_LIMIT, "%d x %d is too large: the limit is %d x %d cells", width, height,
                   HC_MAX_GRID_SIDE, HC_MAX_GRID_SIDE);
}

static bool read_size(const json_t *node, int *width, int *height, hc_error *error) {
    return hc_tiled_integer(node, "width", width, error) && hc_tiled_integer(node, "height", height, error) &&
           check_size(*width, *height, error);
}

static bool read_layers(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *group);

static hc_tiled_role role_of(const hc_tiled_layer *layer, hc_tiled_mark mark) {
    if (mark.state) return mark.state == HC_TILED_MARKED_SOLID ? HC_TILED_WALLS : HC_TILED_PASSABLE;
    hc_tiled_role role = hc_tiled_role_of(hc_tiled_string(layer->node, "class"));
    if (!role) role = hc_tiled_role_of(layer->name);
    return role ? role : layer->role;
}

static bool read_layer(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_layer *layer) {
    double x = 0, y = 0;
    hc_tiled_mark mark = {0};
    if (!hc_tiled_number(layer->node, "offsetx", &x, import->error) ||
        !hc_tiled_number(layer->node, "offsety", &y, import->error) ||
        !hc_tiled_properties(import, json_object_get(layer->node, "properties"), &layer->spec, &mark))
        return hc_tiled_error_in_layer(import->error, layer);
    layer->offset_x += x;
    layer->offset_y += y;
    layer->role = role_of(layer, mark);
    if (!layer->hidden_by && json_is_false(json_object_get(layer->node, "visible")))
        layer->hidden_by = layer->node;
    hc_span type = hc_span_of(hc_tiled_string(layer->node, "type"));
    if (hc_span_is(type, "group")) return read_layers(import, map, layer);
    if (hc_span_is(type, "imagelayer")) return true;
    layer->has_tiles = hc_span_is(type, "tilelayer");
    if (map->layer_count == MAX_LAYERS)
        return hc_fail(import->error, HC_ERROR_LIMIT, "too many layers: the limit is %d", MAX_LAYERS);
    map->layers[map->layer_count++] = *layer;
    return true;
}

static bool read_layers(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *group) {
    json_t *layers;
    if (!hc_tiled_list(group->node, "layers", &layers, import->error)) return false;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        hc_tiled_layer layer = *group;
        layer.node = json_array_get(layers, i);
        layer.name = hc_tiled_string(layer.node, "name");
        size_t used = strlen(layer.path);
        snprintf(layer.path + used, sizeof layer.path - used, "%s%s", used ? "/" : "", layer.name);
        if (!read_layer(import, map, &layer)) return false;
    }
    return true;
}

/* The level's grid is that of the first solid tile layer, or else of the first tile layer. The whole cells
 * of that layer's offset are subtracted from every layer's. */
static void align_layers(hc_tiled_map *map) {
    hc_tiled_layer *base = NULL;
    for (hc_tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        if (layer->has_tiles && !layer->left_out && (!base || (layer->solid && !base->solid))) base = layer;
    if (!base) return;
    double x = round(base->offset_x / map->tile_width) * map->tile_width,
           y = round(base->offset_y / map->tile_height) * map->tile_height;
    for (int i = 0; i < map->layer_count; i++) {
        map->layers[i].offset_x -= x;
        map->layers[i].offset_y -= y;
    }
    base->offset_x = base->offset_y = 0;
}

static bool measure_chunk(const hc_tiled_map *map, const hc_tiled_layer *layer, const json_t *node,
                          hc_tiled_chunk *chunk, hc_error *error) {
    *chunk = (hc_tiled_chunk){.width = map->bounds.right + 1, .height = map->bounds.bottom + 1};
    if (!read_size(node, &chunk->width, &chunk->height, error) ||
        !hc_tiled_integer(node, "x", &chunk->x, error) || !hc_tiled_integer(node, "y", &chunk->y, error))
        return false;
    double x = chunk->x + round(layer->offset_x / map->tile_width),
           y = chunk->y + round(layer->offset_y / map->tile_height);
    if (fabs(x) > FARTHEST_CELL || fabs(y) > FARTHEST_CELL)
        return hc_fail(error, HC_ERROR_LIMIT, "too far from 0,0: the limit is %d cells", FARTHEST_CELL);
    chunk->x = (int)x;
    chunk->y = (int)y;
    return true;
}

/* Refuses a map that cannot fit, before anything is decoded. The outer chunks may be nearly empty, so only
 * the space between their inner edges counts. */
static bool check_chunks(hc_tiled_import *import, const hc_tiled_layer *layer) {
    hc_area inner = NOWHERE;
    for (int i = 0; i < layer->chunk_count; i++) {
        const hc_tiled_chunk *chunk = &layer->chunks[i];
        inner = (hc_area){hc_mini(inner.left, chunk->x + chunk->width - 1),
                          hc_mini(inner.top, chunk->y + chunk->height - 1), hc_maxi(inner.right, chunk->x),
                          hc_maxi(inner.bottom, chunk->y)};
        if (inner.right - inner.left >= HC_MAX_GRID_SIDE || inner.bottom - inner.top >= HC_MAX_GRID_SIDE)
            return hc_fail(import->error, HC_ERROR_LIMIT,
                           "its tiles lie too far apart: the limit is %d x %d cells", HC_MAX_GRID_SIDE,
                           HC_MAX_GRID_SIDE);
        import->cells_decoded += chunk->width * chunk->height;
        if (import->cells_decoded > MAX_CELLS_IN_ALL)
            return hc_fail(import->error, HC_ERROR_LIMIT,
                           "the layers are too large: the limit is %d cells in all", MAX_CELLS_IN_ALL);
    }
    return true;
}

static bool read_cells(hc_tiled_import *import, const hc_tiled_map *map, hc_tiled_layer *layer,
                       bool infinite) {
    hc_error *error = import->error;
    json_t *chunks;
    if (!hc_tiled_list(layer->node, "chunks", &chunks, error)) return false;
    const char *text = hc_tiled_string(layer->node, "data");
    bool chunked = chunks || (infinite && !json_is_array(json_object_get(layer->node, "data")) &&
                              !text[strspn(text, " \t\r\n")]);
    size_t count = chunked ? json_array_size(chunks) : 1;
    layer->chunks = hc_allocate(count, sizeof *layer->chunks, error);
    if (!layer->chunks) return false;
    layer->chunk_count = (int)count;
    for (size_t i = 0; i < count; i++)
        if (!measure_chunk(map, layer, chunked ? json_array_get(chunks, i) : layer->node, &layer->chunks[i],
                           error))
            return false;
    if (!check_chunks(import, layer)) return false;
    for (size_t i = 0; i < count; i++) {
        hc_tiled_chunk *chunk = &layer->chunks[i];
        const json_t *data = json_object_get(chunked ? json_array_get(chunks, i) : layer->node, "data");
        size_t cells = (size_t)chunk->width * (size_t)chunk->height;
        chunk->gids = hc_allocate(cells, sizeof *chunk->gids, error);
        if (!chunk->gids || !hc_tiled_decode_tiles(layer->node, data, chunk->gids, cells, error))
            return false;
    }
    return true;
}

static void cover_tiles(const hc_tiled_chunk *chunk, hc_area *area) {
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        int x = chunk->x + i % chunk->width, y = chunk->y + i / chunk->width;
        if (chunk->gids[i] & HC_TILED_TILE_BITS)
            *area = (hc_area){hc_mini(area->left, x), hc_mini(area->top, y), hc_maxi(area->right, x),
                              hc_maxi(area->bottom, y)};
    }
}

/* As Tiled does when an infinite map is made finite. */
static bool crop_to_tiles(hc_tiled_map *map, hc_error *error) {
    hc_area used = NOWHERE;
    for (int i = 0; i < map->layer_count; i++)
        for (int j = 0; j < map->layers[i].chunk_count; j++) cover_tiles(&map->layers[i].chunks[j], &used);
    if (used.left > used.right)
        return hc_fail(error, HC_ERROR_FORMAT, "the map is infinite and has no tiles: paint some walls");
    map->bounds = used;
    return check_size(used.right - used.left + 1, used.bottom - used.top + 1, error);
}

static bool read_geometry(const json_t *root, bool infinite, hc_tiled_map *map, hc_error *error) {
    if (!json_object_get(root, "layers") && !*hc_tiled_string(root, "type"))
        return hc_fail(error, HC_ERROR_FORMAT, "not a Tiled map: it has no layers");
    hc_span orientation = hc_span_of(hc_tiled_string(root, "orientation"));
    if (orientation.size && !hc_span_is(orientation, "orthogonal"))
        return hc_fail(error, HC_ERROR_FORMAT, "the map is %.*s, and only an orthogonal one can be a level",
                       HC_SPAN_ARGS(orientation));
    if (!hc_tiled_integer(root, "tilewidth", &map->tile_width, error) ||
        !hc_tiled_integer(root, "tileheight", &map->tile_height, error))
        return false;
    if (map->tile_width < 1 || map->tile_height < 1)
        return hc_fail(error, HC_ERROR_FORMAT, "tilewidth and tileheight must both be given, and above 0");
    int width = 0, height = 0;
    if (!infinite && !read_size(root, &width, &height, error)) return false;
    map->bounds = (hc_area){0, 0, width - 1, height - 1};
    return true;
}

static bool read_tilesets(hc_tiled_import *import, const json_t *root, hc_tiled_map *map) {
    json_t *tilesets;
    if (!hc_tiled_list(root, "tilesets", &tilesets, import->error)) return false;
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        if (!hc_tiled_tilesets_add(import, &map->tilesets, map->path, json_array_get(tilesets, i)))
            return false;
    return true;
}

bool hc_tiled_map_read(hc_tiled_import *import, const char *path, hc_tiled_map *map) {
    hc_error *error = import->error;
    const json_t *root = hc_tiled_document(import, path, "map");
    bool infinite = json_is_true(json_object_get(root, "infinite"));
    map->path = path;
    if (!root || !read_geometry(root, infinite, map, error) || !read_tilesets(import, root, map))
        return false;
    if (!hc_tiled_map_properties(import, json_object_get(root, "properties"), &map->wall_spec))
        return hc_tiled_error_in(error, "the map");
    map->layers = hc_allocate(MAX_LAYERS, sizeof *map->layers, error);
    if (!map->layers || !read_layers(import, map, &(hc_tiled_layer){.node = root}) ||
        !hc_tiled_layers_assign(import, map))
        return false;
    align_layers(map);
    for (int i = 0; i < map->layer_count; i++) {
        hc_tiled_layer *layer = &map->layers[i];
        if (layer->has_tiles && !layer->left_out && !read_cells(import, map, layer, infinite))
            return hc_tiled_error_in_layer(error, layer);
    }
    return !infinite || crop_to_tiles(map, error);
}

void hc_tiled_map_release(hc_tiled_map *map) {
    for (int i = 0; i < map->layer_count; i++) {
        for (int j = 0; j < map->layers[i].chunk_count; j++) free(map->layers[i].chunks[j].gids);
        free(map->layers[i].chunks);
    }
    free(map->layers);
    hc_tiled_tilesets_release(&map->tilesets);
}
