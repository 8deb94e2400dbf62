/* What the benchmark page races: site/bench/ is the other side. */
#ifndef HULLCAST_WEB_BENCH_H
#define HULLCAST_WEB_BENCH_H

#include "common.h"
#include "engine/gpu/dispatch.h"
#include "engine/gpu/gpu_bench.h"

/* Over the built-in level `name`, or with none, the rooms. It ends the trial before it. */
hc_gpu_bench *WEB_EXPORT(web_trial_open)(const char *name, hc_error *error);
/* Stores the sizes in the sweep, how many of them have one camera, and the cameras and columns now set. */
void WEB_EXPORT(web_trial_sizes)(int32_t sizes[4]);
bool WEB_EXPORT(web_trial_begin)(hc_dispatcher *feed, bool is_new_grid, hc_error *error);

/* For the frame race. The grid is square. */
int WEB_EXPORT(web_trial_side)(void);
bool WEB_EXPORT(web_trial_is_wall)(int x, int y);
float WEB_EXPORT(web_frame_focal)(int width, int height);
uint32_t *WEB_EXPORT(web_frame_open)(int width, int height, hc_error *error);
void WEB_EXPORT(web_frame_draw)(float x, float y, float angle);

#endif
