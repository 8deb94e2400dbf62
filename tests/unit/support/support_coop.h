/* A host and its clients, over the in-process link of `bench coop`. */
#ifndef TESTS_SUPPORT_COOP_H
#define TESTS_SUPPORT_COOP_H

#include "support.h"

#include "bench/link_simulator.h"
#include "engine/sim/world.h"

extern const char WIDE_HALL[];

/* With `crew` clients that have no career, and are ready. `level` is a name, or text. The links are 150 ms
 * long. */
link_simulator *stage_of(const char *level, hc_driver_kind driver, int crew);
link_simulator *stage_with_room(const char *level, hc_driver_kind driver, int crew, hc_spawn_room room);
void run(link_simulator *stage, double seconds);
/* Checks that every snapshot was the host's world. */
void finish(link_simulator *stage);

const hc_client_view *view(const link_simulator *stage, int index);
/* The host's world, and a peer's body in it. */
hc_world *truth(const link_simulator *stage);
hc_player *body(const link_simulator *stage, int index);

#endif
