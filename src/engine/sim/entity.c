/* hullcast/entity.h: from an id to the entity that it names. */
#include "hullcast/entity.h"

#include "engine/sim/sim.h"

static hc_entity_info describe_player(const hc_world *world, int index) {
    const hc_player *player = &world->players[index];
    return (hc_entity_info){.type = hc_is_aboard(world, index) ? HC_ENTITY_PLAYER : HC_ENTITY_NONE,
                            .kind = "player",
                            .position = player->position,
                            .z = player->z,
                            .facing = player->angle,
                            .health = player->health};
}

static hc_entity_info describe_enemy(const hc_world *world, const hc_enemy *enemy) {
    return (hc_entity_info){.type = hc_is_vacant(enemy) ? HC_ENTITY_NONE : HC_ENTITY_ENEMY,
                            .kind = hc_enemy_kind(world, enemy)->name,
                            .position = enemy->position,
                            .facing = enemy->facing,
                            .health = enemy->health};
}

static hc_entity_info describe_item(const hc_world *world, const hc_item *item) {
    return (hc_entity_info){.type = item->type ? HC_ENTITY_ITEM : HC_ENTITY_NONE,
                            .kind = hc_item_kind(world, item)->name,
                            .position = item->position,
                            .z = item->z,
                            .facing = item->facing};
}

static hc_entity_info describe_survivor(const hc_world *world, const hc_survivor *survivor) {
    return (hc_entity_info){.type = survivor->state == HC_SURVIVOR_SAFE ? HC_ENTITY_NONE : HC_ENTITY_SURVIVOR,
                            .kind = world->survivor_kind->name,
                            .position = survivor->position,
                            .facing = survivor->facing,
                            .health = hc_maxi(survivor->health, 0)};
}

/* Its type is HC_ENTITY_NONE if the slot is empty. */
static hc_entity_info describe_slot(const hc_world *world, int slot) {
    int enemy = slot - world->player_count, item = enemy - world->enemy_count,
        survivor = item - world->item_count;
    hc_entity_info info = enemy < 0      ? describe_player(world, slot)
                          : item < 0     ? describe_enemy(world, &world->enemies[enemy])
                          : survivor < 0 ? describe_item(world, &world->items[item])
                                         : describe_survivor(world, &world->survivors[survivor]);
    info.player = enemy < 0 ? slot : HC_NOBODY;
    info.guard = enemy >= 0 && enemy < world->guard_count ? enemy : HC_NOBODY;
    info.sprite_id = slot;
    return info;
}

bool hc_world_entity(const hc_world *world, hc_entity entity, hc_entity_info *info) {
    int slot = entity.index - 1;
    if (slot < 0 || slot >= hc_entity_slot_count(world) ||
        world->entity_slots[slot].generation != entity.generation)
        return false;
    hc_entity_info found = describe_slot(world, slot);
    if (found.type && info) *info = found;
    return found.type != HC_ENTITY_NONE;
}

hc_entity hc_world_next_entity(const hc_world *world, hc_entity after) {
    for (int slot = after.index; slot < hc_entity_slot_count(world); slot++)
        if (describe_slot(world, slot).type) return hc_slot_entity(world, slot);
    return (hc_entity){0};
}

hc_entity hc_world_player_entity(const hc_world *world, int player) {
    bool exists = player >= 0 && player < world->player_count && hc_is_aboard(world, player);
    return exists ? hc_player_entity(world, player) : (hc_entity){0};
}
