/* Chooses a quiet pilot's tactic by rollouts: each course that it might take is played against the forecast
 * for three seconds, and scored by the risk of being seen. */
#include "agents/pilot/state.h"

/* Seconds. */
static const float KEEPS_FIGHTING = 3;
static const float PATIENCE = 25;
static const float LURES_AFTER = 5;
static const float BETWEEN_LURES = 10;
static const float SPARE_TIME = 8;
static const float JUST_SEEN = 0.3f;
/* Risks. */
static const float SAFE = 0.05f;
static const float SAFE_TO_STALK = 0.2f;
static const float RISK_PER_SPAN = 0.004f;
static const float RISK_OF_CHANGE = 0.02f;
static const float RISK_OF_STANDING = 0.02f;
/* Spans. */
static const float FURTHEST_HIDING = 10;
static const float SURE_SHOT = 6;
static const float WORTH_A_GLANCE = 7;
enum { MOST_HIDING_PLACES = 120, LONGEST_PATH = 24, LURE_DIRECTIONS = 16 };

typedef struct sneak_planner {
    hc_pilot *pilot;
    hc_sneak *sneak;
    const hc_pilot_facts *facts;
    hc_forecast_context context;
} sneak_planner;

/* A course's result. */
typedef struct sneak_option {
    float risk;
    bool crouches;
    hc_vec2 place;
    const hc_watched_guard *guard;
} sneak_option;

static hc_forecast_context context_of(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    return (hc_forecast_context){hc_navigator_grid(pilot->navigator, facts), pilot->game, pilot->view,
                                 pilot->now, pilot->span};
}

void hc_sneak_sense(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_forecast_context context = context_of(pilot, facts);
    bool is_found = pilot->hurt_at == pilot->now;
    for (int i = 0; i < facts->enemy_count; i++) {
        const hc_contact *each = &facts->enemies[i];
        hc_forecast_note(&pilot->sneak->forecast, &context, each);
        if (each->fallen) continue;
        bool still_hunts =
            each->seen && each->alertness == HC_ALERTNESS_HUNTING && pilot->now < pilot->sneak->fights_until;
        is_found |=
            each->alertness == HC_ALERTNESS_FIGHTING || (each->seen && !each->alertness) || still_hunts;
    }
    if (is_found) pilot->sneak->fights_until = pilot->now + KEEPS_FIGHTING;
}

static float pace_of(const sneak_planner *p, bool crouches) {
    const hc_stealth *stealth = &p->pilot->game->stealth;
    return (crouches ? stealth->crouch_pace : stealth->walk_pace) * (1 - p->facts->load);
}

/* Along some points, to crouch at the last. */
static hc_sneak_course course_along(const sneak_planner *p, const hc_vec2 *points, int count, bool crouches) {
    const hc_nav_grid *nav = &p->context.nav;
    hc_sneak_course course = {.crouch_from = crouches ? 0 : HC_FORECAST_STEPS,
                              .is_laden = p->facts->load > 0};
    hc_vec2 at = p->facts->position;
    for (int step = 0, next = 0; step < HC_FORECAST_STEPS; step++) {
        if (next == count) course.crouch_from = hc_mini(course.crouch_from, step);
        for (float left = pace_of(p, crouches) * HC_FORECAST_STEP; next < count; next++) {
            hc_heights heights = hc_nav_heights(nav, hc_nav_cell_at(nav, points[next]));
            if (heights.ceiling <= heights.floor && !course.door_at) course.door_at = step + 1;
            float gap = hc_distance(at, points[next]);
            at = gap > left ? hc_along(at, hc_sub(points[next], at), left / gap) : points[next];
            left -= gap;
            if (left < 0) break;
        }
        course.places[step] = at;
    }
    return course;
}

/* Takes the safer gait along some points, if that beats the best so far. */
static void try_path(const sneak_planner *p, const hc_vec2 *points, int count, float toll,
                     sneak_option *best) {
    const hc_nav_grid *nav = &p->context.nav;
    hc_heights end = hc_nav_heights(nav, hc_nav_cell_at(nav, points[count - 1]));
    if (end.ceiling - end.floor >= nav->walker.height) toll += 0.02f;
    for (int crouches = 1; crouches >= 0 && toll < best->risk; crouches--) {
        hc_sneak_course course = course_along(p, points, count, crouches);
        float risk =
            toll + hc_forecast_risk(&p->sneak->forecast, &p->context, &course, best->risk - toll, NULL);
        if (risk < best->risk) *best = (sneak_option){risk, crouches, .place = points[count - 1]};
        toll += RISK_OF_STANDING;
    }
}

