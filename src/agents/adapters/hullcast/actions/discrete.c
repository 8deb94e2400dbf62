/* The one action that best serves the pilot's intent. A press comes first. Otherwise each way of moving or
 * turning is tried, and is worth the ground that it gains and the aim or heading that it mends. */
#include "agents/adapters/hullcast/actions/choice.h"

/* Seconds for which a move is tried against walls and bodies. */
static const float SHORTEST_TRIAL = 0.05f, LONGEST_TRIAL = 0.15f;
/* Degrees off its heading, past which to turn is worth more than to walk. */
static const float WALKS_WITHIN = 20, USES_WITHIN = 8, HURRIES_WITHIN = 45, JUMP_AIM = 45;
/* Factors on ground gained: by pushing at what blocks it, and when it wants to crouch. */
static const float PUSH_WORTH = 0.2f, CREEP_WORTH = 2, UPRIGHT_WORTH = 0.3f;
/* In a fight, where one action's turn toward the target is worth 1. */
static const float HIT_WORTH = 0.3f, ATTACK_MOVE = 0.2f, DODGE_MOVE = 1, OTHER_MOVE = 0.5f;
static const float CENTRED = 0.5f, ON_TARGET = 0.8f; /* of the target's width */
/* Aim is worth less while the next shot is more than so many ticks off. */
static const float SHOT_IS_NEAR = 15, IDLE_AIM = 0.3f;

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
    const hc_command *fire = with_button(actions, HC_BUTTON_FIRE);
    for (int i = 0; i < actions->count && query->wish.handling; i++)
        if (actions->commands[i].handling == query->wish.handling &&
            actions->commands[i].gear == query->wish.gear)
            return &actions->commands[i];
    if (query->wish.buttons & HC_BUTTON_USE) return with_button(actions, HC_BUTTON_USE);
    if ((query->wish.buttons & HC_BUTTON_JUMP) && heading_error(query) < JUMP_AIM)
        return with_button(actions, HC_BUTTON_JUMP);
    return fire && hc_action_fires(query, *fire) ? fire : NULL;
}

/* Along the pilot's way, as a share of what a walk would gain with nothing to slow it. */
static float gain_of(const hc_action_query *query, hc_command command) {
    const hc_world *world = query->autopilot->world;
    const hc_player *player = query->player;
    float seconds = hc_clampf((float)query->actions->ticks * HC_TICK, SHORTEST_TRIAL, LONGEST_TRIAL);
    hc_vec2 step = hc_scale(hc_action_velocity(query, command, player->angle), seconds);
    if (hc_length(step) == 0) return 0;
    /* The pilot jumps only once it is close, and walks into what it must touch. */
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

static float fight_worth(const hc_action_query *query, hc_command command) {
    hc_aim_miss miss = hc_action_miss(query, command, query->actions->ticks);
    hc_goal goal = hc_pilot_decision(query->autopilot->pilot)->goal;
    float off = hc_maxf(miss.error - CENTRED * miss.width, 0) / step_turn(query);
    float aim = (miss.error < ON_TARGET * miss.width ? HIT_WORTH : 0) - off;
    if ((float)(hc_action_ticks_to_shot(query) - query->actions->ticks) > SHOT_IS_NEAR) aim *= IDLE_AIM;
    float move = goal == HC_GOAL_ATTACK ? ATTACK_MOVE : goal == HC_GOAL_DODGE ? DODGE_MOVE : OTHER_MOVE;
    return aim + move * gain_of(query, command);
}

static float travel_worth(const hc_action_query *query, hc_command command) {
    const hc_pilot_intent *intent = &query->intent;
    bool creeps = query->wish.buttons & HC_BUTTON_CROUCH, moves = hc_length(intent->move) > 0;
    bool is_quiet = hc_pilot_style_of(query->autopilot->pilot) == HC_STYLE_QUIET;
    float facing = is_quiet && moves && !intent->must_face ? hc_angle_of(intent->move) : intent->facing;
    float before = hc_turn_between(query->player->angle, facing), tolerance = WALKS_WITHIN;
    if (intent->must_face) tolerance = USES_WITHIN;
    else if (query->hurries && moves && !(query->autopilot->limits.buttons & HC_BUTTON_RUN)) {
        before -= 90 * (float)hc_round(before / 90);
        tolerance = HURRIES_WITHIN;
    }
    float after = before - turn_of(query, command);
    float gain = gain_of(query, command);
    if (creeps && gain > 0) gain *= command.buttons & HC_BUTTON_CROUCH ? CREEP_WORTH : UPRIGHT_WORTH;
    return gain + (before * before - after * after) / (2 * step_turn(query) * tolerance);
}

hc_command hc_action_choose(const hc_action_query *query) {
    const hc_action_set *actions = query->actions;
    const hc_command *press = press_for(query);
    if (press) return *press;
    hc_command best = actions->commands[0];
    float most = -INFINITY;
    for (int i = 0; i < actions->count; i++) {
        hc_command command = actions->commands[i];
        if (!is_motion(command) || (command.buttons & ~query->wish.buttons) ||
            (!query->intent.may_move && (command.forward || command.strafe)))
            continue;
        float worth = query->intent.target ? fight_worth(query, command) : travel_worth(query, command);
        if (worth <= most) continue;
        most = worth;
        best = command;
    }
    return best;
}
