/* Reads objects: what each means, and which cells it covers. */
#include "import/tiled/format/object.h"

#include "content/hullcast/kinds/ids.h"
#include "import/tiled/format/tile_data.h"
#include "import/tiled/header.h"
#include "import/tiled/properties.h"

typedef struct object_reader {
    hc_tiled_import *import;
    hc_tiled_map *map;
    const json_t *node;
    const json_t *template, *base; /* the template's file and its object, or NULL */
    hc_tiled_path template_path;
    json_t *triggers; /* their actions, by their properties' names */
    const hc_tiled_tile *tile;
    hc_tiled_point tile_size;
    uint32_t flips;
    hc_vec2 anchor;
    double x, y, width, height, rotation;
} object_reader;

bool hc_tiled_error_in_object(hc_error *error, const hc_tiled_object *object) {
    return hc_tiled_error_in(error,
                             *object->name ? "layer '%.*s', object %d '%.*s'" : "layer '%.*s', object %d%.*s",
                             HC_TILED_QUOTE(object->layer->name), object->id, HC_TILED_QUOTE(object->name));
}

static bool read_template(object_reader *r) {
    const char *name = hc_tiled_string(r->node, "template");
    if (!*name) return true;
    if (hc_tiled_path_beside(r->map->path, name, &r->template_path, r->import->error))
        r->template = hc_tiled_document(r->import, r->template_path.text, "template");
    r->base = json_object_get(r->template, "object");
    return r->template || hc_tiled_error_in(r->import->error, "template '%.100s'", name);
}

/* The node to read a field from: the object, or else its template. */
static const json_t *node_with(const object_reader *r, const char *key) {
    return json_object_get(r->node, key) ? r->node : r->base;
}

static json_t *field(const object_reader *r, const char *key) {
    return json_object_get(node_with(r, key), key);
}

static bool read_number(object_reader *r, const char *key, double *value) {
    return hc_tiled_number(node_with(r, key), key, value, r->import->error);
}

static bool read_tile(object_reader *r) {
    uint32_t gid;
    if (!field(r, "gid")) return true;
    if (!hc_tiled_gid(field(r, "gid"), &gid, r->import->error)) return false;
    int number = (int)(gid & HC_TILED_TILE_BITS), first = 1;
    const json_t *entry = node_with(r, "gid") == r->base ? json_object_get(r->template, "tileset") : NULL;
    hc_tiled_tileset *tileset;
    if (entry) {
        tileset = hc_tiled_tilesets_borrow(r->import, &r->map->tilesets, r->template_path.text, entry);
        if (!tileset || !hc_tiled_integer(entry, "firstgid", &first, r->import->error)) return false;
    } else {
        tileset = hc_tiled_tilesets_find(&r->map->tilesets, number);
        if (tileset) first = tileset->first_gid;
    }
    r->flips = gid & ~HC_TILED_TILE_BITS;
    r->anchor = tileset ? tileset->anchor : (hc_vec2){0, 1};
    if (!hc_tiled_tile_of(r->import, tileset, number - first, &r->tile)) return false;
    r->tile_size = hc_tiled_tile_size(r->tile, (hc_tiled_point){r->map->tile_width, r->map->tile_height});
    r->width = r->tile_size.x; /* old files give a tile object no size */
    r->height = r->tile_size.y;
    return true;
}

static const char *class_of(const object_reader *r) {
    const char *class = hc_tiled_class(r->node);
    if (!*class) class = hc_tiled_class(r->base);
    return !*class && r->tile ? r->tile->class : class;
}

/* An export can copy a tile's properties onto its objects. */
static bool repeats_facing(const hc_spec *own, const hc_spec *inherited) {
    return hc_spec_decimal(own, HC_PROPERTY_FACING, -1) == hc_spec_decimal(inherited, HC_PROPERTY_FACING, -1);
}

static bool is_start(const hc_spec *spec) {
    return hc_spec_get(spec, HC_PROPERTY_THING, HC_THING_NONE) == HC_THING_START;
}