static sneak_option best_hiding_place(const sneak_planner *p) {
    const hc_nav_grid *nav = &p->context.nav;
    const hc_dijkstra *search = hc_navigator_search(p->pilot->navigator);
    sneak_option best = {.risk = INFINITY};
    bool is_on_its_way = p->sneak->tactic == HC_TACTIC_HIDE &&
                         hc_distance(p->facts->position, p->sneak->place) > p->pilot->game->walker.radius;
    try_path(p, &p->facts->position, 1, is_on_its_way ? RISK_OF_CHANGE : 0, &best);
    for (int i = 1; i < hc_mini(search->count, MOST_HIDING_PLACES); i++) {
        int goal = search->order[i], first = LONGEST_PATH;
        if (search->cells[goal].stage) break;
        if (nav->terrain->cells[goal].sector) continue;
        hc_vec2 points[LONGEST_PATH];
        for (int cell = goal; first && search->cells[cell].from != HC_NO_CELL;
             cell = search->cells[cell].from)
            points[--first] = hc_nav_cell_point(nav, cell);
        float spans = (float)(LONGEST_PATH - first) * nav->terrain->cell_size / p->pilot->span;
        if (first == 0 || spans == 0 || spans > FURTHEST_HIDING) continue;
        bool is_same =
            p->sneak->tactic == HC_TACTIC_HIDE && hc_distance(points[LONGEST_PATH - 1], p->sneak->place) == 0;
        try_path(p, points + first, LONGEST_PATH - first,
                 RISK_PER_SPAN * spans + (is_same ? 0 : RISK_OF_CHANGE), &best);
    }
    return best;
}

static bool is_allowed(const hc_pilot *pilot, hc_goal goal) {
    return !(pilot->limits.struck & HC_GOAL_BIT(goal));
}

/* Along the route that the rules would take if nobody were about. It walks where that is safe. */
static sneak_option way_on(const sneak_planner *p, const hc_report *report) {
    hc_navigator *navigator = p->pilot->navigator;
    bool heals = report->medkit.distance > 0 && is_allowed(p->pilot, HC_GOAL_HEAL),
         resupplies = report->supply.known && is_allowed(p->pilot, HC_GOAL_RESUPPLY);
    hc_navigator_select(navigator, heals        ? HC_DESTINATION_MEDKIT
                                   : resupplies ? HC_DESTINATION_SUPPLY
                                                : HC_DESTINATION_OBJECTIVE);
    int count;
    const hc_vec2 *route = hc_navigator_route(navigator, &count);
    if (count > 1) route++, count--; /* the first is the pilot's own cell */
    sneak_option best = {.risk = INFINITY};
    for (int crouches = 0; crouches <= 1 && best.risk > 0.01f; crouches++) {
        hc_sneak_course course = course_along(p, route, count, crouches);
        sneak_option option = {.crouches = crouches, .place = course.places[HC_FORECAST_STEPS - 1]};
        option.risk = hc_forecast_risk(&p->sneak->forecast, &p->context, &course, INFINITY, &option.guard);
        if (option.risk < best.risk) best = option;
    }
    return best;
}

static bool is_unaware(const sneak_planner *p, const hc_watched_guard *guard) {
    return p->pilot->now - guard->seen_at < JUST_SEEN && guard->last.alertness <= HC_ALERTNESS_SUSPICIOUS &&
           hc_tracks_find(&p->pilot->enemies, guard->last.id) >= 0;
}

/* Pure pursuit of a guard that keeps its course. The risk is infinite if it would not be caught. */
static sneak_option stalk(const sneak_planner *p, const hc_watched_guard *guard, bool crouches) {
    hc_sneak_course course = {
        .crouch_from = crouches ? 0 : HC_FORECAST_STEPS, .is_laden = p->facts->load > 0, .victim = guard};
    hc_vec2 at = p->facts->position;
    if (hc_dot(hc_unit(hc_sub(at, guard->last.position)), guard->ahead) > 0.45f)
        return (sneak_option){.risk = INFINITY};
    for (int step = 0; step < HC_FORECAST_STEPS; step++) {
        hc_vec2 there = hc_along(guard->last.position, guard->ahead,
                                 guard->speed * (p->pilot->view.age + HC_FORECAST_STEP * (float)(step + 1)));
        if (!course.victim_falls) {
            at = hc_along(
                at, hc_unit(hc_sub(there, at)),
                hc_minf(pace_of(p, crouches) * HC_FORECAST_STEP,
                        hc_maxf(hc_distance(at, there) - 0.8f * p->pilot->game->stealth.takedown_reach, 0)));
            if (hc_distance(at, there) < p->pilot->game->stealth.takedown_reach) {
                course.victim_falls = step + 1;
                course.crouch_from = hc_mini(course.crouch_from, step + 1);
            }
        }
        course.places[step] = at;
    }
    if (!course.victim_falls ||
        hc_nav_trace_walk(&p->context.nav, p->facts->position, guard->last.position) < 1)
        return (sneak_option){.risk = INFINITY};
    return (sneak_option){hc_forecast_risk(&p->sneak->forecast, &p->context, &course, INFINITY, NULL),
                          crouches, guard->last.position, guard};
}

