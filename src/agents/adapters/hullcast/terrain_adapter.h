/* A Hullcast world as a pilot's terrain and survey. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_TERRAIN_ADAPTER_H
#define HC_AGENTS_ADAPTERS_HULLCAST_TERRAIN_ADAPTER_H

#include "agents/adapters/hullcast/guesses.h"

typedef struct hc_terrain_adapter {
    const hc_world *world;
    const hc_player *player;
    hc_terrain terrain;
    hc_terrain_cell *cells;
    uint8_t *exposure;
    hc_gate *gates;          /* one for each mover */
    hc_place *sector_places; /* each sector is one cell: a door, or a pushwall's track */
    hc_heights *sectors;
    uint8_t *gate_states;
    hc_pickup *pickups;
    hc_milestone *milestones;
    hc_pilot_device *devices;
    uint32_t revision; /* as a survey's */
    hc_guesses guesses;
    bool has_destination; /* from hc_autopilot_go_to */
    hc_vec2 destination;
} hc_terrain_adapter;

/* The world must outlive it. */
hc_terrain_adapter *hc_terrain_adapter_create(const hc_world *world, int player, hc_error *error);
void hc_terrain_adapter_destroy(hc_terrain_adapter *adapter);

const hc_terrain *hc_terrain_adapter_terrain(const hc_terrain_adapter *adapter);
hc_walker hc_terrain_adapter_walker(const hc_terrain_adapter *adapter);

/* Valid until the next call. Weapons are numbered as in weapon_adapter.h, and keys are hc_key. */
hc_survey hc_terrain_adapter_survey(hc_terrain_adapter *adapter);

/* objectives.c. Fills in a survey's pickups and milestones. */
void hc_terrain_adapter_list_things(hc_terrain_adapter *adapter, hc_survey *survey);

/* The gear to drop now, to make room for a core that is close by; or HC_NO_GEAR. */
int hc_terrain_adapter_gear_to_drop(const hc_terrain_adapter *adapter);

/* devices.c */
int hc_terrain_adapter_most_devices(const hc_world *world);
void hc_terrain_adapter_list_devices(hc_terrain_adapter *adapter, hc_survey *survey);
/* Brings the terrain's exposure up to date in an area. */
void hc_terrain_adapter_read_light(hc_terrain_adapter *adapter, hc_area area);
/* Once every `ticks`: does so for a part of what is round the player. */
void hc_terrain_adapter_watch_light(hc_terrain_adapter *adapter, int ticks);

#endif
