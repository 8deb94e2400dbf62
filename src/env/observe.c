/* Writes a world's observations into its agents' rows of the caller's arrays. */
#include "engine/kinds/inventory.h"
#include "env/senses/senses.h"
#include "env/variation/variation.h"

/* What counts as 1 in the state vector. */
static const float DISTANCE_SCALE = 32 /* cells */, AMMO_SCALE = 100 /* rounds */;

const char *hc_env_state_name(int index) {
    static const char *const NAMES[HC_ENV_STATE_SIZE] = {
        "health",   "loaded",  "ammo", "on_target", "pace",       "crouched",   "hurt",
        "exposure", "noticed", "keys", "can_use",   "task_ahead", "task_right", "task_distance"};
    return index >= 0 && index < HC_ENV_STATE_SIZE ? NAMES[index] : NULL;
}

/* A weapon with no magazine is full for as long as it can be fired. */
static float loaded_share(const hc_kinds *kinds, const hc_hud *hud) {
    if (hud->wolfenstein) return (float)hud->ammo;
    int gun = hc_hud_gun(kinds, hud);
    const hc_kind *kind = hc_gear_kind(kinds, gun);
    if (kind->weapon.magazine) return (float)hc_hud_inventory(hud).loaded[gun] / (float)kind->weapon.magazine;
    return !hud->unarmed && (!kind->ammo || hud->ammo >= kind->weapon.rounds_per_shot);
}

/* What the HUD shows a player, each from -1 to 1. */
static void write_state(const hc_world *world, int player, float *out) {
    const hc_kinds *kinds = hc_world_kinds(world);
    hc_camera camera = hc_world_view(world, player);
    hc_hud shown, *hud = &shown;
    hc_world_hud(world, player, hud);
    hc_vec2 ahead = hc_direction(camera.angle);
    hc_vec2 to_task = hud->task ? hc_sub(hud->task_place, camera.position) : (hc_vec2){0};
    const float state[HC_ENV_STATE_SIZE] = {(float)hud->health / 100,
                                            hud->reloading ? 0 : loaded_share(kinds, hud),
                                            (float)hud->ammo / AMMO_SCALE,
                                            hud->on_target,
                                            hud->pace,
                                            hud->crouched,
                                            hud->hurt,
                                            hud->exposure,
                                            hud->noticed,
                                            (float)__builtin_popcount(hud->keys) / (HC_KEY_COUNT - 1),
                                            hud->prompt != HC_PROMPT_NONE,
                                            hc_dot(hc_unit(to_task), ahead),
                                            hc_dot(hc_unit(to_task), hc_right_of(ahead)),
                                            hc_length(to_task) / DISTANCE_SCALE};
    for (int i = 0; i < HC_ENV_STATE_SIZE; i++) out[i] = hc_clampf(state[i], -1, 1);
}

static void write_rays(const hc_env_desc *desc, const hc_reading *readings, float *out) {
    for (int i = 0; i < desc->ray_count; i++) {
        *out++ = hc_minf(readings[i].distance, desc->max_depth);
        *out++ = (float)readings[i].kind;
    }
}

bool hc_env_prepare_art(hc_env *env, const hc_observations *out, hc_error *error) {
    if (env->art || !hc_wants_pictures(out)) return true;
    env->art = hc_art_create(error);
    return env->art != NULL;
}

static bool prepare_renderer(hc_env_worker *worker, const hc_env *env) {
    const hc_env_desc *desc = &env->desc;
    HC_ASSERT(env->art);
    if (!worker->renderer)
        worker->renderer = hc_renderer_create(
            &(hc_renderer_desc){env->art, desc->width, desc->height, desc->simd}, &worker->error);
    return worker->renderer != NULL;
}

static void draw(const hc_env_desc *desc, const hc_grid *grid, const hc_env_level *active,
                 hc_renderer *renderer, const hc_observations *out, size_t agent) {
    size_t first = agent * (size_t)desc->width * (size_t)desc->height;
    hc_packed_frame frame = {
        {NULL, out->depth ? out->depth + first : NULL, out->labels ? out->labels + first : NULL},
        out->rgb ? out->rgb + 3 * first : NULL,
        out->gray ? out->gray + first : NULL,
        desc->max_depth};
    hc_render_packed(renderer, grid, active->scene, &(hc_lens){.fov = desc->fov}, &frame);
}

static void paint_cue(const hc_env *env, int world, const hc_observations *out, size_t agent) {
    size_t first = agent * (size_t)env->desc.width * (size_t)env->desc.height;
    hc_env_paint_cue(env, world, env->desc.width, env->desc.height, out->rgb ? out->rgb + 3 * first : NULL,
                     out->gray ? out->gray + first : NULL);
}

bool hc_env_slot_sense(const hc_env *env, int world, hc_env_worker *worker, const hc_observations *out,
                       size_t first) {
    const hc_env_desc *desc = &env->desc;
    const hc_env_level *active = &env->slots[world].active;
    bool draws = hc_wants_pictures(out);
    if (draws && !prepare_renderer(worker, env)) return false;
    for (int player = 0; player < desc->players; player++) {
        size_t agent = first + (size_t)player;
        if (draws) hc_world_bare_scene(active->world, player, active->scene);
        if (draws)
            draw(desc, hc_env_slot_appearance(env, &env->slots[world], active->scene), active,
                 worker->renderer, out, agent);
        if (draws && env->rules->info.has_border) paint_cue(env, world, out, agent);
        if (out->instruction)
            hc_env_instruction(env, world, out->instruction + agent * HC_ENV_INSTRUCTION_SIZE);
        if (out->state) write_state(active->world, player, out->state + agent * HC_ENV_STATE_SIZE);
        if (out->sound && hc_env_listens(env))
            hc_ears_write(hc_ears_of(env, &env->slots[world]) + player,
                          hc_world_view(active->world, player).angle, out->sound + agent * HC_ENV_SOUND_SIZE);
        if (out->rays)
            write_rays(desc, hc_whiskers_read(worker->whiskers, active->world, player),
                       out->rays + agent * 2 * (size_t)desc->ray_count);
    }
    return true;
}

bool hc_env_slot_observe(const hc_env *env, int world, hc_env_worker *worker, const hc_observations *out) {
    if (env->senses && env->senses->frames) return hc_stack_observe(env, world, worker, out);
    return hc_env_slot_sense(env, world, worker, out, (size_t)world * (size_t)env->desc.players);
}
