/* Each fuzz_*.c gives any bytes to one of our readers, and uses what it accepts. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "hullcast/hullcast.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

void fuzz_draw(const hc_grid *grid, const hc_scene *scene);
/* Plays and draws a moment of a level, which may be NULL, and destroys it. */
void fuzz_level(hc_level *level);
/* For formats that chance would never get right. The input is an offset, a count of bytes to cut off the end,
 * and bits to flip from that offset on. Returns a copy of just that size, for the caller to free. */
char *fuzz_damage(hc_span input, const void *whole, size_t *size);

#endif
