/* The cells that a guard could see from a cell, in any direction. They are cast when first asked for, and
 * kept, so doors count as open, and each cell names the door that it is seen through. */
#ifndef HC_AGENTS_PILOT_STEALTH_VIEWSHED_H
#define HC_AGENTS_PILOT_STEALTH_VIEWSHED_H

#include "agents/pilot/navigation/nav_grid.h"
#include "base/arena.h"

enum { HC_VIEWSHED_RANGE = 11 }; /* cells */

typedef enum hc_stance { HC_UPRIGHT, HC_CROUCHED, HC_STANCES } hc_stance;

typedef struct hc_visible_cell {
    int32_t cell;
    int32_t door;              /* the cell of one, or HC_NO_CELL */
    float distance;            /* in cells */
    hc_vec2 way;               /* a unit vector */
    uint8_t shows[HC_STANCES]; /* of a body: 2 for all, 1 for only its head, or 0 */

    bool is_grazed; /* no ray passes near its middle */
} hc_visible_cell;

typedef struct hc_viewshed {
    const hc_visible_cell *first, *end;
} hc_viewshed;

typedef struct hc_viewsheds {
    struct hc_viewshed_span {
        uint16_t start, count;
    } * spans; /* in the pool, for each cell; empty until it is cast */
    hc_visible_cell *pool;
    int used;
} hc_viewsheds;

void hc_viewsheds_allocate(hc_viewsheds *viewsheds, const hc_terrain *terrain, hc_arena *arena);

/* It lasts until the next call. */
hc_viewshed hc_viewshed_from(hc_viewsheds *viewsheds, const hc_nav_grid *nav, int cell);

/* A cell's door, or NULL. */
static inline const hc_gate *hc_nav_door(const hc_nav_grid *nav, int cell) {
    int gate = nav->terrain->cells[cell].sector ? hc_nav_first_gate(nav, cell) : HC_NO_GATE;
    return gate != HC_NO_GATE && nav->terrain->gates[gate].type == HC_GATE_DOOR ? &nav->terrain->gates[gate]
                                                                                : NULL;
}

/* Whether a door's cell is shut, and not opening. */
static inline bool hc_nav_is_shut(const hc_nav_grid *nav, int cell) {
    hc_heights heights = hc_nav_heights(nav, cell);
    return heights.ceiling <= heights.floor &&
           nav->survey->gates[hc_nav_first_gate(nav, cell)] != HC_GATE_MOVING;
}

#endif
