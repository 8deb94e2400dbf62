/* The cheapest way from one cell to every other. What lies past a lock or a switch comes in a later stage
 * than its key or switch does, so following the first obstacle on a way back always ends at something
 * that can be done now. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_DIJKSTRA_H
#define HC_AGENTS_PILOT_NAVIGATION_DIJKSTRA_H

#include "agents/pilot/navigation/walkability.h"
#include "base/arena.h"

typedef struct hc_arrival {
    float cost; /* in cells walked, with delays and harm counted as more of them */
    int32_t from;
    int32_t gate;   /* that the step here counts on */
    int32_t slot;   /* in the heap while it waits there */
    uint16_t stage; /* 0 needs no key that is not held, and no switch */
    uint8_t state;
    uint8_t links; /* the eight neighbours that are always a plain walk away */
} hc_arrival;

typedef struct hc_dijkstra {
    hc_arrival *cells;
    int32_t *order; /* the cells reached, by stage and then cost */
    int32_t *heap;
    bool *workable; /* for each gate, in the stage under way */
    int count, heap_count;
    uint32_t keys; /* held at its start */
    int stage;
} hc_dijkstra;

void hc_dijkstra_carve(hc_dijkstra *dijkstra, const hc_terrain *terrain, hc_arena *arena);

/* Once, on zeroed memory. */
void hc_dijkstra_link(hc_dijkstra *dijkstra, const hc_ground *ground);

void hc_dijkstra_spread(hc_dijkstra *dijkstra, const hc_ground *ground, int start, uint32_t keys);

bool hc_dijkstra_has(const hc_dijkstra *dijkstra, int cell);

/* To compare cells by: any of an earlier stage is less. */
float hc_dijkstra_rank(const hc_dijkstra *dijkstra, int cell);

/* The best cell to do something from, or HC_NO_CELL. */
int hc_dijkstra_stand(const hc_dijkstra *dijkstra, const hc_ground *ground, const hc_spot *spot);

/* The first gate on the way to a cell that needs a key or a switch first, or HC_NO_GATE. One that returns
 * comes after the rest, or it would be back before they were done. */
int hc_dijkstra_obstacle(const hc_dijkstra *dijkstra, const hc_ground *ground, int cell);

/* Whoever starts on a teleporter was not taken by it. */
static inline bool hc_dijkstra_teleports(const hc_dijkstra *dijkstra, const hc_ground *ground, int cell) {
    return (ground->notes[cell] & HC_NOTED_TELEPORTER) && dijkstra->cells[cell].from != HC_NO_CELL;
}

static inline bool hc_gate_is_locked(const hc_gate *gate, uint32_t keys) {
    return gate->key && !(keys >> gate->key & 1);
}

#endif
