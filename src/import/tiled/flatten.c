/* Flattens a map's layers to one spec for each cell: the solid layers first, then the other tile layers,
 * then the objects from the largest down. Things are placed last, when it is known what they stand on. */
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "content/hullcast/kinds/ids.h"
#include "engine/level/level.h"
#include "import/tiled/flat_map.h"
#include "import/tiled/format/tile_data.h"
#include "import/tiled/format/tiles.h"
#include "import/tiled/layers.h"
#include "import/tiled/pictures.h"
#include "import/tiled/properties.h"

enum { DIGITS = 9 };

static const uint32_t SURFACE = 1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR;
static const uint32_t WALL_LOOK =
    1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR | 1u << HC_PROPERTY_HEIGHT | 1u << HC_PROPERTY_TILE;

typedef struct thing_placement {
    int x, y;
    uint32_t type;
    const hc_tiled_layer *layer;
    const hc_tiled_object *object; /* NULL for a tile */
    bool is_numbered;
} thing_placement;

typedef struct flattener {
    hc_tiled_import *import;
    hc_tiled_map *map;
    hc_tiled_flat_map *flat;
    hc_spec digits[DIGITS];
    hc_tiled_objects *objects;
    int placement_count;
    thing_placement *placements;
    bool has_start;
    bool *by_outline;  /* for each cell: solid only because a collision shape touches it */
    bool *is_numbered; /* for each cell: its wall has only the look of its tile's number */
} flattener;

static const hc_kind *kind_of(const flattener *p, uint32_t type) {
    return &hc_blueprint_kinds(p->import->blueprint)->list[type];
}

static hc_spec *cell_at(const flattener *p, int x, int y) {
    HC_ASSERT(x >= 0 && y >= 0 && x < p->flat->width && y < p->flat->height);
    return &p->flat->cells[y * p->flat->width + x];
}

static uint32_t shape_of(const hc_spec *spec) { return hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN); }

/* A block's floor is its top, and an exit's is its pad, so a floor layer must not repaint either. */
static bool hides_floor(const hc_spec *spec) {
    return shape_of(spec) == HC_SHAPE_SOLID || shape_of(spec) == HC_SHAPE_COVER ||
           hc_spec_get(spec, HC_PROPERTY_THING, HC_THING_NONE) == HC_THING_EXIT;
}

