/* The evidence table: situations, Welch's t-test, and the rows that are shown to people. */
#include "agents/pilot/memory/evidence_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/assert.h"
#include "base/error.h"
#include "base/maths.h"

/* Hundreds of comparisons are tested again and again, so the usual threshold of 2 would be passed by
 * chance. */
static const float SIGNIFICANT_T = 3;
enum { MIN_TRIALS = 20 };

/* The reward's weights, in shares of full health: for the same damage dealt, and for a second of progress. */
static const float DEALT_WORTH = 0.25f, PROGRESS_WORTH = 0.02f;

static const float DEFAULT_CURIOSITY = 0.1f;
static const float NEAR_SECONDS = 1.5f;

hc_evidence *hc_evidence_create(hc_error *error) {
    hc_evidence *evidence = hc_allocate(1, sizeof *evidence, error);
    if (evidence) evidence->curiosity = DEFAULT_CURIOSITY;
    return evidence;
}

void hc_evidence_destroy(hc_evidence *evidence) { free(evidence); }

void hc_evidence_set_curiosity(hc_evidence *evidence, float share) {
    evidence->curiosity = hc_clampf(share, 0, 1);
}

/* Situations. */

int hc_situation_of(const hc_report *report, float pace) {
    int health = (report->health < 0.7f) + (report->health < 0.35f), threat = report->hurt;
    if (report->enemy.known)
        threat = (report->enemies_in_view > 1 ? 4 : 2) + (report->enemy.distance < pace * NEAR_SECONDS);
    return health * HC_THREAT_BANDS + threat;
}

void hc_situation_name(int situation, char name[HC_SITUATION_SIZE]) {
    static const char HEALTH[HC_HEALTH_BANDS][12] = {"healthy", "wounded", "near death"};
    static const char THREAT[HC_THREAT_BANDS][24] = {"no enemy in view",     "hit from out of view",
                                                     "one enemy, far",       "one enemy, near",
                                                     "several enemies, far", "several enemies, near"};
    snprintf(name, HC_SITUATION_SIZE, "%s, %s", HEALTH[situation / HC_THREAT_BANDS],
             THREAT[situation % HC_THREAT_BANDS]);
}

int hc_comparison_index(hc_comparison_key key) {
    HC_ASSERT(key.situation >= 0 && key.situation < HC_SITUATIONS);
    HC_ASSERT(key.usual < key.other && key.other < HC_GOAL_COUNT);
    int other = (int)key.other;
    return key.situation * HC_GOAL_PAIRS + other * (other - 1) / 2 + (int)key.usual;
}

hc_comparison_key hc_comparison_key_at(int index) {
    int usual = index % HC_GOAL_PAIRS, other = 1;
    for (; usual >= other; other++) usual -= other;
    return (hc_comparison_key){index / HC_GOAL_PAIRS, (hc_goal)usual, (hc_goal)other};
}

/* Statistics. */

static int64_t thousandths(float value) {
    return hc_round(hc_clampf(value * 1000, -HC_MAX_THOUSANDTHS, HC_MAX_THOUSANDTHS));
}

void hc_comparison_add(int64_t side[HC_SUM_COUNT], float harm, float dealt, float progress) {
    if (side[HC_SUM_TRIALS] == HC_MAX_TRIALS) return;
    int64_t worth = thousandths(dealt * DEALT_WORTH + progress * PROGRESS_WORTH - harm);
    side[HC_SUM_TRIALS]++;
    side[HC_SUM_HARM] += thousandths(harm);
    side[HC_SUM_DEALT] += thousandths(dealt);
    side[HC_SUM_PROGRESS] += thousandths(progress);
    side[HC_SUM_WORTH] += worth;
    side[HC_SUM_SQUARES] += worth * worth;
}

static void add_side_since(int64_t *into, const int64_t *now, const int64_t *before) {
    if (into[HC_SUM_TRIALS] + now[HC_SUM_TRIALS] - before[HC_SUM_TRIALS] > HC_MAX_TRIALS) return;
    for (int sum = 0; sum < HC_SUM_COUNT; sum++) into[sum] += now[sum] - before[sum];
}

void hc_evidence_add_since(hc_evidence *into, const hc_evidence *now, const hc_evidence *before) {
    for (int i = 0; i < HC_COMPARISONS; i++) {
        add_side_since(into->comparisons[i].usual, now->comparisons[i].usual, before->comparisons[i].usual);
        add_side_since(into->comparisons[i].other, now->comparisons[i].other, before->comparisons[i].other);
    }
}

static float mean(const int64_t side[HC_SUM_COUNT], hc_sum sum) {
    return side[HC_SUM_TRIALS] ? (float)((double)side[sum] / (double)side[HC_SUM_TRIALS] / 1000) : 0;
}

