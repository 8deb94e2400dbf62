/* Private to the mind: the interface between perception and the state machine. */
#ifndef HC_MIND_STATES_H
#define HC_MIND_STATES_H

#include "engine/mind/mind.h"

#define HC_SECONDS(seconds) ((uint32_t)((seconds)*HC_TICK_RATE))

/* The strongest thing that a scan told the guard. Any but NONE has also updated its sighting. */
typedef enum hc_stimulus {
    HC_STIMULUS_NONE,
    HC_STIMULUS_SUSPICIOUS, /* a glimpse, a small noise, a wreck */
    HC_STIMULUS_ALARM,      /* gunfire, or news from another guard */
    HC_STIMULUS_SHOT_AT,    /* by someone unseen */
    HC_STIMULUS_PLAYER,     /* in view, for certain */
} hc_stimulus;

static inline uint32_t hc_sighting_age(const hc_mind_context *ctx) {
    return ctx->tick - ctx->mind->sighting.tick;
}

hc_stimulus hc_mind_perceive(const hc_mind_context *ctx, const hc_scan *scan);
/* Makes the state transition that a stimulus calls for, if any. */
void hc_mind_react(const hc_mind_context *ctx, hc_stimulus stimulus);

/* darkness.c. Returns whether it presses a light switch. */
bool hc_mind_watch_light(const hc_mind_context *ctx, const hc_scan *scan);

/* Runs the current state for one think. */
void hc_mind_run_state(const hc_mind_context *ctx);

#endif
