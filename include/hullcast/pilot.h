/* A rule-based player that knows no particular game, and can give the reason for all that it does.
 *
 *     facts -> situation report -> rules -> orders -> evidence -> actuator -> controls
 *
 * An adapter describes its game and the level's terrain once, and then each tick gives facts and takes
 * controls. Lengths are in the game's own units, with x to the right and y down. A step allocates
 * nothing, and the same facts, frames and seed give the same controls on every platform. */
#ifndef HULLCAST_PILOT_H
#define HULLCAST_PILOT_H

#include "evidence.h"
#include "eye.h"
#include "orders.h"
#include "terrain.h"

typedef struct hc_pilot hc_pilot;

/* Damage is in shares of the pilot's own full health. */
typedef struct hc_pilot_weapon {
    const char *name; /* in lower case, as orders name it */
    float damage_per_second;
    float range;      /* beyond which it is not worth firing */
    float best_range; /* up to which it does all of that damage; at `range` it does a third */
    float blast;      /* nearer than this it hurts whoever fires it */
    float shot_speed; /* a second; 0 if the shot lands at once */
    float delay;      /* seconds from the trigger to the shot */
    float aim_help;   /* degrees to either side within which the game aims it */
    int plenty;       /* shots that are enough to go on with; 0 if it needs no ammunition */
    bool single;      /* each shot needs a new press */
} hc_pilot_weapon;

/* A game's units and weapons. The pilot keeps the pointers. */
typedef struct hc_pilot_game {
    float ticks_per_second;
    int ticks_per_decision;
    float pace;          /* a second at a run, as a first guess: the odometer measures it */
    float turn_rate;     /* degrees a second: the most that the pilot asks for */
    float acceleration;  /* the change of pace in a second */
    float field_of_view; /* degrees across */
    hc_walker walker;
    int weapon_count;
    const hc_pilot_weapon *weapons;
} hc_pilot_game;

/* What a seasoned player knows of one kind of enemy. */
typedef struct hc_foe {
    const char *name; /* the pilot keeps the pointer */
    float radius;
    float toughness;         /* the damage that fells it; 0 if nothing does */
    float damage_per_second; /* from close by */
    float reach;             /* of its attack */
    float wind_up;           /* seconds from the first sign of an attack to the blow */
    bool instant;            /* its shots land at once, and less often from afar */
} hc_foe;

/* An enemy or its shot, seen or heard on this tick. Of a sound, only `position` counts. */
typedef struct hc_contact {
    int id; /* the same for as long as it lasts */
    hc_foe foe;
    hc_vec2 position;
    bool seen;
    bool attacking, fallen; /* as its pose shows */
} hc_contact;

typedef struct hc_pilot_facts {
    hc_vec2 position;
    float z, angle;
    float hindrance; /* the share of its pace that a crouch or a load takes away */
    float health;    /* 1 is full */
    float medkit;    /* what HC_PRESS_HEAL would restore at most; 0 with none carried */
    int weapon;
    uint32_t weapons_held; /* 1 << weapon */
    int shots_left[HC_MAX_PILOT_WEAPONS];
    float spent; /* the share of a magazine that HC_PRESS_RELOAD would fill */
    bool reloading;
    bool can_take_down; /* HC_PRESS_USE would fell an enemy */
    uint32_t keys;
    float damage_dealt, damage_taken; /* so far, as shares of full health */
    bool knows_hurt_from;
    float hurt_from; /* the angle toward whatever last hurt it */
    int enemy_count, missile_count;
    const hc_contact *enemies, *missiles;
    hc_survey survey;
} hc_pilot_facts;

enum {
    HC_PRESS_FIRE = 1 << 0,
    HC_PRESS_USE = 1 << 1,
    HC_PRESS_RUN = 1 << 2,
    HC_PRESS_CROUCH = 1 << 3,
    HC_PRESS_JUMP = 1 << 4,
    HC_PRESS_RELOAD = 1 << 5,
    HC_PRESS_HEAL = 1 << 6, /* with a carried medkit */
};

typedef struct hc_pilot_controls {
    float forward, strafe; /* -1 to 1; positive strafe is right */
    float turn;            /* degrees this tick; positive is right */
    uint32_t presses;
    int weapon; /* to change to, or -1 */
} hc_pilot_controls;

typedef struct hc_pilot_desc {
    const hc_pilot_game *game;
    const hc_terrain *terrain;
    hc_evidence *evidence; /* learned from and added to; NULL keeps to the fixed priority */
    hc_eye *eye;           /* may be NULL */
    uint64_t seed;
} hc_pilot_desc;

/* All that the desc points to must outlive the pilot. */
HC_API hc_pilot *hc_pilot_create(const hc_pilot_desc *desc, hc_error *error);
HC_API void hc_pilot_destroy(hc_pilot *pilot);

HC_API const hc_pilot_game *hc_pilot_game_of(const hc_pilot *pilot);

/* Whether the next step makes a decision, and so would like a frame. */
HC_API bool hc_pilot_decides_next(const hc_pilot *pilot);

/* One tick. `frame` may be NULL. */
HC_API hc_pilot_controls hc_pilot_step(hc_pilot *pilot, const hc_pilot_facts *facts,
                                       const hc_eye_frame *frame);

/* When play is over, so that the evidence learns how it ended. */
HC_API void hc_pilot_end(hc_pilot *pilot, const hc_pilot_facts *facts);

/* Gives an order, from the next decision on. Text outside the vocabulary changes nothing, and fails
 * with a message that shows the vocabulary. */
HC_API bool hc_pilot_order(hc_pilot *pilot, const char *text, hc_error *error);

typedef struct hc_odometer_reading {
    float pace, turn_rate; /* a second */
    int pace_samples, turn_samples;
    int stuck_events;
    bool escaping;
} hc_odometer_reading;

/* The latest decision, and what it stood on. */
typedef struct hc_decision {
    uint32_t number; /* from 1; 0 before the first */
    float seconds;
    hc_report report;
    uint32_t admissible, struck; /* sets of goals */
    hc_goal goal;
    bool overruled; /* the evidence put it before the fixed priority's choice */
    char reason[HC_REASON_SIZE];
    int order_count;
    hc_receipt orders[HC_MAX_ORDERS]; /* those that stand, each taken or refused */
    hc_odometer_reading odometer;
} hc_decision;

/* Each is valid until the next step or order. */
HC_API const hc_decision *hc_pilot_decision(const hc_pilot *pilot);
HC_API const hc_vec2 *hc_pilot_route(const hc_pilot *pilot, int *count);

/* Receipts are numbered from 0 as they are written, and the latest 64 are kept: older ones are NULL. */
HC_API uint32_t hc_pilot_receipt_count(const hc_pilot *pilot);
HC_API const hc_receipt *hc_pilot_receipt(const hc_pilot *pilot, uint32_t number);

#endif
