/* Choosing where to go: the level's next step, and the detours that are worth their walk. */
#ifndef HC_PILOT_TRIPS_H
#define HC_PILOT_TRIPS_H

#include "pilot/flood.h"
#include "pilot/navigator.h"

enum { HC_SHUNNED_PICKUPS = 16 };

typedef struct hc_trips {
    hc_offer offers[HC_TRIP_COUNT];
    hc_spot spots[HC_TRIP_COUNT];
    int goals[HC_TRIP_COUNT]; /* cells */
    hc_vec2 shunned[HC_SHUNNED_PICKUPS];
    int shunned_count; /* ever; the oldest give way */
} hc_trips;

typedef struct hc_outlook {
    const hc_ground *ground;
    const hc_flood *flood;
    const hc_pilot_facts *facts;
    const hc_needs *needs;
    float pace;
} hc_outlook;

void hc_trips_choose(hc_trips *trips, const hc_outlook *outlook);

/* Gives up on a pickup that could not be taken. */
void hc_trips_shun(hc_trips *trips, hc_vec2 place);

#endif
