/* The GPU's benchmark and its check, as far as both hosts share them: the cameras, the CPU's side, and the
 * comparison. */
#ifndef HC_GPU_GPU_BENCH_H
#define HC_GPU_GPU_BENCH_H

#include "hullcast/cameras.h"

/* The sweep: first one camera of more and more columns, and then more and more cameras. */
enum { HC_TRIAL_WIDTHS = 7, HC_TRIAL_SIZES = HC_TRIAL_WIDTHS + 9 };

typedef struct hc_agreement {
    int32_t rays, grazes; /* the second: those that landed on another cell or face */
    float worst;          /* difference in distance, of the rest */
} hc_agreement;

typedef struct hc_trial {
    hc_cameras cameras;
    hc_agreement agreement;
    hc_grid grid; /* with its doors and pushwalls part of the way */
    hc_hits by_cpu, by_gpu;
    hc_eyepoint *eyes;
    hc_motion motions[HC_MAX_MOVERS];
} hc_trial;

/* Its cameras stand in open cells, anywhere. The grid must outlive it. */
hc_trial *hc_trial_create(const hc_grid *grid, hc_error *error);
void hc_trial_destroy(hc_trial *trial);

/* Each sets the cameras: to a size of the sweep, or to look all round from many places, with lists of hits.
 */
void hc_trial_set_size(hc_trial *trial, int size);
void hc_trial_set_sweeps(hc_trial *trial);

void hc_trial_cast_scalar(hc_trial *trial);
void hc_trial_cast_vector(hc_trial *trial);
const hc_agreement *hc_trial_compare(hc_trial *trial);

#endif
