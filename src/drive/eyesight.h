/* Draws a scene for the pilot's eye, with the renderer's labels and depth as its teacher. */
#ifndef HC_DRIVE_EYESIGHT_H
#define HC_DRIVE_EYESIGHT_H

#include "hullcast/eye.h"
#include "hullcast/render.h"

typedef struct hc_eyesight hc_eyesight;

/* The art must outlive it. */
hc_eyesight *hc_eyesight_create(hc_art *art, hc_error *error);
void hc_eyesight_destroy(hc_eyesight *eyesight);

/* Valid until the next call. */
const hc_eye_frame *hc_eyesight_frame(hc_eyesight *eyesight, const hc_grid *grid, const hc_scene *scene);

#endif
