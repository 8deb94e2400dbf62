/* The tasks' levels, each from a seed. */
#ifndef HC_TASKS_LAYOUTS_H
#define HC_TASKS_LAYOUTS_H

#include "hullcast/level.h"

hc_level *hc_arena_generate(uint64_t seed, hc_error *error);
hc_level *hc_rooms_generate(uint64_t seed, bool with_survivors, hc_error *error);
hc_level *hc_hideout_generate(uint64_t seed, int guards, int survivors, hc_error *error);

#endif
