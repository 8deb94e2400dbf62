/* Errors, limits and opening a level, for every module. */
#include "common.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "files.h"
#include "hullcast/maps.h"

hc_error *web_error_create(void) { return hc_allocate(1, sizeof(hc_error), NULL); }
hc_status web_error_status(const hc_error *error) { return error->status; }
int web_error_line(const hc_error *error) { return error->line; }
const char *web_error_message(const hc_error *error) { return error->message; }
void web_fail(hc_error *error, const char *message) { hc_fail(error, HC_ERROR_ARGUMENT, "%s", message); }

int web_max_level_bytes(void) { return HC_MAX_LEVEL_BYTES; }
int web_max_wolf3d_bytes(void) { return HC_WOLF3D_MAX_FILE_BYTES; }

hc_level *web_level_open(const char *name, const char *text, size_t size, hc_error *error) {
    if (!text) return hc_level_builtin(name, error);
    hc_texture_loader loader = web_loader(NULL);
    if (!hc_map_is_known(text, size)) return hc_level_parse_with(text, size, &loader, error);
    char *map =
        hc_map_text(&(hc_map_desc){.bytes = text, .size = size, .loader = &loader, .name = name}, error);
    hc_level *level = map ? hc_level_parse_with(map, strlen(map), &loader, error) : NULL;
    free(map);
    return level;
}
