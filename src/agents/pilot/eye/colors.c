/* The colour model: each pixel's cost as each class, from a mixture of two histograms. The long-term one
 * counts colour alone. The recent one follows the light from room to room, and also counts context, to
 * tell a plain surface from a rough one of the same colour. */
#include "agents/pilot/eye/state.h"

enum { HISTOGRAM_LIMIT = 1 << 22 }; /* pixels, past which a class's counts are halved */

static const float RECENT_SHARE = 0.9f;  /* the mixture's weight */
static const float FADE = 3;             /* decay, per look in which the class appears */
static const float THING_FADE = 1.03f;   /* the same for things, which are seen less often */
static const float UNSEEN_SHARE = 2e-5f; /* a floor on the probability */
static const float LARGEST_UNIT = 1e12f; /* weights are rescaled past this */

static void extract_features(hc_eye *eye) {
    for (int y = 0; y < HC_EYE_HEIGHT; y++) {
        bool low = y >= eye->horizon_edge;
        int outward = hc_clampi(low ? y + 1 : y - 1, 0, HC_EYE_HEIGHT - 1);
        const uint16_t *row = eye->view.picture[y], *outer = eye->view.picture[outward];
        uint16_t padded[HC_EYE_WIDTH + 2] = {[0] = row[1], [HC_EYE_WIDTH + 1] = row[HC_EYE_WIDTH - 2]};
        memcpy(padded + 1, row, HC_EYE_WIDTH * sizeof *row);
        for (int x = 0; x < HC_EYE_WIDTH; x++) {
            int context =
                low << 2 | (row[x] == outer[x]) << 1 | ((row[x] == padded[x]) | (row[x] == padded[x + 2]));
            eye->features[y][x] = (uint16_t)(context * HC_EYE_COLORS + row[x]);
        }
    }
}

void hc_eye_cost_pixels(hc_eye *eye) {
    extract_features(eye);
    float recent_scale[EYE_KINDS], lasting_scale[EYE_KINDS];
    for (int kind = 0; kind < EYE_KINDS; kind++) {
        recent_scale[kind] = RECENT_SHARE / (eye->recent_totals[kind] + eye->recent_unit[kind]);
        lasting_scale[kind] = (1 - RECENT_SHARE) / EYE_CONTEXTS / (float)(eye->histogram_totals[kind] + 1);
    }
    memset(eye->cost_cached, 0, sizeof eye->cost_cached);
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int x = 0; x < HC_EYE_WIDTH; x++) {
            int feature = eye->features[y][x], color = feature % HC_EYE_COLORS;
            int16_t *cost = eye->cached_costs[feature];
            for (int kind = 0; !eye->cost_cached[feature] && kind <= HC_EYE_OTHER; kind++)
                cost[kind] = (int16_t)eye_log_cost(eye->recent[feature][kind] * recent_scale[kind] +
                                                   (float)eye->histograms[kind][color] * lasting_scale[kind] +
                                                   UNSEEN_SHARE);
            eye->cost_cached[feature] = true;
            for (int kind = 0; kind <= HC_EYE_OTHER; kind++) eye->costs[kind][y][x] = cost[kind];
        }
}

static void fade(hc_eye *eye, int kind) {
    eye->recent_unit[kind] *= kind <= HC_EYE_DOOR ? FADE : THING_FADE;
    if (eye->recent_unit[kind] > LARGEST_UNIT) {
        float unit = eye->recent_unit[kind];
        for (int feature = 0; feature < EYE_FEATURES; feature++) {
            float count = eye->recent[feature][kind] / unit;
            eye->recent[feature][kind] = count > 1 / LARGEST_UNIT ? count : 0;
        }
        eye->recent_totals[kind] /= unit;
        eye->recent_unit[kind] = 1;
    }
    if (eye->histogram_totals[kind] > HISTOGRAM_LIMIT) {
        for (int color = 0; color < HC_EYE_COLORS; color++) eye->histograms[kind][color] /= 2;
        eye->histogram_totals[kind] /= 2;
    }
}

void hc_eye_learn_colors(hc_eye *eye, const eye_truth *truth) {
    uint32_t taught[EYE_KINDS] = {0};
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int x = 0, end; x < HC_EYE_WIDTH; x = end) {
            int kind = truth->classes[y][x], feature = eye->features[y][x];
            for (end = x + 1; end < HC_EYE_WIDTH; end++)
                if (truth->classes[y][end] != kind || eye->features[y][end] != feature) break;
            uint32_t run = (uint32_t)(end - x);
            eye->recent[feature][kind] += eye->recent_unit[kind] * (float)run;
            eye->histograms[kind][feature % HC_EYE_COLORS] += run;
            taught[kind] += run;
        }
    for (int kind = 0; kind < EYE_KINDS; kind++) {
        if (!taught[kind]) continue;
        eye->recent_totals[kind] += eye->recent_unit[kind] * (float)taught[kind];
        eye->histogram_totals[kind] += taught[kind];
        fade(eye, kind);
    }
}
