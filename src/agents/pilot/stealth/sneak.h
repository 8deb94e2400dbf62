/* What a quiet pilot keeps from one decision to the next. */
#ifndef HC_AGENTS_PILOT_STEALTH_SNEAK_H
#define HC_AGENTS_PILOT_STEALTH_SNEAK_H

#include "agents/pilot/stealth/forecast.h"

typedef enum hc_tactic {
    HC_TACTIC_FIGHT, /* it has been found, or has no time to sneak, and plays as a loud pilot does */
    HC_TACTIC_GO,
    /* Under RETREAT: */
    HC_TACTIC_HIDE,
    HC_TACTIC_WAIT,
    HC_TACTIC_LURE,
    /* Under ATTACK: */
    HC_TACTIC_STALK,
    HC_TACTIC_SHOOT,
} hc_tactic;

/* Times are the pilot's seconds. */
typedef struct hc_sneak {
    hc_forecast forecast;
    hc_tactic tactic;
    bool crouches, is_impatient;
    hc_contact concern; /* the guard that the tactic is about */
    hc_vec2 place;      /* to hide in, or to throw at */
    bool glances;
    hc_vec2 glance_at;
    int silent_weapon; /* that it has and may use, or -1 */
    float fights_until, lured_at;
    float waited; /* seconds, less those spent going on */
} hc_sneak;

#endif
