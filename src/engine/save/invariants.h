/* What the tick and the views assume of a state, beyond the bounds on each of its numbers. */
#ifndef HC_SAVE_INVARIANTS_H
#define HC_SAVE_INVARIANTS_H

#include "hullcast/world.h"

/* Names the part of the state that breaks one, as in "a guard", or returns NULL. A new field that is an index
 * or a position needs a line in invariants.c. */
const char *hc_state_fault(const hc_world *world);

#endif
