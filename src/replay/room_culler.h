/* A grid's rooms: the parts that doors and pushwalls divide it into. Nothing in a room that is shut off from
 * the camera's can be seen, so a scene can do without it. */
#ifndef HC_REPLAY_ROOM_CULLER_H
#define HC_REPLAY_ROOM_CULLER_H

#include "hullcast/scene.h"

typedef struct hc_room_culler hc_room_culler;

/* The grid must outlive it. Release it with free(). */
hc_room_culler *hc_room_culler_create(const hc_grid *grid, hc_error *error);

/* Drops the sprites that are shut off. */
void hc_room_culler_apply(hc_room_culler *culler, hc_scene *scene);

#endif
