/* The numbers that tell one enemy, weapon or difficulty from another. Times are in ticks, and speeds in
 * cells a second. */
#ifndef HC_SIM_KINDS_H
#define HC_SIM_KINDS_H

#include "level/things.h"
#include "mind/mind.h"

typedef struct hc_enemy_kind {
    bool chases; /* has no mind: it knows where the player is, and its touch kills */
    hc_nature nature;
    int health, score;
    float height;
    float turn_rate; /* degrees a second */
    int damage, wind_up, recovery;
} hc_enemy_kind;

typedef struct hc_weapon_kind {
    int damage, pellets;
    float spread; /* degrees to either side */
    int surprise; /* times the damage, to an unaware guard */
    int cooldown, reload;
    hc_noise noise;
    int loudness; /* cells that the noise travels */
} hc_weapon_kind;

typedef struct hc_difficulty {
    int damage_percent; /* of what enemies deal */
    float aim_error;    /* cells to either side, for each cell of distance */
    float chaser_pace;
} hc_difficulty;

const hc_enemy_kind *hc_enemy_kind_of(hc_thing_type type);
const hc_weapon_kind *hc_weapon_kind_of(hc_weapon weapon);
const hc_difficulty *hc_difficulty_of(int difficulty);

#endif
