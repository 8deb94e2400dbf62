/* Describing a level for guests, and building it again from that. */
#include "net/level_transfer.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "engine/level/textures.h"
#include "engine/level/travel.h"

hc_level_transfer hc_level_transfer_of_archived(const hc_level *level, const hc_level_archive *archive,
                                                int number) {
    HC_ASSERT(archive->files && number > 0);
    hc_level_transfer transfer = {
        .hash = hc_level_hash(level),
        .archive = {.number = number, .checksum = archive->checksum(archive->files)}};
    hc_copy_line(transfer.name, sizeof transfer.name, hc_span_of(archive->name));
    hc_copy_line(transfer.archive.title, sizeof transfer.archive.title, hc_span_of(archive->title));
    return transfer;
}

hc_level_transfer hc_level_transfer_of(const hc_level *level, const char *name, hc_text *body) {
    hc_level_transfer transfer = {.hash = hc_level_hash(level)};
    hc_copy_line(transfer.name, sizeof transfer.name, hc_travel_name(name));
    if (hc_level_is_builtin(name)) return transfer;
    char *text = hc_travel_text(level, NULL);
    body->failed |= !text;
    hc_put_span(body, hc_span_of(text ? text : ""));
    free(text);
    for (int i = 0; hc_level_texture_file(level, i); i++) {
        hc_skin_texels texels;
        hc_travel_texels(level, i, texels);
        hc_put_span(body, (hc_span){(const char *)texels, sizeof texels});
    }
    transfer.body = hc_text_span(body);
    return transfer;
}

void hc_put_level_transfer(hc_text *out, const hc_level_transfer *transfer, bool with_body) {
    hc_put_span(out, hc_span_of(transfer->name));
    hc_put_varint(out, transfer->hash);
    hc_put_varint(out, (uint64_t)transfer->archive.number);
    hc_put_varint(out, transfer->archive.checksum);
    hc_put_span(out, hc_span_of(transfer->archive.title));
    hc_put_span(out, with_body ? transfer->body : (hc_span){"", 0});
}

hc_level_transfer hc_take_level_transfer(hc_reader *in) {
    hc_level_transfer transfer;
    hc_copy_line(transfer.name, sizeof transfer.name, hc_take_span(in));
    transfer.hash = hc_take_varint(in);
    transfer.archive.number = hc_take_int(in, UINT16_MAX);
    transfer.archive.checksum = hc_take_varint(in);
    hc_copy_line(transfer.archive.title, sizeof transfer.archive.title, hc_take_span(in));
    transfer.body = hc_take_span(in);
    return transfer;
}

static bool load_texture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    hc_span texels = hc_take_span(context);
    if (texels.size == sizeof(hc_skin_texels)) return hc_bitmap_of_texels(texels.start, bitmap, error);
    return hc_fail(error, HC_ERROR_FORMAT, "the host did not send %s", file);
}

static hc_level *build(const hc_level_transfer *transfer, const hc_level_archive *archive, hc_error *error) {
    if (transfer->archive.number) {
        if (archive->files && archive->checksum(archive->files) == transfer->archive.checksum)
            return archive->load(archive->files, transfer->archive.number, error);
        hc_fail(error, HC_ERROR_ARGUMENT,
                archive->files ? "the host has other %s files than yours"
                               : "this is a %s floor, and each player needs their own files",
                transfer->archive.title);
        return NULL;
    }
    if (!transfer->body.size) return hc_level_builtin(transfer->name, error);
    hc_reader in = {.rest = transfer->body};
    hc_span text = hc_take_span(&in);
    return hc_level_parse_with(text.start, text.size, &(hc_texture_loader){&in, load_texture}, error);
}

hc_level *hc_level_transfer_load(const hc_level_transfer *transfer, const hc_level_archive *archive,
                                 hc_error *error) {
    hc_level *level = build(transfer, archive, error);
    if (!level || hc_level_hash(level) == transfer->hash) return level;
    hc_level_destroy(level);
    hc_fail(error, HC_ERROR_FORMAT, "%s is another level here than on the host", transfer->name);
    return NULL;
}
