#include "fuzz.h"

void fuzz_draw(const hc_grid *grid, const hc_scene *scene) {
    enum { WIDTH = 32, HEIGHT = 20 };
    static hc_art *art;
    static hc_renderer *renderer;
    hc_color pixels[WIDTH * HEIGHT];
    if (!art) art = hc_art_create(NULL);
    if (!renderer) renderer = hc_renderer_create(&(hc_renderer_desc){.art = art, WIDTH, HEIGHT}, NULL);
    hc_render(renderer, grid, scene, NULL, &(hc_frame){.color = pixels});
}

void fuzz_level(hc_level *level) {
    if (!level) return;
    hc_level_check(level, HC_MAX_DIFFICULTY, &(hc_level_report){0}, NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    REQUIRE(world);
    for (int tick = 0; tick < 12; tick++)
        hc_world_step(world,
                      &(hc_command){HC_FULL_STICK, .turn = 300, .buttons = HC_BUTTON_FIRE | HC_BUTTON_USE});
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_world_scene(world, 0, scene);
    fuzz_draw(hc_world_grid(world), scene);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

char *fuzz_damage(hc_span input, const void *whole, size_t *size) {
    hc_reader in = {.rest = input};
    uint64_t offset = hc_take_varint(&in) % *size;
    *size -= hc_take_varint(&in) % *size;
    char *copy = memcpy(malloc(*size), whole, *size);
    for (size_t i = 0; i < in.rest.size && offset + i < *size; i++) copy[offset + i] ^= in.rest.start[i];
    return copy;
}
