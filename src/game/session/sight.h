/* What the crew has seen: the cells that rays from its eyes have crossed or struck. */
#ifndef HC_GAME_SESSION_SIGHT_H
#define HC_GAME_SESSION_SIGHT_H

#include "hullcast/hullcast.h"

/* A byte for each cell of the grid, row by row, with nothing seen. The caller frees it. */
uint8_t *hc_sight_create(const hc_grid *grid, hc_error *error);

/* Adds what a camera sees. `spread` is the slope of its outermost rays. */
void hc_sight_add(uint8_t *seen, const hc_grid *grid, const hc_camera *camera, float spread);

#endif
