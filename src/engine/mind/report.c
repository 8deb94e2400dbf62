/* Raising the alarm: when a guard has something to report, which panel it picks, and the run there. */
#include "engine/mind/states.h"

/* Seconds. */
static const float REPORT_LASTS = 40, LONGEST_RUN = 20, LEAVES_IT_TO_RUNNER = 8, REPORTS_AGAIN = 8,
                   KEEPS_FIGHTING = 1;
/* Cells. */
static const float AT_PANEL = 0.7f, BEHIND_WALL = 4, TOO_CLOSE_TO_RUN = 2, THREAT_RADIUS = 2.5f;

enum { BEGIN, RUNNING, REPORTING };

static hc_vec2 panel_place(const hc_mind_context *ctx, int panel) {
    return hc_place_center(ctx->panels.list[panel].place);
}

/* The nearest that it believes to work, or HC_NOBODY. One behind a wall counts as further. */
static int choose_panel(const hc_mind_context *ctx) {
    uint32_t useless = ctx->panels.memory->dead | ctx->panels.memory->unreachable;
    int best = HC_NOBODY;
    float least = HC_NEVER;
    for (int i = 0; i < ctx->panels.count; i++) {
        float cost = hc_distance(ctx->self.position, panel_place(ctx, i));
        if (useless >> i & 1 || cost > ctx->panels.list[i].range || cost >= least) continue;
        if (hc_belief_blocks_sight(&ctx->belief, hc_place_of(ctx->self.position), panel_place(ctx, i), cost))
            cost += BEHIND_WALL;
        if (cost >= least) continue;
        least = cost;
        best = i;
    }
    return best;
}

static bool is_armed(const hc_mind_context *ctx) { return ctx->params->attack_range > 0; }

/* One that bites has no hands to work a panel with. */
static hc_reports reports_of(const hc_mind_params *params) {
    if (params->reports != HC_REPORTS_AS_USUAL) return (hc_reports)params->reports;
    return params->melee ? HC_REPORTS_NOTHING : HC_REPORTS_SIGHTINGS;
}

static bool is_worth_reporting(const hc_mind_context *ctx, const hc_scan *scan, hc_stimulus stimulus) {
    hc_reports reports = reports_of(ctx->params);
    if (stimulus >= HC_STIMULUS_SHOT_AT) return true; /* one that cannot report it passes it on */
    if (stimulus == HC_STIMULUS_ALARM) return reports >= HC_REPORTS_GUNFIRE && scan->noise == HC_NOISE_LOUD;
    return stimulus && reports >= HC_REPORTS_WRECKS && ctx->mind->sighting.clue == HC_CLUE_WRECK;
}

void hc_mind_weigh_report(const hc_mind_context *ctx, const hc_scan *scan, hc_stimulus stimulus) {
    hc_panel_memory *memory = ctx->panels.memory;
    if (!ctx->panels.count) return;
    if (hc_mind_is_calm(ctx->mind)) memory->unreachable = memory->has_report = 0;
    memory->has_report |= is_worth_reporting(ctx, scan, stimulus);
    /* The siren says that the news is out. Only the unarmed have nothing better to do than bring more. */
    if ((scan->siren && is_armed(ctx)) || hc_sighting_age(ctx) > HC_SECONDS(REPORT_LASTS))
        memory->has_report = false;
}

bool hc_mind_finds_wrecked_panel(const hc_mind_context *ctx, const hc_scan *scan, hc_vec2 *where) {
    if (!ctx->panels.count) return false;
    uint32_t found = scan->wrecked_panels & ~ctx->panels.memory->dead;
    ctx->panels.memory->dead |= scan->dead_panels;
    if (found) *where = panel_place(ctx, __builtin_ctz(found));
    return found;
}

/* It does not turn its back on a player who is close, nor leave a fight that it is in. */
static bool stands_its_ground(const hc_mind_context *ctx) {
    const hc_mind *mind = ctx->mind;
    if (hc_mind_flees(ctx) || mind->sighting.clue != HC_CLUE_SEEN || mind->sighting.hearsay ||
        hc_sighting_age(ctx) > HC_SECONDS(KEEPS_FIGHTING) || hc_mind_is_at_panel(mind))
        return false;
    return mind->state == HC_GUARD_ENGAGED ||
           (mind->sees_player && hc_distance(ctx->self.position, mind->sighting.position) <=
                                     hc_maxf(ctx->params->fight_range, TOO_CLOSE_TO_RUN));
}

