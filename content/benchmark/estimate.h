/* The mean over tasks of each one's mean score, with a 95% interval for other episodes of the same tasks. */
#ifndef HC_CONTENT_BENCHMARK_ESTIMATE_H
#define HC_CONTENT_BENCHMARK_ESTIMATE_H

#include "hullcast/base.h"

typedef struct hc_estimate {
    double mean, low, high;
} hc_estimate;

/* `scores` has each task's in turn, from 0 to 1, and `counts` how many: at least one. It sorts each task's,
 * so that their order makes no difference. */
bool hc_estimate_score(double *scores, const int *counts, int tasks, hc_estimate *estimate, hc_error *error);

#endif
