/* Whom a quiet pilot could fell in silence, and at what risk. */
#include "agents/pilot/stealth/planner.h"

static const float JUST_SEEN = 0.15f; /* seconds */
/* Cells. A post this near the goal would hear the work there. */
static const float SURE_SHOT = 7, LONGEST_STALK = 4, GUARDS_GOAL = 6.5f;
/* The chance, each second, that a guard turns on whoever is behind it: as it roams, on a beat, and at its
 * post. */
static const float ROAMER_TURNS_ROUND = 0.15f, BEAT_TURNS_ROUND = 0.05f, POSTED_TURNS_ROUND = 0.005f;
static const float FACING_AWAY = 0.45f; /* a cosine */
static const float AT_HAND = 1.3f;      /* of a takedown's reach */
static const float GUARD_CONE = 110;    /* degrees */

static bool watches_route(const hc_sneak_planner *p, const hc_watched *guard) {
    const hc_nav_grid *nav = &p->context.nav;
    hc_viewshed view =
        hc_viewshed_from(&p->sneak->forecast.viewsheds, nav, hc_nav_cell_at(nav, guard->last.position));
    for (const hc_visible_cell *each = view.first; each < view.end; each++)
        for (int i = 0; i < hc_mini(p->route_count, 2 * HC_LAYERS); i++)
            if (p->route[i] == each->cell && each->door == HC_NO_CELL &&
                hc_share_in_cone(each->way, each->distance, guard->last.facing, GUARD_CONE) &&
                hc_risk_in_view(&p->context, each, HC_CROUCHED, guard->last.foe.sight) > 0)
                return true;
    return false;
}

const hc_watched *hc_find_obstacle(const hc_sneak_planner *p) {
    const hc_watch *watch = &p->sneak->watch;
    const hc_region *near = &p->sneak->forecast.near;
    const hc_watched *best = NULL;
    int nearest = near->count;
    for (const hc_watched *guard = watch->guards; guard < watch->guards + watch->count; guard++) {
        int index = hc_region_find(near, hc_nav_cell_at(&p->context.nav, guard->last.position));
        if (!hc_watched_is_posted(guard) || guard->last.foe.fixed ||
            guard->last.alertness != HC_ALERTNESS_CALM || index < 0 || index >= nearest)
            continue;
        bool guards_goal = p->spot.act != HC_ACT_TOUCH && !p->pilot->is_on_errand &&
                           hc_distance(guard->last.position, p->spot.position) < GUARDS_GOAL * p->cell;
        if (!guards_goal && !watches_route(p, guard)) continue;
        nearest = index;
        best = guard;
    }
    return best;
}

static bool is_unaware(const hc_sneak_planner *p, const hc_watched *guard) {
    return p->pilot->now - guard->seen_at < JUST_SEEN && guard->last.alertness <= HC_ALERTNESS_SUSPICIOUS &&
           !guard->last.foe.fixed && hc_tracks_find(&p->pilot->enemies, guard->last.id) >= 0;
}

const hc_watched *hc_find_victim(const hc_sneak_planner *p) {
    const hc_watch *watch = &p->sneak->watch;
    const hc_watched *best = NULL;
    float least = LONGEST_STALK * p->cell;
    for (const hc_watched *guard = watch->guards; guard < watch->guards + watch->count; guard++) {
        hc_vec2 offset = hc_sub(p->facts->position, guard->last.position);
        if (hc_length(offset) >= least || !is_unaware(p, guard)) continue;
        bool is_open =
            hc_nav_trace_walk(&p->context.nav, p->facts->position,
                              hc_along(guard->last.position, hc_unit(offset), 0.7f * p->cell)) == 1;
        if (hc_length(offset) > AT_HAND * p->pilot->game->stealth.takedown_reach &&
            (hc_dot(hc_unit(offset), guard->ahead) > FACING_AWAY || !is_open))
            continue;
        least = hc_length(offset);
        best = guard;
    }
    return best;
}

/* By pure pursuit. A guard that has stopped on its round is about to turn. */
float hc_risk_of_stalking(const hc_sneak_planner *p, const hc_watched *guard) {
    const hc_forecast *f = &p->sneak->forecast;
    bool is_still = hc_watched_stillness(guard, &p->context), is_caught = false;
    float speed = is_still ? 0 : guard->speed, risk = 0, pace = hc_walk_pace(p);
    float turns = hc_watched_is_posted(guard) && guard->last.alertness == HC_ALERTNESS_CALM
                      ? POSTED_TURNS_ROUND
                  : is_still ? 2 * ROAMER_TURNS_ROUND
                             : hc_lerp(ROAMER_TURNS_ROUND, BEAT_TURNS_ROUND,
                                       guard->has_clue ? 1 : hc_watched_beat_chance(guard, &p->context));
    hc_vec2 at = p->facts->position;
    for (int half = 0; half < 2 * HC_WEIGHED_LAYERS; half++) {
        float seconds = f->layer_seconds / 2;
        hc_vec2 there = hc_along(guard->last.position, guard->ahead,
                                 speed * (p->pilot->view.age + seconds * (float)half));
        is_caught |= hc_distance(at, there) < p->pilot->game->stealth.takedown_reach;
        if (!is_caught) {
            at = hc_along(at, hc_unit(hc_sub(there, at)), pace * seconds);
            risk += seconds * turns;
        }
        int index = hc_region_find(&f->near, hc_nav_cell_at(&p->context.nav, at));
        if (index < 0) return INFINITY;
        risk += f->risks[index].seen[is_caught ? HC_GAIT_CREEP : HC_GAIT_WALK].each[half / 2] /
                (is_caught ? 4 : 2);
    }
    return is_caught ? risk : INFINITY;
}

int hc_silent_weapon(const hc_pilot *pilot, const hc_report *report) {
    for (int i = 0; i < pilot->game->weapon_count; i++)
        if (pilot->game->weapons[i].silent_damage > 0 && (report->weapons_usable >> i & 1) &&
            (!pilot->limits.one_weapon || pilot->limits.weapon == i))
            return i;
    return -1;
}

const hc_watched *hc_find_target(const hc_sneak_planner *p) {
    const hc_watch *watch = &p->sneak->watch;
    const hc_watched *best = NULL;
    if (p->facts->weapon != p->sneak->silent_weapon || p->facts->reloading) return NULL;
    const hc_pilot_weapon *weapon = &p->pilot->game->weapons[p->facts->weapon];
    float least = hc_minf(SURE_SHOT * p->cell, weapon->best_range);
    for (const hc_watched *guard = watch->guards; guard < watch->guards + watch->count; guard++) {
        float distance = hc_distance(guard->last.position, p->facts->position),
              toughness = guard->last.foe.toughness;
        if (!is_unaware(p, guard) || toughness == 0 || toughness > weapon->silent_damage || distance >= least)
            continue;
        least = distance;
        best = guard;
    }
    return best;
}
