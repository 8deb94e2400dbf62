#include "bench/batch_runs.h"

#include <inttypes.h>
#include <stdio.h>

#include "bench/paired_timer.h"
#include "cli/output.h"
#include "replay/format.h"

static bool fly_one(batch_runs *flown, int index, const hc_level *level, uint64_t seed, hc_error *error) {
    const sortie_plan *plan = &flown->plan;
    sortie_sums *sums = &flown->sums;
    double start = clock_seconds();
    hc_world_desc desc = {.level = level, .difficulty = plan->difficulty, .seed = seed};
    hc_headless_run headless_run;
    if (!hc_headless_run_open(&headless_run, hc_world_create(&desc, error),
                              (hc_driver_desc){.kind = plan->driver, .seed = seed, .art = plan->art}, error))
        return false;
    hc_tally tally = hc_driver_run(headless_run.driver, headless_run.world, plan->ticks);
    const hc_pilot *pilot = hc_driver_pilot(headless_run.driver);
    if (pilot) {
        sums->decisions += hc_pilot_decision(pilot)->number;
        sums->stuck_events += hc_pilot_decision(pilot)->odometer.stuck_events;
    }
    hc_headless_run_close(&headless_run);
    flown->outcomes[index] = (uint8_t)tally.outcome;
    sums->ends[tally.outcome]++;
    sums->seconds += (double)tally.ticks / HC_TICK_RATE;
    sums->wall_seconds += clock_seconds() - start;
    return true;
}

static bool fly_ship(batch_runs *flown, int index, hc_error *error) {
    char name[32];
    snprintf(name, sizeof name, "ship:%" PRIu64, flown->plan.first + (uint64_t)index);
    hc_level *ship = hc_level_builtin(name, error);
    bool done = ship && fly_one(flown, index, ship, 0, error);
    hc_level_destroy(ship);
    return done;
}

bool batch_runs_fly(batch_runs *flown, hc_error *error) {
    const sortie_plan *plan = &flown->plan;
    flown->sums = (sortie_sums){0};
    bool done = true;
    for (int i = 0; done && i < plan->count; i++)
        done = plan->level ? fly_one(flown, i, plan->level, plan->first + (uint64_t)i, error)
                           : fly_ship(flown, i, error);
    return done;
}

void sortie_sums_add(sortie_sums *sums, const sortie_sums *more) {
    for (int i = 0; i < OUTCOME_COUNT; i++) sums->ends[i] += more->ends[i];
    sums->decisions += more->decisions;
    sums->stuck_events += more->stuck_events;
    sums->seconds += more->seconds;
    sums->wall_seconds += more->wall_seconds;
}

static double stuck_rate(const sortie_sums *sums) { return 100 * sums->stuck_events / sums->decisions; }

json_t *sortie_sums_as_json(const sortie_sums *sums) {
    // clang-format off
    return json_pack("{si si si si so sf}",
                     "won", sums->ends[HC_OUTCOME_WON],
                     "died", sums->ends[HC_OUTCOME_DIED],
                     "failed", sums->ends[HC_OUTCOME_FAILED],
                     "timeout", sums->ends[HC_OUTCOME_PLAYING],
                     "stuckPer100", sums->decisions > 0 ? json_real(round_figure(stuck_rate(sums))) : json_null(),
                     "timesRealTime", round_figure(sums->seconds / sums->wall_seconds));
    // clang-format on
}

void sortie_sums_print_headings(void) { printf("   won  died  failed  timeout  stuck/100  x real time"); }

void sortie_sums_print(const sortie_sums *sums) {
    printf("%6d%6d%8d%9d", sums->ends[HC_OUTCOME_WON], sums->ends[HC_OUTCOME_DIED],
           sums->ends[HC_OUTCOME_FAILED], sums->ends[HC_OUTCOME_PLAYING]);
    if (sums->decisions > 0) printf("%11.2f", stuck_rate(sums));
    else printf("%11s", "-");
    printf("%13.0f", sums->seconds / sums->wall_seconds);
}

json_t *batch_runs_seeds_as_json(const batch_runs *flown, hc_outcome outcome) {
    json_t *seeds = json_array();
    for (int i = 0; i < flown->plan.count; i++)
        if (flown->outcomes[i] == outcome)
            json_array_append_new(seeds, json_sprintf("%" PRIu64, flown->plan.first + (uint64_t)i));
    return seeds;
}

void batch_runs_print_seeds(const batch_runs *flown, hc_outcome outcome) {
    if (flown->sums.ends[outcome]) printf("  %s:", hc_outcome_word(outcome));
    for (int i = 0; i < flown->plan.count; i++)
        if (flown->outcomes[i] == outcome) printf(" %" PRIu64, flown->plan.first + (uint64_t)i);
}
