/* Inside an autopilot, and the parts of its tick. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_AUTOPILOT_STATE_H
#define HC_AGENTS_ADAPTERS_HULLCAST_AUTOPILOT_STATE_H

#include "agents/adapters/hullcast/eye_adapter.h"
#include "agents/adapters/hullcast/senses.h"
#include "agents/adapters/hullcast/terrain_adapter.h"
#include "hullcast/autopilot.h"

/* What its commands can be. */
typedef struct hc_command_limits {
    int ticks;        /* that each is held for */
    float turn_rate;  /* degrees a second */
    uint32_t buttons; /* that can be pressed */
} hc_command_limits;

struct hc_autopilot {
    const hc_world *world;
    int player;
    bool learns;
    hc_command_limits limits;
    hc_pilot_game game;
    hc_pilot_weapon weapons[HC_MAX_PILOT_WEAPONS];
    hc_terrain_adapter *terrain_adapter;
    hc_eye_adapter *eye_adapter;
    hc_scene *scene; /* for that */
    hc_pilot *pilot;
    hc_senses senses;
    float time_left;
};

hc_autopilot *hc_autopilot_create_within(const hc_autopilot_desc *desc, hc_command_limits limits,
                                         hc_error *error);

/* `events` are those since its last command. */
hc_pilot_facts hc_autopilot_facts(hc_autopilot *autopilot, const hc_event *events, int event_count);

/* The turn is for one tick. */
hc_command hc_autopilot_command_of(const hc_autopilot *self, hc_pilot_controls controls);

#endif
