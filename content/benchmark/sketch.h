/* A small level while it is drawn, as the characters of its text. Whole numbers only, so that a seed is the
 * same level everywhere. */
#ifndef HC_CONTENT_BENCHMARK_SKETCH_H
#define HC_CONTENT_BENCHMARK_SKETCH_H

#include "base/random.h"
#include "base/text.h"
#include "base/walk.h"

enum { HC_SKETCH_SIDE = 20 };

typedef struct hc_sketch {
    int width, height;
    char cells[HC_SKETCH_SIDE][HC_SKETCH_SIDE];
    hc_text header; /* its `failed` also stands for any other lack of memory */
    hc_random random;
} hc_sketch;

static inline char *hc_sketch_at(hc_sketch *s, hc_place place) { return &s->cells[place.y][place.x]; }
static inline int hc_sketch_roll(hc_sketch *s, int low, int high) {
    return hc_random_int(&s->random, low, high);
}

/* Starts again, all wall. */
void hc_sketch_clear(hc_sketch *s, int width, int height);
void hc_sketch_fill(hc_sketch *s, hc_area area, char character);
hc_place hc_sketch_pick(hc_sketch *s, hc_area area);
void hc_sketch_put_start(hc_sketch *s, hc_place place, int heading);

/* How many of the four cells beside an inner one are not wall. */
int hc_sketch_ways(const hc_sketch *s, hc_place place);

/* Steps to each cell, or -1. */
typedef struct hc_sketch_steps {
    int16_t to[HC_SKETCH_SIDE][HC_SKETCH_SIDE];
} hc_sketch_steps;

/* Over cells like the one at `from`: all walls, or all else. */
hc_sketch_steps hc_sketch_flood(const hc_sketch *s, hc_place from);

/* Whether a wall crosses the line between two cells' centres. */
bool hc_sketch_is_hidden(const hc_sketch *s, hc_place from, hc_place to);

#endif