/* The variance of the mean worth. Its floor is the rounding error, so it is never 0. */
static float variance(const int64_t side[HC_SUM_COUNT]) {
    double trials = (double)side[HC_SUM_TRIALS], worth = (double)side[HC_SUM_WORTH];
    double spread = ((double)side[HC_SUM_SQUARES] - worth * worth / trials) / (trials - 1);
    return (float)((spread > 1 ? spread : 1) / trials / 1e6);
}

static bool both_have(const hc_comparison *comparison, int trials) {
    return comparison->usual[HC_SUM_TRIALS] >= trials && comparison->other[HC_SUM_TRIALS] >= trials;
}

static float gain(const hc_comparison *comparison) {
    return mean(comparison->other, HC_SUM_WORTH) - mean(comparison->usual, HC_SUM_WORTH);
}

static float standard_error(const hc_comparison *comparison) {
    return sqrtf(variance(comparison->usual) + variance(comparison->other));
}

static float welch_t(const hc_comparison *comparison) {
    return both_have(comparison, 2) ? gain(comparison) / standard_error(comparison) : 0;
}

float hc_comparison_margin(const hc_comparison *comparison) {
    if (!both_have(comparison, MIN_TRIALS)) return 0;
    return hc_maxf(gain(comparison) - SIGNIFICANT_T * standard_error(comparison), 0);
}

/* Rows. */

static hc_evidence_record record_of(const int64_t side[HC_SUM_COUNT], hc_goal goal) {
    return (hc_evidence_record){goal,
                                (int)side[HC_SUM_TRIALS],
                                mean(side, HC_SUM_HARM),
                                mean(side, HC_SUM_DEALT),
                                mean(side, HC_SUM_PROGRESS),
                                mean(side, HC_SUM_WORTH)};
}

/* The largest part of the difference in worth. */
static const char *advantage(const hc_evidence_record *winner, const hc_evidence_record *loser) {
    float harm = loser->harm - winner->harm, dealt = (winner->dealt - loser->dealt) * DEALT_WORTH;
    float progress = (winner->progress - loser->progress) * PROGRESS_WORTH;
    if (harm >= dealt && harm >= progress) return "costs less health";
    return dealt >= progress ? "deals more damage" : "makes more progress";
}

static hc_evidence_row row_at(const hc_evidence *evidence, int index) {
    const hc_comparison *comparison = &evidence->comparisons[index];
    hc_comparison_key key = hc_comparison_key_at(index);
    hc_evidence_row row = {.usual = record_of(comparison->usual, key.usual),
                           .other = record_of(comparison->other, key.other),
                           .t = welch_t(comparison),
                           .overrules = hc_comparison_margin(comparison) > 0};
    const char *usual = hc_goal_name(key.usual), *other = hc_goal_name(key.other);
    hc_situation_name(key.situation, row.situation);
    if (row.overrules)
        snprintf(row.lesson, sizeof row.lesson, "%s goes before %s: it %s", other, usual,
                 advantage(&row.other, &row.usual));
    else if (!both_have(comparison, MIN_TRIALS))
        snprintf(row.lesson, sizeof row.lesson, "too few trials to compare %s with %s", usual, other);
    else if (row.t < -SIGNIFICANT_T)
        snprintf(row.lesson, sizeof row.lesson, "%s stays before %s: it %s", usual, other,
                 advantage(&row.usual, &row.other));
    else snprintf(row.lesson, sizeof row.lesson, "no clear difference between %s and %s", usual, other);
    return row;
}

typedef struct row_rank {
    int index, tier;
    float clarity;
} row_rank;

static int by_interest(const void *a, const void *b) {
    const row_rank *first = a, *second = b;
    if (first->tier != second->tier) return second->tier - first->tier;
    if (first->clarity != second->clarity) return first->clarity < second->clarity ? 1 : -1;
    return first->index - second->index;
}

int hc_evidence_rows(const hc_evidence *evidence, hc_evidence_row *rows, int capacity) {
    row_rank order[HC_COMPARISONS];
    int count = 0;
    for (int index = 0; index < HC_COMPARISONS; index++) {
        const hc_comparison *comparison = &evidence->comparisons[index];
        int64_t trials = comparison->usual[HC_SUM_TRIALS] + comparison->other[HC_SUM_TRIALS];
        bool enough = both_have(comparison, MIN_TRIALS);
        if (trials)
            order[count++] = (row_rank){index, enough + (hc_comparison_margin(comparison) > 0),
                                        enough ? fabsf(welch_t(comparison)) : (float)trials};
    }
    qsort(order, (size_t)count, sizeof *order, by_interest);
    for (int i = 0; i < count && i < capacity; i++) rows[i] = row_at(evidence, order[i].index);
    return count;
}
