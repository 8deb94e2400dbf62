/* Weighs names, marks and layout to decide which layers are solid, and refuses to guess when they
 * conflict. */
#include "import/tiled/solid_layers.h"

#include <stdlib.h>

#include "content/hullcast/kinds/ids.h"
#include "import/tiled/format/tiles.h"
#include "import/tiled/layers.h"
#include "import/tiled/layout.h"
#include "import/tiled/properties.h"

/* What one layer holds, counted in tiles or objects. */
typedef struct layer_counts {
    int count;
    int by_solidity[HC_TILED_SOLIDITY_COUNT];
    int by_class;     /* walls by a keyword of level text */
    int classless;    /* with no keyword */
    int meaningless;  /* with no keyword, and no known property either */
    int marked;       /* solid, even where the layer's name has said so already */
    int bare;         /* solid objects with no other meaning: collision shapes */
    const char *mark; /* the first that made one solid */
} layer_counts;

typedef struct map_counts {
    hc_tiled_import *import;
    hc_tiled_map *map;
    layer_counts *layers;
    const hc_tiled_layer *guessed;
    int start; /* a cell's index, or -1 */
} map_counts;

static layer_counts *counts_of(const map_counts *s, const hc_tiled_layer *layer) {
    return &s->layers[layer - s->map->layers];
}

static void count(map_counts *s, layer_counts *layer, const hc_spec *words, hc_tiled_solidity solidity,
                  const char *mark, int cell) {
    layer->count++;
    layer->by_solidity[solidity]++;
    layer->by_class += !solidity && hc_tiled_is_wall(hc_spec_get(words, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN));
    if (solidity == HC_TILED_BY_MARK && !layer->mark) layer->mark = mark;
    if (s->start < 0 && hc_spec_get(words, HC_PROPERTY_THING, HC_THING_NONE) == HC_THING_START)
        s->start = cell;
}

typedef struct tile_counter {
    map_counts *s;
    const hc_tiled_layer *layer;
} tile_counter;

static bool count_tile(void *context, const hc_tiled_placed_tile *placed) {
    const tile_counter *counter = context;
    const hc_tiled_tile *tile = placed->tile;
    layer_counts *layer = counts_of(counter->s, counter->layer);
    count(counter->s, layer, &tile->words, placed->solidity, tile->mark.by,
          placed->y * hc_tiled_map_width(counter->s->map) + placed->x);
    layer->marked += tile->mark.is_property ? tile->mark.state == HC_TILED_MARKED_SOLID
                                            : !tile->words.given && tile->mark.state == HC_TILED_MARKED_SOLID;
    layer->marked += tile->collision_shapes != NULL;
    layer->classless += !tile->words.given;
    layer->meaningless += !(tile->words.given | tile->spec.given | counter->layer->spec.given);
    return true;
}

static bool count_tiles(map_counts *s, const hc_tiled_layer *layer) {
    *counts_of(s, layer) = (layer_counts){0};
    return hc_tiled_each_tile(s->import, s->map, layer, count_tile, &(tile_counter){s, layer});
}

static bool count_all(map_counts *s, const hc_tiled_objects *objects) {
    hc_tiled_map *map = s->map;
    int width = hc_tiled_map_width(map), cells = width * hc_tiled_map_height(map);
    for (hc_tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!count_tiles(s, layer)) return false;
        /* A wall layer with no gap holds the floor too, and its marks tell which is which. */
        const layer_counts *found = counts_of(s, layer);
        if (found->by_solidity[HC_TILED_BY_LAYER] < cells || !found->marked) continue;
        layer->solid = false;
        layer->by_marks = true;
        if (!count_tiles(s, layer)) return false;
    }
    for (const hc_tiled_object *object = objects->items; object < objects->items + objects->count; object++) {
        counts_of(s, object->layer)->bare += object->solidity && !object->spec.given;
        count(s, counts_of(s, object->layer), &object->spec, object->solidity, object->mark.by,
              object->area.top * width + object->area.left);
    }
    return true;
}

/* How clearly a map says where its walls are, in rising order. */
typedef enum wall_evidence { NOTHING, SOME_BY_CLASS, SOME, MARKED_TILES, ALL } wall_evidence;

