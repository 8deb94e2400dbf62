/* One step of a pilot with limited actions: it is told only of what it can use, and of what was done. */
#include "agents/adapters/hullcast/actions/choice.h"

static hc_command_limits limits_of(const hc_action_set *actions) {
    hc_command_limits limits = {actions->ticks, INFINITY, actions->count ? 0 : UINT32_MAX};
    int turn = 0;
    for (int i = 0; i < actions->count; i++) {
        limits.buttons |= actions->commands[i].buttons;
        turn = hc_maxi(turn, actions->commands[i].turn);
    }
    if (actions->count && !actions->combines)
        limits.turn_rate = (float)(turn * HC_TICK_RATE) / HC_TURN_PER_DEGREE;
    return limits;
}

hc_autopilot *hc_action_pilot_create(const hc_autopilot_desc *desc, const hc_action_set *actions,
                                     hc_error *error) {
    return hc_autopilot_create_within(desc, limits_of(actions), error);
}

static bool can_handle(const hc_action_set *actions, int handling, int gear) {
    for (int i = 0; i < actions->count; i++)
        if (actions->commands[i].handling == handling && actions->commands[i].gear == gear) return true;
    return !actions->count;
}

static void hide_what_cannot_be_used(const hc_autopilot *self, const hc_action_set *actions,
                                     hc_pilot_facts *facts) {
    if (!can_handle(actions, HC_HANDLE_USE, HC_GEAR_MEDKIT)) facts->medkit = 0;
    if (!can_handle(actions, HC_HANDLE_USE, HC_GEAR_NOISEMAKER)) facts->lures = 0;
    if (!can_handle(actions, HC_HANDLE_USE, HC_GEAR_DECOY)) facts->decoys = 0;
    if (!can_handle(actions, HC_HANDLE_USE, HC_GEAR_SPOOF)) facts->spoofs = 0;
    bool changes = can_handle(actions, HC_HANDLE_NEXT_GUN, 0), fires = self->limits.buttons & HC_BUTTON_FIRE;
    for (int i = 0; i < self->game.weapon_count; i++) {
        if (fires && (changes || i == facts->weapon)) continue;
        facts->shots_left[i] = 0;
        if (!self->weapons[i].plenty) facts->weapons_held &= ~(1u << i);
    }
}

/* No action drops a gun or a lure, and a core needs the room. With discrete ones, to change guns also takes
 * more of a fight than it gains. */
static void hide_spare_gear(hc_autopilot *self, hc_pilot_facts *facts) {
    hc_pickup *pickups = self->terrain_adapter->pickups;
    int kept = 0;
    for (int i = 0; i < facts->survey.pickup_count; i++) {
        bool is_spare =
            pickups[i].type == HC_PICKUP_LURE || (pickups[i].type == HC_PICKUP_WEAPON && facts->weapons_held);
        if (!is_spare) pickups[kept++] = pickups[i];
    }
    facts->survey.pickup_count = kept;
}

static void tell_of_past(hc_autopilot *self, const hc_action_set *actions, const hc_action_past *past,
                         const hc_pilot_facts *facts) {
    const hc_player *player = &self->world->players[self->player];
    uint32_t held = (player->buttons & HC_BUTTON_FIRE ? HC_PRESS_FIRE : 0) |
                    (player->buttons & HC_BUTTON_USE ? HC_PRESS_USE : 0);
    if (!past->steps) return;
    if (!past->followed) hc_pilot_stand_by(self->pilot, past->steps, facts->position, held);
    /* A wall takes nothing from a player's velocity, so that is what was asked for. */
    else if (!hc_actions_are_unlimited(actions))
        hc_pilot_amend(self->pilot, hc_scale(player->velocity, 1 / self->game.pace), held);
}

/* It makes room in its pack with whatever it can drop, and reaches a weapon by going through them all. */
static void handle_otherwise(const hc_action_set *actions, const hc_player *player,
                             hc_pilot_controls controls, hc_command *wish) {
    bool drops = wish->handling == HC_HANDLE_DROP;
    wish->handling = wish->gear = 0;
    for (const hc_command *each = actions->commands; each < actions->commands + actions->count; each++) {
        if (drops ? each->handling != HC_HANDLE_DROP || !player->inventory.counts[each->gear]
                  : each->handling != HC_HANDLE_NEXT_GUN || controls.weapon < 0)
            continue;
        wish->handling = each->handling;
        wish->gear = each->gear;
        return;
    }
}

/* The sticks go by the heading at the middle of the step, since the turn is spread over it. */
static hc_command with_sticks(const hc_action_query *query) {
    hc_command command = query->wish;
    float turn = (float)(command.turn * (query->actions->ticks + 1)) / (2 * HC_TURN_PER_DEGREE);
    hc_vec2 ahead = hc_direction(query->player->angle + turn), move = query->intent.move;
    command.forward = (int8_t)hc_round(hc_clampf(hc_dot(move, ahead), -1, 1) * HC_FULL_STICK);
    command.strafe = (int8_t)hc_round(hc_clampf(hc_dot(move, hc_right_of(ahead)), -1, 1) * HC_FULL_STICK);
    command.buttons &= (uint16_t)(query->autopilot->limits.buttons & ~(uint32_t)HC_BUTTON_FIRE);
    if (hc_action_fires(query, command)) command.buttons |= HC_BUTTON_FIRE;
    return command;
}

hc_command hc_action_pilot_command(hc_autopilot *self, const hc_action_set *actions,
                                   const hc_action_past *past, bool hurries) {
    const hc_world *world = self->world;
    const hc_player *player = &world->players[self->player];
    if (!hc_is_in_play(world, player)) return (hc_command){0};
    hc_pilot_facts facts = actions->ticks > 1 ? hc_autopilot_facts(self, past->events, past->event_count)
                                              : hc_autopilot_facts(self, world->events, world->event_count);
    hide_what_cannot_be_used(self, actions, &facts);
    if (actions->count && world->rules->pack && (world->has_cores || !actions->combines))
        hide_spare_gear(self, &facts);
    tell_of_past(self, actions, past, &facts);
    hc_pilot_controls controls = hc_pilot_step(self->pilot, &facts, NULL);
    controls.turn /= (float)actions->ticks;
    hc_command wish = hc_autopilot_command_of(self, controls);
    if (hc_actions_are_unlimited(actions)) return wish;
    if (!can_handle(actions, wish.handling, wish.gear)) handle_otherwise(actions, player, controls, &wish);
    hc_action_query query = {self, actions, player, &facts, hc_pilot_intent_of(self->pilot), wish, hurries};
    return actions->count && !actions->combines ? hc_action_choose(&query) : with_sticks(&query);
}

float hc_action_pilot_seconds_to_go(const hc_autopilot *autopilot) {
    hc_lead way = hc_pilot_decision(autopilot->pilot)->report.way_on;
    return way.known ? way.distance / autopilot->game.pace : 0;
}
