#include "bench/race.h"

#include <math.h>
#include <time.h>

enum { LAPS = 16, FEWEST_ROUNDS = 3 };

#define RACE_SECONDS 1.2

double race_clock(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double time_lap(race_job *job, void *context, int count, int lap) {
    double start = race_clock();
    for (int i = count * lap / LAPS; i < count * (lap + 1) / LAPS; i++) job(context, i);
    return race_clock() - start;
}

race_times race(race_job *first, race_job *second, void *context, int count) {
    race_times best[LAPS], mean = {0};
    for (int lap = 0; lap < LAPS; lap++) best[lap] = (race_times){INFINITY, INFINITY};
    double finish = race_clock() + RACE_SECONDS;
    for (int round = 0; round < FEWEST_ROUNDS || race_clock() < finish; round++)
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

double round_figure(double figure) { return round(figure * 1000) / 1000; }
