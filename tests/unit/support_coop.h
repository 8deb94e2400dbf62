/* A host and its clients, over the in-process link of `bench coop`. */
#ifndef TESTS_SUPPORT_COOP_H
#define TESTS_SUPPORT_COOP_H

#include "support.h"

#include "bench/rehearsal.h"
#include "sim/world.h"

extern const char WIDE_HALL[];

/* With `crew` clients that have no career, and are ready. `level` is a name, or text. The links are 150 ms
 * long. */
rehearsal *stage_of(const char *level, hc_driver_kind driver, int crew);
void run(rehearsal *stage, double seconds);
/* Checks that every snapshot was the host's world. */
void finish(rehearsal *stage);

const hc_client_view *view(const rehearsal *stage, int index);
/* The host's world, and an actor's body in it. */
hc_world *truth(const rehearsal *stage);
hc_player *body(const rehearsal *stage, int index);

#endif
