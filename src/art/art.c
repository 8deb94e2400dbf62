#include "art/store.h"

#include <stdlib.h>

#include "base/error.h"

hc_art *hc_art_create(hc_error *error) {
    size_t pictures = (size_t)hc_art_picture_total(), samples = (size_t)hc_art_sample_total();
    size_t size = sizeof(hc_art) + pictures * sizeof(hc_picture) + samples * sizeof(int16_t);
    hc_art *art = hc_allocate(1, size, error);
    if (!art) return NULL;
    art->picture_pool = (hc_picture *)(art + 1);
    art->sample_pool = (int16_t *)(art->picture_pool + pictures);
    return art;
}

void hc_art_destroy(hc_art *art) { free(art); }
