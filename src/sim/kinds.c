#include "sim/kinds.h"

static const hc_enemy_kind ENEMIES[] = {
    [HC_THING_SENTRY] = {.health = 60,
                         .score = 100,
                         .height = 0.72f,
                         .run_speed = 1.5f,
                         .attack = HC_ATTACK_BOLT,
                         .attack_range = 6.5f,
                         .damage = 12,
                         .wind_up = 24,
                         .recovery = 45},
    [HC_THING_HOUND] = {.health = 40,
                        .score = 100,
                        .height = 0.36f,
                        .run_speed = 3.4f,
                        .attack = HC_ATTACK_BITE,
                        .attack_range = 0.75f,
                        .damage = 14,
                        .wind_up = 14,
                        .recovery = 30},
    [HC_THING_CHASER] = {.chases = true,
                         .health = 20,
                         .score = 100,
                         .height = 0.65f,
                         .run_speed = 1.5f,
                         .attack = HC_ATTACK_TOUCH,
                         .attack_range = 0.48f},
};

static const hc_weapon_kind WEAPONS[HC_WEAPON_COUNT] = {
    [HC_WEAPON_RIFLE] = {.damage = 20, .cooldown = 15},
};

static const hc_difficulty DIFFICULTIES[] = {{50, 0.75f}, {100, 1}, {130, 1.2f}, {170, 1.45f}};

const hc_enemy_kind *hc_enemy_kind_of(hc_thing_type type) { return &ENEMIES[type]; }
const hc_weapon_kind *hc_weapon_kind_of(hc_weapon weapon) { return &WEAPONS[weapon]; }
const hc_difficulty *hc_difficulty_of(int difficulty) { return &DIFFICULTIES[difficulty - 1]; }
