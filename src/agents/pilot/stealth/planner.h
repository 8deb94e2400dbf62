/* What one decision of a quiet pilot works with, and the parts of that decision, file by file. */
#ifndef HC_AGENTS_PILOT_STEALTH_PLANNER_H
#define HC_AGENTS_PILOT_STEALTH_PLANNER_H

#include "agents/pilot/state.h"

typedef struct hc_sneak_planner {
    hc_pilot *pilot;
    hc_sneak *sneak;
    const hc_pilot_facts *facts;
    hc_stealth_context context;
    float cell; /* its size */
    hc_course_query query;

    /* The route that the rules would take with nobody about. */
    const int32_t *route;
    int route_count;
    float route_length;
    hc_spot spot; /* at its end */
} hc_sneak_planner;

static inline float hc_walk_pace(const hc_sneak_planner *p) {
    return p->pilot->game->stealth.walk_pace * (1 - p->facts->load);
}

/* takedowns.c. Each finder returns NULL for none. */
/* A guard at its post that is in the way, and so is worth working round behind. */
const hc_watched *hc_find_obstacle(const hc_sneak_planner *p);
/* The nearest guard that it could walk straight up to from behind. */
const hc_watched *hc_find_victim(const hc_sneak_planner *p);
/* Against a forecast of the others. Infinite if the guard would not be caught. */
float hc_risk_of_stalking(const hc_sneak_planner *p, const hc_watched *guard);
/* That it has and may use, or -1. */
int hc_silent_weapon(const hc_pilot *pilot, const hc_report *report);
/* The nearest guard that one silent shot would fell. */
const hc_watched *hc_find_target(const hc_sneak_planner *p);

/* lures.c */
/* Sets `lure` and `lure_place`, if something that it carries would draw a guard away from it and its route.
 */
bool hc_choose_lure(const hc_sneak_planner *p, const hc_contact *guard);

/* gaze.c */
/* Marks the cells in view, and returns how many that it has never seen are in earshot of a run. */
int hc_note_cells_in_view(const hc_sneak_planner *p);
/* Whether any that it has never seen are just beyond a door. If so, `beyond` is a place in line with it. */
bool hc_door_hides_unknown(const hc_sneak_planner *p, hc_vec2 door, hc_vec2 *beyond);
void hc_choose_glance(const hc_sneak_planner *p);

#endif
