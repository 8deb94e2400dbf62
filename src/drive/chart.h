/* A Hullcast world as a pilot's terrain and survey. */
#ifndef HC_DRIVE_CHART_H
#define HC_DRIVE_CHART_H

#include "hullcast/terrain.h"
#include "hullcast/world.h"

typedef struct hc_chart hc_chart;

/* The world must outlive it. */
hc_chart *hc_chart_create(const hc_world *world, int player, hc_error *error);
void hc_chart_destroy(hc_chart *chart);

const hc_terrain *hc_chart_terrain(const hc_chart *chart);
hc_walker hc_chart_walker(const hc_chart *chart);

/* Valid until the next call. Weapons are numbered as hc_weapon, or in a Wolfenstein level from 0 for the
 * knife; keys are hc_key. */
hc_survey hc_chart_survey(hc_chart *chart);

/* What to drop now, to make room for a core that is close by; or HC_GEAR_COUNT. */
hc_gear hc_chart_ballast(const hc_chart *chart);

#endif
