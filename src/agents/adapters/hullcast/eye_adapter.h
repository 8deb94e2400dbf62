/* Draws a scene for the pilot's eye, with the renderer's labels and depth as its teacher. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_EYE_ADAPTER_H
#define HC_AGENTS_ADAPTERS_HULLCAST_EYE_ADAPTER_H

#include "hullcast/eye.h"
#include "hullcast/render.h"

typedef struct hc_eye_adapter hc_eye_adapter;

/* The art must outlive it. */
hc_eye_adapter *hc_eye_adapter_create(hc_art *art, hc_error *error);
void hc_eye_adapter_destroy(hc_eye_adapter *adapter);

/* Valid until the next call. */
const hc_eye_frame *hc_eye_adapter_frame(hc_eye_adapter *adapter, const hc_grid *grid, const hc_scene *scene);

#endif
