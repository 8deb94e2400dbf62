/* Lays a grid over a map, and finds what the player's square would touch in each cell. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_FOOTPRINTS_H
#define HC_AGENTS_ADAPTERS_DOOM_FOOTPRINTS_H

#include "agents/adapters/doom/movers.h"

enum { HC_FOOTPRINT_MOVERS = 4 };

/* The player stands on the highest floor that the square touches, and under the lowest ceiling. */
typedef struct hc_footprint {
    hc_heights fixed; /* of the sectors that never move */
    int16_t mover_count, movers[HC_FOOTPRINT_MOVERS];
    int16_t sector; /* under its middle */
    bool is_blocked, is_tight;
} hc_footprint;

/* Sets the terrain's size, and returns one for each of its cells. The caller frees them. */
hc_footprint *hc_footprints_take(const hc_movers *movers, int skill, hc_terrain *terrain, hc_error *error);

/* With `trigger`, once that has worked. */
hc_heights hc_footprint_heights(const hc_footprint *print, const hc_movers *movers,
                                const hc_trigger *trigger);

/* The nearest, for a point off the terrain. */
int hc_terrain_cell_at(const hc_terrain *terrain, hc_vec2 point);

#endif
