/* A think, the steering between thinks, and the sharing of maps and sightings between guards. */
#include <string.h>

#include "engine/mind/states.h"

/* Cells. */
static const float SIGNAL_RANGE = 3, DOOR_REACH = 1.3f, PROGRESS = 0.15f, POUNCE = 2;
/* Seconds. */
static const float SHARE_AGAIN = 25, TELL_AGAIN = 2, NEWS_LASTS = 40, STUCK = 1.5f;
static const float AIM_TOLERANCE = 12; /* degrees */
enum { LONG_WAY = 8 };                 /* cells */
static const float SIDESTEP_PACE = 0.7f, BRISK_PACE = 1.4f;

static bool has_news(const hc_mind_context *ctx) {
    const hc_mind *mind = ctx->mind;
    bool is_sure = hc_mind_is_hunting(mind) || (!hc_mind_is_calm(mind) && mind->awareness == 1);
    return is_sure && mind->sighting.clue != HC_CLUE_HEARD && hc_sighting_age(ctx) < HC_SECONDS(NEWS_LASTS);
}

static bool wants_to_share(const hc_mind *mind, uint32_t tick) {
    return hc_mind_is_calm(mind) && mind->duty == HC_DUTY_ROAM && tick >= mind->share_after;
}

static bool is_free_to_tell(const hc_mind *mind, uint32_t tick) {
    return mind->state != HC_GUARD_ENGAGED && mind->state != HC_GUARD_REPORT &&
           tick + HC_SECONDS(SHARE_AGAIN - TELL_AGAIN) >= mind->share_after;
}

/* Calm guards share maps now and then. One with a sighting tells any calm guard that it meets. */
static hc_think_result find_signal_partner(const hc_mind_context *ctx, const hc_scan *scan) {
    hc_mind *mind = ctx->mind;
    hc_think_result result = {.signal_to = HC_NOBODY, .has_news = has_news(ctx)};
    bool talks = result.has_news ? is_free_to_tell(mind, ctx->tick) : wants_to_share(mind, ctx->tick);
    float nearest = HC_NEVER;
    for (const hc_guard_contact *contact = scan->contacts; contact < scan->contacts + scan->contact_count;
         contact++) {
        if (contact->fallen || contact->distance >= nearest || !contact->calm) continue;
        nearest = contact->distance;
        mind->ally_position = hc_polar_to_world(&ctx->self, contact->bearing, contact->distance);
        mind->has_seen_ally = true;
        if (talks && nearest <= SIGNAL_RANGE) result.signal_to = contact->number;
    }
    return result;
}

/* Something that rays do not show, such as another body, may block the path, which then fails. The test is
 * progress and not movement, since a guard can circle for ever round one who stands on its waypoint. */
static void detect_stuck(const hc_mind_context *ctx) {
    hc_mind *mind = ctx->mind;
    hc_route *route = &mind->route;
    bool walking = route->status == HC_ROUTE_FOLLOWING && route->next < route->count && !ctx->self.rooted;
    hc_place waypoint = walking ? route->cells[route->next] : route->goal;
    float distance = hc_distance(ctx->self.position, hc_place_center(waypoint));
    if (walking && hc_same_place(waypoint, mind->approach.waypoint) &&
        distance > mind->approach.distance - PROGRESS) {
        if (ctx->tick - mind->approach.tick <= HC_SECONDS(STUCK)) return;
        route->status = HC_ROUTE_FAILED;
    }
    mind->approach.waypoint = waypoint;
    mind->approach.distance = distance;
    mind->approach.tick = ctx->tick;
}

hc_think_result hc_mind_think(const hc_mind_context *ctx, const hc_scan *scan) {
    hc_mind *mind = ctx->mind;
    hc_belief_update(&ctx->belief, &ctx->self, scan, ctx->tick);
    mind->scanned_from = ctx->self.position;
    mind->scanned_facing = ctx->self.facing;
    memcpy(mind->ray_distances, scan->distances, (size_t)scan->ray_count * sizeof *scan->distances);

    if (scan->on_waypoint && (mind->route.status == HC_ROUTE_NONE ||
                              hc_same_place(hc_place_of(ctx->self.position), mind->route.goal)))
        mind->patrol_heading = ctx->self.facing + scan->waypoint_bearing;
    hc_stimulus stimulus = hc_mind_perceive(ctx, scan);
    hc_mind_weigh_report(ctx, scan, stimulus);
    mind->thought_at = ctx->tick;
    if (ctx->params->fixed) {
        hc_camera_think(ctx, stimulus);
        return (hc_think_result){.signal_to = HC_NOBODY};
    }
    hc_mind_react(ctx, stimulus);
    hc_think_result result = find_signal_partner(ctx, scan);
    result.switches_on = hc_mind_watch_light(ctx, scan);
    detect_stuck(ctx);
    hc_mind_run_state(ctx);
    int budget = HC_PATH_WORK_PER_TICK * hc_think_period((hc_guard_state)mind->state);
    result.path_work = hc_route_work(&mind->route, &ctx->belief, ctx->self.position, budget);
    return result;
}

