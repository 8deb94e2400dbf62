/* A bump allocator, for many arrays in one allocation. Take them all once with a NULL block to measure the
 * size, allocate that, and take them again. */
#ifndef HC_BASE_ARENA_H
#define HC_BASE_ARENA_H

#include "base/assert.h"
#include "hullcast/base.h"

typedef struct hc_arena {
    char *block;
    size_t alignment; /* of every part; a power of two */
    size_t used;
} hc_arena;

static inline hc_arena hc_arena_of(void *block, size_t alignment) {
    HC_ASSERT(alignment && !(alignment & (alignment - 1)));
    return (hc_arena){block, alignment, (0 - (uintptr_t)block) & (alignment - 1)};
}

static inline void *hc_arena_take(hc_arena *arena, int count, size_t size) {
    HC_ASSERT(count >= 0);
    void *part = arena->block ? arena->block + arena->used : NULL;
    arena->used += ((size_t)count * size + arena->alignment - 1) & ~(arena->alignment - 1);
    return part;
}

/* What to allocate, with room to align the first part. */
static inline size_t hc_arena_size(const hc_arena *arena) { return arena->used + arena->alignment; }

#endif
