/* What a command would do to the player's motion and aim, if it were held. */
#include "agents/adapters/hullcast/actions/choice.h"
#include "engine/sim/player/movement.h"

static const float SURE_HIT = 0.95f; /* of the target's width */

hc_vec2 hc_action_velocity(const hc_action_query *query, hc_command command, float angle) {
    hc_player player = *query->player;
    player.angle = angle;
    player.buttons = command.buttons;
    player.crouched =
        (command.buttons & HC_BUTTON_CROUCH) || hc_is_in_vent(query->autopilot->world, player.position);
    return hc_player_wished_velocity(query->autopilot->world->rules, &player, command);
}

int hc_action_ticks_to_shot(const hc_action_query *query) {
    const hc_world *world = query->autopilot->world;
    const hc_player *player = query->player;
    if (world->rules->ranked) return 1;
    int cooling = hc_chosen_weapon(world, player)->cooldown - player->since_shot;
    return hc_maxi(hc_maxi(cooling, 1), hc_maxi(player->reloading, player->changing));
}

hc_aim_miss hc_action_miss(const hc_action_query *query, hc_command command, int ticks) {
    const hc_autopilot *autopilot = query->autopilot;
    const hc_pilot_weapon *weapon = &autopilot->weapons[query->facts->weapon];
    const hc_track *target = query->intent.target;
    float seconds = (float)ticks * HC_TICK, turn = (float)(command.turn * ticks) / HC_TURN_PER_DEGREE;
    hc_vec2 wished = hc_action_velocity(query, command, query->player->angle + turn / 2);
    hc_vec2 lag = hc_sub(query->player->velocity, wished);
    float change = hc_length(lag) / autopilot->world->rules->acceleration, spent = hc_minf(change, seconds);
    hc_vec2 moved =
        hc_along(hc_scale(wished, seconds), lag, change > 0 ? spent - spent * spent / (2 * change) : 0);
    hc_vec2 offset = hc_sub(target->last.position, hc_add(query->facts->position, moved));
    float flight = weapon->shot_speed > 0 ? hc_length(offset) / weapon->shot_speed : 0;
    if (target->in_view) offset = hc_along(offset, target->velocity, seconds + flight);
    float width = hc_angle_of((hc_vec2){hc_length(offset), HC_TARGET_RADIUS});
    return (hc_aim_miss){
        fabsf(hc_turn_between(query->player->angle + turn, hc_angle_of(offset) + query->intent.aim_error)),
        hc_maxf(width, weapon->aim_help)};
}

bool hc_action_fires(const hc_action_query *query, hc_command command) {
    const hc_pilot_weapon *weapon = &query->autopilot->weapons[query->facts->weapon];
    if (!query->intent.may_fire || (weapon->single && (query->player->buttons & HC_BUTTON_FIRE)))
        return false;
    int ticks = hc_action_ticks_to_shot(query);
    if (ticks > query->actions->ticks) return false;
    /* The trigger reloads an empty gun. */
    if (query->facts->spent == 1 && !query->facts->reloading) return true;
    hc_aim_miss miss = hc_action_miss(query, command, ticks);
    return miss.error <= SURE_HIT * miss.width;
}
