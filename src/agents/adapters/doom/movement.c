/* A velocity controller that models DOOM's friction and thrust. */
#include "agents/adapters/doom/movement.h"

#include "agents/adapters/doom/kinds.h"
#include "base/maths.h"

static const float FRICTION = 0.90625f, THRUST_UNIT = 1 / 32.0f, MAX_FORWARD = 50, MAX_SIDEWAYS = 40;
/* Units a tic, and their change in a tic. */
static const float TOP_SPEED = 16.7f, CORNER_SPEED = 5, BRAKING = 1.2f;

/* The speed from which it can brake for the route's next corner. */
static float safe_speed(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    int count;
    const hc_vec2 *route = hc_pilot_route(pilot, &count);
    if (count < 1) return TOP_SPEED;
    return hc_minf(sqrtf(CORNER_SPEED * CORNER_SPEED + 2 * BRAKING * hc_distance(facts->position, *route)),
                   TOP_SPEED);
}

hc_vec2 hc_doom_thrust(const hc_pilot *pilot, const hc_pilot_facts *facts, hc_vec2 velocity,
                       hc_pilot_controls controls, hc_doom_action *action) {
    hc_vec2 facing = hc_direction(facts->angle + controls.turn);
    hc_vec2 stick = hc_along(hc_scale(facing, controls.forward), hc_right_of(facing), controls.strafe);
    hc_vec2 push = hc_scale(hc_sub(hc_scale(stick, safe_speed(pilot, facts)), hc_scale(velocity, FRICTION)),
                            1 / (THRUST_UNIT * HC_DOOM_TICS_A_STEP));
    /* The view turns through the step, and the thrust with it. */
    hc_vec2 ahead =
        hc_direction(facts->angle + controls.turn * (HC_DOOM_TICS_A_STEP + 1) / (2 * HC_DOOM_TICS_A_STEP));
    float forward = hc_dot(push, ahead), sideways = hc_dot(push, hc_right_of(ahead));
    float excess = hc_maxf(hc_maxf(fabsf(forward) / MAX_FORWARD, fabsf(sideways) / MAX_SIDEWAYS), 1);
    action->forward = (float)hc_round(forward / excess);
    action->strafe = (float)hc_round(sideways / excess);
    action->turn = controls.turn / HC_DOOM_TICS_A_STEP;
    for (int tic = 1; tic <= HC_DOOM_TICS_A_STEP; tic++) {
        hc_vec2 direction = hc_scale(hc_direction(facts->angle + action->turn * (float)tic), THRUST_UNIT);
        velocity = hc_scale(
            hc_along(hc_along(velocity, direction, action->forward), hc_right_of(direction), action->strafe),
            FRICTION);
    }
    return velocity;
}
