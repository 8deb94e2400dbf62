/* Rasterises a DOOM map into configuration space: for each grid cell, what the player's bounding box would
 * touch if it stood there. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_FOOTPRINTS_H
#define HC_AGENTS_ADAPTERS_DOOM_FOOTPRINTS_H

#include "agents/adapters/doom/movers.h"

enum { HC_FOOTPRINT_MOVERS = 4 };

/* The player stands on the highest floor that the box touches, and under the lowest ceiling. */
typedef struct hc_doom_footprint {
    hc_heights fixed; /* of the sectors that never move */
    int16_t mover_count, movers[HC_FOOTPRINT_MOVERS];
    int16_t sector; /* under its centre */
    bool is_blocked, is_tight;
} hc_doom_footprint;

/* Sets the terrain's size, and returns a footprint for each of its cells. The caller frees them. */
hc_doom_footprint *hc_doom_footprints_create(const hc_doom_movers *movers, int skill, hc_terrain *terrain,
                                             hc_error *error);

/* The present heights, or with a `trigger`, those after it has run. */
hc_heights hc_doom_footprint_heights(const hc_doom_footprint *footprint, const hc_doom_movers *movers,
                                     const hc_doom_trigger *trigger);

/* The cell at a point, or the nearest if the point is off the terrain. */
int hc_doom_cell_at(const hc_terrain *terrain, hc_vec2 point);

#endif
