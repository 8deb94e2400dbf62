/* A map's tiles and objects onto a sheet: the wall layer, the other tile layers, and then the objects from
 * the largest down. Things go last, when it is known what they stand on. */
#include <stdlib.h>
#include <string.h>

#include "import/tiled/meaning.h"
#include "import/tiled/object.h"
#include "import/tiled/sheet.h"
#include "import/tiled/unpack.h"
#include "level/level.h"

enum { MAX_OBJECTS = HC_MAX_PATCHES, DIGITS = 9 };

static const uint32_t WALL_LOOK =
    1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR | 1u << HC_PROPERTY_HEIGHT | 1u << HC_PROPERTY_TILE;

typedef struct placement {
    int x, y;
    uint32_t type;
    const hc_tiled_layer *layer;
    const hc_tiled_object *object; /* NULL for a tile */
} placement;

typedef struct painter {
    hc_tiled_import *import;
    hc_tiled_map *map;
    hc_tiled_sheet *sheet;
    hc_spec digits[DIGITS];
    int object_count, placement_count;
    hc_tiled_object *objects;
    placement *placements;
    bool has_start;
} painter;

static hc_spec *cell_at(const painter *p, int x, int y) { return &p->sheet->cells[y * p->sheet->width + x]; }

static uint32_t shape_of(const hc_spec *spec) { return hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN); }

static bool is_wall(uint32_t shape) {
    return shape == HC_SHAPE_SOLID || shape == HC_SHAPE_PUSHWALL || hc_tiled_is_diagonal(shape);
}

/* The floor of a block is its top, and that of an exit is its pad: a painted floor passes under both. */
static bool hides_floor(const hc_spec *spec) {
    return shape_of(spec) == HC_SHAPE_SOLID || shape_of(spec) == HC_SHAPE_COVER ||
           hc_spec_get(spec, HC_PROPERTY_THING, HC_THING_NONE) == HC_THING_EXIT;
}

/* A door, cover or a gap replaces a wall, and its look with it. A pushwall or a diagonal keeps the look. */
static bool paint_cell(painter *p, const hc_spec *spec, placement where) {
    hc_spec *cell = cell_at(p, where.x, where.y), rest = *spec;
    if (hc_spec_has(spec, HC_PROPERTY_SHAPE) && is_wall(shape_of(cell)) && !is_wall(shape_of(spec)))
        cell->given &= ~WALL_LOOK;
    if (hides_floor(spec) && !hides_floor(cell)) cell->given &= ~(1u << HC_PROPERTY_FLOOR);
    if (hides_floor(cell) && !where.object && !hc_spec_has(spec, HC_PROPERTY_SHAPE))
        rest.given &= ~(1u << HC_PROPERTY_FLOOR);
    where.type = hc_spec_get(spec, HC_PROPERTY_THING, HC_THING_NONE);
    if (where.type == HC_THING_START && p->has_start) {
        hc_tiled_tally_add(&p->import->spare_starts, "%d,%d", where.x + p->map->bounds.left,
                           where.y + p->map->bounds.top);
        return true;
    }
    p->has_start |= where.type == HC_THING_START;
    rest.given &= ~(1u << HC_PROPERTY_THING);
    hc_spec_overlay(cell, &rest);
    if (where.type == HC_THING_NONE) return true;
    if (p->placement_count > HC_MAX_THINGS)
        return hc_fail(p->import->error, HC_ERROR_LIMIT, "too many things: the limit is %d", HC_MAX_THINGS);
    p->placements[p->placement_count++] = where;
    return true;
}

/* A wall with no class is told from the next by its number, and looks like that digit in level text. */
static void make_numbered_wall(const painter *p, int number, hc_spec *spec) {
    hc_spec wall = {0};
    bool dressed = (spec->given | p->map->wall_spec.given | p->import->blueprint->defaults.given) &
                   (1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR);
    if (!dressed) wall = p->digits[(number - 1) % DIGITS];
    hc_spec_set(&wall, HC_PROPERTY_SHAPE, HC_SHAPE_SOLID);
    hc_spec_set(&wall, HC_PROPERTY_TILE, (uint32_t)(number - 1) % UINT8_MAX + 1);
    hc_spec_overlay(&wall, spec);
    *spec = wall;
}

