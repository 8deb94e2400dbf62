/* Dijkstra from the pilot's cell to every other, over eight neighbours, in stages. Stage 0 is what can be
 * reached now. Each later stage opens the gates whose keys and switches the earlier ones reached. So
 * following blocking gates back from any cell always ends at a key or switch that can be reached now. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_DIJKSTRA_H
#define HC_AGENTS_PILOT_NAVIGATION_DIJKSTRA_H

#include "agents/pilot/navigation/nav_grid.h"
#include "base/arena.h"

typedef struct hc_dijkstra_node {
    float cost;   /* in cells walked, with delays and harm as extra cells */
    int32_t from; /* the parent cell */
    int32_t gate; /* the gate that the step here needs, or HC_NO_GATE */
    int32_t slot; /* its index in the heap while queued */
    uint16_t stage;
    uint8_t state;
    uint8_t links; /* a bit for each neighbour that is always walkable */
} hc_dijkstra_node;

typedef struct hc_dijkstra {
    hc_dijkstra_node *cells;
    int32_t *order; /* the cells reached, by stage and then cost */
    int32_t *heap;  /* the open list: a binary min-heap of cells */
    bool *can_open; /* for each gate: whether this stage can open it */
    int count, heap_count;
    uint32_t keys; /* held at its start */
    int stage;
} hc_dijkstra;

/* Takes its arrays from an arena. */
void hc_dijkstra_allocate(hc_dijkstra *dijkstra, const hc_terrain *terrain, hc_arena *arena);

/* Precomputes the links between cells that never change. Call once, on zeroed memory. */
void hc_dijkstra_link(hc_dijkstra *dijkstra, const hc_nav_grid *nav);

void hc_dijkstra_run(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int start, uint32_t keys);

bool hc_dijkstra_reached(const hc_dijkstra *dijkstra, int cell);

/* A sort key for cells: by stage, and then by cost. Infinite if unreached. */
float hc_dijkstra_rank(const hc_dijkstra *dijkstra, int cell);

/* The best reached cell from which to act on a spot, or HC_NO_CELL. */
int hc_dijkstra_cell_for(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, const hc_spot *spot);

/* The first gate on the path to a cell that needs a key or a switch, or HC_NO_GATE. A timed gate comes
 * after the rest, or it would close again before they were done. */
int hc_dijkstra_blocking_gate(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, int cell);

/* Whether entering a cell teleports. The start cell never does, since the pilot is standing in it. */
static inline bool hc_dijkstra_teleports(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, int cell) {
    return (nav->marks[cell] & HC_NAV_TELEPORTER) && dijkstra->cells[cell].from != HC_NO_CELL;
}

static inline bool hc_gate_is_locked(const hc_gate *gate, uint32_t keys) {
    return gate->key && !(keys >> gate->key & 1);
}

#endif
