/* Varints, delta encoding and base64. */
#include "base/bytes.h"

#include <string.h>

#include "base/assert.h"

enum { LONGEST_VARINT = 10, BLOCK = 16 };

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void hc_put_varint(hc_text *out, uint64_t number) {
    char *start = hc_text_extend(out, LONGEST_VARINT), *next = start;
    if (!start) return;
    for (; number >= 0x80; number >>= 7) *next++ = (char)(number | 0x80);
    *next++ = (char)number;
    out->size -= (size_t)(start + LONGEST_VARINT - next);
}

uint64_t hc_take_varint(hc_reader *in) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->rest.size; shift += 7) {
        uint8_t byte = (uint8_t)*in->rest.start++;
        in->rest.size--;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return number;
    }
    in->failed = true;
    return 0;
}

int hc_take_int(hc_reader *in, int most) {
    HC_ASSERT(most >= 0);
    uint64_t number = hc_take_varint(in);
    in->failed |= number > (uint64_t)most;
    return in->failed ? 0 : (int)number;
}

void hc_put_span(hc_text *out, hc_span bytes) {
    hc_put_varint(out, bytes.size);
    hc_text_append_bytes(out, bytes.start, bytes.size);
}

hc_span hc_take_span(hc_reader *in) {
    uint64_t size = hc_take_varint(in);
    in->failed |= size > in->rest.size;
    if (in->failed) return (hc_span){"", 0};
    hc_span bytes = {in->rest.start, (size_t)size};
    in->rest = (hc_span){bytes.start + bytes.size, in->rest.size - bytes.size};
    return bytes;
}

/* Each change is two varints: how many words it is past the last change, and the difference, zigzag encoded.
 * A distance of 0 ends them. */
void hc_put_changes(hc_text *out, int32_t *held, const int32_t *words, int count) {
    for (int i = 0, last = -1; i < count; i++) {
        while (i + BLOCK < count && memcmp(held + i, words + i, BLOCK * sizeof *words) == 0) i += BLOCK;
        uint32_t difference = (uint32_t)words[i] - (uint32_t)held[i];
        if (difference == 0) continue;
        hc_put_varint(out, (uint64_t)(i - last));
        hc_put_varint(out, difference << 1 ^ (0 - (difference >> 31)));
        held[i] = words[i];
        last = i;
    }
    hc_put_varint(out, 0);
}

bool hc_take_changes(hc_reader *in, int32_t *held, int count) {
    int at = -1;
    for (uint64_t distance; (distance = hc_take_varint(in));) {
        if (distance >= (uint64_t)(count - at)) {
            in->failed = true;
            break;
        }
        at += (int)distance;
        uint32_t zigzag = (uint32_t)hc_take_varint(in);
        held[at] = (int32_t)((uint32_t)held[at] + (zigzag >> 1 ^ (0 - (zigzag & 1))));
    }
    return !in->failed;
}

void hc_base64_encode(hc_text *out, hc_span bytes) {
    char *next = hc_text_extend(out, (bytes.size + 2) / 3 * 4);
    for (size_t at = 0; next && at < bytes.size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < bytes.size ? (uint8_t)bytes.start[i] : 0);
        for (size_t i = 0; i < 4; i++)
            *next++ = at + i <= bytes.size ? DIGITS[bits >> (18 - 6 * i) & 63] : '=';
    }
}

bool hc_base64_decode(hc_span text, uint8_t *bytes, size_t *size, hc_error *error) {
    enum { INVALID = 0xFF, SKIPPED = 0xFE };
    uint8_t values[256];
    memset(values, INVALID, sizeof values);
    for (int i = 0; DIGITS[i]; i++) values[(uint8_t)DIGITS[i]] = (uint8_t)i;
    for (const char *skipped = "= \t\r\n"; *skipped; skipped++) values[(uint8_t)*skipped] = SKIPPED;
    uint32_t bits = 0, held = 0;
    *size = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint8_t value = values[(uint8_t)text.start[i]];
        if (value == INVALID) return hc_fail(error, HC_ERROR_FORMAT, "the data is not base64");
        if (value == SKIPPED) continue;
        bits = bits << 6 | value;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes[(*size)++] = (uint8_t)(bits >> held);
    }
    return true;
}
