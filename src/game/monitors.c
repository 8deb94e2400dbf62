#include "game/monitors.h"

#include <stdlib.h>

#include "drive/eyesight.h"
#include "game/hud.h"
#include "game/theme.h"
#include "render/top_view.h"

enum { VIEW_WIDTH = 640, VIEW_HEIGHT = 400, MAP_WIDTH = 560, MAP_HEIGHT = 400, LEAST_ZOOM = 16 };

struct hc_monitors {
    hc_art *art;
    hc_renderer *renderer;
    hc_eyesight *eyesight;
    hc_eye *eye; /* never taught: it only shrinks the frame */
    hc_bitmap view, retina;
    hc_map_picture map;
    hc_color view_pixels[VIEW_WIDTH * VIEW_HEIGHT], eye_pixels[HC_EYE_HEIGHT][HC_EYE_WIDTH],
        map_pixels[MAP_WIDTH * MAP_HEIGHT];
};

hc_monitors *hc_monitors_create(hc_art *art, hc_error *error) {
    hc_monitors *monitors = hc_allocate(1, sizeof *monitors, error);
    if (!monitors) return NULL;
    monitors->art = art;
    monitors->view = (hc_bitmap){VIEW_WIDTH, VIEW_HEIGHT, monitors->view_pixels};
    monitors->retina = (hc_bitmap){HC_EYE_WIDTH, HC_EYE_HEIGHT, *monitors->eye_pixels};
    monitors->map.bitmap = (hc_bitmap){MAP_WIDTH, MAP_HEIGHT, monitors->map_pixels};
    monitors->renderer =
        hc_renderer_create(&(hc_renderer_desc){art, VIEW_WIDTH, VIEW_HEIGHT, HC_SIMD_BEST}, error);
    monitors->eyesight = hc_eyesight_create(art, error);
    monitors->eye = hc_eye_create(error);
    if (monitors->renderer && monitors->eyesight && monitors->eye) return monitors;
    hc_monitors_destroy(monitors);
    return NULL;
}

void hc_monitors_destroy(hc_monitors *monitors) {
    if (!monitors) return;
    hc_renderer_destroy(monitors->renderer);
    hc_eyesight_destroy(monitors->eyesight);
    hc_eye_destroy(monitors->eye);
    free(monitors);
}

const hc_bitmap *hc_monitors_view(hc_monitors *monitors, const hc_grid *grid, const hc_scene *scene) {
    hc_canvas canvas = hc_canvas_over(monitors->view_pixels, VIEW_WIDTH, VIEW_HEIGHT,
                                      hc_layout_scale(VIEW_WIDTH, VIEW_HEIGHT));
    hc_hud_desc hud = {
        .art = monitors->art, .grid = grid, .scene = scene, .map = HC_MAP_OFF, .bob = true, .watched = true};
    hc_hud_draw_scene(&canvas, monitors->renderer, hud);
    return &monitors->view;
}

const hc_bitmap *hc_monitors_eye(hc_monitors *monitors, const hc_grid *grid, const hc_scene *scene) {
    hc_eye_frame frame = *hc_eyesight_frame(monitors->eyesight, grid, scene);
    frame.classes = NULL;
    const hc_eye_view *view = hc_eye_look(monitors->eye, &frame, 0);
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int x = 0; x < HC_EYE_WIDTH; x++) monitors->eye_pixels[y][x] = hc_eye_color(view->picture[y][x]);
    return &monitors->retina;
}

const hc_map_picture *hc_monitors_map(hc_monitors *monitors, const hc_grid *grid, const hc_scene *scene) {
    hc_canvas canvas = hc_canvas_over(monitors->map_pixels, MAP_WIDTH, MAP_HEIGHT, 1);
    hc_top_view view = hc_top_view_of(grid, canvas.clip, hc_lens_spread(NULL, VIEW_WIDTH, VIEW_HEIGHT));
    /* Centred, since the page crops it to fit. */
    view.zoom = hc_clampf(view.zoom, LEAST_ZOOM, 2 * LEAST_ZOOM);
    view.center = scene->camera.position;
    hc_canvas_wash(&canvas, HC_NIGHT);
    hc_top_view_draw(&canvas, &view, grid, scene);
    monitors->map.origin = hc_top_view_place(&view, (hc_vec2){0});
    monitors->map.zoom = view.zoom;
    return &monitors->map;
}
