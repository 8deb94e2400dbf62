/* The picture of a game of hide and seek. */
#include "glue.h"

#include "engine/render/top_view.h"
#include "game/ui/theme.h"

static void draw_guard(const hc_canvas *canvas, const hc_top_view *top, const hc_guard_report *guard) {
    hc_color lamps = hc_guard_state_color(guard->state) | HC_OPAQUE;
    hc_vec2 fan[HC_MAX_SCAN_RAYS + 1];
    for (int i = 0; i < guard->ray_count; i++) fan[i] = hc_top_view_place(top, guard->ray_ends[i]);
    fan[guard->ray_count] = hc_top_view_place(top, guard->scanned_from);
    if (guard->ray_count) hc_canvas_polygon(canvas, fan, guard->ray_count + 1, hc_faded(lamps, 0.25f));
    hc_top_view_draw_body(canvas, top, guard->position, guard->facing, lamps);
}

/* The first that is standing, or else the first. */
static int viewer_of(const hc_world *world) {
    hc_entity_info info;
    for (int i = 0; hc_world_entity(world, hc_world_player_entity(world, i), &info); i++)
        if (info.health > 0) return i;
    return 0;
}

bool hc_glue_draw_hide_and_seek(const hc_env *env, int width, int height, hc_color *pixels, hc_error *error) {
    const hc_world *world = hc_env_world(env, 0);
    hc_scene *scene = hc_world_create_scene(world, error);
    if (!scene) return false;
    hc_canvas canvas = hc_canvas_over(pixels, width, height, 1);
    hc_top_view top = hc_top_view_of(hc_world_grid(world), canvas.clip, 0);
    hc_world_scene(world, viewer_of(world), scene);
    hc_canvas_wash(&canvas, HC_NIGHT);
    hc_top_view_draw(&canvas, &top, hc_world_grid(world), scene);
    hc_scene_destroy(scene);
    hc_guard_report guard;
    for (int i = 0; hc_guard_inspect(world, i, &guard); i++)
        if (guard.health > 0) draw_guard(&canvas, &top, &guard);
    hc_entity_info info;
    for (int i = 0; hc_world_entity(world, hc_world_player_entity(world, i), &info); i++)
        if (info.health > 0) hc_top_view_draw_body(&canvas, &top, info.position, info.facing, HC_WHITE);
    return true;
}
