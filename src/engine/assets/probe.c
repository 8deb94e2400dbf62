/* Walks the chunks of PNG and WAV files and the pages of Ogg files, and decodes nothing. */
#include "engine/assets/probe.h"

#include <limits.h>
#include <string.h>

#include "base/error.h"

typedef struct probed_file {
    const uint8_t *bytes;
    uint64_t size;
} probed_file;

static bool has_tag(probed_file file, uint64_t at, const char *tag) {
    size_t length = strlen(tag);
    return at + length <= file.size && !memcmp(file.bytes + at, tag, length);
}

/* Both read zeros past the end. */
static uint64_t little_endian(probed_file file, uint64_t at, int count) {
    uint64_t number = 0;
    for (uint64_t i = at + (uint64_t)count; i-- > at;)
        number = number << 8 | (i < file.size ? file.bytes[i] : 0);
    return number;
}

static uint64_t big_endian_32(probed_file file, uint64_t at) {
    return __builtin_bswap32((uint32_t)little_endian(file, at, 4));
}

static int capped(uint64_t number) { return number > INT_MAX ? INT_MAX : (int)number; }

static bool cut_short(hc_error *error) { return hc_fail(error, HC_ERROR_FORMAT, "the file is cut short"); }
static bool damaged(hc_error *error) { return hc_fail(error, HC_ERROR_FORMAT, "the file is damaged"); }

/* Names the format where it can, because renaming a file is a common way of trying to convert it. */
static bool wrong_format(probed_file file, const char *wanted, hc_error *error) {
    static const struct {
        int at;
        const char *tag, *name;
    } OTHERS[] = {
        {0, "\xFF\xD8\xFF", "JPEG"}, {0, "GIF8", "GIF"}, {8, "WEBP", "WebP"},    {0, "BM", "BMP"},
        {0, "\x89PNG", "PNG"},       {0, "ID3", "MP3"},  {0, "\xFF\xFB", "MP3"}, {0, "fLaC", "FLAC"},
        {0, "MThd", "MIDI"},         {4, "ftyp", "MP4"}, {8, "WAVE", "WAV"},     {28, "OpusHead", "Opus"},
        {0, "OggS", "Ogg"},
    };
    if (!file.size) return hc_fail(error, HC_ERROR_FORMAT, "the file is empty");
    for (int i = 0; i < HC_COUNT(OTHERS); i++)
        if (has_tag(file, (uint64_t)OTHERS[i].at, OTHERS[i].tag))
            return hc_fail(error, HC_ERROR_FORMAT, "the file holds %s data: save it as %s", OTHERS[i].name,
                           wanted);
    return hc_fail(error, HC_ERROR_FORMAT, "not a %s file", wanted);
}

bool hc_probe_picture(const void *bytes, size_t size, hc_media_info *info, hc_error *error) {
    enum { SIGNATURE = 8, CHUNK_OVERHEAD = 12 };
    probed_file file = {bytes, size};
    if (!has_tag(file, 0, "\x89PNG")) return wrong_format(file, "PNG", error);
    if (size < 33) return cut_short(error);
    *info =
        (hc_media_info){.width = capped(big_endian_32(file, 16)), .height = capped(big_endian_32(file, 20))};
    if (!has_tag(file, 4, "\r\n\x1A\n") || !has_tag(file, 12, "IHDR") || !info->width || !info->height)
        return damaged(error);
    for (uint64_t at = SIGNATURE; at < size; at += CHUNK_OVERHEAD + big_endian_32(file, at))
        if (has_tag(file, at + 4, "IEND")) return true;
    return cut_short(error);
}

static bool probe_wav(probed_file file, hc_media_info *info, hc_error *error) {
    enum { PCM = 1, FLOAT = 3, EXTENSIBLE = 0xFFFE };
    uint64_t frame_bytes = 0;
    for (uint64_t at = 12, length; at + 8 <= file.size; at += 8 + length + (length & 1)) {
        uint64_t body = at + 8;
        length = little_endian(file, at + 4, 4);
        if (has_tag(file, at, "fmt ")) {
            if (body + length > file.size) break;
            uint64_t encoding = little_endian(file, body, 2), bits = little_endian(file, body + 14, 2);
            if (encoding == EXTENSIBLE) encoding = little_endian(file, body + 24, 2);
            /* Not every browser decodes the others, such as ADPCM. */
            if (encoding != PCM && encoding != FLOAT)
                return hc_fail(error, HC_ERROR_FORMAT,
                               "the WAV is compressed: save it as 16-bit PCM, or as Ogg");
            info->channels = (int)little_endian(file, body + 2, 2);
            info->rate = capped(little_endian(file, body + 4, 4));
            frame_bytes = (uint64_t)info->channels * ((bits + 7) / 8);
        } else if (has_tag(file, at, "data")) {
            if (!frame_bytes) return damaged(error);
            /* A program that wrote to a pipe could not go back to fill in the length. */
            if (length >= 0x7FFF0000) length = file.size - body;
            info->frames = capped(length / frame_bytes);
            return body + length <= file.size || cut_short(error);
        }
    }
    return cut_short(error);
}

static bool probe_vorbis(probed_file file, hc_media_info *info, hc_error *error) {
    enum { PAGE_HEADER = 27, FIRST_PACKET = 28, HEADER_PACKETS = 3, BEGINS_STREAM = 2 };
    info->channels = (int)little_endian(file, FIRST_PACKET + 11, 1);
    info->rate = capped(little_endian(file, FIRST_PACKET + 12, 4));
    uint64_t packets = 0, frames = 0;
    /* Taggers leave other data after the last page. */
    for (uint64_t at = 0; has_tag(file, at, "OggS");) {
        if (at && little_endian(file, at + 5, 1) & BEGINS_STREAM)
            return hc_fail(error, HC_ERROR_FORMAT, "the Ogg file holds several streams: save it as one");
        uint64_t granule = little_endian(file, at + 6, 8), segments = little_endian(file, at + 26, 1);
        if (granule != UINT64_MAX) frames = granule;
        uint64_t table = at + PAGE_HEADER;
        at = table + segments;
        for (uint64_t i = 0; i < segments; i++) {
            uint64_t length = little_endian(file, table + i, 1);
            packets += length < 255;
            at += length;
        }
        if (at > file.size) return cut_short(error);
    }
    if (packets <= HEADER_PACKETS) return cut_short(error);
    info->frames = capped(frames);
    /* A packet gives up to half of a long block. Encoders' short blocks are an eighth of that, so a file
     * with far more packets than its length needs has understated the length. */
    uint64_t most_frames =
        (packets - HEADER_PACKETS) << (little_endian(file, FIRST_PACKET + 28, 1) >> 4) >> 1;
    return most_frames <= 16 * (uint64_t)info->frames + 65536 || damaged(error);
}

bool hc_probe_sound(const void *bytes, size_t size, hc_media_info *info, hc_error *error) {
    probed_file file = {bytes, size};
    bool is_wav = has_tag(file, 0, "RIFF") && has_tag(file, 8, "WAVE");
    bool is_vorbis = has_tag(file, 0, "OggS") && has_tag(file, 28, "\1vorbis");
    if (!is_wav && !is_vorbis) return wrong_format(file, "WAV or Ogg Vorbis", error);
    *info = (hc_media_info){0};
    if (!(is_wav ? probe_wav : probe_vorbis)(file, info, error)) return false;
    if (!info->channels || !info->rate) return damaged(error);
    return info->frames || hc_fail(error, HC_ERROR_FORMAT, "the sound is empty");
}
