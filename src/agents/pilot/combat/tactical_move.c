/* Movement in a fight, by utility. Each of sixteen directions is simulated a moment ahead, and costs the
 * damage to expect there less the value of a clear shot. Strafing, backing off and using corners all
 * follow from that. */
#include "agents/pilot/state.h"

enum { DIRECTIONS = 16, FLIGHT_STEPS = 6 };

static const float FLIGHT_STEP = 0.1f, FRESH_THREAT = 1.5f; /* seconds */
static const float LOOK_AHEAD = 1.4f;                       /* spans */
static const float HIT = 1.4f, GRAZE = 3;                   /* radii */
/* Costs are in shares of full health a second. */
static const float MISSILE_COST = 1, FIRING_WORTH = 0.25f, TURNING_COST = 0.01f, MOVING_COST = 0.004f;
static const float NOT_YET_FIRING = 0.3f, STANDING_TARGET = 2; /* factors on a hitscan threat */

typedef struct move_candidate {
    hc_vec2 direction, end;
    float free_distance;
} move_candidate;

/* Predicts the pilot's position, allowing for the time that it takes to accelerate. */
static hc_vec2 position_after(const hc_pilot *pilot, const hc_pilot_facts *facts, const move_candidate *s,
                              float seconds) {
    float pace = pilot->odometer.pace.value * (1 - facts->hindrance);
    float change = hc_distance(hc_scale(s->direction, pace), pilot->velocity) / pilot->game->acceleration;
    float turning = hc_minf(seconds, change);
    float lag = change > 0 ? turning - turning * turning / (2 * change) : 0;
    return hc_along(hc_along(facts->position, pilot->velocity, lag), s->direction,
                    hc_minf(pace * (seconds - lag), s->free_distance));
}

static float missile_cost(const hc_pilot *pilot, const hc_pilot_facts *facts, const move_candidate *s) {
    hc_vec2 places[FLIGHT_STEPS + 1];
    float cost = 0;
    for (int i = 0; i <= FLIGHT_STEPS; i++)
        places[i] = position_after(pilot, facts, s, FLIGHT_STEP * (float)i);
    for (const hc_track *each = pilot->missiles.each; each < pilot->missiles.each + pilot->missiles.count;
         each++) {
        float nearest = INFINITY;
        for (int i = 0; i < FLIGHT_STEPS; i++) {
            hc_vec2 missile = hc_along(each->last.position, each->velocity, FLIGHT_STEP * (float)i);
            hc_vec2 closing = hc_along(each->velocity, hc_sub(places[i], places[i + 1]), 1 / FLIGHT_STEP);
            nearest = hc_minf(nearest, hc_closest_approach(hc_sub(missile, places[i]), closing, FLIGHT_STEP));
        }
        float radii = nearest / pilot->game->walker.radius;
        cost +=
            MISSILE_COST * (radii < HIT ? 1 - radii / (4 * HIT) : hc_maxf(GRAZE - radii, 0) / (4 * GRAZE));
    }
    return cost;
}

static float enemy_cost(const hc_pilot *pilot, const hc_pilot_facts *facts, const move_candidate *s,
                        const hc_track *target) {
    float cost = 0, idleness = 1 - s->free_distance / (LOOK_AHEAD * pilot->span);
    for (const hc_track *each = pilot->enemies.each; each < pilot->enemies.each + pilot->enemies.count;
         each++) {
        if (!each->last.seen || pilot->now - each->sensed_at > FRESH_THREAT) continue;
        float distance = hc_distance(s->end, each->last.position),
              threat = hc_threat_at(pilot, each, distance);
        if ((threat == 0 && each != target) ||
            !hc_navigator_line_of_sight(pilot->navigator, facts, s->end, each->last.position))
            continue;
        if (each->last.foe.instant)
            threat *=
                hc_is_about_to_fire(pilot, each) ? 2 * hc_lerp(1, STANDING_TARGET, idleness) : NOT_YET_FIRING;
        cost += threat;
        if (each == target)
            cost -= FIRING_WORTH * (1 + hc_weapon_effect(&pilot->game->weapons[pilot->weapon], distance)) / 2;
    }
    return cost;
}

hc_vec2 hc_tactical_move(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target) {
    move_candidate still = {.end = facts->position};
    hc_vec2 best = {0};
    float least = missile_cost(pilot, facts, &still) + enemy_cost(pilot, facts, &still, target);
    for (int i = 0; i < DIRECTIONS; i++) {
        move_candidate s = {.direction = hc_direction(360 * (float)i / DIRECTIONS)};
        s.free_distance =
            hc_navigator_free_distance(pilot->navigator, facts, s.direction, LOOK_AHEAD * pilot->span);
        if (s.free_distance < pilot->game->walker.radius) continue;
        s.end = hc_along(facts->position, s.direction, s.free_distance);
        float cost = missile_cost(pilot, facts, &s) + enemy_cost(pilot, facts, &s, target) + MOVING_COST +
                     TURNING_COST * (1 - hc_dot(s.direction, pilot->tactical_move));
        if (cost >= least) continue;
        least = cost;
        best = s.direction;
    }
    return best;
}

float hc_pilot_danger_of(const hc_pilot *pilot, const hc_pilot_facts *facts, hc_vec2 velocity) {
    hc_pilot_facts slowed = *facts;
    move_candidate s = {hc_unit(velocity), .end = facts->position};
    slowed.hindrance = 1 - hc_length(velocity) / pilot->odometer.pace.value;
    if (hc_length(velocity) > 0)
        s.free_distance =
            hc_navigator_free_distance(pilot->navigator, facts, s.direction, LOOK_AHEAD * pilot->span);
    s.end = hc_along(facts->position, s.direction, s.free_distance);
    return missile_cost(pilot, &slowed, &s) + enemy_cost(pilot, &slowed, &s, pilot->intent.target);
}
