/* What the kinds say of each weapon, and what a player holds, for the pilot. */
#include "agents/adapters/hullcast/weapon_adapter.h"

#include "engine/sim/sim.h"

_Static_assert((int)HC_MAX_WEAPONS <= (int)HC_MAX_PILOT_WEAPONS, "the pilot knows every gun");

enum { SILENT = 3 }; /* a loudness, in cells */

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

int hc_comfortable_rounds(const hc_kinds *kinds, int ammo) {
    enum { USUAL = 60, ITEMS = 4 };
    const hc_kind *kind = hc_gear_kind(kinds, ammo);
    if (ammo == HC_GEAR_AMMO) return USUAL;
    return hc_mini(ITEMS * kind->amount, kind->most ? kind->most : HC_MOST_OF_GEAR);
}

/* For a weapon whose line gives the pilot no advice. A projectile is worth firing as far as it flies in a
 * moment, and pellets as far as they keep together. */
static float natural_range(const hc_kind *kind) {
    const float sure_flight = 0.8f /* seconds */, furthest = 16;
    const hc_weapon_stats *stats = &kind->weapon;
    if (stats->type == HC_MELEE) return stats->reach + HC_BODY_RADIUS;
    float range =
        stats->type == HC_PROJECTILE ? sure_flight * kind->attack.speed + 2 * stats->splash : furthest;
    if (stats->pellets > 1 && stats->spread > 0)
        range = hc_minf(range, 3 * HC_TARGET_RADIUS / hc_direction(stats->spread).y);
    return hc_clampf(range, 2, furthest);
}

static void describe_gun(const hc_kinds *kinds, const hc_kind *kind, hc_pilot_weapon *weapon) {
    const hc_weapon_stats *stats = &kind->weapon;
    int reloading = stats->magazine ? stats->reload * stats->rounds_per_shot / stats->magazine : 0;
    weapon->damage_per_second =
        damage_per_second(stats->damage * stats->pellets, hc_maxi(stats->cooldown, reloading));
    weapon->melee = stats->type == HC_MELEE;
    weapon->blast = stats->splash;
    if (stats->loudness <= SILENT && stats->splash == 0 && !weapon->melee)
        weapon->silent_damage = (float)(stats->damage * stats->surprise) / HC_FULL_HEALTH;
    if (weapon->melee) weapon->aim_help = stats->spread;
    if (stats->type == HC_PROJECTILE) weapon->shot_speed = kind->attack.speed;
    if (weapon->range == 0) weapon->range = hc_maxf(natural_range(kind), weapon->best_range);
    if (weapon->best_range == 0) weapon->best_range = (weapon->melee ? 0.95f : 0.6f) * weapon->range;
    if (!kind->ammo) weapon->plenty = 0;
    else if (!weapon->plenty)
        weapon->plenty = hc_maxi(hc_comfortable_rounds(kinds, kind->ammo_gear) / stats->rounds_per_shot, 1);
}

static hc_pilot_weapon describe(const hc_kinds *kinds, const hc_kind *kind) {
    const hc_weapon_stats *stats = &kind->weapon;
    hc_pilot_weapon weapon = {kind->noun, .range = stats->range, .best_range = stats->best_range,
                              .plenty = stats->plenty};
    if (kind->role == HC_ROLE_GUN) {
        describe_gun(kinds, kind, &weapon);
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
        weapons[i] = describe(kinds, hc_gear_kind(kinds, kinds->weapons[i]));
    game->weapons = weapons;
    game->weapon_count = kinds->weapon_count;
}

void hc_weapon_adapter_read(const hc_world *world, int index, hc_pilot_facts *facts) {
    const hc_kinds *kinds = world->kinds;
    const hc_player *player = &world->players[index];
    const hc_inventory *inventory = &player->inventory;
    const hc_weapon_stats *chosen = hc_chosen_weapon(world, player);
    int rounds = hc_inventory_reserve(kinds, inventory, player->weapon),
        medkit = hc_inventory_pick(kinds, inventory, HC_GEAR_MEDKIT);
    for (int i = 0; i < kinds->weapon_count; i++) {
        int gear = kinds->weapons[i], per_shot = kinds->gear[gear].rounds_per_shot;
        facts->weapons_held |= (uint32_t)(inventory->counts[gear] > 0) << i;
        facts->shots_left[i] =
            per_shot ? (inventory->loaded[gear] + hc_inventory_reserve(kinds, inventory, gear)) / per_shot
                     : 0;
    }
    facts->weapon = kinds->rules.ranked && !rounds ? 0 : chosen->number;
    if (hc_is_armed(player) && rounds && chosen->magazine)
        facts->spent = 1 - (float)inventory->loaded[player->weapon] / (float)chosen->magazine;
    facts->lures = hc_inventory_supply(kinds, inventory, HC_GEAR_NOISEMAKER);
    facts->decoys = inventory->counts[HC_GEAR_DECOY];
    facts->spoofs = inventory->counts[HC_GEAR_SPOOF];
    facts->reloading = player->reloading > 0;
    facts->medkit = medkit == HC_NO_GEAR ? 0 : (float)hc_gear_kind(kinds, medkit)->heals / HC_FULL_HEALTH;
}

void hc_weapon_adapter_handle(const hc_world *world, hc_pilot_controls controls, hc_command *command) {
    if (controls.presses & HC_PRESS_HEAL) {
        command->handling = HC_HANDLE_USE;
        command->gear = HC_GEAR_MEDKIT;
    } else if (controls.presses & (HC_PRESS_LURE | HC_PRESS_DECOY | HC_PRESS_SPOOF)) {
        command->handling = HC_HANDLE_USE;
        command->gear = controls.presses & HC_PRESS_LURE    ? HC_GEAR_NOISEMAKER
                        : controls.presses & HC_PRESS_DECOY ? HC_GEAR_DECOY
                                                            : HC_GEAR_SPOOF;
    } else if (controls.weapon >= 0) {
        bool ranked = world->rules->ranked;
        command->handling = ranked ? HC_HANDLE_WEAPON : HC_HANDLE_USE;
        command->gear = ranked ? (uint8_t)controls.weapon : world->kinds->weapons[controls.weapon];
    } else if (controls.presses & HC_PRESS_RELOAD) {
        command->handling = HC_HANDLE_RELOAD;
    }
}
