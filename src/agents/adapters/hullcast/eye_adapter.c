/* The pilot's eye: a small renderer, and its labels as the eye's classes. */
#include "agents/adapters/hullcast/eye_adapter.h"

#include <stdlib.h>

#include "base/error.h"

enum { WIDTH = 2 * HC_EYE_WIDTH, HEIGHT = 2 * HC_EYE_HEIGHT, PIXELS = WIDTH * HEIGHT };

struct hc_eye_adapter {
    hc_renderer *renderer;
    hc_eye_frame frame;
    hc_color color[PIXELS];
    float depth[PIXELS];
    uint8_t classes[PIXELS];
};

static const uint8_t CLASS_OF[HC_LABEL_COUNT] = {
    [HC_LABEL_SKY] = HC_EYE_CEILING,     [HC_LABEL_CEILING] = HC_EYE_CEILING,
    [HC_LABEL_FLOOR] = HC_EYE_FLOOR,     [HC_LABEL_WALL] = HC_EYE_WALL,
    [HC_LABEL_DOOR] = HC_EYE_DOOR,       [HC_LABEL_ENEMY] = HC_EYE_ENEMY,
    [HC_LABEL_PICKUP] = HC_EYE_PICKUP,   [HC_LABEL_SURVIVOR] = HC_EYE_OTHER,
    [HC_LABEL_CREW] = HC_EYE_OTHER,      [HC_LABEL_EXIT] = HC_EYE_OTHER,
    [HC_LABEL_SCENERY] = HC_EYE_OTHER,   [HC_LABEL_EFFECT] = HC_EYE_OTHER,
    [HC_LABEL_OBJECTIVE] = HC_EYE_OTHER,
};

hc_eye_adapter *hc_eye_adapter_create(hc_art *art, hc_error *error) {
    hc_eye_adapter *adapter = hc_allocate(1, sizeof *adapter, error);
    if (!adapter) return NULL;
    adapter->renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = WIDTH, .height = HEIGHT}, error);
    if (adapter->renderer) return adapter;
    hc_eye_adapter_destroy(adapter);
    return NULL;
}

void hc_eye_adapter_destroy(hc_eye_adapter *adapter) {
    if (!adapter) return;
    hc_renderer_destroy(adapter->renderer);
    free(adapter);
}

const hc_eye_frame *hc_eye_adapter_frame(hc_eye_adapter *adapter, const hc_grid *grid,
                                         const hc_scene *scene) {
    const hc_lens lens = {.fov = HC_DEFAULT_FOV};
    hc_render(adapter->renderer, grid, scene, &lens,
              &(hc_frame){adapter->color, adapter->depth, adapter->classes});
    for (int i = 0; i < PIXELS; i++) adapter->classes[i] = CLASS_OF[adapter->classes[i]];
    adapter->frame = (hc_eye_frame){
        .width = WIDTH,
        .height = HEIGHT,
        .color = adapter->color,
        .classes = adapter->classes,
        .depth = adapter->depth,
        .fov = lens.fov,
        .horizon = scene->camera.pitch * hc_lens_focal(&lens, WIDTH, HEIGHT) / HEIGHT,
    };
    return &adapter->frame;
}
