/* A way that has been chosen, and the steering along it. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_PATH_FOLLOW_H
#define HC_AGENTS_PILOT_NAVIGATION_PATH_FOLLOW_H

#include "agents/pilot/navigation/dijkstra.h"
#include "agents/pilot/navigation/navigator.h"

enum { HC_PATH_FOLLOW_CELLS = 512 };

typedef struct hc_path_follow {
    int32_t cells[HC_PATH_FOLLOW_CELLS];
    hc_vec2 points[HC_PATH_FOLLOW_CELLS];
    int count;
    int at, aim;   /* the last that was stood on, and the one being walked to */
    bool is_whole; /* it ends at the spot, and not at a pushwall, a teleporter or its own limit */
    hc_spot spot;
    int rest, rest_ticks; /* left until the next press, and between presses */
} hc_path_follow;

void hc_path_follow_set(hc_path_follow *path_follow, const hc_dijkstra *dijkstra, const hc_ground *ground,
                        int goal, const hc_spot *spot);
hc_steering hc_path_follow_steer(hc_path_follow *path_follow, const hc_ground *ground,
                                 const hc_pilot_facts *facts);

#endif
