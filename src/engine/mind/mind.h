/* A guard's mind. It is given scans, its own pose and health, and nothing else: this folder includes
 * no grid, level or sim, and a test links it without them. Like the rest of a world's state, a mind
 * holds no pointers. */
#ifndef HC_MIND_MIND_H
#define HC_MIND_MIND_H

#include "base/random.h"
#include "engine/mind/pathfinding.h"

/* Cells that a think may search, for each tick between thinks. Every guard has its own allowance, so
 * that what one knows cannot delay another. */
enum { HC_PATH_WORK_PER_TICK = 14 };

/* What a kind of guard is like. Speeds are cells a second. */
typedef struct hc_nature {
    float sight;
    float walk_speed, run_speed;
    float attack_range; /* 0 for the unarmed, who run to tell the others */
    float engage_range; /* it closes in until this near */
    bool melee;
    bool fearless; /* never withdraws */
} hc_nature;

/* So many that the gap between two, at the end of their range, is narrower than a body. */
static inline int hc_ray_count(const hc_nature *nature) {
    return hc_mini(hc_ceil(nature->sight * 28 / 6.5f - 0.01f), HC_MAX_SCAN_RAYS);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* Leave to attack, shared by all guards. */
typedef struct hc_slots {
    int32_t count, taken;
} hc_slots;

typedef struct hc_sighting {
    hc_vec2 position;
    hc_vec2 heading; /* the way that the player was going, or zero */
    float height;
    uint32_t tick;
    uint16_t clue; /* hc_clue */
    uint16_t hearsay;
} hc_sighting;

typedef struct hc_mind {
    hc_random random;
    hc_route route;
    hc_belief_head belief;
    hc_sighting sighting;
    uint32_t number;
    uint32_t duty; /* hc_duty; it roams once anything has disturbed it */
    float beat_heading;
    uint32_t state, phase; /* hc_guard_state, and how far through it the guard is */
    float awareness;
    uint8_t sees_player, has_slot, has_told, knows_a_friend;
    uint32_t wrecks_seen[(HC_MAX_ENEMIES + 1) / 32];
    hc_vec2 friend_place; /* where it last saw another guard */

    /* Ticks. */
    uint32_t thought_at, state_since, wait_until, share_after;
    float gaze; /* where it faces when it stands */

    /* The nearest that it has come to its waypoint, and when. */
    struct {
        hc_place waypoint;
        float distance;
        uint32_t tick;
    } approach;

    /* The last scan, for the belief view. */
    hc_vec2 scanned_from;
    float scanned_facing;
    float ray_distances[HC_MAX_SCAN_RAYS];
} hc_mind;

#pragma GCC diagnostic pop

/* Everything that one think works with. */
typedef struct hc_thought {
    hc_mind *mind;
    hc_belief belief;
    const hc_nature *nature;
    hc_self self;
    hc_slots *slots;
    uint32_t tick;
} hc_thought;

/* What a think asks for, and what it cost. */
typedef struct hc_verdict {
    int hail;      /* the number of a guard to share with, or HC_NOBODY */
    bool has_news; /* of a player, as the reason */
    int path_work;
} hc_verdict;

/* What the body should do this tick. */
typedef struct hc_intent {
    hc_vec2 velocity; /* cells a second */
    float facing;
    bool attack, open_door;
    hc_vec2 door; /* a point in it */
} hc_intent;

/* Into a zeroed mind, whose belief is zeroed too. Numbers stagger the thinking. */
void hc_mind_start(hc_mind *mind, int number, uint64_t seed, hc_duty duty, const hc_self *self);

/* Ticks between thinks. */
int hc_think_period(hc_guard_state state);

static inline bool hc_mind_is_due(const hc_mind *mind, uint32_t tick) {
    return (tick + mind->number) % (uint32_t)hc_think_period((hc_guard_state)mind->state) == 0;
}

static inline bool hc_mind_is_calm(const hc_mind *mind) { return mind->state <= HC_GUARD_PATROL; }
static inline bool hc_mind_is_hunting(const hc_mind *mind) { return mind->state > HC_GUARD_SUSPICIOUS; }
static inline bool hc_mind_is_unaware(const hc_mind *mind) {
    return !hc_mind_is_hunting(mind) && !mind->sees_player;
}

hc_verdict hc_mind_think(const hc_thought *thought, const hc_scan *scan);

/* Every tick: carries out the last think's plan. */
hc_intent hc_mind_steer(const hc_thought *thought);

/* Whether a guard that is hailed will stop and listen. `news` is NULL where there is only a map to share. */
bool hc_mind_listens(const hc_mind *mind, const hc_sighting *news, uint32_t tick);

/* Two guards have finished signalling: they merge their maps and sightings. */
void hc_mind_share(const hc_thought *a, const hc_thought *b);

/* For a guard that has fallen. */
void hc_mind_stop(hc_mind *mind, hc_slots *slots);

#endif
