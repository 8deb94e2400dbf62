/* All that the library does on threads, for TSan to watch: many worlds on a few levels, one large frame, and
 * one art that every thread makes at once. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "content/hullcast/art/sounds.h"
#include "engine/assets/source.h"
#include "hullcast/hullcast.h"

enum { WORLDS = 12, LEVELS = 3, STEPS = 60, WIDTH = 640, HEIGHT = 400 };

static bool load_plain(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)file, (void)error;
    *bitmap = (hc_bitmap){1, 1, malloc(sizeof(hc_color))};
    if (bitmap->pixels) *bitmap->pixels = *(const hc_color *)context;
    return bitmap->pixels != NULL;
}

/* It has built-in materials beside its own, and the sky. */
static hc_level *textured_level(hc_color color) {
    static const char TEXT[] = "texture own: own.png\nwall: own\nW: wall=window\n\n"
                               "#######\n#>..g.W\n#.....W\n#######\n";
    return hc_level_parse_with(TEXT, strlen(TEXT), &(hc_texture_loader){&color, .load = load_plain}, NULL);
}

static bool step_worlds(hc_workers *workers, hc_level *const levels[LEVELS]) {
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
    for (int i = 0; env && i < 3 * LEVELS; i++) hc_env_choose_level(env, i, levels[i % LEVELS]);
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

enum { READERS = 4 };

typedef struct shared_art {
    hc_art *art;
    uint64_t hashes[READERS];
} shared_art;

static uint64_t hash_image(uint64_t hash, hc_image image) {
    return hc_hash_bytes(hash, image.pixels, (size_t)image.width * (size_t)image.height * sizeof(hc_color));
}

/* Every reader asks in the same order, so that they meet at each asset while it is being made. */
static void read_assets(void *context, int reader, int worker) {
    (void)worker;
    shared_art *shared = context;
    hc_art *art = hc_art_retain(shared->art);
    uint64_t hash = 0;
    for (int i = 0; i < HC_MATERIAL_COUNT; i++) {
        const hc_picture *picture = hc_art_picture(art, NULL, i % HC_LOOK_COUNT, HC_POSE_WALK, i, i);
        hc_clip clip = hc_art_sound(art, NULL, i % HC_SOUND_COUNT);
        hash = hc_hash_bytes(hash, hc_art_texture(art, (hc_material)i), sizeof(hc_texture));
        hash = hc_hash_bytes(hash, picture->texture.texels, sizeof(hc_texture));
        hash = hc_hash_bytes(hash, clip.samples, (size_t)clip.length * sizeof *clip.samples);
        hash = hc_hash_bytes(hash, hc_art_sky_column(art, i), HC_SKY_HEIGHT * sizeof(hc_color));
        hash = hash_image(hash_image(hash, hc_art_icon(art, i % 8)), hc_art_weapon(art, NULL, i, 0));
    }
    shared->hashes[reader] = hash;
    hc_art_destroy(art);
}

static bool share_art(hc_workers *workers) {
    shared_art alone = {.art = hc_art_create(NULL)}, together = {.art = hc_art_create(NULL)};
    read_assets(&alone, 0, 0);
    workers->run(workers, read_assets, &together, READERS);
    bool is_well = true;
    for (int i = 0; i < READERS; i++) is_well &= together.hashes[i] == alone.hashes[0];
    hc_art_destroy(alone.art);
    hc_art_destroy(together.art);
    return is_well;
}

int main(void) {
    hc_workers *workers = hc_pool_create(4, NULL);
    hc_level *levels[LEVELS] = {hc_level_builtin("deck", NULL), textured_level(0xFF2040C0),
                                textured_level(0xFFC04020)};
    bool is_well = workers && levels[0] && levels[1] && levels[2] && step_worlds(workers, levels) &&
                   draw_frames(workers, levels[0]) && draw_frames(workers, levels[1]) && share_art(workers);
    for (int i = 0; i < LEVELS; i++) hc_level_destroy(levels[i]);
    hc_pool_destroy(workers);
    puts(is_well ? "threads ran" : "threads failed");
    return !is_well;
}
