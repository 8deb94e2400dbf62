#include "bridge.h"

#include "base/error.h"
#include "drive/driver.h"

hc_error *web_error_create(void) { return hc_allocate(1, sizeof(hc_error), NULL); }
int web_error_line(const hc_error *error) { return error->line; }
const char *web_error_message(const hc_error *error) { return error->message; }

int web_max_level_bytes(void) { return HC_MAX_LEVEL_BYTES; }

hc_game *web_game_create(const char *name, const char *text, size_t size, int difficulty, uint64_t seed,
                         uint32_t luck, int sample_rate, hc_error *error) {
    hc_game_desc desc = {
        .level_name = name,
        .difficulty = difficulty,
        .seed = seed,
        .luck = luck,
        .sample_rate = sample_rate,
        .storage = {.load = page_load, .save = page_save},
    };
    if (name) {
        desc.level = text ? hc_level_parse(text, size, error) : hc_level_builtin(name, error);
        if (!desc.level) return NULL;
    }
    return hc_game_create(&desc, error);
}

void web_game_draw(hc_game *game, uint32_t image[4]) {
    hc_screen_image drawn = hc_game_draw(game);
    image[0] = (uint32_t)drawn.width;
    image[1] = (uint32_t)drawn.height;
    image[2] = (uint32_t)drawn.scale;
    image[3] = (uintptr_t)drawn.pixels;
}

void web_game_pad(hc_game *game, float left_x, float left_y, float right_x, float right_y, uint32_t buttons) {
    hc_game_pad(game, (hc_vec2){left_x, left_y}, (hc_vec2){right_x, right_y}, buttons);
}

bool web_run_random(const char *name, int difficulty, uint64_t seed, uint32_t seconds, uint64_t *hash,
                    hc_error *error) {
    hc_level *level = hc_level_builtin(name, error);
    if (!level) return false;
    hc_world *world =
        hc_world_create(&(hc_world_desc){.level = level, .difficulty = difficulty, .seed = seed}, error);
    bool created = world != NULL;
    if (created) {
        hc_driver driver = hc_driver_start(HC_DRIVER_RANDOM, seed);
        hc_driver_run(&driver, world, seconds * HC_TICK_RATE);
        *hash = hc_world_hash(world);
    }
    hc_world_destroy(world);
    hc_level_destroy(level);
    return created;
}
