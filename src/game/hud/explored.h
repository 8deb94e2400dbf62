/* Fog of war for the corner map: the cells that rays from the crew's eyes have crossed or hit. */
#ifndef HC_GAME_HUD_EXPLORED_H
#define HC_GAME_HUD_EXPLORED_H

#include "hullcast/hullcast.h"

/* A byte for each cell of the grid, row by row, with nothing seen. The caller frees it. */
uint8_t *hc_explored_create(const hc_grid *grid, hc_error *error);

/* Adds what a camera sees. `spread` is the slope of its outermost rays. */
void hc_explored_add(uint8_t *seen, const hc_grid *grid, const hc_camera *camera, float spread);

#endif
