#include "net/charter.h"

#include <stdlib.h>
#include <string.h>

#include "level/travel.h"

hc_charter hc_charter_of(const hc_level *level, const char *name, hc_wolf_source wolf, hc_text *body) {
    hc_charter charter = {.hash = hc_level_hash(level), .wolf = wolf};
    hc_copy_line(charter.name, sizeof charter.name, wolf.floor ? hc_span_of("wolf3d") : hc_travel_name(name));
    if (wolf.floor || hc_level_is_builtin(name)) return charter;
    char *text = hc_travel_text(level, NULL);
    body->failed |= !text;
    hc_put_span(body, hc_span_of(text ? text : ""));
    free(text);
    for (int i = 0; hc_level_texture_file(level, i); i++) {
        hc_skin_texels texels;
        hc_travel_texels(level, i, texels);
        hc_put_span(body, (hc_span){(const char *)texels, sizeof texels});
    }
    charter.body = hc_text_span(body);
    return charter;
}

void hc_put_charter(hc_text *out, const hc_charter *charter, bool with_body) {
    hc_put_span(out, hc_span_of(charter->name));
    hc_put_varint(out, charter->hash);
    hc_put_varint(out, (uint64_t)charter->wolf.floor);
    hc_put_varint(out, charter->wolf.checksum);
    hc_put_span(out, with_body ? charter->body : (hc_span){"", 0});
}

hc_charter hc_take_charter(hc_reader *in) {
    hc_charter charter;
    hc_copy_line(charter.name, sizeof charter.name, hc_take_span(in));
    charter.hash = hc_take_varint(in);
    charter.wolf.floor = hc_take_int(in, HC_WOLF3D_MAX_FLOORS);
    charter.wolf.checksum = hc_take_varint(in);
    charter.body = hc_take_span(in);
    return charter;
}

static bool load_texture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    hc_span texels = hc_take_span(context);
    if (texels.size == sizeof(hc_skin_texels)) return hc_bitmap_of_texels(texels.start, bitmap, error);
    return hc_fail(error, HC_ERROR_FORMAT, "the host did not send %s", file);
}

static hc_level *build(const hc_charter *charter, const hc_wolf3d *files, hc_error *error) {
    if (charter->wolf.floor) {
        if (files && hc_wolf3d_checksum(files) == charter->wolf.checksum)
            return hc_wolf3d_level(files, charter->wolf.floor, error);
        hc_fail(error, HC_ERROR_ARGUMENT,
                files ? "the host has other Wolfenstein 3D files than yours"
                      : "this is a Wolfenstein 3D floor, and each player needs their own files");
        return NULL;
    }
    if (!charter->body.size) return hc_level_builtin(charter->name, error);
    hc_reader in = {.rest = charter->body};
    hc_span text = hc_take_span(&in);
    return hc_level_parse_with(text.start, text.size, &(hc_texture_loader){&in, load_texture}, error);
}

hc_level *hc_charter_level(const hc_charter *charter, const hc_wolf3d *files, hc_error *error) {
    hc_level *level = build(charter, files, error);
    if (!level || hc_level_hash(level) == charter->hash) return level;
    hc_level_destroy(level);
    hc_fail(error, HC_ERROR_FORMAT, "%s is another level here than on the host", charter->name);
    return NULL;
}
