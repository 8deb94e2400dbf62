/* What a quiet pilot keeps from one decision to the next. */
#ifndef HC_AGENTS_PILOT_STEALTH_SNEAK_H
#define HC_AGENTS_PILOT_STEALTH_SNEAK_H

#include "agents/pilot/stealth/course.h"
#include "agents/pilot/stealth/tolls.h"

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
    hc_watch watch;
    hc_forecast forecast;
    hc_course_table table;
    hc_tolls tolls;

    /* The search back from where it is going. */
    hc_dijkstra to_go;
    int goal;
    float searched_at;
    uint32_t revision;

    hc_tactic tactic;
    hc_gait gait;
    hc_course course;   /* with no cells, it follows the navigator's route */
    hc_contact concern; /* the guard or camera that the tactic is about */
    hc_vec2 place;      /* to throw at */
    uint32_t lure;      /* the press that does so */
    bool glances;
    hc_vec2 glance_at;
    int silent_weapon; /* that it has and may use, or -1 */
    bool has_kept_course;
    float nearest; /* guard, when it last planned */
    float planned_at, fights_until, lures_after;
    float least_to_go, stalled; /* toward this goal, and the seconds since that last fell */
} hc_sneak;

/* The caller frees it. */
hc_sneak *hc_sneak_create(const hc_terrain *terrain, hc_error *error);

#endif
