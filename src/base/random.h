/* Random numbers by SplitMix64, and a hash. One seed gives several independent streams. */
#ifndef HC_BASE_RANDOM_H
#define HC_BASE_RANDOM_H

#include "base/assert.h"
#include "hullcast/base.h"

typedef enum hc_stream {
    HC_STREAM_PLAY,
    HC_STREAM_LAYOUT,
    HC_STREAM_LOOT,
    HC_STREAM_ENEMIES,
    HC_STREAM_DRIVER,
    HC_STREAM_ART,
    HC_STREAM_SECURITY,
} hc_stream;

typedef struct hc_random {
    uint64_t state;
} hc_random;

/* SplitMix64's finaliser: each input bit flips about half of the output bits. */
static inline uint64_t hc_scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static inline hc_random hc_random_stream(uint64_t seed, hc_stream stream) {
    return (hc_random){hc_scramble(hc_scramble(seed) + (uint64_t)stream + 1)};
}

/* Draw once a statement: C leaves the order of arguments and initialisers to the compiler. */
static inline uint32_t hc_random_bits(hc_random *random) {
    random->state += 0x9E3779B97F4A7C15u;
    return (uint32_t)(hc_scramble(random->state) >> 32);
}

/* From `low` to `high`, both included. */
static inline int hc_random_int(hc_random *random, int low, int high) {
    HC_ASSERT(low <= high);
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(hc_random_bits(random) * choices >> 32));
}

/* In [low, high). */
static inline float hc_random_float(hc_random *random, float low, float high) {
    float value = low + (high - low) * ((float)(hc_random_bits(random) >> 8) * 0x1p-24f);
    return value == high ? low : value; /* the sum can round up */
}

static inline bool hc_random_chance(hc_random *random, float probability) {
    return hc_random_float(random, 0, 1) < probability;
}

/* For telling states apart, not for security. Pass one result as the next call's `hash` to chain. */
uint64_t hc_hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
