/* Weapon selection: which to hold, when to fire, and which to fetch. */
#include "agents/pilot/state.h"

static const float AT_FULL_RANGE = 1 / 3.0f; /* share of its damage */
static const float WORTH_CHANGING = 1.3f;    /* hysteresis: times the damage of the one in hand */
static const float FRUGAL_RANGE = 0.6f;      /* of the full range, with next to no ammunition */

static bool is_allowed(const hc_pilot *pilot, int weapon) {
    return !pilot->limits.one_weapon || pilot->limits.weapon == weapon;
}

static float supply_of(const hc_pilot *pilot, const hc_pilot_facts *facts, int weapon) {
    int plenty = pilot->game->weapons[weapon].plenty;
    return plenty ? hc_clampf((float)facts->shots_left[weapon] / (float)plenty, 0, 1) : 1;
}

uint32_t hc_weapons_usable(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    uint32_t usable = 0;
    for (int i = 0; i < pilot->game->weapon_count; i++)
        if (supply_of(pilot, facts, i) > 0) usable |= 1u << i;
    return usable & facts->weapons_held;
}

uint32_t hc_weapons_wanted(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    const hc_pilot_game *game = pilot->game;
    if (pilot->limits.one_weapon || (pilot->limits.released & HC_PRESS_FIRE)) return 0;
    float best[2] = {0}; /* of those that shoot, and of melee */
    uint32_t wanted = 0;
    for (int i = 0; i < game->weapon_count; i++)
        if (facts->weapons_held >> i & 1)
            best[game->weapons[i].melee] =
                hc_maxf(best[game->weapons[i].melee], game->weapons[i].damage_per_second);
    for (int i = 0; i < game->weapon_count; i++)
        if (game->weapons[i].damage_per_second > best[game->weapons[i].melee]) wanted |= 1u << i;
    if (!pilot->sneak) return wanted;
    wanted = 0;
    for (int i = 0; i < game->weapon_count; i++)
        if (game->weapons[i].silent_damage > 0 || !facts->weapons_held) wanted |= 1u << i;
    return wanted & ~facts->weapons_held;
}

float hc_ammo_level(const hc_pilot *pilot, const hc_pilot_facts *facts) {
    float level = 0;
    for (int i = 0; i < pilot->game->weapon_count; i++)
        if ((facts->weapons_held >> i & 1) && pilot->game->weapons[i].plenty && is_allowed(pilot, i))
            level = hc_maxf(level, supply_of(pilot, facts, i));
    return level;
}

float hc_weapon_effect(const hc_pilot_weapon *weapon, float distance) {
    if (distance < weapon->blast) return 0;
    if (distance <= weapon->best_range) return 1;
    if (distance >= weapon->range) return AT_FULL_RANGE * weapon->range / distance / 2;
    return hc_lerp(1, AT_FULL_RANGE, (distance - weapon->best_range) / (weapon->range - weapon->best_range));
}

int hc_weapon_for(const hc_pilot *pilot, const hc_pilot_facts *facts, float distance) {
    uint32_t usable = hc_weapons_usable(pilot, facts);
    int best = facts->weapon;
    float most = -1;
    for (int i = 0; i < pilot->game->weapon_count; i++) {
        const hc_pilot_weapon *weapon = &pilot->game->weapons[i];
        float worth = weapon->damage_per_second * hc_weapon_effect(weapon, distance) *
                      (i == facts->weapon ? WORTH_CHANGING : 1);
        if (!(usable >> i & 1) || !is_allowed(pilot, i) || worth <= most) continue;
        most = worth;
        best = i;
    }
    return best;
}

float hc_firing_range(const hc_pilot *pilot, const hc_pilot_facts *facts, int weapon) {
    const hc_pilot_weapon *kind = &pilot->game->weapons[weapon];
    return hc_maxf(kind->best_range, kind->range * hc_lerp(FRUGAL_RANGE, 1, supply_of(pilot, facts, weapon)));
}
