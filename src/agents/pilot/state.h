/* The pilot's private state, and the functions that its files share. */
#ifndef HC_AGENTS_PILOT_STATE_H
#define HC_AGENTS_PILOT_STATE_H

#include "agents/pilot/combat/tracks.h"
#include "agents/pilot/handicap.h"
#include "agents/pilot/intent.h"
#include "agents/pilot/memory/trials.h"
#include "agents/pilot/navigation/navigator.h"
#include "agents/pilot/navigation/odometer.h"
#include "agents/pilot/orders.h"
#include "agents/pilot/stealth/sneak.h"
#include "base/assert.h"

/* The tracks behind the report's enemy, lost and incoming, copied at the decision. */
typedef struct hc_pilot_focus {
    hc_track enemy, lost, incoming;
    bool incoming_is_missile; /* not an enemy about to fire */
} hc_pilot_focus;

struct hc_pilot {
    const hc_pilot_game *game;
    const hc_terrain *terrain;
    hc_eye *eye;
    hc_navigator *navigator;
    hc_orders orders;
    hc_order_limits limits;
    hc_trials trials;
    hc_odometer odometer;
    hc_tracks enemies, missiles;
    hc_handicap *handicap; /* or NULL */
    hc_sneak *sneak;       /* NULL for a loud pilot */
    uint64_t seed;
    float turn_rate;    /* the most that it asks for */
    hc_view_point view; /* from which it sensed this tick's contacts */

    /* A span is five of the walker's radii, about a doorway's width. Tactics measure in spans, so that
     * they hold in any game's units. */
    float span;
    float tick, now; /* seconds: the length of a tick, and the time so far */
    uint32_t ticks;

    hc_decision decision;
    hc_pilot_focus focus;
    const hc_destination *proposed; /* the navigator's, by hc_destination_type */
    int weapon;                     /* the one that it wants in hand */
    bool on_route;                  /* it is following a path, not moving tactically */
    bool reloading;
    bool throws_decoy;
    float decoys_after; /* seconds */
    bool is_on_errand;
    hc_vec2 errand;       /* the last device that it set off for */
    float errand_seconds; /* spent on that one */

    hc_motion_sample sample; /* the last tick's */
    hc_pilot_intent intent;
    hc_vec2 velocity, tactical_move;
    float angle;
    uint32_t presses;
    float damage_dealt, damage_taken, hurt_at; /* as of the last tick */
    float no_damage_seconds;                   /* seconds with an enemy in view since it last did damage */

    /* The manoeuvre that gets it unstuck. */
    struct {
        hc_stuck cause;
        hc_escape plan;
        float heading, until;
        hc_vec2 from;
        int count;
    } escape;
};

static inline float hc_bearing_to(const hc_pilot_facts *facts, hc_vec2 point) {
    return hc_turn_between(facts->angle, hc_angle_of(hc_sub(point, facts->position)));
}

static inline bool hc_is_escaping(const hc_pilot *pilot) { return pilot->now < pilot->escape.until; }

static inline bool hc_is_sneaking(const hc_pilot *pilot) { return pilot->sneak && pilot->sneak->tactic; }

/* Leaves an enemy alone for a while, since fighting it leads nowhere. */
static inline void hc_pilot_ignore(hc_pilot *pilot, int enemy) {
    HC_ASSERT(enemy >= 0 && enemy < pilot->enemies.count);
    pilot->enemies.each[enemy].ignored_until = pilot->now + 4;
}

/* report.c */
hc_report hc_report_make(hc_pilot *pilot, const hc_pilot_facts *facts);

/* combat/threats.c */
/* The damage a second to expect from an enemy at a distance. */
float hc_threat_at(const hc_pilot *pilot, const hc_track *enemy, float distance);
/* Whether a hitscan attack is imminent. */
bool hc_is_about_to_fire(const hc_pilot *pilot, const hc_track *enemy);
/* The closest point of approach: the least distance between two bodies within `seconds`. */
float hc_closest_approach(hc_vec2 offset, hc_vec2 relative_velocity, float seconds);

/* combat/weapons.c */
uint32_t hc_weapons_usable(const hc_pilot *pilot, const hc_pilot_facts *facts);
/* The weapons that are better than any held, and so worth a detour. */
uint32_t hc_weapons_wanted(const hc_pilot *pilot, const hc_pilot_facts *facts);
float hc_ammo_level(const hc_pilot *pilot, const hc_pilot_facts *facts);
/* The share of its damage that a weapon does at a distance. */
float hc_weapon_effect(const hc_pilot_weapon *weapon, float distance);
int hc_weapon_for(const hc_pilot *pilot, const hc_pilot_facts *facts, float distance);
/* The distance at which it opens fire: less when ammunition is short. */
float hc_firing_range(const hc_pilot *pilot, const hc_pilot_facts *facts, int weapon);

/* combat/tactical_move.c */
/* The best direction to move in a fight, or zero to stand. `target` may be NULL. */
hc_vec2 hc_tactical_move(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target);

/* actuator.c */
typedef struct hc_move_request {
    hc_vec2 move;
    float facing;
    uint32_t presses;
    bool travelling, must_face;
} hc_move_request;

/* Once a decision: picks the route and the weapon for its goal. */
void hc_actuator_prepare(hc_pilot *pilot, const hc_pilot_facts *facts);
hc_pilot_controls hc_actuate(hc_pilot *pilot, const hc_pilot_facts *facts);

/* errands.c */
/* Once a decision: puts a panel, a camera or a light switch in the objective's place, if one is worth it. */
void hc_errand_choose(hc_pilot *pilot, const hc_pilot_facts *facts);

/* stealth/sneak.c */
/* Once a tick. */
void hc_sneak_sense(hc_pilot *pilot, const hc_pilot_facts *facts);
/* Once a decision: picks a tactic. Unless that is to fight, it puts hiding places and victims in the report
 * in place of enemies. */
void hc_sneak_plan(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report);

/* stealth/sneak_actuator.c */
/* Sets the route for the tactic. False if the goal's usual one will do. */
bool hc_sneak_prepare(hc_pilot *pilot);
void hc_sneak_act(hc_pilot *pilot, const hc_pilot_facts *facts, hc_move_request *request);

/* stealth/sneak_reasons.c */
/* False if the goal's usual reason will do, perhaps with an aside. */
bool hc_sneak_explain(hc_pilot *pilot, const char **aside);

/* reasons.c */
/* Writes the decision's reason. `aside`, which may be NULL, is added in brackets. */
void hc_reason_write(hc_pilot *pilot, const char *aside);

#endif
