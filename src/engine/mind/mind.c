/* One think, the steering between thinks, and sharing. */
#include "engine/mind/states.h"

/* Cells. */
static const float HAILING_RANGE = 3, DOOR_REACH = 1.3f, PROGRESS = 0.15f, POUNCE = 2;
/* Seconds. */
static const float SHARE_AGAIN = 25, TELL_AGAIN = 2, NEWS_LASTS = 40, STUCK = 1.5f;
static const float AIMED = 12; /* degrees */
enum { LONG_WAY = 8 };         /* cells */
static const float SIDESTEP_PACE = 0.7f, BRISK_PACE = 1.4f;

static bool has_news(const hc_thought *t) {
    const hc_mind *mind = t->mind;
    bool is_sure = hc_mind_is_hunting(mind) || (!hc_mind_is_calm(mind) && mind->awareness == 1);
    return is_sure && mind->sighting.clue != HC_CLUE_HEARD && hc_sighting_age(t) < HC_SECONDS(NEWS_LASTS);
}

static bool is_sociable(const hc_mind *mind, uint32_t tick) {
    return hc_mind_is_calm(mind) && mind->duty == HC_DUTY_ROAM && tick >= mind->share_after;
}

static bool is_free_to_tell(const hc_mind *mind, uint32_t tick) {
    return mind->state != HC_GUARD_ENGAGED &&
           tick + HC_SECONDS(SHARE_AGAIN - TELL_AGAIN) >= mind->share_after;
}

/* Calm guards compare maps now and then. One with news tells any who look as if they lack it. */
static hc_verdict meet_friends(const hc_thought *t, const hc_scan *scan) {
    hc_mind *mind = t->mind;
    hc_verdict decision = {.hail = HC_NOBODY, .has_news = has_news(t)};
    bool talks = decision.has_news ? is_free_to_tell(mind, t->tick) : is_sociable(mind, t->tick);
    float nearest = HC_NEVER;
    for (const hc_comrade *contact = scan->contacts; contact < scan->contacts + scan->contact_count;
         contact++) {
        if (contact->fallen || contact->distance >= nearest || !contact->calm) continue;
        nearest = contact->distance;
        mind->friend_place = hc_locate(&t->self, contact->bearing, contact->distance);
        mind->knows_a_friend = true;
        if (talks && nearest <= HAILING_RANGE) decision.hail = contact->number;
    }
    return decision;
}

/* Something that rays do not show, such as another body, may be in the way. Then the errand is dropped.
 * Only getting nearer counts, since a guard can circle one who stands on its waypoint for ever. */
static void notice_being_stuck(const hc_thought *t) {
    hc_mind *mind = t->mind;
    hc_route *route = &mind->route;
    bool walking = route->status == HC_ROUTE_FOLLOWING && route->next < route->count && !t->self.rooted;
    hc_place waypoint = walking ? route->cells[route->next] : route->goal;
    float distance = hc_distance(t->self.position, hc_place_center(waypoint));
    if (walking && hc_same_place(waypoint, mind->approach.waypoint) &&
        distance > mind->approach.distance - PROGRESS) {
        if (t->tick - mind->approach.tick <= HC_SECONDS(STUCK)) return;
        route->status = HC_ROUTE_FAILED;
    }
    mind->approach.waypoint = waypoint;
    mind->approach.distance = distance;
    mind->approach.tick = t->tick;
}

hc_verdict hc_mind_think(const hc_thought *t, const hc_scan *scan) {
    hc_mind *mind = t->mind;
    hc_belief_absorb(&t->belief, &t->self, scan, t->tick);
    mind->scanned_from = t->self.position;
    mind->scanned_facing = t->self.facing;
    for (int i = 0; i < scan->ray_count; i++) mind->ray_distances[i] = scan->rays[i].distance;

    if (scan->on_waypoint && (mind->route.status == HC_ROUTE_NONE ||
                              hc_same_place(hc_place_of(t->self.position), mind->route.goal)))
        mind->beat_heading = t->self.facing + scan->waypoint_bearing;
    hc_react(t, hc_perceive(t, scan));
    hc_verdict decision = meet_friends(t, scan);
    notice_being_stuck(t);
    hc_pursue(t);
    int budget = HC_PATH_WORK_PER_TICK * hc_think_period((hc_guard_state)mind->state);
    decision.path_work = hc_route_work(&mind->route, &t->belief, t->self.position, budget);
    mind->thought_at = t->tick;
    return decision;
}

