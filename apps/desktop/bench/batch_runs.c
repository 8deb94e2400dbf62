/* Plays a batch of seeds, and sums and prints how they ended. */
#include "bench/batch_runs.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/output.h"
#include "game/campaign/campaign.h"
#include "os/clock.h"
#include "replay/format.h"

static void add_tally(batch_totals *sums, const hc_world *world, const hc_job *job) {
    hc_tally tally = hc_world_tally(world);
    bool won = tally.outcome == HC_OUTCOME_WON;
    int salvage = hc_world_pack(world, 0).counts[HC_GEAR_SALVAGE];
    batch_totals run = {.never_seen = !tally.times_seen,
                        .won_unseen = won && !tally.times_seen,
                        .pay = won && job ? hc_earnings(job, &tally, salvage).total : 0,
                        .alarms = tally.alarms,
                        .kills = tally.kills,
                        .fooled = tally.fooled,
                        .damage_taken = tally.damage_taken,
                        .seconds = (double)tally.ticks / HC_TICK_RATE};
    run.ends[tally.outcome] = 1;
    batch_totals_add(sums, &run);
}

/* `job` is NULL for a level that does not pay. */
static bool play_one(batch_runs *runs, int index, const hc_level *level, const hc_job *job, uint64_t seed,
                     hc_error *error) {
    const batch_desc *plan = &runs->plan;
    batch_totals *sums = &runs->sums;
    double start = clock_seconds();
    hc_world_desc desc = {.level = level, .difficulty = plan->difficulty, .seed = seed};
    hc_headless_run headless;
    if (!hc_headless_run_open(&headless, hc_world_create(&desc, error),
                              (hc_driver_desc){.kind = plan->driver,
                                               .seed = seed,
                                               .art = plan->art,
                                               .style = plan->style,
                                               .handicap = plan->handicap},
                              error))
        return false;
    hc_pilot *pilot = hc_driver_pilot(headless.driver);
    for (const char *const *order = plan->orders; pilot && order && *order; order++) {
        if (hc_pilot_order(pilot, *order, error)) continue;
        hc_headless_run_close(&headless);
        return false;
    }
    hc_tally tally = hc_driver_run(headless.driver, headless.world, plan->ticks);
    if (pilot) {
        sums->decisions += hc_pilot_decision(pilot)->number;
        sums->stuck_events += hc_pilot_decision(pilot)->odometer.stuck_events;
    }
    add_tally(sums, headless.world, job);
    hc_headless_run_close(&headless);
    runs->outcomes[index] = (uint8_t)tally.outcome;
    sums->wall_seconds += clock_seconds() - start;
    return true;
}

hc_level *ship_of_seed(uint64_t seed, hc_error *error) {
    char name[32];
    snprintf(name, sizeof name, "ship:%" PRIu64, seed);
    return hc_level_builtin(name, error);
}

static bool play_ship(batch_runs *runs, int index, hc_error *error) {
    const batch_desc *plan = &runs->plan;
    char name[32];
    hc_job job;
    snprintf(name, sizeof name, "ship:%" PRIu64 ":%d", plan->first + (uint64_t)index,
             plan->grade ? plan->grade : HC_SHIP_GRADES);
    hc_level *ship = hc_level_builtin(name, error);
    bool done = ship && play_one(runs, index, ship,
                                 hc_job_of_level(name, plan->difficulty, &job) ? &job : NULL, 0, error);
    hc_level_destroy(ship);
    return done;
}

bool batch_runs_play(batch_runs *runs, hc_error *error) {
    const batch_desc *plan = &runs->plan;
    runs->sums = (batch_totals){0};
    bool done = true;
    for (int i = 0; done && i < plan->count; i++)
        done = plan->level ? play_one(runs, i, plan->level, NULL, plan->first + (uint64_t)i, error)
                           : play_ship(runs, i, error);
    return done;
}

void batch_totals_add(batch_totals *sums, const batch_totals *more) {
    for (int i = 0; i < OUTCOME_COUNT; i++) sums->ends[i] += more->ends[i];
    sums->never_seen += more->never_seen;
    sums->won_unseen += more->won_unseen;
    sums->pay += more->pay;
    sums->alarms += more->alarms;
    sums->kills += more->kills;
    sums->fooled += more->fooled;
    sums->damage_taken += more->damage_taken;
    sums->decisions += more->decisions;
    sums->stuck_events += more->stuck_events;
    sums->seconds += more->seconds;
    sums->wall_seconds += more->wall_seconds;
}

static double stuck_rate(const batch_totals *sums) { return 100 * sums->stuck_events / sums->decisions; }

static double never_seen_share(const batch_totals *sums) {
    int runs = 0;
    for (int i = 0; i < OUTCOME_COUNT; i++) runs += sums->ends[i];
    return (double)sums->never_seen / runs;
}

json_t *batch_totals_as_json(const batch_totals *sums) {
    // clang-format off
    return json_pack("{si si si si sf so sf}",
                     "won", sums->ends[HC_OUTCOME_WON],
                     "died", sums->ends[HC_OUTCOME_DIED],
                     "failed", sums->ends[HC_OUTCOME_FAILED],
                     "timeout", sums->ends[HC_OUTCOME_PLAYING],
                     "neverSeen", round_figure(never_seen_share(sums)),
                     "stuckPer100", sums->decisions > 0 ? json_real(round_figure(stuck_rate(sums))) : json_null(),
                     "timesRealTime", round_figure(sums->seconds / sums->wall_seconds));
    // clang-format on
}

void batch_totals_print_headings(void) {
    printf("   won  died  failed  timeout  never seen  stuck/100  x real time");
}

void batch_totals_print(const batch_totals *sums) {
    printf("%6d%6d%8d%9d", sums->ends[HC_OUTCOME_WON], sums->ends[HC_OUTCOME_DIED],
           sums->ends[HC_OUTCOME_FAILED], sums->ends[HC_OUTCOME_PLAYING]);
    printf("%11.0f%%", 100 * never_seen_share(sums));
    if (sums->decisions > 0) printf("%11.2f", stuck_rate(sums));
    else printf("%11s", "-");
    printf("%13.0f", sums->seconds / sums->wall_seconds);
}

json_t *batch_runs_seeds_as_json(const batch_runs *runs, hc_outcome outcome) {
    json_t *seeds = json_array();
    for (int i = 0; i < runs->plan.count; i++)
        if (runs->outcomes[i] == outcome)
            json_array_append_new(seeds, json_sprintf("%" PRIu64, runs->plan.first + (uint64_t)i));
    return seeds;
}

json_t *batch_runs_ends_as_json(const batch_runs *runs) {
    json_t *seeds = json_object();
    for (hc_outcome i = 0; i < (hc_outcome)OUTCOME_COUNT; i++)
        json_object_set_new(seeds, hc_outcome_word(i), batch_runs_seeds_as_json(runs, i));
    return seeds;
}

void batch_runs_print_seeds(const batch_runs *runs, hc_outcome outcome) {
    if (runs->sums.ends[outcome]) printf("  %s:", hc_outcome_word(outcome));
    for (int i = 0; i < runs->plan.count; i++)
        if (runs->outcomes[i] == outcome) printf(" %" PRIu64, runs->plan.first + (uint64_t)i);
}
