/* Items that are used up as they are touched: food, clips, treasure, and ranked weapons. */
#include "engine/sim/sim.h"

void hc_life_win(hc_world *world, int index) {
    world->state->tally.lives_won++;
    hc_emit(world, HC_EVENT_EXTRA_LIFE, index, 0, world->players[index].position);
}

hc_pickup_gain hc_pickup_gain_from(const hc_world *world, const hc_player *player, const hc_kind *kind) {
    bool is_weapon = kind->role == HC_ROLE_WEAPON;
    if (kind->role != HC_ROLE_PICKUP && !is_weapon) return (hc_pickup_gain){0};
    if (kind->only_up_to && player->health > kind->only_up_to) return (hc_pickup_gain){0};
    hc_inventory trial = player->inventory;
    return (hc_pickup_gain){hc_mini(kind->heals, HC_FULL_HEALTH - player->health),
                            hc_inventory_add(world->kinds, &trial, kind->ammo_gear, kind->rounds),
                            is_weapon && !trial.counts[kind->gear] ? kind->weapon.number : 0};
}

static void announce(hc_world *world, int index, const hc_item *item, hc_pickup_gain gain) {
    const hc_kind *kind = hc_item_kind(world, item);
    if (kind->extra_life) hc_life_win(world, index);
    else if (kind->role == HC_ROLE_WEAPON)
        hc_emit_on_item(world, HC_EVENT_TOOK_WEAPON, index, kind->weapon.hand, item);
    else if (gain.health) hc_emit_on_item(world, HC_EVENT_TOOK_HEALTH, index, gain.health, item);
    else if (gain.rounds) hc_emit_on_item(world, HC_EVENT_TOOK_AMMO, index, gain.rounds, item);
    else
        hc_emit_on_item(world, kind->score ? HC_EVENT_TOOK_SALVAGE : HC_EVENT_TOOK_ITEM, index, kind->score,
                        item);
}

void hc_pickup_touch(hc_world *world, int index, hc_item *item) {
    hc_player *player = &world->players[index];
    const hc_kind *kind = hc_item_kind(world, item);
    hc_pickup_gain gain = hc_pickup_gain_from(world, player, kind);
    bool always_taken =
        kind->role == HC_ROLE_WEAPON || kind->treasure || kind->score || (!kind->heals && !kind->rounds);
    if (gain.health == 0 && gain.rounds == 0 && !always_taken) return;
    player->health += gain.health;
    player->inventory.counts[kind->ammo_gear] += (uint16_t)gain.rounds;
    world->state->tally.score += kind->score;
    world->state->tally.treasures_found += kind->treasure;
    if (gain.weapon) hc_ranked_give(world, player, gain.weapon);
    announce(world, index, item, gain);
    hc_triggers_note_take(world, index, item);
    *item = (hc_item){0};
}
