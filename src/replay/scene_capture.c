/* A world's scene, culled and encoded. */
#include "replay/scene_capture.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/maths.h"
#include "replay/scene_codec.h"

bool hc_scene_capture_open(hc_scene_capture *capture, const hc_world *world, bool cull_closed_rooms,
                           hc_error *error) {
    *capture = (hc_scene_capture){.scene = hc_world_create_scene(world, error)};
    if (!capture->scene) return false;
    capture->word_count = hc_scene_word_count(capture->scene);
    capture->words = hc_allocate((size_t)capture->word_count, sizeof *capture->words, error);
    if (cull_closed_rooms) capture->culler = hc_room_culler_create(hc_world_grid(world), error);
    return capture->words && (capture->culler || !cull_closed_rooms);
}

void hc_scene_capture_close(hc_scene_capture *capture) {
    hc_scene_destroy(capture->scene);
    free(capture->culler);
    free(capture->words);
    *capture = (hc_scene_capture){0};
}

/* Crewmates pass through each other, and one that near would fill the view. */
static void drop_near_crew(hc_scene *scene) {
    const float nearest = 0.6f; /* cells */
    int kept = 0;
    if (!scene->sprite_count || scene->sprites->label != HC_LABEL_CREW) return; /* they come first */
    for (const hc_sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++)
        if (sprite->label != HC_LABEL_CREW || sprite->pose == HC_POSE_DIE ||
            hc_distance(sprite->position, scene->camera.position) >= nearest)
            scene->sprites[kept++] = *sprite;
    scene->sprite_count = kept;
}

void hc_scene_capture_update(hc_scene_capture *capture, const hc_world *world, int player) {
    hc_world_scene(world, player, capture->scene);
    drop_near_crew(capture->scene);
    if (capture->culler) hc_room_culler_apply(capture->culler, capture->scene);
    hc_scene_to_words(capture->scene, capture->words);
}
