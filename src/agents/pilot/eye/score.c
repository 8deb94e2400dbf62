/* The eye's marks. */
#include "agents/pilot/eye/state.h"

static const float CLOSE = 0.05f;

void hc_eye_mark(hc_eye_score *score, const hc_eye_view *view, const eye_lesson *lesson) {
    score->looks++;
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        score->columns[lesson->labels[x]][view->labels[x]]++;
        if (lesson->ranges[x] <= 0) continue;
        float error = fabsf(view->ranges[x] - lesson->ranges[x]) / lesson->ranges[x];
        score->ranged++;
        score->ranged_closely += error <= CLOSE;
        score->range_errors += error;
        if (lesson->extents[x].bottom - lesson->extents[x].top < HC_EYE_HEIGHT) continue;
        score->filling++;
        score->filling_errors += error;
    }
}

void hc_eye_score_add(hc_eye_score *sum, const hc_eye_score *more) {
    sum->looks += more->looks;
    for (int there = 0; there <= HC_EYE_OTHER; there++)
        for (int said = 0; said <= HC_EYE_OTHER; said++)
            sum->columns[there][said] += more->columns[there][said];
    sum->ranged += more->ranged;
    sum->ranged_closely += more->ranged_closely;
    sum->range_errors += more->range_errors;
    sum->filling += more->filling;
    sum->filling_errors += more->filling_errors;
}

static float share(double part, double whole) { return whole > 0 ? (float)(part / whole) : 0; }

float hc_eye_agreement(const hc_eye_score *score) {
    double agreed = 0;
    for (int kind = 0; kind <= HC_EYE_OTHER; kind++) agreed += score->columns[kind][kind];
    return share(agreed, (double)score->looks * HC_EYE_WIDTH);
}

float hc_eye_found(const hc_eye_score *score, hc_eye_class kind) {
    if ((unsigned)kind > HC_EYE_OTHER) return 0;
    double there = 0;
    for (int said = 0; said <= HC_EYE_OTHER; said++) there += score->columns[kind][said];
    return share(score->columns[kind][kind], there);
}

float hc_eye_precision(const hc_eye_score *score, hc_eye_class kind) {
    if ((unsigned)kind > HC_EYE_OTHER) return 0;
    double said = 0;
    for (int there = 0; there <= HC_EYE_OTHER; there++) said += score->columns[there][kind];
    return share(score->columns[kind][kind], said);
}

float hc_eye_range_error(const hc_eye_score *score) { return share(score->range_errors, score->ranged); }
