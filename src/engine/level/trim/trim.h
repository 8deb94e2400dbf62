/* Gives a level the same coordinates wherever it was drawn on its grid. Positions are floats, whose rounding
 * depends on their size, so only then does it play the same to the bit. */
#ifndef HC_LEVEL_TRIM_H
#define HC_LEVEL_TRIM_H

#include "hullcast/level.h"

/* Leaves a border of one wall round all that is not plain wall, and moves the level's `at`, `hint` and `on`
 * lines with it. An imported level stays as it is. Call it before making a world. After a failure, the level
 * can only be destroyed. */
bool hc_level_trim(hc_level *level, hc_error *error);

#endif
