/* Between the floor and a pack. Whatever leaves one enters the other, so nothing is lost or doubled. */
#include "engine/sim/sim.h"

static const float TOUCH_HEIGHT = 0.45f, DROP_DISTANCE = 0.6f;
enum { ROUNDS_IN_A_BOX = 15, SALVAGE_SCORE = 250 };

static const hc_thing_type THINGS[HC_GEAR_COUNT] = {
    [HC_GEAR_RIFLE] = HC_THING_RIFLE,     [HC_GEAR_PISTOL] = HC_THING_PISTOL,
    [HC_GEAR_SHOTGUN] = HC_THING_SHOTGUN, [HC_GEAR_AMMO] = HC_THING_AMMO,
    [HC_GEAR_MEDKIT] = HC_THING_MEDKIT,   [HC_GEAR_NOISEMAKER] = HC_THING_NOISEMAKER,
    [HC_GEAR_SALVAGE] = HC_THING_SALVAGE, [HC_GEAR_CORE] = HC_THING_CORE,
};

hc_gear hc_gear_of(const hc_item *item) {
    hc_gear gear = 0;
    while (gear < HC_GEAR_COUNT && THINGS[gear] != item->type) gear++;
    return gear;
}

static bool is_gun(hc_gear gear) { return (int)gear < HC_WEAPON_COUNT; }

hc_item hc_item_from(const hc_world *world, const hc_thing *thing) {
    hc_item item = {.position = hc_place_center(thing->place),
                    .z = hc_cell_at(&world->grid, thing->place.x, thing->place.y)->height,
                    .facing = thing->facing,
                    .type = thing->type,
                    .look = thing->look};
    hc_gear gear = hc_gear_of(&item);
    if (gear < HC_GEAR_COUNT)
        item.amount = is_gun(gear)           ? hc_gear_about(gear)->magazine
                      : gear == HC_GEAR_AMMO ? ROUNDS_IN_A_BOX
                                             : 1;
    return item;
}

/* As much as fits. False if that is none. */
static bool take(hc_world *world, int index, hc_item *item) {
    hc_player *player = &world->players[index];
    hc_gear gear = hc_gear_of(item);
    bool was_armed = hc_is_armed(player);
    int taken = hc_pack_add(&player->pack, gear, is_gun(gear) ? 1 : item->amount);
    if (taken == 0) return false;
    if (is_gun(gear)) player->pack.loaded[gear] = (uint16_t)item->amount;
    if (is_gun(gear) && (!was_armed || !item->dropped)) hc_gun_hold(world, index, (hc_weapon)gear);
    if (gear == HC_GEAR_AMMO) {
        hc_emit_on_item(world, HC_EVENT_TOOK_AMMO, index, taken, item);
    } else if (gear == HC_GEAR_SALVAGE && !item->dropped) {
        world->state->tally.score += SALVAGE_SCORE;
        hc_emit_on_item(world, HC_EVENT_TOOK_SALVAGE, index, SALVAGE_SCORE, item);
    } else {
        hc_emit_on_item(world, HC_EVENT_TOOK_GEAR, index, (int)gear, item);
    }
    item->amount -= is_gun(gear) ? item->amount : taken;
    if (item->amount == 0) *item = (hc_item){0};
    return true;
}

/* Takes one stack out of a pack, as an item with no place yet. */
static hc_item unpack(hc_pack *pack, hc_gear gear) {
    int count = (pack->counts[gear] - 1) % hc_gear_about(gear)->stack + 1;
    hc_item item = {
        .type = (uint16_t)THINGS[gear], .amount = is_gun(gear) ? pack->loaded[gear] : count, .dropped = true};
    pack->counts[gear] -= (uint16_t)count;
    if (is_gun(gear)) pack->loaded[gear] = 0;
    return item;
}

/* There is a spare for each enemy and for every cell of every pack, and taking or dropping never adds a
 * stack. */
static hc_item *free_item(const hc_world *world) {
    for (hc_item *item = world->items; item < world->items + world->item_count; item++)
        if (!item->type) return item;
    return NULL;
}

void hc_item_leave(hc_world *world, hc_thing_type type, hc_vec2 position) {
    enum { GOLD_KEY_CODE = 43 };
    hc_item *item = free_item(world);
    bool has_better = type == HC_THING_MACHINE_GUN && world->players[0].arsenal.best > 1;
    if (!item) return;
    hc_item_renew(world, item);
    *item = (hc_item){position, .type = (uint16_t)(has_better ? HC_THING_DROPPED_CLIP : type),
                      .look = type == HC_THING_KEY_GOLD ? HC_WOLF_OBJECT_LOOK(GOLD_KEY_CODE) : 0};
}

static void put_down(hc_world *world, int index, hc_gear gear, hc_vec2 toss) {
    hc_player *player = &world->players[index];
    hc_item *item = free_item(world);
    /* Players who come and go bring more stacks than there are spares. A core takes the place of litter. */
    for (int i = 0; !item && gear == HC_GEAR_CORE && i < world->item_count; i++)
        if (world->items[i].dropped && world->items[i].type != HC_THING_CORE) item = &world->items[i];
    if (!item) return;
    *item = unpack(&player->pack, gear);
    hc_item_renew(world, item);
    item->position = hc_grid_slide(&world->grid, (hc_box){player->position, HC_BODY_RADIUS, player->z}, toss);
    item->z = hc_minf(hc_grid_ground(&world->grid, item->position, HC_BODY_RADIUS), player->z);
    hc_emit_on_item(world, HC_EVENT_DROPPED, index, (int)gear, item);
    if (hc_is_armed(player)) return;
    player->reloading = 0;
    hc_gun_cycle(world, index, 1);
}

