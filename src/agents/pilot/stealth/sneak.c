/* Chooses a quiet pilot's tactic: it forecasts the guards, plans a course among them, and weighs that against
 * felling one or drawing it off. */
#include <stdlib.h>

#include "agents/pilot/stealth/planner.h"
#include "base/error.h"

/* Seconds. */
static const float KEEPS_FIGHTING = 3, SEARCH_LASTS = 1, PATIENCE = 35, LISTENS = 0.65f, LURES_AFTER = 6,
                   SHOOTS_AFTER = 5, LONGEST_PAUSE = 2;
static const float LONGEST_STALL = 90, PRESSES_ON = 8; /* it then follows its route, come what may */
static const float LAST_SECONDS = 4, AT_EASE = 20;     /* to spare in a countdown */
/* Cells. */
static const float CLOSE = 3.5f, IN_PLAY = 13, ALL_CLEAR = 7, NEW_GOAL = 3, STEEPEST = 2;
/* Risks: that it takes to fell a guard that is in the way, and at which it is cornered. */
static const float WORTH_SHOOTING = 0.02f, AT_RISK = 0.05f, NO_RISK = 0.002f, WORTH_STALKING = 0.06f,
                   CORNERED = 0.8f;
static const float BEHIND_DOOR = 0.15f;   /* the chance of a guard */
static const float HEARERS_A_CELL = 0.4f; /* of floor that it has never seen */

static const hc_sneak_policy PATIENT = {.caution = 200,
                                        .wreck_risk = 0.05f,
                                        .range_margin = 1,
                                        .run_heard = 0.015f,
                                        .stops = 0.06f,
                                        .turns_back = 0.12f};
/* With less time than it may be held up for, it takes narrower gaps and more takedowns, and does not count on
 * hiding beside a roamer's path: half of the scenarios, picked irregularly, have it look round. */
static const hc_sneak_policy SHORT_OF_TIME = {.caution = 55,
                                              .wreck_risk = -0.15f,
                                              .range_margin = 0.3f,
                                              .run_heard = 0.008f,
                                              .stops = 0.15f,
                                              .turns_back = 0.03f,
                                              .looks_round = 0x6D2B94B26B4D29D4};

static size_t lay_out(hc_sneak *sneak, const hc_terrain *terrain, void *block) {
    hc_arena arena = hc_arena_of(block, sizeof(double));
    hc_forecast_allocate(&sneak->forecast, terrain, &arena);
    hc_dijkstra_allocate(&sneak->to_go, terrain, &arena);
    sneak->tolls.cells = hc_arena_take(&arena, terrain->width * terrain->height, sizeof *sneak->tolls.cells);
    sneak->has_seen = hc_arena_take(&arena, terrain->width * terrain->height, sizeof *sneak->has_seen);
    return hc_arena_size(&arena);
}

hc_sneak *hc_sneak_create(const hc_terrain *terrain, hc_error *error) {
    hc_sneak *measure = hc_allocate(1, sizeof *measure, error);
    hc_sneak *sneak = measure ? hc_allocate(1, sizeof *sneak + lay_out(measure, terrain, NULL), error) : NULL;
    free(measure);
    if (!sneak) return NULL;
    lay_out(sneak, terrain, sneak + 1);
    sneak->goal = HC_NO_CELL;
    sneak->tactic = HC_TACTIC_GO;
    return sneak;
}

static hc_stealth_context context_of(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    bool is_short = facts->time_left > 0 && facts->time_left < LONGEST_STALL;
    return (hc_stealth_context){
        hc_navigator_grid(pilot->navigator, facts), pilot->game, facts, pilot->view, pilot->now,
        is_short ? &SHORT_OF_TIME : &PATIENT};
}

void hc_sneak_sense(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_stealth_context context = context_of(pilot, facts);
    hc_sneak *sneak = pilot->sneak;
    bool is_found = facts->is_seen || pilot->hurt_at == pilot->now;
    int known = sneak->watch.count;
    hc_watch_sense(&sneak->watch, &context);
    if (sneak->watch.count > known) sneak->nearest = 0;
    sneak->made_noise |= facts->made_noise;
    if (pilot->presses & HC_PRESS_CROUCH) sneak->crouched_at = pilot->now;
    for (const hc_contact *each = facts->enemies; each < facts->enemies + facts->enemy_count; each++)
        if (each->seen && !each->fallen)
            is_found |= !each->alertness ||
                        (each->alertness >= HC_ALERTNESS_HUNTING && pilot->now < sneak->fights_until);
    if (is_found) sneak->fights_until = pilot->now + KEEPS_FIGHTING;
}