static bool gives_chase(const hc_mind *mind) {
    return hc_mind_is_hunting(mind) && mind->state != HC_GUARD_SEARCH;
}

/* An explorer walks faster over ground that it knows, and slows as it nears the frontier. */
static float speed_of(const hc_mind *mind, const hc_mind_params *params) {
    const hc_route *route = &mind->route;
    if (gives_chase(mind)) return params->run_speed;
    bool retracing =
        route->query.type == HC_QUERY_FRONTIER && route->count > LONG_WAY && route->next < route->count - 1;
    return params->walk_speed * (retracing ? BRISK_PACE : 1);
}

/* An engaged guard strafes, facing the player. Any other faces where it is going, and slows to turn. */
static inline void walk_to(const hc_steer_context *with, hc_vec2 waypoint, hc_intent *intent) {
    const hc_mind *mind = with->mind;
    hc_vec2 offset = hc_sub(waypoint, with->position), way = hc_unit(offset);
    float alignment = hc_dot(way, hc_direction(with->facing));
    bool sidesteps = mind->state == HC_GUARD_ENGAGED && !mind->sighting.out_of_reach;
    intent->velocity = hc_scale(way, speed_of(mind, with->params) *
                                         hc_clampf(2 * alignment - 0.6f, sidesteps ? SIDESTEP_PACE : 0, 1));
    intent->waypoint = waypoint;
    intent->is_at_waypoint = hc_length(offset) < DOOR_REACH;
    if (!sidesteps) intent->facing = hc_angle_of(way);
}

hc_intent hc_mind_steer(const hc_steer_context *with) {
    hc_mind *mind = with->mind;
    const hc_mind_params *params = with->params;
    hc_intent intent = {.facing = mind->gaze};
    hc_vec2 waypoint, target = mind->sighting.position;
    if (hc_route_follow(&mind->route, with->position, &waypoint)) walk_to(with, waypoint, &intent);
    if (!mind->has_slot || !mind->sees_player || mind->sighting.out_of_reach) return intent;

    float distance = hc_distance(with->position, target);
    intent.facing = hc_angle_of(hc_sub(target, with->position));
    intent.attack = distance <= params->attack_range &&
                    fabsf(hc_turn_between(with->facing, intent.facing)) < AIM_TOLERANCE;
    bool pounces = params->melee && distance < POUNCE && distance > 0.8f * params->attack_range;
    if (pounces && (mind->route.status != HC_ROUTE_FOLLOWING || distance < 1)) walk_to(with, target, &intent);
    return intent;
}

hc_intent hc_mind_steer_by(const hc_steer_context *with, float share, bool hurries, float turn) {
    const float ahead = 0.6f; /* cells: still in a door's cell when the body is against the door */
    const hc_mind_params *params = with->params;
    float speed = !hurries                  ? params->walk_speed
                  : gives_chase(with->mind) ? params->run_speed
                                            : params->walk_speed * BRISK_PACE;
    hc_vec2 way = hc_direction(with->facing);
    return (hc_intent){hc_scale(way, share * speed), with->facing + turn, .is_at_waypoint = share > 0,
                       .waypoint = hc_along(with->position, way, ahead)};
}

bool hc_mind_listens(const hc_mind *mind, const hc_sighting *news, uint32_t tick) {
    return news ? hc_mind_is_calm(mind) && hc_is_news_to(mind, news) : wants_to_share(mind, tick);
}

void hc_mind_hear(const hc_mind_context *ctx, const hc_sighting *news) {
    ctx->mind->sighting = *news;
    ctx->mind->sighting.hearsay = true;
    hc_mind_react(ctx, HC_STIMULUS_ALARM);
}

static void tell(const hc_mind_context *teller, const hc_mind_context *listener) {
    hc_mind *mind = listener->mind;
    const hc_sighting *told = &teller->mind->sighting;
    for (size_t i = 0; i < sizeof mind->wrecks_seen / sizeof *mind->wrecks_seen; i++)
        mind->wrecks_seen[i] |= teller->mind->wrecks_seen[i];
    mind->share_after = listener->tick + HC_SECONDS(SHARE_AGAIN);
    teller->mind->has_told = true;
    hc_mind_tell_of_panels(teller, listener, hc_is_news_to(mind, told) && has_news(teller));
    if (!hc_is_news_to(mind, told)) return;
    mind->sighting = *told;
    mind->sighting.hearsay = true;
    if (has_news(teller)) hc_mind_react(listener, HC_STIMULUS_ALARM);
}

void hc_mind_share(const hc_mind_context *a, const hc_mind_context *b) {
    hc_belief_merge(&a->belief, &b->belief, a->tick);
    tell(a, b);
    tell(b, a);
}
