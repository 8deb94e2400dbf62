/* A pilot's memory of what its goals led to: a contextual bandit, with epsilon-greedy exploration.
 *
 * Where more than one goal is open, the pilot keeps to one for a moment, and records the harm and the
 * progress of the seconds that follow. Now and then it picks a goal at random instead of by the fixed
 * priority. A goal goes first in similar situations once it has done clearly better, by Welch's t-test.
 *
 * The caller owns the evidence, which must outlive the pilots that are given it in hc_pilot_desc.
 *
 *     hc_evidence *evidence = hc_evidence_read(text, size, &error);
 *     hc_evidence_row rows[10];
 *     int count = evidence ? hc_evidence_rows(evidence, rows, 10) : 0;
 *     for (int i = 0; i < count && i < 10; i++) puts(rows[i].lesson);
 *     hc_evidence_destroy(evidence);
 */
#ifndef HULLCAST_EVIDENCE_H
#define HULLCAST_EVIDENCE_H

#include "orders.h"

typedef struct hc_evidence hc_evidence;

enum { HC_MAX_EVIDENCE_BYTES = 1 << 20, HC_SITUATION_SIZE = 48 };

/* An empty memory. Pilots may share it, on one thread. */
HC_API hc_evidence *hc_evidence_create(hc_error *error);
HC_API void hc_evidence_destroy(hc_evidence *evidence);

/* Epsilon: the share of choices that are made at random, from 0 to 1. It starts at 0.1, and is not saved.
 * At 0 a pilot plays its best, and learns nothing new about the other goals. */
HC_API void hc_evidence_set_curiosity(hc_evidence *evidence, float share);

/* As versioned text. Destroy what is read, and free() what is written. */
HC_API hc_evidence *hc_evidence_read(const char *text, size_t size, hc_error *error);
HC_API char *hc_evidence_write(const hc_evidence *evidence, hc_error *error);

/* What followed a goal, as means over its trials. */
typedef struct hc_evidence_record {
    hc_goal goal;
    int trials;
    float harm;     /* the share of full health lost; a death counts as one more */
    float dealt;    /* damage, as a share of the pilot's full health */
    float progress; /* seconds of walking saved toward the next objective, plus supplies gained */
    float worth;    /* the reward: a weighted sum of the three */
} hc_evidence_record;

/* Two goals, compared where both were open. */
typedef struct hc_evidence_row {
    char situation[HC_SITUATION_SIZE]; /* such as "wounded, one enemy, near" */
    hc_evidence_record usual, other;   /* the fixed priority puts `usual` first */
    float t;                           /* positive favours `other` */
    bool overrules;
    char lesson[HC_REASON_SIZE]; /* in a sentence */
} hc_evidence_row;

/* Fills in up to `capacity` rows, those that overrule first and then the clearest. Returns how many it
 * has in all. */
HC_API int hc_evidence_rows(const hc_evidence *evidence, hc_evidence_row *rows, int capacity);

#endif
