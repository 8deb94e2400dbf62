/* Describing a level for guests, and building it again from that. */
#include "net/level_transfer.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "engine/level/travel.h"
#include "engine/media/packing.h"
#include "game/campaign/checkpoint.h"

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

/* Pictures have first claim on the room, then effects, and then music. Returns how many did not fit. */
static int put_files(const hc_level *level, hc_text *body) {
    enum { SIZE_BYTES = 5 };
    int count = 0, left_out = 0;
    while (hc_level_file(level, count, NULL)) count++;
    hc_text *packed = hc_allocate((size_t)count, sizeof *packed, NULL);
    body->failed |= !packed;
    size_t total = body->size + (size_t)count * SIZE_BYTES;
    for (hc_file_type turn = HC_FILE_PICTURE; packed && turn <= HC_FILE_MUSIC; turn++) {
        hc_file_type type;
        for (int i = 0; hc_level_file(level, i, &type); i++) {
            if (type != turn) continue;
            hc_travel_file(level, i, &packed[i]);
            body->failed |= packed[i].failed;
            if (type == HC_FILE_PICTURE || !packed[i].size ||
                total + packed[i].size <= HC_MAX_TRANSFER_BYTES) {
                total += packed[i].size;
                continue;
            }
            free(packed[i].bytes);
            packed[i] = (hc_text){0};
            left_out++;
        }
    }
    for (int i = 0; packed && i < count; i++) {
        hc_put_span(body, packed[i].size ? hc_text_span(&packed[i]) : hc_span_of(""));
        free(packed[i].bytes);
    }
    free(packed);
    return left_out;
}

hc_level_transfer hc_level_transfer_of(const hc_level *level, const char *name, hc_text *body) {
    hc_level_transfer transfer = {.hash = hc_level_hash(level)};
    hc_copy_line(transfer.name, sizeof transfer.name, hc_travel_name(name));
    if (hc_level_is_builtin(name)) return transfer;
    char *text = hc_travel_text(level, NULL);
    body->failed |= !text;
    hc_put_span(body, hc_span_of(text ? text : ""));
    free(text);
    transfer.sounds_left_out = put_files(level, body);
    transfer.body = hc_text_span(body);
    return transfer;
}

void hc_put_level_transfer(hc_text *out, const hc_level_transfer *transfer, bool with_body) {
    hc_put_span(out, hc_span_of(transfer->name));
    hc_put_varint(out, transfer->hash);
    hc_put_varint(out, (uint64_t)transfer->archive.number);
    hc_put_varint(out, transfer->archive.checksum);
    hc_put_span(out, hc_span_of(transfer->archive.title));
    hc_put_varint(out, (uint64_t)transfer->game_level);
    hc_put_span(out, with_body ? transfer->body : (hc_span){"", 0});
}

hc_level_transfer hc_take_level_transfer(hc_reader *in) {
    hc_level_transfer transfer;
    hc_copy_line(transfer.name, sizeof transfer.name, hc_take_span(in));
    transfer.hash = hc_take_varint(in);
    transfer.archive.number = hc_take_int(in, UINT16_MAX);
    transfer.archive.checksum = hc_take_varint(in);
    hc_copy_line(transfer.archive.title, sizeof transfer.archive.title, hc_take_span(in));
    transfer.game_level = hc_take_int(in, HC_MAX_PACKAGE_LEVELS);
    transfer.body = hc_take_span(in);
    return transfer;
}

/* The context is the body: the level's text, and then each of its files. */
static hc_span sent_file(const void *context, const char *file) {
    hc_reader in = {.rest = *(const hc_span *)context};
    hc_span contents = hc_span_of("");
    for (int left = hc_travel_file_index(hc_take_span(&in), file); left >= 0 && !in.failed; left--)
        contents = hc_take_span(&in);
    return contents;
}

static bool load_picture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    hc_span packed = sent_file(context, file);
    if (packed.size) return hc_unpack_bitmap(packed, bitmap, error);
    return hc_fail(error, HC_ERROR_FORMAT, "the host did not send %s", file);
}

/* Here and for music, one that the host has kept back is silent. */
static bool load_sound(void *context, const char *file, hc_pcm *pcm, hc_error *error) {
    hc_span packed = sent_file(context, file);
    if (packed.size) return hc_unpack_pcm(packed, pcm, error);
    *pcm = (hc_pcm){HC_MIN_SOUND_RATE, 1, 1, hc_allocate(1, sizeof(int16_t), error)};
    return pcm->samples != NULL;
}

static bool read_music(void *context, const char *file, void **bytes, size_t *size, hc_error *error) {
    hc_span sent = sent_file(context, file);
    if (!sent.size) return true;
    *size = sent.size;
    *bytes = hc_allocate(sent.size, 1, error);
    return *bytes && memcpy(*bytes, sent.start, sent.size);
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
    hc_span body = transfer->body, text = hc_take_span(&in);
    hc_texture_loader loader = {&body, load_picture, load_sound, read_music, NULL};
    return hc_level_parse_with(text.start, text.size, &loader, error);
}

static hc_level *checked(hc_level *level, const hc_level_transfer *transfer, hc_error *error) {
    if (!level || hc_level_hash(level) == transfer->hash) return level;
    hc_level_destroy(level);
    hc_fail(error, HC_ERROR_FORMAT, "%s is another level here than on the host", transfer->name);
    return NULL;
}

hc_level *hc_level_transfer_load(const hc_level_transfer *transfer, const hc_level_archive *archive,
                                 hc_error *error) {
    return checked(build(transfer, archive, error), transfer, error);
}

hc_level *hc_level_transfer_load_in(const hc_level_transfer *transfer, hc_package *package,
                                    const char *checkpoint, hc_error *error) {
    if (package)
        return checked(hc_checkpoint_level(checkpoint, package, transfer->game_level - 1, error), transfer,
                       error);
    hc_fail(error, HC_ERROR_FORMAT, "the host has not sent its game");
    return NULL;
}
