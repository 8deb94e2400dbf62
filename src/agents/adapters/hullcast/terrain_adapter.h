/* A Hullcast world as a pilot's terrain and survey. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_TERRAIN_ADAPTER_H
#define HC_AGENTS_ADAPTERS_HULLCAST_TERRAIN_ADAPTER_H

#include "hullcast/terrain.h"
#include "hullcast/world.h"

typedef struct hc_terrain_adapter hc_terrain_adapter;

/* The world must outlive it. */
hc_terrain_adapter *hc_terrain_adapter_create(const hc_world *world, int player, hc_error *error);
void hc_terrain_adapter_destroy(hc_terrain_adapter *terrain_adapter);

const hc_terrain *hc_terrain_adapter_terrain(const hc_terrain_adapter *terrain_adapter);
hc_walker hc_terrain_adapter_walker(const hc_terrain_adapter *terrain_adapter);

/* Valid until the next call. Weapons are numbered as hc_weapon, or in a Wolfenstein level from 0 for the
 * knife; keys are hc_key. */
hc_survey hc_terrain_adapter_survey(hc_terrain_adapter *terrain_adapter);

/* What to drop now, to make room for a core that is close by; or HC_GEAR_COUNT. */
hc_gear hc_terrain_adapter_ballast(const hc_terrain_adapter *terrain_adapter);

#endif
