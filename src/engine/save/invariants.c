/* Checks that a state's indices, kinds and positions are those of its world. */
#include "engine/save/invariants.h"

#include <string.h>

#include "engine/sim/alarm/alarm.h"
#include "engine/sim/crew.h"
#include "engine/sim/gadgets/gadgets.h"
#include "engine/sim/sim.h"

enum { LATEST_TICK = 1 << 30, MOST_OF_AN_ITEM = 1 << 16, MOST_PATH_COST = 1 << 28 };
static const float FASTEST = 256, HIGHEST = 256; /* cells a second, and walls */

static bool is_within(int64_t value, int low, int high) { return value >= low && value <= high; }

static bool is_on_grid(const hc_world *world, hc_vec2 point) { return hc_grid_holds(&world->grid, point); }

static bool is_cell(const hc_world *world, hc_place place) {
    return is_on_grid(world, hc_place_center(place));
}

/* It may be empty. */
static bool is_area(const hc_world *world, hc_area area) {
    int width = world->grid.width, height = world->grid.height;
    return is_within(area.left, 0, width) && is_within(area.right, -1, width - 1) &&
           is_within(area.top, 0, height) && is_within(area.bottom, -1, height - 1);
}

/* What flies can end in the border round the grid. */
static bool is_flight(const hc_world *world, hc_vec2 point, hc_vec2 velocity, float z, float rising) {
    return point.x > -1 && point.y > -1 && point.x < (float)world->grid.width + 1 &&
           point.y < (float)world->grid.height + 1 && hc_length(velocity) <= FASTEST && fabsf(z) <= HIGHEST &&
           fabsf(rising) <= FASTEST;
}

static bool is_sound_player(const hc_world *world, const hc_player *player) {
    const hc_kinds *kinds = world->kinds;
    const hc_inventory *inventory = &player->inventory;
    for (int gear = 0; gear < HC_GEAR_END; gear++) {
        int most = gear < kinds->gear_count && kinds->gear_kinds[gear] ? HC_MOST_OF_GEAR : 0;
        if (inventory->counts[gear] > most || inventory->loaded[gear] > most) return false;
    }
    return is_on_grid(world, player->position) &&
           is_flight(world, player->position, player->velocity, player->z, player->rising) &&
           fabsf(player->eye) <= HIGHEST && fabsf(player->pitch) <= HC_MAX_PITCH &&
           is_within(player->health, 0, HC_FULL_HEALTH) && inventory->cells <= HC_MAX_PACK_CELLS &&
           player->weapon < HC_MAX_GEAR &&
           memchr(kinds->weapons, player->weapon, (size_t)kinds->weapon_count) &&
           is_within(player->attack_tick, 0, HC_RANKED_END) && player->reloading >= 0 &&
           player->changing >= 0 && player->since_shot >= 0 && player->since_hit >= 0 &&
           player->since_hurt >= 0 && player->since_refusal >= 0;
}

static bool is_sound_enemy(const hc_world *world, const hc_enemy *enemy) {
    if (enemy->type >= world->kinds->count || !is_on_grid(world, enemy->position)) return false;
    if (hc_is_vacant(enemy)) return enemy->health == 0;
    return hc_enemy_kind(world, enemy)->role == HC_ROLE_ENEMY && enemy->since_hurt >= 0 &&
           enemy->since_strike >= 0;
}

static bool is_sound_route(const hc_world *world, const hc_route *route) {
    if (!is_within(route->count, 0, HC_MAX_ROUTE_CELLS) || !is_within(route->next, 0, route->count) ||
        !is_within(route->open_count, 0, HC_OPEN_CELLS))
        return false;
    for (int i = 0; i < route->count; i++)
        if (!is_cell(world, route->cells[i])) return false;
    for (int i = 0; i < route->open_count; i++)
        if (!is_cell(world, hc_open_cell_place(route->open[i])) || route->open[i] >> 32 > MOST_PATH_COST)
            return false;
    return route->query.type <= HC_QUERY_FLANK && route->status <= HC_ROUTE_FAILED &&
           is_on_grid(world, route->query.anchor) && is_within(route->stamp, 0, HC_SEARCH_BITS >> 2) &&
           (route->stamp || route->status != HC_ROUTE_SEARCHING) && is_cell(world, route->start) &&
           is_cell(world, route->goal) && is_area(world, route->stamped) &&
           is_within(route->heuristic_weight, 0, UINT8_MAX);
}

