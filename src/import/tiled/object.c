#include "import/tiled/object.h"

#include "import/tiled/meaning.h"
#include "import/tiled/unpack.h"

typedef struct reader {
    hc_tiled_import *import;
    hc_tiled_map *map;
    const json_t *node;
    const json_t *template, *base; /* the template's file and its object, or NULL */
    hc_tiled_path template_path;
    const hc_tiled_tile *tile;
    uint32_t flips;
    hc_vec2 anchor;
    double x, y, width, height, rotation;
} reader;

bool hc_tiled_blame_object(hc_error *error, const hc_tiled_object *object) {
    return hc_tiled_blame(error,
                          *object->name ? "layer '%.*s', object %d '%.*s'" : "layer '%.*s', object %d%.*s",
                          HC_TILED_QUOTE(object->layer->name), object->id, HC_TILED_QUOTE(object->name));
}

static bool read_template(reader *r) {
    const char *name = hc_tiled_string(r->node, "template");
    if (!*name) return true;
    if (hc_tiled_path_beside(r->map->path, name, &r->template_path, r->import->error))
        r->template = hc_tiled_document(r->import, r->template_path.text, "template");
    r->base = json_object_get(r->template, "object");
    return r->template || hc_tiled_blame(r->import->error, "template '%.100s'", name);
}

/* The object if it has the field, or else its template's. */
static const json_t *holder_of(const reader *r, const char *key) {
    return json_object_get(r->node, key) ? r->node : r->base;
}

static json_t *field(const reader *r, const char *key) { return json_object_get(holder_of(r, key), key); }

static bool read_number(reader *r, const char *key, double *value) {
    return hc_tiled_number(holder_of(r, key), key, value, r->import->error);
}

static bool read_tile(reader *r) {
    uint32_t gid;
    if (!field(r, "gid")) return true;
    if (!hc_tiled_gid(field(r, "gid"), &gid, r->import->error)) return false;
    int number = (int)(gid & HC_TILED_TILE_BITS), first = 1;
    const json_t *entry = holder_of(r, "gid") == r->base ? json_object_get(r->template, "tileset") : NULL;
    hc_tiled_tileset *tileset;
    if (entry) {
        tileset = hc_tiled_tilesets_borrow(r->import, &r->map->tilesets, r->template_path.text, entry);
        if (!tileset || !hc_tiled_whole(entry, "firstgid", &first, r->import->error)) return false;
    } else {
        tileset = hc_tiled_tilesets_find(&r->map->tilesets, number);
        if (tileset) first = tileset->first_gid;
    }
    r->flips = gid & ~HC_TILED_TILE_BITS;
    r->anchor = tileset ? tileset->anchor : (hc_vec2){0, 1};
    r->width = r->map->tile_width; /* old files give a tile object no size */
    r->height = r->map->tile_height;
    return hc_tiled_tile_of(r->import, tileset, number - first, &r->tile);
}

static const char *class_of(const reader *r) {
    const char *class = hc_tiled_class(r->node);
    if (!*class) class = hc_tiled_class(r->base);
    return !*class && r->tile ? r->tile->class : class;
}

/* An export can copy a tile's properties onto its objects. */
static bool repeats_facing(const hc_spec *own, const hc_spec *inherited) {
    return hc_spec_decimal(own, HC_PROPERTY_FACING, -1) == hc_spec_decimal(inherited, HC_PROPERTY_FACING, -1);
}

