/* Downsamples and quantises a frame, and samples its ground truth at the same points. */
#include <float.h>

#include "agents/pilot/eye/state.h"
#include "base/color.h"

/* The least value of each of a channel's eight steps, and the end of the last. */
static const int STEPS[] = {0, 12, 26, 44, 68, 100, 140, 192, 256};

/* Rows are sampled off centre. A wall's two edges then cross rows in turn, not together, which halves the
 * step in its height. */
static const float ROW_OFFSET = 0.75f;

static const float DEFAULT_FOV = 60, WIDEST_FOV = 170;
static const float SAME_WALL = 0.03f; /* of its depth */

hc_color hc_eye_color(int color) {
    int middles[3];
    for (int i = 0; i < 3; i++) {
        int step = color >> 3 * i & 7;
        middles[i] = (STEPS[step] + STEPS[step + 1]) / 2;
    }
    return hc_color_of(middles[2], middles[1], middles[0]);
}

static size_t source_row(const hc_eye_frame *frame, int y) {
    return (size_t)(((float)y + ROW_OFFSET) * (float)frame->height / HC_EYE_HEIGHT) * (size_t)frame->width;
}

static size_t source_column(const hc_eye_frame *frame, int x) {
    return (size_t)(2 * x + 1) * (size_t)frame->width / (2 * (size_t)HC_EYE_WIDTH);
}

static void read_camera(hc_eye *eye, const hc_eye_frame *frame) {
    float lowered = isnan(frame->horizon) ? 0 : hc_clampf(frame->horizon, -2, 2);
    eye->horizon = (0.5f + lowered) * HC_EYE_HEIGHT + 0.5f - ROW_OFFSET;
    eye->horizon_edge = hc_clampi(hc_round(eye->horizon), 0, HC_EYE_HEIGHT);
    hc_vec2 edge = hc_direction((frame->fov > 0 ? hc_minf(frame->fov, WIDEST_FOV) : DEFAULT_FOV) / 2);
    eye->column_slope = 2 * edge.y / edge.x / HC_EYE_WIDTH;
}

void hc_eye_downsample(hc_eye *eye, const hc_eye_frame *frame) {
    read_camera(eye, frame);
    uint8_t step_of[256];
    for (int step = 0; step < 8; step++)
        memset(step_of + STEPS[step], step, (size_t)(STEPS[step + 1] - STEPS[step]));
    for (int y = 0; y < HC_EYE_HEIGHT; y++) {
        const hc_color *row = frame->color + source_row(frame, y);
        for (int x = 0; x < HC_EYE_WIDTH; x++) {
            hc_color color = row[source_column(frame, x)];
            eye->view.picture[y][x] = (uint16_t)(step_of[hc_red(color)] << 6 | step_of[hc_green(color)] << 3 |
                                                 step_of[hc_blue(color)]);
        }
    }
}

/* One rule for truth and prediction: an enemy if the column has a pixel of one, else a pickup, door or
 * wall. */
void hc_eye_label_columns(const uint8_t *classes, uint8_t *labels) {
    static const uint8_t RISING[] = {HC_EYE_WALL, HC_EYE_DOOR, HC_EYE_PICKUP, HC_EYE_ENEMY};
    memset(labels, HC_EYE_OTHER, HC_EYE_WIDTH);
    for (size_t i = 0; i < sizeof RISING; i++) {
        uint8_t present[HC_EYE_WIDTH] = {0};
        for (int y = 0; y < HC_EYE_HEIGHT; y++)
            for (int x = 0; x < HC_EYE_WIDTH; x++) present[x] |= classes[y * HC_EYE_WIDTH + x] == RISING[i];
        for (int x = 0; x < HC_EYE_WIDTH; x++) labels[x] = present[x] ? RISING[i] : labels[x];
    }
}

/* The row of wall or door that is nearest the horizon, or -1. */
static int level_row(const eye_truth *truth, int x, int horizon_edge) {
    for (int away = 0; away < HC_EYE_HEIGHT; away++) {
        int above = horizon_edge - 1 - away, below = horizon_edge + away;
        if (above >= 0 && eye_is_upright(truth->classes[above][x])) return above;
        if (below < HC_EYE_HEIGHT && eye_is_upright(truth->classes[below][x])) return below;
    }
    return -1;
}

static eye_extent extent_at(const eye_truth *truth, int x, float range) {
    eye_extent extent = {HC_EYE_HEIGHT, 0};
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        if (eye_is_upright(truth->classes[y][x]) && fabsf(truth->depth[y][x] - range) <= SAME_WALL * range)
            extent = (eye_extent){hc_mini(extent.top, y), y + 1};
    bool top_shows = extent.top == 0 || truth->classes[extent.top - 1][x] == HC_EYE_CEILING,
         bottom_shows = extent.bottom == HC_EYE_HEIGHT || truth->classes[extent.bottom][x] == HC_EYE_FLOOR;
    return top_shows && bottom_shows ? extent : (eye_extent){0};
}

void hc_eye_read_truth(const hc_eye *eye, const hc_eye_frame *frame, eye_truth *truth) {
    for (int y = 0; y < HC_EYE_HEIGHT; y++) {
        size_t row = source_row(frame, y);
        for (int x = 0; x < HC_EYE_WIDTH; x++) {
            size_t at = row + source_column(frame, x);
            float depth = frame->depth ? frame->depth[at] : 0;
            truth->classes[y][x] = (uint8_t)hc_mini(frame->classes[at], HC_EYE_OTHER);
            truth->depth[y][x] = depth >= FLT_EPSILON && depth <= 1 / FLT_EPSILON ? depth : 0;
        }
    }
    hc_eye_label_columns((const uint8_t *)truth->classes, truth->labels);
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        int row = level_row(truth, x, eye->horizon_edge);
        truth->ranges[x] = row < 0 ? 0 : truth->depth[row][x];
        truth->extents[x] = row < 0 ? (eye_extent){0} : extent_at(truth, x, truth->ranges[x]);
    }
}
