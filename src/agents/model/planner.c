/* The planner's loop: observe, plan, execute. */
#include "agents/model/planner.h"

#include <string.h>

#include "agents/model/plan_runner.h"
#include "agents/model/senses/goal.h"
#include "agents/model/senses/openings.h"
#include "agents/model/senses/vision.h"
#include "agents/model/wall_follower.h"
#include "engine/sim/world.h"

struct hc_planner {
    hc_whiskers *whiskers;
    hc_model *model;
    hc_vision *vision; /* or NULL */
    hc_wall_follower follower;
    hc_opening_finder finder;
    hc_vec2 watched_from;
    char note[HC_PLAN_NOTE_SIZE];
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
    const hc_rules *rules = world->rules;
    if (model)
        hc_model_begin_run(model, (hc_pace){rules->walk_speed, rules->walk_speed * rules->backward_pace});
    bool sees = model && hc_model_stats_of(model)->vision;
    if (planner->whiskers && sees) planner->vision = hc_vision_create(world, error);
    if (planner->whiskers && (!sees || planner->vision)) return planner;
    hc_planner_destroy(planner);
    return NULL;
}

void hc_planner_destroy(hc_planner *planner) {
    if (!planner) return;
    hc_vision_destroy(planner->vision);
    hc_whiskers_destroy(planner->whiskers);
    free(planner);
}

static hc_percept read_rays(hc_planner *planner) {
    const hc_world *world = planner->runner.world;
    int player = planner->runner.player;
    return hc_percept_of(hc_whiskers_read(planner->whiskers, world, player), world->players[player].health,
                         hc_rounds_of(world, player), planner->runner.result);
}

static hc_percept look(hc_planner *planner) {
    const hc_world *world = planner->runner.world;
    hc_percept percept = read_rays(planner);
    const char *brief = hc_level_brief(world->level);
    percept.openings = hc_openings_take_passed(&planner->finder);
    percept.brief = !planner->view.number && *brief ? brief : NULL;
    hc_goal_in_words(world, planner->runner.player, percept.goal);
    return percept;
}

static void ask_model(hc_planner *planner) {
    const hc_plan_runner *runner = &planner->runner;
    memcpy(planner->asked.note, planner->note, sizeof planner->note);
    hc_model_ask(planner->model, &planner->asked);
    if (planner->vision)
        hc_model_show(planner->model, hc_vision_frame(planner->vision, runner->world, runner->player));
}

static bool goes_forward(const hc_plan *plan) { return plan->action == HC_PLAN_ADVANCE && plan->amount > 0; }

/* The finder gets the rays to two decimals, as a model does, and the length of each step. */
static void watch_sides(hc_planner *planner) {
    hc_plan_runner *runner = &planner->runner;
    hc_percept percept = read_rays(planner);
    hc_vec2 at = runner->world->players[runner->player].position;
    float step = planner->finder.has_looked ? hc_dot(hc_sub(at, planner->watched_from), runner->way) : 0;
    planner->watched_from = at;
    hc_openings_look(&planner->finder, percept.rays, step);
    if (planner->view.plan.until_opening)
        runner->stop_at = runner->result.done + hc_openings_next(&planner->finder);
}

/* A walk goes on from one advance to the next, since the rays see an opening before the body gets to it. */
static void start_plan(hc_planner *planner) {
    const hc_plan *plan = &planner->view.plan;
    hc_plan_runner before = planner->runner;
    planner->runner = hc_plan_start(before.world, before.player, plan);
    if (*plan->note) memcpy(planner->note, plan->note, sizeof planner->note);
    if (goes_forward(plan)) watch_sides(planner);
    else if (plan->action < HC_PLAN_FIRE && plan->amount != 0) planner->finder = (hc_opening_finder){0};
}

static void review(hc_planner *planner) {
    hc_plan_measure(&planner->runner);
    if (goes_forward(&planner->view.plan)) watch_sides(planner);
    hc_plan_review(&planner->runner);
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
        ask_model(planner);
    }
    if (!hc_model_take_plan(planner->model, &view->plan)) return false;
    view->percept = planner->asked;
    return true;
}

bool hc_planner_must_wait(hc_planner *planner) {
    if (planner->unreviewed) review(planner);
    planner->unreviewed = false;
    if (planner->running && !planner->runner.result.ending) return false;
    planner->running = get_plan(planner);
    planner->view.waiting = !planner->running;
    if (!planner->running) return true;
    start_plan(planner);
    planner->view.number++;
    return false;
}

hc_command hc_planner_command(hc_planner *planner) {
    if (hc_planner_must_wait(planner)) return (hc_command){0};
    planner->unreviewed = true;
    planner->view.follower_ticks += planner->view.by_follower;
    return hc_plan_command(&planner->runner);
}

void hc_planner_interrupt(hc_planner *planner) {
    planner->running = planner->unreviewed = planner->view.waiting = false;
    planner->runner.result = (hc_plan_result){0};
    planner->finder = (hc_opening_finder){0};
    planner->follower = (hc_wall_follower){0};
}

const hc_planner_view *hc_planner_view_of(const hc_planner *planner) { return &planner->view; }