/* An explorer strides back over ground that it knows, and slows as it nears the unknown. */
static float pace_of(const hc_thought *t) {
    const hc_route *route = &t->mind->route;
    bool retracing =
        route->errand.type == HC_ERRAND_FRONTIER && route->count > LONG_WAY && route->next < route->count - 1;
    bool hurries = hc_mind_is_hunting(t->mind) && t->mind->state != HC_GUARD_SEARCH;
    return hurries ? t->nature->run_speed : t->nature->walk_speed * (retracing ? BRISK_PACE : 1);
}

/* A fighting guard keeps its eyes on the player and steps sideways. Any other looks where it is going. */
static void walk_to(const hc_thought *t, hc_vec2 waypoint, hc_intent *intent) {
    hc_vec2 offset = hc_sub(waypoint, t->self.position), way = hc_unit(offset);
    float squareness = hc_dot(way, hc_direction(t->self.facing));
    bool sidesteps = t->mind->state == HC_GUARD_ENGAGED;
    if (!sidesteps) intent->facing = hc_angle_of(way);
    intent->velocity =
        hc_scale(way, pace_of(t) * hc_clampf(2 * squareness - 0.6f, sidesteps ? SIDESTEP_PACE : 0, 1));
    intent->door = waypoint;
    intent->open_door = hc_length(offset) < DOOR_REACH &&
                        hc_word_feature(hc_belief_at(&t->belief, hc_place_of(waypoint))) == HC_FEATURE_DOOR;
}

hc_intent hc_mind_steer(const hc_thought *t) {
    hc_mind *mind = t->mind;
    hc_intent intent = {.facing = mind->gaze};
    hc_vec2 waypoint, target = mind->sighting.position;
    if (hc_route_follow(&mind->route, t->self.position, &waypoint)) walk_to(t, waypoint, &intent);
    if (!mind->has_slot || !mind->sees_player) return intent;

    float distance = hc_distance(t->self.position, target);
    intent.facing = hc_angle_of(hc_sub(target, t->self.position));
    intent.attack =
        distance <= t->nature->attack_range && fabsf(hc_turn_between(t->self.facing, intent.facing)) < AIMED;
    bool pounces = t->nature->melee && distance < POUNCE && distance > 0.8f * t->nature->attack_range;
    if (pounces && (mind->route.status != HC_ROUTE_FOLLOWING || distance < 1)) walk_to(t, target, &intent);
    return intent;
}

static bool is_news_to(const hc_mind *mind, const hc_sighting *told) {
    return told->clue && (!mind->sighting.clue || mind->sighting.tick < told->tick);
}

bool hc_mind_listens(const hc_mind *mind, const hc_sighting *news, uint32_t tick) {
    return news ? hc_mind_is_calm(mind) && is_news_to(mind, news) : is_sociable(mind, tick);
}

static void tell(const hc_thought *teller, const hc_thought *listener) {
    hc_mind *mind = listener->mind;
    const hc_sighting *told = &teller->mind->sighting;
    for (size_t i = 0; i < sizeof mind->wrecks_seen / sizeof *mind->wrecks_seen; i++)
        mind->wrecks_seen[i] |= teller->mind->wrecks_seen[i];
    mind->share_after = listener->tick + HC_SECONDS(SHARE_AGAIN);
    teller->mind->has_told = true;
    if (!is_news_to(mind, told)) return;
    mind->sighting = *told;
    mind->sighting.hearsay = true;
    if (has_news(teller)) hc_react(listener, HC_STIMULUS_ALARM);
}

void hc_mind_share(const hc_thought *a, const hc_thought *b) {
    hc_belief_merge(&a->belief, &b->belief, a->tick);
    tell(a, b);
    tell(b, a);
}
