/* Where to go and how to get there. At each decision it surveys the ways from where the pilot stands and
 * offers errands; the pilot takes one, and is steered along it tick by tick. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_NAVIGATOR_H
#define HC_AGENTS_PILOT_NAVIGATION_NAVIGATOR_H

#include "hullcast/pilot.h"

typedef struct hc_navigator hc_navigator;

hc_navigator *hc_navigator_create(const hc_pilot_game *game, const hc_terrain *terrain, hc_error *error);
void hc_navigator_destroy(hc_navigator *navigator);

typedef struct hc_needs {
    float health, ammo; /* as in the report, with health that is carried counted in */
    uint32_t weapons;   /* those that would be better than any held, and that orders allow */
    int threat_count;
    const hc_vec2 *threats; /* to find cover from */
} hc_needs;

typedef struct hc_offer {
    hc_lead lead; /* its distance is that of the walk */
    hc_vec2 place;
    char reason[HC_REASON_SIZE];
} hc_offer;

typedef enum hc_trip { HC_TRIP_WAY_ON, HC_TRIP_MEDKIT, HC_TRIP_SUPPLY, HC_TRIP_COVER, HC_TRIP_COUNT } hc_trip;

/* Once a decision. Returns an offer for each trip, valid until the next call. The route stays as it was. */
const hc_offer *hc_navigator_plan(hc_navigator *navigator, const hc_pilot_facts *facts,
                                  const hc_needs *needs);

/* After a plan, each sets the route. The second goes as near to a point as it can without a key or a switch,
 * and returns the length of the walk. */
void hc_navigator_take(hc_navigator *navigator, hc_trip trip);
float hc_navigator_go_to(hc_navigator *navigator, hc_vec2 point);
void hc_navigator_stop(hc_navigator *navigator);

typedef struct hc_steering {
    hc_vec2 move;     /* in the level's axes; 1 long at full pace, and 0 while it waits on purpose */
    float facing;     /* the way to look */
    bool must_face;   /* something is about to be used; otherwise the pilot may look where it likes */
    uint32_t presses; /* use, jump and crouch */
    bool arrived;     /* or there is no route */
} hc_steering;

/* Once a tick, while the route is being followed. */
hc_steering hc_navigator_steer(hc_navigator *navigator, const hc_pilot_facts *facts);

/* The pilot is stuck: routes avoid the next cell on this one for a while. */
void hc_navigator_balk(hc_navigator *navigator);

/* What is left of the route. */
const hc_vec2 *hc_navigator_route(const hc_navigator *navigator, int *count);

/* Grows, in seconds of walking, as the pilot gets nearer than it has been to the next step of the level. */
float hc_navigator_progress(const hc_navigator *navigator);

/* For footwork: how far, up to `most`, one can simply walk along a unit vector; and whether nothing stands
 * between eyes at two points. */
float hc_navigator_room(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 way, float most);
bool hc_navigator_sees(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 from, hc_vec2 to);

#endif
