/* How high the built-in devices are mounted. */
#ifndef HC_SCENE_LIFT_H
#define HC_SCENE_LIFT_H

#include "hullcast/catalog.h"

/* Cells from the floor to the lower edge of a look's picture. */
static inline float hc_look_lift(int look) {
    switch (look) {
    case HC_LOOK_PANEL: return 0.24f;
    case HC_LOOK_LIGHT_SWITCH: return 0.3f;
    case HC_LOOK_CAMERA: return 0.56f;
    case HC_LOOK_LAMP_FIXTURE: return 0.64f;
    default: return 0;
    }
}

#endif
