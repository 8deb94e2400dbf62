#include "net/level_transfer.h"

#include <stdlib.h>
#include <string.h>

#include "engine/level/travel.h"

hc_level_transfer hc_level_transfer_of(const hc_level *level, const char *name, hc_wolf_source wolf,
                                       hc_text *body) {
    hc_level_transfer level_transfer = {.hash = hc_level_hash(level), .wolf = wolf};
    hc_copy_line(level_transfer.name, sizeof level_transfer.name,
                 wolf.floor ? hc_span_of("wolf3d") : hc_travel_name(name));
    if (wolf.floor || hc_level_is_builtin(name)) return level_transfer;
    char *text = hc_travel_text(level, NULL);
    body->failed |= !text;
    hc_put_span(body, hc_span_of(text ? text : ""));
    free(text);
    for (int i = 0; hc_level_texture_file(level, i); i++) {
        hc_skin_texels texels;
        hc_travel_texels(level, i, texels);
        hc_put_span(body, (hc_span){(const char *)texels, sizeof texels});
    }
    level_transfer.body = hc_text_span(body);
    return level_transfer;
}

void hc_put_level_transfer(hc_text *out, const hc_level_transfer *level_transfer, bool with_body) {
    hc_put_span(out, hc_span_of(level_transfer->name));
    hc_put_varint(out, level_transfer->hash);
    hc_put_varint(out, (uint64_t)level_transfer->wolf.floor);
    hc_put_varint(out, level_transfer->wolf.checksum);
    hc_put_span(out, with_body ? level_transfer->body : (hc_span){"", 0});
}

hc_level_transfer hc_take_level_transfer(hc_reader *in) {
    hc_level_transfer level_transfer;
    hc_copy_line(level_transfer.name, sizeof level_transfer.name, hc_take_span(in));
    level_transfer.hash = hc_take_varint(in);
    level_transfer.wolf.floor = hc_take_int(in, HC_WOLF3D_MAX_FLOORS);
    level_transfer.wolf.checksum = hc_take_varint(in);
    level_transfer.body = hc_take_span(in);
    return level_transfer;
}

static bool load_texture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    hc_span texels = hc_take_span(context);
    if (texels.size == sizeof(hc_skin_texels)) return hc_bitmap_of_texels(texels.start, bitmap, error);
    return hc_fail(error, HC_ERROR_FORMAT, "the host did not send %s", file);
}

static hc_level *build(const hc_level_transfer *level_transfer, const hc_wolf3d *files, hc_error *error) {
    if (level_transfer->wolf.floor) {
        if (files && hc_wolf3d_checksum(files) == level_transfer->wolf.checksum)
            return hc_wolf3d_level(files, level_transfer->wolf.floor, error);
        hc_fail(error, HC_ERROR_ARGUMENT,
                files ? "the host has other Wolfenstein 3D files than yours"
                      : "this is a Wolfenstein 3D floor, and each player needs their own files");
        return NULL;
    }
    if (!level_transfer->body.size) return hc_level_builtin(level_transfer->name, error);
    hc_reader in = {.rest = level_transfer->body};
    hc_span text = hc_take_span(&in);
    return hc_level_parse_with(text.start, text.size, &(hc_texture_loader){&in, load_texture}, error);
}

hc_level *hc_level_transfer_level(const hc_level_transfer *level_transfer, const hc_wolf3d *files,
                                  hc_error *error) {
    hc_level *level = build(level_transfer, files, error);
    if (!level || hc_level_hash(level) == level_transfer->hash) return level;
    hc_level_destroy(level);
    hc_fail(error, HC_ERROR_FORMAT, "%s is another level here than on the host", level_transfer->name);
    return NULL;
}
