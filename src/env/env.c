/* The batch: its memory, and spreading its worlds over threads. */
#include "env/env.h"

#include <stdlib.h>

#include "env/variation/variation.h"

#include "env/senses/senses.h"

/* Few enough to cost nothing to hand out, and enough that threads finish together. */
enum { JOBS_PER_WORKER = 64 };

bool hc_env_check_range(const char *name, double value, double low, double high, hc_error *error) {
    return (value >= low && value <= high) ||
           hc_fail(error, HC_ERROR_ARGUMENT, "%s must be from %.9g to %.9g, not %.9g", name, low, high,
                   value);
}

bool hc_env_check_weights(const float *weights, hc_error *error) {
    for (int i = 0; i < HC_REWARD_COUNT; i++)
        if (!hc_env_check_range(hc_reward_name(i), weights[i], -1e9, 1e9, error)) return false;
    return true;
}

static bool check_desc(const hc_env_desc *d, hc_error *error) {
    if (!hc_env_check_weights(d->rewards, error)) return false;
    if (d->maze_side % 2 == 0)
        return hc_fail(error, HC_ERROR_ARGUMENT, "a maze's size must be odd, not %d", d->maze_side);
    hc_env_task_info task = hc_env_task_describe(d->task);
    return hc_env_check_range("task", d->task, 0, HC_ENV_TASK_COUNT - 1, error) &&
           hc_env_check_range("autoreset", d->autoreset, 0, HC_AUTORESET_DISABLED, error) &&
           hc_env_check_range("split", d->split, 0, HC_SPLIT_TEST, error) &&
           hc_env_check_range("randomize", d->randomize, 0, (1 << HC_RANDOMIZE_COUNT) - 1, error) &&
           hc_env_check_range("actions", d->actions, 0, HC_ENV_COMMANDS, error) &&
           hc_env_check_range("the number of worlds", d->worlds, 1, HC_MAX_ENV_WORLDS, error) &&
           hc_env_check_range("players", d->players, 1, HC_MAX_PLAYERS, error) &&
           hc_env_check_range("difficulty", d->difficulty, HC_MIN_DIFFICULTY, HC_MAX_DIFFICULTY, error) &&
           hc_env_check_range("frame_skip", d->frame_skip, 1, HC_MAX_FRAME_SKIP, error) &&
           hc_env_check_range("the limit of steps", d->max_steps, 0, INT32_MAX, error) &&
           hc_env_check_range("combinations", d->combinations, 0,
                              task.has_combinations ? HC_COMBINATIONS_TEST : 0, error) &&
           hc_env_check_range("max_ticks", d->max_ticks, -1, INT32_MAX, error) &&
           (!task.most_side ||
            hc_env_check_range("a maze's size", d->maze_side, task.least_side, task.most_side, error)) &&
           hc_env_check_range("width", d->width, 1, HC_MAX_FRAME_WIDTH, error) &&
           hc_env_check_range("height", d->height, 1, HC_MAX_FRAME_HEIGHT, error) &&
           hc_env_check_range("rays", d->ray_count, 1, HC_MAX_RAYS, error) &&
           hc_env_check_range("fov", d->fov, HC_MIN_FOV, 360, error) &&
           hc_env_check_range("max_depth", d->max_depth, 1, 2 * HC_MAX_GRID_SIDE, error);
}

hc_env *hc_env_create(const hc_env_desc *desc, hc_error *error) {
    hc_env *env = check_desc(desc, error) ? hc_allocate(1, sizeof *env, error) : NULL;
    if (!env) return NULL;
    env->desc = *desc;
    env->rules = desc->rules ? desc->rules : hc_task_rules_of(desc->task);
    int ticks = !desc->max_ticks && env->rules->max_ticks ? env->rules->max_ticks(desc) : desc->max_ticks;
    env->max_ticks = ticks > 0 ? (uint32_t)ticks : UINT32_MAX;
    while (hc_env_action_name(desc->task, desc->actions, env->action_count)) env->action_count++;
    env->worker_count = desc->workers ? desc->workers->count : 1;
    env->workers = hc_allocate((size_t)env->worker_count, sizeof *env->workers, error);
    env->slots = hc_allocate((size_t)desc->worlds, sizeof *env->slots, error);
    bool made = env->workers && env->slots && hc_senses_create(env, error);
    for (int i = 0; made && i < env->worker_count; i++) {
        env->workers[i].whiskers = hc_whiskers_create(desc->ray_count, desc->fov, error);
        made = env->workers[i].whiskers != NULL;
    }
    if (made && hc_split_prepare(env, error)) return env;
    hc_env_destroy(env);
    return NULL;
}

