/* Describes a frame's rays to the host, and renders from the hits that come back. */
#include "game/gpu_cast.h"

#include <stdlib.h>

#include "engine/grid/cameras.h"

enum { LAYERS = 6 }; /* the CPU goes on from there, in the rare column that has more */

void hc_gpu_cast_close(hc_gpu_cast *cast) { free(cast->order.hits.distance); }

const hc_cast_order *hc_gpu_cast_order(hc_gpu_cast *cast, const hc_display *display, const hc_grid *grid,
                                       const hc_scene *scene, const hc_lens *lens) {
    int columns = display->canvas.clip.width;
    if (columns != cast->order.cameras.columns) {
        free(cast->order.hits.distance);
        cast->order.hits = hc_hits_allocate((size_t)columns * LAYERS, NULL);
    }
    cast->order.grid = *grid;
    cast->order.grid.motions = scene->motions;
    cast->order.cameras = hc_renderer_cameras(display->renderer, &cast->order.grid, scene, lens, &cast->eye);
    cast->order.cameras.layers = LAYERS;
    cast->order.is_new_grid = !cast->has_grid;
    cast->has_grid = cast->order.hits.distance != NULL;
    cast->angle = scene->camera.angle;
    cast->is_filled = false;
    return cast->has_grid ? &cast->order : NULL;
}

void hc_gpu_cast_render(hc_gpu_cast *cast, const hc_display *display, const hc_grid *grid,
                        const hc_scene *scene, const hc_lens *lens, uint8_t *labels) {
    hc_frame frame = {.color = display->canvas.pixels};
    frame.labels = labels;
    /* While a browser waited for the hits, the mouse may have turned the view, or a click changed more. */
    hc_scene aimed = *scene;
    aimed.camera.angle = cast->angle;
    hc_eyepoint eye;
    hc_cameras now = hc_renderer_cameras(display->renderer, grid, &aimed, lens, &eye),
               *then = &cast->order.cameras;
    bool fits = cast->is_filled && cast->has_grid && hc_distance(eye.position, cast->eye.position) == 0 &&
                now.columns == then->columns && now.focal == then->focal && now.fisheye == then->fisheye;
    if (fits) hc_render_hits(display->renderer, grid, &aimed, lens, &cast->order.hits, LAYERS, &frame);
    else hc_render(display->renderer, grid, scene, lens, &frame);
    cast->is_filled = false;
}
