/* Turns a cast of cameras into dispatches of cast.wgsl, and their results into hits. It knows no GPU: a host
 * makes the buffers, and for each dispatch does its uploads, runs it and reads it back. */
#ifndef HC_GPU_DISPATCH_H
#define HC_GPU_DISPATCH_H

#include "hullcast/cameras.h"

/* By binding. The first is a uniform, and the last is read back. */
typedef enum hc_buffer {
    HC_BUFFER_BATCH,
    HC_BUFFER_CELLS,
    HC_BUFFER_MOTIONS,
    HC_BUFFER_EYES,
    HC_BUFFER_HITS,
    HC_BUFFER_COUNT
} hc_buffer;

/* In bytes. Most have a size of 0. */
typedef struct hc_upload {
    const void *data;
    uint32_t offset, size;
} hc_upload;

typedef struct hc_dispatch {
    uint32_t workgroups, hit_bytes;
    hc_upload uploads[HC_BUFFER_HITS];
} hc_dispatch;

typedef struct hc_dispatcher hc_dispatcher;

/* `most_bytes` is as in hc_gpu_desc. It is kept within the limits that every adapter has. */
hc_dispatcher *hc_dispatcher_create(size_t most_bytes, hc_error *error);
void hc_dispatcher_destroy(hc_dispatcher *dispatcher);
uint32_t hc_dispatcher_buffer_size(const hc_dispatcher *dispatcher, hc_buffer buffer);

/* As hc_gpu_load. */
void hc_dispatcher_load(hc_dispatcher *dispatcher, const hc_grid *grid);
/* Its eyes and its hits must last until its last dispatch is taken. */
bool hc_dispatcher_begin(hc_dispatcher *dispatcher, const hc_grid *grid, const hc_cameras *cameras,
                         const hc_hits *hits, hc_error *error);
/* NULL once there is no more to do. */
const hc_dispatch *hc_dispatcher_next(hc_dispatcher *dispatcher);
void hc_dispatcher_take(hc_dispatcher *dispatcher, const void *results);
bool hc_dispatcher_is_done(const hc_dispatcher *dispatcher);

#endif
