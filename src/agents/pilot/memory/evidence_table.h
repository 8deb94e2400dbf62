/* The evidence's storage and statistics: for each situation and each pair of goals, sums of what followed
 * either. */
#ifndef HC_AGENTS_PILOT_MEMORY_EVIDENCE_TABLE_H
#define HC_AGENTS_PILOT_MEMORY_EVIDENCE_TABLE_H

#include "hullcast/evidence.h"

enum {
    HC_HEALTH_BANDS = 3,
    HC_THREAT_BANDS = 6,
    HC_SITUATIONS = HC_HEALTH_BANDS * HC_THREAT_BANDS,
    HC_GOAL_PAIRS = HC_GOAL_COUNT * (HC_GOAL_COUNT - 1) / 2,
    HC_COMPARISONS = HC_SITUATIONS * HC_GOAL_PAIRS,
    HC_MAX_TRIALS = 1000000,
    HC_MAX_THOUSANDTHS = 100000, /* of any one measure in one trial */
};

/* Sums over trials. Measures are whole thousandths, so that saving and loading are exact. */
typedef enum hc_sum {
    HC_SUM_TRIALS,
    HC_SUM_HARM,
    HC_SUM_DEALT,
    HC_SUM_PROGRESS,
    HC_SUM_WORTH,
    HC_SUM_SQUARES, /* of worth */
    HC_SUM_COUNT,
} hc_sum;

/* Two goals in one situation: the fixed priority's, and an alternative. */
typedef struct hc_comparison {
    int64_t usual[HC_SUM_COUNT], other[HC_SUM_COUNT];
} hc_comparison;

struct hc_evidence {
    float curiosity;
    hc_comparison comparisons[HC_COMPARISONS];
};

typedef struct hc_comparison_key {
    int situation;
    hc_goal usual, other; /* `usual` is the earlier in priority */
} hc_comparison_key;

int hc_comparison_index(hc_comparison_key key);
hc_comparison_key hc_comparison_key_at(int index);

/* Discretises a report into a band of health and of threat. `pace` turns distances into seconds, so that
 * units do not matter. */
int hc_situation_of(const hc_report *report, float pace);
void hc_situation_name(int situation, char name[HC_SITUATION_SIZE]);

/* Adds one trial to one side of a comparison. */
void hc_comparison_add(int64_t side[HC_SUM_COUNT], float harm, float dealt, float progress);

/* A three-way merge: adds to `into` the trials that `now` has and `before` had not. */
void hc_evidence_add_since(hc_evidence *into, const hc_evidence *now, const hc_evidence *before);

/* A lower confidence bound on how much better `other` does, or 0 if the difference is not significant. */
float hc_comparison_margin(const hc_comparison *comparison);

#endif
