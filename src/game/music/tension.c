/* Each sign of the guards raises the tension to the top of its mood. */
#include "game/music/tension.h"

#include "base/error.h"
#include "base/maths.h"

static const float TOPS[HC_MOOD_COUNT] = {0, 10, 26, 34, 35}; /* seconds */

/* A guard's voice at about 25 cells in the open, or 15 behind a wall. */
static const float AUDIBLE = 0.1f;
static const float NOTICEABLE = 0.15f; /* of the detection arc */

static const struct {
    hc_event_type event;
    hc_mood mood;
} SIGNS[] = {
    {HC_EVENT_GUARD_SUSPICIOUS, HC_MOOD_SUSPICION}, {HC_EVENT_GUARD_SEARCHING, HC_MOOD_SEARCH},
    {HC_EVENT_GUARD_HUNTING, HC_MOOD_SEARCH},       {HC_EVENT_ENEMY_ALERT, HC_MOOD_COMBAT},
    {HC_EVENT_ENEMY_ATTACK, HC_MOOD_COMBAT},        {HC_EVENT_GUARD_REPORTING, HC_MOOD_COMBAT},
    {HC_EVENT_REPORT_STARTED, HC_MOOD_COMBAT},
};

hc_mood hc_mood_of(float tension) {
    hc_mood mood = HC_MOOD_CALM;
    while (mood < HC_MOOD_ALARM && tension > TOPS[mood]) mood++;
    return mood;
}

float hc_tension_after(float tension, float seconds, const hc_hud *hud, const float heard[HC_EVENT_COUNT]) {
    tension = hc_maxf(tension - seconds, 0);
    if (heard[HC_EVENT_GUARD_GAVE_UP] >= AUDIBLE && hc_mood_of(tension) == HC_MOOD_SEARCH)
        tension = TOPS[HC_MOOD_SUSPICION];
    for (int i = 0; i < HC_COUNT(SIGNS); i++)
        if (heard[SIGNS[i].event] >= AUDIBLE) tension = hc_maxf(tension, TOPS[SIGNS[i].mood]);
    hc_mood shown = hud->alarm > 0                            ? HC_MOOD_ALARM
                    : hud->noticed >= 1 || hud->countdown > 0 ? HC_MOOD_COMBAT
                    : hud->noticed >= NOTICEABLE              ? HC_MOOD_SUSPICION
                                                              : HC_MOOD_CALM;
    return hc_maxf(tension, TOPS[shown]);
}