static bool is_sound_guard(const hc_world *world, int index) {
    const hc_guard *guard = &world->guards[index];
    const hc_mind *mind = &guard->mind;
    if (world->level->lights && !is_on_grid(world, world->lights.memories[index].switch_position))
        return false;
    return is_sound_route(world, &mind->route) && is_area(world, mind->belief.known) &&
           mind->belief.first_tick <= world->state->tick && mind->sighting.clue < HC_CLUE_COUNT &&
           mind->sighting.hearsay <= 1 && mind->number < (uint32_t)world->guard_count &&
           mind->duty <= HC_DUTY_BEAT && mind->state < HC_GUARD_STATE_COUNT && mind->awareness >= 0 &&
           mind->awareness <= 1 && guard->announced < HC_GUARD_STATE_COUNT &&
           guard->noise <= HC_NOISE_IMPACT &&
           is_within(guard->watching, HC_NOBODY, world->player_count - 1) &&
           is_within(guard->partner, 0, world->guard_count - 1);
}

static bool is_sound_reporter(const hc_world *world, int index) {
    const hc_guard *guard = &world->guards[index];
    const hc_kind *reserve =
        &world->kinds->list[guard->reserve_kind < world->kinds->count ? guard->reserve_kind : 0];
    bool is_vacant = hc_is_vacant(&world->enemies[index]);
    if (guard->reserve_kind && (reserve->role != HC_ROLE_ENEMY || reserve->chases)) return false;
    if (guard->arrives_in < 0 || (guard->arrives_in && !(guard->reserve_kind && is_vacant))) return false;
    if (!world->alarm.panel_count)
        return !guard->report_left && !guard->panels.panel && guard->mind.state != HC_GUARD_REPORT;
    return guard->report_left >= 0 && is_within(guard->panels.panel, 0, world->alarm.panel_count - 1);
}

static bool is_sound_alarm(const hc_world *world) {
    const hc_world_alarm *alarm = &world->alarm;
    int reserves = 0, last = alarm->panel_count - 1;
    bool sound = true;
    for (int i = 0; i < world->guard_count; i++) {
        sound &= is_sound_reporter(world, i);
        reserves += hc_is_reserve(world, i);
    }
    for (int i = 0; i < alarm->panel_count; i++)
        sound &= hc_item_is(world, hc_panel_item(world, i), HC_ROLE_PANEL) &&
                 hc_panel_item(world, i)->amount <= HC_DEVICE_WRECKED;
    if (!alarm->state) return sound && reserves == alarm->reserve_count;
    for (int i = 0; i < world->player_count; i++)
        sound &= is_within(alarm->work[i].panel, 0, last) && alarm->work[i].ticks >= 0;
    const hc_alarm_state *state = alarm->state;
    return sound && reserves == alarm->reserve_count && state->left >= 0 &&
           is_within(state->panel, 0, last) && is_area(world, state->map.known) &&
           state->map.first_tick <= world->state->tick && state->sighting.clue < HC_CLUE_COUNT;
}

static bool is_sound_item(const hc_world *world, const hc_item *item) {
    return item->type < world->kinds->count && is_on_grid(world, item->position) &&
           fabsf(item->z) <= HIGHEST && !(world->rules->ranked && hc_item_gear(world, item) != HC_NO_GEAR) &&
           is_within(item->amount, 0, MOST_OF_AN_ITEM);
}

static bool is_sound_survivor(const hc_world *world, const hc_survivor *survivor) {
    return is_on_grid(world, survivor->position) && survivor->state <= HC_SURVIVOR_DEAD &&
           survivor->escort < world->player_count && survivor->since_hurt >= 0;
}

static bool are_sound_effects(const hc_world *world) {
    const hc_kinds *kinds = world->kinds;
    bool sound = true;
    for (const hc_noisemaker *each = world->noisemakers; each < world->noisemakers + world->noisemaker_count;
         each++)
        sound &= !each->life || is_flight(world, each->position, each->velocity, each->z, each->rising);
    for (const hc_bolt *each = world->bolts; each < world->bolts + world->bolt_count; each++)
        sound &= !each->damage || (each->damage > 0 &&
                                   is_flight(world, each->position, each->velocity, each->z, each->rising));
    for (const hc_missile *each = world->missiles; each < world->missiles + world->missile_count; each++)
        sound &= !each->weapon ||
                 (each->weapon < kinds->count && kinds->list[each->weapon].weapon.type == HC_PROJECTILE &&
                  is_flight(world, each->position, each->velocity, each->z, each->rising));
    for (const hc_spark *each = world->sparks; each < world->sparks + HC_SPARKS; each++)
        sound &= is_within(each->life, 0, HC_SPARK_TICKS) && is_within(each->own_look, 0, UINT16_MAX) &&
                 (!each->life || is_flight(world, each->position, (hc_vec2){0}, each->z, 0));
    return sound;
}

