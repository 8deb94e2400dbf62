/* Between the stand-in for the driver and the process that stands in for the GPU. */
#ifndef STAND_IN_PROTOCOL_H
#define STAND_IN_PROTOCOL_H

#include <stddef.h>
#include <stdint.h>

/* Device memory is one file, which only the GPU's process maps at this address. */
#define DEVICE_BASE ((uintptr_t)1 << 37)
#define DEVICE_SPACE ((size_t)1 << 36)

enum { MEMORY_FILE = 3, PAGE = 4096, POISON = 0xA5 };
enum { SCATTER, DRAW, KERNELS };

typedef struct address_range {
    uintptr_t start;
    size_t size;
} address_range;

/* The ranges that the kernel may touch follow it. The answer is one byte, unless the kernel faults. */
typedef struct launch_request {
    int kernel, range_count;
    unsigned blocks, threads;
    void *list;
    unsigned count, tiles;
} launch_request;

#endif
