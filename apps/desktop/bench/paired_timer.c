/* Interleaved best-of-N timing. */
#include "bench/paired_timer.h"

#include <math.h>
#include <stdlib.h>

#include "os/clock.h"

enum { LAPS = 16, MIN_ROUNDS = 3 };

#define PAIRED_TIMER_SECONDS 1.2

static double time_lap(paired_timer_job *job, void *context, int count, int lap) {
    double start = clock_seconds();
    for (int i = count * lap / LAPS; i < count * (lap + 1) / LAPS; i++) job(context, i);
    return clock_seconds() - start;
}

paired_timer_times paired_timer(paired_timer_job *first, paired_timer_job *second, void *context, int count) {
    paired_timer_times best[LAPS], mean = {0};
    for (int lap = 0; lap < LAPS; lap++) best[lap] = (paired_timer_times){INFINITY, INFINITY};
    double finish = clock_seconds() + PAIRED_TIMER_SECONDS;
    for (int round = 0; round < MIN_ROUNDS || clock_seconds() < finish; round++)
        for (int lap = 0; lap < LAPS; lap++) {
            best[lap].first = fmin(best[lap].first, time_lap(first, context, count, lap));
            best[lap].second = fmin(best[lap].second, time_lap(second, context, count, lap));
        }
    for (int lap = 0; lap < LAPS; lap++) {
        mean.first += best[lap].first / count;
        mean.second += best[lap].second / count;
    }
    return mean;
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

void sort_times(double *times, int count) { qsort(times, (size_t)count, sizeof *times, compare_times); }
