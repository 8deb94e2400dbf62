/* The numbers that tell one enemy, weapon or difficulty from another. Times are in ticks, and speeds in
 * cells a second. */
#ifndef HC_SIM_KINDS_H
#define HC_SIM_KINDS_H

#include "level/things.h"

typedef enum hc_attack { HC_ATTACK_BOLT, HC_ATTACK_BITE, HC_ATTACK_TOUCH } hc_attack;

typedef struct hc_enemy_kind {
    bool chases; /* knows where the player is, and takes the shortest way there */
    int health, score;
    float height;
    float run_speed;
    hc_attack attack;
    float attack_range;
    int damage, wind_up, recovery;
} hc_enemy_kind;

typedef struct hc_weapon_kind {
    int damage, cooldown;
} hc_weapon_kind;

typedef struct hc_difficulty {
    int damage_percent; /* of what enemies deal */
    float chaser_pace;
} hc_difficulty;

const hc_enemy_kind *hc_enemy_kind_of(hc_thing_type type);
const hc_weapon_kind *hc_weapon_kind_of(hc_weapon weapon);
const hc_difficulty *hc_difficulty_of(int difficulty);

#endif
