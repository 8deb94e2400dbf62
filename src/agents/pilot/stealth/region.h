/* The cells round a place that a body can walk to, nearest first, as a small graph and a tree of shortest
 * paths. It takes doors, but no jumps, lifts, pushwalls or teleporters. */
#ifndef HC_AGENTS_PILOT_STEALTH_REGION_H
#define HC_AGENTS_PILOT_STEALTH_REGION_H

#include "agents/pilot/navigation/dijkstra.h"

enum { HC_REGION_CELLS = 192, HC_NO_NODE = 255, HC_WAYS = 2 * HC_HEADINGS };

typedef struct hc_region_node {
    int32_t cell;
    hc_vec2 point;
    float distance;        /* from the first, in cells */
    uint8_t parent;        /* an index */
    uint8_t next[HC_WAYS]; /* an index or HC_NO_NODE: each heading, and then the diagonal to its right */
    bool is_shut;          /* a door that must be opened */
    bool is_low;           /* it must be crawled through */
} hc_region_node;

typedef struct hc_region {
    int count;
    hc_region_node nodes[HC_REGION_CELLS];
    uint8_t *indices; /* for each of the terrain's cells: 1 + its index, or 0 */
} hc_region;

/* Who walks. */
typedef struct hc_walking {
    const hc_nav_grid *nav;
    const hc_dijkstra *links;
    uint32_t keys;
    bool crawls;
} hc_walking;

/* Whether a step to the next cell on a heading is one that a region takes. */
bool hc_walking_allows(const hc_walking *walking, int from, int to);

/* `farthest` is in cells. */
void hc_region_grow(hc_region *region, const hc_walking *walking, int cell, float farthest);

/* An index, or -1. */
static inline int hc_region_find(const hc_region *region, int cell) { return region->indices[cell] - 1; }

#endif
