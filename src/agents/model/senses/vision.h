/* The frame that a model with vision is shown: the first-person view over the rays' field, with no HUD. */
#ifndef HC_AGENTS_MODEL_SENSES_VISION_H
#define HC_AGENTS_MODEL_SENSES_VISION_H

#include "hullcast/world.h"

typedef struct hc_vision hc_vision;

hc_vision *hc_vision_create(const hc_world *world, hc_error *error);
void hc_vision_destroy(hc_vision *vision);

/* Valid until the next call. */
const hc_bitmap *hc_vision_frame(hc_vision *vision, const hc_world *world, int player);

#endif
