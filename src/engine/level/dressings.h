/* The dressings of a level that is being built: one for each different set of sides, storeys and frame. */
#ifndef HC_LEVEL_DRESSINGS_H
#define HC_LEVEL_DRESSINGS_H

#include "engine/grid/grid.h"
#include "engine/level/spec.h"

/* NULL is an empty set. The caller frees one with free(). */
typedef struct hc_dressing_set hc_dressing_set;

/* Gives a cell the dressing that its spec calls for, if any. `defaults` is the level's header. */
bool hc_dress_cell(hc_dressing_set **set, const hc_spec *spec, const hc_spec *defaults, hc_cell *cell,
                   hc_error *error);

/* Copies them into the grid of those cells. */
bool hc_dressings_give(const hc_dressing_set *set, hc_grid *grid, hc_error *error);

#endif
