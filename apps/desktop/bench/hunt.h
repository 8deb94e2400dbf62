/* A hunt that never ends, to time guards at their busiest. The player runs about and fires; between ticks
 * everyone is healed, and a guard that has stopped hunting hears the player again. */
#ifndef DESKTOP_BENCH_HUNT_H
#define DESKTOP_BENCH_HUNT_H

#include "hullcast/hullcast.h"

/* Resets the world and plays `ticks` ticks, lowering each of `least` to the seconds that its step took.
 * The same seed plays the same hunt. Returns the mean share of guards that were hunting. */
double hunt_play(hc_world *world, uint64_t seed, double *least, int ticks);

#endif
