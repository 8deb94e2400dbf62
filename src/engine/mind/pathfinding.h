/* Time-sliced pathfinding on a belief, and path following. A search expands a bounded number of cells and
 * resumes at the next think, so no level makes a tick slow. With no way to the goal, it gives a partial
 * path that leads as near as it can. */
#ifndef HC_MIND_PATHFINDING_H
#define HC_MIND_PATHFINDING_H

#include "engine/mind/belief.h"

/* The goal test. A path leads to the nearest cell that is: */
typedef enum hc_path_query_type {
    HC_QUERY_FRONTIER, /* free, with an unknown neighbour; turning back costs extra */
    HC_QUERY_GO,       /* the anchor's, or beside it if that is a wall */
    HC_QUERY_SNEAK,    /* the same, keeping out of the anchor's sight where it can */
    HC_QUERY_SWEEP,    /* within `radius` of the anchor, and not seen since `since` */
    HC_QUERY_HIDE,     /* out of the anchor's sight, and `radius` or more from it */
    HC_QUERY_FLANK,    /* in sight of the anchor, within `radius`, and round to its `side` */
} hc_path_query_type;

typedef struct hc_path_query {
    uint32_t type; /* hc_path_query_type */
    hc_vec2 anchor;
    float radius;
    hc_vec2 side;   /* a unit vector from the anchor; a sweep or an explorer looks this way first */
    int32_t since;  /* a timestamp, as hc_belief_timestamp() gives */
    hc_vec2 threat; /* the path keeps `threat_radius` cells from it where it can */
    float threat_radius;
} hc_path_query;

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

/* A query, its search in progress, and the path found. */
typedef struct hc_route {
    hc_path_query query;
    uint32_t status; /* hc_route_status */
    uint32_t stamp;  /* marks the cells that this search has visited */
    hc_place start, goal;
    hc_place cells[HC_MAX_ROUTE_CELLS]; /* a longer path is replanned from where these end */
    int32_t count, next;

    /* The search. */
    uint64_t open[HC_OPEN_CELLS]; /* the open list: a binary min-heap of packed nodes */
    int32_t open_count;
    int32_t expansions_left;  /* expansions left before it settles for the best cell */
    float best_error;         /* goal_error() of `goal`, the best cell so far */
    hc_area stamped;          /* bounds of the cells that have any stamp */
    int32_t heuristic_weight; /* 0 makes the search Dijkstra */
} hc_route;

#pragma GCC diagnostic pop

/* The cell of an entry in the open list. */
hc_place hc_open_cell_place(uint64_t entry);

/* Starts a search. hc_route_work() carries it out. */
void hc_route_begin(hc_route *route, const hc_belief *belief, hc_vec2 from, const hc_path_query *query);

/* Resumes the search. Once there is a path, replans if it is blocked, and smooths it. Returns the work
 * done, in cells, which is at most `budget`. */
int hc_route_work(hc_route *route, const hc_belief *belief, hc_vec2 position, int budget);

/* Whether the last search came to a cell. */
bool hc_route_has_searched(const hc_route *route, const hc_belief *belief, hc_place place);

/* The point to walk to now. False if there is none. */
bool hc_route_follow(hc_route *route, hc_vec2 position, hc_vec2 *waypoint);

#endif