static bool is_still_its_panel(const hc_mind_context *ctx) {
    const hc_panel_memory *memory = ctx->panels.memory;
    return ctx->mind->state == HC_GUARD_REPORT &&
           !((memory->dead | memory->unreachable) >> memory->panel & 1);
}

bool hc_mind_would_report(const hc_mind_context *ctx) {
    const hc_panel_memory *memory = ctx->panels.memory;
    if (!ctx->panels.count || !memory->has_report || ctx->tick < memory->waits_until) return false;
    if (reports_of(ctx->params) == HC_REPORTS_NOTHING) return false;
    if (ctx->params->fixed) return true;
    return !stands_its_ground(ctx) && (is_still_its_panel(ctx) || choose_panel(ctx) != HC_NOBODY);
}

bool hc_mind_is_at_panel(const hc_mind *mind) {
    return mind->state == HC_GUARD_REPORT && mind->phase == REPORTING;
}

void hc_mind_run_to_panel(const hc_mind_context *ctx) {
    hc_mind *mind = ctx->mind;
    hc_panel_memory *memory = ctx->panels.memory;
    if (ctx->params->fixed) {
        mind->phase = REPORTING;
        return;
    }
    if (mind->phase == BEGIN || !is_still_its_panel(ctx)) {
        int panel = choose_panel(ctx);
        if (panel == HC_NOBODY) return;
        memory->panel = panel;
        mind->route.status = HC_ROUTE_NONE;
        mind->wait_until = ctx->tick + HC_SECONDS(LONGEST_RUN);
    }
    hc_vec2 place = panel_place(ctx, memory->panel);
    bool is_there = hc_distance(ctx->self.position, place) <= AT_PANEL;
    mind->phase = is_there ? REPORTING : RUNNING;
    if (is_there) mind->route.status = HC_ROUTE_NONE;
    else if (mind->route.status == HC_ROUTE_ARRIVED || ctx->tick > mind->wait_until)
        memory->unreachable |= 1u << memory->panel;
    else if (mind->route.status == HC_ROUTE_NONE || mind->route.status == HC_ROUTE_FAILED)
        hc_route_begin(&mind->route, &ctx->belief, ctx->self.position,
                       &(hc_path_query){HC_QUERY_GO, place, .threat = mind->sighting.position,
                                        .threat_radius = THREAT_RADIUS});
}

void hc_mind_hear_runner(const hc_mind_context *ctx) {
    if (is_armed(ctx) && ctx->mind->state != HC_GUARD_REPORT)
        ctx->panels.memory->waits_until = ctx->tick + HC_SECONDS(LEAVES_IT_TO_RUNNER);
}

void hc_mind_tell_of_panels(const hc_mind_context *teller, const hc_mind_context *listener, bool is_news) {
    if (!teller->panels.count) return;
    listener->panels.memory->dead |= teller->panels.memory->dead;
    if (is_news) listener->panels.memory->has_report |= teller->panels.memory->has_report;
}

void hc_mind_file_report(const hc_mind_context *ctx, const hc_belief *map, hc_sighting *sighting) {
    hc_belief_take(map, &ctx->belief, ctx->tick);
    if (ctx->mind->sighting.tick >= sighting->tick) *sighting = ctx->mind->sighting;
    ctx->mind->has_told = true;
    ctx->panels.memory->has_report = false;
    ctx->panels.memory->waits_until = ctx->tick + HC_SECONDS(REPORTS_AGAIN);
    ctx->mind->phase = RUNNING;
}

bool hc_mind_receive_report(const hc_mind_context *ctx, const hc_belief *map, const hc_sighting *sighting) {
    hc_belief_take(&ctx->belief, map, ctx->tick);
    if (!hc_is_news_to(ctx->mind, sighting)) return false;
    ctx->panels.memory->has_report = false;
    hc_mind_hear(ctx, sighting);
    return true;
}
