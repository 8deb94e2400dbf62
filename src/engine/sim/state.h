/* Everything about a world that changes. It holds no pointers and no padding, so that it can be copied
 * as bytes, and is the same on 32-bit and 64-bit machines. Every member has a row in state_fields.c. Timers
 * count ticks down to 0. */
#ifndef HC_SIM_STATE_H
#define HC_SIM_STATE_H

#include "engine/kinds/inventory.h"
#include "engine/mind/mind.h"
#include "engine/sim/gadgets/gadget_state.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct hc_state {
    hc_random random;
    hc_tally tally;
    hc_fire_slots slots;
    uint32_t tick;
    uint32_t keys; /* the crew shares them */
    uint32_t enemies_held;
    uint32_t walls_moved; /* cells that pushwalls have entered or left */
    uint32_t next_spark;
    int32_t terminals_left, regulators_left;
    int32_t countdown;    /* to the explosion, once it has begun */
    int32_t victory;      /* ticks until the level is won, by a switch or an enemy's fall */
    int32_t lives_bought; /* with points */
    uint32_t padding;     /* to a whole number of `random`'s words */
    /* A bit for each guard that has counted as fooled, or never can. */
    uint32_t counted_guards[(HC_MAX_ENEMIES + 1) / 32];
} hc_state;

typedef struct hc_player {
    hc_vec2 position, velocity; /* cells a second */
    float z, rising;            /* of the feet, and their speed upward */
    float eye;                  /* above the floor of the level; it trails the feet */
    float angle, pitch;
    float stride; /* degrees of the walk cycle */
    float pace;   /* over the ground; 1 is a run */
    float hurt_from;
    int32_t health;
    hc_inventory inventory;
    uint16_t weapon; /* the gear number of the one chosen, which is in hand if the inventory has it */
    int32_t reloading, changing;                              /* a gun */
    int32_t attack_tick, attack_fired;                        /* with a ranked weapon */
    uint32_t buttons;                                         /* the last tick's */
    int32_t since_shot, since_hit, since_hurt, since_refusal; /* ticks, up to HC_LONG_AGO */
    uint16_t airborne, crouched;
} hc_player;

/* In co-op, goes with the hc_player of the same index. An empty seat's player has no health. */
typedef struct hc_seat {
    int32_t taken;
    int32_t revival; /* ticks that a crewmate has stood by */
} hc_seat;

typedef struct hc_enemy {
    hc_vec2 position;
    float facing, stride;
    uint16_t type, look; /* a kind, which is none in a vacant slot, and hc_look */
    int32_t health;
    int32_t wind_up, recovery, repeats_left, since_strike;
    int32_t since_hurt; /* for the dead, since they fell */
    uint16_t moving;
    uint16_t announced; /* a chaser, that it has found a player */
} hc_enemy;

/* Goes with the hc_enemy of the same index. */
typedef struct hc_guard {
    hc_mind mind;
    hc_random random; /* of its ears and its aim; its own, so that no other guard's draws move it */
    hc_vec2 noise_place;
    uint32_t noise;   /* hc_noise, waiting for the next scan */
    int32_t watching; /* the player in its last scan */
    int32_t partner, signal_left;
    uint32_t announced; /* the last hc_guard_state that it gave a sign of */
    uint32_t has_seen;  /* a player for certain, since it was last calm */
    hc_panel_memory panels;
    int32_t report_left;
    int32_t arrives_in;    /* a reserve, once it is called */
    uint16_t reserve_kind; /* none unless it is a reserve, whose hc_enemy is vacant until it arrives */
    uint8_t is_disabled;   /* a camera */
    uint8_t reports_lie;   /* what it has to report came from no player, which its mind cannot know */
} hc_guard;

/* A thing that stays where it is: a pickup, an objective, an exit, scenery. */
typedef struct hc_item {
    hc_vec2 position;
    float z, facing;
    uint16_t type; /* a kind; none for a free slot */
    uint8_t look;  /* in place of its kind's, or 0 */
    uint8_t dropped;
    int32_t amount; /* how many; a gun's rounds; a terminal's ticks copied; 1 for a sabotaged regulator */
} hc_item;

