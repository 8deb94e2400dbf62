/* A recording's level: its own text and pictures, or a floor from the user's files. */
#include <stdlib.h>
#include <string.h>

#include "engine/level/travel.h"
#include "engine/media/packing.h"
#include "replay/recording.h"

typedef struct recorded_pictures {
    hc_span level_text;
    hc_json list;
} recorded_pictures;

static bool load_picture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    const recorded_pictures *from = context;
    int index = hc_travel_file_index(from->level_text, file);
    hc_span text = hc_span_of(index < 0 ? "" : hc_json_text(hc_json_at(from->list, (size_t)index)));
    char *bytes = hc_allocate(text.size + 1, 1, error);
    size_t size = 0;
    if (bytes && !hc_base64_decode(text, (uint8_t *)bytes, &size, NULL)) size = 0;
    bool loaded = bytes && hc_unpack_bitmap((hc_span){bytes, size}, bitmap, error);
    free(bytes);
    return loaded;
}

static hc_level *own_level(hc_json root, hc_error *error) {
    const char *text = hc_json_text(hc_json_get(root, "levelText"));
    recorded_pictures pictures = {hc_span_of(text), hc_json_get(root, "textures")};
    hc_error cause;
    hc_level *level = hc_level_parse_with(text, strlen(text),
                                          &(hc_texture_loader){&pictures, .load = load_picture}, &cause);
    if (!level) hc_fail(error, cause.status, "the recording's level is damaged: %s", cause.message);
    return level;
}

static hc_level *wolf_level(hc_wolf_source source, const hc_wolf3d *files, hc_error *error) {
    if (files && hc_wolf3d_checksum(files) == source.checksum)
        return hc_wolf3d_level(files, source.floor, error);
    hc_fail(error, HC_ERROR_MISSING,
            files ? "floor %d was recorded with other Wolfenstein 3D files than these"
                  : "this is floor %d of Wolfenstein 3D, and it needs your own files of that game",
            source.floor);
    return NULL;
}

hc_level *hc_recording_level(const hc_recording *recording, const hc_wolf3d *files, hc_error *error) {
    hc_level *level =
        recording->wolf.floor ? wolf_level(recording->wolf, files, error) : own_level(recording->root, error);
    if (!level || hc_level_grid(level)->mover_count == recording->shown->motion_count) return level;
    hc_level_destroy(level);
    hc_fail(error, HC_ERROR_FORMAT, "the recording is damaged: its scenes are of another level");
    return NULL;
}
