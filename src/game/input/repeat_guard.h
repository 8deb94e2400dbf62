/* Keeps a screen that has just appeared from taking a press that was meant for the last one: the second
 * half of a double click, or one more of the presses that the player was making in a fight. */
#ifndef HC_GAME_INPUT_REPEAT_GUARD_H
#define HC_GAME_INPUT_REPEAT_GUARD_H

#include "hullcast/hullcast.h"

/* Other sources are keys, by their usage. */
enum { HC_SOURCE_POINTER = -1, HC_SOURCE_PAD_CONFIRM = -2 };

/* Starts zeroed. */
typedef struct hc_press {
    int source;
    hc_vec2 at;    /* of the last click or tap, in the canvas's units */
    bool anywhere; /* a captured mouse has no place */
    bool in_play;
    bool screen_changed; /* since it was made */
    float seconds_left;
} hc_press;

/* Remembers a press, and returns whether it only repeats one that was made on another screen. */
bool hc_press_repeats(hc_press *last, hc_press press);

void hc_press_age(hc_press *last, float seconds);

#endif