static void drop(hc_world *world, int index, hc_gear gear) {
    float angle = world->players[index].angle + hc_random_float(&world->state->random, -25, 25);
    put_down(world, index, gear, hc_scale(hc_direction(angle), DROP_DISTANCE));
}

void hc_items_set_down_core(hc_world *world, int index) {
    put_down(world, index, HC_GEAR_CORE, (hc_vec2){0});
}

void hc_items_drop_cores(hc_world *world, int index) {
    for (int left = world->players[index].pack.counts[HC_GEAR_CORE]; left > 0; left--)
        drop(world, index, HC_GEAR_CORE);
}

void hc_items_take_back_cores(hc_world *world, int index, int most) {
    hc_player *player = &world->players[index];
    for (hc_item *item = world->items; most > 0 && item < world->items + world->item_count; item++) {
        if (item->type != HC_THING_CORE || hc_distance(item->position, player->position) > HC_BODY_RADIUS ||
            !hc_pack_add(&player->pack, HC_GEAR_CORE, 1))
            continue;
        *item = (hc_item){0};
        most--;
    }
}

static void apply(hc_world *world, int index, hc_gear gear) {
    hc_player *player = &world->players[index];
    int healing = hc_mini(HC_MEDKIT_HEALTH, HC_FULL_HEALTH - player->health);
    if (is_gun(gear) && gear != player->weapon) hc_gun_hold(world, index, (hc_weapon)gear);
    if (gear == HC_GEAR_NOISEMAKER && hc_noisemaker_throw(world, index)) player->pack.counts[gear]--;
    if (gear != HC_GEAR_MEDKIT || healing == 0) return;
    player->pack.counts[gear]--;
    player->health += healing;
    hc_emit(world, HC_EVENT_TOOK_HEALTH, index, healing, player->position);
}

void hc_items_handle(hc_world *world, int index, hc_command command) {
    bool owned = command.gear < HC_GEAR_COUNT && world->players[index].pack.counts[command.gear];
    if (command.handling == HC_HANDLE_RELOAD) hc_gun_reload(world, index);
    if (command.handling == HC_HANDLE_NEXT_GUN) hc_gun_cycle(world, index, 1);
    if (command.handling == HC_HANDLE_PREVIOUS_GUN) hc_gun_cycle(world, index, -1);
    if (command.handling == HC_HANDLE_USE && owned) apply(world, index, command.gear);
    if (command.handling == HC_HANDLE_DROP && owned) drop(world, index, command.gear);
}

/* What is bulky, or was put down on purpose, is taken only on purpose. */
static bool is_taken_by_touch(const hc_item *item, hc_gear gear) {
    return !item->dropped && hc_gear_about(gear)->bulk == 1;
}

hc_prompt hc_item_prompt(const hc_player *player, const hc_item *item) {
    hc_gear gear = hc_gear_of(item);
    if (gear == HC_GEAR_COUNT || (is_gun(gear) && player->pack.counts[gear])) return HC_PROMPT_NONE;
    hc_pack trial = player->pack;
    if (hc_pack_add(&trial, gear, 1))
        return is_taken_by_touch(item, gear) && item->z <= player->z + TOUCH_HEIGHT ? HC_PROMPT_NONE
                                                                                    : HC_PROMPT_TAKE;
    if (!is_gun(gear) || !hc_is_armed(player)) return HC_PROMPT_NO_ROOM;
    unpack(&trial, (hc_gear)player->weapon);
    return hc_pack_add(&trial, gear, 1) ? HC_PROMPT_SWAP : HC_PROMPT_NO_ROOM;
}

void hc_item_use(hc_world *world, int index, hc_item *item, hc_prompt prompt) {
    hc_player *player = &world->players[index];
    if (prompt != HC_PROMPT_SWAP) {
        if (!take(world, index, item))
            hc_emit_on_item(world, HC_EVENT_NO_ROOM, index, (int)hc_gear_of(item), item);
        return;
    }
    hc_item left = unpack(&player->pack, (hc_gear)player->weapon);
    left.position = item->position;
    left.z = item->z;
    take(world, index, item);
    *item = left;
    hc_item_renew(world, item);
}

void hc_pack_touch(hc_world *world, int index, hc_item *item) {
    hc_gear gear = hc_gear_of(item);
    if (gear == HC_GEAR_COUNT || !is_taken_by_touch(item, gear) || take(world, index, item)) return;
    int32_t *since_refusal = &world->players[index].since_refusal;
    if (*since_refusal > HC_TICK_RATE) hc_emit_on_item(world, HC_EVENT_NO_ROOM, index, (int)gear, item);
    *since_refusal = 0;
}

static void take_key(hc_world *world, int index, hc_item *item) {
    hc_key key = HC_THING_KINDS[item->type].key;
    world->state->keys |= 1u << key;
    hc_emit_on_item(world, HC_EVENT_TOOK_KEY, index, (int)key, item);
    *item = (hc_item){0};
}

void hc_items_touch(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    float range = world->rules->touch_range;
    hc_age(&player->since_refusal);
    for (hc_item *item = world->items; item < world->items + world->item_count; item++) {
        hc_vec2 offset = hc_sub(item->position, player->position);
        if (hc_dot(offset, offset) > range * range || !item->type ||
            fabsf(item->z - player->z) > TOUCH_HEIGHT)
            continue;
        if (HC_THING_KINDS[item->type].key) take_key(world, index, item);
        else world->rules->touch(world, index, item);
    }
}
