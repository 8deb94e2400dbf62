/* The navigator: the pilot's interface to pathfinding. At each decision it runs Dijkstra from where the
 * pilot stands, and proposes a destination of each type. The pilot picks one, and is steered along the
 * path tick by tick. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_NAVIGATOR_H
#define HC_AGENTS_PILOT_NAVIGATION_NAVIGATOR_H

#include "agents/pilot/navigation/dijkstra.h"
#include "hullcast/pilot.h"

typedef struct hc_navigator hc_navigator;

hc_navigator *hc_navigator_create(const hc_pilot_game *game, const hc_terrain *terrain, hc_error *error);
void hc_navigator_destroy(hc_navigator *navigator);

typedef struct hc_pilot_needs {
    float health, ammo; /* as in the report, with carried health counted in */
    uint32_t weapons;   /* those that would be better than any held, and that orders allow */
    int threat_count;
    const hc_vec2 *threats; /* to find cover from */
    bool lures;
} hc_pilot_needs;

typedef struct hc_destination {
    hc_lead lead; /* its distance is along the path */
    hc_vec2 place;
    hc_act act;
    bool is_exit;
    char reason[HC_REASON_SIZE];
} hc_destination;

typedef enum hc_destination_type {
    HC_DESTINATION_OBJECTIVE,
    HC_DESTINATION_MEDKIT,
    HC_DESTINATION_SUPPLY,
    HC_DESTINATION_COVER,
    HC_DESTINATION_COUNT
} hc_destination_type;

/* Once a decision. Returns a destination of each type, valid until the next call. It keeps the route. */
const hc_destination *hc_navigator_plan(hc_navigator *navigator, const hc_pilot_facts *facts,
                                        const hc_pilot_needs *needs);

/* After a plan, each of these sets the route. hc_navigator_go_to() gets as near to a point as it can
 * without a key or a switch, and returns the path's length. */
void hc_navigator_select(hc_navigator *navigator, hc_destination_type type);
float hc_navigator_go_to(hc_navigator *navigator, hc_vec2 point);
void hc_navigator_stop(hc_navigator *navigator);

typedef struct hc_steering {
    hc_vec2 move;     /* world axes; length 1 is full speed, and 0 is a deliberate wait */
    float facing;     /* the way to look */
    bool must_face;   /* it is about to use something; otherwise it may look anywhere */
    uint32_t presses; /* use, jump and crouch */
    bool arrived;     /* or there is no route */
} hc_steering;

/* Once a tick, while the route is being followed. */
hc_steering hc_navigator_steer(hc_navigator *navigator, const hc_pilot_facts *facts);
/* Its last press was not made, so the next need not wait. */
void hc_navigator_allow_press(hc_navigator *navigator);

/* For when the pilot is stuck: paths avoid this one's next cell for a while. */
void hc_navigator_avoid_next_cell(hc_navigator *navigator);

/* What is left of the route. */
const hc_vec2 *hc_navigator_route(const hc_navigator *navigator, int *count);

/* A running total, in seconds of walking, of new ground gained toward the level's objectives. */
float hc_navigator_progress(const hc_navigator *navigator);

/* After a plan: the cell that the objective is reached from, or HC_NO_CELL. */
int hc_navigator_objective(const hc_navigator *navigator);

/* After a plan: the length of the walk to a spot, and at most how much longer the way to the objective is
 * for going there first. Both are infinite if it cannot be reached now. */
typedef struct hc_detour {
    float walk, extra;
} hc_detour;
hc_detour hc_navigator_detour(const hc_navigator *navigator, const hc_spot *spot);

/* Makes such a spot this plan's objective. */
void hc_navigator_divert(hc_navigator *navigator, const hc_pilot_facts *facts, const hc_spot *spot,
                         const char *reason);

/* See hc_nav_grid. It holds from the next search on. */
void hc_navigator_set_tolls(hc_navigator *navigator, const uint8_t *tolls);

/* The route's cells from the pilot's own, and what is at its end. */
const int32_t *hc_navigator_cells(const hc_navigator *navigator, int *count, hc_spot *spot);

/* Sets a route of a few cells, from the pilot's own. */
void hc_navigator_follow(hc_navigator *navigator, const int32_t *cells, int count);

/* For sneaking, which weighs many paths: the grid as it is on this tick, and the last search. */
hc_nav_grid hc_navigator_grid(const hc_navigator *navigator, const hc_pilot_facts *facts);
const hc_dijkstra *hc_navigator_search(const hc_navigator *navigator);

/* For tactical movement: the free distance along a unit vector, up to `most`, and line of sight at eye
 * height. */
float hc_navigator_free_distance(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 way,
                                 float most);
bool hc_navigator_line_of_sight(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 from,
                                hc_vec2 to);

#endif
