#include "agents/pilot/memory/evidence.h"

#include <string.h>

#include "agents/pilot/memory/evidence_table.h"
#include "agents/pilot/rules.h"
#include "base/maths.h"

/* A choice is kept to for long enough to have an effect, and is credited with all that follows for longer. */
static const float HOLD_SECONDS = 1.5f, HORIZON_SECONDS = 6;
static const float DEATH_HARM = 1;

/* Supplies pay long after the horizon. Unless they counted as progress, passing them by would look best. */
static const float FULL_AMMO_SECONDS = 20, NEW_WEAPON_SECONDS = 10;

hc_trials hc_trials_start(hc_evidence *evidence, uint64_t seed) {
    return (hc_trials){.evidence = evidence, .random = hc_random_stream(hc_scramble(seed), HC_STREAM_DRIVER)};
}

static hc_contest *contest_for(hc_evidence *evidence, int situation, hc_goal usual, int other) {
    return &evidence->contests[hc_contest_index((hc_contest_key){situation, usual, (hc_goal)other})];
}

/* The usual goal's trial counts against each rival that was open, so both sides see the same situations. */
static void credit_oldest(hc_trials *trials) {
    const hc_trial *trial = &trials->waiting[0];
    hc_goal usual = hc_first_goal(trial->open);
    for (int other = (int)usual + 1; other < HC_GOAL_COUNT; other++) {
        if (!(trial->open & HC_GOAL_BIT(other)) || (trial->goal != usual && (int)trial->goal != other))
            continue;
        hc_contest *contest = contest_for(trials->evidence, trial->situation, usual, other);
        hc_contest_add(trial->goal == usual ? contest->usual : contest->other,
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

static hc_goal draw_lots(hc_random *random, uint32_t open) {
    for (int skip = hc_random_int(random, 0, __builtin_popcount(open) - 1); skip > 0; skip--)
        open &= open - 1;
    return hc_first_goal(open);
}

static hc_goal best_by_evidence(hc_evidence *evidence, int situation, uint32_t open) {
    hc_goal usual = hc_first_goal(open), best = usual;
    float widest = 0;
    for (int other = (int)usual + 1; other < HC_GOAL_COUNT; other++) {
        if (!(open & HC_GOAL_BIT(other))) continue;
        float margin = hc_contest_margin(contest_for(evidence, situation, usual, other));
        if (margin <= widest) continue;
        widest = margin;
        best = (hc_goal)other;
    }
    return best;
}

static void begin_trial(hc_trials *trials, int situation, uint32_t open) {
    if (trials->count == HC_MAX_OPEN_TRIALS) credit_oldest(trials);
    hc_trial trial = {.situation = situation, .open = open, .began = trials->seconds, .before = trials->now};
    trial.by_lot = hc_random_chance(&trials->random, trials->evidence->curiosity);
    trial.goal =
        trial.by_lot ? draw_lots(&trials->random, open) : best_by_evidence(trials->evidence, situation, open);
    trials->waiting[trials->count++] = trial;
}

/* An order that strikes its goal ends a trial's hold at once, and so does a more pressing goal. */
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
    trials->now = (hc_fortunes){-decision->report.health, damage_dealt, progress + trials->gathered};
    trials->seconds = decision->seconds;
    while (trials->count && trials->seconds - trials->waiting[0].began >= HORIZON_SECONDS)
        credit_oldest(trials);
    if (__builtin_popcount(open) < 2) return NULL;
    if (!still_holds(trials, open))
        begin_trial(trials, hc_situation_of(&decision->report, decision->odometer.pace), open);
    const hc_trial *trial = &trials->waiting[trials->count - 1];
    if (trial->goal == decision->goal) return NULL;
    decision->goal = trial->goal;
    decision->overruled = !trial->by_lot;
    return trial->by_lot ? "trying it, to learn" : "it has done better before";
}

void hc_trials_end(hc_trials *trials, float health, float damage_dealt) {
    trials->now.harm = health > 0 ? -health : DEATH_HARM;
    trials->now.dealt = damage_dealt;
    while (trials->count) credit_oldest(trials);
}
