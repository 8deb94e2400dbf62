/* Debounces a press across a change of screen. */
#include "game/input/repeat_guard.h"

#include "base/maths.h"

static const float DOUBLE_CLICK_SECONDS = 0.5f;
static const float SAME_PLACE = 10; /* units: about a fingertip */

/* A slow frame, such as one that loads a level, counts for no more: the player has yet to see its result. */
static const float LONGEST_FRAME = 0.25f;

bool hc_press_repeats(hc_press *last, hc_press press) {
    if (press.source != HC_SOURCE_POINTER) press.at = last->at;
    bool repeats = last->screen_changed && last->seconds_left > 0 && press.source == last->source &&
                   (last->anywhere || hc_distance(press.at, last->at) < SAME_PLACE);
    if (!repeats) *last = press;
    /* Presses in a fight go on until the player notices. */
    if (!repeats || last->in_play) last->seconds_left = DOUBLE_CLICK_SECONDS;
    return repeats;
}

void hc_press_age(hc_press *last, float seconds) {
    last->seconds_left = hc_maxf(last->seconds_left - hc_minf(seconds, LONGEST_FRAME), 0);
}
