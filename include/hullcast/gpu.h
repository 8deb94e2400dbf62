/* The cast on a GPU, through wgpu-native. Link hullcast::gpu. A GPU rounds as it likes, so its distances
 * agree with the CPU's to about 1e-4, and a ray that grazes a corner may land on another cell: keep them out
 * of a simulation.
 *
 * You own an hc_gpu, and one thread at a time may use it. It copies a grid's cells when it loads them. The
 * cameras and the hits are yours, as in cameras.h.
 *
 *     float distance[64], offset[64];
 *     int32_t tile[64], side[64], x[64], y[64];
 *     hc_eyepoint eye = {.position = {1.5f, 1.5f}, .ahead = hc_direction(0)};
 *     hc_cameras cameras = {.eyes = &eye, .count = 1, .columns = 64, .focal = 32};
 *     hc_gpu *gpu = hc_gpu_create(NULL, &error);
 *     if (gpu) {
 *         hc_gpu_load(gpu, grid);
 *         hc_gpu_cast(gpu, grid, &cameras, &(hc_hits){distance, tile, side, offset, x, y}, &error);
 *     }
 *     hc_gpu_destroy(gpu);
 */
#ifndef HULLCAST_GPU_H
#define HULLCAST_GPU_H

#include "cameras.h"

typedef struct hc_gpu hc_gpu;

/* Zero picks each default. */
typedef struct hc_gpu_desc {
    size_t most_bytes; /* of hits in one dispatch: 32 MB. A larger batch is split */
    /* For timing. Each dispatch then waits for its upload (0) and its work (1), and calls this after each,
     * and after its readback (2). */
    void (*after_stage)(void *context, int stage);
    void *context;
} hc_gpu_desc;

/* Fails, and says why, in a build without wgpu-native and on a machine without an adapter. */
HC_API hc_gpu *hc_gpu_create(const hc_gpu_desc *desc, hc_error *error);
HC_API void hc_gpu_destroy(hc_gpu *gpu);

HC_API const char *hc_gpu_name(const hc_gpu *gpu);
/* Whether the adapter is a program on the CPU. */
HC_API bool hc_gpu_is_software(const hc_gpu *gpu);

/* The next cast uploads the grid's cells, and later ones only the doors and pushwalls that have moved. */
HC_API void hc_gpu_load(hc_gpu *gpu, const hc_grid *grid);
/* As hc_cast_cameras, in the grid that was loaded, with any motions. It waits for the hits, and fails if the
 * device is lost: then destroy it, and cast on the CPU or with a new one. wgpu-native answers a loss by
 * printing to standard error and aborting, so create, cast and destroy catch their own thread's SIGABRT while
 * they run. */
HC_API bool hc_gpu_cast(hc_gpu *gpu, const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits,
                        hc_error *error);

#endif
