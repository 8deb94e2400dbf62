/* The pilot's adapter for a Hullcast world, Wolfenstein floors included. It knows the map and what lies
 * on it, and of enemies only what it has seen or heard. */
#ifndef HULLCAST_AUTOPILOT_H
#define HULLCAST_AUTOPILOT_H

#include "pilot.h"
#include "render.h"
#include "world.h"

typedef struct hc_autopilot hc_autopilot;

typedef struct hc_autopilot_desc {
    const hc_world *world; /* it may be in mid-play */
    int player;
    hc_eye *eye; /* NULL leaves the eye off */
    hc_art *art; /* to draw the eye's frames */
    hc_evidence *evidence;
    uint64_t seed;
} hc_autopilot_desc;

/* All that the desc points to must outlive it. The evidence learns how play ended when it is destroyed. */
HC_API hc_autopilot *hc_autopilot_create(const hc_autopilot_desc *desc, hc_error *error);
HC_API void hc_autopilot_destroy(hc_autopilot *autopilot);

/* Call once before each of the world's steps. */
HC_API hc_command hc_autopilot_command(hc_autopilot *autopilot);

/* To give it orders, and read its decisions. */
HC_API hc_pilot *hc_autopilot_pilot(hc_autopilot *autopilot);

#endif