static wall_evidence evidence_in(const map_counts *s, const hc_tiled_layer *layer) {
    const layer_counts *found = counts_of(s, layer);
    int marked = found->by_solidity[HC_TILED_BY_MARK] + found->by_solidity[HC_TILED_BY_SHAPE];
    int walls = layer->has_tiles ? found->by_solidity[HC_TILED_BY_LAYER] : found->bare;
    if (layer->solid && layer->role == HC_TILED_WALLS && walls) return ALL;
    if (marked && layer->has_tiles) return MARKED_TILES;
    if (marked || found->by_solidity[HC_TILED_BY_LAYER]) return SOME;
    return found->by_class ? SOME_BY_CLASS : NOTHING;
}

static hc_tiled_layer *first_tile_layer(const map_counts *s) {
    for (hc_tiled_layer *layer = s->map->layers; layer < s->map->layers + s->map->layer_count; layer++)
        if (layer->has_tiles && counts_of(s, layer)->count) return layer;
    return NULL;
}

/* Whether a layer is visible, and nothing says what its tiles are. */
static bool is_unexplained(const map_counts *s, const hc_tiled_layer *layer) {
    const layer_counts *found = counts_of(s, layer);
    return !layer->hidden_by && layer->role == HC_TILED_UNKNOWN && found->meaningless && !found->marked;
}

static bool has_rival(const map_counts *s, const hc_tiled_layer *first) {
    for (const hc_tiled_layer *layer = s->map->layers; layer < s->map->layers + s->map->layer_count; layer++)
        if (layer != first && is_unexplained(s, layer)) return true;
    return false;
}

static bool refuse(const map_counts *s) {
    /* A game's levels take no options. */
    return hc_tiled_fail_with_layers(
        s->import, s->map,
        s->import->host->shared
            ? "it is not clear what is solid: name a layer Walls, or give solid tiles a true 'collides'"
            : "it is not clear what is solid: pick a layer with --walls NAME, or give solid tiles a true "
              "'collides'");
}

/* A floor lies under most of a map. Ground that does not may be a platformer's, which is solid. */
static bool may_be_solid_ground(const map_counts *s, const hc_tiled_layer *layer) {
    const layer_counts *found = counts_of(s, layer);
    if (layer->role != HC_TILED_GROUND || layer->hidden_by) return false;
    if (!layer->has_tiles) return !found->count && json_array_size(json_object_get(layer->node, "objects"));
    return found->meaningless && 2 * found->count < hc_tiled_map_width(s->map) * hc_tiled_map_height(s->map);
}

static bool is_whole_floor(const map_counts *s, const hc_tiled_layer *layer) {
    return layer->role == HC_TILED_GROUND && layer->has_tiles && !layer->hidden_by &&
           counts_of(s, layer)->count == hc_tiled_map_width(s->map) * hc_tiled_map_height(s->map);
}

/* Refuses a map whose only solids are a few obstacles that enclose nothing, if it has ground that may be
 * solid. */
static bool check_ground(const map_counts *s) {
    bool doubt = false;
    for (const hc_tiled_layer *layer = s->map->layers; layer < s->map->layers + s->map->layer_count;
         layer++) {
        hc_tiled_layout layout = HC_TILED_LIKE_GROUND;
        if (layer->solid && layer->has_tiles &&
            !hc_tiled_layout_of(s->import, s->map, layer, s->start, &layout))
            return false;
        if (layout >= HC_TILED_LIKE_ROOMS || is_whole_floor(s, layer)) return true;
        doubt |= may_be_solid_ground(s, layer);
    }
    return !doubt || refuse(s);
}

/* Refuses a map that has an unexplained layer laid out like rooms. */
static bool check_unexplained(const map_counts *s) {
    for (const hc_tiled_layer *layer = s->map->layers; layer < s->map->layers + s->map->layer_count;
         layer++) {
        hc_tiled_layout layout = HC_TILED_LIKE_GROUND;
        if (is_unexplained(s, layer) && !hc_tiled_layout_of(s->import, s->map, layer, s->start, &layout))
            return false;
        if (layout >= HC_TILED_LIKE_ROOMS) return refuse(s);
    }
    return true;
}

/* The more other evidence there is, the more the first tile layer must look like walls to be taken as
 * them. */
static hc_tiled_layout layout_needed(wall_evidence most, const hc_tiled_layer *first) {
    if (most == MARKED_TILES || first->role == HC_TILED_GROUND) return HC_TILED_AROUND_START;
    return most == SOME ? HC_TILED_LIKE_ROOMS : HC_TILED_LIKE_WALLS;
}

