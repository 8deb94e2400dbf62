/* A DOOM map as a pilot's terrain. Cells that touch the same moving sectors make one of the terrain's
 * sectors, here called a zone, and each trigger that moves a zone is one of its gates. */
#ifndef HC_DOOM_CHART_H
#define HC_DOOM_CHART_H

#include "doom/footprints.h"

enum { HC_MAX_ZONES = 4096, HC_MAX_DOOM_GATES = 16384, HC_MAX_TELEPORTERS = 512, HC_MAX_EXITS = 32 };

typedef struct hc_doom_chart {
    hc_terrain terrain;
    hc_works *works;
    hc_terrain_cell *cells;
    hc_footprint zones[HC_MAX_ZONES];
    hc_heights zone_heights[HC_MAX_ZONES];
    hc_gate gates[HC_MAX_DOOM_GATES];
    const hc_trigger *gate_triggers[HC_MAX_DOOM_GATES];
    uint8_t gate_states[HC_MAX_DOOM_GATES];
    hc_teleporter teleporters[HC_MAX_TELEPORTERS];
    int exit_count;
    hc_milestone exits[HC_MAX_EXITS];
} hc_doom_chart;

hc_doom_chart *hc_doom_chart_create(const hc_doom_map *map, int skill, hc_error *error);
void hc_doom_chart_destroy(hc_doom_chart *chart);

/* From its works as they stand, and with no pickups. */
hc_survey hc_doom_chart_survey(hc_doom_chart *chart);

#endif
