/* Takes a world's scenes as a recording holds them. */
#ifndef HC_RECORD_FILM_H
#define HC_RECORD_FILM_H

#include "hullcast/world.h"
#include "record/rooms.h"

typedef struct hc_film {
    hc_scene *scene;
    hc_rooms *rooms; /* or NULL to keep every sprite */
    int32_t *words;
    int word_count;
} hc_film;

/* A `discreet` film leaves out what is shut off from the player, so that it gives no level away. Close it
 * even if this fails. */
bool hc_film_open(hc_film *film, const hc_world *world, bool discreet, hc_error *error);
void hc_film_close(hc_film *film);

/* Fills in the scene and its words. */
void hc_film_expose(hc_film *film, const hc_world *world, int player);

#endif
