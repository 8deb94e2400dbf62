/* The importer's steps, in order. */
#include "import/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

#include "engine/level/effects.h"
#include "engine/level/level.h"
#include "import/tiled/flat_map.h"
#include "import/tiled/header.h"
#include "import/tiled/solid_layers.h"

bool hc_tiled_is_map_name(const char *path) {
    const char *dot = strrchr(path, '.');
    hc_span ending = hc_span_of(dot ? dot : "");
    return hc_span_is(ending, ".tmx") || hc_span_is(ending, ".tmj") || hc_span_is(ending, ".json");
}

static bool draw(hc_tiled_import *import, const char *path) {
    hc_tiled_map map = {0};
    hc_tiled_objects objects = {0};
    hc_tiled_flat_map flat = {0};
    bool drawn = hc_tiled_map_read(import, path, &map) && hc_tiled_objects_read(import, &map, &objects) &&
                 hc_tiled_solid_layers_choose(import, &map, &objects) &&
                 hc_tiled_flatten(import, &map, &objects, &flat) &&
                 hc_tiled_to_blueprint(&flat, import->blueprint, import->error);
    hc_tiled_flat_map_release(&flat);
    free(objects.items);
    hc_tiled_map_release(&map);
    return drawn;
}

/* The map's cells as text. They are built first, to find which of their properties have no effect. */
static char *drawn_text(hc_tiled_import *import, const char *path) {
    hc_blueprint blueprint = {.atmosphere = HC_DEFAULT_ATMOSPHERE};
    import->blueprint = &blueprint;
    if (import->host->textures) import->loader = *import->host->textures;
    import->loader.media =
        import->loader.media ? hc_media_retain(import->loader.media) : hc_media_create(import->error);
    bool drawn = import->loader.media && draw(import, path);
    import->blueprint = NULL;
    if (!drawn) hc_blueprint_release(&blueprint);
    hc_level *level = drawn ? hc_level_build(&blueprint, import->error) : NULL;
    char *text = level && hc_level_prune(level, import->error) ? hc_level_text(level, import->error) : NULL;
    hc_level_destroy(level);
    return text;
}

static void release(hc_tiled_import *import) {
    json_decref(import->documents);
    json_decref(import->missing);
    json_decref(import->lines);
    json_decref(import->places);
    json_decref(import->used_places);
    json_decref(import->unknown_objects);
    if (import->loader.media) hc_media_trim(import->loader.media);
    hc_media_destroy(import->loader.media);
}

char *hc_tiled_text(const char *path, const hc_tiled_host *host, hc_error *error) {
    hc_error ignored;
    hc_tiled_import import = {.host = host, .error = error ? error : &ignored};
    char *drawn = drawn_text(&import, path), *text = drawn ? hc_tiled_header_join(&import, drawn) : NULL;
    free(drawn);
    release(&import);
    return text;
}

static hc_level *parse(hc_tiled_import *import, const char *drawn) {
    for (;;) {
        char *text = hc_tiled_header_join(import, drawn);
        hc_level *level =
            text ? hc_level_parse_with(text, strlen(text), &import->loader, import->error) : NULL;
        free(text);
        if (level || !hc_tiled_header_drop(import, import->error)) return level;
    }
}

/* Those of the cells would name lines that the user has never seen. */
static void warn_of_lines(hc_tiled_import *import, const hc_level *level) {
    enum { MAX_SHOWN = 20 };
    hc_error warnings[MAX_SHOWN];
    int count = import->lines ? hc_mini(hc_level_warnings(level, warnings, MAX_SHOWN), MAX_SHOWN) : 0;
    for (int i = 0; i < count && (size_t)warnings[i].line <= json_array_size(import->lines); i++) {
        hc_tiled_header_blame(import, &warnings[i]);
        hc_tiled_warn(import, "%s", warnings[i].message);
    }
}

hc_level *hc_tiled_load(const char *path, const hc_tiled_host *host, hc_error *error) {
    hc_error ignored;
    hc_tiled_import import = {.host = host, .error = error ? error : &ignored};
    char *drawn = drawn_text(&import, path);
    hc_level *level = drawn ? parse(&import, drawn) : NULL;
    if (level) warn_of_lines(&import, level);
    else if (drawn) hc_tiled_header_blame(&import, import.error);
    free(drawn);
    release(&import);
    return level;
}
