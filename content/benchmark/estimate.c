/* A percentile bootstrap, stratified by task.
 *
 * Resampling alone cannot draw a result that it has not seen, so one episode a task, or ten wins in ten,
 * would give an interval of no width. Each task's episodes are therefore joined by an unseen one, which
 * scores 0 for the lower end and 1 for the upper, as in the Clopper-Pearson interval. It weighs 1 /
 * sqrt(tasks) of an episode, since the tasks will not all mislead in the same direction. */
#include "content/benchmark/estimate.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"

enum { RESAMPLES = 4000, TAIL = RESAMPLES / 40, EPISODE_WEIGHT = 1000 };

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double resampled_mean(const double *scores, const int *counts, int tasks, double unseen,
                             hc_random *random) {
    int unseen_weight = hc_round(EPISODE_WEIGHT / sqrtf((float)tasks));
    double mean = 0;
    for (int task = 0; task < tasks; scores += counts[task++]) {
        int count = counts[task];
        double sum = 0;
        for (int i = 0; i < count; i++) {
            int pick = hc_random_int(random, 0, count * EPISODE_WEIGHT + unseen_weight - 1) / EPISODE_WEIGHT;
            sum += pick < count ? scores[pick] : unseen;
        }
        mean += sum / count;
    }
    return mean / tasks;
}

static double percentile(const double *scores, const int *counts, int tasks, double unseen, int rank) {
    double means[RESAMPLES];
    hc_random random = hc_random_stream(0, HC_STREAM_PLAY);
    for (int i = 0; i < RESAMPLES; i++) means[i] = resampled_mean(scores, counts, tasks, unseen, &random);
    qsort(means, RESAMPLES, sizeof *means, compare);
    return means[rank];
}

bool hc_estimate_score(double *scores, const int *counts, int tasks, hc_estimate *estimate, hc_error *error) {
    if (tasks < 1) return hc_fail(error, HC_ERROR_ARGUMENT, "a score needs a task");
    double mean = 0, *own = scores;
    for (int task = 0; task < tasks; own += counts[task++]) {
        if (counts[task] < 1 || counts[task] >= INT32_MAX / EPISODE_WEIGHT)
            return hc_fail(error, HC_ERROR_ARGUMENT, "a task cannot be scored on %d episodes", counts[task]);
        for (int i = 0; i < counts[task]; i++)
            if (!(own[i] >= 0 && own[i] <= 1))
                return hc_fail(error, HC_ERROR_ARGUMENT, "an episode's score is from 0 to 1");
        qsort(own, (size_t)counts[task], sizeof *own, compare);
        double sum = 0;
        for (int i = 0; i < counts[task]; i++) sum += own[i];
        mean += sum / counts[task];
    }
    *estimate = (hc_estimate){mean / tasks, percentile(scores, counts, tasks, 0, TAIL),
                              percentile(scores, counts, tasks, 1, RESAMPLES - 1 - TAIL)};
    return true;
}
