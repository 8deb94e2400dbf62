/* A level's grid as it looks in one world or one replay: a copy of its cells and light map, in which lights
 * change, switches are thrown and spawned scenery is marked. It is an ordinary grid, so nothing that draws or
 * senses knows of it, and the level's own cells never change. */
#ifndef HC_LEVEL_TRIGGERS_LIVE_GRID_H
#define HC_LEVEL_TRIGGERS_LIVE_GRID_H

#include "engine/level/triggers/table.h"

typedef struct hc_live_grid {
    const hc_level *level;
    hc_grid grid;
    hc_grid_data data;
    hc_change *shown; /* for each of the level's changeables */
    /* For each cell, the changeable that has the last word on its own light and on its lamp, plus 1. */
    uint16_t *cell_rulers, *lamp_rulers;
} hc_live_grid;

/* Released with free(). The level must outlive it. */
hc_live_grid *hc_live_grid_create(const hc_level *level, hc_error *error);

/* `changes` has one for each changeable, and may hold anything. The result does not depend on what was shown
 * before, and the work is only near what differs from that. */
void hc_live_grid_show(hc_live_grid *live, const hc_change *changes);

/* The same for a recorded scene, unless it is of another level. Returns the grid. */
const hc_grid *hc_live_grid_for(hc_live_grid *live, const hc_scene *scene);

static inline int hc_level_change_count(const hc_level *level) {
    return level->triggers ? level->triggers->changeable_count : 0;
}

#endif
