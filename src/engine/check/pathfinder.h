/* Dijkstra over a lattice of points where the player's body fits, several to a cell. Where a body fits is
 * asked of the collision code. A step between two such points is only assumed to work: whoever tries a path
 * bans the steps that do not. */
#ifndef HC_CHECK_PATHFINDER_H
#define HC_CHECK_PATHFINDER_H

#include "engine/sim/world.h"

typedef struct hc_waypoint {
    hc_vec2 position;
    float ground; /* its height */
    int32_t node;
    bool by_leap;    /* from the point before it */
    bool is_avoided; /* the way to it touches a place that the search avoids, and ends there */
} hc_waypoint;

/* How the check treats a trigger. It goes into an avoided one's place only to fire it. */
typedef enum hc_caution { HC_CAUTION_NONE, HC_CAUTION_AVOID, HC_CAUTION_NEVER } hc_caution;

typedef struct hc_search {
    bool fine;  /* 16 points a cell, which finds the gaps beside scenery and doors; otherwise 4 */
    bool leaps; /* may jump into a short vent, to land on cover beyond it */
    hc_area within;
    const uint8_t *cautions; /* an hc_caution for each trigger, or NULL */
} hc_search;

typedef struct hc_pathfinder hc_pathfinder;

/* The world must outlive it. It adds the work that it does to `effort`. */
hc_pathfinder *hc_pathfinder_create(const hc_world *world, int64_t *effort, hc_error *error);
void hc_pathfinder_destroy(hc_pathfinder *finder);

/* Begins a search of the world as it is now, in which any door that the player could open is open. */
void hc_pathfinder_begin(hc_pathfinder *finder, hc_vec2 from, hc_search search);

/* Of the doors and pushwalls, as the search takes them to be. */
hc_motion *hc_pathfinder_motions(hc_pathfinder *finder);

/* The points that can be reached, from 0, the nearest. False past the last. */
bool hc_pathfinder_nth(hc_pathfinder *finder, int n, hc_waypoint *point);

/* The path to a point that was reached, which lasts until the next path is asked for. */
typedef struct hc_path {
    const int32_t *nodes;
    int length;
} hc_path;

hc_path hc_pathfinder_path(hc_pathfinder *finder, hc_waypoint end);
hc_waypoint hc_path_at(const hc_pathfinder *finder, hc_path path, int index);

/* The height that a body stands at, or infinity where it cannot. */
float hc_pathfinder_ground(const hc_pathfinder *finder, hc_vec2 position);

/* Whether a point is in or at the edge of a place that the search avoids. */
bool hc_pathfinder_avoids(const hc_pathfinder *finder, hc_vec2 position);

/* Later searches leave out the step by which the last one came to a point, or do not stop at the point. */
void hc_pathfinder_ban_step(hc_pathfinder *finder, hc_waypoint to);
void hc_pathfinder_ban_stop(hc_pathfinder *finder, hc_waypoint point);
bool hc_pathfinder_may_stop(const hc_pathfinder *finder, hc_waypoint point);
void hc_pathfinder_lift_bans(hc_pathfinder *finder);

#endif