static bool is_allowed(const hc_pilot *pilot, hc_goal goal) {
    return !(pilot->limits.struck & HC_GOAL_BIT(goal));
}

/* Where to. */

/* Returns the route's last cell that a course can get to. */
static int find_route(hc_sneak_planner *p, const hc_report *report) {
    hc_navigator *navigator = p->pilot->navigator;
    const hc_nav_grid *nav = &p->context.nav;
    bool heals = report->medkit.distance > 0 && is_allowed(p->pilot, HC_GOAL_HEAL),
         resupplies = report->supply.known && is_allowed(p->pilot, HC_GOAL_RESUPPLY);
    hc_destination_type type = heals        ? HC_DESTINATION_MEDKIT
                               : resupplies ? HC_DESTINATION_SUPPLY
                                            : HC_DESTINATION_OBJECTIVE;
    hc_navigator_select(navigator, type);
    p->route = hc_navigator_cells(navigator, &p->route_count, &p->spot);
    hc_walking walking = {nav, hc_navigator_search(navigator), p->facts->keys, true};
    int last = 0;
    for (int i = 1; i < p->route_count; i++) {
        p->route_length +=
            hc_distance(hc_nav_cell_point(nav, p->route[i - 1]), hc_nav_cell_point(nav, p->route[i]));
        if (last == i - 1 && hc_walking_allows(&walking, p->route[last], p->route[i])) last = i;
    }
    p->query.goal_is_safe =
        p->pilot->proposed[type].is_exit && last == p->route_count - 1 && !p->facts->survey.lockdown_left;
    return p->route_count ? p->route[last] : hc_nav_cell_at(nav, p->facts->position);
}

static void search_back(hc_sneak_planner *p, int goal) {
    hc_sneak *sneak = p->sneak;
    const hc_nav_grid *nav = &p->context.nav;
    if (!sneak->to_go.count || sneak->revision != p->facts->survey.revision) {
        const hc_dijkstra *search = hc_navigator_search(p->pilot->navigator);
        for (int i = 0; i < nav->terrain->width * nav->terrain->height; i++)
            sneak->to_go.cells[i].links = search->cells[i].links;
        sneak->revision = p->facts->survey.revision;
    }
    if (sneak->goal == HC_NO_CELL ||
        hc_distance(hc_nav_cell_point(nav, goal), hc_nav_cell_point(nav, sneak->goal)) > NEW_GOAL * p->cell)
        sneak->least_to_go = -1;
    hc_tolls_update(&sneak->tolls, &sneak->forecast.viewsheds, &p->context, &sneak->watch);
    hc_dijkstra_run(&sneak->to_go, nav, goal, p->facts->keys);
    sneak->goal = goal;
    sneak->searched_at = p->pilot->now;
}

/* Fills in how far there is to go from each cell of the forecast, and counts the time that it gets no nearer.
 */
static void measure_to_go(hc_sneak_planner *p, int goal) {
    hc_sneak *sneak = p->sneak;
    const hc_region *near = &sneak->forecast.near;
    float *to_go = p->query.to_go;
    if (goal != sneak->goal || p->pilot->now >= sneak->searched_at + SEARCH_LASTS) search_back(p, goal);
    bool stays_near = p->spot.act == HC_ACT_WAIT && !sneak->has_obstacle;
    for (int i = 0; i < near->count; i++)
        to_go[i] = stays_near && hc_distance(near->nodes[i].point, p->spot.position) < p->spot.reach
                       ? 0
                       : hc_minf(hc_dijkstra_rank(&sneak->to_go, near->nodes[i].cell), HC_FARTHEST_GOAL);
    for (int i = 0; i < near->count; i++) p->query.is_goal[i] = to_go[i] == 0;
    float seconds = hc_minf(p->pilot->now - sneak->planned_at, 1);
    sneak->planned_at = p->pilot->now;
    if (sneak->least_to_go < 0) sneak->least_to_go = to_go[0];
    sneak->stalled =
        to_go[0] < sneak->least_to_go - 1 ? hc_maxf(sneak->stalled - 2, 0) : sneak->stalled + seconds;
    if (to_go[0] < sneak->least_to_go - 1) sneak->least_to_go = to_go[0];
    /* Tolls pick the route. To leave one behind is no reason to rush, since the forecast has its risk. */
    for (int i = 1; i < near->count; i++)
        to_go[i] = hc_maxf(to_go[i], to_go[near->nodes[i].parent] - STEEPEST);
}

/* The forecast. */

