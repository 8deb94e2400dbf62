#include "agents/pilot/memory/evidence_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/maths.h"

/* Hundreds of contests are looked at again and again, so the usual bar of 2 would be cleared by luck. */
static const float CLEAR_T = 3;
enum { FEWEST_TRIALS = 20 };

/* In shares of full health: what the same damage dealt is worth, and a second of progress. */
static const float DEALT_WORTH = 0.25f, PROGRESS_WORTH = 0.02f;

static const float USUAL_CURIOSITY = 0.1f;
static const float NEAR_SECONDS = 1.5f;

hc_evidence *hc_evidence_create(hc_error *error) {
    hc_evidence *evidence = hc_allocate(1, sizeof *evidence, error);
    if (evidence) evidence->curiosity = USUAL_CURIOSITY;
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

int hc_contest_index(hc_contest_key key) {
    int other = (int)key.other;
    return key.situation * HC_GOAL_PAIRS + other * (other - 1) / 2 + (int)key.usual;
}

hc_contest_key hc_contest_key_at(int index) {
    int usual = index % HC_GOAL_PAIRS, other = 1;
    for (; usual >= other; other++) usual -= other;
    return (hc_contest_key){index / HC_GOAL_PAIRS, (hc_goal)usual, (hc_goal)other};
}

/* Statistics. */

static int64_t thousandths(float value) {
    return hc_round(hc_clampf(value * 1000, -HC_MOST_THOUSANDTHS, HC_MOST_THOUSANDTHS));
}

void hc_contest_add(int64_t side[HC_SUM_COUNT], float harm, float dealt, float progress) {
    if (side[HC_SUM_TRIALS] == HC_MOST_TRIALS) return;
    int64_t worth = thousandths(dealt * DEALT_WORTH + progress * PROGRESS_WORTH - harm);
    side[HC_SUM_TRIALS]++;
    side[HC_SUM_HARM] += thousandths(harm);
    side[HC_SUM_DEALT] += thousandths(dealt);
    side[HC_SUM_PROGRESS] += thousandths(progress);
    side[HC_SUM_WORTH] += worth;
    side[HC_SUM_SQUARES] += worth * worth;
}

static void add_side_since(int64_t *into, const int64_t *now, const int64_t *before) {
    if (into[HC_SUM_TRIALS] + now[HC_SUM_TRIALS] - before[HC_SUM_TRIALS] > HC_MOST_TRIALS) return;
    for (int sum = 0; sum < HC_SUM_COUNT; sum++) into[sum] += now[sum] - before[sum];
}

void hc_evidence_add_since(hc_evidence *into, const hc_evidence *now, const hc_evidence *before) {
    for (int i = 0; i < HC_CONTESTS; i++) {
        add_side_since(into->contests[i].usual, now->contests[i].usual, before->contests[i].usual);
        add_side_since(into->contests[i].other, now->contests[i].other, before->contests[i].other);
    }
}

static float mean(const int64_t side[HC_SUM_COUNT], hc_sum sum) {
    return side[HC_SUM_TRIALS] ? (float)((double)side[sum] / (double)side[HC_SUM_TRIALS] / 1000) : 0;
}

/* Of the mean worth. It is never less than that of rounding, so never 0. */
static float variance(const int64_t side[HC_SUM_COUNT]) {
    double trials = (double)side[HC_SUM_TRIALS], worth = (double)side[HC_SUM_WORTH];
    double spread = ((double)side[HC_SUM_SQUARES] - worth * worth / trials) / (trials - 1);
    return (float)((spread > 1 ? spread : 1) / trials / 1e6);
}

static bool both_have(const hc_contest *contest, int trials) {
    return contest->usual[HC_SUM_TRIALS] >= trials && contest->other[HC_SUM_TRIALS] >= trials;
}

static float gain(const hc_contest *contest) {
    return mean(contest->other, HC_SUM_WORTH) - mean(contest->usual, HC_SUM_WORTH);
}

static float standard_error(const hc_contest *contest) {
    return sqrtf(variance(contest->usual) + variance(contest->other));
}

static float welch_t(const hc_contest *contest) {
    return both_have(contest, 2) ? gain(contest) / standard_error(contest) : 0;
}

float hc_contest_margin(const hc_contest *contest) {
    if (!both_have(contest, FEWEST_TRIALS)) return 0;
    return hc_maxf(gain(contest) - CLEAR_T * standard_error(contest), 0);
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
    const hc_contest *contest = &evidence->contests[index];
    hc_contest_key key = hc_contest_key_at(index);
    hc_evidence_row row = {.usual = record_of(contest->usual, key.usual),
                           .other = record_of(contest->other, key.other),
                           .t = welch_t(contest),
                           .overrules = hc_contest_margin(contest) > 0};
    const char *usual = hc_goal_name(key.usual), *other = hc_goal_name(key.other);
    hc_situation_name(key.situation, row.situation);
    if (row.overrules)
        snprintf(row.lesson, sizeof row.lesson, "%s goes before %s: it %s", other, usual,
                 advantage(&row.other, &row.usual));
    else if (!both_have(contest, FEWEST_TRIALS))
        snprintf(row.lesson, sizeof row.lesson, "too few trials to compare %s with %s", usual, other);
    else if (row.t < -CLEAR_T)
        snprintf(row.lesson, sizeof row.lesson, "%s stays before %s: it %s", usual, other,
                 advantage(&row.usual, &row.other));
    else snprintf(row.lesson, sizeof row.lesson, "no clear difference between %s and %s", usual, other);
    return row;
}

typedef struct standing {
    int index, tier;
    float clarity;
} standing;

static int by_interest(const void *a, const void *b) {
    const standing *first = a, *second = b;
    if (first->tier != second->tier) return second->tier - first->tier;
    if (first->clarity != second->clarity) return first->clarity < second->clarity ? 1 : -1;
    return first->index - second->index;
}

int hc_evidence_rows(const hc_evidence *evidence, hc_evidence_row *rows, int capacity) {
    standing order[HC_CONTESTS];
    int count = 0;
    for (int index = 0; index < HC_CONTESTS; index++) {
        const hc_contest *contest = &evidence->contests[index];
        int64_t trials = contest->usual[HC_SUM_TRIALS] + contest->other[HC_SUM_TRIALS];
        bool enough = both_have(contest, FEWEST_TRIALS);
        if (trials)
            order[count++] = (standing){index, enough + (hc_contest_margin(contest) > 0),
                                        enough ? fabsf(welch_t(contest)) : (float)trials};
    }
    qsort(order, (size_t)count, sizeof *order, by_interest);
    for (int i = 0; i < count && i < capacity; i++) rows[i] = row_at(evidence, order[i].index);
    return count;
}