/* Where names and marks do not settle it, the first tile layer is the walls if it is laid out like them. */
static bool decide(map_counts *s) {
    hc_tiled_map *map = s->map;
    wall_evidence most = map->walls_picked || map->walls_layer ? ALL : NOTHING;
    int meaningless = 0;
    for (const hc_tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (evidence_in(s, layer) > most) most = evidence_in(s, layer);
        meaningless += counts_of(s, layer)->meaningless;
    }
    if (most == ALL) return true;
    hc_tiled_layer *first = first_tile_layer(s);
    bool candidate = first && (first->role == HC_TILED_UNKNOWN || first->role == HC_TILED_GROUND) &&
                     counts_of(s, first)->classless && !counts_of(s, first)->marked;
    hc_tiled_layout layout = HC_TILED_LIKE_GROUND;
    if (candidate && !hc_tiled_layout_of(s->import, map, first, s->start, &layout)) return false;
    if (candidate && layout >= layout_needed(most, first)) {
        if (has_rival(s, first)) return refuse(s);
        first->solid = true;
        s->guessed = first;
        return count_tiles(s, first);
    }
    if (most == NOTHING) return (first && !meaningless && !candidate) || refuse(s);
    return most == MARKED_TILES || ((most != SOME || check_ground(s)) && check_unexplained(s));
}

static void begin_item(hc_text *text, const char *heading) {
    hc_text_append(text, "%s", text->size ? ", " : heading);
}

static void write_solid(const map_counts *s, const hc_tiled_layer *layer, hc_text *text) {
    const layer_counts *found = counts_of(s, layer);
    const char *members = layer->has_tiles ? "tiles" : "objects";
    int marked = found->by_solidity[HC_TILED_BY_MARK], shaped = found->by_solidity[HC_TILED_BY_SHAPE];
    if (!layer->solid && !marked && !shaped && !found->by_class) return;
    begin_item(text, "solid: ");
    if (!layer->solid) {
        char mark[48];
        hc_copy_line(mark, sizeof mark, hc_span_of(marked ? found->mark : ""));
        hc_text_append(text, "%s", members);
        if (marked) hc_text_append(text, " marked '%s'", mark);
        if (shaped) hc_text_append(text, "%s with a collision shape", marked ? " or" : "");
        if (found->by_class) hc_text_append(text, "%s of a wall's class", marked || shaped ? " or" : "");
        hc_text_append(text, " in ");
    }
    hc_text_append(text, layer == s->guessed ? "the first tile layer " : "layer ");
    hc_tiled_layer_write(s->map, layer, text);
    if (!found->count) hc_text_append(text, " (empty)");
}

static void write_layer(const map_counts *s, const hc_tiled_layer *layer, const char *heading,
                        hc_text *text) {
    begin_item(text, heading);
    hc_tiled_layer_write(s->map, layer, text);
}

static bool report(const map_counts *s) {
    enum { SOLID, OPEN, HIDDEN, LEFT_OUT, PARTS };
    hc_text parts[PARTS] = {0}, whole = {0};
    for (const hc_tiled_layer *layer = s->map->layers; layer < s->map->layers + s->map->layer_count;
         layer++) {
        const layer_counts *found = counts_of(s, layer);
        size_t before = parts[SOLID].size;
        write_solid(s, layer, &parts[SOLID]);
        if (parts[SOLID].size > before) continue;
        if (layer->left_out) write_layer(s, layer, "; left out: ", &parts[LEFT_OUT]);
        else if (found->meaningless) write_layer(s, layer, "; not solid: ", &parts[OPEN]);
        else if (layer->hidden_by && found->count) write_layer(s, layer, "; also read: ", &parts[HIDDEN]);
    }
    if (!parts[SOLID].size) hc_text_append(&parts[SOLID], "solid: nothing");
    for (int i = 0; i < PARTS; i++) {
        if (parts[i].size) hc_text_append_bytes(&whole, parts[i].bytes, parts[i].size);
        free(parts[i].bytes);
    }
    char *note = hc_text_finish(&whole, s->import->error);
    if (!note) return false;
    hc_tiled_note(s->import, note);
    free(note);
    return true;
}

bool hc_tiled_solid_layers_choose(hc_tiled_import *import, hc_tiled_map *map,
                                  const hc_tiled_objects *objects) {
    map_counts s = {.import = import, .map = map, .start = -1};
    s.layers = hc_allocate((size_t)map->layer_count + 1, sizeof *s.layers, import->error);
    bool chosen = s.layers && count_all(&s, objects) && decide(&s) && report(&s);
    free(s.layers);
    return chosen;
}
