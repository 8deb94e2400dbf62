/* A guard's AI: an occupancy grid, perception, a state machine and pathfinding. The sim calls
 * hc_mind_think() with a scan every few ticks, and hc_mind_steer() every tick.
 *
 * A mind is given scans, its own pose and its health, and nothing else: this folder includes no grid,
 * level or sim, and a test links it without them. Like the rest of a world's state, it holds no pointers. */
#ifndef HC_MIND_MIND_H
#define HC_MIND_MIND_H

#include "base/random.h"
#include "engine/mind/darkness.h"
#include "engine/mind/pathfinding.h"

/* The pathfinding budget: cells that a think may expand, per tick since the last think. Each guard has its
 * own, so that what one knows cannot delay another. */
enum { HC_PATH_WORK_PER_TICK = 14 };

/* What sends a guard to an alarm panel. From the third on, each includes those before it. */
typedef enum hc_reports {
    HC_REPORTS_AS_USUAL, /* sightings, or nothing if it bites */
    HC_REPORTS_NOTHING,
    HC_REPORTS_SIGHTINGS, /* and being shot at */
    HC_REPORTS_GUNFIRE,
    HC_REPORTS_WRECKS,
} hc_reports;

/* What the AI needs to know of a guard's kind. Ranges are in cells, and speeds in cells a second. */
typedef struct hc_mind_params {
    float sight;
    float walk_speed, run_speed;
    float attack_range; /* 0 for the unarmed, who run to tell the others */
    float engage_range; /* it closes in until this near */
    bool melee;
    bool fearless;     /* never withdraws */
    bool fixed;        /* a camera, which only turns, and has no ears */
    int reports;       /* hc_reports */
    float fight_range; /* it fights a player who is this near, and reports afterward */
    float notice;      /* times the usual rate at which it becomes sure; 0 is 1 */
    float fov, sweep;  /* a camera's, in degrees */
} hc_mind_params;

