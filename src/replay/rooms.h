/* A grid's rooms: the parts that doors and pushwalls divide it into. Nothing in a room that is shut off from
 * the camera's can be seen, so a scene can do without it. */
#ifndef HC_REPLAY_ROOMS_H
#define HC_REPLAY_ROOMS_H

#include "hullcast/scene.h"

typedef struct hc_rooms hc_rooms;

/* The grid must outlive it. Release it with free(). */
hc_rooms *hc_rooms_create(const hc_grid *grid, hc_error *error);

/* Drops the sprites that are shut off. */
void hc_rooms_cull(hc_rooms *rooms, hc_scene *scene);

#endif
