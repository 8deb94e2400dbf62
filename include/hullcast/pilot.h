/* The pilot: a rule-based bot that knows no particular game, and gives the reason for all that it does.
 *
 *     facts -> situation report -> rules -> orders -> evidence -> actuator -> controls
 *
 * An adapter describes its game and the level's terrain once. Then on each tick it gives facts and takes
 * controls. autopilot.h and doom.h are two such adapters. Lengths are in the game's own units, with x to
 * the right and y down, and angles are degrees clockwise from +x.
 *
 * The caller owns the pilot. The pilot borrows all that its desc points to, and the facts only for one
 * call. A step allocates nothing, and the same facts, frames and seed give the same controls on every
 * platform.
 *
 *     extern const hc_pilot_game GAME; // these four are the adapter's
 *     extern const hc_terrain TERRAIN;
 *     bool sense(hc_pilot_facts *facts); // false when play is over
 *     void act(hc_pilot_controls controls);
 *     hc_pilot *pilot = hc_pilot_create(&(hc_pilot_desc){.game = &GAME, .terrain = &TERRAIN}, &error);
 *     hc_pilot_facts facts = {0};
 *     while (pilot && sense(&facts)) act(hc_pilot_step(pilot, &facts, NULL));
 *     if (pilot) hc_pilot_end(pilot, &facts);
 *     hc_pilot_destroy(pilot);
 */
#ifndef HULLCAST_PILOT_H
#define HULLCAST_PILOT_H

#include "evidence.h"
#include "eye.h"
#include "orders.h"
#include "terrain.h"

typedef struct hc_pilot hc_pilot;

/* One of the game's weapons. Damage is in shares of the pilot's own full health. */
typedef struct hc_pilot_weapon {
    const char *name; /* in lower case, as orders name it */
    float damage_per_second;
    float range;         /* beyond which it is not worth firing */
    float best_range;    /* up to which it does all of that damage; at `range` it does a third */
    float blast;         /* splash radius: nearer than this it hurts the shooter */
    float shot_speed;    /* units a second; 0 for hitscan */
    float delay;         /* seconds from the trigger to the shot */
    float aim_help;      /* autoaim: degrees to either side */
    int plenty;          /* shots that count as well supplied; 0 if it needs no ammunition */
    bool single;         /* semi-automatic: each shot needs a new press */
    bool melee;          /* it is worth having beside one that shoots, whichever does more damage */
    float silent_damage; /* of one shot at an unaware enemy, if others would not hear it; otherwise 0 */
} hc_pilot_weapon;

/* What an experienced player knows of sneaking in a game. All zero in a game that has none. The
 * terrain's cells should be about a doorway wide.
 *
 * An enemy sees over 90 degrees. The pilot's clarity is its cell's exposure, times `crouch_clarity` when it
 * crouches. It shows within about that share of an enemy's sight, and the sooner the nearer it is. */
typedef struct hc_stealth {
    float walk_pace, crouch_pace; /* a second; both are silent */
    float crouch_clarity;
    float takedown_reach;
    float enemy_pace, enemy_stride; /* of a calm one: a second, and from one step that is heard to the next */
    float earshot;                  /* within which the pilot is told of an enemy's steps */
    float door_noise, hatch_noise;  /* how far a door is heard when opened from a crouch, and a low one */
    float load_noise, run_noise;    /* and a walking step with a load, and a running one */
    float spoof_reach, spoof_throw; /* how near an enemy must be, and how far off it is sent */
    float lure_throw, lure_noise;   /* how far a lure flies, and is heard */
} hc_stealth;

/* A game's units and weapons. The pilot keeps the pointers. */
typedef struct hc_pilot_game {
    float ticks_per_second;
    int ticks_per_decision;
    float pace;          /* running speed, a second; an estimate that the odometer refines */
    float turn_rate;     /* degrees a second: the most that the pilot asks for */
    float acceleration;  /* units a second, each second */
    float field_of_view; /* degrees across */
    hc_walker walker;
    int weapon_count;
    const hc_pilot_weapon *weapons;
    hc_stealth stealth;
} hc_pilot_game;

/* What an experienced player knows of one kind of enemy. */
typedef struct hc_foe {
    const char *name; /* the pilot keeps the pointer */
    float radius;
    float toughness;         /* hit points, in shares of the pilot's full health; 0 if invulnerable */
    float damage_per_second; /* from close by */
    float reach;             /* of its attack */
    float wind_up;           /* seconds from the first sign of an attack to the blow */
    bool instant;            /* hitscan, which hits less often from afar */
    float sight, pace;       /* how far it sees, and how fast it walks when calm; only for sneaking */
    bool fixed;              /* a camera */
} hc_foe;

/* As an enemy's looks or voice show it. One that is seen, and shows nothing, is taken to be fighting. */
typedef enum hc_alertness {
    HC_ALERTNESS_UNKNOWN,
    HC_ALERTNESS_CALM,
    HC_ALERTNESS_SUSPICIOUS,
    HC_ALERTNESS_SEARCHING,
    HC_ALERTNESS_HUNTING,
    HC_ALERTNESS_FIGHTING,
    HC_ALERTNESS_REPORTING, /* it is off to raise an alarm, or is raising one */
} hc_alertness;

/* An enemy or a projectile, seen or heard on this tick. Of a sound, only `position` and `alertness` count. */
typedef struct hc_contact {
    int id; /* the same for as long as it lasts */
    hc_foe foe;
    hc_vec2 position;
    bool seen;
    bool attacking, fallen; /* as its pose shows */
    float facing;
    hc_alertness alertness;
} hc_contact;

