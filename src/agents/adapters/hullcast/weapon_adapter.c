/* What the kinds say of each weapon, and what a player holds, for the pilot. */
#include "agents/adapters/hullcast/weapon_adapter.h"

#include "engine/sim/sim.h"

_Static_assert((int)HC_MAX_WEAPONS <= (int)HC_MAX_PILOT_WEAPONS, "the pilot knows every gun");

/* As a share of full health, to the nearest twentieth: the pilot only compares them. */
static float damage_per_second(int damage, int ticks) {
    enum { STEPS = 20 };
    int steps = hc_round((float)(STEPS * damage * HC_TICK_RATE) / (float)(HC_FULL_HEALTH * ticks));
    return (float)hc_maxi(steps, 1) / STEPS;
}

/* A roll gives half of the most on average, and a bullet from further than arm's length two thirds of that.
 */
static float ranked_damage_per_second(const hc_weapon_stats *weapon) {
    int mean = (weapon->damage - 1) / (weapon->rounds_per_shot ? 3 : 2);
    int ticks = weapon->automatic ? HC_RANKED_REPEAT - HC_RANKED_FRAME : HC_RANKED_END + 1;
    return damage_per_second(weapon->fires_twice ? 2 * mean : mean, ticks);
}

static hc_pilot_weapon describe(const hc_kind *kind) {
    const hc_weapon_stats *stats = &kind->weapon;
    hc_pilot_weapon weapon = {kind->noun, .range = stats->range, .best_range = stats->best_range,
                              .plenty = stats->plenty};
    if (kind->role == HC_ROLE_GUN) {
        weapon.damage_per_second = damage_per_second(stats->damage * stats->pellets, stats->cooldown);
        return weapon;
    }
    weapon.damage_per_second = ranked_damage_per_second(stats);
    weapon.delay = (float)HC_RANKED_STRIKE / HC_TICK_RATE;
    weapon.aim_help = floorf(hc_angle_of((hc_vec2){1, HC_RANKED_AIM_SLOPE}));
    weapon.single = !stats->automatic;
    return weapon;
}

void hc_weapon_adapter_describe(const hc_world *world, hc_pilot_weapon weapons[HC_MAX_PILOT_WEAPONS],
                                hc_pilot_game *game) {
    const hc_kinds *kinds = world->kinds;
    for (int i = 0; i < kinds->weapon_count; i++)
        weapons[i] = describe(hc_gear_kind(kinds, kinds->weapons[i]));
    game->weapons = weapons;
    game->weapon_count = kinds->weapon_count;
}

void hc_weapon_adapter_read(const hc_world *world, int index, hc_pilot_facts *facts) {
    const hc_kinds *kinds = world->kinds;
    const hc_player *player = &world->players[index];
    const hc_inventory *inventory = &player->inventory;
    const hc_weapon_stats *chosen = hc_chosen_weapon(world, player);
    int rounds = inventory->counts[HC_GEAR_AMMO],
        medkit = hc_inventory_pick(kinds, inventory, HC_GEAR_MEDKIT);
    for (int i = 0; i < kinds->weapon_count; i++) {
        int gear = kinds->weapons[i], per_shot = kinds->gear[gear].rounds_per_shot;
        facts->weapons_held |= (uint32_t)(inventory->counts[gear] > 0) << i;
        facts->shots_left[i] = per_shot ? (inventory->loaded[gear] + rounds) / per_shot : 0;
    }
    facts->weapon = kinds->rules.ranked && !rounds ? 0 : chosen->number;
    if (hc_is_armed(player) && rounds && chosen->magazine)
        facts->spent = 1 - (float)inventory->loaded[player->weapon] / (float)chosen->magazine;
    facts->reloading = player->reloading > 0;
    facts->medkit = medkit == HC_NO_GEAR ? 0 : (float)hc_gear_kind(kinds, medkit)->heals / HC_FULL_HEALTH;
}

void hc_weapon_adapter_handle(const hc_world *world, hc_pilot_controls controls, hc_command *command) {
    if (controls.presses & HC_PRESS_HEAL) {
        command->handling = HC_HANDLE_USE;
        command->gear = HC_GEAR_MEDKIT;
    } else if (controls.weapon >= 0) {
        bool ranked = world->rules->ranked;
        command->handling = ranked ? HC_HANDLE_WEAPON : HC_HANDLE_USE;
        command->gear = ranked ? (uint8_t)controls.weapon : world->kinds->weapons[controls.weapon];
    } else if (controls.presses & HC_PRESS_RELOAD) {
        command->handling = HC_HANDLE_RELOAD;
    }
}
