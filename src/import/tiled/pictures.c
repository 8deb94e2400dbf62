/* A cell shows a stack of tiles, one from each layer. The stacks form a tree, each over the one under its top
 * tile, and those that most cells show become textures. A cell whose own does not gets the nearest below. */
#include "import/tiled/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "import/tiled/format/tile_data.h"
#include "import/tiled/format/tile_picture.h"
#include "import/tiled/format/tiles.h"
#include "import/tiled/header.h"
#include "import/tiled/properties.h"

enum { MAX_STACKS = 1 << 15, SLOTS = 2 * MAX_STACKS, FLOOR_TEXTURES = 64, NO_STACK = 0 };

/* What shows through a tile that has none under it. */
static const hc_color BACKING = HC_RGB(0x404048), BARE_GROUND = HC_RGB(0x6A6458);

static const uint32_t SURFACE = 1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR;

typedef struct tile_stack {
    uint32_t gid;
    int under;
    bool see_through; /* it is on bars, so has no backing */
    bool usable, opaque;
    int cells[2]; /* that show it or a stack over it: on the floor, and in all */
    int material; /* 0 until it has one */
} tile_stack;

typedef struct dresser {
    hc_tiled_import *import;
    hc_tiled_map *map;
    hc_tiled_flat_map *flat;
    const bool *is_numbered;
    int stack_count;
    tile_stack stacks[MAX_STACKS];
    int slots[SLOTS];   /* a hash table of the stacks */
    int *shown;         /* each cell's stack */
    json_t *unreadable; /* the set of pictures already warned of */
} dresser;

static bool has_bars(const hc_spec *cell) {
    return hc_spec_has(cell, HC_PROPERTY_BARS) || hc_spec_get(cell, HC_PROPERTY_SHAPE, 0) == HC_SHAPE_BARS;
}

/* Fills in whether a lone tile has a picture that can be read. */
static void try_picture(dresser *d, tile_stack *stack) {
    hc_tiled_picture picture;
    if (!hc_tiled_picture_of(d->import, &d->map->tilesets, stack->gid, &picture) ||
        json_object_get(d->unreadable, picture.file.text))
        return;
    hc_error cause = {0};
    stack->usable =
        hc_check_file_name(hc_span_of(picture.file.text), &cause) &&
        hc_media_cut_is_opaque(&d->import->loader, picture.file.text, &picture.cut, &stack->opaque, &cause);
    if (stack->usable) return;
    json_object_set_new_nocheck(d->unreadable, picture.file.text, json_true());
    hc_tiled_warning_add(&d->import->unread_pictures, "%.70s: %s", picture.file.text, cause.message);
}

static int find_stack(dresser *d, uint32_t gid, int under, bool see_through) {
    uint32_t slot = (gid * 2654435761u + (uint32_t)under * 2246822519u) >> 16;
    for (;; slot++) {
        int *index = &d->slots[slot % SLOTS];
        tile_stack *stack = &d->stacks[*index];
        if (*index && stack->gid == gid && stack->under == under && stack->see_through == see_through)
            return *index;
        if (*index) continue;
        if (d->stack_count == MAX_STACKS) return under;
        *index = d->stack_count++;
        d->stacks[*index] = (tile_stack){.gid = gid, .under = under, .see_through = see_through};
        if (!under) try_picture(d, &d->stacks[*index]);
        return *index;
    }
}

/* A thing's tile is only its symbol. A tile larger than its cell is a figure, and no floor. */
static bool stack_tile(void *context, const hc_tiled_placed_tile *placed) {
    dresser *d = context;
    int cell = placed->y * d->flat->width + placed->x;
    if (hc_spec_has(&placed->tile->words, HC_PROPERTY_THING) || (placed->overhangs && !placed->solidity))
        return true;
    bool barred = has_bars(&d->flat->cells[cell]);
    if (barred && !has_bars(&placed->tile->words)) return true;
    int alone = find_stack(d, placed->gid, NO_STACK, barred);
    if (!d->stacks[alone].usable) return true;
    d->shown[cell] =
        barred || d->stacks[alone].opaque ? alone : find_stack(d, placed->gid, d->shown[cell], false);
    return true;
}

