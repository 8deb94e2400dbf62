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

/* That of a thing whose text gives none, until its level is built. */
#define HC_NO_FACING (-1.0f)

typedef struct hc_thing {
    hc_place place;
    uint16_t type;      /* one of the level's kinds */
    uint8_t difficulty; /* the lowest at which it is there */
    uint8_t up_to;      /* and the highest */
    float facing;
    uint8_t look; /* in place of its kind's, or 0 */
    uint8_t duty; /* hc_duty */
} hc_thing;

typedef struct hc_lamp {
    hc_place place;
    hc_color color;
    float reach;
} hc_lamp;

typedef struct hc_triggers hc_triggers;
typedef struct hc_lights hc_lights;

struct hc_level {
    hc_blueprint blueprint;
    hc_grid *grid;
    hc_skin *skin;         /* or NULL; destroyed with the level */
    const hc_kinds *kinds; /* the blueprint's, unless it is imported */
    bool imported; /* its grid and things come from a game's files, and its blueprint only comes near them */
    hc_thing start;
    int thing_count;
    hc_thing *things; /* row by row, without the start */
    int lamp_count;
    hc_lamp *lamps;
    bool *switch_doors;    /* for each mover, whether only a trigger opens it; NULL if none is so */
    hc_triggers *triggers; /* NULL if it has none, and no such door */
    hc_lights *lights;     /* NULL if it has no light switch and no lamp fixture */
    hc_color *ambient;     /* each cell's light before the lamps; NULL if no light can change */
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

static inline bool hc_thing_is_reserve(const hc_level *level, const hc_thing *thing) {
    const hc_kind *kind = hc_thing_kind(level, thing);
    return thing->duty == HC_DUTY_RESERVE && kind->role == HC_ROLE_ENEMY && !kind->chases &&
           !kind->mind.fixed;
}

/* How many things with a label are there at a difficulty, but for cameras and reserves. */
int hc_level_count(const hc_level *level, hc_label label, int difficulty);

/* Whether a pushwall could slide into a cell, other pushwalls aside. */
static inline bool hc_cell_takes_block(const hc_cell *cell) {
    return (cell->flags & (HC_CELL_TRACK | HC_CELL_PROP)) == HC_CELL_TRACK;
}

/* Adds a lamp's light to the cells of an area that it reaches. For a sealed grid. */
void hc_lamp_shine(hc_grid *grid, const hc_lamp *lamp, hc_area area);
/* Sets the level's `ambient`. For a grid that no lamp has shone on yet. */
bool hc_level_keep_ambient(hc_level *level, hc_error *error);

/* Adds to a hash all that a ship's seed keeps in every release: its name, walls, furniture, keys and goals.
 */
uint64_t hc_level_layout_hash(uint64_t hash, const hc_level *level);

/* Any other kind would change what it takes to win, which is settled when a world is made. */
static inline bool hc_can_be_spawned(const hc_kinds *kinds, const hc_kind *kind) {
    if (hc_kind_is_task(kind) || hc_kind_is_device(kind) ||
        (kinds->rules.ranked && hc_kind_goes_in_pack(kind)))
        return false;
    return kind->label == HC_LABEL_ENEMY || kind->label == HC_LABEL_PICKUP || kind->label == HC_LABEL_SCENERY;
}

enum { HC_FINDING_TICKS = 2 * HC_TICK_RATE };

/* How long a line that a trigger says is shown: at fifteen characters a second, after time to find it. */
static inline int hc_reading_ticks(const char *text) {
    int ticks = HC_FINDING_TICKS + HC_TICK_RATE / 2;
    for (; *text; text++) ticks += (*text & 0xC0) == 0x80 ? 0 : 4;
    return ticks;
}

#endif
