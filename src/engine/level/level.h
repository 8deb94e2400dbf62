/* Inside a level. */
#ifndef HC_LEVEL_LEVEL_H
#define HC_LEVEL_LEVEL_H

#include "engine/grid/grid.h"
#include "engine/level/blueprint.h"
#include "hullcast/level.h"

/* The highest cover that a player can get onto. Above it there is no room under the ceiling. */
#define HC_CLIMBABLE 0.75f
/* What any walker steps onto without noticing. */
#define HC_STEP_HEIGHT 0.125f

typedef struct hc_thing {
    hc_place place;
    uint8_t type;       /* hc_thing_type */
    uint8_t difficulty; /* the lowest at which it is there */
    uint8_t up_to;      /* and the highest */
    float facing;
    uint8_t look; /* in place of its kind's, or 0 */
    uint8_t duty; /* hc_duty */
} hc_thing;

struct hc_level {
    hc_blueprint blueprint;
    hc_grid *grid;
    hc_skin *skin;    /* or NULL; destroyed with the level */
    bool wolfenstein; /* played by that game's rules */
    hc_thing start;
    int thing_count;
    hc_thing *things; /* row by row, without the start */
    int import_warning_count;
    hc_error *import_warnings; /* of a Wolfenstein floor */
};

/* The level takes the blueprint over, and releases it if the build fails. */
hc_level *hc_level_build(hc_blueprint *blueprint, hc_error *error);

/* 0 picks the default. Returns 0 for any other that is out of range. */
int hc_difficulty_resolve(int difficulty, hc_error *error);

static inline hc_label hc_thing_role(const hc_thing *thing) { return HC_THING_KINDS[thing->type].label; }

/* Whether it gives the crew something to do before they leave. */
static inline bool hc_thing_is_task(const hc_thing *thing) {
    hc_label role = hc_thing_role(thing);
    return role == HC_LABEL_SURVIVOR || role == HC_LABEL_OBJECTIVE || thing->type == HC_THING_CORE;
}

static inline bool hc_thing_is_present(const hc_thing *thing, int difficulty) {
    return thing->difficulty <= difficulty && difficulty <= thing->up_to;
}

/* How many things of a role are there at a difficulty. */
int hc_level_count(const hc_level *level, hc_label role, int difficulty);

/* Whether a pushwall could slide into a cell, other pushwalls aside. */
static inline bool hc_cell_takes_block(const hc_cell *cell) {
    return (cell->flags & (HC_CELL_TRACK | HC_CELL_PROP)) == HC_CELL_TRACK;
}

/* Adds a lamp's light to the cells that it reaches. For a sealed grid. */
void hc_lamp_shine(hc_grid *grid, hc_place place, hc_color color, float reach);

#endif
