/* Seeded mazes and room layouts to put guards in, and ways to watch them. */
#ifndef TESTS_SUPPORT_GUARDS_H
#define TESTS_SUPPORT_GUARDS_H

#include "engine/sim/sim.h"
#include "support.h"

enum { PLAN_SIDE = 40 };

typedef struct plan {
    int width, height;
    char rows[PLAN_SIDE][PLAN_SIDE + 1];
} plan;

plan maze_plan(uint64_t seed, int side);

/* Rooms joined by gaps and doors, with cover, barrels and diagonal corners in them. */
plan rooms_plan(uint64_t seed);

/* A floor cell with floor on all sides if there is one, and otherwise any floor cell. */
hc_place open_place(const plan *p, hc_random *random);

/* `header` is more header lines. The plan needs a start. */
hc_level *plan_level(const plan *p, const char *header);

hc_world *world_on(const hc_level *level, uint64_t seed);
hc_guard_report report_of(const hc_world *world, int guard);
void step_with(hc_world *world, hc_command command, int ticks);
int count_events(const hc_world *world, hc_event_type type);

/* Idles until a guard is in a state, and returns the ticks taken, or -1 after `most`. */
int wait_for_state(hc_world *world, int guard, hc_guard_state state, int most);

#endif
