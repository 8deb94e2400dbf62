/* Chooses a quiet pilot's tactic: it forecasts the guards, plans a course among them, and weighs that against
 * felling one or drawing it off. */
#include <stdlib.h>

#include "agents/pilot/state.h"
#include "base/error.h"

/* Seconds. */
static const float KEEPS_FIGHTING = 3, JUST_SEEN = 0.15f, SEARCH_LASTS = 1, PATIENCE = 40;
static const float LURES_AFTER = 6, LAST_SECONDS = 4, AT_EASE = 20;
/* Cells of walking that it would give not to be seen, and not to leave a wreck. */
static const float CAUTION = 120, WRECK_COST = 50;
/* Cells. */
static const float CLOSE = 4, IN_PLAY = 17, SURE_SHOT = 7, LONGEST_STALK = 4, WORTH_A_GLANCE = 9,
                   CLEAR_TO_RUN = 12;
/* The chance, each second, that a guard turns on whoever is behind it: as it walks, and at its post. */
static const float WALKER_TURNS_ROUND = 0.12f, POSTED_TURNS_ROUND = 0.005f;
static const float FACING_AWAY = 0.35f; /* a cosine */
static const float RUNS = 0;
enum { LURE_DIRECTIONS = 16 };

static size_t lay_out(hc_sneak *sneak, const hc_terrain *terrain, void *block) {
    hc_arena arena = hc_arena_of(block, sizeof(double));
    hc_forecast_allocate(&sneak->forecast, terrain, &arena);
    hc_dijkstra_allocate(&sneak->to_go, terrain, &arena);
    sneak->tolls.cells = hc_arena_take(&arena, terrain->width * terrain->height, 1);
    return hc_arena_size(&arena);
}

hc_sneak *hc_sneak_create(const hc_terrain *terrain, hc_error *error) {
    hc_sneak *measure = hc_allocate(1, sizeof *measure, error);
    hc_sneak *sneak = measure ? hc_allocate(1, sizeof *sneak + lay_out(measure, terrain, NULL), error) : NULL;
    free(measure);
    if (!sneak) return NULL;
    lay_out(sneak, terrain, sneak + 1);
    sneak->goal = HC_NO_CELL;
    return sneak;
}

typedef struct planner {
    hc_pilot *pilot;
    hc_sneak *sneak;
    const hc_pilot_facts *facts;
    hc_stealth_context context;
    float cell; /* its size */
    hc_course_query query;
    hc_spot spot;       /* where it is going */
    float route_length; /* to there */
} planner;

static hc_stealth_context context_of(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    return (hc_stealth_context){hc_navigator_grid(pilot->navigator, facts), pilot->game, facts, pilot->view,
                                pilot->now};
}

void hc_sneak_sense(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_stealth_context context = context_of(pilot, facts);
    hc_sneak *sneak = pilot->sneak;
    bool is_found = facts->is_seen || pilot->hurt_at == pilot->now;
    hc_watch_sense(&sneak->watch, &context);
    for (const hc_contact *each = facts->enemies; each < facts->enemies + facts->enemy_count; each++)
        if (each->seen && !each->fallen)
            is_found |= !each->alertness ||
                        (each->alertness >= HC_ALERTNESS_HUNTING && pilot->now < sneak->fights_until);
    if (is_found) sneak->fights_until = pilot->now + KEEPS_FIGHTING;
}

static bool is_allowed(const hc_pilot *pilot, hc_goal goal) {
    return !(pilot->limits.struck & HC_GOAL_BIT(goal));
}

static float walk_pace(const planner *p) { return p->pilot->game->stealth.walk_pace * (1 - p->facts->load); }

