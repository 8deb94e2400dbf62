/* Epsilon-greedy choice among the open goals, with delayed credit. */
#include "agents/pilot/memory/trials.h"

#include <string.h>

#include "agents/pilot/memory/evidence_table.h"
#include "agents/pilot/rules.h"
#include "base/assert.h"
#include "base/maths.h"

/* A choice is held for long enough to have an effect, and is credited with all that follows up to the
 * horizon. */
static const float HOLD_SECONDS = 1.5f, HORIZON_SECONDS = 6;
static const float DEATH_HARM = 1;

/* Supplies pay off long after the horizon. Unless they counted as progress, passing them by would look
 * best. */
static const float FULL_AMMO_SECONDS = 20, NEW_WEAPON_SECONDS = 10;

hc_trials hc_trials_start(hc_evidence *evidence, uint64_t seed) {
    return (hc_trials){.evidence = evidence, .random = hc_random_stream(hc_scramble(seed), HC_STREAM_DRIVER)};
}

static hc_comparison *comparison_for(hc_evidence *evidence, int situation, hc_goal usual, int other) {
    return &evidence->comparisons[hc_comparison_index((hc_comparison_key){situation, usual, (hc_goal)other})];
}

/* A trial of the usual goal counts against each alternative that was open, so that both sides see the same
 * situations. */
static void credit_oldest(hc_trials *trials) {
    HC_ASSERT(trials->count > 0);
    const hc_trial *trial = &trials->waiting[0];
    hc_goal usual = hc_first_goal(trial->open);
    for (int other = (int)usual + 1; other < HC_GOAL_COUNT; other++) {
        if (!(trial->open & HC_GOAL_BIT(other)) || (trial->goal != usual && (int)trial->goal != other))
            continue;
        hc_comparison *comparison = comparison_for(trials->evidence, trial->situation, usual, other);
        hc_comparison_add(trial->goal == usual ? comparison->usual : comparison->other,
                          trials->now.harm - trial->before.harm, trials->now.dealt - trial->before.dealt,
                          trials->now.progress - trial->before.progress);
    }
    trials->count--;
    memmove(trials->waiting, trials->waiting + 1, (size_t)trials->count * sizeof *trials->waiting);
}

static void count_supplies(hc_trials *trials, const hc_report *report) {
    int new_weapons = __builtin_popcount(report->weapons_held & ~trials->weapons_held);
    trials->gathered +=
        hc_maxf(report->ammo - trials->ammo, 0) * FULL_AMMO_SECONDS + (float)new_weapons * NEW_WEAPON_SECONDS;
    trials->ammo = report->ammo;
    trials->weapons_held = report->weapons_held;
}

static hc_goal random_goal(hc_random *random, uint32_t open) {
    for (int skip = hc_random_int(random, 0, __builtin_popcount(open) - 1); skip > 0; skip--)
        open &= open - 1;
    return hc_first_goal(open);
}

static hc_goal best_by_evidence(hc_evidence *evidence, int situation, uint32_t open) {
    hc_goal usual = hc_first_goal(open), best = usual;
    float widest = 0;
    for (int other = (int)usual + 1; other < HC_GOAL_COUNT; other++) {
        if (!(open & HC_GOAL_BIT(other))) continue;
        float margin = hc_comparison_margin(comparison_for(evidence, situation, usual, other));
        if (margin <= widest) continue;
        widest = margin;
        best = (hc_goal)other;
    }
    return best;
}

static void begin_trial(hc_trials *trials, int situation, uint32_t open) {
    if (trials->count == HC_MAX_OPEN_TRIALS) credit_oldest(trials);
    hc_trial trial = {.situation = situation, .open = open, .began = trials->seconds, .before = trials->now};
    trial.is_random = hc_random_chance(&trials->random, trials->evidence->curiosity);
    trial.goal = trial.is_random ? random_goal(&trials->random, open)
                                 : best_by_evidence(trials->evidence, situation, open);
    trials->waiting[trials->count++] = trial;
}

/* A trial's goal is dropped at once if an order forbids it, or if a more urgent goal opens. */
static bool still_holds(const hc_trials *trials, uint32_t open) {
    if (trials->count == 0) return false;
    const hc_trial *latest = &trials->waiting[trials->count - 1];
    return trials->seconds - latest->began < HOLD_SECONDS && (open & HC_GOAL_BIT(latest->goal)) &&
           hc_first_goal(open) == hc_first_goal(latest->open);
}

const char *hc_trials_choose(hc_trials *trials, hc_decision *decision, float damage_dealt, float progress) {
    uint32_t open = decision->admissible & ~decision->struck;
    decision->goal = hc_first_goal(open);
    decision->overruled = false;
    if (!trials->evidence) return NULL;
    count_supplies(trials, &decision->report);
    trials->now = (hc_trial_totals){-decision->report.health, damage_dealt, progress + trials->gathered};
    trials->seconds = decision->seconds;
    while (trials->count && trials->seconds - trials->waiting[0].began >= HORIZON_SECONDS)
        credit_oldest(trials);
    if (__builtin_popcount(open) < 2) return NULL;
    if (!still_holds(trials, open))
        begin_trial(trials, hc_situation_of(&decision->report, decision->odometer.pace), open);
    const hc_trial *trial = &trials->waiting[trials->count - 1];
    if (trial->goal == decision->goal) return NULL;
    decision->goal = trial->goal;
    decision->overruled = !trial->is_random;
    return trial->is_random ? "trying it, to learn" : "it has done better before";
}

void hc_trials_end(hc_trials *trials, float health, float damage_dealt) {
    trials->now.harm = health > 0 ? -health : DEATH_HARM;
    trials->now.dealt = damage_dealt;
    while (trials->count) credit_oldest(trials);
}