void hc_env_destroy(hc_env *env) {
    if (!env) return;
    for (int i = 0; env->slots && i < env->desc.worlds; i++) hc_env_level_close(&env->slots[i].active);
    for (int i = 0; env->workers && i < env->worker_count; i++) {
        free(env->workers[i].log.events);
        hc_whiskers_destroy(env->workers[i].whiskers);
        hc_renderer_destroy(env->workers[i].renderer);
    }
    hc_senses_destroy(env->senses);
    hc_art_destroy(env->art);
    free(env->workers);
    free(env->slots);
    free(env);
}

typedef struct world_jobs {
    hc_world_pass pass;
    int first, worlds, count;
} world_jobs;

static void run_job(void *context, int job, int worker) {
    const world_jobs *jobs = context;
    const hc_world_pass *pass = &jobs->pass;
    HC_ASSERT(worker >= 0 && worker < pass->env->worker_count);
    int64_t worlds = jobs->worlds;
    int end = jobs->first + (int)(worlds * (job + 1) / jobs->count);
    for (int i = jobs->first + (int)(worlds * job / jobs->count); i < end; i++) {
        /* Only this job's, since another thread may be replacing one of its own. */
        for (int ahead = 1; ahead <= 3 && i + ahead < end; ahead++) {
            const hc_world *coming = pass->env->slots[i + ahead].active.world;
            if (coming) hc_world_prefetch(coming, ahead);
        }
        pass->visit(pass, i, &pass->env->workers[worker]);
    }
}

int hc_env_for_worlds(hc_world_pass pass, int first, int end, hc_error *error) {
    hc_env *env = pass.env;
    hc_workers *pool = env->desc.workers;
    world_jobs jobs = {pass, first, end - first,
                       env->worker_count > 1 ? hc_mini(end - first, JOBS_PER_WORKER * env->worker_count) : 1};
    if (pool) pool->run(pool, run_job, &jobs, jobs.count);
    else run_job(&jobs, 0, 0);
    int ended = 0;
    bool failed = false;
    for (hc_env_worker *worker = env->workers; worker < env->workers + env->worker_count; worker++) {
        if (worker->error.status && error) *error = worker->error;
        failed |= worker->error.status != HC_OK;
        ended += worker->ended;
        worker->ended = 0;
        worker->error.status = HC_OK;
    }
    if (failed || (ended && env->desc.autoreset == HC_AUTORESET_DISABLED)) env->can_step = false;
    return failed ? -1 : ended;
}

static int for_each_world(hc_world_pass pass, hc_error *error) {
    return hc_env_for_worlds(pass, 0, pass.env->desc.worlds, error);
}

static void reset_world(const hc_world_pass *pass, int world, hc_env_worker *worker) {
    const hc_env_reset_desc *how = pass->in;
    hc_env_slot *slot = &pass->env->slots[world];
    if (how->which && !how->which[world]) return;
    if (how->seeds && (!how->seeded || how->seeded[world]))
        slot->episode.stream = hc_random_stream(how->seeds[world], HC_STREAM_PLAY);
    const uint64_t *layout = how->has_layout ? &how->layout : NULL;
    if (how->has_layouts && how->has_layouts[world]) layout = &how->layouts[world];
    slot->events.count = 0;
    hc_env_slot_begin(slot, pass->env, layout, &worker->error);
}

void hc_env_choose_level(hc_env *env, int world, const hc_level *level) {
    if (world < 0 || world >= env->desc.worlds) return;
    hc_env_level_close(&env->slots[world].active);
    env->can_step = false;
    env->slots[world].chosen = env->slots[world].next_chosen = level;
}

uint64_t hc_env_stream(const hc_env *env, int world) {
    return world >= 0 && world < env->desc.worlds ? env->slots[world].episode.stream.state : 0;
}

void hc_env_set_stream(hc_env *env, int world, uint64_t stream) {
    if (world >= 0 && world < env->desc.worlds) env->slots[world].episode.stream.state = stream;
}

bool hc_env_reset(hc_env *env, const hc_env_reset_desc *desc, hc_error *error) {
    if (desc->has_layout && !hc_env_check_layout(env, desc->layout, error)) return false;
    for (int i = 0; desc->has_layouts && i < env->desc.worlds; i++)
        if (desc->has_layouts[i] && !hc_env_check_layout(env, desc->layouts[i], error)) return false;
    return for_each_world((hc_world_pass){env, reset_world, .in = desc}, error) >= 0;
}

static bool is_over(const hc_env_slot *slot) { return slot->episode.terminated || slot->episode.truncated; }

bool hc_env_check_worlds(const hc_env *env, bool must_go_on, hc_error *error) {
    for (int i = 0; i < env->desc.worlds; i++) {
        if (!env->slots[i].active.world)
            return hc_fail(error, HC_ERROR_STATE, "world %d has no episode: reset it first", i);
        if (must_go_on && is_over(&env->slots[i]))
            return hc_fail(error, HC_ERROR_STATE, "the episode of world %d is over: reset it first", i);
    }
    return true;
}