/* The goal is as far along the route that the rules would take as a course can follow. */
static void find_goal(planner *p, const hc_report *report) {
    hc_navigator *navigator = p->pilot->navigator;
    hc_sneak *sneak = p->sneak;
    const hc_nav_grid *nav = &p->context.nav;
    const hc_dijkstra *search = hc_navigator_search(navigator);
    bool heals = report->medkit.distance > 0 && is_allowed(p->pilot, HC_GOAL_HEAL),
         resupplies = report->supply.known && is_allowed(p->pilot, HC_GOAL_RESUPPLY);
    hc_destination_type type = heals        ? HC_DESTINATION_MEDKIT
                               : resupplies ? HC_DESTINATION_SUPPLY
                                            : HC_DESTINATION_OBJECTIVE;
    hc_navigator_select(navigator, type);
    int count, last = 0, width = nav->terrain->width;
    const int32_t *cells = hc_navigator_cells(navigator, &count, &p->spot);
    hc_walking walking = {nav, search, p->facts->keys, true};
    for (int i = 1; i < count; i++) {
        p->route_length +=
            hc_distance(hc_nav_cell_point(nav, cells[i - 1]), hc_nav_cell_point(nav, cells[i]));
        if (last == i - 1 && hc_walking_allows(&walking, cells[last], cells[i])) last = i;
    }
    int goal = count ? cells[last] : hc_nav_cell_at(nav, p->facts->position);
    p->query.goal_is_safe =
        p->pilot->proposed[type].is_exit && last == count - 1 && !p->facts->survey.lockdown_left;
    if (sneak->goal == HC_NO_CELL ||
        hc_distance(hc_cell_center(goal % width, goal / width),
                    hc_cell_center(sneak->goal % width, sneak->goal / width)) > 3)
        sneak->least_to_go = INFINITY;
    if (goal != sneak->goal) sneak->searched_at = -SEARCH_LASTS;
    sneak->goal = goal;
}

/* Fills in how far there is to go from each cell of the forecast. */
static void measure_to_go(planner *p) {
    hc_sneak *sneak = p->sneak;
    const hc_nav_grid *nav = &p->context.nav;
    const hc_region *near = &sneak->forecast.near;
    if (!sneak->to_go.count || sneak->revision != p->facts->survey.revision) {
        const hc_dijkstra *search = hc_navigator_search(p->pilot->navigator);
        for (int i = 0; i < nav->terrain->width * nav->terrain->height; i++)
            sneak->to_go.cells[i].links = search->cells[i].links;
        sneak->revision = p->facts->survey.revision;
    }
    if (p->pilot->now >= sneak->searched_at + SEARCH_LASTS) {
        hc_dijkstra_run(&sneak->to_go, nav, sneak->goal, p->facts->keys);
        sneak->searched_at = p->pilot->now;
    }
    for (int i = 0; i < near->count; i++) {
        bool is_there =
            p->spot.act == HC_ACT_WAIT && hc_distance(near->nodes[i].point, p->spot.position) < p->spot.reach;
        p->query.to_go[i] =
            is_there ? 0 : hc_minf(hc_dijkstra_rank(&sneak->to_go, near->nodes[i].cell), 1e4f);
    }
}

static bool is_unaware(const planner *p, const hc_watched *guard) {
    return p->pilot->now - guard->seen_at < JUST_SEEN && guard->last.alertness <= HC_ALERTNESS_SUSPICIOUS &&
           !guard->last.foe.fixed && hc_tracks_find(&p->pilot->enemies, guard->last.id) >= 0;
}

/* The nearest guard that it could walk straight up to from behind, or NULL. */
static const hc_watched *find_victim(const planner *p) {
    const hc_watch *watch = &p->sneak->watch;
    const hc_watched *best = NULL;
    float least = LONGEST_STALK * p->cell;
    for (const hc_watched *guard = watch->guards; guard < watch->guards + watch->count; guard++) {
        hc_vec2 offset = hc_sub(p->facts->position, guard->last.position);
        bool is_at_hand = hc_length(offset) < 1.3f * p->pilot->game->stealth.takedown_reach;
        if (hc_length(offset) >= least || !is_unaware(p, guard) ||
            (!is_at_hand &&
             (hc_dot(hc_unit(offset), guard->ahead) > FACING_AWAY ||
              hc_nav_trace_walk(&p->context.nav, p->facts->position, guard->last.position) < 1)))
            continue;
        least = hc_length(offset);
        best = guard;
    }
    return best;
}

