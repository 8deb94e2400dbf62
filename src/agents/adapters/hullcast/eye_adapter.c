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
    hc_eye_adapter *eye_adapter = hc_allocate(1, sizeof *eye_adapter, error);
    if (!eye_adapter) return NULL;
    eye_adapter->renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = WIDTH, .height = HEIGHT}, error);
    if (eye_adapter->renderer) return eye_adapter;
    hc_eye_adapter_destroy(eye_adapter);
    return NULL;
}

void hc_eye_adapter_destroy(hc_eye_adapter *eye_adapter) {
    if (!eye_adapter) return;
    hc_renderer_destroy(eye_adapter->renderer);
    free(eye_adapter);
}

const hc_eye_frame *hc_eye_adapter_frame(hc_eye_adapter *eye_adapter, const hc_grid *grid,
                                         const hc_scene *scene) {
    const hc_lens lens = {.fov = HC_DEFAULT_FOV};
    hc_render(eye_adapter->renderer, grid, scene, &lens,
              &(hc_frame){eye_adapter->color, eye_adapter->depth, eye_adapter->classes});
    for (int i = 0; i < PIXELS; i++) eye_adapter->classes[i] = CLASS_OF[eye_adapter->classes[i]];
    eye_adapter->frame = (hc_eye_frame){
        .width = WIDTH,
        .height = HEIGHT,
        .color = eye_adapter->color,
        .classes = eye_adapter->classes,
        .depth = eye_adapter->depth,
        .fov = lens.fov,
        .horizon = scene->camera.pitch * hc_lens_focal(&lens, WIDTH, HEIGHT) / HEIGHT,
    };
    return &eye_adapter->frame;
}
