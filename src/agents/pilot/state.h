/* Inside a pilot, and how its parts call each other, file by file. */
#ifndef HC_AGENTS_PILOT_STATE_H
#define HC_AGENTS_PILOT_STATE_H

#include "agents/pilot/combat/contacts.h"
#include "agents/pilot/memory/evidence.h"
#include "agents/pilot/navigation/navigator.h"
#include "agents/pilot/navigation/odometer.h"
#include "agents/pilot/orders.h"

/* Tracks that the report's leads stand for, as they were at the decision. */
typedef struct hc_focus {
    hc_track enemy, lost, incoming;
    bool incoming_flies; /* it is a missile, and not an enemy about to fire */
} hc_focus;

struct hc_pilot {
    const hc_pilot_game *game;
    hc_eye *eye;
    hc_navigator *navigator;
    hc_orders orders;
    hc_limits limits;
    hc_trials trials;
    hc_odometer odometer;
    hc_tracks enemies, missiles;

    /* A span is five of the walker's radii, about a doorway's width. Tactics count in spans, so that they
     * hold in any game's units. */
    float span, tick, now;
    uint32_t ticks;

    hc_decision decision;
    hc_focus focus;
    const hc_offer *offers;
    int weapon;    /* that it wants in hand */
    bool on_route; /* the navigator steers its feet */
    bool reloading;

    hc_stride stride; /* the last tick's */
    hc_vec2 velocity, footing;
    float angle;
    uint32_t presses;
    float damage_dealt, damage_taken, hurt_at;
    float fruitless; /* seconds of attacking since it last did damage */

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

/* Leaves an enemy alone for a while, since fighting it leads nowhere. */
static inline void hc_pilot_ignore(hc_pilot *pilot, int enemy) {
    pilot->enemies.each[enemy].ignored_until = pilot->now + 4;
}

/* report.c */
hc_report hc_report_make(hc_pilot *pilot, const hc_pilot_facts *facts);

/* threats.c */
/* The damage a second to expect from an enemy at a distance. */
float hc_threat_at(const hc_pilot *pilot, const hc_track *enemy, float distance);
/* Whether it is about to fire a shot that lands at once. */
bool hc_is_about_to_fire(const hc_pilot *pilot, const hc_track *enemy);
/* How near a missile comes to a body that moves steadily, within some seconds. */
float hc_closest_pass(hc_vec2 offset, hc_vec2 relative_velocity, float seconds);

/* weapons.c */
uint32_t hc_weapons_usable(const hc_pilot *pilot, const hc_pilot_facts *facts);
/* Those worth a detour. */
uint32_t hc_weapons_wanted(const hc_pilot *pilot, const hc_pilot_facts *facts);
float hc_ammo_level(const hc_pilot *pilot, const hc_pilot_facts *facts);
/* The share of its damage that a weapon does at a distance. */
float hc_weapon_effect(const hc_pilot_weapon *weapon, float distance);
int hc_weapon_for(const hc_pilot *pilot, const hc_pilot_facts *facts, float distance);
/* How far off it opens fire: less when ammunition is short. */
float hc_firing_range(const hc_pilot *pilot, const hc_pilot_facts *facts, int weapon);

/* footwork.c */
/* The best way to move in a fight, or none. `target` may be NULL. */
hc_vec2 hc_footwork(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target);

/* actuator.c */
/* Once a decision: picks the route and the weapon for its goal. */
void hc_actuator_prepare(hc_pilot *pilot, const hc_pilot_facts *facts);
hc_pilot_controls hc_actuate(hc_pilot *pilot, const hc_pilot_facts *facts);

/* reasons.c */
/* `aside` may be NULL. */
void hc_reason_write(hc_pilot *pilot, const char *aside);

#endif