/* A facing among the object's own properties is final. An inherited one rotates with the object. */
static bool read_meaning(object_reader *r, hc_tiled_object *object) {
    const char *name = hc_tiled_string(node_with(r, "name"), "name");
    bool is_marker = !r->tile && r->width <= r->map->tile_width && r->height <= r->map->tile_height;
    hc_spec said = hc_tiled_keyword_spec(r->import, class_of(r), name, is_marker), own = {0};
    if (r->tile && !said.given) said = r->tile->words;
    if (r->tile) hc_spec_overlay(&said, &r->tile->spec);
    bool has_tiles_class = r->tile && class_of(r) == r->tile->class;
    if (!has_tiles_class) object->mark = hc_tiled_class_mark(class_of(r));
    if (r->tile && !object->mark.state) object->mark = r->tile->mark;
    if (!object->mark.state) object->mark = hc_tiled_class_mark(name);
    if (!hc_tiled_object_properties(r->import, json_object_get(r->base, "properties"), &said, &object->mark,
                                    object->hint, r->triggers) ||
        !hc_tiled_object_properties(r->import, json_object_get(r->node, "properties"), &own, &object->mark,
                                    object->hint, r->triggers))
        return false;
    bool blank = !*name && !*class_of(r) && !*object->hint && !json_object_size(r->triggers);
    if (!said.given && !own.given && !blank) return true;
    hc_spec of_layer = hc_tiled_keyword_spec(r->import, "", object->layer->name, false);
    if (blank && !said.given && !own.given && !object->layer->spec.given && is_start(&of_layer))
        said = of_layer;
    if (repeats_facing(&own, &said)) own.given &= ~(1u << HC_PROPERTY_FACING);
    object->spec = object->layer->spec;
    hc_spec_overlay(&object->spec, &said);
    hc_tiled_rotate_spec(r->import, &object->spec, r->flips, (float)fmod(r->rotation, 360));
    hc_spec_overlay(&object->spec, &own);
    return true;
}

/* A lamp, a light, a hint or a trigger is not a wall, whatever it or its layer is named. If there is a tile
 * layer named walls, nor is an object that only restyles them. */
static hc_tiled_solidity solidity_of(const object_reader *r, const hc_tiled_object *object) {
    bool restyles = object->spec.given && r->map->walls_layer && !r->map->walls_picked;
    bool only_styles = restyles || *object->hint || json_object_size(r->triggers) ||
                       (hc_tiled_styles_room(&object->spec) && !hc_tiled_sets_content(&object->spec));
    if (hc_tiled_is_more_than_floor(&object->spec) || !hc_tiled_outline_has_extent(&object->outline) ||
        (only_styles && !object->mark.is_property))
        return HC_TILED_NOT_SOLID;
    return hc_tiled_solidity_of(r->map, object->layer, object->mark, r->tile && r->tile->collision_shapes);
}

/* Along one axis: the cells whose centres the object covers, or else the cell under its centre. */
static bool cover(double low, double high, int count, int *first, int *last) {
    double from = ceil(low - 0.5), to = ceil(high - 0.5) - 1;
    if (from > to) from = to = floor((low + high) / 2);
    if (to < 0 || from >= count) return false;
    *first = (int)fmax(from, 0);
    *last = (int)fmin(to, count - 1);
    return true;
}

/* The transform from the object's pixels to cells. An object rotates about its x and y. */
static hc_tiled_transform transform_of(const object_reader *r, const hc_tiled_layer *layer) {
    const hc_tiled_map *map = r->map;
    hc_tiled_transform transform = {{(r->x + layer->offset_x) / map->tile_width - map->bounds.left,
                                     (r->y + layer->offset_y) / map->tile_height - map->bounds.top},
                                    {1.0 / map->tile_width, 0},
                                    {0, 1.0 / map->tile_height}};
    transform = hc_tiled_rotated(transform, r->rotation);
    if (!r->tile) return transform;
    return hc_tiled_translated(transform, (r->tile->offset.x / r->tile_size.x - r->anchor.x) * r->width,
                               (r->tile->offset.y / r->tile_size.y - r->anchor.y) * r->height);
}

/* A hundredth of a pixel is finer than anything drawn, and coarser than the error in a transform. */
static double snapped(double cells, int tile) { return round(cells * tile * 100) / (tile * 100.0); }

