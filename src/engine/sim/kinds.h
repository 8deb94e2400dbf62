/* The numbers that tell one enemy, weapon, difficulty or game from another. Times are in ticks, and
 * speeds in cells a second. */
#ifndef HC_SIM_KINDS_H
#define HC_SIM_KINDS_H

#include "engine/level/things.h"
#include "engine/mind/mind.h"

typedef enum hc_attack_type {
    HC_ATTACK_BOLT, /* flies, and can be dodged */
    HC_ATTACK_BITE,
    HC_ATTACK_BULLET, /* lands at once, by Wolfenstein 3D's odds */
    HC_ATTACK_TOUCH,  /* on every tick of contact */
} hc_attack_type;

typedef struct hc_attack {
    hc_attack_type type;
    int damage, damage_roll; /* plus a random amount below the second */
    int wind_up, recovery;
    int repeats, repeat_gap; /* further strikes in a burst */
    int hesitation;          /* the mean wait before the next, for each cell of distance */
    float miss_chance;       /* of a bite */
    bool sharp;              /* bullets count the distance as two thirds */
    int look;                /* of a bolt; 0 is HC_LOOK_BOLT */
} hc_attack;

typedef enum hc_door_skill { HC_OPENS_UNLOCKED, HC_OPENS_NONE, HC_OPENS_ALL } hc_door_skill;

typedef struct hc_enemy_kind {
    hc_mind_params nature;
    int health[HC_MAX_DIFFICULTY]; /* 0 for the same as the one before */
    int score;
    float height;
    float turn_rate; /* degrees a second */
    hc_attack attack;
    int stun; /* by a hit */
    hc_door_skill doors;
    hc_thing_type drops, becomes; /* when it falls */
    bool chases;                  /* has no mind: it knows where the player is */
    bool unshootable;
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

struct hc_item;
struct hc_player;

typedef struct hc_rules {
    float crouch_speed, walk_speed, run_speed;
    float backward_pace; /* as a share of those */
    float acceleration;
    float door_step, pushwall_step; /* cells a tick */
    int door_wait;
    float prop_radius, touch_range;
    int secret_score, win_score;
    /* Players crouch, jump and take guards down, their steps and doors are heard, and marks show what
     * guards think. */
    bool stealth;
    hc_difficulty difficulties[HC_MAX_DIFFICULTY];

    /* What a player carries, and how it is used. */
    void (*equip)(hc_world *world, int player);
    void (*wield)(hc_world *world, int player, hc_command command, uint32_t pressed);
    void (*touch)(hc_world *world, int player, struct hc_item *item);
    void (*show)(const hc_world *world, const struct hc_player *player, hc_hud *hud);
} hc_rules;

extern const hc_rules HC_HULLCAST_RULES, HC_WOLFENSTEIN_RULES;
extern const hc_enemy_kind HC_WOLFENSTEIN_ENEMIES[]; /* from HC_THING_WOLF_GUARD */

const hc_enemy_kind *hc_enemy_kind_of(hc_thing_type type);
const hc_weapon_kind *hc_weapon_kind_of(hc_weapon weapon);
int hc_full_health(const hc_enemy_kind *kind, int difficulty);

#endif
