/* The suite and its scores as JSON. */
#include "benchmark.h"

#include "base/json/json_out.h"
#include "content/benchmark/estimate.h"
#include "content/benchmark/suite.h"

char *hc_benchmark_suite(hc_error *error) {
    hc_text out = {0};
    hc_json_open(&out, NULL, "{");
    hc_json_put_number(&out, "version", HC_SUITE_VERSION, 0);
    hc_json_put_number(&out, "episodes", HC_SUITE_EPISODES, 0);
    hc_json_open(&out, "tasks", "[");
    for (int i = 0; hc_suite_task_at(i); i++) {
        const hc_suite_task *task = hc_suite_task_at(i);
        hc_json_open(&out, NULL, "{");
        hc_json_put_text(&out, "name", task->name);
        hc_json_put_text(&out, "about", task->about);
        hc_json_put_number(&out, "turns", task->turns, 0);
        hc_json_put_number(&out, "seconds", HC_SUITE_SECONDS, 0);
        hc_json_put_flag(&out, "stealthy", task->is_stealthy);
        hc_json_close(&out, "}");
    }
    hc_json_close(&out, "]");
    hc_json_close(&out, "}");
    return hc_text_finish(&out, error);
}

char *hc_benchmark_level_text(int task, int episode, hc_error *error) {
    return hc_suite_level(task, episode, error);
}

char *hc_benchmark_estimate(double *scores, const int *counts, int tasks, hc_error *error) {
    hc_estimate estimate;
    if (!hc_estimate_score(scores, counts, tasks, &estimate, error)) return NULL;
    hc_text out = {0};
    hc_json_open(&out, NULL, "{");
    hc_json_put_number(&out, "score", estimate.mean, 4);
    hc_json_open(&out, "interval", "[");
    hc_json_put_number(&out, NULL, estimate.low, 4);
    hc_json_put_number(&out, NULL, estimate.high, 4);
    hc_json_close(&out, "]");
    hc_json_close(&out, "}");
    return hc_text_finish(&out, error);
}
