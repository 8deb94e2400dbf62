/* Drops the jumps that browsers and remote desktops report now and then, which no hand could make. A hand
 * changes speed gradually, so a sudden large motion is held until the next ones show which it was. */
#ifndef HC_GAME_INPUT_MOUSE_FILTER_H
#define HC_GAME_INPUT_MOUSE_FILTER_H

#include "hullcast/hullcast.h"

/* Starts zeroed. Motions are in mouse counts. */
typedef struct hc_mouse_filter {
    float speed; /* the length of the last motion that was accepted */
    hc_vec2 held;
    int held_count;
    float idle_seconds;
} hc_mouse_filter;

/* Returns the motion to act on now. */
hc_vec2 hc_mouse_filter_pass(hc_mouse_filter *filter, hc_vec2 motion);

void hc_mouse_filter_age(hc_mouse_filter *filter, float seconds);

#endif