/* A layer of collision marks is not meant to be seen, unless it is all that there is. */
static bool stack_layers(dresser *d) {
    for (int marks = 0; marks < 2 && d->stack_count == 1; marks++) {
        for (int i = 0; i < d->map->layer_count; i++) {
            const hc_tiled_layer *layer = &d->map->layers[i];
            if (!layer->hidden_by && hc_tiled_names_collision(layer->name) == marks &&
                !hc_tiled_each_tile(d->import, d->map, layer, stack_tile, d))
                return false;
        }
    }
    return true;
}

static bool wants_wall(const dresser *d, int index) {
    const hc_spec *cell = &d->flat->cells[index];
    uint32_t shape = hc_spec_get(cell, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if (shape == HC_SHAPE_OPEN) return false;
    bool has_default = shape == HC_SHAPE_DOOR ? hc_spec_has(&d->import->blueprint->defaults, HC_PROPERTY_DOOR)
                                              : d->import->blueprint->defaults.given & SURFACE;
    return d->is_numbered[index] || !(has_default || cell->given & SURFACE);
}

/* An exit keeps its pad. */
static bool wants_floor(const dresser *d, int index) {
    const hc_spec *cell = &d->flat->cells[index];
    return hc_spec_get(cell, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) == HC_SHAPE_OPEN &&
           !((cell->given | d->import->blueprint->defaults.given) & 1u << HC_PROPERTY_FLOOR) &&
           hc_spec_kind(cell, hc_blueprint_kinds(d->import->blueprint))->label != HC_LABEL_EXIT;
}

static void count_cells(dresser *d) {
    for (int i = 0; i < d->flat->width * d->flat->height; i++) {
        d->stacks[d->shown[i]].cells[0] += wants_floor(d, i);
        d->stacks[d->shown[i]].cells[1] += wants_floor(d, i) || wants_wall(d, i);
    }
    for (int i = d->stack_count - 1; i > 0; i--)
        for (int use = 0; use < 2; use++) d->stacks[d->stacks[i].under].cells[use] += d->stacks[i].cells[use];
}

static int texture_count(const dresser *d) {
    const hc_textures *textures = d->import->blueprint->textures;
    return textures ? textures->list.count : 0;
}

static bool make_texture(dresser *d, tile_stack *stack) {
    hc_tiled_import *import = d->import;
    hc_tiled_picture picture;
    hc_tiled_picture_of(import, &d->map->tilesets, stack->gid, &picture);
    int index = (int)(stack - d->stacks), under = d->stacks[stack->under].material;
    if (!stack->under && !stack->opaque && !stack->see_through) picture.cut.under_color = BACKING;
    char key[48];
    hc_format(key, sizeof key, "texture tile-%d.%d", (int)(stack->gid & HC_TILED_TILE_BITS), index);
    hc_text value = {0};
    hc_text_append(&value, "%s", picture.file.text);
    hc_cut_write(&picture.cut,
                 under ? hc_textures_name(import->blueprint->textures, (hc_material)under) : NULL, &value);
    char *text = hc_text_finish(&value, import->error);
    stack->material = HC_FIRST_SKIN_MATERIAL + texture_count(d);
    bool made = text && hc_blueprint_read_line(import->blueprint, hc_span_of(key), hc_span_of(text),
                                               &import->loader, import->error);
    free(text);
    return made;
}

/* A stack has at least the cells of any over it and comes before them, so it gets its texture first. */
static bool make_textures(dresser *d, int use, int limit) {
    while (texture_count(d) < limit) {
        tile_stack *best = NULL;
        for (tile_stack *each = d->stacks + 1; each < d->stacks + d->stack_count; each++)
            if (!each->material && each->cells[use] > (best ? best->cells[use] : 0)) best = each;
        if (!best) break;
        if (!make_texture(d, best)) return false;
    }
    return true;
}

static int material_at(const dresser *d, int cell, int limit, int *simplified) {
    const tile_stack *stack = &d->stacks[d->shown[cell]], *own = stack;
    while (stack > d->stacks && (!stack->material || stack->material >= HC_FIRST_SKIN_MATERIAL + limit))
        stack = &d->stacks[stack->under];
    *simplified += stack != own;
    return stack->material;
}

/* A view from above has no ceiling, and Hullcast's own would not suit it. */
static bool open_to_daylight(hc_tiled_import *import) {
    static const struct {
        hc_header_key key;
        const char *name, *value;
    } LINES[] = {{HC_HEADER_CEILING, "ceiling", "sky"},
                 {HC_HEADER_SKY, "sky", "#8fb4d8"},
                 {HC_HEADER_FOG, "fog", "#8fb4d8"},
                 {HC_HEADER_FOG_DISTANCE, "fog-distance", "64"}};
    for (int i = 0; i < HC_COUNT(LINES); i++)
        if (hc_tiled_header_has(import, LINES[i].key, LINES[i].name)) return true;
    for (int i = 0; i < HC_COUNT(LINES); i++)
        if (!hc_blueprint_read_line(import->blueprint, hc_span_of(LINES[i].name), hc_span_of(LINES[i].value),
                                    NULL, import->error))
            return false;
    return true;
}

/* For the map's edge, and for cells with no tile, where Hullcast's own panels would not suit it either. */
static void set_defaults(hc_tiled_import *import, int wall, bool has_bare_floor) {
    hc_spec *defaults = &import->blueprint->defaults;
    if (wall && !hc_tiled_header_has(import, HC_HEADER_WALL, "wall"))
        hc_spec_set(defaults, HC_PROPERTY_WALL, HC_SURFACE(wall, 0xFFFFFF));
    if (has_bare_floor && !hc_tiled_header_has(import, HC_HEADER_FLOOR, "floor"))
        hc_spec_set(defaults, HC_PROPERTY_FLOOR, HC_SURFACE(HC_MATERIAL_FLAT, BARE_GROUND));
}

static bool has_open_edge(const hc_tiled_flat_map *flat) {
    for (int i = 0; i < flat->width * flat->height; i++) {
        int x = i % flat->width, y = i / flat->width;
        bool at_edge = x == 0 || y == 0 || x == flat->width - 1 || y == flat->height - 1;
        if (at_edge && hc_spec_get(&flat->cells[i], HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) == HC_SHAPE_OPEN)
            return true;
    }
    return false;
}

static bool dress_cells(const dresser *d) {
    int simplified = 0, worn = 0, first_wall = 0;
    bool has_bare_floor = false;
    for (int i = 0; i < d->flat->width * d->flat->height; i++) {
        hc_spec *cell = &d->flat->cells[i];
        bool is_floor = wants_floor(d, i);
        if (!is_floor && !wants_wall(d, i)) continue;
        int material = material_at(d, i, is_floor ? FLOOR_TEXTURES : HC_MAX_TEXTURES, &simplified);
        has_bare_floor |= is_floor && !material;
        if (!material) continue;
        if (!is_floor) cell->given &= ~SURFACE;
        hc_spec_set(cell, is_floor ? HC_PROPERTY_FLOOR : HC_PROPERTY_WALL, HC_SURFACE(material, 0xFFFFFF));
        if (!first_wall && hc_tiled_is_wall(cell->values[HC_PROPERTY_SHAPE])) first_wall = material;
        worn++;
    }
    if (simplified)
        hc_tiled_warn(
            d->import,
            "%d cells show a simpler picture than in Tiled, since a level has %d textures, of which "
            "%d can be floors",
            simplified, HC_MAX_TEXTURES, FLOOR_TEXTURES);
    if (worn) set_defaults(d->import, has_open_edge(d->flat) ? first_wall : 0, has_bare_floor);
    return !worn || open_to_daylight(d->import);
}

static bool dress(dresser *d) {
    if (!stack_layers(d)) return false;
    hc_tiled_warning_report(d->import, &d->import->unread_pictures,
                            "tiles look plain where their picture cannot be read");
    count_cells(d);
    return make_textures(d, 0, FLOOR_TEXTURES) && make_textures(d, 1, HC_MAX_TEXTURES) && dress_cells(d);
}

bool hc_tiled_wear_pictures(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_flat_map *flat,
                            const bool *is_numbered) {
    if (!import->loader.load || import->no_pictures) return true;
    dresser *d = hc_allocate(1, sizeof *d, import->error);
    if (!d) return false;
    d->import = import;
    d->map = map;
    d->flat = flat;
    d->is_numbered = is_numbered;
    d->stack_count = 1;
    d->unreadable = json_object();
    d->shown = hc_allocate((size_t)flat->width * (size_t)flat->height, sizeof *d->shown, import->error);
    bool dressed = d->shown && dress(d);
    json_decref(d->unreadable);
    free(d->shown);
    free(d);
    return dressed;
}
