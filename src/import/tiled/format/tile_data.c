/* The CSV, base64, zlib, gzip and zstd decoders for tile data. */
#include "import/tiled/format/tile_data.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/bytes.h"

enum { GID_BYTES = 4 };

static bool fail_too_many(size_t count, hc_error *error) {
    return hc_fail(error, HC_ERROR_FORMAT, "the data holds more than the %zu cells that its size calls for",
                   count);
}

static bool check_count(size_t found, size_t count, hc_error *error) {
    if (found > count) return fail_too_many(count, error);
    return found == count || hc_fail(error, HC_ERROR_FORMAT,
                                     "the data holds %zu cells, and its size calls for %zu", found, count);
}

bool hc_tiled_gid(const json_t *number, uint32_t *gid, hc_error *error) {
    double value = json_is_number(number) ? json_number_value(number) : -1;
    if (value < 0 || value > UINT32_MAX || value != floor(value))
        return hc_fail(error, HC_ERROR_FORMAT, "a tile's number is not a whole number from 0 to %u",
                       UINT32_MAX);
    *gid = (uint32_t)value;
    return true;
}

static bool read_list(const json_t *list, uint32_t *gids, size_t count, hc_error *error) {
    if (!check_count(json_array_size(list), count, error)) return false;
    for (size_t i = 0; i < count; i++)
        if (!hc_tiled_gid(json_array_get(list, i), &gids[i], error)) return false;
    return true;
}

static bool read_csv(const char *text, uint32_t *gids, size_t count, hc_error *error) {
    static const char BETWEEN[] = ", \t\r\n";
    size_t found = 0;
    for (text += strspn(text, BETWEEN); *text; text += strspn(text, BETWEEN)) {
        hc_span number = {text, strcspn(text, BETWEEN)};
        uint64_t gid;
        if (!hc_span_to_u64(number, &gid) || gid > UINT32_MAX)
            return hc_fail(error, HC_ERROR_FORMAT, "'%.*s' is not a tile's number", HC_SPAN_ARGS(number));
        if (found == count) return fail_too_many(count, error);
        gids[found++] = (uint32_t)gid;
        text += number.size;
    }
    return check_count(found, count, error);
}

/* Decompresses into `out`, which holds `count` cells, and never past its end. */
typedef bool decompressor(const uint8_t *in, size_t size, uint8_t *out, size_t count, hc_error *error);

static bool expand_plain(const uint8_t *in, size_t size, uint8_t *out, size_t count, hc_error *error) {
    if (size > count * GID_BYTES) return fail_too_many(count, error);
    memcpy(out, in, size);
    return check_count(size / GID_BYTES, count, error);
}

static bool expand_deflate(const uint8_t *in, size_t size, uint8_t *out, size_t count, hc_error *error) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {
        .next_in = in, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)(count * GID_BYTES)};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return check_count(stream.total_out / GID_BYTES, count, error);
    if (status == Z_BUF_ERROR && stream.avail_in) return fail_too_many(count, error);
    return hc_fail(error, HC_ERROR_FORMAT, "the compressed data is damaged or cut short");
}

static bool expand_zstd(const uint8_t *in, size_t size, uint8_t *out, size_t count, hc_error *error) {
    size_t result = ZSTD_decompress(out, count * GID_BYTES, in, size);
    if (!ZSTD_isError(result)) return check_count(result / GID_BYTES, count, error);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) return fail_too_many(count, error);
    return hc_fail(error, HC_ERROR_FORMAT, "the compressed data is damaged or cut short");
}

static decompressor *decompressor_named(hc_span name, hc_error *error) {
    if (name.size == 0) return expand_plain;
    if (hc_span_is(name, "zlib") || hc_span_is(name, "gzip")) return expand_deflate;
    if (hc_span_is(name, "zstd")) return expand_zstd;
    hc_fail(error, HC_ERROR_FORMAT, "unknown compression '%.*s': use zlib, gzip, zstd or none",
            HC_SPAN_ARGS(name));
    return NULL;
}

static bool read_base64(const char *text, hc_span compression, uint32_t *gids, size_t count,
                        hc_error *error) {
    decompressor *expand = decompressor_named(compression, error);
    uint8_t *packed = expand ? hc_allocate(strlen(text), 1, error) : NULL, *bytes = (uint8_t *)gids;
    size_t size;
    bool read = packed && hc_base64_decode(hc_span_of(text), packed, &size, error) &&
                expand(packed, size, bytes, count, error);
    free(packed);
    for (size_t i = 0; read && i < count; i++, bytes += GID_BYTES)
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return read;
}

bool hc_tiled_decode_tiles(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                           hc_error *error) {
    if (json_is_array(data)) return read_list(data, gids, count, error);
    const char *text = json_string_value(data);
    if (!text) return hc_fail(error, HC_ERROR_FORMAT, "it has no data");
    hc_span encoding = hc_span_of(hc_tiled_string(layer, "encoding"));
    if (hc_span_is(encoding, "base64"))
        return read_base64(text, hc_span_of(hc_tiled_string(layer, "compression")), gids, count, error);
    if (encoding.size == 0 || hc_span_is(encoding, "csv")) return read_csv(text, gids, count, error);
    return hc_fail(error, HC_ERROR_FORMAT, "unknown encoding '%.*s': use csv or base64",
                   HC_SPAN_ARGS(encoding));
}
