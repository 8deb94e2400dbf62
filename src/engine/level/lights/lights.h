/* A level's light switches and lamp fixtures, and the cells and lamps that each controls. */
#ifndef HC_LEVEL_LIGHTS_LIGHTS_H
#define HC_LEVEL_LIGHTS_LIGHTS_H

#include "engine/level/level.h"

typedef struct hc_light {
    int thing;
    int circuit;  /* the first switch of the same room; a fixture is its own */
    int lamp;     /* a fixture's */
    hc_area area; /* round its room, or a fixture's one cell */
} hc_light;

struct hc_lights {
    int count, switch_count;
    hc_light *list;     /* the switches, and then the fixtures */
    uint16_t *circuits; /* for each cell, that of its room plus 1, or 0 */
    uint16_t *fixtures; /* for each lamp, its fixture plus 1, or 0 */
};

/* Sets the level's `lights`, if it has any. For a sealed grid. */
bool hc_lights_build(hc_level *level, hc_error *error);
void hc_lights_destroy(hc_lights *lights);

static inline int hc_level_light_count(const hc_level *level) {
    return level->lights ? level->lights->count : 0;
}

static inline int hc_level_switch_count(const hc_level *level) {
    return level->lights ? level->lights->switch_count : 0;
}

#endif
