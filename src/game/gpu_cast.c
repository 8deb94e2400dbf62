/* The frame's cast, when the host does it on a GPU. Only the picture depends on it. */
#include <stdlib.h>

#include "engine/grid/cameras.h"
#include "game/state.h"

enum { LAYERS = 6 }; /* the CPU goes on from there, in the rare column that has more */

const hc_cast_order *hc_game_order_cast(hc_game *game) {
    hc_gpu_cast_state *cast = &game->cast;
    int columns = game->display.canvas.clip.width;
    if (columns != cast->order.cameras.columns) {
        free(cast->order.hits.distance);
        cast->order.hits = hc_hits_allocate((size_t)columns * LAYERS, NULL);
    }
    const hc_scene *scene = hc_game_scene(game);
    hc_lens lens = hc_game_lens(game);
    cast->order.grid = *hc_world_grid(game->play.world);
    cast->order.grid.motions = scene->motions;
    cast->order.cameras =
        hc_renderer_cameras(game->display.renderer, &cast->order.grid, scene, &lens, &cast->eye);
    cast->order.cameras.layers = LAYERS;
    cast->order.is_new_grid = !cast->has_grid;
    cast->has_grid = cast->order.hits.distance != NULL;
    cast->angle = scene->camera.angle;
    cast->is_filled = false;
    return cast->has_grid ? &cast->order : NULL;
}

void hc_game_fill_cast(hc_game *game) { game->cast.is_filled = true; }

void hc_game_lose_gpu(hc_game *game, const char *cause) {
    game->settings.value[HC_SETTING_GPU] = false;
    game->cast.has_grid = game->cast.is_filled = false;
    hc_game_notify(game, "The CPU casts the rays: %s.", cause);
}

void hc_game_render(hc_game *game, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens) {
    hc_gpu_cast_state *cast = &game->cast;
    hc_frame frame = {.color = game->display.canvas.pixels};
    /* While a browser waited for the hits, the mouse may have turned the view, or a click changed more. */
    hc_scene aimed = *scene;
    aimed.camera.angle = cast->angle;
    hc_eyepoint eye;
    hc_cameras now = hc_renderer_cameras(game->display.renderer, grid, &aimed, lens, &eye),
               *then = &cast->order.cameras;
    bool fits = cast->is_filled && cast->has_grid && hc_distance(eye.position, cast->eye.position) == 0 &&
                now.columns == then->columns && now.focal == then->focal && now.fisheye == then->fisheye;
    if (fits) hc_render_hits(game->display.renderer, grid, &aimed, lens, &cast->order.hits, LAYERS, &frame);
    else hc_render(game->display.renderer, grid, scene, lens, &frame);
    cast->is_filled = false;
}
