/* The pilot's adapter for a Hullcast world, Wolfenstein floors included. It knows the map, what lies on it,
 * and the level's kinds. Of enemies it knows only what it has seen or heard.
 *
 * The caller owns it, and destroys it before the world. It only reads the world: the caller steps that.
 *
 *     hc_autopilot *autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = world}, &error);
 *     for (int tick = 0; tick < 60 * HC_TICK_RATE; tick++) {
 *         hc_command command = hc_autopilot_command(autopilot);
 *         hc_world_step(world, &command);
 *     }
 *     hc_autopilot_destroy(autopilot);
 */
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

/* Sends it to touch what is at a place, before anything that the level asks for. NULL calls that off. */
HC_API void hc_autopilot_go_to(hc_autopilot *autopilot, const hc_vec2 *place);

/* Tells it of a time limit that the world does not know of, before each command. 0 is none. Only a quiet
 * pilot heeds it. */
HC_API void hc_autopilot_set_time_left(hc_autopilot *autopilot, float seconds);

/* To give it orders, and read its decisions. */
HC_API hc_pilot *hc_autopilot_pilot(hc_autopilot *autopilot);

#endif