/* A facing among the object's own properties is final. Any other turns with the object. */
static bool read_meaning(reader *r, hc_tiled_object *object) {
    const char *name = hc_tiled_string(holder_of(r, "name"), "name");
    hc_spec said = hc_tiled_words(class_of(r), name), own = {0};
    if (r->tile && !said.given) said = r->tile->words;
    if (r->tile) hc_spec_overlay(&said, &r->tile->spec);
    if (!hc_tiled_object_properties(r->import, json_object_get(r->base, "properties"), &said, object->hint) ||
        !hc_tiled_object_properties(r->import, json_object_get(r->node, "properties"), &own, object->hint))
        return false;
    bool blank = !*name && !*class_of(r) && !*object->hint;
    if (!said.given && !own.given && !blank) return true;
    if (repeats_facing(&own, &said)) own.given &= ~(1u << HC_PROPERTY_FACING);
    object->spec = object->layer->spec;
    hc_spec_overlay(&object->spec, &said);
    hc_tiled_turn(&object->spec, r->flips, (float)fmod(r->rotation, 360));
    hc_spec_overlay(&object->spec, &own);
    return true;
}

/* The cells along one axis whose centres the object covers, or else the one under its own. */
static bool cover(double middle, double size, int count, int *first, int *last) {
    double from = ceil(middle - size / 2 - 0.5), to = ceil(middle + size / 2 - 0.5) - 1;
    if (from > to) from = to = floor(middle);
    if (to < 0 || from >= count) return false;
    *first = (int)fmax(from, 0);
    *last = (int)fmin(to, count - 1);
    return true;
}

/* An object turns about its x and y. A thing or a lamp takes one cell, however large it is drawn. */
static bool locate(const reader *r, hc_tiled_object *object) {
    const hc_tiled_map *map = r->map;
    hc_vec2 turn = hc_direction((float)fmod(r->rotation, 360));
    double across = (0.5 - r->anchor.x) * r->width, down = (0.5 - r->anchor.y) * r->height;
    double x = r->x + object->layer->offset_x + across * turn.x - down * turn.y,
           y = r->y + object->layer->offset_y + across * turn.y + down * turn.x,
           width = fabs(r->width * turn.x) + fabs(r->height * turn.y),
           height = fabs(r->width * turn.y) + fabs(r->height * turn.x);
    bool lamp = hc_spec_has(&object->spec, HC_PROPERTY_LAMP) && !hc_tiled_says_what(&object->spec);
    if (lamp || hc_spec_get(&object->spec, HC_PROPERTY_THING, HC_THING_NONE)) width = height = 0;
    hc_area bounds = map->bounds, *area = &object->area;
    return (cover(x / map->tile_width - bounds.left, width / map->tile_width, bounds.right - bounds.left + 1,
                  &area->left, &area->right) &&
            cover(y / map->tile_height - bounds.top, height / map->tile_height,
                  bounds.bottom - bounds.top + 1, &area->top, &area->bottom)) ||
           hc_fail(r->import->error, HC_ERROR_FORMAT, "it is off the map");
}

static bool read_object(reader *r, hc_tiled_object *object) {
    if (!hc_tiled_whole(r->node, "id", &object->id, r->import->error) || !read_template(r)) return false;
    if (json_is_false(field(r, "visible")) || field(r, "text")) return true;
    if (!read_tile(r)) return false;
    object->name = hc_tiled_string(holder_of(r, "name"), "name");
    if (!*object->name) object->name = class_of(r);
    if (!read_number(r, "x", &r->x) || !read_number(r, "y", &r->y) || !read_number(r, "width", &r->width) ||
        !read_number(r, "height", &r->height) || !read_number(r, "rotation", &r->rotation))
        return false;
    bool outline = field(r, "polygon") || field(r, "polyline");
    if (!outline && !read_meaning(r, object)) return false;
    if (object->spec.given || *object->hint) return locate(r, object);
    hc_tiled_tally_add(&r->import->unknown_objects,
                       *object->name ? "object %d '%.*s' in layer '%.*s'" : "object %d%.*s in layer '%.*s'",
                       object->id, HC_TILED_QUOTE(object->name), HC_TILED_QUOTE(object->layer->name));
    return true;
}

bool hc_tiled_object_read(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer,
                          const json_t *node, hc_tiled_object *object) {
    reader r = {.import = import, .map = map, .node = node};
    *object = (hc_tiled_object){.layer = layer, .name = ""};
    return read_object(&r, object) || hc_tiled_blame_object(import->error, object);
}
