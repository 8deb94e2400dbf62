/* What the game knows about each floor without reading it from a file. */
#ifndef HC_IMPORT_WOLF3D_EPISODES_H
#define HC_IMPORT_WOLF3D_EPISODES_H

#include "hullcast/wolf3d.h"

/* With no name. `number` runs from 1 to HC_WOLF3D_MAX_FLOORS. */
hc_wolf3d_floor hc_wolf_floor_numbered(int number);

/* An index into the palette. */
uint8_t hc_wolf_ceiling(const hc_wolf3d_floor *floor);

#endif
