/* What a quiet pilot's routes pay for each cell that is watched for long: by a camera, or from a post. */
#ifndef HC_AGENTS_PILOT_STEALTH_TOLLS_H
#define HC_AGENTS_PILOT_STEALTH_TOLLS_H

#include "agents/pilot/stealth/forecast.h"

enum { HC_MAX_TOLLED = 4096 };

typedef struct hc_tolls {
    uint8_t *cells; /* as hc_nav_grid's */
    int count;
    int32_t tolled[HC_MAX_TOLLED];
} hc_tolls;

void hc_tolls_update(hc_tolls *tolls, hc_viewsheds *viewsheds, const hc_stealth_context *context,
                     const hc_watch *watch);

#endif
