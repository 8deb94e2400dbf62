/* Inside a chart. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_TERRAIN_ADAPTER_STATE_H
#define HC_AGENTS_ADAPTERS_HULLCAST_TERRAIN_ADAPTER_STATE_H

#include "agents/adapters/hullcast/terrain_adapter.h"
#include "engine/sim/sim.h"

struct hc_terrain_adapter {
    const hc_world *world;
    const hc_player *player;
    hc_terrain terrain;
    hc_terrain_cell *cells;
    hc_gate *gates;          /* one for each mover */
    hc_place *sector_places; /* each sector is one cell: a door, or a pushwall's track */
    hc_heights *sectors;
    uint8_t *gate_states;
    hc_pickup *pickups;
    hc_milestone *milestones;
};

/* Fills in a survey's pickups and milestones. */
void hc_terrain_adapter_list_things(hc_terrain_adapter *terrain_adapter, hc_survey *survey);

#endif
