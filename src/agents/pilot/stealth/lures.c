/* Where to throw a lure, or to plant a false sighting, so that a guard goes there. */
#include "agents/pilot/stealth/planner.h"

enum { DIRECTIONS = 24 };
static const float LEAST_GAP = 3; /* cells, from the pilot and its route */

static float gap_from_route(const hc_sneak_planner *p, hc_vec2 place) {
    float gap = hc_distance(place, p->facts->position);
    for (int i = 0; i < hc_mini(p->route_count, HC_LAYERS); i++)
        gap = hc_minf(gap, 1.5f * hc_distance(place, hc_nav_cell_point(&p->context.nav, p->route[i])));
    return gap;
}

/* A lure stops at the first wall, and must be heard. */
static bool lure_lands(const hc_sneak_planner *p, hc_vec2 way, hc_vec2 guard, hc_vec2 *place) {
    const hc_stealth *stealth = &p->pilot->game->stealth;
    const hc_nav_grid *nav = &p->context.nav;
    hc_vec2 from = p->facts->position, flight = hc_scale(way, stealth->lure_throw);
    *place = hc_along(from, flight, 0.95f * hc_nav_trace_walk(nav, from, hc_add(from, flight)));
    return hc_distance(*place, guard) < 0.7f * stealth->lure_noise &&
           hc_nav_sees(nav, guard, nav->walker.height, *place, nav->walker.height);
}

/* A false sighting is on the furthest floor within its throw, through any wall. */
static bool spoof_lands(const hc_sneak_planner *p, hc_vec2 way, hc_vec2 guard, hc_vec2 *place) {
    const hc_nav_grid *nav = &p->context.nav;
    float most = p->pilot->game->stealth.spoof_throw;
    for (int cells = (int)(most / p->cell); cells > 0; cells--) {
        *place = hc_along(p->facts->position, way, (float)cells * p->cell);
        int cell = hc_nav_cell_at(nav, *place);
        if (hc_dijkstra_reached(hc_navigator_search(p->pilot->navigator), cell) &&
            hc_distance(*place, hc_nav_cell_point(nav, cell)) < p->cell)
            return hc_distance(*place, guard) > most / 2;
    }
    return false;
}

bool hc_choose_lure(const hc_sneak_planner *p, const hc_contact *guard) {
    hc_sneak *sneak = p->sneak;
    hc_vec2 to_pilot = hc_sub(p->facts->position, guard->position);
    if (guard->foe.fixed || guard->alertness > HC_ALERTNESS_SUSPICIOUS || p->pilot->now < sneak->lures_after)
        return false;
    bool may_spoof = p->facts->spoofs > 0 && hc_length(to_pilot) < 0.9f * p->pilot->game->stealth.spoof_reach;
    for (int spoofs = p->facts->lures == 0; spoofs <= may_spoof; spoofs++) {
        float most = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            hc_vec2 way = hc_direction(360 * (float)i / DIRECTIONS), place;
            if (!(spoofs ? spoof_lands : lure_lands)(p, way, guard->position, &place)) continue;
            /* The guard must not turn toward the pilot to go there. */
            if (hc_dot(hc_unit(hc_sub(place, guard->position)), hc_unit(to_pilot)) > 0.5f) continue;
            float gap = gap_from_route(p, place);
            if (gap < LEAST_GAP * p->cell || gap <= most) continue;
            most = gap;
            sneak->lure_place = place;
            sneak->lure = spoofs ? HC_PRESS_SPOOF : HC_PRESS_LURE;
        }
        if (most > 0) return true;
    }
    return false;
}
