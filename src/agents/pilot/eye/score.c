/* Scores predictions against the ground truth: a confusion matrix, and range errors. */
#include "agents/pilot/eye/state.h"

static const float CLOSE = 0.05f;

void hc_eye_score_view(hc_eye_score *score, const hc_eye_view *view, const eye_truth *truth) {
    score->looks++;
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        score->columns[truth->labels[x]][view->labels[x]]++;
        if (truth->ranges[x] <= 0) continue;
        float error = fabsf(view->ranges[x] - truth->ranges[x]) / truth->ranges[x];
        score->ranged++;
        score->ranged_closely += error <= CLOSE;
        score->range_errors += error;
        if (truth->extents[x].bottom - truth->extents[x].top < HC_EYE_HEIGHT) continue;
        score->filling++;
        score->filling_errors += error;
    }
}

void hc_eye_score_add(hc_eye_score *sum, const hc_eye_score *more) {
    sum->looks += more->looks;
    for (int actual = 0; actual <= HC_EYE_OTHER; actual++)
        for (int predicted = 0; predicted <= HC_EYE_OTHER; predicted++)
            sum->columns[actual][predicted] += more->columns[actual][predicted];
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
    double actual = 0;
    for (int predicted = 0; predicted <= HC_EYE_OTHER; predicted++) actual += score->columns[kind][predicted];
    return share(score->columns[kind][kind], actual);
}

float hc_eye_precision(const hc_eye_score *score, hc_eye_class kind) {
    if ((unsigned)kind > HC_EYE_OTHER) return 0;
    double predicted = 0;
    for (int actual = 0; actual <= HC_EYE_OTHER; actual++) predicted += score->columns[actual][kind];
    return share(score->columns[kind][kind], predicted);
}

float hc_eye_range_error(const hc_eye_score *score) { return share(score->range_errors, score->ranged); }