static bool read_gid(painter *p, const hc_tiled_layer *layer, uint32_t gid, hc_spec *spec) {
    int number = (int)(gid & HC_TILED_TILE_BITS);
    hc_tiled_tileset *tileset = hc_tiled_tilesets_find(&p->map->tilesets, number);
    const hc_tiled_tile *tile;
    if (!hc_tiled_tile_of(p->import, tileset, number - (tileset ? tileset->first_gid : 0), &tile))
        return false;
    *spec = layer->spec;
    if (tile) {
        hc_spec_overlay(spec, &tile->words);
        hc_spec_overlay(spec, &tile->spec);
    }
    hc_tiled_turn(spec, gid & ~HC_TILED_TILE_BITS, 0);
    if (layer == p->map->walls && !(tile && tile->words.given)) make_numbered_wall(p, number, spec);
    /* Floors are painted in wide strokes, under walls too. */
    if (shape_of(spec) == HC_SHAPE_OPEN) spec->given &= ~(1u << HC_PROPERTY_SHAPE);
    return true;
}

static bool paint_chunk(painter *p, const hc_tiled_layer *layer, const hc_tiled_chunk *chunk) {
    uint32_t known = 0;
    hc_spec spec = {0};
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        int x = chunk->x + i % chunk->width - p->map->bounds.left,
            y = chunk->y + i / chunk->width - p->map->bounds.top;
        uint32_t gid = chunk->gids[i];
        if (!(gid & HC_TILED_TILE_BITS) || x < 0 || y < 0 || x >= p->sheet->width || y >= p->sheet->height)
            continue;
        if (gid != known && !read_gid(p, layer, gid, &spec)) return false;
        known = gid;
        if (!paint_cell(p, &spec, (placement){.x = x, .y = y, .layer = layer})) return false;
    }
    return true;
}

static bool paint_layer(painter *p, const hc_tiled_layer *layer) {
    for (int i = 0; i < layer->chunk_count; i++)
        if (!paint_chunk(p, layer, &layer->chunks[i])) return false;
    return true;
}

static bool paint_tiles(painter *p) {
    if (!paint_layer(p, p->map->walls)) return false;
    for (int i = 0; i < p->map->layer_count; i++)
        if (&p->map->layers[i] != p->map->walls && !paint_layer(p, &p->map->layers[i])) return false;
    return true;
}

static bool read_objects(painter *p, const hc_tiled_layer *layer) {
    json_t *nodes;
    if (!hc_tiled_list(layer->node, "objects", &nodes, p->import->error))
        return hc_tiled_blame_layer(p->import->error, layer);
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        hc_tiled_object object;
        if (!hc_tiled_object_read(p->import, p->map, layer, json_array_get(nodes, i), &object)) return false;
        if (!object.spec.given && !*object.hint) continue;
        if (p->object_count == MAX_OBJECTS)
            return hc_fail(p->import->error, HC_ERROR_LIMIT, "too many objects: the limit is %d",
                           MAX_OBJECTS);
        object.order = p->object_count;
        p->objects[p->object_count++] = object;
    }
    return true;
}

static int cells_in(hc_area area) { return (area.right - area.left + 1) * (area.bottom - area.top + 1); }

static int largest_first(const void *a, const void *b) {
    const hc_tiled_object *first = a, *second = b;
    int difference = cells_in(second->area) - cells_in(first->area);
    return difference ? difference : first->order - second->order;
}

static bool paint_object(painter *p, const hc_tiled_object *object) {
    hc_area area = object->area;
    if (*object->hint) {
        hc_hint hint = {.area = area};
        memcpy(hint.text, object->hint, sizeof hint.text);
        if (!hc_blueprint_hint(p->import->blueprint, &hint, p->import->error)) return false;
    }
    if (object->spec.given && !hc_tiled_says_what(&object->spec) && cells_in(area) > 1)
        p->sheet->areas[p->sheet->area_count++] = (hc_patch){.area = area, .spec = object->spec};
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (!paint_cell(p, &object->spec, (placement){.x = x, .y = y, .object = object})) return false;
    return true;
}

static bool paint_objects(painter *p) {
    for (int i = 0; i < p->map->layer_count; i++)
        if (!p->map->layers[i].hidden && !read_objects(p, &p->map->layers[i])) return false;
    qsort(p->objects, (size_t)p->object_count, sizeof *p->objects, largest_first);
    for (int i = 0, covered = 0; i < p->object_count; i++) {
        covered += cells_in(p->objects[i].area);
        if (covered > HC_MAX_PATCHED_CELLS / 2) /* lettering needs the rest */
            return hc_fail(p->import->error, HC_ERROR_LIMIT,
                           "the objects cover too much: the limit is %d cells", HC_MAX_PATCHED_CELLS / 2);
        if (!paint_object(p, &p->objects[i])) return hc_tiled_blame_object(p->import->error, &p->objects[i]);
    }
    return true;
}

/* The map's own height, colour and the like are for the walls that name none. */
static void dress_walls(const painter *p) {
    for (int i = 0; i < p->sheet->width * p->sheet->height; i++) {
        hc_spec *cell = &p->sheet->cells[i], dressed = p->map->wall_spec;
        if (!is_wall(shape_of(cell))) continue;
        hc_spec_overlay(&dressed, cell);
        *cell = dressed;
    }
}

