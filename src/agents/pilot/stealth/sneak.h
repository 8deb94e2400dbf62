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
    HC_TACTIC_LISTEN,
    HC_TACTIC_LURE,
    /* Under ATTACK: */
    HC_TACTIC_FLANK,
    HC_TACTIC_STALK,
    HC_TACTIC_SHOOT,
} hc_tactic;

/* For any after HC_TACTIC_GO. */
static inline hc_goal hc_goal_of_tactic(hc_tactic tactic) {
    return tactic >= HC_TACTIC_FLANK ? HC_GOAL_ATTACK : HC_GOAL_RETREAT;
}

/* Where there is floor that it has never seen, near enough for a guard there to see it. */
enum { HC_WARY_IN_THE_OPEN = 1 << 0, HC_WARY_PAST_COVER = 1 << 1, HC_WARY_ASIDE = 1 << 2 };

/* Times are the pilot's seconds. */
typedef struct hc_sneak {
    hc_watch watch;
    hc_forecast forecast;
    hc_course_table table;
    hc_tolls tolls;
    bool *has_seen; /* for each cell */

    /* The search back from where it is going. */
    hc_dijkstra to_go;
    int goal;
    float searched_at;
    uint32_t revision;
    float least_to_go, stalled; /* toward this goal, and about the seconds since that last fell */

    hc_tactic tactic;
    hc_gait gait;
    hc_course course;   /* with no cells, it follows the navigator's route */
    hc_contact concern; /* the guard or camera that the tactic is about */
    int decisions_kept; /* since it last planned */
    float nearest;      /* guard, when it last planned */
    bool has_obstacle;
    int obstacle;           /* the id of a guard that it means to take down */
    hc_vec2 beyond_door;    /* that it has just opened */
    int unknown_in_earshot; /* cells that it has never seen, from which a run would be heard */
    uint32_t wariness;      /* HC_WARY_ bits */
    bool pauses;            /* to look at such floor */
    float paused;           /* seconds, near `paused_at` */
    hc_vec2 paused_at;
    bool glances;
    hc_vec2 glance_at;
    uint32_t lure; /* the press that it will use */
    hc_vec2 lure_place;
    int silent_weapon; /* that it has and may use, or -1 */
    bool made_noise;   /* since it last planned */
    float presses_on_until, crouched_at, planned_at, fights_until, listens_until, lures_after;
} hc_sneak;

/* The caller frees it. */
hc_sneak *hc_sneak_create(const hc_terrain *terrain, hc_error *error);

#endif
