/* The GPU's benchmark and its check, as far as both hosts share them: the cameras, the CPU's side, and the
 * comparison. */
#ifndef HC_GPU_GPU_BENCH_H
#define HC_GPU_GPU_BENCH_H

#include "hullcast/cameras.h"

/* The sweep: first one camera of more and more columns, and then more and more cameras. */
enum { HC_GPU_BENCH_WIDTHS = 7, HC_GPU_BENCH_SIZES = HC_GPU_BENCH_WIDTHS + 9 };

typedef struct hc_cast_agreement {
    int32_t rays, grazes; /* the second: those that landed on another cell or face */
    float worst;          /* difference in distance, of the rest */
} hc_cast_agreement;

typedef struct hc_gpu_bench {
    hc_cameras cameras;
    hc_cast_agreement agreement;
    hc_grid grid; /* with its doors and pushwalls part of the way */
    hc_hits by_cpu, by_gpu;
    hc_eyepoint *eyes;
    hc_motion motions[HC_MAX_MOVERS];
} hc_gpu_bench;

/* Its cameras stand in open cells, anywhere. The grid must outlive it. */
hc_gpu_bench *hc_gpu_bench_create(const hc_grid *grid, hc_error *error);
void hc_gpu_bench_destroy(hc_gpu_bench *bench);

/* Each sets the cameras: to a size of the sweep, or to look all round from many places, with lists of hits.
 */
void hc_gpu_bench_set_size(hc_gpu_bench *bench, int size);
void hc_gpu_bench_set_sweeps(hc_gpu_bench *bench);

void hc_gpu_bench_cast_scalar(hc_gpu_bench *bench);
void hc_gpu_bench_cast_vector(hc_gpu_bench *bench);
const hc_cast_agreement *hc_gpu_bench_compare(hc_gpu_bench *bench);

#endif
