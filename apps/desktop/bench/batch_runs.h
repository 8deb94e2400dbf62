/* Many runs by one driver, and how they ended. */
#ifndef DESKTOP_BENCH_BATCH_RUNS_H
#define DESKTOP_BENCH_BATCH_RUNS_H

#include <jansson.h>

#include "agents/driver.h"

enum { MAX_BATCH_RUNS = 10000, OUTCOME_COUNT = HC_OUTCOME_FAILED + 1 };

typedef struct batch_desc {
    const hc_level *level; /* played at each seed; with NULL, each seed makes a ship, played at seed 0 */
    uint64_t first;
    int count, difficulty;
    int grade; /* of the ships; 0 is the highest */
    uint32_t ticks;
    hc_driver_kind driver;
    hc_art *art; /* for the pilot's eye, or NULL */
    hc_pilot_style style;
    bool handicap;
    const char *const *orders; /* for the pilot, from the start, up to a NULL; or NULL */
} batch_desc;

/* Starts zeroed. */
typedef struct batch_totals {
    int ends[OUTCOME_COUNT]; /* by hc_outcome */
    int never_seen, won_unseen;
    int pay; /* as the contracts on those ships pay */
    int alarms, kills, fooled, damage_taken;
    double decisions, stuck_events, seconds, wall_seconds;
} batch_totals;

typedef struct batch_runs {
    batch_desc plan;
    batch_totals sums;
    uint8_t outcomes[MAX_BATCH_RUNS];
} batch_runs;

/* The level ship:SEED. The caller destroys it. */
hc_level *ship_of_seed(uint64_t seed, hc_error *error);

/* Plays the runs of `flown->plan`, and fills in the rest. */
bool batch_runs_play(batch_runs *runs, hc_error *error);

void batch_totals_add(batch_totals *sums, const batch_totals *more);
json_t *batch_totals_as_json(const batch_totals *sums);

/* The headings, and a line's figures under them. Neither ends its line. */
void batch_totals_print_headings(void);
void batch_totals_print(const batch_totals *sums);

/* The seeds that ended one way: in JSON as strings, since a seed has 64 bits, and printed as " died: 3 8". */
json_t *batch_runs_seeds_as_json(const batch_runs *runs, hc_outcome outcome);
void batch_runs_print_seeds(const batch_runs *runs, hc_outcome outcome);

/* Those of every outcome, by its word. */
json_t *batch_runs_ends_as_json(const batch_runs *runs);

#endif
