/* How alert the guards seem, going only by what the player has heard and what the HUD shows. It rises at
 * once, and settles a mood at a time. */
#ifndef HC_GAME_MUSIC_TENSION_H
#define HC_GAME_MUSIC_TENSION_H

#include "hullcast/world.h"

typedef enum hc_mood {
    HC_MOOD_CALM,
    HC_MOOD_SUSPICION,
    HC_MOOD_SEARCH,
    HC_MOOD_COMBAT,
    HC_MOOD_ALARM,
    HC_MOOD_COUNT
} hc_mood;

/* Tension is the seconds of quiet that it would take to be calm again. `heard` is how loud each type of event
 * has been to the player in the `seconds` just past. */
float hc_tension_after(float tension, float seconds, const hc_hud *hud, const float heard[HC_EVENT_COUNT]);

hc_mood hc_mood_of(float tension);

#endif
