/* Path following: the path to a destination, and steering along it through doors, lifts and jumps. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_PATH_FOLLOW_H
#define HC_AGENTS_PILOT_NAVIGATION_PATH_FOLLOW_H

#include "agents/pilot/navigation/dijkstra.h"
#include "agents/pilot/navigation/navigator.h"

enum { HC_MAX_PATH_CELLS = 512 };

typedef struct hc_path_follower {
    int32_t cells[HC_MAX_PATH_CELLS];
    hc_vec2 points[HC_MAX_PATH_CELLS];
    int count;
    int at, aim;       /* indices: the last cell reached, and the one being steered to */
    bool reaches_spot; /* it ends at the spot, not at a pushwall, a teleporter or its size limit */
    hc_spot spot;
    int press_cooldown, press_interval; /* ticks until the next press, and between presses */
} hc_path_follower;

void hc_path_follower_set(hc_path_follower *path, const hc_dijkstra *dijkstra, const hc_nav_grid *nav,
                          int goal, const hc_spot *spot);
hc_steering hc_path_follower_steer(hc_path_follower *path, const hc_nav_grid *nav,
                                   const hc_pilot_facts *facts);

#endif
