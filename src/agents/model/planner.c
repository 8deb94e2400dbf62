/* The planner's loop: observe, plan, execute. */
#include "agents/model/planner.h"

#include "agents/model/plan_runner.h"
#include "agents/model/wall_follower.h"
#include "engine/sim/world.h"

struct hc_planner {
    hc_whiskers *whiskers;
    hc_model *model;
    hc_wall_follower follower;
    hc_plan_runner runner;
    bool running, unreviewed;
    hc_percept asked;
    hc_planner_view view;
};

hc_planner *hc_planner_create(const hc_world *world, int player, hc_model *model, hc_error *error) {
    hc_planner *planner = hc_allocate(1, sizeof *planner, error);
    if (!planner) return NULL;
    *planner = (hc_planner){hc_whiskers_create(HC_PERCEPT_RAYS, HC_PERCEPT_FOV, error), model,
                            .runner = {.world = world, .player = player},
                            .view.stats = model ? hc_model_stats_of(model) : NULL};
    if (model) hc_model_begin_run(model);
    if (planner->whiskers) return planner;
    free(planner);
    return NULL;
}

void hc_planner_destroy(hc_planner *planner) {
    if (planner) hc_whiskers_destroy(planner->whiskers);
    free(planner);
}

static hc_percept look(hc_planner *planner) {
    const hc_world *world = planner->runner.world;
    int player = planner->runner.player;
    return hc_percept_of(hc_whiskers_read(planner->whiskers, world, player), world->players[player].health,
                         hc_rounds_of(world, player), planner->runner.result);
}

/* False while the model has yet to reply. */
static bool get_plan(hc_planner *planner) {
    hc_planner_view *view = &planner->view;
    if (!planner->model || *view->stats->fallback) {
        view->by_follower = true;
        view->percept = look(planner);
        view->plan = hc_wall_follower_plan(&planner->follower, &view->percept);
        return true;
    }
    if (!view->waiting) {
        planner->asked = look(planner);
        hc_model_ask(planner->model, &planner->asked);
    }
    if (!hc_model_take_plan(planner->model, &view->plan)) return false;
    view->percept = planner->asked;
    return true;
}

bool hc_planner_must_wait(hc_planner *planner) {
    if (planner->unreviewed) hc_plan_review(&planner->runner);
    planner->unreviewed = false;
    if (planner->running && !planner->runner.result.ending) return false;
    planner->running = get_plan(planner);
    planner->view.waiting = !planner->running;
    if (!planner->running) return true;
    planner->runner = hc_plan_start(planner->runner.world, planner->runner.player, &planner->view.plan);
    planner->view.number++;
    return false;
}

hc_command hc_planner_command(hc_planner *planner) {
    if (hc_planner_must_wait(planner)) return (hc_command){0};
    planner->unreviewed = true;
    planner->view.follower_ticks += planner->view.by_follower;
    return hc_plan_command(&planner->runner);
}

const hc_planner_view *hc_planner_view_of(const hc_planner *planner) { return &planner->view; }
