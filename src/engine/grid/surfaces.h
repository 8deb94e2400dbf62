/* What it takes to look up a grid's art: its skin, and which materials it uses. */
#ifndef HC_GRID_SURFACES_H
#define HC_GRID_SURFACES_H

#include "engine/grid/skin.h"
#include "hullcast/grid.h"

/* Or NULL. */
const hc_skin *hc_grid_skin(const hc_grid *grid);

/* HC_MATERIAL_WORDS words, with a bit for each material in use. The first word is the built-in ones. */
const uint64_t *hc_grid_materials(const hc_grid *grid);

/* Whether some cell has a material where it could be seen. */
bool hc_grid_shows(const hc_grid *grid, int material);

#endif
