/* A DOOM map as a pilot's terrain. Cells that touch the same moving sectors make one of the terrain's
 * sectors, here called a zone, and each trigger that moves a zone is one of its gates. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_NAV_GRID_H
#define HC_AGENTS_ADAPTERS_DOOM_NAV_GRID_H

#include "agents/adapters/doom/footprints.h"

enum { HC_MAX_ZONES = 4096, HC_MAX_DOOM_GATES = 16384, HC_MAX_TELEPORTERS = 512, HC_MAX_EXITS = 32 };

typedef struct hc_doom_nav_grid {
    hc_terrain terrain;
    hc_movers *movers;
    hc_terrain_cell *cells;
    hc_footprint zones[HC_MAX_ZONES];
    hc_heights zone_heights[HC_MAX_ZONES];
    hc_gate gates[HC_MAX_DOOM_GATES];
    const hc_trigger *gate_triggers[HC_MAX_DOOM_GATES];
    uint8_t gate_states[HC_MAX_DOOM_GATES];
    hc_teleporter teleporters[HC_MAX_TELEPORTERS];
    int exit_count;
    hc_milestone exits[HC_MAX_EXITS];
} hc_doom_nav_grid;

hc_doom_nav_grid *hc_doom_nav_grid_create(const hc_doom_map *map, int skill, hc_error *error);
void hc_doom_nav_grid_destroy(hc_doom_nav_grid *nav_grid);

/* From its works as they stand, and with no pickups. */
hc_survey hc_doom_nav_grid_survey(hc_doom_nav_grid *nav_grid);

#endif
