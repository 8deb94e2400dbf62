/* What a guard remembers of the light. It has this only in a level with switches or fixtures. */
#ifndef HC_MIND_DARKNESS_H
#define HC_MIND_DARKNESS_H

#include "engine/mind/scan.h"

typedef struct hc_light_memory {
    hc_vec2 switch_position; /* the last that it saw, until it goes through a door */
    uint32_t heeds_after;    /* the tick from which more darkness is news */
    uint16_t knows_switch;
    uint16_t wants_light; /* it has seen a light go out, and not yet found the switch */
} hc_light_memory;

/* A view, which owns nothing. */
typedef struct hc_light_belief {
    hc_light_memory *memory;
    uint8_t *lit; /* a bit for each cell, set if it was lit when last seen */
} hc_light_belief;

#endif
