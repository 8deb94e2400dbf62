/* The eye's private state, and the functions that its files share. A cost is a negative log-likelihood.
 * The functions that predict are never given the ground truth. */
#ifndef HC_AGENTS_PILOT_EYE_STATE_H
#define HC_AGENTS_PILOT_EYE_STATE_H

#include <string.h>

#include "base/maths.h"
#include "hullcast/eye.h"

enum {
    EYE_KINDS = 8,                 /* the classes and HC_EYE_OTHER, rounded up to fill a vector */
    EYE_EDGES = HC_EYE_HEIGHT + 1, /* places between rows */
    EYE_CONTEXTS = 8, /* contexts: a pixel's side of the horizon, and which neighbours match it */
    EYE_FEATURES = HC_EYE_COLORS * EYE_CONTEXTS,
    EYE_GRAINS = 12, /* levels of texture, from smooth to rough */
    EYE_BIT = 8,     /* costs are in eighths of a bit */
};

/* Ways to measure a wall's height on screen: all of it, or the part below or above the horizon. The range
 * is k / any of them, but which is best depends on the game. */
typedef enum eye_cue { EYE_CUE_WHOLE, EYE_CUE_BELOW, EYE_CUE_ABOVE, EYE_CUE_COUNT } eye_cue;

/* The rows of a column's wall or door: from `top`, up to but not including `bottom`. */
typedef struct eye_extent {
    int top, bottom;
} eye_extent;

/* An exponential moving average, which starts as a plain mean. */
typedef struct eye_mean {
    float value, weight;
} eye_mean;

/* A frame's ground truth, at the points that the picture samples. */
typedef struct eye_truth {
    uint8_t classes[HC_EYE_HEIGHT][HC_EYE_WIDTH];
    float depth[HC_EYE_HEIGHT][HC_EYE_WIDTH]; /* 0 is unknown */
    uint8_t labels[HC_EYE_WIDTH];
    float ranges[HC_EYE_WIDTH];
    eye_extent extents[HC_EYE_WIDTH]; /* empty where an edge is hidden */
} eye_truth;

struct hc_eye {
    hc_eye_view view;
    hc_eye_score total, latest;

    /* Learned. */
    uint32_t histograms[EYE_KINDS][HC_EYE_COLORS], histogram_totals[EYE_KINDS];
    float recent[EYE_FEATURES][EYE_KINDS], recent_totals[EYE_KINDS];
    float recent_unit[EYE_KINDS];         /* a new pixel's weight: it grows, so that old counts decay */
    float rows[HC_EYE_HEIGHT][EYE_KINDS]; /* how often each class is in each row */
    float shapes[EYE_EDGES][EYE_EDGES];   /* walls, by their rows above the horizon and below it */
    float heights[EYE_EDGES];             /* the share of walls with each number of rows above it */
    eye_mean wall_k[EYE_CUE_COUNT], cue_error[EYE_CUE_COUNT], thing_k[EYE_KINDS];
    eye_mean close_inverse_range[2]
                                [EYE_GRAINS]; /* 1 / range of walls, then doors, too near to show an edge */

    /* Scratch for the current frame. */
    float horizon;      /* in rows, such that row y's sample is at y + 0.5 */
    int horizon_edge;   /* the number of rows above it */
    float column_slope; /* the change in a ray's slope per column */
    uint16_t features[HC_EYE_HEIGHT][HC_EYE_WIDTH];
    int16_t costs[EYE_KINDS][HC_EYE_HEIGHT][HC_EYE_WIDTH];
    eye_extent extents[HC_EYE_WIDTH];
    float cue_ranges[EYE_CUE_COUNT][HC_EYE_WIDTH];
    uint8_t grains[HC_EYE_WIDTH];
    /* A cache of each feature's costs. */
    bool cost_cached[EYE_FEATURES];
    int16_t cached_costs[EYE_FEATURES][EYE_KINDS];
    eye_truth truth;
};

/* -log2 of a probability, as a cost. A float's bits are a close enough logarithm, and are the same on
 * every platform. */
static inline int eye_log_cost(float share) {
    int32_t bits;
    memcpy(&bits, &share, sizeof bits);
    return (0x3F800000 - bits) / ((1 << 23) / EYE_BIT);
}

static inline void eye_mean_add(eye_mean *mean, float sample, float memory) {
    mean->weight = hc_minf(mean->weight + 1, memory);
    mean->value += (sample - mean->value) / mean->weight;
}

/* Decays a value, and flushes it to zero before it becomes a slow denormal. */
static inline float eye_faded(float value, float fade) { return value > 1e-9f ? value * fade : 0; }

static inline bool eye_is_upright(int kind) { return kind == HC_EYE_WALL || kind == HC_EYE_DOOR; }

/* picture.c */
void hc_eye_downsample(hc_eye *eye, const hc_eye_frame *frame);
void hc_eye_read_truth(const hc_eye *eye, const hc_eye_frame *frame, eye_truth *truth);
void hc_eye_label_columns(const uint8_t *classes, uint8_t *labels);

/* colors.c */
void hc_eye_cost_pixels(hc_eye *eye);
void hc_eye_learn_colors(hc_eye *eye, const eye_truth *truth);

/* walls.c */
void hc_eye_find_walls(hc_eye *eye);
void hc_eye_learn_shapes(hc_eye *eye, const eye_truth *truth);

/* things.c */
void hc_eye_find_things(hc_eye *eye);
void hc_eye_learn_rows(hc_eye *eye, const eye_truth *truth);

/* range.c */
void hc_eye_range_walls(hc_eye *eye);
void hc_eye_learn_ranges(hc_eye *eye, const eye_truth *truth);

/* cards.c */
void hc_eye_write_cards(hc_eye *eye, float pace);
void hc_eye_find_opening(hc_eye *eye);
void hc_eye_learn_sizes(hc_eye *eye, const eye_truth *truth);

/* score.c */
void hc_eye_score_view(hc_eye_score *score, const hc_eye_view *view, const eye_truth *truth);

#endif
