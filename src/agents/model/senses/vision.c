/* Renders a model's frame. */
#include "agents/model/senses/vision.h"

#include <stdlib.h>

#include "agents/model/percept.h"
#include "hullcast/render.h"

enum { WIDTH = 320, HEIGHT = 200 };

struct hc_vision {
    hc_art *art;
    hc_renderer *renderer;
    hc_scene *scene;
    hc_bitmap frame;
    hc_color pixels[WIDTH * HEIGHT];
};

hc_vision *hc_vision_create(const hc_world *world, hc_error *error) {
    hc_vision *vision = hc_allocate(1, sizeof *vision, error);
    if (!vision) return NULL;
    vision->frame = (hc_bitmap){WIDTH, HEIGHT, vision->pixels};
    vision->art = hc_art_create(error);
    if (vision->art)
        vision->renderer = hc_renderer_create(
            &(hc_renderer_desc){.art = vision->art, .width = WIDTH, .height = HEIGHT}, error);
    if (vision->renderer) vision->scene = hc_world_create_scene(world, error);
    if (vision->scene) return vision;
    hc_vision_destroy(vision);
    return NULL;
}

void hc_vision_destroy(hc_vision *vision) {
    if (!vision) return;
    hc_scene_destroy(vision->scene);
    hc_renderer_destroy(vision->renderer);
    hc_art_destroy(vision->art);
    free(vision);
}

const hc_bitmap *hc_vision_frame(hc_vision *vision, const hc_world *world, int player) {
    hc_world_bare_scene(world, player, vision->scene);
    hc_render(vision->renderer, hc_world_grid(world), vision->scene, &(hc_lens){.fov = HC_PERCEPT_FOV},
              &(hc_frame){.color = vision->pixels});
    return &vision->frame;
}