/* A door, cover or a gap replaces a wall, and its look with it. A pushwall or a diagonal keeps the look. */
static bool paint_cell(flattener *p, const hc_spec *spec, thing_placement where) {
    hc_spec *cell = cell_at(p, where.x, where.y), rest = *spec;
    if (hc_spec_has(spec, HC_PROPERTY_SHAPE) && hc_tiled_is_wall(shape_of(cell)) &&
        !hc_tiled_is_wall(shape_of(spec)))
        cell->given &= ~WALL_LOOK;
    if (spec->given & SURFACE || !(cell->given & SURFACE))
        p->is_numbered[where.y * p->flat->width + where.x] = where.is_numbered;
    if (hides_floor(spec) && !hides_floor(cell)) cell->given &= ~(1u << HC_PROPERTY_FLOOR);
    if (hides_floor(cell) && !where.object && !hc_spec_has(spec, HC_PROPERTY_SHAPE))
        rest.given &= ~(1u << HC_PROPERTY_FLOOR);
    where.type = hc_spec_get(spec, HC_PROPERTY_THING, HC_THING_NONE);
    if (where.type == HC_THING_START && p->has_start) {
        hc_tiled_warning_add(&p->import->spare_starts, "%d,%d", where.x + p->map->bounds.left,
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

/* A wall with no class takes its look from its tile number, as a digit does in level text. Returns
 * whether it does. */
static bool make_numbered_wall(const flattener *p, int number, hc_spec *spec) {
    hc_spec wall = {0};
    bool styled = (spec->given | p->map->wall_spec.given | p->import->blueprint->defaults.given) & SURFACE;
    if (!styled) wall = p->digits[(number - 1) % DIGITS];
    hc_spec_set(&wall, HC_PROPERTY_SHAPE, HC_SHAPE_SOLID);
    hc_spec_set(&wall, HC_PROPERTY_TILE, (uint32_t)(number - 1) % UINT8_MAX + 1);
    hc_spec_overlay(&wall, spec);
    *spec = wall;
    return !styled;
}

/* One tile or object, ready for each cell that it covers. */
typedef struct cell_brush {
    flattener *p;
    thing_placement where;
    uint32_t gid;
    bool solid, by_outline, is_numbered;
    hc_spec spec, as_wall;
} cell_brush;

static void make_solid(cell_brush *b, int number) {
    b->solid = true;
    b->spec.given &= ~(1u << HC_PROPERTY_SHAPE);
    b->as_wall = b->spec;
    b->is_numbered = make_numbered_wall(b->p, number, &b->as_wall);
}

/* Collision is often drawn over existing walls and doors, which stay as they are. */
static bool apply_brush(void *context, int x, int y) {
    cell_brush *b = context;
    b->where.x = x;
    b->where.y = y;
    bool walls = b->solid && shape_of(cell_at(b->p, x, y)) == HC_SHAPE_OPEN;
    b->where.is_numbered = walls && b->is_numbered;
    if (walls) b->p->by_outline[y * b->p->flat->width + x] = b->by_outline;
    return paint_cell(b->p, walls ? &b->as_wall : &b->spec, b->where);
}

static hc_tiled_visitor visitor_for(cell_brush *b) {
    return (hc_tiled_visitor){b->p->flat->width, b->p->flat->height, b, apply_brush};
}

static void load_tile(cell_brush *b, const hc_tiled_placed_tile *placed) {
    b->gid = placed->gid;
    b->solid = false;
    b->by_outline = placed->solidity == HC_TILED_BY_SHAPE;
    b->spec = b->where.layer->spec;
    hc_spec_overlay(&b->spec, &placed->tile->words);
    hc_spec_overlay(&b->spec, &placed->tile->spec);
    hc_tiled_rotate_spec(b->p->import, &b->spec, placed->gid & ~HC_TILED_TILE_BITS, 0);
    /* Floors are often painted under walls too, and must not open them. */
    if (shape_of(&b->spec) == HC_SHAPE_OPEN) b->spec.given &= ~(1u << HC_PROPERTY_SHAPE);
    if (placed->solidity) make_solid(b, (int)(placed->gid & HC_TILED_TILE_BITS));
}

/* A tile larger than its cell is solid where its collision shapes are. */
static bool paint_tile(void *context, const hc_tiled_placed_tile *placed) {
    cell_brush *b = context;
    if (placed->gid != b->gid) load_tile(b, placed);
    const json_t *shapes = placed->tile->collision_shapes;
    if (!b->solid || !placed->overhangs || !shapes) return apply_brush(b, placed->x, placed->y);
    hc_tiled_visitor visitor = visitor_for(b);
    return hc_tiled_rasterise_collision_shapes(b->p->import, shapes, placed->transform, &visitor);
}

static bool paint_layers(flattener *p) {
    enum { NAMED_WALLS, SOLID, OTHER, PASSES };
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < p->map->layer_count; i++) {
            const hc_tiled_layer *layer = &p->map->layers[i];
            int rank = layer == p->map->walls_layer ? NAMED_WALLS : layer->solid ? SOLID : OTHER;
            if (rank == pass && !hc_tiled_each_tile(p->import, p->map, layer, paint_tile,
                                                    &(cell_brush){.p = p, .where.layer = layer}))
                return false;
        }
    }
    return true;
}

static int cells_in(hc_area area) { return (area.right - area.left + 1) * (area.bottom - area.top + 1); }

static int largest_first(const void *a, const void *b) {
    const hc_tiled_object *first = a, *second = b;
    int difference = cells_in(second->area) - cells_in(first->area);
    return difference ? difference : first->order - second->order;
}

static bool paint_object(flattener *p, const hc_tiled_object *object) {
    hc_area area = object->area;
    if (*object->hint) {
        hc_hint hint = {.area = area};
        memcpy(hint.text, object->hint, sizeof hint.text);
        if (!hc_blueprint_hint(p->import->blueprint, &hint, p->import->error)) return false;
    }
    cell_brush b = {.p = p, .where.object = object, .by_outline = true, .spec = object->spec};
    if (object->solidity) make_solid(&b, 1);
    else if (object->spec.given && !hc_tiled_sets_content(&object->spec) && cells_in(area) > 1)
        p->flat->areas[p->flat->area_count++] = (hc_patch){.area = area, .spec = object->spec};
    hc_tiled_visitor visitor = visitor_for(&b);
    if (object->collision_shapes)
        return hc_tiled_rasterise_collision_shapes(p->import, object->collision_shapes, object->transform,
                                                   &visitor);
    if (object->traced) return hc_tiled_rasterise(p->import, &object->outline, object->transform, &visitor);
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (!apply_brush(&b, x, y)) return false;
    return true;
}

static bool paint_objects(flattener *p) {
    hc_tiled_object *objects = p->objects->items;
    qsort(objects, (size_t)p->objects->count, sizeof *objects, largest_first);
    for (int i = 0, covered = 0; i < p->objects->count; i++) {
        if (!objects[i].traced) covered += cells_in(objects[i].area);
        if (covered > HC_MAX_PATCHED_CELLS / 2) /* the blueprint's own patches need the rest */
            return hc_fail(p->import->error, HC_ERROR_LIMIT,
                           "the objects cover too much: the limit is %d cells", HC_MAX_PATCHED_CELLS / 2);
        if (!paint_object(p, &objects[i])) return hc_tiled_error_in_object(p->import->error, &objects[i]);
    }
    return true;
}

/* The map's own height, colour and so on are defaults for its walls. */
static void apply_wall_defaults(const flattener *p) {
    for (int i = 0; i < p->flat->width * p->flat->height; i++) {
        hc_spec *cell = &p->flat->cells[i], styled = p->map->wall_spec;
        if (!hc_tiled_is_wall(shape_of(cell))) continue;
        hc_spec_overlay(&styled, cell);
        *cell = styled;
    }
}

static const char *obstacle_to(const hc_spec *cell, const hc_kind *kind) {
    int role = kind->label;
    uint32_t shape = shape_of(cell);
    bool low = (shape == HC_SHAPE_COVER || shape == HC_SHAPE_SOLID) &&
               hc_spec_decimal(cell, HC_PROPERTY_HEIGHT, shape == HC_SHAPE_SOLID) <= HC_CLIMBABLE;
    if (low && role != HC_LABEL_PICKUP) return "is on cover, where only a pickup can lie";
    if (!low && shape != HC_SHAPE_OPEN) return shape == HC_SHAPE_DOOR ? "is in a door" : "is in a wall";
    if (role == HC_LABEL_ENEMY && hc_spec_has(cell, HC_PROPERTY_VENT)) return "is in a vent";
    return hc_spec_has(cell, HC_PROPERTY_THING) ? "shares its cell with another thing, and a cell holds one"
                                                : NULL;
}

static bool is_displaced(const flattener *p, const thing_placement *thing) {
    return thing->object && p->by_outline[thing->y * p->flat->width + thing->x] &&
           shape_of(cell_at(p, thing->x, thing->y)) == HC_SHAPE_SOLID;
}

/* Moves a thing to the free neighbour nearest to where it was drawn, if there is one. */
static void move_to_neighbour(const flattener *p, thing_placement *thing) {
    thing_placement from = *thing;
    double nearest = INFINITY;
    for (int y = from.y - 1; y <= from.y + 1; y++) {
        for (int x = from.x - 1; x <= from.x + 1; x++) {
            if (x < 0 || y < 0 || x >= p->flat->width || y >= p->flat->height) continue;
            double across = x + 0.5 - from.object->centre.x, down = y + 0.5 - from.object->centre.y;
            double distance = across * across + down * down;
            if (distance >= nearest || obstacle_to(cell_at(p, x, y), kind_of(p, from.type))) continue;
            nearest = distance;
            thing->x = x;
            thing->y = y;
        }
    }
    if (nearest == INFINITY) return;
    hc_spec rest = from.object->spec;
    rest.given &= ~(1u << HC_PROPERTY_THING);
    cell_at(p, from.x, from.y)->given &= ~(rest.given & ~WALL_LOOK & ~(1u << HC_PROPERTY_SHAPE));
    hc_spec_overlay(cell_at(p, thing->x, thing->y), &rest);
    hc_area bounds = p->map->bounds;
    hc_tiled_warning_add(&p->import->moved_things, "the %s from %d,%d to %d,%d", kind_of(p, from.type)->name,
                         from.x + bounds.left, from.y + bounds.top, thing->x + bounds.left,
                         thing->y + bounds.top);
}

/* Things that must be moved are placed in a second pass, so as to take no other's cell. */
static bool place_things(const flattener *p, bool displaced) {
    hc_error *error = p->import->error;
    for (int i = 0; i < p->placement_count; i++) {
        thing_placement *thing = &p->placements[i];
        if (is_displaced(p, thing) != displaced) continue;
        if (displaced) move_to_neighbour(p, thing);
        hc_spec *cell = cell_at(p, thing->x, thing->y);
        const char *obstacle = obstacle_to(cell, kind_of(p, thing->type));
        if (obstacle) {
            hc_fail(error, HC_ERROR_FORMAT, "the %s at %d,%d %s", kind_of(p, thing->type)->name,
                    thing->x + p->map->bounds.left, thing->y + p->map->bounds.top, obstacle);
            return thing->object ? hc_tiled_error_in_object(error, thing->object)
                                 : hc_tiled_error_in_layer(error, thing->layer);
        }
        hc_spec_set(cell, HC_PROPERTY_THING, thing->type);
        if (thing->type == HC_THING_START && !hc_spec_has(cell, HC_PROPERTY_FACING))
            hc_spec_set(cell, HC_PROPERTY_FACING, 0);
    }
    return true;
}

/* The cell's index, or -1. */
static int first_open_cell(const hc_tiled_flat_map *flat) {
    for (int i = 0; i < flat->width * flat->height; i++)
        if (!obstacle_to(&flat->cells[i], &HC_DEFAULT_KINDS.list[HC_THING_START])) return i;
    return -1;
}

/* Flood fill through everything but solid walls. Returns the number of cells reached. */
static int flood(const hc_tiled_flat_map *flat, int from, bool *reached, int *queue) {
    int count = 0;
    reached[queue[count++] = from] = true;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int x = queue[i] % flat->width + (side == 0) - (side == 1),
                y = queue[i] / flat->width + (side == 2) - (side == 3), next = y * flat->width + x;
            if (x < 0 || y < 0 || x >= flat->width || y >= flat->height || reached[next]) continue;
            if (shape_of(&flat->cells[next]) != HC_SHAPE_SOLID) reached[queue[count++] = next] = true;
        }
    }
    return count;
}

