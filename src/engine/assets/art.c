#include "engine/assets/store.h"

#include <stdlib.h>

#include "base/error.h"

hc_art *hc_art_create(hc_error *error) {
    size_t pictures = (size_t)hc_art_picture_total(), samples = (size_t)hc_art_sample_total();
    size_t size = sizeof(hc_art) + pictures * sizeof(hc_picture) + samples * sizeof(int16_t);
    hc_art *art = hc_allocate(1, size, error);
    if (!art) return NULL;
    art->picture_pool = (hc_picture *)(art + 1);
    art->sample_pool = (int16_t *)(art->picture_pool + pictures);
    art->room = malloc(sizeof *art->room);
    if (art->room) return art;
    hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    free(art);
    return NULL;
}

void hc_art_destroy(hc_art *art) {
    if (art) free(art->room);
    free(art);
}
