/* The state machine of a guard that is fixed in place. It perceives as any other does, and can only turn. */
#include "engine/mind/states.h"

/* Seconds. */
static const float DWELL = 1.5f, STARES = 2, WATCHES = 5;
static const float TURNED = 1; /* degrees short of its gaze */

/* `patrol_heading` is the middle of its sweep. */
static void aim(const hc_mind_context *ctx, float turn) {
    float most = ctx->params->sweep / 2;
    ctx->mind->gaze = hc_wrap_degrees(ctx->mind->patrol_heading + hc_clampf(turn, -most, most));
}

static void sweep(const hc_mind_context *ctx) {
    hc_mind *mind = ctx->mind;
    if (fabsf(hc_turn_between(ctx->self.facing, mind->gaze)) > TURNED)
        mind->wait_until = ctx->tick + HC_SECONDS(DWELL);
    else if (ctx->tick >= mind->wait_until)
        aim(ctx, hc_turn_between(mind->patrol_heading, mind->gaze) > 0 ? -180 : 180);
}

static hc_guard_state next_state(const hc_mind_context *ctx, hc_stimulus stimulus) {
    hc_guard_state state = (hc_guard_state)ctx->mind->state;
    if (hc_mind_would_report(ctx)) return HC_GUARD_REPORT;
    if (stimulus == HC_STIMULUS_PLAYER || state == HC_GUARD_REPORT) return HC_GUARD_ALERT;
    if (stimulus && state == HC_GUARD_IDLE) return HC_GUARD_SUSPICIOUS;
    bool is_over = hc_sighting_age(ctx) > HC_SECONDS(state == HC_GUARD_ALERT ? WATCHES : STARES);
    return is_over ? HC_GUARD_IDLE : state;
}

void hc_camera_think(const hc_mind_context *ctx, hc_stimulus stimulus) {
    hc_mind *mind = ctx->mind;
    hc_guard_state next = next_state(ctx, stimulus);
    if (next != mind->state) hc_mind_enter(ctx, next);
    if (next == HC_GUARD_REPORT) hc_mind_run_to_panel(ctx);
    if (next == HC_GUARD_IDLE) sweep(ctx);
    else
        aim(ctx, hc_turn_between(mind->patrol_heading,
                                 hc_angle_of(hc_sub(mind->sighting.position, ctx->self.position))));
}
