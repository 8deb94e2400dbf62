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

static inline bool hc_is_news_to(const hc_mind *mind, const hc_sighting *told) {
    return told->clue && (!mind->sighting.clue || mind->sighting.tick < told->tick);
}

hc_stimulus hc_mind_perceive(const hc_mind_context *ctx, const hc_scan *scan);
/* Makes the state transition that a stimulus calls for, if any. */
void hc_mind_react(const hc_mind_context *ctx, hc_stimulus stimulus);

/* darkness.c. Returns whether it presses a light switch. */
bool hc_mind_watch_light(const hc_mind_context *ctx, const hc_scan *scan);

/* Runs the current state for one think. */
void hc_mind_run_state(const hc_mind_context *ctx);
void hc_mind_enter(const hc_mind_context *ctx, hc_guard_state state);
/* It is unarmed, or badly hurt. */
bool hc_mind_flees(const hc_mind_context *ctx);

/* report.c */
/* Notes the dead panels in a scan, and says whether one is a wreck that it did not know of. */
bool hc_mind_finds_wrecked_panel(const hc_mind_context *ctx, const hc_scan *scan, hc_vec2 *where);
/* Settles whether it has something to report. */
void hc_mind_weigh_report(const hc_mind_context *ctx, const hc_scan *scan, hc_stimulus stimulus);
bool hc_mind_would_report(const hc_mind_context *ctx);
void hc_mind_run_to_panel(const hc_mind_context *ctx);
void hc_mind_tell_of_panels(const hc_mind_context *teller, const hc_mind_context *listener, bool is_news);

/* camera.c: in place of reacting and running a state. */
void hc_camera_think(const hc_mind_context *ctx, hc_stimulus stimulus);

#endif
