/* Which of a level's files can be seen or heard in play. */
#ifndef HC_LEVEL_ART_USAGE_H
#define HC_LEVEL_ART_USAGE_H

#include "engine/kinds/looks.h"
#include "hullcast/level.h"

/* By hc_level_file's number. Two that are the same picture or sound give the same answer. */
bool hc_level_uses_file(const hc_level *level, int index);

/* The line of the next `sound` line from `*index` on that nothing plays, or 0. It moves `index` past that. */
int hc_level_next_idle_sound(const hc_level *level, int *index);

/* The next picture of a kind, from `*index`, that was drawn on white or magenta and has nothing clear; or
 * NULL. */
const hc_art_mention *hc_level_next_boxed_picture(const hc_level *level, int *index);

#endif