/* The risk of pure pursuit, against a forecast of the others. Infinite if the guard would not be caught. */
static float risk_of_stalking(const planner *p, const hc_watched *guard) {
    const hc_forecast *f = &p->sneak->forecast;
    const hc_stealth *stealth = &p->pilot->game->stealth;
    float speed = hc_watched_stillness(guard, &p->context) ? 0 : guard->speed, risk = 0;
    bool is_caught = false;
    hc_vec2 at = p->facts->position;
    for (int layer = 0; layer < HC_LAYERS / 2; layer++) {
        hc_vec2 there = hc_along(guard->last.position, guard->ahead,
                                 speed * (p->pilot->view.age + f->layer_seconds * (float)layer));
        is_caught |= hc_distance(at, there) < stealth->takedown_reach;
        if (!is_caught) {
            at = hc_along(at, hc_unit(hc_sub(there, at)), walk_pace(p) * f->layer_seconds);
            risk +=
                f->layer_seconds * (hc_watched_is_posted(guard) ? POSTED_TURNS_ROUND : WALKER_TURNS_ROUND);
        }
        int index = hc_region_find(&f->near, hc_nav_cell_at(&p->context.nav, at));
        if (index < 0) return INFINITY;
        risk += f->risks[index].seen[is_caught ? HC_GAIT_CREEP : HC_GAIT_WALK].each[layer] *
                (is_caught ? 0.5f : 1);
    }
    return is_caught ? risk : INFINITY;
}

static int silent_weapon(const hc_pilot *pilot, const hc_report *report) {
    for (int i = 0; i < pilot->game->weapon_count; i++)
        if (pilot->game->weapons[i].silent_damage > 0 && (report->weapons_usable >> i & 1) &&
            (!pilot->limits.one_weapon || pilot->limits.weapon == i))
            return i;
    return -1;
}

