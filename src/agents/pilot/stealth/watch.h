/* What a quiet pilot knows of the guards that it has seen or heard: where each was, which way it faced or
 * walked, how fast, and how alert it was. A sound names no guard, so it is matched to the likeliest. */
#ifndef HC_AGENTS_PILOT_STEALTH_WATCH_H
#define HC_AGENTS_PILOT_STEALTH_WATCH_H

#include "agents/pilot/handicap.h"
#include "agents/pilot/navigation/nav_grid.h"

enum { HC_MAX_WATCHED = 24 };

/* Times are the pilot's seconds. */
typedef struct hc_watched {
    hc_contact last; /* `seen` if it ever was */
    hc_vec2 ahead;   /* its length, up to 1, is how sure the pilot is of it */
    hc_vec2 trail;   /* a running mean of its places */
    float speed;     /* when it last walked */
    float sensed_at, seen_at, moved_at, stepped_at, found_at;
    /* The box round its places since it last left one row or column, and how far it has walked in that. */
    hc_vec2 beat_least, beat_most, beat_at;
    float beat_walked;
    float stirred_at;
    bool has_clue;
    hc_vec2 clue;     /* where it is likely to go and look */
    float sweep_time; /* of a camera: when it last left the left end of its sweep */
    float timed_at;   /* when that was worked out */
} hc_watched;

/* Starts zeroed. */
typedef struct hc_watch {
    int count;
    hc_watched guards[HC_MAX_WATCHED];
    /* What could draw a guard: the last noise of the pilot's making, and the last guard that it saw fall. */
    hc_vec2 noise_place, wreck_place;
    float noise_until;
    bool has_wreck;
} hc_watch;

/* What sneaking assumes and will risk, which depends on whether there is time to wait guards out. */
typedef struct hc_sneak_policy {
    float caution;      /* cells of walking that it would give not to be seen */
    float wreck_risk;   /* that a takedown adds; below 0 where one guard fewer outweighs its wreck */
    float range_margin; /* cells, on the range at which a body shows */
    float run_heard;    /* the risk of running a cell, for each guard in earshot */
    /* Of roamers: the share that stops in each cell, the weight of turning back, and a bit for each scenario
     * in which they look round as they go. */
    float stops, turns_back;
    uint64_t looks_round;
} hc_sneak_policy;

/* What all the parts of sneaking work from. */
typedef struct hc_stealth_context {
    hc_nav_grid nav;
    const hc_pilot_game *game;
    const hc_pilot_facts *facts;
    hc_view_point view;
    float now;
    const hc_sneak_policy *policy;
} hc_stealth_context;

/* Once a tick. */
void hc_watch_sense(hc_watch *watch, const hc_stealth_context *context);

/* Once a decision: forgets those that cannot still be where they were. */
void hc_watch_prune(hc_watch *watch, const hc_stealth_context *context);

/* Whether it has been seen to stand at its post, and never to walk. */
static inline bool hc_watched_is_posted(const hc_watched *guard) { return guard->last.seen && !guard->speed; }

/* Seconds for which it is known to have stood still. 0 for one that walks, or is too far off to tell. */
float hc_watched_stillness(const hc_watched *guard, const hc_stealth_context *context);

/* That it walks to and fro on one line. */
float hc_watched_beat_chance(const hc_watched *guard, const hc_stealth_context *context);

/* From 1, down to 0 when it is forgotten. */
float hc_watched_presence(const hc_watched *guard, const hc_stealth_context *context);

/* The camera's record, if it has been seen; or NULL. */
const hc_watched *hc_watch_camera(const hc_watch *watch, const hc_pilot_device *camera);

#endif
