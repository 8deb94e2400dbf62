#include "drive/eyesight.h"

#include <stdlib.h>

#include "base/error.h"

enum { WIDTH = 2 * HC_EYE_WIDTH, HEIGHT = 2 * HC_EYE_HEIGHT, PIXELS = WIDTH * HEIGHT };

struct hc_eyesight {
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

hc_eyesight *hc_eyesight_create(hc_art *art, hc_error *error) {
    hc_eyesight *eyesight = hc_allocate(1, sizeof *eyesight, error);
    if (!eyesight) return NULL;
    eyesight->renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = WIDTH, .height = HEIGHT}, error);
    if (eyesight->renderer) return eyesight;
    hc_eyesight_destroy(eyesight);
    return NULL;
}

void hc_eyesight_destroy(hc_eyesight *eyesight) {
    if (!eyesight) return;
    hc_renderer_destroy(eyesight->renderer);
    free(eyesight);
}

const hc_eye_frame *hc_eyesight_frame(hc_eyesight *eyesight, const hc_grid *grid, const hc_scene *scene) {
    const hc_lens lens = {.fov = HC_DEFAULT_FOV};
    hc_render(eyesight->renderer, grid, scene, &lens,
              &(hc_frame){eyesight->color, eyesight->depth, eyesight->classes});
    for (int i = 0; i < PIXELS; i++) eyesight->classes[i] = CLASS_OF[eyesight->classes[i]];
    eyesight->frame = (hc_eye_frame){
        .width = WIDTH,
        .height = HEIGHT,
        .color = eyesight->color,
        .classes = eyesight->classes,
        .depth = eyesight->depth,
        .fov = lens.fov,
        .horizon = scene->camera.pitch * hc_lens_focal(&lens, WIDTH, HEIGHT) / HEIGHT,
    };
    return &eyesight->frame;
}
