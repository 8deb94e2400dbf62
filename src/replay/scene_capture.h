/* Takes a world's scenes as a recording holds them. */
#ifndef HC_REPLAY_SCENE_CAPTURE_H
#define HC_REPLAY_SCENE_CAPTURE_H

#include "hullcast/world.h"
#include "replay/rooms.h"

typedef struct hc_scene_capture {
    hc_scene *scene;
    hc_rooms *rooms; /* or NULL to keep every sprite */
    int32_t *words;
    int word_count;
} hc_scene_capture;

/* A `discreet` film leaves out what is shut off from the player, so that it gives no level away. Close it
 * even if this fails. */
bool hc_scene_capture_open(hc_scene_capture *scene_capture, const hc_world *world, bool discreet,
                           hc_error *error);
void hc_scene_capture_close(hc_scene_capture *scene_capture);

/* Fills in the scene and its words. */
void hc_scene_capture_expose(hc_scene_capture *scene_capture, const hc_world *world, int player);

#endif
