/* A recording's level: its own text and textures, or a floor from the user's files. */
#include <stdlib.h>
#include <string.h>

#include "engine/level/textures.h"
#include "replay/recording.h"

enum { SIDE = HC_SKIN_SIDE, TEXTURE_LETTERS = (sizeof(hc_skin_texels) + 2) / 3 * 4 };

typedef struct texture_cursor {
    hc_json textures;
    size_t next; /* a level asks for them in order */
} texture_cursor;

static bool load_texture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)file;
    texture_cursor *from = context;
    hc_span text = hc_span_of(hc_json_text(hc_json_at(from->textures, from->next++)));
    hc_color texels[SIDE * SIDE + 1];
    size_t size;
    if (text.size != TEXTURE_LETTERS || !hc_base64_decode(text, (uint8_t *)texels, &size, NULL) ||
        size != sizeof(hc_skin_texels))
        return hc_fail(error, HC_ERROR_FORMAT, "its picture is missing or wrong");
    return hc_bitmap_of_texels(texels, bitmap, error);
}

static hc_level *own_level(hc_json root, hc_error *error) {
    const char *text = hc_json_text(hc_json_get(root, "levelText"));
    texture_cursor pictures = {.textures = hc_json_get(root, "textures")};
    hc_error cause;
    hc_level *level =
        hc_level_parse_with(text, strlen(text), &(hc_texture_loader){&pictures, load_texture}, &cause);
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
