/* All that the Python package can call: the public headers, the writer of files, the feed of a CUDA device,
 * DLPack, an episode by plans, the benchmark, and the few calls below. generate.py turns this into
 * hullcast/_lib.py. */
#ifndef HULLCAST_PYTHON_GLUE_H
#define HULLCAST_PYTHON_GLUE_H

#include "benchmark.h"
#include "dlpack.h"
#include "env/device/feed.h"
#include "episode.h"
#include "files/files.h"
#include "hullcast/hullcast.h"

/* The library's own malloc and free, for memory that changes hands. */
HC_API void *hc_glue_allocate(size_t size);
HC_API void hc_glue_free(void *memory);

/* A player's view with its HUD, or with `from_above` the whole level, as RGBA. */
HC_API bool hc_glue_draw(hc_env *env, int index, int player, hc_art *art, bool from_above, int width,
                         int height, float fov, hc_color *pixels, hc_error *error);

/* A game of hide and seek from above, with each guard's last scan, as RGBA. */
HC_API bool hc_glue_draw_hide_and_seek(const hc_env *env, int width, int height, hc_color *pixels,
                                       hc_error *error);

/* src/engine/render/cuda/kernel.cu, with all that it includes. */
HC_API const char *hc_glue_kernel_source(void);

#endif
