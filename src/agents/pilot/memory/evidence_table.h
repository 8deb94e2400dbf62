/* What the evidence holds: for each situation and each pair of goals, what followed either. */
#ifndef HC_AGENTS_PILOT_MEMORY_EVIDENCE_TABLE_H
#define HC_AGENTS_PILOT_MEMORY_EVIDENCE_TABLE_H

#include "hullcast/evidence.h"

enum {
    HC_HEALTH_BANDS = 3,
    HC_THREAT_BANDS = 6,
    HC_SITUATIONS = HC_HEALTH_BANDS * HC_THREAT_BANDS,
    HC_GOAL_PAIRS = HC_GOAL_COUNT * (HC_GOAL_COUNT - 1) / 2,
    HC_CONTESTS = HC_SITUATIONS * HC_GOAL_PAIRS,
    HC_MOST_TRIALS = 1000000,
    HC_MOST_THOUSANDTHS = 100000, /* of any one measure in one trial */
};

/* Sums over trials. Measures are whole thousandths, so that a saved memory is exactly the same memory. */
typedef enum hc_sum {
    HC_SUM_TRIALS,
    HC_SUM_HARM,
    HC_SUM_DEALT,
    HC_SUM_PROGRESS,
    HC_SUM_WORTH,
    HC_SUM_SQUARES, /* of worth */
    HC_SUM_COUNT,
} hc_sum;

typedef struct hc_contest {
    int64_t usual[HC_SUM_COUNT], other[HC_SUM_COUNT];
} hc_contest;

struct hc_evidence {
    float curiosity;
    hc_contest contests[HC_CONTESTS];
};

typedef struct hc_contest_key {
    int situation;
    hc_goal usual, other; /* `usual` is the earlier in priority */
} hc_contest_key;

int hc_contest_index(hc_contest_key key);
hc_contest_key hc_contest_key_at(int index);

/* Like situations share a number. `pace` turns distances into seconds, so that units do not matter. */
int hc_situation_of(const hc_report *report, float pace);
void hc_situation_name(int situation, char name[HC_SITUATION_SIZE]);

/* Adds one trial to a side of a contest. */
void hc_contest_add(int64_t side[HC_SUM_COUNT], float harm, float dealt, float progress);

/* Adds to `into` the trials that `now` has gained since it was as `before`. */
void hc_evidence_add_since(hc_evidence *into, const hc_evidence *now, const hc_evidence *before);

/* By how much `other` does better at least, or 0 unless the difference is clear. */
float hc_contest_margin(const hc_contest *contest);

#endif
