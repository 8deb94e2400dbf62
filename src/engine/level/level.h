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
    uint16_t type;      /* one of the level's kinds */
    uint8_t difficulty; /* the lowest at which it is there */
    uint8_t up_to;      /* and the highest */
    float facing;
    uint8_t look; /* in place of its kind's, or 0 */
    uint8_t duty; /* hc_duty */
} hc_thing;

struct hc_level {
    hc_blueprint blueprint;
    hc_grid *grid;
    hc_skin *skin;         /* or NULL; destroyed with the level */
    const hc_kinds *kinds; /* the blueprint's, unless it is imported */
    bool imported; /* its grid and things come from a game's files, and its blueprint only comes near them */
    hc_thing start;
    int thing_count;
    hc_thing *things; /* row by row, without the start */
    int import_warning_count;
    hc_error *import_warnings;
};

/* The level takes the blueprint over, and releases it if the build fails. */
hc_level *hc_level_build(hc_blueprint *blueprint, hc_error *error);

/* 0 picks the default. Returns 0 for any other that is out of range. */
int hc_difficulty_resolve(int difficulty, hc_error *error);

static inline const hc_kind *hc_thing_kind(const hc_level *level, const hc_thing *thing) {
    return &level->kinds->list[thing->type];
}

static inline bool hc_thing_is_present(const hc_thing *thing, int difficulty) {
    return thing->difficulty <= difficulty && difficulty <= thing->up_to;
}

/* How many things with a label are there at a difficulty. */
int hc_level_count(const hc_level *level, hc_label label, int difficulty);

/* Whether a pushwall could slide into a cell, other pushwalls aside. */
static inline bool hc_cell_takes_block(const hc_cell *cell) {
    return (cell->flags & (HC_CELL_TRACK | HC_CELL_PROP)) == HC_CELL_TRACK;
}

/* Adds a lamp's light to the cells that it reaches. For a sealed grid. */
void hc_lamp_shine(hc_grid *grid, hc_place place, hc_color color, float reach);

#endif
