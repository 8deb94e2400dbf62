#include "replay/scene_capture.h"

#include <stdlib.h>

#include "base/error.h"
#include "replay/scene_codec.h"

bool hc_scene_capture_open(hc_scene_capture *scene_capture, const hc_world *world, bool discreet,
                           hc_error *error) {
    *scene_capture = (hc_scene_capture){.scene = hc_world_create_scene(world, error)};
    if (!scene_capture->scene) return false;
    scene_capture->word_count = hc_scene_word_count(scene_capture->scene);
    scene_capture->words =
        hc_allocate((size_t)scene_capture->word_count, sizeof *scene_capture->words, error);
    if (discreet) scene_capture->rooms = hc_rooms_create(hc_world_grid(world), error);
    return scene_capture->words && (scene_capture->rooms || !discreet);
}

void hc_scene_capture_close(hc_scene_capture *scene_capture) {
    hc_scene_destroy(scene_capture->scene);
    free(scene_capture->rooms);
    free(scene_capture->words);
    *scene_capture = (hc_scene_capture){0};
}

void hc_scene_capture_expose(hc_scene_capture *scene_capture, const hc_world *world, int player) {
    hc_world_scene(world, player, scene_capture->scene);
    if (scene_capture->rooms) hc_rooms_cull(scene_capture->rooms, scene_capture->scene);
    hc_scene_to_words(scene_capture->scene, scene_capture->words);
}
