/* Converts a DOOM map to an hc_terrain. Cells that touch the same moving sectors make one of the terrain's
 * sectors, here called a zone, and each trigger that moves a zone is one of its gates. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_TERRAIN_H
#define HC_AGENTS_ADAPTERS_DOOM_TERRAIN_H

#include "agents/adapters/doom/footprints.h"

enum {
    HC_MAX_DOOM_ZONES = 4096,
    HC_MAX_DOOM_GATES = 16384,
    HC_MAX_DOOM_TELEPORTERS = 512,
    HC_MAX_DOOM_EXITS = 32
};

typedef struct hc_doom_terrain {
    hc_terrain terrain;
    hc_doom_movers *movers;
    hc_terrain_cell *cells;
    hc_doom_footprint zones[HC_MAX_DOOM_ZONES];
    hc_heights zone_heights[HC_MAX_DOOM_ZONES];
    hc_gate gates[HC_MAX_DOOM_GATES];
    const hc_doom_trigger *gate_triggers[HC_MAX_DOOM_GATES];
    uint8_t gate_states[HC_MAX_DOOM_GATES];
    hc_teleporter teleporters[HC_MAX_DOOM_TELEPORTERS];
    int exit_count;
    hc_milestone exits[HC_MAX_DOOM_EXITS];
} hc_doom_terrain;

hc_doom_terrain *hc_doom_terrain_create(const hc_doom_map *map, int skill, hc_error *error);
void hc_doom_terrain_destroy(hc_doom_terrain *grid);

/* The survey for the movers as they are now, with no pickups yet. */
hc_survey hc_doom_terrain_survey(hc_doom_terrain *grid);

#endif
