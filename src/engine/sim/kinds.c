#include "engine/sim/sim.h"

/* clang-format off */
static const hc_enemy_kind ENEMIES[] = {
    /*                    sight  walk  run   attack engage melee  fearless  health score height turn */
    [HC_THING_SENTRY] = {{6.5f,  1.7f, 2.6f, 6.5f,  5.8f,  false, false},   {60},  100,  0.72f, 270,
                         .attack = {HC_ATTACK_BOLT, .damage = 12, .wind_up = 22, .recovery = 42}},
    [HC_THING_HOUND]  = {{6.5f,  1.9f, 4.0f, 0.75f, 0.68f, true,  false},   {40},  100,  0.36f, 400,
                         .attack = {HC_ATTACK_BITE, .damage = 14, .wind_up = 12, .recovery = 28}},
    [HC_THING_SCOUT]  = {{10,    2.0f, 3.6f, 0,     0,     false, false},   {20},  150,  0.65f, 360,
                         .attack = {0}},
    [HC_THING_HEAVY]  = {{8,     1.1f, 1.5f, 8,     7.2f,  false, false},   {180}, 300,  0.88f, 130,
                         .attack = {HC_ATTACK_BOLT, .damage = 16, .wind_up = 16, .recovery = 20}},
    [HC_THING_CHASER] = {{12,    1.5f, 1.5f, 0.48f, 0,     true,  true},    {20},  100,  0.65f, 360,
                         .attack = {HC_ATTACK_TOUCH, .damage = 2 * HC_FULL_HEALTH}, .chases = true},
};

static const hc_weapon_kind WEAPONS[HC_WEAPON_COUNT] = {
    /*                     damage pellets spread surprise cooldown reload noise           loudness */
    [HC_WEAPON_RIFLE]   = {20,    1,      0,     1,       15,      75,    HC_NOISE_LOUD,  16},
    [HC_WEAPON_PISTOL]  = {20,    1,      0,     3,       22,      60,    HC_NOISE_FAINT, 2},
    [HC_WEAPON_SHOTGUN] = {14,    8,      7,     1,       48,      105,   HC_NOISE_LOUD,  20},
};
/* clang-format on */

const hc_rules HC_HULLCAST_RULES = {
    .crouch_speed = 1.4f,
    .walk_speed = 2.7f,
    .run_speed = 4.6f,
    .backward_pace = 1,
    .acceleration = 36,
    .door_step = 1 / 32.0f,
    .pushwall_step = 1 / 64.0f,
    .door_wait = 4 * HC_TICK_RATE,
    .prop_radius = 0.2f,
    .touch_range = HC_TOUCH_RANGE,
    .secret_score = 500,
    .win_score = 1000,
    .stealth = true,
    .difficulties = {{50, 0.09f, 0.75f}, {100, 0.06f, 1}, {130, 0.045f, 1.2f}, {150, 0.04f, 1.45f}},
    .equip = hc_pack_equip,
    .wield = hc_pack_wield,
    .touch = hc_pack_touch,
    .show = hc_pack_show,
};

const hc_enemy_kind *hc_enemy_kind_of(hc_thing_type type) {
    return type < HC_THING_WOLF_GUARD ? &ENEMIES[type] : &HC_WOLFENSTEIN_ENEMIES[type - HC_THING_WOLF_GUARD];
}

const hc_weapon_kind *hc_weapon_kind_of(hc_weapon weapon) { return &WEAPONS[weapon]; }

int hc_full_health(const hc_enemy_kind *kind, int difficulty) {
    while (kind->health[difficulty - 1] == 0) difficulty--;
    return kind->health[difficulty - 1];
}
