/* What the Python package needs beyond the public headers. hullcast/_native.py is the other side. */
#ifndef HULLCAST_PYTHON_GLUE_H
#define HULLCAST_PYTHON_GLUE_H

#include "hullcast/hullcast.h"

HC_API void *hc_glue_allocate(size_t size);
HC_API void hc_glue_free(void *memory);

/* A player's view with its HUD, or with `from_above` the whole level, as RGBA. */
HC_API bool hc_glue_draw(const hc_world *world, int player, hc_art *art, bool from_above, int width,
                         int height, float fov, hc_color *pixels, hc_error *error);

/* x, y, eye height, angle and pitch. */
HC_API void hc_glue_pose(const hc_world *world, int player, hc_camera *pose);

HC_API hc_autopilot *hc_glue_pilot_create(const hc_world *world, int player, hc_error *error);
HC_API void hc_glue_pilot_command(hc_autopilot *autopilot, int32_t *words);
HC_API const char *hc_glue_pilot_reason(hc_autopilot *autopilot);

#endif
