/* Chooses where to go: the level's next objective, the pickups that are worth a detour, and cover. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_DESTINATIONS_H
#define HC_AGENTS_PILOT_NAVIGATION_DESTINATIONS_H

#include "agents/pilot/navigation/dijkstra.h"
#include "agents/pilot/navigation/navigator.h"

enum { HC_BLACKLIST_SIZE = 16 };

typedef struct hc_destinations {
    hc_destination proposed[HC_DESTINATION_COUNT];
    hc_spot spots[HC_DESTINATION_COUNT];
    int goals[HC_DESTINATION_COUNT]; /* the cell to stand in for each */
    hc_vec2 blacklist[HC_BLACKLIST_SIZE];
    int blacklist_count; /* ever added; the list is a ring */
    /* Of the search for a secret: */
    int round, last_stage; /* guesses up to that stage are still to be tried in this round */
    int idle_plans;        /* in a row, with nothing left to try */
    int plans_to_tread;    /* spent on the cell that it is making for */
} hc_destinations;

/* What the choice is made from. */
typedef struct hc_destination_query {
    const hc_nav_grid *nav;
    const hc_dijkstra *dijkstra;
    const hc_pilot_facts *facts;
    const hc_pilot_needs *needs;
    float pace, field_of_view;
} hc_destination_query;

void hc_destinations_choose(hc_destinations *destinations, const hc_destination_query *query);

/* Puts a spot that can be reached now in the objective's place. */
void hc_destinations_divert(hc_destinations *destinations, const hc_destination_query *query,
                            const hc_spot *spot, const char *reason);

/* Blacklists a pickup that could not be taken. */
void hc_destinations_blacklist(hc_destinations *destinations, hc_vec2 place);

#endif