/* What the game tells the pilot on each tick. */
typedef struct hc_pilot_facts {
    hc_vec2 position;
    float z, angle;
    float hindrance;       /* the share of its speed that a crouch or a load takes away */
    float health;          /* 1 is full */
    float medkit;          /* what HC_PRESS_HEAL would restore at most; 0 with none carried */
    int weapon;            /* in hand: an index into the game's weapons */
    uint32_t weapons_held; /* 1 << weapon */
    int shots_left[HC_MAX_PILOT_WEAPONS];
    float spent; /* the share of the magazine that is empty */
    bool reloading;
    bool can_take_down;               /* HC_PRESS_USE would fell an enemy */
    uint32_t keys;                    /* 1 << key */
    float damage_dealt, damage_taken; /* so far, as shares of full health */
    bool knows_hurt_from;
    float hurt_from; /* the angle toward whatever last hurt it */
    int enemy_count, missile_count;
    const hc_contact *enemies, *missiles;
    hc_survey survey; /* the level's changing state */
    float load;       /* the share of its speed that a load alone takes away */
    bool is_seen;     /* the game shows that an enemy is sure of it */
    bool made_noise;  /* on this tick, at `noise_place`: by a door, a shot, a lure or the like */
    hc_vec2 noise_place;
    int lures, decoys, spoofs; /* carried, for the presses of those names */
    float time_left;           /* seconds until play is cut short, apart from any countdown; or 0 */
} hc_pilot_facts;

enum {
    HC_PRESS_FIRE = 1 << 0,
    HC_PRESS_USE = 1 << 1,
    HC_PRESS_RUN = 1 << 2,
    HC_PRESS_CROUCH = 1 << 3,
    HC_PRESS_JUMP = 1 << 4,
    HC_PRESS_RELOAD = 1 << 5,
    HC_PRESS_HEAL = 1 << 6,  /* with a carried medkit */
    HC_PRESS_LURE = 1 << 7,  /* throws one ahead */
    HC_PRESS_DECOY = 1 << 8, /* puts up a figure ahead */
    HC_PRESS_SPOOF = 1 << 9, /* makes an unaware enemy that is near believe in a sighting ahead */
};

/* What the pilot does on one tick. */
typedef struct hc_pilot_controls {
    float forward, strafe; /* -1 to 1; positive strafe is right */
    float turn;            /* degrees this tick; positive is right */
    uint32_t presses;      /* HC_PRESS_ bits */
    int weapon;            /* to change to, or -1 */
} hc_pilot_controls;

typedef struct hc_pilot_desc {
    const hc_pilot_game *game;
    const hc_terrain *terrain;
    hc_evidence *evidence; /* learned from and added to; NULL keeps to the fixed priority */
    hc_eye *eye;           /* may be NULL */
    uint64_t seed;
} hc_pilot_desc;

/* NULL, with an error, for a game or terrain whose numbers are out of range. */
HC_API hc_pilot *hc_pilot_create(const hc_pilot_desc *desc, hc_error *error);
HC_API void hc_pilot_destroy(hc_pilot *pilot);

HC_API const hc_pilot_game *hc_pilot_game_of(const hc_pilot *pilot);

/* Gives it a person's limits from the next step on, or lifts them. It learns of enemies, shots and hits 250
 * ms late, its aim is off by 3 degrees (root mean square), and it turns 180 degrees a second at most. */
HC_API bool hc_pilot_set_handicap(hc_pilot *pilot, bool handicap, hc_error *error);
HC_API bool hc_pilot_has_handicap(const hc_pilot *pilot);

/* A loud pilot, which is the default, fights whatever it meets. A quiet one sneaks until it is found. */
typedef enum hc_pilot_style { HC_STYLE_LOUD, HC_STYLE_QUIET } hc_pilot_style;

/* "loud" or "quiet", and NULL for any other number. */
HC_API const char *hc_pilot_style_name(int style);

/* From the next decision on. Quiet fails in a game with no `stealth`, and for a pilot with evidence. */
HC_API bool hc_pilot_set_style(hc_pilot *pilot, hc_pilot_style style, hc_error *error);
HC_API hc_pilot_style hc_pilot_style_of(const hc_pilot *pilot);

/* Whether the next step makes a decision, and so would like a frame. */
HC_API bool hc_pilot_decides_next(const hc_pilot *pilot);

/* One tick. `frame` may be NULL. */
HC_API hc_pilot_controls hc_pilot_step(hc_pilot *pilot, const hc_pilot_facts *facts,
                                       const hc_eye_frame *frame);

/* Call when play is over, so that the evidence learns how it ended. */
HC_API void hc_pilot_end(hc_pilot *pilot, const hc_pilot_facts *facts);

/* Gives an order, from the next decision on. Text outside the vocabulary changes nothing, and fails
 * with a message that shows the vocabulary. */
HC_API bool hc_pilot_order(hc_pilot *pilot, const char *text, hc_error *error);

/* The measured speed and turn rate, and what stuck detection has found. */
typedef struct hc_odometer_reading {
    float pace, turn_rate; /* a second */
    int pace_samples, turn_samples;
    int stuck_events;
    bool escaping;
} hc_odometer_reading;

/* The latest decision, and what it was based on. */
typedef struct hc_decision {
    uint32_t number; /* from 1; 0 before the first */
    float seconds;
    hc_report report;
    uint32_t admissible, struck; /* goals that the rules allow; those of them that orders forbid */
    hc_goal goal;
    bool overruled; /* the evidence chose it over the fixed priority */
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
