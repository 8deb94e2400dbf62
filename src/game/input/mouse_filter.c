/* Outlier rejection for relative mouse motion. */
#include "game/input/mouse_filter.h"

#include "base/maths.h"

enum { MOST_HELD = 3 }; /* more sudden motions in a row than this are a fast hand's */

static const float LEAST_JUMP = 400;
static const float MOST_GAIN = 10; /* of a hand's speed, from one motion to the next */
static const float MOST_LOSS = 8;
static const float REST_SECONDS = 0.3f, LONGEST_FRAME = 0.05f;

hc_vec2 hc_mouse_filter_pass(hc_mouse_filter *filter, hc_vec2 motion) {
    float length = hc_length(motion);
    if (!isfinite(length) || length == 0) return (hc_vec2){0};
    float held_speed = hc_length(filter->held) / (float)hc_maxi(filter->held_count, 1);
    bool continues = hc_dot(motion, filter->held) > 0 && MOST_LOSS * length > held_speed;
    bool sudden = length > LEAST_JUMP && length > MOST_GAIN * filter->speed;
    hc_vec2 sum = continues ? hc_add(filter->held, motion) : motion;
    int count = continues ? filter->held_count + 1 : 1;
    bool holds = sudden && count <= MOST_HELD;
    *filter = holds ? (hc_mouse_filter){filter->speed, sum, count, 0} : (hc_mouse_filter){.speed = length};
    return holds ? (hc_vec2){0} : sum;
}

void hc_mouse_filter_age(hc_mouse_filter *filter, float seconds) {
    filter->idle_seconds += hc_minf(seconds, LONGEST_FRAME);
    if (filter->idle_seconds > REST_SECONDS) *filter = (hc_mouse_filter){0};
}
