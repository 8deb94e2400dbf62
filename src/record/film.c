#include "record/film.h"

#include <stdlib.h>

#include "base/error.h"
#include "record/scene_words.h"

bool hc_film_open(hc_film *film, const hc_world *world, bool discreet, hc_error *error) {
    *film = (hc_film){.scene = hc_world_create_scene(world, error)};
    if (!film->scene) return false;
    film->word_count = hc_scene_word_count(film->scene);
    film->words = hc_allocate((size_t)film->word_count, sizeof *film->words, error);
    if (discreet) film->rooms = hc_rooms_create(hc_world_grid(world), error);
    return film->words && (film->rooms || !discreet);
}

void hc_film_close(hc_film *film) {
    hc_scene_destroy(film->scene);
    free(film->rooms);
    free(film->words);
    *film = (hc_film){0};
}

void hc_film_expose(hc_film *film, const hc_world *world, int player) {
    hc_world_scene(world, player, film->scene);
    if (film->rooms) hc_rooms_cull(film->rooms, film->scene);
    hc_scene_to_words(film->scene, film->words);
}
