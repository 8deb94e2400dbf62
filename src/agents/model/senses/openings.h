/* Finds the side openings along a straight walk. It is given ray readings and how far the body has gone, and
 * never the grid. */
#ifndef HC_AGENTS_MODEL_SENSES_OPENINGS_H
#define HC_AGENTS_MODEL_SENSES_OPENINGS_H

#include "agents/model/percept.h"

enum { HC_SIDE_RAYS = 3 /* the outermost, on each side */, HC_MAX_SIGHTED_OPENINGS = 2 * HC_MAX_OPENINGS };

/* Places are in cells: x along the walk from where it began, and y out to that side. */
typedef struct hc_sighted_opening {
    hc_vec2 middle; /* of its first cell's mouth */
    hc_ray_kind kind;
    bool on_right, is_measured; /* the second: a ray has met its far side */
    bool is_blocked;
} hc_sighted_opening;

/* Starts zeroed. Zero it again whenever the body turns, strafes or backs. */
typedef struct hc_opening_finder {
    bool has_looked;
    bool is_flanked[2]; /* on each side: a ray has met a wall close by, or found an opening */
    float walked;
    hc_vec2 last_hits[2][HC_SIDE_RAYS]; /* zero where the ray met no wall */
    int count;
    hc_sighted_opening sighted[HC_MAX_SIGHTED_OPENINGS];
} hc_opening_finder;

/* Call at the start of each advance, and after each tick of it. `step` is the cells gone since the last call.
 */
void hc_openings_look(hc_opening_finder *finder, const hc_reading *rays, float step);

/* Cells to the middle of the first that has not been taken off the list, or infinity. */
float hc_openings_next(const hc_opening_finder *finder);

/* Takes off the list those that the body has drawn level with, and returns them in order. */
hc_openings hc_openings_take_passed(hc_opening_finder *finder);

#endif