/* The concern is whoever adds most to the risk of the route. */
typedef struct outlook {
    float route_risk, worst, stalk_risk;
} outlook;

static void weigh_concern(const hc_sneak_planner *p, outlook *o, const hc_contact *contact) {
    const hc_forecast *f = &p->sneak->forecast;
    float risk = 0;
    for (int layer = 0; layer < HC_WEIGHED_LAYERS; layer++) {
        int index =
            p->route_count ? hc_region_find(&f->near, p->route[hc_mini(layer, p->route_count - 1)]) : 0;
        if (index >= 0)
            risk += f->risks[index].seen[HC_GAIT_WALK].each[layer] + f->risks[index].heard.each[layer];
        if (index >= 0) risk += hc_share_of(f->risks[index].caught[HC_UPRIGHT].each[2 * layer + 1]);
        risk += f->risks[0].seen[HC_GAIT_CREEP].each[layer];
    }
    if (risk - o->route_risk > o->worst) {
        o->worst = risk - o->route_risk;
        p->sneak->concern = *contact;
    }
    o->route_risk = risk;
}

/* Whoever may be in line behind a door that it has just opened. */
static hc_watched suspect_behind_door(const hc_sneak_planner *p) {
    const hc_sneak *sneak = p->sneak;
    return (hc_watched){.last = {.foe.sight = 2 * p->pilot->game->stealth.door_noise,
                                 .position = sneak->beyond_door,
                                 .alertness = HC_ALERTNESS_SUSPICIOUS},
                        .speed = p->pilot->game->stealth.enemy_pace,
                        .sensed_at = p->pilot->now,
                        .stirred_at = p->pilot->now,
                        .has_clue = true,
                        .clue = sneak->watch.noise_place};
}

