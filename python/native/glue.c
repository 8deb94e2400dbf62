/* The calls that the Python package needs beyond the public ones. */
#include "glue.h"

#include <stdlib.h>

#include "engine/render/top_view.h"
#include "env/env.h"
#include "game/hud/hud.h"
#include "game/ui/theme.h"

void *hc_glue_allocate(size_t size) { return malloc(size); }
void hc_glue_free(void *memory) { free(memory); }

bool hc_glue_draw(hc_env *env, int index, int player, hc_art *art, bool from_above, int width, int height,
                  float fov, hc_color *pixels, hc_error *error) {
    const hc_world *world = hc_env_world(env, index);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){art, width, height, HC_SIMD_BEST}, error);
    hc_scene *scene = renderer ? hc_world_create_scene(world, error) : NULL;
    if (scene) {
        hc_hud_desc hud = {art,          hc_world_grid(world), scene, hc_world_kinds(world),
                           {.fov = fov}, .watched = true};
        hc_canvas canvas =
            hc_canvas_over(pixels, width, height, from_above ? 1 : hc_layout_scale(width, height));
        hc_top_view top = hc_top_view_of(hud.grid, canvas.clip, hc_lens_spread(&hud.lens, width, height));
        hc_world_scene(world, player, scene);
        if (env->rules->winning_rescues) scene->hud.survivors = env->rules->winning_rescues;
        if (!from_above) hud.grid = hc_env_appearance(env, index, scene);
        hc_canvas_wash(&canvas, HC_NIGHT);
        if (from_above) hc_top_view_draw(&canvas, &top, hud.grid, scene);
        else hc_hud_draw_scene(&canvas, renderer, hud);
    }
    bool drawn = scene != NULL;
    hc_scene_destroy(scene);
    hc_renderer_destroy(renderer);
    return drawn;
}
