/* The gun in a player's hands: firing, reloading and changing it. */
#include "engine/sim/sim.h"

enum { CHANGE_TICKS = 18, LOWERING_TICKS = 10, FRAME_TICKS = 4 };
static const float RELOAD_DIP = 0.55f, QUIET_FLASH = 0.3f;

void hc_gun_hold(hc_world *world, int index, int gear) {
    hc_player *player = &world->players[index];
    player->weapon = (uint16_t)gear;
    player->reloading = 0;
    player->changing = CHANGE_TICKS;
    hc_emit(world, HC_EVENT_CHANGED_GUN, index, hc_chosen_weapon(world, player)->hand, player->position);
}

void hc_gun_cycle(hc_world *world, int index, int step) {
    const hc_player *player = &world->players[index];
    int count = world->kinds->weapon_count, from = hc_chosen_weapon(world, player)->number;
    for (int i = 1; i < count; i++) {
        int gear = world->kinds->weapons[(from + count + i * step) % count];
        if (!player->inventory.counts[gear]) continue;
        hc_gun_hold(world, index, gear);
        return;
    }
}

static int rounds_to_load(const hc_world *world, const hc_player *player) {
    return hc_mini(hc_chosen_weapon(world, player)->magazine - player->inventory.loaded[player->weapon],
                   player->inventory.counts[HC_GEAR_AMMO]);
}

bool hc_gun_reload(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    if (!hc_is_armed(player) || player->reloading || rounds_to_load(world, player) == 0) return false;
    player->reloading = hc_chosen_weapon(world, player)->reload;
    hc_emit(world, HC_EVENT_RELOADING, index, hc_chosen_weapon(world, player)->hand, player->position);
    return true;
}

/* Rounds move only when a reload ends, so one that is cut short loses none. */
static void advance_timers(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    player->changing -= player->changing > 0;
    if (player->reloading == 0 || --player->reloading > 0) return;
    int rounds = rounds_to_load(world, player);
    player->inventory.loaded[player->weapon] += (uint16_t)rounds;
    player->inventory.counts[HC_GEAR_AMMO] -= (uint16_t)rounds;
    hc_emit(world, HC_EVENT_RELOADED, index, hc_chosen_weapon(world, player)->hand, player->position);
}

static void pull_trigger(hc_world *world, int index, bool fresh_press) {
    hc_player *player = &world->players[index];
    const hc_weapon_stats *gun = hc_chosen_weapon(world, player);
    uint16_t *loaded = &player->inventory.loaded[player->weapon];
    if (!hc_is_armed(player) || player->reloading || player->changing || player->since_shot < gun->cooldown)
        return;
    if (*loaded < gun->rounds_per_shot) {
        if (!hc_gun_reload(world, index) && fresh_press)
            hc_emit(world, HC_EVENT_DRY_FIRE, index, 0, player->position);
        return;
    }
    *loaded -= (uint16_t)gun->rounds_per_shot;
    player->since_shot = 0;
    hc_emit(world, HC_EVENT_SHOT, index, hc_chosen_weapon(world, player)->hand, player->position);
    hc_noise_make(world, gun->quiet ? HC_NOISE_FAINT : HC_NOISE_LOUD, player->position, gun->loudness);
    bool hit = false;
    for (int pellet = 0; pellet < gun->pellets; pellet++) {
        /* The first is on the centre ray, so what the crosshair says is so. */
        float stray = pellet ? hc_random_float(&world->state->random, -gun->spread, gun->spread) : 0;
        hit |= hc_shot_fire(world, index, player->angle + stray, gun);
    }
    world->state->tally.shots++;
    world->state->tally.hits += hit;
    if (hit) player->since_hit = 0;
}

void hc_guns_equip(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    player->inventory = hc_inventory_of_pack(&world->starting_pack);
    hc_inventory_fit_magazines(world->kinds, &player->inventory);
    for (int i = 0; i < world->kinds->weapon_count; i++) {
        player->weapon = world->kinds->weapons[i];
        if (hc_is_armed(player)) return;
    }
}

void hc_guns_step(hc_world *world, int index, hc_command command, uint32_t pressed) {
    advance_timers(world, index);
    if (command.handling) hc_items_handle(world, index, command);
    if (command.buttons & HC_BUTTON_FIRE) pull_trigger(world, index, pressed & HC_BUTTON_FIRE);
}

static float lowered(const hc_world *world, const hc_player *player) {
    int since_start = hc_chosen_weapon(world, player)->reload - player->reloading;
    float dip = hc_minf((float)hc_mini(since_start, player->reloading) / LOWERING_TICKS, 1);
    return hc_maxf((float)player->changing / CHANGE_TICKS, RELOAD_DIP * dip);
}

void hc_guns_show(const hc_world *world, const hc_player *player, hc_hud *hud) {
    int frame = 1 + player->since_shot / FRAME_TICKS;
    hc_hud_show_inventory(world->kinds, &player->inventory, player->weapon, hud);
    hud->ammo = player->inventory.counts[HC_GEAR_AMMO] + player->inventory.loaded[player->weapon];
    hud->weapon_frame = (uint8_t)(frame < HC_WEAPON_FRAMES ? frame : 0);
    hud->unarmed = !hc_is_armed(player);
    hud->reloading = player->reloading > 0;
    hud->lowered = lowered(world, player);
    hud->on_target =
        hc_is_in_play(world, player) && !hud->unarmed && hc_aim(world, player, player->angle) != HC_NOBODY;
    if (hc_chosen_weapon(world, player)->quiet) hud->muzzle_flash *= QUIET_FLASH;
}
