/* A wall's range is k / its height on screen. */
#include "pilot/eye_state.h"

static const float K_MEMORY = 20000; /* columns */
static const float ERROR_MEMORY = 2000;
static const float NEAR_MEMORY = 300;
static const float LEAST_TAUGHT_ROWS = 3;
static const float SMOOTH_REACH = 3;
static const float SMOOTH_ROWS = 0.07f;
static const float SLOPE_REACH = 6;

/* In rows; 0 where an edge that it needs is out of the picture. */
static float height_by(const hc_eye *eye, eye_extent extent, eye_cue cue) {
    if (cue != EYE_CUE_BELOW && extent.top == 0) return 0;
    if (cue != EYE_CUE_ABOVE && extent.bottom == HC_EYE_HEIGHT) return 0;
    float top = cue == EYE_CUE_BELOW ? eye->horizon : (float)extent.top,
          bottom = cue == EYE_CUE_ABOVE ? eye->horizon : (float)extent.bottom;
    return hc_maxf(bottom - top, 0.5f);
}

/* 1 / range by the cue that has served best, of those that show; 0 if none does. */
static float nearness_of(hc_eye *eye, int x) {
    float nearness = 0, least_error = INFINITY;
    for (int cue = 0; cue < EYE_CUE_COUNT; cue++) {
        float height = height_by(eye, eye->extents[x], cue), k = eye->wall_k[cue].value;
        eye->cue_ranges[cue][x] = height > 0 ? k / height : 0;
        if (eye->cue_ranges[cue][x] <= 0 || eye->cue_error[cue].value >= least_error) continue;
        least_error = eye->cue_error[cue].value;
        nearness = height / k;
    }
    return nearness;
}

/* Nearness is linear across a flat wall, so the mean of columns on either side is finer than one row. */
static float smoothed(const float *nearness, int x, float one_row) {
    float sum = nearness[x], count = 1;
    for (int away = 1; away <= SMOOTH_REACH && x - away >= 0 && x + away < HC_EYE_WIDTH; away++) {
        float left = nearness[x - away], right = nearness[x + away];
        if (left <= 0 || right <= 0 || fabsf(left + right - 2 * nearness[x]) > 2.5f * one_row) break;
        sum += left + right;
        count += 2;
    }
    return sum / count;
}

/* Follows a wall that grows out of the picture, from the side that `toward` (1 or -1) points at. */
static float extended(const hc_eye *eye, const float *nearness, int x, int toward) {
    int near = x;
    while (near >= 0 && near < HC_EYE_WIDTH && nearness[near] <= 0) near += toward;
    int far = near + toward * (int)SLOPE_REACH;
    if (far < 0 || far >= HC_EYE_WIDTH || nearness[far] <= 0) return 0;
    if (nearness[near] * eye->wall_k[EYE_CUE_WHOLE].value < 0.85f * HC_EYE_HEIGHT) return 0;
    float slope = (nearness[near] - nearness[far]) / SLOPE_REACH;
    if (slope <= 0 || slope * eye->wall_k[EYE_CUE_WHOLE].value > 2.5f) return 0;
    return nearness[near] + slope * (float)((near - x) * toward);
}

void hc_eye_range_walls(hc_eye *eye) {
    float rough[HC_EYE_WIDTH], fine[HC_EYE_WIDTH], k = eye->wall_k[EYE_CUE_WHOLE].value;
    for (int x = 0; x < HC_EYE_WIDTH; x++) rough[x] = nearness_of(eye, x);
    for (int x = 0; x < HC_EYE_WIDTH; x++) fine[x] = rough[x] > 0 && k > 0 ? smoothed(rough, x, 1 / k) : rough[x];
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        float nearness = fine[x];
        if (nearness <= 0) {
            float left = extended(eye, fine, x, -1), right = extended(eye, fine, x, 1);
            nearness = left > 0 && right > 0 ? hc_minf(left, right) : left + right;
        }
        eye->view.ranges[x] = nearness > 0 ? 1 / nearness : eye->filling_range.value;
    }
}

void hc_eye_learn_ranges(hc_eye *eye, const eye_lesson *lesson) {
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        float truth = lesson->ranges[x];
        eye_extent extent = lesson->extents[x];
        if (truth <= 0) continue;
        if (extent.bottom - extent.top == HC_EYE_HEIGHT) eye_mean_add(&eye->filling_range, truth, NEAR_MEMORY);
        for (int cue = 0; cue < EYE_CUE_COUNT; cue++) {
            float height = extent.bottom > extent.top ? height_by(eye, extent, cue) : 0;
            if (height >= LEAST_TAUGHT_ROWS) eye_mean_add(&eye->wall_k[cue], truth * height, K_MEMORY);
            if (eye->cue_ranges[EYE_CUE_WHOLE][x] > 0)
                eye_mean_add(&eye->cue_error[cue], hc_minf(fabsf(eye->cue_ranges[cue][x] / truth - 1), 1), ERROR_MEMORY);
        }
    }
}
