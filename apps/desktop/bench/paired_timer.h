/* Times two ways of doing the same jobs. They take turns in short laps, and each lap's best time
 * counts, so whatever else the machine is doing harms both alike and neither much. */
#ifndef DESKTOP_BENCH_PAIRED_TIMER_H
#define DESKTOP_BENCH_PAIRED_TIMER_H

typedef void paired_timer_job(void *context, int index);

/* Seconds a job. */
typedef struct paired_timer_times {
    double first, second;
} paired_timer_times;

/* Runs jobs 0 to `count` - 1 both ways, over and over, for about a second. */
paired_timer_times paired_timer(paired_timer_job *first, paired_timer_job *second, void *context, int count);

/* Shortest first, for medians and percentiles. */
void sort_times(double *times, int count);

#endif