static const char *obstacle_to(const hc_spec *cell, uint32_t type) {
    hc_label role = HC_THING_KINDS[type].label;
    uint32_t shape = shape_of(cell);
    bool low = (shape == HC_SHAPE_COVER || shape == HC_SHAPE_SOLID) &&
               hc_spec_decimal(cell, HC_PROPERTY_HEIGHT, shape == HC_SHAPE_SOLID) <= HC_CLIMBABLE;
    if (low && role != HC_LABEL_PICKUP) return "is on cover, where only a pickup can lie";
    if (!low && shape != HC_SHAPE_OPEN) return shape == HC_SHAPE_DOOR ? "is in a door" : "is in a wall";
    if (role == HC_LABEL_ENEMY && hc_spec_has(cell, HC_PROPERTY_VENT)) return "is in a vent";
    return hc_spec_has(cell, HC_PROPERTY_THING) ? "shares its cell with another thing, and a cell holds one"
                                                : NULL;
}

static bool place_things(const painter *p) {
    hc_error *error = p->import->error;
    for (int i = 0; i < p->placement_count; i++) {
        const placement *thing = &p->placements[i];
        hc_spec *cell = cell_at(p, thing->x, thing->y);
        const char *obstacle = obstacle_to(cell, thing->type);
        if (obstacle) {
            hc_fail(error, HC_ERROR_FORMAT, "the %s at %d,%d %s", HC_THING_KINDS[thing->type].name,
                    thing->x + p->map->bounds.left, thing->y + p->map->bounds.top, obstacle);
            return thing->object ? hc_tiled_blame_object(error, thing->object)
                                 : hc_tiled_blame_layer(error, thing->layer);
        }
        hc_spec_set(cell, HC_PROPERTY_THING, thing->type);
        if (thing->type == HC_THING_START && !hc_spec_has(cell, HC_PROPERTY_FACING))
            hc_spec_set(cell, HC_PROPERTY_FACING, 0);
    }
    return true;
}

static void make_start(const painter *p) {
    const hc_tiled_sheet *sheet = p->sheet;
    int count = sheet->width * sheet->height, index = 0;
    while (index < count && obstacle_to(&sheet->cells[index], HC_THING_START)) index++;
    bool full = index == count;
    if (full) sheet->cells[index = 0] = (hc_spec){.given = 1u << HC_PROPERTY_SHAPE};
    hc_spec_set(&sheet->cells[index], HC_PROPERTY_THING, HC_THING_START);
    hc_spec_set(&sheet->cells[index], HC_PROPERTY_FACING, 0);
    hc_tiled_warn(p->import, "no start%s %d,%d: add an object of class start",
                  full ? " and no open cell, so the player starts in a cell cleared at"
                       : ", so the player starts in the first open cell,",
                  index % sheet->width + p->map->bounds.left, index / sheet->width + p->map->bounds.top);
}

static bool paint(painter *p) {
    hc_tiled_import *import = p->import;
    for (int i = 0; i < DIGITS; i++) hc_standard_spec((uint32_t)('1' + i), &p->digits[i]);
    for (int i = 0; i < p->sheet->width * p->sheet->height; i++)
        hc_spec_set(&p->sheet->cells[i], HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if (!paint_tiles(p) || !paint_objects(p)) return false;
    dress_walls(p);
    if (!place_things(p)) return false;
    hc_tiled_tally_report(import, &import->unknown_objects, "unknown objects are left out");
    hc_tiled_tally_report(import, &import->unknown_properties, "unknown properties are ignored");
    hc_tiled_tally_report(import, &import->spare_starts, "starts after the first are left out");
    if (!p->has_start) make_start(p);
    return true;
}

bool hc_tiled_sheet_paint(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_sheet *sheet) {
    sheet->width = map->bounds.right - map->bounds.left + 1;
    sheet->height = map->bounds.bottom - map->bounds.top + 1;
    sheet->cells = hc_allocate((size_t)sheet->width * (size_t)sheet->height, sizeof(hc_spec), import->error);
    sheet->areas = hc_allocate(MAX_OBJECTS, sizeof(hc_patch), import->error);
    painter p = {
        .import = import,
        .map = map,
        .sheet = sheet,
        .objects = hc_allocate(MAX_OBJECTS, sizeof(hc_tiled_object), import->error),
        .placements = hc_allocate(HC_MAX_THINGS + 1, sizeof(placement), import->error),
    };
    bool painted = sheet->cells && sheet->areas && p.objects && p.placements && paint(&p);
    free(p.objects);
    free(p.placements);
    return painted;
}

void hc_tiled_sheet_release(hc_tiled_sheet *sheet) {
    free(sheet->cells);
    free(sheet->areas);
}
