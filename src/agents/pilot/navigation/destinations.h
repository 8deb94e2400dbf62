/* Choosing where to go: the level's next step, and the detours that are worth their walk. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_DESTINATIONS_H
#define HC_AGENTS_PILOT_NAVIGATION_DESTINATIONS_H

#include "agents/pilot/navigation/dijkstra.h"
#include "agents/pilot/navigation/navigator.h"

enum { HC_SHUNNED_PICKUPS = 16 };

typedef struct hc_destinations {
    hc_offer offers[HC_TRIP_COUNT];
    hc_spot spots[HC_TRIP_COUNT];
    int goals[HC_TRIP_COUNT]; /* cells */
    hc_vec2 shunned[HC_SHUNNED_PICKUPS];
    int shunned_count; /* ever; the oldest give way */
} hc_destinations;

typedef struct hc_outlook {
    const hc_ground *ground;
    const hc_dijkstra *dijkstra;
    const hc_pilot_facts *facts;
    const hc_needs *needs;
    float pace;
} hc_outlook;

void hc_destinations_choose(hc_destinations *destinations, const hc_outlook *outlook);

/* Gives up on a pickup that could not be taken. */
void hc_destinations_shun(hc_destinations *destinations, hc_vec2 place);

#endif
