/* The importer's steps, in order. */
#include "import/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "engine/level/level.h"
#include "import/tiled/flat_map.h"
#include "import/tiled/solid_layers.h"

bool hc_tiled_is_map_name(const char *path) {
    const char *dot = strrchr(path, '.');
    hc_span ending = hc_span_of(dot ? dot : "");
    return hc_span_is(ending, ".tmx") || hc_span_is(ending, ".tmj") || hc_span_is(ending, ".json");
}

hc_level *hc_tiled_load(const char *path, const hc_tiled_host *host, hc_error *error) {
    hc_error ignored;
    hc_blueprint blueprint = {.atmosphere = HC_DEFAULT_ATMOSPHERE};
    hc_tiled_import import = {.host = host, .blueprint = &blueprint, .error = error ? error : &ignored};
    hc_tiled_map map = {0};
    hc_tiled_objects objects = {0};
    hc_tiled_flat_map flat = {0};
    bool drawn = hc_tiled_map_read(&import, path, &map) && hc_tiled_objects_read(&import, &map, &objects) &&
                 hc_tiled_solid_layers_choose(&import, &map, &objects) &&
                 hc_tiled_flatten(&import, &map, &objects, &flat) &&
                 hc_tiled_to_blueprint(&flat, &blueprint, import.error);
    hc_tiled_flat_map_release(&flat);
    free(objects.items);
    hc_tiled_map_release(&map);
    json_decref(import.documents);
    json_decref(import.missing);
    if (drawn) return hc_level_build(&blueprint, error);
    hc_blueprint_release(&blueprint);
    return NULL;
}
