/* What the benchmark page times: site/bench/ is the other side. */
#ifndef HULLCAST_WEB_BENCH_H
#define HULLCAST_WEB_BENCH_H

#include "common.h"
#include "engine/gpu/dispatch.h"
#include "engine/gpu/gpu_bench.h"

/* Over the built-in level `name`, or with none, the rooms. It destroys the last one. */
hc_gpu_bench *WEB_EXPORT(web_bench_open)(const char *name, hc_error *error);
/* Stores the sizes in the sweep, how many of them have one camera, and the cameras and columns now set. */
void WEB_EXPORT(web_bench_sizes)(int32_t sizes[4]);
bool WEB_EXPORT(web_bench_begin)(hc_dispatcher *dispatcher, bool is_new_grid, hc_error *error);

/* For timing whole frames. The grid is square. */
int WEB_EXPORT(web_bench_side)(void);
bool WEB_EXPORT(web_bench_is_wall)(int x, int y);
float WEB_EXPORT(web_frame_focal)(int width, int height);
uint32_t *WEB_EXPORT(web_frame_open)(int width, int height, hc_error *error);
void WEB_EXPORT(web_frame_draw)(float x, float y, float angle);

#endif
