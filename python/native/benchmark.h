/* content/benchmark, for hullcast.benchmark. Each returns text that is freed with hc_glue_free. */
#ifndef HULLCAST_PYTHON_BENCHMARK_H
#define HULLCAST_PYTHON_BENCHMARK_H

#include "hullcast/base.h"

/* JSON: `version`, `episodes` and `tasks`. */
HC_API char *hc_benchmark_suite(hc_error *error);
HC_API char *hc_benchmark_level_text(int task, int episode, hc_error *error);
/* JSON: hc_estimate_score's `score` and `interval`. */
HC_API char *hc_benchmark_estimate(double *scores, const int *counts, int tasks, hc_error *error);

#endif
