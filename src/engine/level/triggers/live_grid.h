/* A level's grid as it looks in one world or one replay: a copy of its cells and light map, in which lights
 * change, switches are thrown and spawned scenery is marked. It is an ordinary grid, so nothing that draws or
 * senses knows of it, and the level's own cells never change. */
#ifndef HC_LEVEL_TRIGGERS_LIVE_GRID_H
#define HC_LEVEL_TRIGGERS_LIVE_GRID_H

#include "engine/level/lights/lights.h"
#include "engine/level/triggers/table.h"

typedef struct hc_live_grid {
    const hc_level *level;
    hc_grid grid;
    hc_grid_data data;
    hc_change *shown; /* for each of the level's changeables */
    /* For each cell, the changeable that has the last word on its own light and on its lamp, plus 1. */
    uint16_t *cell_rulers, *lamp_rulers;
    bool *is_out; /* for each of the level's switches and fixtures */
    /* Room for the copy. In a level with no triggers, `data` is the level's own until a light first goes out,
     * so a world in which none does never touches this memory. */
    struct {
        hc_cell *bordered;
        hc_color *light_map;
        hc_surface *flats;
    } own;
} hc_live_grid;

/* Released with free(). The level must outlive it. */
hc_live_grid *hc_live_grid_create(const hc_level *level, hc_error *error);

/* `changes` has one for each changeable, and may hold anything. The result does not depend on what was shown
 * before, and the work is only near what differs from that. */
void hc_live_grid_show(hc_live_grid *live, const hc_change *changes);

/* Shows one of the level's `lights` as off or broken, or not. */
void hc_live_grid_put_out(hc_live_grid *live, int light, bool is_out);

/* The light that one of the level's lamps gives now, which is black if it is out. */
hc_color hc_live_lamp_color(const hc_live_grid *live, int lamp);

/* Makes the cells this grid's own, so that they can be edited. */
void hc_live_grid_copy_cells(hc_live_grid *live);

/* Shows the triggers' changes and the lights of a recorded scene, unless it is of another level. Returns the
 * grid. */
const hc_grid *hc_live_grid_for(hc_live_grid *live, const hc_scene *scene);

static inline int hc_level_change_count(const hc_level *level) {
    return level->triggers ? level->triggers->changeable_count : 0;
}

/* A scene's changes are those, and then one for each switch and fixture. -1 is for a level that has no need.
 */
static inline int hc_scene_change_count(const hc_level *level) {
    return level->triggers || level->lights ? hc_level_change_count(level) + hc_level_light_count(level) : -1;
}

#endif
