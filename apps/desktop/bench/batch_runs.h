/* Many runs by one driver, and how they ended. */
#ifndef DESKTOP_BENCH_BATCH_RUNS_H
#define DESKTOP_BENCH_BATCH_RUNS_H

#include <jansson.h>

#include "agents/driver.h"

enum { MOST_BATCH_RUNS = 10000, OUTCOME_COUNT = HC_OUTCOME_FAILED + 1 };

typedef struct sortie_plan {
    const hc_level *level; /* played at each seed; with NULL, each seed makes a ship, played at seed 0 */
    uint64_t first;
    int count, difficulty;
    uint32_t ticks;
    hc_driver_kind driver;
    hc_art *art; /* for the pilot's eye, or NULL */
} sortie_plan;

/* Starts zeroed. */
typedef struct sortie_sums {
    int ends[OUTCOME_COUNT]; /* by hc_outcome */
    double decisions, stuck_events, seconds, wall_seconds;
} sortie_sums;

typedef struct batch_runs {
    sortie_plan plan;
    sortie_sums sums;
    uint8_t outcomes[MOST_BATCH_RUNS];
} batch_runs;

/* Makes the runs of `flown->plan`, and fills in the rest. */
bool batch_runs_fly(batch_runs *flown, hc_error *error);

void sortie_sums_add(sortie_sums *sums, const sortie_sums *more);
json_t *sortie_sums_as_json(const sortie_sums *sums);

/* The headings, and a line's figures under them. Neither ends its line. */
void sortie_sums_print_headings(void);
void sortie_sums_print(const sortie_sums *sums);

/* Those that ended one way: as strings, since a seed has 64 bits, and as " died: 3 8". */
json_t *batch_runs_seeds_as_json(const batch_runs *flown, hc_outcome outcome);
void batch_runs_print_seeds(const batch_runs *flown, hc_outcome outcome);

#endif
