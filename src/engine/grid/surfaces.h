/* What the art needs to know of a grid: its skin, and which materials it uses. */
#ifndef HC_GRID_SURFACES_H
#define HC_GRID_SURFACES_H

#include "engine/assets/skin.h"

/* Our own materials and a skin's. */
enum {
    HC_ALL_MATERIALS = HC_FIRST_SKIN_MATERIAL + HC_SKIN_MATERIALS,
    HC_MATERIAL_WORDS = HC_ALL_MATERIALS / 64,
};

/* Or NULL. */
const hc_skin *hc_grid_skin(const hc_grid *grid);

/* HC_MATERIAL_WORDS words, with a bit for each material in use. The first word is our own. */
const uint64_t *hc_grid_materials(const hc_grid *grid);

#endif
