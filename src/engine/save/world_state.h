/* A world's changing state in a form that outlasts a release, and that is safe to read from anyone.
 *
 * It is a walk of the table in sim/state_fields.c: each array by name, and in it a column for each field, by
 * name. An array or a field that the bytes lack keeps the value that a new world gave it, so a later release
 * may add both. A field that is renamed, or whose meaning changes, must be converted here. */
#ifndef HC_SAVE_WORLD_STATE_H
#define HC_SAVE_WORLD_STATE_H

#include "base/text.h"
#include "hullcast/world.h"

void hc_world_state_write(const hc_world *world, hc_text *out);

/* Into a new world of the same level and desc. Every value is checked. After a failure, the world is fit only
 * to be destroyed. An array or a field that this release lacks is HC_ERROR_LIMIT. */
bool hc_world_state_read(hc_world *world, hc_span bytes, hc_error *error);

#endif
