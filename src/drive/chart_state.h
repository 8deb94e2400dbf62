/* Inside a chart. */
#ifndef HC_DRIVE_CHART_STATE_H
#define HC_DRIVE_CHART_STATE_H

#include "drive/chart.h"
#include "sim/sim.h"

struct hc_chart {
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
void hc_chart_list_things(hc_chart *chart, hc_survey *survey);

#endif
