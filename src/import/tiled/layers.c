/* Picks solid layers by their names or by --walls, and leaves out hidden drafts. */
#include "import/tiled/layers.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_exact_name(const hc_tiled_layer *layer, hc_span name) {
    return strlen(layer->name) == name.size && memcmp(layer->name, name.start, name.size) == 0;
}

static bool has_name(const hc_tiled_layer *layer, hc_span name) {
    return hc_tiled_same_name(hc_span_of(layer->name), name);
}

/* Whether `name` is any run of the names in "Group/Inner group/Layer". */
static bool has_in_path(const hc_tiled_layer *layer, hc_span name) {
    for (const char *from = layer->path; from; from = strchr(from, '/')) {
        from += *from == '/';
        for (const char *to = from; *to;) {
            to += 1 + strcspn(to + 1, "/");
            if (hc_tiled_same_name((hc_span){from, (size_t)(to - from)}, name)) return true;
        }
    }
    return false;
}

/* Makes solid the layers that match a name most closely. */
static bool pick(hc_tiled_map *map, hc_span name) {
    static bool (*const TESTS[])(const hc_tiled_layer *, hc_span) = {has_exact_name, has_name, has_in_path};
    bool found = false;
    for (int test = 0; !found && test < HC_COUNT(TESTS); test++)
        for (int i = 0; i < map->layer_count; i++)
            if (TESTS[test](&map->layers[i], name)) found = map->layers[i].solid = true;
    return found;
}

/* One name, or else several with commas between. */
static bool pick_all(hc_tiled_import *import, hc_tiled_map *map, hc_span names) {
    for (hc_span name = names; !pick(map, names); name = names)
        if (!hc_span_split(names, ',', &name, &names) || !pick(map, name))
            return hc_tiled_fail_with_layers(import, map, "--walls names no layer: '%.*s'",
                                             HC_SPAN_ARGS(name));
    return true;
}

static bool is_shown_elsewhere(const hc_tiled_map *map, const hc_tiled_layer *hidden) {
    for (const hc_tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        if (layer->solid && !layer->hidden_by && layer->has_tiles == hidden->has_tiles &&
            has_name(layer, hc_span_of(hidden->name)))
            return true;
    return false;
}

/* Authors hide their collision and spawn layers, so hidden layers count. But they also hide drafts, and a
 * building's other storeys, whose wall layers have the same names as the visible ones. */
static void leave_out_drafts(hc_tiled_map *map) {
    hc_tiled_layer *end = map->layers + map->layer_count;
    for (hc_tiled_layer *layer = map->layers; layer < end; layer++) {
        if (!layer->hidden_by || layer->left_out) continue;
        layer->left_out = hc_tiled_names_draft(layer->name) ||
                          hc_tiled_names_draft(hc_tiled_string(layer->hidden_by, "name"));
        if (!hc_tiled_role_is_solid(layer->role) || !is_shown_elsewhere(map, layer)) continue;
        for (hc_tiled_layer *other = map->layers; other < end; other++)
            other->left_out |= other->hidden_by == layer->hidden_by;
    }
}

bool hc_tiled_layers_assign(hc_tiled_import *import, hc_tiled_map *map) {
    const char *const *names = import->host->walls;
    map->walls_picked = names && *names;
    for (; map->walls_picked && *names; names++)
        if (!pick_all(import, map, hc_span_of(*names))) return false;
    hc_tiled_layer *end = map->layers + map->layer_count;
    for (hc_tiled_layer *layer = map->layers; !map->walls_picked && layer < end; layer++)
        layer->solid = hc_tiled_role_is_solid(layer->role);
    leave_out_drafts(map);
    for (hc_tiled_layer *layer = map->layers; layer < end; layer++) {
        if (map->walls_picked && layer->solid) layer->left_out = false;
        if (layer->left_out) layer->solid = false;
        if (!map->walls_layer && layer->solid && layer->has_tiles && has_name(layer, hc_span_of("walls")))
            map->walls_layer = layer;
    }
    return true;
}

void hc_tiled_layer_write(const hc_tiled_map *map, const hc_tiled_layer *layer, hc_text *text) {
    int namesakes = 0;
    for (int i = 0; i < map->layer_count; i++)
        namesakes += strncmp(map->layers[i].name, layer->name, sizeof layer->path) == 0;
    char line[sizeof layer->path];
    hc_copy_line(line, sizeof line, hc_span_of(namesakes > 1 ? layer->path : layer->name));
    hc_text_append(text, "'%s'%s", line, layer->hidden_by ? " (hidden)" : "");
}

/* A list too long for the error is given before it, as a note. */
bool hc_tiled_fail_with_layers(hc_tiled_import *import, const hc_tiled_map *map, const char *format, ...) {
    char cause[sizeof import->error->message];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    hc_text text = {0};
    hc_text_append(&text, map->layer_count ? "layers: " : "it has no layers");
    for (int i = 0; i < map->layer_count; i++) {
        if (i) hc_text_append(&text, ", ");
        hc_tiled_layer_write(map, &map->layers[i], &text);
    }
    char *list = hc_text_finish(&text, import->error);
    if (!list) return false;
    bool fits = strlen(cause) + strlen("; ") + strlen(list) < sizeof cause;
    if (!fits) hc_tiled_note(import, list);
    hc_fail(import->error, HC_ERROR_FORMAT, "%s%s%s", cause, fits ? "; " : "", fits ? list : "");
    free(list);
    return false;
}