static sneak_option best_takedown(const sneak_planner *p) {
    const hc_forecast *forecast = &p->sneak->forecast;
    sneak_option best = {.risk = INFINITY};
    for (const hc_watched_guard *guard = forecast->guards; guard < forecast->guards + forecast->count;
         guard++) {
        for (int crouches = 0; crouches <= 1 && is_unaware(p, guard); crouches++) {
            sneak_option option = stalk(p, guard, crouches);
            if (option.risk < best.risk) best = option;
        }
    }
    return best;
}

static int silent_weapon(const hc_pilot *pilot, const hc_report *report) {
    for (int i = 0; i < pilot->game->weapon_count; i++)
        if (pilot->game->weapons[i].silent_damage > 0 && (report->weapons_usable >> i & 1) &&
            (!pilot->limits.one_weapon || pilot->limits.weapon == i))
            return i;
    return -1;
}

/* The nearest guard that one silent shot would fell, or NULL. */
static const hc_watched_guard *best_shot(const sneak_planner *p) {
    const hc_forecast *forecast = &p->sneak->forecast;
    const hc_watched_guard *best = NULL;
    if (p->facts->weapon != p->sneak->silent_weapon || p->facts->reloading) return NULL;
    const hc_pilot_weapon *weapon = &p->pilot->game->weapons[p->facts->weapon];
    float least = hc_minf(SURE_SHOT * p->pilot->span, weapon->best_range);
    for (const hc_watched_guard *guard = forecast->guards; guard < forecast->guards + forecast->count;
         guard++) {
        float distance = hc_distance(guard->last.position, p->facts->position),
              toughness = guard->last.foe.toughness;
        if (!is_unaware(p, guard) || toughness == 0 || toughness > weapon->silent_damage || distance >= least)
            continue;
        least = distance;
        best = guard;
    }
    return best;
}

/* A place to throw at, in the guard's earshot, and further than the guard is from the pilot and its way. */
static bool find_lure_place(const sneak_planner *p, const sneak_option *way, hc_vec2 *place) {
    const hc_stealth *stealth = &p->pilot->game->stealth;
    hc_vec2 from = p->facts->position, guard = way->guard->last.position;
    float most = stealth->lure_throw / 2;
    for (int i = 0; i < LURE_DIRECTIONS; i++) {
        hc_vec2 throw = hc_scale(hc_direction(360 * (float)i / LURE_DIRECTIONS), stealth->lure_throw);
        hc_vec2 end =
            hc_along(from, throw, 0.95f * hc_nav_trace_walk(&p->context.nav, from, hc_add(from, throw)));
        float gap = hc_minf(hc_distance(end, from), hc_distance(end, way->place));
        if (gap <= most || hc_distance(end, guard) > stealth->lure_noise / 2 ||
            hc_distance(end, guard) > hc_distance(from, guard) + p->pilot->span ||
            !hc_nav_sees(&p->context.nav, guard, p->pilot->game->walker.height, end,
                         p->pilot->game->walker.height))
            continue;
        most = gap;
        *place = end;
    }
    return most > stealth->lure_throw / 2;
}

/* It keeps an eye on the nearest guard that may be in a clear line. */
static void choose_glance(const sneak_planner *p) {
    const hc_forecast *forecast = &p->sneak->forecast;
    float least = WORTH_A_GLANCE * p->pilot->span;
    p->sneak->glances = false;
    for (const hc_watched_guard *guard = forecast->guards; guard < forecast->guards + forecast->count;
         guard++) {
        for (int k = 0; k < HC_PARTICLES; k++) {
            hc_vec2 place = guard->future[k][k % 2 ? (int)3 : 0].position;
            float distance = hc_distance(place, p->facts->position);
            if (distance >= least || !hc_nav_sees(&p->context.nav, p->facts->position,
                                                  p->pilot->game->walker.eye, place, guard->last.foe.eye))
                continue;
            least = distance;
            p->sneak->glances = true;
            p->sneak->glance_at = place;
        }
    }
}

static void adopt(const sneak_planner *p, hc_tactic tactic, sneak_option option, hc_lead *lead) {
    hc_sneak *sneak = p->sneak;
    sneak->tactic = tactic;
    sneak->crouches = option.crouches;
    sneak->place = option.place;
    if (option.guard) sneak->concern = option.guard->last;
    if (lead)
        *lead = (hc_lead){true, hc_distance(p->facts->position, option.place),
                          hc_bearing_to(p->facts, option.place)};
}

