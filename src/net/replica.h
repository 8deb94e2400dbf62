/* What a client holds of a world, as an array of whole numbers: bodies, doors, items and objectives, and of a
 * mind only what shows. Its own body is exact, so that it can predict; other places are to 1/256 of a cell.
 * sim/state_fields.c says which fields are sent, and how finely. */
#ifndef HC_NET_REPLICA_H
#define HC_NET_REPLICA_H

#include "hullcast/world.h"

int hc_replica_size(const hc_world *world);

/* The first fills in what is the same for every seat, and the second the rest. */
void hc_replica_write_shared(const hc_world *world, int32_t *words);
void hc_replica_write_own(const hc_world *world, int seat, int32_t *words);

/* Any words at all leave a world that is safe to draw and to predict in. */
void hc_replica_apply(hc_world *world, int seat, const int32_t *words);

#endif
