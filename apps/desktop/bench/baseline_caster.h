/* The yardstick: the textbook ray caster, one ray and one pixel at a time. It knows only full walls,
 * and draws them with a textured floor and ceiling in fog. It shares no code with the engine. */
#ifndef DESKTOP_BENCH_BASELINE_CASTER_H
#define DESKTOP_BENCH_BASELINE_CASTER_H

#include "hullcast/render.h"

typedef struct plain_caster plain_caster;

/* Takes whatever stands at eye height in the grid as a full wall. Released with plain_destroy. */
plain_caster *plain_create(const hc_grid *grid, int width, int height, hc_error *error);
void plain_destroy(plain_caster *plain);

/* One ray a column, and one frame. The camera must stand in an open cell. */
void plain_cast(plain_caster *plain, hc_vec2 position, hc_vec2 forward);
void plain_draw(plain_caster *plain, hc_vec2 position, hc_vec2 forward);

#endif
