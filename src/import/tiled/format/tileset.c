/* Reads embedded and external tilesets, and parses their tiles lazily. */
#include "import/tiled/format/tileset.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "import/tiled/properties.h"

enum { MAX_TILESETS = 256, MAX_TILES = 65536 };

static hc_vec2 anchor_of(const char *alignment) {
    if (!*alignment || strcmp(alignment, "unspecified") == 0) alignment = "bottomleft";
    return (hc_vec2){strstr(alignment, "left")    ? 0
                     : strstr(alignment, "right") ? 1
                                                  : 0.5f,
                     strstr(alignment, "top")      ? 0
                     : strstr(alignment, "bottom") ? 1
                                                   : 0.5f};
}

static int by_id(const void *a, const void *b) {
    int first = ((const hc_tiled_tile *)a)->id, second = ((const hc_tiled_tile *)b)->id;
    return (first > second) - (first < second);
}

static void add_tile(hc_tiled_tileset *tileset, int id, const json_t *node, json_t *properties) {
    tileset->tiles[tileset->tile_count++] =
        (hc_tiled_tile){.id = id, .node = node, .class = hc_tiled_class(node), .properties = properties};
}

static void add_keyed_tile(hc_tiled_tileset *tileset, const char *key, json_t *classes, json_t *properties) {
    uint64_t id;
    if (hc_span_to_u64(hc_span_of(key), &id) && id <= INT_MAX)
        add_tile(tileset, (int)id, json_object_get(classes, key), json_object_get(properties, key));
}

/* Before Tiled 1.2, classes and properties were two objects keyed by id. */
static void add_keyed_tiles(hc_tiled_tileset *tileset, json_t *classes, json_t *properties) {
    for (void *member = json_object_iter(classes); member; member = json_object_iter_next(classes, member))
        add_keyed_tile(tileset, json_object_iter_key(member), classes, properties);
    for (void *member = json_object_iter(properties); member;
         member = json_object_iter_next(properties, member))
        if (!json_object_get(classes, json_object_iter_key(member)))
            add_keyed_tile(tileset, json_object_iter_key(member), classes, properties);
}

static bool read_tiles(hc_tiled_tileset *tileset, int room, hc_error *error) {
    json_t *tiles = json_object_get(tileset->node, "tiles"),
           *keyed_properties = json_object_get(tileset->node, "tileproperties");
    size_t most = json_array_size(tiles) + json_object_size(tiles) + json_object_size(keyed_properties);
    if (most > (size_t)room)
        return hc_fail(error, HC_ERROR_LIMIT, "too many described tiles: the limit is %d", MAX_TILES);
    tileset->tiles = hc_allocate(most, sizeof *tileset->tiles, error);
    if (!tileset->tiles) return false;
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int id = -1;
        if (!hc_tiled_integer(tile, "id", &id, error)) return false;
        add_tile(tileset, id, tile, json_object_get(tile, "properties"));
    }
    add_keyed_tiles(tileset, tiles, keyed_properties);
    qsort(tileset->tiles, (size_t)tileset->tile_count, sizeof *tileset->tiles, by_id);
    return true;
}

static hc_tiled_tileset *add(hc_tiled_import *import, hc_tiled_tilesets *tilesets, const json_t *node,
                             const char *name) {
    hc_error *error = import->error;
    if (tilesets->count == MAX_TILESETS) {
        hc_fail(error, HC_ERROR_LIMIT, "too many tilesets: the limit is %d", MAX_TILESETS);
        return NULL;
    }
    if (!tilesets->sets) tilesets->sets = hc_allocate(MAX_TILESETS, sizeof *tilesets->sets, error);
    if (!tilesets->sets) return NULL;
    int room = MAX_TILES;
    for (int i = 0; i < tilesets->count; i++) room -= tilesets->sets[i].tile_count;
    hc_tiled_tileset *tileset = &tilesets->sets[tilesets->count++];
    *tileset = (hc_tiled_tileset){.node = node,
                                  .name = name,
                                  .source = "",
                                  .anchor = anchor_of(hc_tiled_string(node, "objectalignment")),
                                  .plain = {.class = ""}};
    bool read = hc_tiled_properties(import, json_object_get(node, "properties"), NULL, &tileset->mark) &&
                read_tiles(tileset, room, error);
    tileset->is_symbols = hc_tiled_refuses_pictures(json_object_get(node, "properties"));
    for (int i = 0; i < tileset->tile_count; i++)
        tileset->is_symbols |= hc_tiled_names_built_in_material(tileset->tiles[i].properties);
    return read ? tileset : NULL;
}

static const char *name_of(const json_t *entry) {
    return hc_tiled_string(entry, *hc_tiled_string(entry, "source") ? "source" : "name");
}

static bool error_in_tileset(hc_error *error, const char *name) {
    return hc_tiled_error_in(error, "tileset '%.100s'", name);
}

