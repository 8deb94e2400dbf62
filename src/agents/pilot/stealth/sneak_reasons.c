/* Explains a quiet pilot's tactic in a sentence. */
#include <stdio.h>

#include "agents/pilot/state.h"

#define SAY(...) snprintf(pilot->decision.reason, HC_REASON_SIZE, __VA_ARGS__)

static const char *gait_of(const hc_sneak *sneak) {
    if (sneak->wariness) return "looking for guards as it goes";
    if (sneak->gait == HC_GAIT_RUN) return "running, while it has the chance";
    return sneak->gait == HC_GAIT_CREEP ? "crouching, to show less" : "walking softly, by the darkest way";
}

bool hc_sneak_explain(hc_pilot *pilot, const char **aside) {
    static const char MOODS[][12] = {"",         "calm ",    "suspicious ", "searching ",
                                     "hunting ", "hunting ", "running "};
    const hc_sneak *sneak = pilot->sneak;
    const hc_contact *guard = &sneak->concern;
    char who[64];
    if (guard->foe.fixed) snprintf(who, sizeof who, "a camera");
    else if (guard->seen) snprintf(who, sizeof who, "a %s%s", MOODS[guard->alertness], guard->foe.name);
    else snprintf(who, sizeof who, "a %sguard that it heard", MOODS[guard->alertness]);
    switch (sneak->tactic) {
    case HC_TACTIC_HIDE:
        SAY("%s may %s this way, so slipping out of its sight", who, guard->foe.fixed ? "turn" : "come");
        break;
    case HC_TACTIC_WAIT: SAY("%s could see the way on, so crouching and waiting", who); break;
    case HC_TACTIC_LISTEN: SAY("that door was loud, so listening for whoever is behind it"); break;
    case HC_TACTIC_LURE:
        SAY("%s is in the way, so %s to draw it off", who,
            sneak->lure == HC_PRESS_LURE ? "throwing a lure" : "planting a false sighting");
        break;
    case HC_TACTIC_FLANK: SAY("%s keeps a post in the way, so working round behind it", who); break;
    case HC_TACTIC_STALK:
        SAY("%s is facing away, %s", who,
            pilot->limits.holds_position ? "but orders are to hold position"
                                         : "so creeping up to take it down");
        break;
    case HC_TACTIC_SHOOT:
        SAY("%s would fall to one silent shot, so using the %s", who,
            pilot->game->weapons[pilot->weapon].name);
        break;
    default:
        if (pilot->on_route)
            *aside = pilot->now < sneak->presses_on_until ? "tired of waiting" : gait_of(sneak);
        return false;
    }
    return true;
}