/* The first free cell of the largest connected area, or -1. The very first free cell is often in a margin
 * outside the walls. */
static bool find_start(const hc_tiled_flat_map *flat, int *start, hc_error *error) {
    int cells = flat->width * flat->height, largest = 0;
    bool *reached = hc_allocate((size_t)cells, sizeof *reached, error);
    int *queue = hc_allocate((size_t)cells, sizeof *queue, error);
    bool allocated = reached && queue;
    *start = -1;
    for (int i = 0; allocated && i < cells; i++) {
        if (reached[i] || obstacle_to(&flat->cells[i], &HC_DEFAULT_KINDS.list[HC_THING_START])) continue;
        int size = flood(flat, i, reached, queue);
        if (size <= largest) continue;
        largest = size;
        *start = i;
    }
    free(reached);
    free(queue);
    return allocated;
}

static bool make_start(const flattener *p) {
    const hc_tiled_flat_map *flat = p->flat;
    int index;
    if (!find_start(flat, &index, p->import->error)) return false;
    if (index < 0) return hc_fail(p->import->error, HC_ERROR_FORMAT, "no start, and no free cell for one");
    hc_spec_set(&flat->cells[index], HC_PROPERTY_THING, HC_THING_START);
    hc_spec_set(&flat->cells[index], HC_PROPERTY_FACING, 0);
    hc_tiled_warn(
        p->import,
        "no start, so the player starts in the largest open area, at %d,%d: add an object of class start",
        index % flat->width + p->map->bounds.left, index / flat->width + p->map->bounds.top);
    return true;
}