/* A thing or a lamp takes one cell, however large it is drawn. False if it is off the map. */
static bool locate(const object_reader *r, hc_tiled_object *object) {
    hc_tiled_transform transform = object->transform;
    hc_tiled_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < hc_tiled_outline_corners(&object->outline); i++) {
        hc_tiled_point own = hc_tiled_outline_corner(&object->outline, i),
                       corner = hc_tiled_apply(transform, own.x, own.y);
        corner =
            (hc_tiled_point){snapped(corner.x, r->map->tile_width), snapped(corner.y, r->map->tile_height)};
        low = (hc_tiled_point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (hc_tiled_point){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    object->centre = (hc_tiled_point){(low.x + high.x) / 2, (low.y + high.y) / 2};
    bool lamp = hc_spec_has(&object->spec, HC_PROPERTY_LAMP) && !hc_tiled_sets_content(&object->spec) &&
                !object->solidity;
    if (lamp || hc_spec_get(&object->spec, HC_PROPERTY_THING, HC_THING_NONE)) low = high = object->centre;
    if (object->traced) { /* it may take any cell that it touches */
        low = (hc_tiled_point){floor(low.x), floor(low.y)};
        high = (hc_tiled_point){floor(high.x) + 1, floor(high.y) + 1};
    }
    hc_area *area = &object->area;
    return cover(low.x, high.x, hc_tiled_map_width(r->map), &area->left, &area->right) &&
           cover(low.y, high.y, hc_tiled_map_height(r->map), &area->top, &area->bottom);
}

/* Only an object that sets a cell's shape is traced. Any other uses its box, and is dropped if it is a
 * polygon. */
static void settle_outline(const object_reader *r, hc_tiled_object *object) {
    hc_tiled_outline *outline = &object->outline;
    bool is_shape =
        hc_spec_has(&object->spec, HC_PROPERTY_SHAPE) && !hc_spec_has(&object->spec, HC_PROPERTY_THING);
    if (outline->kind == HC_TILED_ELLIPSE && !object->solidity && !object->layer->solid)
        outline->kind = HC_TILED_BOX;
    object->traced = (object->solidity || is_shape) && hc_tiled_outline_has_extent(outline) &&
                     (outline->kind != HC_TILED_BOX || fmod(r->rotation, 90) != 0 ||
                      (object->solidity && r->tile && r->tile->collision_shapes));
    if (!outline->points || object->traced) return;
    object->spec.given = 0;
    *object->hint = '\0';
}

static void take_collision_shapes(const object_reader *r, hc_tiled_object *object) {
    if (!object->solidity || !r->tile || !r->tile->collision_shapes) return;
    object->collision_shapes = r->tile->collision_shapes;
    object->transform = hc_tiled_flipped(
        hc_tiled_scaled(object->transform, r->width / r->tile_size.x, r->height / r->tile_size.y), r->flips,
        r->tile_size);
}

typedef struct object_words {
    char text[128];
} object_words;

static object_words describe(const hc_tiled_object *object) {
    object_words words;
    hc_format(words.text, sizeof words.text,
              *object->name ? "object %d '%.*s' in layer '%.*s'" : "object %d%.*s in layer '%.*s'",
              object->id, HC_TILED_QUOTE(object->name), HC_TILED_QUOTE(object->layer->name));
    return words;
}

static void warn_left_out(hc_tiled_warning *warning, const hc_tiled_object *object) {
    hc_tiled_warning_add(warning, "%s", describe(object).text);
}

static void note_unknown(hc_tiled_import *import, const hc_tiled_object *object) {
    if (!import->unknown_objects) import->unknown_objects = json_array();
    json_array_append_new(import->unknown_objects, json_pack("[oo]", json_string_nocheck(object->name),
                                                             json_string_nocheck(describe(object).text)));
}

void hc_tiled_warn_of_unknown_objects(hc_tiled_import *import) {
    hc_tiled_warning warning = {0};
    for (size_t i = 0; i < json_array_size(import->unknown_objects); i++) {
        const json_t *pair = json_array_get(import->unknown_objects, i);
        if (!hc_tiled_header_uses_place(import, json_string_value(json_array_get(pair, 0))))
            hc_tiled_warning_add(&warning, "%s", json_string_value(json_array_get(pair, 1)));
    }
    hc_tiled_warning_report(import, &warning, "unknown objects are left out");
}

/* Its place is its box, even if it is traced. */
static bool add_triggers_and_place(const object_reader *r, hc_tiled_object object) {
    object.traced = false;
    if (!locate(r, &object))
        return !json_object_size(r->triggers) ||
               hc_fail(r->import->error, HC_ERROR_FORMAT, "it is off the map");
    if (*object.name) hc_tiled_header_name_place(r->import, object.name, object.area);
    for (void *each = json_object_iter(r->triggers); each; each = json_object_iter_next(r->triggers, each))
        if (!hc_tiled_header_add(r->import, describe(&object).text, json_object_iter_key(each),
                                 json_string_value(json_object_iter_value(each)), &object.area))
            return false;
    return true;
}

static bool read_parts(object_reader *r, hc_tiled_object *object) {
    if (!read_tile(r)) return false;
    object->name = hc_tiled_string(node_with(r, "name"), "name");
    if (!*object->name) object->name = class_of(r);
    if (!read_number(r, "x", &r->x) || !read_number(r, "y", &r->y) || !read_number(r, "width", &r->width) ||
        !read_number(r, "height", &r->height) || !read_number(r, "rotation", &r->rotation) ||
        !read_meaning(r, object))
        return false;
    object->outline = hc_tiled_outline_of(r->node, r->base);
    if (!object->outline.points) object->outline.size = (hc_tiled_point){r->width, r->height};
    object->transform = transform_of(r, object->layer);
    object->solidity = solidity_of(r, object);
    settle_outline(r, object);
    return true;
}

/* A hidden object is left out, except for collision shapes and starts, which authors often hide. A
 * collision box off the map is no error, since everything there is solid. */
static bool read_object(object_reader *r, hc_tiled_object *object, bool *counts) {
    if (!hc_tiled_integer(r->node, "id", &object->id, r->import->error) || !read_template(r)) return false;
    if (field(r, "text")) return true;
    if (!read_parts(r, object)) return false;
    object->hidden = json_is_false(field(r, "visible"));
    bool meant = object->spec.given || *object->hint || object->solidity;
    if (object->hidden && !object->solidity && !is_start(&object->spec)) {
        if (meant || json_object_size(r->triggers)) warn_left_out(&r->import->hidden_objects, object);
        return true;
    }
    if (!add_triggers_and_place(r, *object)) return false;
    if (!meant && !json_object_size(r->triggers)) note_unknown(r->import, object);
    *counts = meant && locate(r, object);
    take_collision_shapes(r, object);
    return *counts || !meant || object->solidity || object->hidden || object->layer->solid ||
           hc_fail(r->import->error, HC_ERROR_FORMAT, "it is off the map");
}

static bool read_layer(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer,
                       hc_tiled_objects *objects) {
    json_t *nodes;
    if (!hc_tiled_list(layer->node, "objects", &nodes, import->error))
        return hc_tiled_error_in_layer(import->error, layer);
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        object_reader r = {
            .import = import, .map = map, .node = json_array_get(nodes, i), .triggers = json_object()};
        hc_tiled_object object = {.layer = layer, .name = "", .order = objects->count};
        bool counts = false;
        bool read = read_object(&r, &object, &counts);
        json_decref(r.triggers);
        if (!read) return hc_tiled_error_in_object(import->error, &object);
        if (!counts) continue;
        if (objects->count == HC_TILED_MAX_OBJECTS)
            return hc_fail(import->error, HC_ERROR_LIMIT, "too many objects: the limit is %d",
                           HC_TILED_MAX_OBJECTS);
        objects->items[objects->count++] = object;
    }
    return true;
}

static bool is_hidden_start(const hc_tiled_object *object) {
    return is_start(&object->spec) && (object->hidden || object->layer->hidden_by);
}

static void drop_hidden_starts(hc_tiled_import *import, hc_tiled_objects *objects) {
    bool has_shown_start = false;
    for (int i = 0; i < objects->count; i++)
        has_shown_start |= is_start(&objects->items[i].spec) && !is_hidden_start(&objects->items[i]);
    int kept = 0;
    for (int i = 0; i < objects->count; i++) {
        if (has_shown_start && is_hidden_start(&objects->items[i]))
            warn_left_out(&import->hidden_objects, &objects->items[i]);
        else objects->items[kept++] = objects->items[i];
    }
    objects->count = kept;
}

bool hc_tiled_objects_read(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_objects *objects) {
    objects->items = hc_allocate(HC_TILED_MAX_OBJECTS, sizeof *objects->items, import->error);
    if (!objects->items) return false;
    for (int i = 0; i < map->layer_count; i++)
        if (!map->layers[i].left_out && !read_layer(import, map, &map->layers[i], objects)) return false;
    drop_hidden_starts(import, objects);
    return hc_tiled_header_finish(import);
}
