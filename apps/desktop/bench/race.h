/* Times two ways of doing the same jobs. They take turns in short laps, and each lap's best time
 * counts, so whatever else the machine is doing harms both alike and neither much. */
#ifndef DESKTOP_BENCH_RACE_H
#define DESKTOP_BENCH_RACE_H

typedef void race_job(void *context, int index);

/* Seconds a job. */
typedef struct race_times {
    double first, second;
} race_times;

/* Runs jobs 0 to `count` - 1 both ways, over and over, for about a second. */
race_times race(race_job *first, race_job *second, void *context, int count);

/* Seconds since some fixed moment. */
double race_clock(void);

/* To three decimals: any more would be noise. */
double round_figure(double figure);

#endif
