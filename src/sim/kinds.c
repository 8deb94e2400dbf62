#include "sim/kinds.h"

/* clang-format off */
static const hc_enemy_kind ENEMIES[] = {
    /*                          sight  walk  run   range  melee  health score height turn damage wind-up recovery */
    [HC_THING_SENTRY] = {false, {6.5f, 1.7f, 2.6f, 6.5f,  false}, 60,   100,  0.72f, 270, 12,    22,     42},
    [HC_THING_HOUND]  = {false, {6.5f, 1.9f, 4.0f, 0.75f, true},  40,   100,  0.36f, 400, 14,    12,     28},
    [HC_THING_SCOUT]  = {false, {10,   2.0f, 3.6f, 0,     false}, 20,   150,  0.65f, 360, 0,     0,      0},
    [HC_THING_HEAVY]  = {false, {8,    1.1f, 1.5f, 8,     false}, 180,  300,  0.88f, 130, 16,    16,     20},
    [HC_THING_CHASER] = {true,  {12,   1.5f, 1.5f, 0.48f, true},  20,   100,  0.65f, 360, 0,     0,      0},
};

static const hc_weapon_kind WEAPONS[HC_WEAPON_COUNT] = {
    /*                     damage pellets spread surprise cooldown reload noise          loudness */
    [HC_WEAPON_RIFLE]   = {20,    1,      0,     1,       15,      75,    HC_NOISE_LOUD,  16},
    [HC_WEAPON_PISTOL]  = {20,    1,      0,     3,       22,      60,    HC_NOISE_FAINT, 2},
    [HC_WEAPON_SHOTGUN] = {14,    8,      7,     1,       48,      105,   HC_NOISE_LOUD,  20},
};
/* clang-format on */

static const hc_difficulty DIFFICULTIES[] = {
    {50, 0.09f, 0.75f}, {100, 0.06f, 1}, {130, 0.045f, 1.2f}, {170, 0.03f, 1.45f}};

const hc_enemy_kind *hc_enemy_kind_of(hc_thing_type type) { return &ENEMIES[type]; }
const hc_weapon_kind *hc_weapon_kind_of(hc_weapon weapon) { return &WEAPONS[weapon]; }
const hc_difficulty *hc_difficulty_of(int difficulty) { return &DIFFICULTIES[difficulty - 1]; }
