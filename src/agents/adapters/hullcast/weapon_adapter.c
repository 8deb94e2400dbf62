#include "agents/adapters/hullcast/weapon_adapter.h"

#include "engine/sim/sim.h"

static const float MEDKIT = 0.4f;

static const hc_pilot_weapon GUNS[HC_WEAPON_COUNT] = {
    [HC_WEAPON_RIFLE] = {"rifle", 0.8f, .range = 16, .best_range = 10, .plenty = 60},
    [HC_WEAPON_PISTOL] = {"pistol", 0.55f, .range = 16, .best_range = 10, .plenty = 60},
    [HC_WEAPON_SHOTGUN] = {"shotgun", 1.4f, .range = 6, .best_range = 2, .plenty = 20},
};

#define WOLF_GUN .range = 13, .best_range = 4, .delay = 1 / 6.0f, .aim_help = 8

static const hc_pilot_weapon WOLF_WEAPONS[] = {
    {"knife", 0.2f, .range = 1.4f, .best_range = 1.3f, .delay = 1 / 6.0f, .aim_help = 8, .single = true},
    {"pistol", 0.6f, WOLF_GUN, .plenty = 50, .single = true},
    {"machine gun", 1.25f, WOLF_GUN, .plenty = 60},
    {"chain gun", 2.5f, WOLF_GUN, .plenty = 70},
};

void hc_weapon_adapter_describe(const hc_world *world, hc_pilot_game *game) {
    game->weapons = world->level->wolfenstein ? WOLF_WEAPONS : GUNS;
    game->weapon_count = world->level->wolfenstein ? HC_COUNT(WOLF_WEAPONS) : HC_COUNT(GUNS);
}

static void read_arsenal(const hc_player *player, hc_pilot_facts *facts) {
    facts->weapon = player->arsenal.rounds ? player->arsenal.chosen : 0;
    facts->weapons_held = (2u << player->arsenal.best) - 1;
    for (int i = 1; i < HC_COUNT(WOLF_WEAPONS); i++) facts->shots_left[i] = player->arsenal.rounds;
}

static void read_pack(const hc_player *player, hc_pilot_facts *facts) {
    const hc_pack *pack = &player->pack;
    int rounds = pack->counts[HC_GEAR_AMMO], magazine = hc_gear_about((hc_gear)player->weapon)->magazine;
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++) {
        facts->weapons_held |= (uint32_t)pack->counts[gun] << gun;
        facts->shots_left[gun] = (pack->loaded[gun] + rounds) / hc_gear_about((hc_gear)gun)->rounds_per_shot;
    }
    facts->weapon = (int)player->weapon;
    if (hc_is_armed(player) && rounds)
        facts->spent = 1 - (float)pack->loaded[player->weapon] / (float)magazine;
    facts->reloading = player->reloading > 0;
    facts->medkit = pack->counts[HC_GEAR_MEDKIT] ? MEDKIT : 0;
}

void hc_weapon_adapter_read(const hc_world *world, int player, hc_pilot_facts *facts) {
    if (world->level->wolfenstein) read_arsenal(&world->players[player], facts);
    else read_pack(&world->players[player], facts);
}

void hc_weapon_adapter_handle(const hc_world *world, hc_pilot_controls controls, hc_command *command) {
    if (controls.presses & HC_PRESS_HEAL) {
        command->handling = HC_HANDLE_USE;
        command->gear = HC_GEAR_MEDKIT;
    } else if (controls.weapon >= 0) {
        command->handling = world->level->wolfenstein ? HC_HANDLE_WEAPON : HC_HANDLE_USE;
        command->gear = (uint8_t)controls.weapon;
    } else if (controls.presses & HC_PRESS_RELOAD) {
        command->handling = HC_HANDLE_RELOAD;
    }
}
