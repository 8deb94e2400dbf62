/* Levels from a seed. Generators use whole numbers only, so that a seed is the same level everywhere. */
#ifndef HC_CONTENT_HULLCAST_LEVELS_GENERATE_H
#define HC_CONTENT_HULLCAST_LEVELS_GENERATE_H

#include "base/random.h"
#include "engine/level/level.h"

typedef struct hc_ship_streams {
    hc_random layout; /* also the name, the objective, locks, keys and furniture */
    hc_random loot, enemies, security;
} hc_ship_streams;

hc_ship_streams hc_ship_streams_of(uint64_t seed);
hc_level *hc_ship_generate(hc_ship_streams streams, int grade, hc_error *error);

enum { HC_MIN_MAZE_SIDE = 5, HC_USUAL_MAZE_SIDE = 15 };

/* The size is of the whole grid, walls included, so both sides are odd. */
hc_level *hc_maze_generate(uint64_t seed, int width, int height, hc_error *error);

/* 64 x 64 cells of rooms and doorways, with guards of every kind spread over them. */
hc_level *hc_benchmark_level(int guards, hc_error *error);

#endif
