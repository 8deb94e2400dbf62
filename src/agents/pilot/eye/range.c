/* Range estimation. A wall's range is k / its height on screen, with k learned. */
#include "agents/pilot/eye/state.h"

/* The moving averages' lengths, in columns. */
static const float K_MEMORY = 20000;
static const float ERROR_MEMORY = 2000;
static const float NEAR_MEMORY = 300;

static const float MIN_LEARNED_ROWS = 3; /* a shorter wall is too coarse to learn from */
static const float SMOOTH_REACH = 3;     /* columns to each side */
static const float GRAIN_REACH = 16;     /* likewise */
static const float SMOOTH_ROWS = 2.5f;   /* the bend at which smoothing stops */
static const float NEARLY_FILLS = 0.85f; /* of the picture's height, to be extrapolated */
static const float STEEPEST = 2.5f;      /* rows per column, to be extrapolated */
static const float SLOPE_REACH = 6;      /* columns over which the slope is measured */

/* In rows; 0 where an edge that it needs is out of the picture. */
static float height_by(const hc_eye *eye, eye_extent extent, eye_cue cue) {
    if (cue != EYE_CUE_BELOW && extent.top == 0) return 0;
    if (cue != EYE_CUE_ABOVE && extent.bottom == HC_EYE_HEIGHT) return 0;
    float top = cue == EYE_CUE_BELOW ? eye->horizon : (float)extent.top,
          bottom = cue == EYE_CUE_ABOVE ? eye->horizon : (float)extent.bottom;
    return hc_maxf(bottom - top, 0.5f);
}

/* Inverse range by the visible cue with the least error so far, or 0 if none is visible. */
static float inverse_range_of(hc_eye *eye, int x) {
    float inverse_range = 0, least_error = INFINITY;
    for (int cue = 0; cue < EYE_CUE_COUNT; cue++) {
        float height = height_by(eye, eye->extents[x], cue), k = eye->wall_k[cue].value;
        eye->cue_ranges[cue][x] = height > 0 ? k / height : 0;
        if (eye->cue_ranges[cue][x] <= 0 || eye->cue_error[cue].value >= least_error) continue;
        least_error = eye->cue_error[cue].value;
        inverse_range = height / k;
    }
    return inverse_range;
}

/* Inverse range is linear across a flat wall, so averaging both sides gives sub-row precision. */
static float smoothed(const float *inverse_range, int x, float one_row) {
    float sum = inverse_range[x], count = 1;
    for (int away = 1; away <= SMOOTH_REACH && x - away >= 0 && x + away < HC_EYE_WIDTH; away++) {
        float left = inverse_range[x - away], right = inverse_range[x + away];
        if (left <= 0 || right <= 0 || fabsf(left + right - 2 * inverse_range[x]) > SMOOTH_ROWS * one_row)
            break;
        sum += left + right;
        count += 2;
    }
    return sum / count;
}

/* Extrapolates a wall that outgrows the picture, from the side that `toward` (1 or -1) points at. */
static float extrapolated(const hc_eye *eye, const float *inverse_range, int x, int toward) {
    int near = x;
    while (near >= 0 && near < HC_EYE_WIDTH && inverse_range[near] <= 0) near += toward;
    int far = near + toward * (int)SLOPE_REACH;
    if (far < 0 || far >= HC_EYE_WIDTH || inverse_range[far] <= 0) return 0;
    if (inverse_range[near] * eye->wall_k[EYE_CUE_WHOLE].value < NEARLY_FILLS * HC_EYE_HEIGHT) return 0;
    float slope = (inverse_range[near] - inverse_range[far]) / SLOPE_REACH;
    if (slope <= 0 || slope * eye->wall_k[EYE_CUE_WHOLE].value > STEEPEST) return 0;
    return inverse_range[near] + slope * (float)((near - x) * toward);
}

static bool fills(eye_extent extent) { return extent.bottom - extent.top == HC_EYE_HEIGHT; }

/* Texture as a depth cue: how often the colour changes down a wall that fills the picture. Its pattern
 * swells as it comes nearer, and no other cue is left. */
static void measure_grains(hc_eye *eye) {
    int changes[HC_EYE_WIDTH] = {0};
    for (int y = 1; y < HC_EYE_HEIGHT; y++)
        for (int x = 0; x < HC_EYE_WIDTH; x++)
            changes[x] += eye->view.picture[y][x] != eye->view.picture[y - 1][x];
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        int sum = changes[x], count = 1;
        for (int i = hc_maxi(x - (int)GRAIN_REACH, 0); i <= hc_mini(x + (int)GRAIN_REACH, HC_EYE_WIDTH - 1);
             i++)
            if (fills(eye->extents[i])) {
                sum += changes[i];
                count++;
            }
        eye->grains[x] = (uint8_t)(sum * EYE_GRAINS / (count * HC_EYE_HEIGHT));
    }
}

static eye_mean *close_wall_mean(hc_eye *eye, int x) {
    return &eye->close_inverse_range[eye->view.classes[HC_EYE_HEIGHT / 2][x] == HC_EYE_DOOR][eye->grains[x]];
}

void hc_eye_range_walls(hc_eye *eye) {
    measure_grains(eye);
    float rough[HC_EYE_WIDTH], fine[HC_EYE_WIDTH], k = eye->wall_k[EYE_CUE_WHOLE].value;
    for (int x = 0; x < HC_EYE_WIDTH; x++) rough[x] = inverse_range_of(eye, x);
    for (int x = 0; x < HC_EYE_WIDTH; x++)
        fine[x] = rough[x] > 0 && k > 0 ? smoothed(rough, x, 1 / k) : rough[x];
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        float inverse_range = fine[x];
        if (inverse_range <= 0) {
            float left = extrapolated(eye, fine, x, -1), right = extrapolated(eye, fine, x, 1);
            inverse_range = left > 0 && right > 0 ? hc_minf(left, right) : left + right;
        }
        if (inverse_range <= 0) inverse_range = close_wall_mean(eye, x)->value;
        if (inverse_range <= 0 && k > 0) inverse_range = HC_EYE_HEIGHT / k;
        eye->view.ranges[x] = inverse_range > 0 ? 1 / inverse_range : 0;
    }
}

void hc_eye_learn_ranges(hc_eye *eye, const eye_truth *truth) {
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        float true_range = truth->ranges[x];
        eye_extent extent = truth->extents[x];
        if (true_range <= 0) continue;
        if (fills(extent)) eye_mean_add(close_wall_mean(eye, x), 1 / true_range, NEAR_MEMORY);
        for (int cue = 0; cue < EYE_CUE_COUNT; cue++) {
            float height = extent.bottom > extent.top ? height_by(eye, extent, cue) : 0;
            if (height >= MIN_LEARNED_ROWS) eye_mean_add(&eye->wall_k[cue], true_range * height, K_MEMORY);
            if (eye->cue_ranges[EYE_CUE_WHOLE][x] > 0)
                eye_mean_add(&eye->cue_error[cue],
                             hc_minf(fabsf(eye->cue_ranges[cue][x] / true_range - 1), 1), ERROR_MEMORY);
        }
    }
}
