/* Turns the game's label and depth buffers into ground truth for the eye. The depth buffer's scale is
 * unknown, so it is calibrated against rays cast in the map. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_GROUND_TRUTH_H
#define HC_AGENTS_ADAPTERS_DOOM_GROUND_TRUTH_H

#include "agents/adapters/doom/movers.h"

enum { HC_SCALE_BINS = 2000 /* hundredths of a unit */, HC_DOOM_MAX_PIXELS = 640 * 480 };

/* Starts zeroed. */
typedef struct hc_doom_truth {
    uint32_t scales[HC_SCALE_BINS]; /* a histogram of measured scales */
    float scale, depth_ahead;       /* map units per depth value; map units */
    uint8_t classes[HC_DOOM_MAX_PIXELS];
    float depth[HC_DOOM_MAX_PIXELS];
    hc_eye_frame frame;
} hc_doom_truth;

const hc_eye_frame *hc_doom_truth_update(hc_doom_truth *truth, const hc_doom_movers *movers,
                                         const hc_doom_frame *frame, const hc_pilot_facts *facts);

#endif
