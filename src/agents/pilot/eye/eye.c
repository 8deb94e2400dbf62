/* The eye's public calls. A look predicts, is scored, and then learns. */
#include <stdlib.h>

#include "agents/pilot/eye/state.h"
#include "base/error.h"

const char *hc_eye_class_name(hc_eye_class kind) {
    static const char *const NAMES[] = {"ceiling", "floor", "wall", "door", "enemy", "pickup"};
    return (unsigned)kind < HC_EYE_CLASS_COUNT ? NAMES[kind] : "other";
}

hc_eye *hc_eye_create(hc_error *error) {
    hc_eye *eye = hc_allocate(1, sizeof *eye, error);
    if (!eye) return NULL;
    memset(eye->view.classes, HC_EYE_OTHER, sizeof eye->view.classes);
    memset(eye->view.labels, HC_EYE_OTHER, sizeof eye->view.labels);
    for (int kind = 0; kind < EYE_KINDS; kind++) eye->recent_unit[kind] = 1;
    return eye;
}

void hc_eye_destroy(hc_eye *eye) { free(eye); }

static void predict(hc_eye *eye, float pace) {
    hc_eye_cost_pixels(eye);
    hc_eye_find_walls(eye);
    hc_eye_find_things(eye);
    hc_eye_label_columns((const uint8_t *)eye->view.classes, eye->view.labels);
    hc_eye_range_walls(eye);
    hc_eye_find_opening(eye);
    hc_eye_write_cards(eye, pace);
}

static void learn(hc_eye *eye, const eye_truth *truth) {
    hc_eye_learn_colors(eye, truth);
    hc_eye_learn_shapes(eye, truth);
    hc_eye_learn_rows(eye, truth);
    hc_eye_learn_ranges(eye, truth);
    hc_eye_learn_sizes(eye, truth);
}

const hc_eye_view *hc_eye_look(hc_eye *eye, const hc_eye_frame *frame, float pace) {
    if (!frame || !frame->color || frame->width < 1 || frame->height < 1) return &eye->view;
    hc_eye_downsample(eye, frame);
    predict(eye, pace);
    eye->latest = (hc_eye_score){0};
    if (!frame->classes) return &eye->view;
    hc_eye_read_truth(eye, frame, &eye->truth);
    hc_eye_score_view(&eye->latest, &eye->view, &eye->truth);
    hc_eye_score_add(&eye->total, &eye->latest);
    if (!frame->exam) learn(eye, &eye->truth);
    return &eye->view;
}

const hc_eye_view *hc_eye_latest(const hc_eye *eye) { return &eye->view; }
const hc_eye_score *hc_eye_total_score(const hc_eye *eye) { return &eye->total; }
const hc_eye_score *hc_eye_latest_score(const hc_eye *eye) { return &eye->latest; }

const uint32_t *hc_eye_histogram(const hc_eye *eye, hc_eye_class kind) {
    return (unsigned)kind < HC_EYE_CLASS_COUNT ? eye->histograms[kind] : NULL;
}

float hc_eye_k(const hc_eye *eye, hc_eye_class kind) {
    if (eye_is_upright(kind)) return eye->wall_k[EYE_CUE_WHOLE].value;
    return (unsigned)kind < HC_EYE_CLASS_COUNT ? eye->thing_k[kind].value : 0;
}
