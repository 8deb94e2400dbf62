/* Turns a plan into commands, and measures how far it has got. */
#include "agents/model/plan_runner.h"

#include "engine/sim/sim.h"

enum {
    FASTEST_TURN = HC_PLAN_TURN_SPEED * HC_TURN_PER_DEGREE / HC_TICK_RATE,
    BUMP_TICKS = 2,
    BLOCKED_TICKS = 10
};
static const float ARRIVED = 0.004f; /* cells */
static const float LEAST_HEADWAY = 0.25f,
                   BRAKING = 0.6f; /* shares of the step wished for, and of acceleration */

static const hc_player *body_of(const hc_plan_runner *r) { return &r->world->players[r->player]; }
static bool walks(const hc_plan_runner *r) {
    return r->result.action == HC_PLAN_ADVANCE || r->result.action == HC_PLAN_STRAFE;
}

int hc_rounds_of(const hc_world *world, int player) {
    hc_hud hud = {0};
    hc_player_show_weapon(world, &world->players[player], &hud);
    return hud.ammo;
}

hc_plan_runner hc_plan_start(const hc_world *world, int player, const hc_plan *plan) {
    hc_camera view = hc_world_view(world, player);
    hc_vec2 ahead = hc_direction(view.angle);
    float amount = plan->action == HC_PLAN_FIRE ? (float)hc_ceil(plan->amount) : plan->amount;
    return (hc_plan_runner){world,
                            player,
                            {.action = plan->action, .amount = amount},
                            view.position,
                            .way = plan->action == HC_PLAN_STRAFE ? hc_right_of(ahead) : ahead,
                            .stop_at = INFINITY};
}

/* Arrival steering: brakes in time to stop on the target. */
static int8_t stick_for(hc_plan_runner *r, float left) {
    const hc_rules *rules = r->world->rules;
    float speed = hc_minf(sqrtf(2 * BRAKING * rules->acceleration * fabsf(left)), fabsf(left) * HC_TICK_RATE);
    speed = hc_minf(speed, rules->walk_speed);
    r->wished_step = speed * HC_TICK;
    return (int8_t)hc_round(copysignf(speed, left) / rules->walk_speed * HC_FULL_STICK);
}

/* Whether a door is opening, or a pushwall sliding, some cells ahead or behind. */
static bool is_making_way(const hc_plan_runner *r, float cells) {
    hc_vec2 at = hc_along(body_of(r)->position, r->way, cells);
    const hc_cell *cell = hc_grid_cell(&r->world->grid, hc_floor(at.x), hc_floor(at.y));
    return (cell->shape == HC_SHAPE_DOOR || cell->shape == HC_SHAPE_PUSHWALL) &&
           r->world->movers[cell->mover].direction > 0;
}

/* Objectives are used in passing. Doors, switches and guards are used only once they block the way. */
static bool uses_what_is_ahead(hc_plan_runner *r) {
    hc_use use = hc_use_ahead(r->world, body_of(r));
    bool bumped = r->stalled >= BUMP_TICKS;
    if (is_making_way(r, 0) || is_making_way(r, 0.5f) || is_making_way(r, -0.7f)) r->stalled = 0;
    if (r->last.buttons & HC_BUTTON_USE) return false;
    switch (use.prompt) {
    case HC_PROMPT_OPEN:
    case HC_PROMPT_PUSH: r->result.opened |= bumped; return bumped;
    case HC_PROMPT_SWITCH:
    case HC_PROMPT_USE:
    case HC_PROMPT_TAKE_DOWN: r->result.used |= bumped; return bumped;
    case HC_PROMPT_SEALED:
    case HC_PROMPT_LOCKED: return bumped;
    case HC_PROMPT_TAKE:
    case HC_PROMPT_COPY:
    case HC_PROMPT_SABOTAGE: r->result.used = true; return true;
    default: return false;
    }
}

hc_command hc_plan_command(hc_plan_runner *r) {
    hc_command command = {0};
    float left = hc_minf(r->result.amount, r->stop_at) - r->result.done;
    switch (r->result.action) {
    case HC_PLAN_ADVANCE:
        command.forward = stick_for(r, left);
        if (r->result.amount > 0 && uses_what_is_ahead(r)) command.buttons = HC_BUTTON_USE;
        break;
    case HC_PLAN_STRAFE: command.strafe = stick_for(r, left); break;
    case HC_PLAN_TURN:
        command.turn = (int16_t)hc_clampi(hc_round(left * HC_TURN_PER_DEGREE), -FASTEST_TURN, FASTEST_TURN);
        break;
    case HC_PLAN_FIRE:
        /* Some guns fire once a press. */
        if (left > 0 && !r->last.buttons) command.buttons = HC_BUTTON_FIRE;
        break;
    default: break;
    }
    r->last = command;
    return command;
}

static void follow_events(hc_plan_runner *r) {
    int count;
    const hc_event *events = hc_world_events(r->world, &count);
    for (const hc_event *event = events; event < events + count; event++) {
        if (event->player != r->player) continue;
        if (event->type == HC_EVENT_PLAYER_HURT) r->result.ending = HC_PLAN_HURT;
        if (event->type == HC_EVENT_DOOR_LOCKED) r->result.ending = HC_PLAN_LOCKED_OUT;
        if (event->type != HC_EVENT_SHOT || r->result.action != HC_PLAN_FIRE) continue;
        r->result.done++;
        r->result.hits += body_of(r)->since_hit == 0;
    }
}

void hc_plan_measure(hc_plan_runner *r) {
    hc_plan_result *result = &r->result;
    r->ticks++;
    follow_events(r);
    if (walks(r)) {
        float done = hc_dot(hc_sub(body_of(r)->position, r->start), r->way);
        r->stalled = fabsf(done - result->done) < LEAST_HEADWAY * r->wished_step ? r->stalled + 1 : 0;
        result->done = done;
    }
    if (result->action == HC_PLAN_TURN)
        result->done =
            (float)(hc_round(result->done * HC_TURN_PER_DEGREE) + r->last.turn) / HC_TURN_PER_DEGREE;
    if (result->action == HC_PLAN_WAIT)
        result->done = hc_minf((float)r->ticks / HC_TICK_RATE, result->amount);
}

static hc_plan_ending ending_of(const hc_plan_runner *r) {
    const hc_plan_result *result = &r->result;
    if (fabsf(result->amount - result->done) <= (walks(r) ? ARRIVED : 0.6f / HC_TURN_PER_DEGREE))
        return HC_PLAN_DONE;
    if (fabsf(r->stop_at - result->done) <= ARRIVED) return HC_PLAN_AT_OPENING;
    if (r->stalled >= BLOCKED_TICKS) return HC_PLAN_BLOCKED;
    if (result->action == HC_PLAN_FIRE && !r->world->rules->ranked && !hc_rounds_of(r->world, r->player))
        return HC_PLAN_OUT_OF_AMMO;
    return r->ticks >= HC_PLAN_TICKS ? HC_PLAN_OUT_OF_TIME : HC_PLAN_RUNNING;
}

void hc_plan_review(hc_plan_runner *r) {
    if (!r->result.ending) r->result.ending = ending_of(r);
}
