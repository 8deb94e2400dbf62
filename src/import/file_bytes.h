/* Little-endian reading of bytes that nobody vouches for. A read past the end gives 0 and is
 * remembered, so a decoder can read on and ask once whether it had enough. */
#ifndef HC_IMPORT_FILE_BYTES_H
#define HC_IMPORT_FILE_BYTES_H

#include "hullcast/wolf3d.h"

typedef struct hc_bytes {
    const uint8_t *start;
    size_t size;
    bool overrun;
} hc_bytes;

static inline hc_bytes hc_bytes_of(const hc_wolf3d_file *file) {
    return (hc_bytes){.start = file->bytes, .size = file->size};
}

/* Empty and overrun unless it lies wholly inside. */
static inline hc_bytes hc_bytes_part(hc_bytes whole, size_t offset, size_t size) {
    if (offset >= whole.size || size > whole.size - offset) return (hc_bytes){.overrun = true};
    return (hc_bytes){.start = whole.start + offset, .size = size};
}

static inline hc_bytes hc_bytes_from(hc_bytes whole, size_t offset) {
    return hc_bytes_part(whole, offset, whole.size - offset);
}

static inline uint8_t hc_take_u8(hc_bytes *rest) {
    if (rest->size == 0) {
        rest->overrun = true;
        return 0;
    }
    rest->size--;
    return *rest->start++;
}

static inline uint16_t hc_take_u16(hc_bytes *rest) {
    uint8_t low = hc_take_u8(rest);
    return (uint16_t)(low | hc_take_u8(rest) << 8);
}

static inline uint32_t hc_take_u32(hc_bytes *rest) {
    uint16_t low = hc_take_u16(rest);
    return low | (uint32_t)hc_take_u16(rest) << 16;
}

#endif
