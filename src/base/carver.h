/* Many arrays in one allocation. Carve once with no block to learn the size, and again with one. */
#ifndef HC_BASE_CARVER_H
#define HC_BASE_CARVER_H

#include "hullcast/base.h"

typedef struct hc_carver {
    char *block;
    size_t alignment; /* of every part; a power of two */
    size_t used;
} hc_carver;

static inline hc_carver hc_carver_of(void *block, size_t alignment) {
    return (hc_carver){block, alignment, (0 - (uintptr_t)block) & (alignment - 1)};
}

static inline void *hc_carve(hc_carver *carver, int count, size_t size) {
    void *part = carver->block ? carver->block + carver->used : NULL;
    carver->used += ((size_t)count * size + carver->alignment - 1) & ~(carver->alignment - 1);
    return part;
}

/* What to allocate, with room to align the first part. */
static inline size_t hc_carver_size(const hc_carver *carver) { return carver->used + carver->alignment; }

#endif
