/* Paths over a belief. A search does a bounded amount of work at a time and is taken up again at the
 * next think, so no level makes a tick slow. One that finds no way leads as near as it can. */
#ifndef HC_MIND_PATHFINDING_H
#define HC_MIND_PATHFINDING_H

#include "engine/mind/belief.h"

/* What a route leads to: the nearest cell that is... */
typedef enum hc_errand_type {
    HC_ERRAND_FRONTIER, /* believed free, with an unknown neighbour; turning back counts as distance */
    HC_ERRAND_GO,       /* the anchor's, or beside it if that is a wall */
    HC_ERRAND_CREEP,    /* the same, keeping out of the anchor's sight where it can */
    HC_ERRAND_SWEEP,    /* within `radius` of the anchor, and not seen since `since` */
    HC_ERRAND_HIDE,     /* out of the anchor's sight, and `radius` or more from it */
    HC_ERRAND_FLANK,    /* in sight of the anchor, within `radius`, and round to its `side` */
} hc_errand_type;

typedef struct hc_errand {
    uint32_t type; /* hc_errand_type */
    hc_vec2 anchor;
    float radius;
    hc_vec2 side;   /* a unit vector from the anchor; a sweep or an explorer looks this way first */
    int32_t since;  /* on the belief's clock */
    hc_vec2 threat; /* the path keeps `berth` cells from it where it can */
    float berth;
} hc_errand;

typedef enum hc_route_status {
    HC_ROUTE_NONE,
    HC_ROUTE_SEARCHING,
    HC_ROUTE_FOLLOWING,
    HC_ROUTE_ARRIVED, /* or as near as it can get */
    HC_ROUTE_FAILED,
} hc_route_status;

enum { HC_OPEN_CELLS = 256 };

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct hc_route {
    hc_errand errand;
    uint32_t status; /* hc_route_status */
    uint32_t stamp;  /* in the cells that the search has reached */
    hc_place start, goal;
    hc_place cells[HC_MAX_ROUTE_CELLS]; /* a longer path is found again from where these end */
    int32_t count, next;

    /* The search. */
    uint64_t open[HC_OPEN_CELLS]; /* a heap of steps, cheapest first */
    int32_t open_count;
    int32_t patience; /* cells that it will still look at, unless one of them is better */
    float best_miss;  /* of `goal`, until the real one is found */
    hc_area stamped;  /* holds every cell that has any stamp */
    int32_t guess_per_cell;
} hc_route;

#pragma GCC diagnostic pop

void hc_route_begin(hc_route *route, const hc_belief *belief, hc_vec2 from, const hc_errand *errand);

/* Goes on with a search, or checks the path ahead against the belief and cuts its corners. Returns the
 * work done, in cells looked at, which is at most `budget`. */
int hc_route_work(hc_route *route, const hc_belief *belief, hc_vec2 position, int budget);

/* The point to walk to now. False if there is none. */
bool hc_route_follow(hc_route *route, hc_vec2 position, hc_vec2 *waypoint);

#endif
