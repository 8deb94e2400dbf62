/* Scores one player's run, by watching its world. A win is 1. Anything else is at most a half, for the share
 * of the task that was done at the best moment:
 *
 * - In a level with an exit, of the shortest way there. That goes by the key, if a locked door is in the way.
 * - In any other, of the enemies' health, counting only what the player took. */
#ifndef HC_CONTENT_BENCHMARK_SCORER_H
#define HC_CONTENT_BENCHMARK_SCORER_H

#include "hullcast/world.h"

typedef struct hc_scorer hc_scorer;

/* For a world that has not begun, which must outlive it. It knows floor, walls, doors and one key. */
hc_scorer *hc_scorer_create(const hc_world *world, hc_error *error);
void hc_scorer_destroy(hc_scorer *scorer);

/* Call after each of the world's steps. */
void hc_scorer_watch(hc_scorer *scorer);
double hc_scorer_score(const hc_scorer *scorer);

#endif
