/* Picks the importer for a level's file, and passes on its notes. */
#include "files/map_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "files/level_file.h"
#include "files/ros_map.h"

size_t map_file_limit(const char *path) {
    const char *dot = strrchr(path, '.');
    hc_span ending = hc_span_of(dot ? dot : "");
    if (ros_is_map_name(path)) return ROS_MAP_MAX_BYTES;
    return hc_span_is(ending, ".pgm") || hc_span_is(ending, ".png") ? HC_MAX_MAP_BYTES : HC_MAX_LEVEL_BYTES;
}

/* ROS 1 saves the picture's whole path, which is wrong once the map is copied, so one beside it comes first.
 */
static char *read_ros_picture(const char *path, const ros_map *map, const hc_tiled_host *host,
                              hc_map_desc *desc, hc_error *error) {
    char picture[PATH_MAX], *bytes = NULL;
    const char *names[] = {*map->image == '/' ? hc_base_name(map->image) : map->image, map->image};
    for (int i = 0; !bytes && i < 1 + (names[0] != names[1]); i++) {
        desc->name = names[i];
        if (level_file_locate(path, names[i], picture, error))
            bytes = host->read(host->context, picture, HC_MAX_MAP_BYTES, &desc->size, error);
    }
    desc->bytes = bytes;
    return bytes;
}

static char *ros_text(const char *path, hc_span yaml, const hc_tiled_host *host, hc_error *error) {
    ros_map map;
    if (!ros_map_parse(yaml.start, yaml.size, &map, error)) return NULL;
    hc_error cause;
    hc_map_desc desc = {.loader = host->textures, .rules = &map.rules};
    char *bytes = read_ros_picture(path, &map, host, &desc, &cause);
    char *text = bytes ? hc_map_text(&desc, &cause) : NULL;
    free(bytes);
    if (!text) hc_fail(error, cause.status, "image %.100s: %s", map.image, cause.message);
    return text;
}

static void tell_notes(const char *text, const hc_tiled_host *host) {
    for (hc_span rest = hc_span_of(text); host->note;) {
        hc_span line = hc_take_line(&rest);
        if (!hc_span_is(hc_take_word(&line), "//")) return;
        char note[256];
        hc_copy_line(note, sizeof note, hc_span_trim(line));
        host->note(host->context, note);
    }
}

char *map_file_to_text(const char *path, char *bytes, size_t *size, const hc_tiled_host *host,
                       hc_error *error) {
    bool is_ros = ros_is_map_name(path);
    if (!is_ros && !hc_map_is_known(bytes, *size)) return bytes;
    hc_map_desc desc = {.bytes = bytes, .size = *size, .loader = host->textures, .name = hc_base_name(path)};
    char *text = is_ros ? ros_text(path, (hc_span){bytes, *size}, host, error) : hc_map_text(&desc, error);
    free(bytes);
    if (!text) return NULL;
    *size = strlen(text);
    tell_notes(text, host);
    return text;
}
