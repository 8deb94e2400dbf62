/* A terrain as it stands now, and what a walker can do on it: single steps, straight walks and sight.
 * Cells are known by their index. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_WALKABILITY_H
#define HC_AGENTS_PILOT_NAVIGATION_WALKABILITY_H

#include "base/maths.h"
#include "base/walk.h"
#include "hullcast/terrain.h"

enum { HC_NO_CELL = -1, HC_NO_GATE = -1 };

enum { HC_NOTED_TELEPORTER = 1 << 0, HC_NOTED_BALK = 1 << 1, HC_NOTED_SEEN = 1 << 2 };

typedef struct hc_ground {
    const hc_terrain *terrain;
    hc_walker walker;
    const hc_survey *survey;
    uint8_t *notes;                  /* for each cell */
    int32_t *first_gate, *next_gate; /* lists of gates by sector */
} hc_ground;

typedef enum hc_passage { HC_PASSAGE_NONE, HC_PASSAGE_WALK, HC_PASSAGE_CRAWL, HC_PASSAGE_JUMP } hc_passage;

static inline hc_heights hc_ground_heights(const hc_ground *ground, int cell) {
    const hc_terrain_cell *own = &ground->terrain->cells[cell];
    return own->sector ? ground->survey->sectors[own->sector] : own->heights;
}

static inline int hc_ground_first_gate(const hc_ground *ground, int cell) {
    return ground->first_gate[ground->terrain->cells[cell].sector];
}

/* The nearest, for a point off the terrain. */
int hc_ground_cell(const hc_ground *ground, hc_vec2 point);

/* Where to stand in a cell: its middle, or further from its thin walls. */
hc_vec2 hc_ground_point(const hc_ground *ground, int cell);

/* HC_NO_CELL off the terrain, or past a thin wall. */
int hc_ground_beside(const hc_ground *ground, int cell, int heading);

hc_passage hc_ground_passage(const hc_ground *ground, hc_heights from, hc_heights to);

/* Whether a cell's floor will go back up by itself. */
bool hc_ground_is_lift(const hc_ground *ground, int cell);

/* The share of the way to a point that can be walked with no jump, drop, harm or surprise. */
float hc_ground_walk(const hc_ground *ground, hc_vec2 from, hc_vec2 to);

/* The share of the way to a point that can be seen. `note` is added to the cells in sight. */
float hc_ground_look(const hc_ground *ground, hc_vec2 from, hc_vec2 to, uint8_t note);

#endif
