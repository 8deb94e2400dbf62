/* The frame's cast, when the host does it on a GPU. Only the picture depends on it. */
#ifndef HC_GAME_GPU_CAST_H
#define HC_GAME_GPU_CAST_H

#include "game/game.h"

/* Starts zeroed. */
typedef struct hc_gpu_cast {
    hc_cast_order order;
    hc_eyepoint eye;
    float angle;
    bool has_grid;  /* the host has been given the run's */
    bool is_filled; /* the order's hits are ready */
} hc_gpu_cast;

void hc_gpu_cast_close(hc_gpu_cast *cast);

/* NULL if memory ran out. */
const hc_cast_order *hc_gpu_cast_order(hc_gpu_cast *cast, const hc_display *display, const hc_grid *grid,
                                       const hc_scene *scene, const hc_lens *lens);

/* From the host's hits if they are for this view, and otherwise with the CPU's cast. */
void hc_gpu_cast_render(hc_gpu_cast *cast, const hc_display *display, const hc_grid *grid,
                        const hc_scene *scene, const hc_lens *lens, uint8_t *labels);

#endif