static bool are_sound_gadgets(const hc_world *world) {
    bool sound = true;
    for (const hc_tap *tap = world->taps; tap < world->taps + world->tap_count; tap++)
        sound &= is_within(tap->guard, 0, world->guard_count - 1) && tap->left >= 0;
    for (const hc_lie *lie = world->lies; lie < world->lies + world->lie_count; lie++)
        sound &= lie->trick < HC_TRICK_COUNT && is_on_grid(world, lie->site.place) &&
                 is_on_grid(world, lie->thrown_from) &&
                 is_within(lie->site.wall_length, 0, HC_LONGEST_FALSE_WALL) &&
                 lie->tick <= world->state->tick && lie->life >= 0 && lie->health >= 0 &&
                 lie->since_hurt >= 0;
    return sound;
}

static bool is_sound_mover(const hc_world *world, int index) {
    hc_place home = world->grid.data->mover_places[index];
    hc_motion motion = world->motions[index];
    bool is_door = hc_cell_at(&world->grid, home.x, home.y)->shape == HC_SHAPE_DOOR;
    if (motion.heading >= HC_HEADINGS || motion.travel < 0 ||
        motion.travel > (is_door ? 1 : HC_PUSHWALL_REACH))
        return false;
    int cells = is_door ? 0 : hc_ceil(motion.travel), heading = (int)motion.heading;
    return is_within(world->movers[index].direction, -1, 1) &&
           is_cell(world, hc_place_at(home.x + cells * hc_heading_x(heading),
                                      home.y + cells * hc_heading_y(heading))) &&
           (!world->triggers.holds || world->triggers.holds[index] <= HC_HELD_SHUT);
}

static bool are_sound_triggers(const hc_world *world) {
    const hc_triggers *table = world->level->triggers;
    const hc_world_triggers *triggers = &world->triggers;
    if (!table) return true;
    bool sound = triggers->state->ending <= HC_OUTCOME_FAILED &&
                 triggers->state->objective <= (uint32_t)table->action_count;
    for (int i = 0; i < HC_QUEUED_SAYINGS; i++)
        sound &=
            !triggers->state->sayings[i] || hc_level_trigger_text(world->level, triggers->state->sayings[i]);
    for (int i = 0; i < table->flag_count; i++) sound &= triggers->flags[i] <= 1;
    for (int i = 0; i < world->enemy_count; i++) sound &= is_cell(world, triggers->origins[i]);
    return sound;
}

const char *hc_state_fault(const hc_world *world) {
    const hc_state *state = world->state;
    if (state->tick > LATEST_TICK || state->tally.ticks > state->tick ||
        state->tally.outcome > HC_OUTCOME_FAILED || !is_within(state->tally.score, 0, LATEST_TICK) ||
        state->countdown < 0 || state->victory < 0 ||
        !is_within(state->tally.secrets_found, 0, world->grid.mover_count) ||
        !is_within(state->tally.survivors_lost, 0, world->survivor_count))
        return "the tally";
    for (int i = 0; i < world->player_count; i++)
        if (!is_sound_player(world, &world->players[i])) return "the player";
    for (int i = 0; i < world->enemy_count; i++)
        if (!is_sound_enemy(world, &world->enemies[i])) return "an enemy";
    for (int i = 0; i < world->guard_count; i++)
        if (!is_sound_guard(world, i)) return "a guard";
    for (int i = 0; i < world->item_count; i++)
        if (!is_sound_item(world, &world->items[i])) return "an item";
    for (int i = 0; i < world->survivor_count; i++)
        if (!is_sound_survivor(world, &world->survivors[i])) return "a survivor";
    for (int i = 0; i < world->grid.mover_count; i++)
        if (!is_sound_mover(world, i)) return "a door";
    if (!are_sound_gadgets(world)) return "a gadget";
    if (!is_sound_alarm(world)) return "the alarm";
    return !are_sound_effects(world) ? "a shot" : !are_sound_triggers(world) ? "a trigger" : NULL;
}
