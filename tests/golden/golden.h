#ifndef TESTS_GOLDEN_H
#define TESTS_GOLDEN_H

#include "hullcast/hullcast.h"

/* FNV-1a, so that no figure here depends on the library's own hash. */
uint64_t digest(uint64_t so_far, const void *bytes, size_t size);

/* Each prints a line for a run, or for a picture. */
void print_states(const char *name, const hc_level *level, int difficulty, int players, int seconds);
void print_pictures(const char *name, const hc_level *level);
/* Random keys through the whole game. It owns `wolf3d`, which may be NULL. */
void print_game(uint64_t seed, hc_wolf3d *wolf3d);

#endif
