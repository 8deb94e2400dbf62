/* All that the library does on threads, for TSan to watch: many worlds on one level, and one large frame. */
#include <stdio.h>
#include <stdlib.h>

#include "hullcast/hullcast.h"

enum { WORLDS = 12, STEPS = 60, WIDTH = 640, HEIGHT = 400 };

static bool step_worlds(hc_workers *workers, const hc_level *level) {
    hc_env_desc desc;
    hc_env_defaults(HC_ENV_COMBAT, &desc);
    desc.worlds = WORLDS, desc.workers = workers, desc.max_steps = STEPS / 3, desc.width = 48,
    desc.height = 32;
    static uint8_t rgb[WORLDS * 48 * 32 * 3];
    hc_transitions out = {.now.rgb = rgb,
                          .rewards = (double[WORLDS]){0},
                          .terminated = (uint8_t[WORLDS]){0},
                          .truncated = (uint8_t[WORLDS]){0}};
    hc_env *env = hc_env_create(&desc, NULL);
    for (int i = 0; env && i < WORLDS / 2; i++) hc_env_choose_level(env, i, level);
    bool is_well = env && hc_env_reset(env, &(hc_env_reset_desc){0}, NULL);
    for (int step = 0; is_well && step < STEPS; step++) {
        int64_t actions[WORLDS];
        for (int i = 0; i < WORLDS; i++) actions[i] = (step / 5 + i) % 4;
        is_well = hc_env_step(env, actions, &out, NULL) >= 0;
    }
    hc_env_destroy(env);
    return is_well;
}

static bool draw_frames(hc_workers *workers, const hc_level *level) {
    static hc_color pixels[WIDTH * HEIGHT];
    hc_art *art = hc_art_create(NULL);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){.art = art, WIDTH, HEIGHT}, NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    bool is_well = hc_renderer_use_workers(renderer, workers, NULL);
    for (int step = 0; step < STEPS / 3; step++) {
        hc_world_step(world, &(hc_command){.turn = 20 * HC_TURN_PER_DEGREE});
        hc_world_scene(world, 0, scene);
        hc_render(renderer, hc_world_grid(world), scene, NULL, &(hc_frame){.color = pixels});
    }
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    return is_well;
}

int main(void) {
    hc_workers *workers = hc_pool_create(4, NULL);
    hc_level *level = hc_level_builtin("deck", NULL);
    bool is_well = workers && level && step_worlds(workers, level) && draw_frames(workers, level);
    hc_level_destroy(level);
    hc_pool_destroy(workers);
    puts(is_well ? "threads ran" : "threads failed");
    return !is_well;
}
