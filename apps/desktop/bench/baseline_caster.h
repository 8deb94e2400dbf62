/* The benchmarks' baseline, or "plain loop": a textbook ray caster, one ray and one pixel at a time. It
 * knows only full walls, and draws them with a textured floor and ceiling in fog. It shares no code with
 * the engine. */
#ifndef DESKTOP_BENCH_BASELINE_CASTER_H
#define DESKTOP_BENCH_BASELINE_CASTER_H

#include "hullcast/render.h"

typedef struct baseline_caster baseline_caster;

/* Takes whatever stands at eye height in the grid as a full wall. Released with baseline_destroy. */
baseline_caster *baseline_create(const hc_grid *grid, int width, int height, hc_error *error);
void baseline_destroy(baseline_caster *baseline);

/* One ray a column, and one frame. The camera must stand in an open cell. */
void baseline_cast(baseline_caster *baseline, hc_vec2 position, hc_vec2 forward);
void baseline_draw(baseline_caster *baseline, hc_vec2 position, hc_vec2 forward);

#endif
