/* Draws the three pictures that the web console shows of a scene. */
#include "game/viewers/console_views.h"

#include <stdlib.h>

#include "agents/adapters/hullcast/eye_adapter.h"
#include "engine/render/top_view.h"
#include "game/hud/hud.h"
#include "game/ui/theme.h"

enum { VIEW_WIDTH = 640, VIEW_HEIGHT = 400, MAP_WIDTH = 560, MAP_HEIGHT = 400, LEAST_ZOOM = 16 };
enum { LEAST_OVERVIEW_ZOOM = 6 };

struct hc_console_views {
    hc_art *art;
    hc_renderer *renderer;
    hc_eye_adapter *eye_adapter;
    hc_eye *eye; /* never taught: it only shrinks the frame */
    hc_bitmap view, eye_picture;
    hc_map_picture map;
    hc_color view_pixels[VIEW_WIDTH * VIEW_HEIGHT], eye_pixels[HC_EYE_HEIGHT][HC_EYE_WIDTH],
        map_pixels[MAP_WIDTH * MAP_HEIGHT];
};

hc_console_views *hc_console_views_create(hc_art *art, hc_error *error) {
    hc_console_views *views = hc_allocate(1, sizeof *views, error);
    if (!views) return NULL;
    views->art = art;
    views->view = (hc_bitmap){VIEW_WIDTH, VIEW_HEIGHT, views->view_pixels};
    views->eye_picture = (hc_bitmap){HC_EYE_WIDTH, HC_EYE_HEIGHT, *views->eye_pixels};
    views->map.bitmap = (hc_bitmap){MAP_WIDTH, MAP_HEIGHT, views->map_pixels};
    views->renderer =
        hc_renderer_create(&(hc_renderer_desc){art, VIEW_WIDTH, VIEW_HEIGHT, HC_SIMD_BEST}, error);
    views->eye_adapter = hc_eye_adapter_create(art, error);
    views->eye = hc_eye_create(error);
    if (views->renderer && views->eye_adapter && views->eye) return views;
    hc_console_views_destroy(views);
    return NULL;
}

void hc_console_views_destroy(hc_console_views *views) {
    if (!views) return;
    hc_renderer_destroy(views->renderer);
    hc_eye_adapter_destroy(views->eye_adapter);
    hc_eye_destroy(views->eye);
    free(views);
}

const hc_bitmap *hc_console_views_view(hc_console_views *views, const hc_level *level, const hc_grid *grid,
                                       const hc_scene *scene) {
    hc_canvas canvas =
        hc_canvas_over(views->view_pixels, VIEW_WIDTH, VIEW_HEIGHT, hc_layout_scale(VIEW_WIDTH, VIEW_HEIGHT));
    hc_hud_desc hud = {.art = views->art,
                       .grid = grid,
                       .level = level,
                       .scene = scene,
                       .kinds = hc_level_kinds(level),
                       .map = HC_MAP_OFF,
                       .bob = true,
                       .watched = true};
    hc_hud_draw_scene(&canvas, views->renderer, hud);
    return &views->view;
}

const hc_bitmap *hc_console_views_eye(hc_console_views *views, const hc_grid *grid, const hc_scene *scene) {
    hc_eye_frame frame = *hc_eye_adapter_frame(views->eye_adapter, grid, scene);
    frame.classes = NULL;
    const hc_eye_view *view = hc_eye_look(views->eye, &frame, 0);
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int x = 0; x < HC_EYE_WIDTH; x++) views->eye_pixels[y][x] = hc_eye_color(view->picture[y][x]);
    return &views->eye_picture;
}

const hc_map_picture *hc_console_views_map(hc_console_views *views, const hc_grid *grid,
                                           const hc_scene *scene, bool is_overview) {
    hc_canvas canvas = hc_canvas_over(views->map_pixels, MAP_WIDTH, MAP_HEIGHT, 1);
    hc_top_view view = hc_top_view_of(grid, canvas.clip, hc_lens_spread(NULL, VIEW_WIDTH, VIEW_HEIGHT));
    if (is_overview) {
        view.spread = -1;
        hc_top_view_close_in(&view, grid, LEAST_OVERVIEW_ZOOM, scene->camera.position);
    } else {
        /* Centred, since the page crops it to fit. */
        view.zoom = hc_clampf(view.zoom, LEAST_ZOOM, 2 * LEAST_ZOOM);
        view.center = scene->camera.position;
    }
    hc_canvas_wash(&canvas, HC_NIGHT);
    hc_top_view_draw(&canvas, &view, grid, scene);
    views->map.origin = hc_top_view_place(&view, (hc_vec2){0});
    views->map.zoom = view.zoom;
    return &views->map;
}