/* The nearest guard that one silent shot would fell, or NULL. */
static const hc_watched *find_target(const planner *p) {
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

/* A place to throw at that the guard would hear, and that is well away from the pilot and its way on. */
static bool find_lure_place(const planner *p, hc_vec2 guard, hc_vec2 *place) {
    const hc_stealth *stealth = &p->pilot->game->stealth;
    const hc_nav_grid *nav = &p->context.nav;
    int count;
    hc_spot spot;
    const int32_t *route = hc_navigator_cells(p->pilot->navigator, &count, &spot);
    hc_vec2 from = p->facts->position;
    float most = stealth->lure_throw / 3, eye = nav->walker.height;
    for (int i = 0; i < LURE_DIRECTIONS; i++) {
        hc_vec2 flight = hc_scale(hc_direction(360 * (float)i / LURE_DIRECTIONS), stealth->lure_throw);
        hc_vec2 end = hc_along(from, flight, 0.95f * hc_nav_trace_walk(nav, from, hc_add(from, flight)));
        float gap = hc_distance(end, from);
        for (int k = 0; k < hc_mini(count, HC_LAYERS); k++)
            gap = hc_minf(gap, hc_distance(end, hc_nav_cell_point(nav, route[k])));
        if (gap <= most || hc_distance(end, guard) > 0.7f * stealth->lure_noise ||
            !hc_nav_sees(nav, guard, eye, end, eye))
            continue;
        most = gap;
        *place = end;
    }
    return most > stealth->lure_throw / 3;
}

/* It keeps an eye on the nearest guard that may be in a clear line, or on a camera that it has not timed. */
static void choose_glance(const planner *p) {
    hc_sneak *sneak = p->sneak;
    const hc_walker *walker = &p->pilot->game->walker;
    float least = WORTH_A_GLANCE * p->cell;
    sneak->glances = false;
    for (const hc_watched *guard = sneak->watch.guards; guard < sneak->watch.guards + sneak->watch.count;
         guard++) {
        for (int ahead = 0; ahead < 3 && !guard->last.foe.fixed; ahead++) {
            hc_vec2 place = hc_along(guard->last.position, guard->ahead, (float)ahead * p->cell);
            float distance = hc_distance(place, p->facts->position);
            if (distance >= least ||
                !hc_nav_sees(&p->context.nav, p->facts->position, walker->eye, place, walker->height))
                continue;
            least = distance;
            sneak->glances = true;
            sneak->glance_at = place;
            break;
        }
    }
}

static void adopt(const planner *p, hc_tactic tactic, hc_vec2 place, hc_lead *lead) {
    p->sneak->tactic = tactic;
    *lead = (hc_lead){true, hc_distance(p->facts->position, place), hc_bearing_to(p->facts, place)};
}

/* The risk of walking straight on along the route, against the forecast so far. */
static float risk_of_route(const planner *p) {
    const hc_forecast *f = &p->sneak->forecast;
    int count;
    hc_spot spot;
    const int32_t *route = hc_navigator_cells(p->pilot->navigator, &count, &spot);
    float risk = 0;
    for (int layer = 0; layer < HC_LAYERS; layer++) {
        int index = count ? hc_region_find(&f->near, route[hc_mini(layer, count - 1)]) : 0;
        if (index >= 0)
            risk += f->risks[index].seen[HC_GAIT_WALK].each[layer] + f->risks[index].heard.each[layer];
    }
    return risk;
}

/* What a forecast comes to. The concern is whoever adds most to the risk of the route. */
typedef struct outlook {
    float route_risk, worst, stalk_risk, nearest;
} outlook;

static void weigh_concern(const planner *p, outlook *o, const hc_contact *contact) {
    float risk = risk_of_route(p);
    if (risk - o->route_risk > o->worst) {
        o->worst = risk - o->route_risk;
        p->sneak->concern = *contact;
    }
    o->route_risk = risk;
}

static outlook forecast(const planner *p, const hc_watched *victim) {
    hc_forecast *f = &p->sneak->forecast;
    const hc_watch *watch = &p->sneak->watch;
    const hc_survey *survey = &p->facts->survey;
    outlook o = {.stalk_risk = INFINITY, .nearest = INFINITY};
    for (const hc_watched *guard = watch->guards; guard < watch->guards + watch->count; guard++) {
        float distance = hc_distance(guard->last.position, p->facts->position);
        if (guard->last.foe.fixed || distance > IN_PLAY * p->cell) continue;
        o.nearest = hc_minf(o.nearest, distance);
        if (guard == victim) continue;
        hc_forecast_add_guard(f, &p->context, guard);
        weigh_concern(p, &o, &guard->last);
    }
    for (const hc_pilot_device *each = survey->devices; each < survey->devices + survey->device_count;
         each++) {
        if (each->type != HC_DEVICE_CAMERA ||
            hc_distance(each->spot.position, p->facts->position) > IN_PLAY * p->cell)
            continue;
        hc_forecast_add_camera(f, &p->context, each, hc_watch_camera(watch, each));
        weigh_concern(p, &o, &(hc_contact){.foe.fixed = true, .position = each->spot.position});
    }
    if (!victim) return o;
    o.stalk_risk = risk_of_stalking(p, victim);
    hc_forecast_add_guard(f, &p->context, victim);
    weigh_concern(p, &o, &victim->last);
    return o;
}

/* Seconds that a countdown leaves, at a pace. */
static float time_to_spare(const planner *p, float pace) {
    float left = p->facts->survey.seconds_left;
    return left > 0 ? left - LAST_SECONDS - p->route_length / pace : INFINITY;
}

/* It grows bolder the longer that it gets nowhere, and as a countdown runs out. */
static float caution_of(const planner *p) {
    float stalled = p->sneak->stalled / PATIENCE,
          ease = hc_clampf(time_to_spare(p, p->pilot->game->pace) / AT_EASE, 0.05f, 1);
    return CAUTION * ease * ease / (1 + stalled * stalled * stalled);
}

static void count_stall(const planner *p, float to_go) {
    hc_sneak *sneak = p->sneak;
    float seconds = hc_minf(p->pilot->now - sneak->planned_at, 1);
    sneak->planned_at = p->pilot->now;
    sneak->stalled = to_go < sneak->least_to_go ? hc_maxf(sneak->stalled - 1, 0) : sneak->stalled + seconds;
    if (to_go == 0 || sneak->least_to_go == INFINITY) sneak->stalled = 0;
    sneak->least_to_go = hc_minf(sneak->least_to_go, to_go);
}

static void follow_course(const planner *p, hc_report *report) {
    hc_sneak *sneak = p->sneak;
    const hc_course *course = &sneak->course;
    bool is_there = p->query.to_go[0] == 0 && course->gain == 0;
    sneak->gait = course->gait;
    if (course->gain > 0 || is_there) {
        if (course->arrives && p->spot.act != HC_ACT_WAIT) sneak->course.count = 0;
    } else if (course->count > 1) {
        adopt(p, HC_TACTIC_HIDE, course->rest, &report->hiding);
    } else {
        bool lures = p->facts->lures > 0 && sneak->stalled > LURES_AFTER &&
                     p->pilot->now > sneak->lures_after && !sneak->concern.foe.fixed &&
                     sneak->concern.alertness <= HC_ALERTNESS_CALM &&
                     find_lure_place(p, sneak->concern.position, &sneak->place);
        adopt(p, lures ? HC_TACTIC_LURE : HC_TACTIC_WAIT, p->facts->position, &report->hiding);
        if (lures) sneak->lure = HC_PRESS_LURE;
    }
}

static void choose_tactic(planner *p, hc_report *report) {
    hc_sneak *sneak = p->sneak;
    bool may_attack = is_allowed(p->pilot, HC_GOAL_ATTACK), was_stalking = sneak->tactic == HC_TACTIC_STALK;
    const hc_watched *target = may_attack ? find_target(p) : NULL,
                     *victim = may_attack ? find_victim(p) : NULL;
    p->query.favoured = sneak->course.count ? sneak->course.cells[sneak->course.count > 1] : HC_NO_CELL;
    sneak->tactic = HC_TACTIC_GO;
    sneak->course.count = 0;
    outlook o = forecast(p, victim);
    sneak->nearest = o.nearest;
    bool hurries = RUNS || time_to_spare(p, walk_pace(p)) < AT_EASE;
    sneak->gait = hurries ? HC_GAIT_RUN : HC_GAIT_WALK;
    if (target && o.route_risk > 0) {
        sneak->concern = target->last;
        sneak->gait = HC_GAIT_CREEP;
        adopt(p, HC_TACTIC_SHOOT, target->last.position, &report->victim);
        return;
    }
    measure_to_go(p);
    count_stall(p, p->query.to_go[0]);
    p->query.caution = caution_of(p);
    if ((o.route_risk == 0 && o.nearest > CLEAR_TO_RUN * p->cell) || !is_allowed(p->pilot, HC_GOAL_RETREAT))
        return;
    p->query.hurries = hurries;
    sneak->course = hc_course_plan(&sneak->table, &p->query);
    if (victim && p->query.caution * o.stalk_risk * (was_stalking ? 0.5f : 1) +
                          WRECK_COST * p->query.caution / CAUTION <
                      sneak->course.excess) {
        sneak->concern = victim->last;
        sneak->gait = HC_GAIT_WALK;
        adopt(p, HC_TACTIC_STALK, victim->last.position, &report->victim);
        return;
    }
    follow_course(p, report);
}

void hc_sneak_plan(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    hc_sneak *sneak = pilot->sneak;
    hc_navigator_set_tolls(pilot->navigator, sneak->tolls.cells);
    planner p = {pilot, sneak, facts, context_of(pilot, facts), .cell = pilot->terrain->cell_size};
    p.query = (hc_course_query){&sneak->forecast, .context = &p.context};
    hc_watch_prune(&sneak->watch, &p.context);
    find_goal(&p, report);
    bool has_fight = report->enemy.known || report->lost.known || report->incoming.known || report->hurt;
    if ((pilot->now < sneak->fights_until && has_fight) ||
        time_to_spare(&p, pilot->game->pace) < LAST_SECONDS) {
        hc_navigator_set_tolls(pilot->navigator, NULL);
        sneak->tactic = HC_TACTIC_FIGHT;
        sneak->stalled = 0;
        return;
    }
    report->enemy = report->lost = report->incoming = (hc_lead){0};
    /* With nobody close, a course holds for two decisions. */
    sneak->has_kept_course = !sneak->has_kept_course && sneak->course.count &&
                             sneak->nearest > CLOSE * p.cell && sneak->tactic >= HC_TACTIC_GO &&
                             sneak->tactic <= HC_TACTIC_WAIT &&
                             hc_nav_cell_at(&p.context.nav, facts->position) == sneak->course.cells[0];
    if (sneak->has_kept_course) {
        if (sneak->tactic != HC_TACTIC_GO) adopt(&p, sneak->tactic, sneak->course.rest, &report->hiding);
        if (sneak->tactic != HC_TACTIC_GO && report->medkit.distance > 0) report->medkit = (hc_lead){0};
        return;
    }
    if (pilot->now >= sneak->searched_at + SEARCH_LASTS)
        hc_tolls_update(&sneak->tolls, &sneak->forecast.viewsheds, &p.context, &sneak->watch);
    hc_forecast_begin(&sneak->forecast, &p.context, hc_navigator_search(pilot->navigator));
    sneak->silent_weapon = silent_weapon(pilot, report);
    choose_glance(&p);
    choose_tactic(&p, report);
    if (sneak->tactic != HC_TACTIC_GO && report->medkit.distance > 0) report->medkit = (hc_lead){0};
}