static void choose_tactic(const sneak_planner *p, hc_report *report) {
    hc_pilot *pilot = p->pilot;
    hc_sneak *sneak = p->sneak;
    bool may_attack = is_allowed(pilot, HC_GOAL_ATTACK);
    const hc_watched_guard *target = may_attack ? best_shot(p) : NULL;
    if (target) {
        adopt(p, HC_TACTIC_SHOOT, (sneak_option){0, true, target->last.position, target}, &report->victim);
        return;
    }
    sneak_option way = way_on(p, report),
                 takedown = may_attack ? best_takedown(p) : (sneak_option){.risk = INFINITY};
    if (takedown.risk < SAFE_TO_STALK * (sneak->tactic == HC_TACTIC_STALK ? 2 : 1)) {
        adopt(p, HC_TACTIC_STALK, takedown, &report->victim);
        return;
    }
    /* The longer it has waited, the more it will risk. */
    float impatience = sneak->waited / PATIENCE,
          bearable = SAFE * (sneak->tactic == HC_TACTIC_GO ? 1 : 0.5f) + impatience * impatience;
    sneak_option hiding =
        way.risk > bearable && is_allowed(pilot, HC_GOAL_RETREAT) ? best_hiding_place(p) : way;
    hiding.guard = way.guard;
    if (takedown.risk * 1 < hc_minf(way.risk, hiding.risk)) {
        adopt(p, HC_TACTIC_STALK, takedown, &report->victim);
    } else if (way.risk <= hc_maxf(bearable, 0.7f * hiding.risk) || !is_allowed(pilot, HC_GOAL_RETREAT)) {
        sneak->is_impatient = way.risk > 2 * SAFE && way.risk <= bearable;
        adopt(p, HC_TACTIC_GO, way, NULL);
    } else if (hc_distance(hiding.place, p->facts->position) > 0) {
        adopt(p, HC_TACTIC_HIDE, hiding, &report->hiding);
    } else {
        bool lures = p->facts->lures > 0 && sneak->waited > LURES_AFTER && way.guard &&
                     pilot->now - sneak->lured_at > (sneak->lured_at > 0 ? BETWEEN_LURES : 0);
        hc_vec2 landing = {0};
        lures = lures && find_lure_place(p, &way, &landing);
        adopt(p, lures ? HC_TACTIC_LURE : HC_TACTIC_WAIT, hiding, &report->hiding);
        if (lures) sneak->place = landing;
    }
}

static void mark_guarded_cells(const sneak_planner *p) {
    const hc_nav_grid *nav = &p->context.nav;
    const hc_dijkstra *search = hc_navigator_search(p->pilot->navigator);
    const hc_forecast *forecast = &p->sneak->forecast;
    for (int i = 0; i < search->count; i++) nav->marks[search->order[i]] &= (uint8_t)~HC_NAV_GUARDED;
    for (const hc_watched_guard *guard = forecast->guards; guard < forecast->guards + forecast->count;
         guard++)
        for (int k = 0; k < HC_PARTICLES; k++)
            for (int step = 0; step < 6; step++)
                nav->marks[hc_nav_cell_at(nav, guard->future[k][step].position)] |= HC_NAV_GUARDED;
}

void hc_sneak_plan(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    hc_sneak *sneak = pilot->sneak;
    sneak_planner p = {pilot, sneak, facts, context_of(pilot, facts)};
    hc_forecast_update(&sneak->forecast, &p.context);
    mark_guarded_cells(&p);
    float left = facts->survey.seconds_left;
    bool is_late = left > 0 && left < SPARE_TIME + 1.1f * report->way_on.distance / pace_of(&p, false);
    bool fights = pilot->now < sneak->fights_until || is_late;
    hc_navigator_shun_light(pilot->navigator, left == 0 && !fights);
    sneak->is_impatient = false;
    if (fights) {
        sneak->tactic = HC_TACTIC_FIGHT;
        sneak->waited = 0;
        return;
    }
    report->enemy = report->lost = report->incoming = (hc_lead){0};
    sneak->silent_weapon = silent_weapon(pilot, report);
    choose_glance(&p);
    choose_tactic(&p, report);
    float seconds = pilot->tick * (float)pilot->game->ticks_per_decision;
    sneak->waited = hc_maxf(sneak->waited + (sneak->tactic == HC_TACTIC_GO ? -1 * seconds : seconds), 0);
    if (sneak->tactic != HC_TACTIC_GO && report->medkit.distance > 0) report->medkit = (hc_lead){0};
}
