/* Takes a world's scenes as a recording holds them. */
#ifndef HC_REPLAY_SCENE_CAPTURE_H
#define HC_REPLAY_SCENE_CAPTURE_H

#include "hullcast/world.h"
#include "replay/room_culler.h"

typedef struct hc_scene_capture {
    hc_scene *scene;
    hc_room_culler *culler; /* or NULL to keep every sprite */
    int32_t *words;
    int word_count;
} hc_scene_capture;

/* `cull_closed_rooms` leaves out what is shut off from the player, so that a recording gives no level away.
 * Close it even if this fails. */
bool hc_scene_capture_open(hc_scene_capture *capture, const hc_world *world, bool cull_closed_rooms,
                           hc_error *error);
void hc_scene_capture_close(hc_scene_capture *capture);

/* Fills in the scene and its words. */
void hc_scene_capture_update(hc_scene_capture *capture, const hc_world *world, int player);

#endif