static bool paint(flattener *p) {
    hc_tiled_import *import = p->import;
    for (int i = 0; i < DIGITS; i++) hc_standard_spec((uint32_t)('1' + i), &p->digits[i]);
    for (int i = 0; i < p->flat->width * p->flat->height; i++)
        hc_spec_set(&p->flat->cells[i], HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if (!paint_layers(p) || !paint_objects(p)) return false;
    apply_wall_defaults(p);
    if (first_open_cell(p->flat) < 0)
        return hc_tiled_fail_with_layers(import, p->map,
                                         "the map comes out all wall: pick another layer with --walls NAME, "
                                         "or give solid tiles a true 'collides'");
    if (!place_things(p, false) || !place_things(p, true)) return false;
    hc_tiled_warning_report(import, &import->moved_things, "things are moved out of collision shapes' cells");
    hc_tiled_warn_of_unknown_objects(import);
    hc_tiled_warning_report(import, &import->unknown_properties, "unknown properties are ignored");
    hc_tiled_warning_report(import, &import->hidden_objects, "hidden objects are left out");
    hc_tiled_warning_report(import, &import->spare_starts, "starts after the first are left out");
    return (p->has_start || make_start(p)) && hc_tiled_wear_pictures(import, p->map, p->flat, p->is_numbered);
}

bool hc_tiled_flatten(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_objects *objects,
                      hc_tiled_flat_map *flat) {
    flat->width = hc_tiled_map_width(map);
    flat->height = hc_tiled_map_height(map);
    flat->cells = hc_allocate((size_t)flat->width * (size_t)flat->height, sizeof(hc_spec), import->error);
    flat->areas = hc_allocate(HC_TILED_MAX_OBJECTS, sizeof(hc_patch), import->error);
    flattener p = {
        .import = import,
        .map = map,
        .flat = flat,
        .objects = objects,
        .placements = hc_allocate(HC_MAX_THINGS + 1, sizeof(thing_placement), import->error),
        .by_outline = hc_allocate((size_t)flat->width * (size_t)flat->height, sizeof(bool), import->error),
        .is_numbered = hc_allocate((size_t)flat->width * (size_t)flat->height, sizeof(bool), import->error),
    };
    bool painted = flat->cells && flat->areas && p.placements && p.by_outline && p.is_numbered && paint(&p);
    free(p.is_numbered);
    free(p.by_outline);
    free(p.placements);
    return painted;
}

void hc_tiled_flat_map_release(hc_tiled_flat_map *flat) {
    free(flat->cells);
    free(flat->areas);
}
