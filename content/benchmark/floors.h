/* Each task's floor, as hc_suite_task's `draw`. One that returns false has written no header. */
#ifndef HC_CONTENT_BENCHMARK_FLOORS_H
#define HC_CONTENT_BENCHMARK_FLOORS_H

#include "content/benchmark/sketch.h"

/* mazes.c */
bool hc_draw_maze(hc_sketch *s);
bool hc_draw_loops(hc_sketch *s);
bool hc_draw_keys(hc_sketch *s);

/* rooms.c */
bool hc_draw_corridor(hc_sketch *s);
bool hc_draw_hall(hc_sketch *s);
bool hc_draw_fight(hc_sketch *s);
bool hc_draw_stealth(hc_sketch *s);

#endif
