/* The hash of bytes, eight at a time. The random streams are inline, in random.h. */
#include "base/random.h"

#include <string.h>

uint64_t hc_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    uint64_t word;
    hash = hc_scramble(hash + size);
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hc_scramble(hash ^ word) + 1;
    }
    word = 0;
    memcpy(&word, next, size);
    return hc_scramble(hash ^ word);
}
