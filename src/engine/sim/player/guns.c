/* The gun in a player's hands: firing, reloading and changing it. */
#include "engine/sim/sim.h"

enum { CHANGE_TICKS = 18, LOWERING_TICKS = 10, FRAME_TICKS = 4 };
static const float RELOAD_DIP = 0.55f, QUIET_FLASH = 0.3f;

static const hc_gear_info *gun_of(const hc_player *player) { return hc_gear_about((hc_gear)player->weapon); }

void hc_gun_hold(hc_world *world, int index, hc_weapon weapon) {
    hc_player *player = &world->players[index];
    if (!player->pack.counts[weapon]) return;
    player->weapon = weapon;
    player->reloading = 0;
    player->changing = CHANGE_TICKS;
    hc_emit(world, HC_EVENT_CHANGED_GUN, index, (int)weapon, player->position);
}

void hc_gun_cycle(hc_world *world, int index, int step) {
    const hc_player *player = &world->players[index];
    for (int i = 1; i < HC_WEAPON_COUNT; i++) {
        int weapon = ((int)player->weapon + HC_WEAPON_COUNT + i * step) % HC_WEAPON_COUNT;
        if (!player->pack.counts[weapon]) continue;
        hc_gun_hold(world, index, (hc_weapon)weapon);
        return;
    }
}

static int rounds_to_load(const hc_player *player) {
    return hc_mini(gun_of(player)->magazine - player->pack.loaded[player->weapon],
                   player->pack.counts[HC_GEAR_AMMO]);
}

bool hc_gun_reload(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    if (!hc_is_armed(player) || player->reloading || rounds_to_load(player) == 0) return false;
    player->reloading = hc_weapon_kind_of((hc_weapon)player->weapon)->reload;
    hc_emit(world, HC_EVENT_RELOADING, index, (int)player->weapon, player->position);
    return true;
}

/* Rounds move only when a reload ends, so one that is cut short loses none. */
static void go_on_reloading(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    player->changing -= player->changing > 0;
    if (player->reloading == 0 || --player->reloading > 0) return;
    int rounds = rounds_to_load(player);
    player->pack.loaded[player->weapon] += (uint16_t)rounds;
    player->pack.counts[HC_GEAR_AMMO] -= (uint16_t)rounds;
    hc_emit(world, HC_EVENT_RELOADED, index, (int)player->weapon, player->position);
}

static void pull_trigger(hc_world *world, int index, bool fresh_press) {
    hc_player *player = &world->players[index];
    const hc_weapon_kind *kind = hc_weapon_kind_of((hc_weapon)player->weapon);
    uint16_t *loaded = &player->pack.loaded[player->weapon];
    if (!hc_is_armed(player) || player->reloading || player->changing || player->since_shot < kind->cooldown)
        return;
    if (*loaded < gun_of(player)->rounds_per_shot) {
        if (!hc_gun_reload(world, index) && fresh_press)
            hc_emit(world, HC_EVENT_DRY_FIRE, index, 0, player->position);
        return;
    }
    *loaded -= (uint16_t)gun_of(player)->rounds_per_shot;
    player->since_shot = 0;
    hc_emit(world, HC_EVENT_SHOT, index, (int)player->weapon, player->position);
    hc_noise_make(world, kind->noise, player->position, kind->loudness);
    bool hit = false;
    for (int pellet = 0; pellet < kind->pellets; pellet++) {
        /* The first is on the centre ray, so what the crosshair says is so. */
        float stray = pellet ? hc_random_float(&world->state->random, -kind->spread, kind->spread) : 0;
        hit |= hc_shot_fire(world, index, player->angle + stray, kind);
    }
    world->state->tally.shots++;
    world->state->tally.hits += hit;
    if (hit) player->since_hit = 0;
}

void hc_pack_equip(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    player->pack = world->starting_pack;
    while (!hc_is_armed(player) && player->weapon + 1 < HC_WEAPON_COUNT) player->weapon++;
}

void hc_pack_wield(hc_world *world, int index, hc_command command, uint32_t pressed) {
    go_on_reloading(world, index);
    if (command.handling) hc_items_handle(world, index, command);
    if (command.buttons & HC_BUTTON_FIRE) pull_trigger(world, index, pressed & HC_BUTTON_FIRE);
}

static float lowered(const hc_player *player) {
    int since_start = hc_weapon_kind_of((hc_weapon)player->weapon)->reload - player->reloading;
    float dip = hc_minf((float)hc_mini(since_start, player->reloading) / LOWERING_TICKS, 1);
    return hc_maxf((float)player->changing / CHANGE_TICKS, RELOAD_DIP * dip);
}

void hc_pack_show(const hc_world *world, const hc_player *player, hc_hud *hud) {
    int frame = 1 + player->since_shot / FRAME_TICKS;
    hud->pack = player->pack;
    hud->ammo = player->pack.counts[HC_GEAR_AMMO] + player->pack.loaded[player->weapon];
    hud->weapon = (uint8_t)player->weapon;
    hud->weapon_frame = (uint8_t)(frame < HC_WEAPON_FRAMES ? frame : 0);
    hud->unarmed = !hc_is_armed(player);
    hud->reloading = player->reloading > 0;
    hud->lowered = lowered(player);
    hud->on_target =
        hc_is_in_play(world, player) && !hud->unarmed && hc_aim(world, player, player->angle) != HC_NOBODY;
    if (hc_weapon_kind_of((hc_weapon)player->weapon)->noise != HC_NOISE_LOUD)
        hud->muzzle_flash *= QUIET_FLASH;
}
