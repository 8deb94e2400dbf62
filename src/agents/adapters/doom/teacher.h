/* Turns the game's label and depth buffers into lessons for the eye. The depths come in steps of unknown
 * size, which are measured against the map. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_TEACHER_H
#define HC_AGENTS_ADAPTERS_DOOM_TEACHER_H

#include "agents/adapters/doom/movers.h"

enum { HC_SCALE_BINS = 2000 /* hundredths of a unit */, HC_DOOM_MOST_PIXELS = 640 * 480 };

/* Starts zeroed. */
typedef struct hc_teacher {
    uint32_t scales[HC_SCALE_BINS];
    float scale, depth_ahead; /* the units in a step; and units */
    uint8_t classes[HC_DOOM_MOST_PIXELS];
    float depth[HC_DOOM_MOST_PIXELS];
    hc_eye_frame lesson;
} hc_teacher;

const hc_eye_frame *hc_teach(hc_teacher *teacher, const hc_movers *movers, const hc_doom_frame *frame,
                             const hc_pilot_facts *facts);

#endif