static void observe_world(const hc_world_pass *pass, int world, hc_env_worker *worker) {
    hc_env_slot_observe(pass->env, world, worker, pass->out);
}

bool hc_env_observe(hc_env *env, const hc_observations *out, hc_error *error) {
    return hc_env_check_worlds(env, false, error) && hc_senses_check(env, out, error) &&
           hc_env_prepare_art(env, out, error) &&
           for_each_world((hc_world_pass){env, observe_world, .out = out}, error) >= 0;
}

static bool play(const hc_env *env, int world, hc_env_worker *worker, const void *actions,
                 const hc_transitions *out) {
    hc_env_slot *slot = &env->slots[world];
    size_t first = (size_t)world * (size_t)env->desc.players;
    hc_command commands[HC_MAX_PLAYERS];
    double rewards[HC_MAX_PLAYERS] = {0};
    for (int player = 0; player < env->desc.players; player++)
        commands[player] = slot->commands[player] = hc_action_command(env, actions, first + (size_t)player);
    slot->events.count = 0;
    if (!is_over(slot)) hc_env_slot_step(slot, env, worker, commands, rewards);
    else if (!hc_env_slot_begin(slot, env, NULL, &worker->error)) return false;
    for (int player = 0; player < env->desc.players; player++)
        out->rewards[first + (size_t)player] = rewards[player];
    return true;
}

bool hc_env_slot_advance(const hc_env *env, int world, hc_env_worker *worker, const void *actions,
                         const hc_transitions *out) {
    hc_env_slot *slot = &env->slots[world];
    if (slot->has_played) slot->has_played = false;
    else if (!play(env, world, worker, actions, out)) return false;
    out->terminated[world] = slot->episode.terminated;
    out->truncated[world] = slot->episode.truncated;
    if (is_over(slot)) {
        worker->ended++;
        if (out->endings) hc_env_progress_of(env, world, &out->endings[world]);
    }
    return true;
}

bool hc_env_slot_resets_now(const hc_env *env, int world) {
    return is_over(&env->slots[world]) && env->desc.autoreset == HC_AUTORESET_SAME_STEP;
}

static void step_world(const hc_world_pass *pass, int world, hc_env_worker *worker) {
    const hc_env *env = pass->env;
    const hc_transitions *out = pass->out;
    hc_env_slot *slot = &env->slots[world];
    if (!hc_env_slot_advance(env, world, worker, pass->in, out)) return;
    if (hc_env_slot_resets_now(env, world) && !(hc_env_slot_observe(env, world, worker, &out->last) &&
                                                hc_env_slot_begin(slot, env, NULL, &worker->error)))
        return;
    hc_env_slot_observe(env, world, worker, &out->now);
}

bool hc_env_check_step(hc_env *env, const void *actions, const hc_transitions *out, hc_error *error) {
    if (!actions || !out->rewards || !out->terminated || !out->truncated)
        return hc_fail(error, HC_ERROR_ARGUMENT,
                       "a step needs actions, and arrays for rewards, terminated and truncated");
    if (!hc_senses_check(env, &out->now, error) || !hc_senses_check(env, &out->last, error)) return false;
    if (!env->can_step)
        env->can_step = hc_env_check_worlds(env, env->desc.autoreset == HC_AUTORESET_DISABLED, error);
    if (!env->can_step || !hc_actions_check(env, actions, error)) return false;
    for (int i = 0; i < env->worker_count && !env->has_advanced; i++) env->workers[i].log.count = 0;
    env->has_advanced = false;
    return true;
}

int hc_env_step(hc_env *env, const void *actions, const hc_transitions *out, hc_error *error) {
    if (!hc_env_check_step(env, actions, out, error) || !hc_env_prepare_art(env, &out->now, error) ||
        !hc_env_prepare_art(env, &out->last, error))
        return -1;
    return for_each_world((hc_world_pass){env, step_world, actions, .out = out}, error);
}

const hc_world *hc_env_world(const hc_env *env, int world) {
    return world >= 0 && world < env->desc.worlds ? env->slots[world].active.world : NULL;
}

void hc_env_progress_of(const hc_env *env, int world, hc_env_progress *progress) {
    *progress = (hc_env_progress){0};
    if (!hc_env_world(env, world)) return;
    const hc_env_slot *slot = &env->slots[world];
    *progress = (hc_env_progress){slot->episode.layout, slot->episode.steps, is_over(slot),
                                  .tally = hc_world_tally(slot->active.world)};
    progress->tally.outcome = hc_env_outcome(env, slot, &progress->tally);
    if (slot->caller.outcome) progress->tally.outcome = slot->caller.outcome;
    progress->tally.score += slot->task.score;
}
