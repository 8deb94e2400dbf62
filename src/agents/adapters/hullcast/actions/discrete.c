/* The one action that best serves the pilot's intent. A press comes first. Otherwise each way of moving,
 * turning or firing is tried, and is worth the ground or safety that it gains and the aim or heading that it
 * mends. */
#include "agents/adapters/hullcast/actions/choice.h"

/* Seconds for which a move is tried against walls and bodies. */
static const float SHORTEST_TRIAL = 0.05f, LONGEST_TRIAL = 0.15f;
/* Degrees off its heading, past which to turn is worth more than to walk. With NEVER it turns only where it
 * would otherwise stand. */
static const float WALKS_WITHIN = 12, USES_WITHIN = 8, NEVER = 3600;
static const float JUMP_AIM = 45; /* degrees */
/* Factors on ground gained: by pushing at what blocks it, with a target to aim at, and when it has no route.
 */
static const float PUSH_WORTH = 0.2f, ROUTE_IN_FIGHT = 0.3f, TACTICAL_WAY = 0.05f;
/* In a fight, where one action's turn toward the target is worth 1. */
static const float SHOT_WORTH = 1.5f, HIT_WORTH = 0.3f, DANGER_WORTH = 3;
static const float CENTRED = 0.5f, ON_TARGET = 0.8f; /* of the target's width */
/* Aim is worth less while the next shot is more than so many ticks off. */
static const float IDLE_AIM = 0.3f;
enum { SHOT_IS_NEAR = 15 };

static bool is_motion(hc_command command) {
    return !command.handling && !(command.buttons & ~(HC_BUTTON_RUN | HC_BUTTON_CROUCH));
}

static const hc_command *with_button(const hc_action_set *actions, uint32_t button) {
    for (const hc_command *each = actions->commands; each < actions->commands + actions->count; each++)
        if (each->buttons & button) return each;
    return NULL;
}

static float heading_error(const hc_action_query *query) {
    return fabsf(hc_turn_between(query->player->angle, hc_angle_of(query->intent.move)));
}

static const hc_command *press_for(const hc_action_query *query) {
    const hc_action_set *actions = query->actions;
    for (int i = 0; i < actions->count && query->wish.handling; i++)
        if (actions->commands[i].handling == query->wish.handling &&
            actions->commands[i].gear == query->wish.gear)
            return &actions->commands[i];
    if (query->wish.buttons & HC_BUTTON_USE) return with_button(actions, HC_BUTTON_USE);
    bool jumps = (query->wish.buttons & HC_BUTTON_JUMP) && heading_error(query) < JUMP_AIM;
    return jumps ? with_button(actions, HC_BUTTON_JUMP) : NULL;
}

/* Along the pilot's way, as a share of what a walk would gain with nothing to slow it. */
static float gain_of(const hc_action_query *query, hc_command command) {
    const hc_world *world = query->autopilot->world;
    const hc_player *player = query->player;
    float seconds = hc_clampf((float)query->actions->ticks * HC_TICK, SHORTEST_TRIAL, LONGEST_TRIAL);
    hc_vec2 step = hc_scale(hc_action_velocity(query, command, player->angle), seconds);
    if (hc_length(step) == 0) return 0;
    hc_body body = {&player->position, player->z, HC_STEP_HEIGHT, .crawls = true, .passes_crew = world->coop};
    hc_vec2 moved = hc_sub(hc_body_move(world, body, step), player->position);
    moved = hc_add(hc_scale(moved, 1 - PUSH_WORTH), hc_scale(step, PUSH_WORTH));
    return hc_dot(moved, query->intent.move) / (world->rules->walk_speed * seconds);
}

static float turn_of(const hc_action_query *query, hc_command command) {
    return (float)(command.turn * query->actions->ticks) / HC_TURN_PER_DEGREE;
}

static float step_turn(const hc_action_query *query) {
    return query->autopilot->limits.turn_rate * (float)query->actions->ticks * HC_TICK;
}

/* In a fight the pilot weighs the danger of each way that it could go. */
static float move_worth(const hc_action_query *query, hc_command command) {
    if (!query->intent.manoeuvres)
        return (query->intent.target ? ROUTE_IN_FIGHT : 1) * gain_of(query, command);
    hc_vec2 velocity = hc_action_velocity(query, command, query->player->angle);
    return -DANGER_WORTH * hc_pilot_danger_of(query->autopilot->pilot, query->facts, velocity) +
           TACTICAL_WAY * gain_of(query, command);
}

static float aim_worth(const hc_action_query *query, hc_command command) {
    hc_aim_miss miss = hc_action_miss(query, command, query->actions->ticks);
    float off = hc_maxf(miss.error - CENTRED * miss.width, 0) / step_turn(query);
    float aim = (miss.error < ON_TARGET * miss.width ? HIT_WORTH : 0) - off;
    if (hc_action_ticks_to_shot(query) - query->actions->ticks > SHOT_IS_NEAR) aim *= IDLE_AIM;
    return aim + (command.buttons & HC_BUTTON_FIRE ? SHOT_WORTH : 0);
}

static float heading_worth(const hc_action_query *query, hc_command command) {
    const hc_pilot_intent *intent = &query->intent;
    /* A side step is as fast as a walk. One who sneaks has no time to turn before moving. */
    bool sidles =
        !intent->manoeuvres && (hc_pilot_style_of(query->autopilot->pilot) == HC_STYLE_QUIET ||
                                (query->hurries && !(query->autopilot->limits.buttons & HC_BUTTON_RUN)));
    float within = intent->must_face ? USES_WITHIN : sidles ? NEVER : WALKS_WITHIN;
    float before = hc_turn_between(query->player->angle, intent->facing),
          after = before - turn_of(query, command);
    return (before * before - after * after) / (2 * step_turn(query) * within);
}

static bool is_open_to(const hc_action_query *query, hc_command command) {
    if (command.buttons & HC_BUTTON_FIRE) return hc_action_fires(query, command);
    return is_motion(command) && !(command.buttons & ~query->wish.buttons) &&
           (query->intent.may_move || !(command.forward || command.strafe));
}

hc_command hc_action_choose(const hc_action_query *query) {
    const hc_action_set *actions = query->actions;
    const hc_command *best = press_for(query);
    if (best) return *best;
    float most = 0;
    for (const hc_command *each = actions->commands; each < actions->commands + actions->count; each++) {
        if (!is_open_to(query, *each)) continue;
        float worth =
            move_worth(query, *each) + (query->intent.target ? aim_worth : heading_worth)(query, *each);
        if (best && worth <= most) continue;
        most = worth;
        best = each;
    }
    return best ? *best : (hc_command){0};
}
