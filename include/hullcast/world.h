/* A world is one level being played. Commands go in, one a player a tick; events and scenes come
 * out. The same level, seed and commands give the same bits on every platform. A tick allocates
 * nothing. Worlds share no state, so different threads may step different worlds. */
#ifndef HULLCAST_WORLD_H
#define HULLCAST_WORLD_H

#include "level.h"

typedef struct hc_world hc_world;

enum {
    HC_BUTTON_FIRE = 1 << 0,
    HC_BUTTON_USE = 1 << 1, /* acts once a press */
    HC_BUTTON_RUN = 1 << 2,
    HC_BUTTON_CROUCH = 1 << 3,
    HC_BUTTON_JUMP = 1 << 4,
};

enum {
    HC_FULL_STICK = 127, /* `forward` or `strafe` at full pace */
    HC_TURN_PER_DEGREE = 100,
    HC_LOOK_PER_SLOPE = 10000,
};

#define HC_MAX_PITCH 0.5f /* a slope, up or down */

/* One player's intent for one tick. Whole numbers, so that every value is a valid command. */
typedef struct hc_command {
    int8_t forward;
    int8_t strafe; /* positive is right */
    int16_t turn;  /* this tick's, positive is right */
    int16_t look;  /* this tick's change of pitch, positive is up */
    uint16_t buttons;
} hc_command;

typedef enum hc_event_type {
    HC_EVENT_SHOT,         /* `amount` is the hc_weapon */
    HC_EVENT_DRY_FIRE,     /* the trigger was pulled with no ammunition */
    HC_EVENT_WALL_HIT,     /* a shot or bolt met a wall */
    HC_EVENT_ENEMY_HIT,    /* `amount` is the damage */
    HC_EVENT_ENEMY_DIED,   /* here and in the next three, `amount` is the enemy's hc_look */
    HC_EVENT_ENEMY_ALERT,  /* it has found a player */
    HC_EVENT_ENEMY_ATTACK, /* it fired or struck */
    HC_EVENT_ENEMY_STEP,
    HC_EVENT_PLAYER_HURT, /* `amount` is the damage */
    HC_EVENT_PLAYER_DIED,
    HC_EVENT_FOOTSTEP, /* `amount` is 0 crouched, 1 walking, 2 running */
    HC_EVENT_JUMP,
    HC_EVENT_LAND,
    HC_EVENT_DOOR_OPENING,
    HC_EVENT_DOOR_CLOSING,
    HC_EVENT_DOOR_LOCKED, /* `amount` is the hc_key that it needs */
    HC_EVENT_PUSHWALL,    /* a secret was found */
    HC_EVENT_TOOK_HEALTH, /* here and in the next two, `amount` is what was gained */
    HC_EVENT_TOOK_AMMO,
    HC_EVENT_TOOK_SALVAGE,
    HC_EVENT_TOOK_KEY, /* `amount` is the hc_key */
    HC_EVENT_RESCUED,  /* `amount` is how many are left */
    HC_EVENT_WON,
    /* A guard's change of mind; `amount` is its hc_look. Engaging is HC_EVENT_ENEMY_ALERT. */
    HC_EVENT_GUARD_SUSPICIOUS,
    HC_EVENT_GUARD_HUNTING,
    HC_EVENT_GUARD_SEARCHING,
    HC_EVENT_GUARD_WITHDRAWING,
    HC_EVENT_GUARD_GAVE_UP,
    /* Two guards share what they know. The signal lasts HC_SIGNAL_TICKS unless it is broken. */
    HC_EVENT_SIGNAL_STARTED, /* `amount` is 1 if it carries news of a player */
    HC_EVENT_SIGNAL_DONE,
    HC_EVENT_SIGNAL_BROKEN,
    HC_EVENT_TAKEDOWN, /* in place of HC_EVENT_ENEMY_HIT and HC_EVENT_ENEMY_DIED */
    HC_EVENT_COUNT,
} hc_event_type;

enum { HC_NOBODY = -1, HC_SIGNAL_TICKS = 72 };

typedef struct hc_event {
    hc_event_type type;
    int player; /* who did it or suffered it, or HC_NOBODY */
    int amount;
    hc_vec2 position;
} hc_event;

/* Zero picks each default. */
typedef struct hc_world_desc {
    const hc_level *level;
    int difficulty; /* 1 to 4; 2 */
    int players;    /* 1 */
    uint64_t seed;  /* of the play stream */
    /* Leaves out the players and every enemy but the first guard, to watch it explore. A level with no
     * guard gets a sentry at its start. */
    bool lone_guard;
} hc_world_desc;

HC_API hc_world *hc_world_create(const hc_world_desc *desc, hc_error *error);
HC_API void hc_world_destroy(hc_world *world);

/* Starts over, exactly as a new world with this seed. */
HC_API void hc_world_reset(hc_world *world, uint64_t seed);

/* Advances one tick. Once the outcome is settled the world goes on, but players no longer act. */
HC_API void hc_world_step(hc_world *world, const hc_command *commands);

/* What happened in the last step. Valid until the next. */
HC_API const hc_event *hc_world_events(const hc_world *world, int *count);

/* Roots enemies to the spot, or frees them. They still turn and attack. */
HC_API void hc_world_hold_enemies(hc_world *world, bool held);

/* The level's grid with this world's doors and pushwalls. */
HC_API const hc_grid *hc_world_grid(const hc_world *world);

/* Totals for the whole crew. */
typedef struct hc_tally {
    uint32_t ticks;   /* stops when the outcome is settled */
    uint32_t outcome; /* hc_outcome */
    int32_t score;
    int32_t shots, hits;
    int32_t damage_dealt, damage_taken;
    int32_t kills, enemies;
    int32_t rescued, survivors;
    int32_t secrets_found, secrets;
} hc_tally;

HC_API hc_tally hc_world_tally(const hc_world *world);

/* Of all changing state. */
HC_API uint64_t hc_world_hash(const hc_world *world);

/* A scene large enough for this world, and what one player sees now, written into such a scene. */
HC_API hc_scene *hc_world_create_scene(const hc_world *world, hc_error *error);
HC_API void hc_world_scene(const hc_world *world, int player, hc_scene *scene);

#endif