typedef enum hc_survivor_state {
    HC_SURVIVOR_WAITING,
    HC_SURVIVOR_FOLLOWING,
    HC_SURVIVOR_SAFE,
    HC_SURVIVOR_DEAD
} hc_survivor_state;

typedef struct hc_survivor {
    hc_vec2 position;
    float facing, stride, pace;
    int32_t health, since_hurt, fright;
    int32_t steps_behind;
    uint8_t state;  /* hc_survivor_state */
    uint8_t escort; /* the player that it follows */
    uint8_t sees_help, ducked;
} hc_survivor;

typedef struct hc_noisemaker {
    hc_vec2 position, velocity;
    float z, rising;
    int32_t life; /* 0 for a free slot; it runs down once at rest */
} hc_noisemaker;

typedef struct hc_bolt {
    hc_vec2 position, velocity;
    float z, rising;
    int16_t damage; /* 0 for a free slot */
    uint16_t look;
} hc_bolt;

/* A player's projectile. Each player has HC_MISSILES_PER_PLAYER slots, in a level that has such a weapon. */
typedef struct hc_missile {
    hc_vec2 position, velocity;
    hc_vec2 origin;
    float z, rising;
    uint16_t weapon;  /* a kind; none for a free slot */
    uint16_t counted; /* in the tally's hits, if it hits: the first of a shot is */
} hc_missile;

typedef struct hc_spark {
    hc_vec2 position;
    float z;
    int32_t life;
    int32_t own_look; /* 1 + its look, or 0 for HC_LOOK_SPARK */
} hc_spark;

/* Goes with the hc_motion of the same index. */
typedef struct hc_mover {
    int16_t direction; /* 1 opening or sliding, -1 closing, 0 at rest */
    int16_t wait;      /* until an open door closes */
} hc_mover;

/* One for each player, enemy, item and survivor, in that order, which is also that of their sprites' ids. */
typedef struct hc_entity_slot {
    uint16_t generation;
} hc_entity_slot;

/* The rest is only in a level with triggers. */
enum { HC_QUEUED_SAYINGS = 12 };

typedef struct hc_trigger_state {
    uint32_t progress;     /* counts the actions that could bear on winning */
    uint32_t change_count; /* the last hc_change's order */
    uint16_t ending;       /* the hc_outcome that a trigger has settled on */
    uint16_t ending_ticks; /* at least until that takes effect */
    uint32_t objective;    /* the action that worded it, plus 1 */
    uint16_t sayings[HC_QUEUED_SAYINGS], saying_ages[HC_SHOWN_SAYINGS]; /* texts, oldest first */
} hc_trigger_state;

/* Goes with the trigger of the same index. */
typedef struct hc_firing {
    uint16_t count;
} hc_firing;

/* What a trigger has done with a door. */
typedef enum hc_hold { HC_NOT_HELD, HC_HELD_OPEN, HC_HELD_SHUT } hc_hold;

/* These two are only in a level with alarm panels. */
typedef struct hc_alarm_state {
    hc_sighting sighting; /* the newest that was reported */
    hc_belief_header map;
    int32_t left;
    uint32_t began_at; /* a tick */
    int32_t panel;     /* that took the last report */
    uint32_t is_false;
} hc_alarm_state;

/* Goes with the hc_player of the same index. */
typedef struct hc_panel_work {
    int32_t panel, ticks; /* how long they have been at it, or 0 */
    uint32_t refused_at;  /* the last tick on which an exit would not let them out */
} hc_panel_work;

#pragma GCC diagnostic pop

enum { HC_LONG_AGO = 10 * HC_TICK_RATE };

static inline void hc_age(int32_t *since) { *since += *since < HC_LONG_AGO; }

/* From 1, on the tick that something happened, to 0. */
static inline float hc_fading(int since, int ticks) { return hc_maxf(1 - (float)since / (float)ticks, 0); }

#endif