/* A victim comes last, so that the risk of stalking it is that of the others. */
static outlook forecast(const hc_sneak_planner *p, const hc_watched *victim) {
    hc_sneak *sneak = p->sneak;
    hc_forecast *f = &sneak->forecast;
    const hc_watch *watch = &sneak->watch;
    const hc_survey *survey = &p->facts->survey;
    outlook o = {.stalk_risk = INFINITY};
    sneak->nearest = INFINITY;
    for (const hc_watched *guard = watch->guards; guard < watch->guards + watch->count; guard++) {
        float distance = hc_distance(guard->last.position, p->facts->position);
        if (guard->last.foe.fixed || distance > IN_PLAY * p->cell) continue;
        sneak->nearest = hc_minf(sneak->nearest, distance);
        if (guard == victim) continue;
        hc_forecast_add_guard(f, &p->context, guard, hc_watched_presence(guard, &p->context));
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
    if (p->pilot->now < sneak->listens_until) {
        hc_watched suspect = suspect_behind_door(p);
        hc_forecast_add_guard(f, &p->context, &suspect, BEHIND_DOOR);
    }
    if (!victim) return o;
    o.stalk_risk = hc_risk_of_stalking(p, victim);
    hc_forecast_add_guard(f, &p->context, victim, 1);
    weigh_concern(p, &o, &victim->last);
    return o;
}

/* The choice. */

/* Seconds that a countdown or a time limit leaves, at a pace. */
static float time_to_spare(const hc_sneak_planner *p, float pace) {
    float left = p->facts->survey.seconds_left, limit = p->facts->time_left;
    if (limit > 0 && (left == 0 || limit < left)) left = limit;
    return left > 0 ? left - LAST_SECONDS - p->route_length / pace : INFINITY;
}

/* It grows bolder the longer that it gets nowhere, and as a countdown runs out. */
static float caution_of(const hc_sneak_planner *p) {
    float stalled = p->sneak->stalled / PATIENCE,
          ease = hc_clampf(time_to_spare(p, p->pilot->game->pace) / AT_EASE, 0.05f, 1);
    return p->context.policy->caution * ease * ease / (1 + stalled * stalled * stalled * stalled);
}

/* Having opened a door on a room that it does not know, it waits to hear whether anybody stirs. */
static bool is_listening(const hc_sneak_planner *p) {
    hc_sneak *sneak = p->sneak;
    bool is_going_on =
        sneak->tactic == HC_TACTIC_GO && sneak->gait != HC_GAIT_RUN && sneak->nearest > ALL_CLEAR * p->cell;
    if (sneak->made_noise && is_going_on && !p->facts->survey.seconds_left &&
        hc_door_hides_unknown(p, sneak->watch.noise_place, &sneak->beyond_door))
        sneak->listens_until = p->pilot->now + LISTENS;
    sneak->made_noise = false;
    return p->pilot->now < sneak->listens_until;
}

static hc_tactic tactic_of_course(const hc_sneak_planner *p, bool listens) {
    hc_sneak *sneak = p->sneak;
    hc_course *course = &sneak->course;
    bool is_there = p->query.is_goal[0] && course->gain == 0 && !listens && !sneak->has_obstacle;
    bool is_blocked = course->gain <= 0 && !is_there && !listens && sneak->stalled > LURES_AFTER;
    sneak->gait = course->gait;
    if ((is_blocked || course->risk > CORNERED) && hc_choose_lure(p, &sneak->concern)) return HC_TACTIC_LURE;
    if (course->gain <= 0 && !is_there)
        return listens ? HC_TACTIC_LISTEN : course->count > 1 ? HC_TACTIC_HIDE : HC_TACTIC_WAIT;
    if (sneak->has_obstacle) return HC_TACTIC_FLANK;
    if (course->arrives && p->spot.act != HC_ACT_WAIT) course->count = 0;
    return HC_TACTIC_GO;
}

static hc_tactic choose_tactic(hc_sneak_planner *p, int goal) {
    hc_sneak *sneak = p->sneak;
    hc_forecast_begin(&sneak->forecast, &p->context, hc_navigator_search(p->pilot->navigator));
    if (sneak->stalled > LONGEST_STALL) {
        sneak->stalled = PATIENCE;
        sneak->presses_on_until = p->pilot->now + PRESSES_ON;
    }
    bool presses_on = p->pilot->now < sneak->presses_on_until;
    bool may_attack = is_allowed(p->pilot, HC_GOAL_ATTACK) && !presses_on, listens = is_listening(p);
    const hc_watched *obstacle = may_attack ? hc_find_obstacle(p) : NULL,
                     *victim = may_attack ? hc_find_victim(p) : NULL,
                     *target = may_attack ? hc_find_target(p) : NULL;
    sneak->has_obstacle = obstacle;
    if (obstacle) {
        sneak->obstacle = obstacle->last.id;
        goal = hc_nav_cell_at(&p->context.nav, obstacle->last.position);
        p->query.goal_is_safe = false;
    }
    sneak->unknown_in_earshot = hc_note_cells_in_view(p);
    p->query.unknown_hearers = HEARERS_A_CELL * (float)sneak->unknown_in_earshot;
    hc_choose_glance(p);
    measure_to_go(p, goal);
    outlook o = forecast(p, victim);
    p->query.favoured = sneak->course.count > 1 ? sneak->course.cells[1] : HC_NO_CELL;
    p->query.caution = caution_of(p);
    p->query.hurries = time_to_spare(p, hc_walk_pace(p)) < AT_EASE;
    sneak->course.count = 0;
    sneak->gait = p->query.hurries ? HC_GAIT_RUN : HC_GAIT_WALK;
    bool is_clear = o.route_risk < NO_RISK && sneak->nearest > ALL_CLEAR * p->cell && !listens;
    if (is_clear || presses_on || !is_allowed(p->pilot, HC_GOAL_RETREAT)) {
        if (!obstacle) return HC_TACTIC_GO;
    } else {
        for (int i = 0; listens && i < sneak->forecast.near.count; i++) p->query.to_go[i] = 0;

        sneak->course = hc_course_plan(&sneak->table, &p->query);
    }
    if (target && (target == obstacle || sneak->tactic == HC_TACTIC_SHOOT || sneak->stalled > SHOOTS_AFTER ||
                   (sneak->course.count && sneak->course.risk > WORTH_SHOOTING))) {
        sneak->concern = target->last;
        sneak->gait = HC_GAIT_CREEP;
        return HC_TACTIC_SHOOT;
    }
    const hc_sneak_policy *policy = p->context.policy;
    float stalk_risk = o.stalk_risk * (sneak->tactic == HC_TACTIC_STALK ? 0.5f : 1);
    if (victim && (victim == obstacle
                       ? stalk_risk < WORTH_STALKING * policy->caution / p->query.caution
                       : sneak->course.count &&
                             p->query.caution * (stalk_risk + policy->wreck_risk) < sneak->course.excess)) {
        sneak->concern = victim->last;
        sneak->gait = HC_GAIT_WALK;
        return HC_TACTIC_STALK;
    }
    hc_tactic tactic = sneak->course.count ? tactic_of_course(p, listens) : HC_TACTIC_GO;
    if (tactic == HC_TACTIC_FLANK && obstacle) sneak->concern = obstacle->last;
    return tactic;
}

/* The further off the nearest guard is, the more decisions a course holds for. */
static bool keeps_course(const hc_sneak_planner *p) {
    const hc_sneak *sneak = p->sneak;
    int cell = hc_nav_cell_at(&p->context.nav, p->facts->position);
    return (float)(sneak->decisions_kept + 1) * CLOSE * p->cell <
               hc_minf(sneak->nearest, ALL_CLEAR * p->cell + CLOSE) &&
           !sneak->made_noise && !sneak->wariness && !sneak->unknown_in_earshot &&
           sneak->tactic >= HC_TACTIC_GO && sneak->tactic <= HC_TACTIC_WAIT && sneak->planned_at > 0 &&
           (!sneak->course.count || cell == sneak->course.cells[0]);
}

/* In the worst of the course's first cells. */
static float risk_of_lingering(const hc_sneak_planner *p) {
    const hc_forecast *f = &p->sneak->forecast;
    float worst = 0;
    for (int i = 0; i < p->sneak->course.count; i++) {
        const hc_cell_risk *risk = &f->risks[hc_region_find(&f->near, p->sneak->course.cells[i])];
        for (int layer = 0; layer < HC_WEIGHED_LAYERS - 2; layer++)
            worst = hc_maxf(worst, risk->seen[HC_GAIT_CREEP].each[layer]);
    }
    return worst;
}

/* Unless it is pressed, it creeps past floor that it has never seen, and stops to look at any that is to one
 * side. It stands to see over cover. */
static void look_before_going(const hc_sneak_planner *p) {
    hc_sneak *sneak = p->sneak;
    bool is_at_ease = (sneak->tactic == HC_TACTIC_GO || sneak->tactic == HC_TACTIC_FLANK) &&
                      !p->facts->survey.seconds_left && p->pilot->now >= sneak->presses_on_until &&
                      (!sneak->course.count || sneak->course.risk + risk_of_lingering(p) < AT_RISK);
    sneak->pauses = is_at_ease && (sneak->wariness & HC_WARY_ASIDE) && sneak->paused < LONGEST_PAUSE;
    sneak->paused = sneak->wariness & HC_WARY_ASIDE
                        ? sneak->paused + p->pilot->tick * (float)p->pilot->game->ticks_per_decision
                        : sneak->paused;
    if (hc_distance(p->facts->position, sneak->paused_at) > p->cell) {
        sneak->paused = 0;
        sneak->paused_at = p->facts->position;
    }
    if (!is_at_ease || !sneak->wariness) return;
    if (sneak->wariness & HC_WARY_IN_THE_OPEN) sneak->gait = HC_GAIT_CREEP;
    else if (sneak->gait == HC_GAIT_RUN || sneak->pauses) sneak->gait = HC_GAIT_WALK;
}

void hc_sneak_plan(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    hc_sneak *sneak = pilot->sneak;
    hc_navigator_set_tolls(pilot->navigator, sneak->tolls.cells);
    hc_sneak_planner p = {pilot, sneak, facts, context_of(pilot, facts), .cell = pilot->terrain->cell_size};
    p.query = (hc_course_query){&sneak->forecast, .context = &p.context};
    hc_watch_prune(&sneak->watch, &p.context);
    int goal = find_route(&p, report);
    bool has_fight = report->enemy.known || report->lost.known || report->incoming.known || report->hurt;
    if ((pilot->now < sneak->fights_until && has_fight) ||
        time_to_spare(&p, pilot->game->pace) < LAST_SECONDS) {
        hc_navigator_set_tolls(pilot->navigator, NULL);
        sneak->tactic = HC_TACTIC_FIGHT;
        sneak->stalled = 0;
        return;
    }
    report->enemy = report->lost = report->incoming = (hc_lead){0};
    sneak->silent_weapon = hc_silent_weapon(pilot, report);
    sneak->decisions_kept = keeps_course(&p) ? sneak->decisions_kept + 1 : 0;
    if (!sneak->decisions_kept) sneak->tactic = choose_tactic(&p, goal);
    look_before_going(&p);
    if (sneak->tactic == HC_TACTIC_GO) return;
    bool attacks = hc_goal_of_tactic(sneak->tactic) == HC_GOAL_ATTACK;
    hc_vec2 place = attacks ? sneak->concern.position : sneak->course.rest;
    *(attacks ? &report->victim : &report->hiding) =
        (hc_lead){true, hc_distance(facts->position, place), hc_bearing_to(facts, place)};
    /* Neither a medkit that is a walk away nor cover comes before this. */
    if (report->medkit.distance > 0) report->medkit = (hc_lead){0};
}