/* Enough rays that the gap between two, at the end of their range, is narrower than a body. */
static inline int hc_ray_count(const hc_mind_params *params) {
    return hc_mini(hc_ceil(params->sight * 28 / 6.5f - 0.01f), HC_MAX_SCAN_RAYS);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

/* Attack tokens, shared by all guards: only a guard that holds one may attack. */
typedef struct hc_fire_slots {
    int32_t count, taken;
} hc_fire_slots;

/* The player's last known position. */
typedef struct hc_sighting {
    hc_vec2 position;
    hc_vec2 heading; /* the player's direction of travel, or zero */
    float height;
    uint32_t tick;
    uint16_t clue;        /* hc_clue */
    uint8_t hearsay;      /* told by another guard */
    uint8_t out_of_reach; /* of its bite, behind bars */
} hc_sighting;

typedef struct hc_mind {
    hc_random random;
    hc_route route;
    hc_belief_header belief;
    hc_sighting sighting;
    uint32_t number;       /* the guard's index, which staggers its thinks */
    uint32_t duty;         /* hc_duty; becomes HC_DUTY_ROAM once it is disturbed */
    float patrol_heading;  /* degrees, for HC_DUTY_BEAT */
    uint32_t state, phase; /* hc_guard_state, and the step within that state */
    float awareness;       /* from 0, to 1 when sure of a player */
    uint8_t sees_player, has_slot, has_told, has_seen_ally;
    uint32_t wrecks_seen[(HC_MAX_ENEMIES + 1) / 32]; /* a bit for each fallen guard */
    hc_vec2 ally_position;                           /* where it last saw a calm guard */

    /* Ticks. */
    uint32_t thought_at, state_since, wait_until, share_after;
    float gaze; /* degrees; where it faces when it stands */

    /* Stuck detection: the nearest that it has come to its waypoint, and when. */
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

/* What a guard has learned of the alarm panels, and what it means to do about them. */
typedef struct hc_panel_memory {
    uint32_t dead, unreachable; /* a bit for each panel */
    int32_t panel;              /* that it last chose */
    uint32_t has_report;        /* it is sure of something that it has not known to be reported */
    uint32_t waits_until;       /* a tick, before which it leaves reporting to others */
} hc_panel_memory;

#pragma GCC diagnostic pop

/* A guard starts out knowing where the panels are, as crew would, but not whether they work. */
typedef struct hc_known_panel {
    hc_place place;
    float range; /* cells from which guards run to it */
} hc_known_panel;

typedef struct hc_panel_knowledge {
    hc_panel_memory *memory;
    const hc_known_panel *list;
    int count;
} hc_panel_knowledge;

/* Everything that a think may read or write. The sim builds one for each call. */
typedef struct hc_mind_context {
    hc_mind *mind;
    hc_belief belief;
    const hc_mind_params *params;
    hc_guard_body self;
    hc_fire_slots *slots;
    uint32_t tick;
    hc_light_belief light;
    hc_panel_knowledge panels;
} hc_mind_context;

/* The part of that which steering needs, on every tick. */
typedef struct hc_steer_context {
    hc_mind *mind;
    const hc_mind_params *params;
    hc_vec2 position;
    float facing;
} hc_steer_context;

/* What a think asks of the sim, and what it cost. */
typedef struct hc_think_result {
    int signal_to;    /* the number of a guard to signal, or HC_NOBODY */
    bool has_news;    /* it has a sighting to pass on, not only its map */
    int path_work;    /* cells expanded */
    bool switches_on; /* the light switch in front of it */
} hc_think_result;

/* What the body should do this tick. */
typedef struct hc_intent {
    hc_vec2 velocity; /* cells a second */
    float facing;
    bool attack;
    bool is_at_waypoint; /* near enough to open it, if it believes that to be a door */
    hc_vec2 waypoint;
} hc_intent;

/* The mind and its belief's cells must be zeroed first. */
void hc_mind_start(hc_mind *mind, int number, uint64_t seed, hc_duty duty, const hc_guard_body *self);

/* Ticks between thinks. */
static inline int hc_think_period(hc_guard_state state) {
    static const uint8_t PERIODS[HC_GUARD_STATE_COUNT] = {
        [HC_GUARD_IDLE] = 15,  [HC_GUARD_PATROL] = 15, [HC_GUARD_SUSPICIOUS] = 9, [HC_GUARD_ALERT] = 9,
        [HC_GUARD_SEARCH] = 9, [HC_GUARD_ENGAGED] = 6, [HC_GUARD_WITHDRAW] = 6,   [HC_GUARD_REPORT] = 9};
    HC_ASSERT(state < HC_GUARD_STATE_COUNT);
    return PERIODS[state];
}

static inline bool hc_mind_is_due(const hc_mind *mind, uint32_t tick) {
    return (tick + mind->number) % (uint32_t)hc_think_period((hc_guard_state)mind->state) == 0;
}

static inline bool hc_mind_is_calm(const hc_mind *mind) { return mind->state <= HC_GUARD_PATROL; }
static inline bool hc_mind_is_hunting(const hc_mind *mind) { return mind->state > HC_GUARD_SUSPICIOUS; }
/* It sees a figure for certain. */
static inline bool hc_mind_is_sure(const hc_mind *mind) { return mind->sees_player && mind->awareness == 1; }
/* Such a guard can be taken down silently. */
static inline bool hc_mind_is_unaware(const hc_mind *mind) {
    return !hc_mind_is_hunting(mind) && !mind->sees_player;
}

/* Updates the belief, perceives, runs the state machine and plans. */
hc_think_result hc_mind_think(const hc_mind_context *ctx, const hc_scan *scan);

/* Path following and aiming, for the plan that the last think made. */
hc_intent hc_mind_steer(const hc_steer_context *with);
/* In place of that intent: straight ahead at a share of its pace, and a turn by some degrees. */
hc_intent hc_mind_steer_by(const hc_steer_context *with, float share, bool hurries, float turn);

/* Whether a guard that is signalled will stop and listen. `news` is NULL if there is only a map to share. */
bool hc_mind_listens(const hc_mind *mind, const hc_sighting *news, uint32_t tick);

/* News comes by a signal, from nobody that the guard can see. */
void hc_mind_hear(const hc_mind_context *ctx, const hc_sighting *news);

/* Two guards have finished signalling: they merge their maps and sightings. */
void hc_mind_share(const hc_mind_context *a, const hc_mind_context *b);

/* Whether it stands at its panel and reports, or is a camera that reports. */
bool hc_mind_is_at_panel(const hc_mind *mind);
/* It hears another call out on the way to a panel. */
void hc_mind_hear_runner(const hc_mind_context *ctx);
/* Gives its map and its sighting to a panel. */
void hc_mind_file_report(const hc_mind_context *ctx, const hc_belief *map, hc_sighting *sighting);
/* Takes those from a panel. Returns whether the sighting was news. */
bool hc_mind_receive_report(const hc_mind_context *ctx, const hc_belief *map, const hc_sighting *sighting);

/* For a guard that has fallen: gives back its fire slot. */
void hc_mind_stop(hc_mind *mind, hc_fire_slots *slots);

#endif