/* A missing file gives one warning, and a NULL `node`. */
static bool find_node(hc_tiled_import *import, const char *from, const json_t *entry, const json_t **node) {
    hc_error *error = import->error;
    const char *source = hc_tiled_string(entry, "source");
    *node = *source ? NULL : entry;
    if (*node) return true;
    hc_tiled_path path;
    if (!hc_tiled_path_beside(from, source, &path, error)) return error_in_tileset(error, source);
    if (json_object_get(import->missing, path.text)) return true;
    *node = hc_tiled_document(import, path.text, "tileset");
    if (*node) return true;
    if (error->status != HC_ERROR_SYSTEM) return error_in_tileset(error, source);
    hc_tiled_warn(import, "tileset '%.100s': %s; its tiles have no classes, properties or collision shapes",
                  source, error->message);
    if (!import->missing) import->missing = json_object();
    json_object_set_new_nocheck(import->missing, path.text, json_true());
    return true;
}

bool hc_tiled_tilesets_add(hc_tiled_import *import, hc_tiled_tilesets *tilesets, const char *from,
                           const json_t *entry) {
    hc_error *error = import->error;
    if (!json_is_object(entry)) return hc_fail(error, HC_ERROR_FORMAT, "a tileset is not a JSON object");
    const json_t *node;
    if (!find_node(import, from, entry, &node)) return false;
    hc_tiled_tileset *tileset = add(import, tilesets, node, name_of(entry));
    if (tileset) tileset->first_gid = 1;
    if (tileset) tileset->source = hc_tiled_string(entry, "source");
    return (tileset && hc_tiled_integer(entry, "firstgid", &tileset->first_gid, error)) ||
           error_in_tileset(error, name_of(entry));
}

hc_tiled_tileset *hc_tiled_tilesets_borrow(hc_tiled_import *import, hc_tiled_tilesets *tilesets,
                                           const char *from, const json_t *entry) {
    const json_t *node;
    if (!find_node(import, from, entry, &node)) return NULL;
    for (int i = 0; i < tilesets->count; i++)
        if (tilesets->sets[i].node == node) return &tilesets->sets[i];
    hc_tiled_tileset *tileset = add(import, tilesets, node, name_of(entry));
    if (!tileset) error_in_tileset(import->error, name_of(entry));
    return tileset;
}

hc_tiled_tileset *hc_tiled_tilesets_find(const hc_tiled_tilesets *tilesets, int number) {
    hc_tiled_tileset *found = NULL;
    for (int i = 0; i < tilesets->count; i++) {
        int first = tilesets->sets[i].first_gid;
        if (first <= number && first > (found ? found->first_gid : 0)) found = &tilesets->sets[i];
    }
    return found;
}

void hc_tiled_tilesets_release(hc_tiled_tilesets *tilesets) {
    for (int i = 0; i < tilesets->count; i++) free(tilesets->sets[i].tiles);
    free(tilesets->sets);
}

/* A tile's width or height: of its sub-rectangle, else of its own picture, else the tileset's. */
static double side_of(const hc_tiled_tileset *tileset, const hc_tiled_tile *tile, const char *part,
                      const char *picture, const char *usual) {
    return hc_tiled_number_or(
        tile->node, part,
        hc_tiled_number_or(tile->node, picture, hc_tiled_number_or(tileset->node, usual, 0)));
}

static bool parse_tile(hc_tiled_import *import, const hc_tiled_tileset *tileset, hc_tiled_tile *tile) {
    const json_t *offset = json_object_get(tileset->node, "tileoffset"),
                 *shapes = json_object_get(json_object_get(tile->node, "objectgroup"), "objects");
    tile->parsed = true;
    tile->words = hc_tiled_keyword_spec(import, tile->class, "", false);
    tile->collision_shapes = hc_tiled_has_collision_shape(shapes) ? shapes : NULL;
    tile->size = (hc_tiled_point){side_of(tileset, tile, "width", "imagewidth", "tilewidth"),
                                  side_of(tileset, tile, "height", "imageheight", "tileheight")};
    tile->offset = (hc_tiled_point){hc_tiled_number_or(offset, "x", 0), hc_tiled_number_or(offset, "y", 0)};
    tile->fills_cell = strcmp(hc_tiled_string(tileset->node, "tilerendersize"), "grid") == 0;
    tile->mark = hc_tiled_class_mark(tile->class);
    if (!tile->mark.state) tile->mark = tileset->mark;
    return hc_tiled_properties(import, tile->properties, &tile->spec, &tile->mark);
}

bool hc_tiled_tile_of(hc_tiled_import *import, hc_tiled_tileset *tileset, int id,
                      const hc_tiled_tile **tile) {
    static const hc_tiled_tile UNKNOWN = {.class = ""};
    *tile = &UNKNOWN;
    if (!tileset) return true;
    hc_tiled_tile key = {.id = id};
    hc_tiled_tile *found = bsearch(&key, tileset->tiles, (size_t)tileset->tile_count, sizeof key, by_id);
    if (!found) found = &tileset->plain;
    *tile = found;
    return found->parsed || parse_tile(import, tileset, found) ||
           hc_tiled_error_in(import->error, "tileset '%.100s', tile %d", tileset->name, id);
}
