/* The navigation grid: a terrain with its present heights, and queries for single steps, straight walks
 * and line of sight. A cell is identified by its index. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_NAV_GRID_H
#define HC_AGENTS_PILOT_NAVIGATION_NAV_GRID_H

#include "base/maths.h"
#include "base/walk.h"
#include "hullcast/terrain.h"

enum { HC_NO_CELL = -1, HC_NO_GATE = -1 };

/* The navigator's own marks on a cell. AVOID is where the pilot got stuck. */
enum { HC_NAV_TELEPORTER = 1 << 0, HC_NAV_AVOID = 1 << 1, HC_NAV_SEEN = 1 << 2, HC_NAV_TRODDEN = 1 << 3 };

enum { HC_TOLLS_PER_CELL = 4 };

typedef struct hc_nav_grid {
    const hc_terrain *terrain;
    hc_walker walker;
    const hc_survey *survey;
    uint8_t *marks;                  /* HC_NAV_ bits for each cell */
    int32_t *first_gate, *next_gate; /* a linked list of gates for each sector */
    /* For sneaking, or NULL: what it costs to be in each cell, in HC_TOLLS_PER_CELL to a cell of walking.
     * With these, paths also keep to the dark and to vents, and from jumps. */
    const uint8_t *tolls;
} hc_nav_grid;

/* How the walker can get from one cell to the next. */
typedef enum hc_traversal {
    HC_TRAVERSE_NONE,
    HC_TRAVERSE_WALK,
    HC_TRAVERSE_CRAWL,
    HC_TRAVERSE_JUMP
} hc_traversal;

static inline hc_heights hc_nav_heights(const hc_nav_grid *nav, int cell) {
    const hc_terrain_cell *own = &nav->terrain->cells[cell];
    return own->sector ? nav->survey->sectors[own->sector] : own->heights;
}

static inline int hc_nav_first_gate(const hc_nav_grid *nav, int cell) {
    return nav->first_gate[nav->terrain->cells[cell].sector];
}

static inline float hc_nav_exposure(const hc_nav_grid *nav, int cell) {
    return nav->terrain->exposure ? (float)nav->terrain->exposure[cell] / UINT8_MAX : 1;
}

/* The cell at a point, or the nearest if the point is off the terrain. */
int hc_nav_cell_at(const hc_nav_grid *nav, hc_vec2 point);

/* Where to stand in a cell: its middle, or further from its thin walls. */
hc_vec2 hc_nav_cell_point(const hc_nav_grid *nav, int cell);

/* The neighbouring cell, or HC_NO_CELL off the terrain or through a thin wall. */
int hc_nav_neighbour(const hc_nav_grid *nav, int cell, int heading);

hc_traversal hc_nav_traversal(const hc_nav_grid *nav, hc_heights from, hc_heights to);

/* Whether a cell's floor will go back up by itself. */
bool hc_nav_is_lift(const hc_nav_grid *nav, int cell);

/* A walkability ray cast: the fraction of a line that can be walked with no jump, drop, harm or teleport. */
float hc_nav_trace_walk(const hc_nav_grid *nav, hc_vec2 from, hc_vec2 to);

/* Line of sight: the fraction of a line that is visible. `mark` is set on the cells that it crosses. */
float hc_nav_trace_sight(const hc_nav_grid *nav, hc_vec2 from, hc_vec2 to, uint8_t mark);

/* Whether a line between two heights above the floor is clear. */
bool hc_nav_sees(const hc_nav_grid *nav, hc_vec2 from, float from_height, hc_vec2 to, float to_height);

#endif
