/* What one column shows: its ray's hits from near to far, each cut off by those before it. */
#include "render/renderer.h"

/* By hc_hit's side, in 256ths: walls on lines of constant y are shaded to 0.72. */
static const int SIDE_SHADE[] = {256, 184, 220};
static const float NEAREST_WALL = 1 / 256.0f;

void hc_run_map(hc_run *run, const hc_texture *texture, float u, float top_y, float texels_per_pixel) {
    int level = hc_level_for(texels_per_pixel), side = HC_TEXTURE_SIDE >> level;
    int32_t last = (side << HC_TEXEL_BITS) - 1;
    float step = texels_per_pixel * (float)(1 << (HC_TEXEL_BITS - level));
    run->texels = texture->texels + hc_texture_level_start(level) +
                  (ptrdiff_t)hc_clampi((int)(u * (float)side), 0, side - 1) * HC_TEXTURE_SIDE;
    run->v_step = (int32_t)hc_minf(step, 2 << HC_TEXEL_BITS);
    /* From the unclipped top, so that a wall does not squash as it leaves the screen. */
    int32_t v = (int32_t)hc_clampf(((float)run->top + 0.5f - top_y) * step, 0, (float)last);
    run->v = hc_maxi(hc_mini(v, last - (run->bottom - run->top - 1) * run->v_step), 0);
}

static bool goes_backward(const hc_ray *ray, int side) {
    return (side == HC_SIDE_X ? ray->dir.x : ray->dir.y) < 0;
}

/* The point `offset` along the face that was hit. */
static hc_vec2 point_on_face(const hc_face *face, const hc_ray *ray, const hc_hit *hit, float offset) {
    hc_vec2 at = hc_along(ray->origin, ray->dir, hit->distance),
            along = {(float)hit->map_x + offset, (float)hit->map_y + offset};
    if (hit->side == HC_SIDE_X) return (hc_vec2){at.x, along.y};
    if (hit->side == HC_SIDE_Y) return (hc_vec2){along.x, at.y};
    hc_vec2 corner = hc_solid_corner(face->cell);
    return (hc_vec2){along.x, corner.x == corner.y ? (float)hit->map_y + 1 - offset : along.y};
}

/* A wall seen from within a doorway, beside the panel. */
static bool is_jamb(const hc_grid *grid, const hc_face *face) {
    if (face->side == HC_SIDE_DIAGONAL || face->cell->shape != HC_SHAPE_SOLID) return false;
    int back = face->backward ? 1 : -1;
    const hc_cell *before = hc_grid_cell(grid, face->map_x + (face->side == HC_SIDE_X) * back,
                                         face->map_y + (face->side == HC_SIDE_Y) * back);
    return before->shape == HC_SHAPE_DOOR &&
           !(before->flags & HC_CELL_DOOR_ALONG_Y) == (face->side == HC_SIDE_X);
}

static float slide_of(const hc_grid *grid, const hc_face *face) {
    hc_block block;
    if (face->cell->shape == HC_SHAPE_DOOR) return hc_motion_of(grid, face->cell).travel;
    if (face->cell->shape != HC_SHAPE_PUSHWALL || !hc_block_over(grid, face->map_x, face->map_y, &block))
        return 0;
    return face->side == HC_SIDE_X ? block.corner.y - (float)face->map_y
                                   : block.corner.x - (float)face->map_x;
}

static void describe_face(const hc_view *view, const hc_ray *ray, const hc_hit *hit, hc_face *face) {
    *face = (hc_face){hit->map_x, hit->map_y, hit->side, goes_backward(ray, hit->side),
                      .cell = hc_hit_cell(&view->grid, hit)};
    hc_surface surface =
        is_jamb(&view->grid, face) ? HC_SURFACE(HC_MATERIAL_JAMB, HC_WHITE) : face->cell->wall;
    hc_color tint = hc_color_mix(0, surface, SIDE_SHADE[hit->side]);
    face->texture = &view->textures[HC_SURFACE_MATERIAL(surface)];
    face->has_glass = HC_SURFACE_MATERIAL(surface) == HC_MATERIAL_WINDOW;
    face->label = face->cell->shape == HC_SHAPE_DOOR ? HC_LABEL_DOOR : HC_LABEL_WALL;
    face->slide = slide_of(&view->grid, face);
    face->reversed = hit->side == HC_SIDE_DIAGONAL ? hc_solid_corner(face->cell).y > 0
                                                   : face->backward == (hit->side == HC_SIDE_X);
    face->flashed = hc_color_multiply(HC_MUZZLE_LIGHT, tint);
    for (int i = 0; i < 3; i++)
        face->lights[i] =
            hc_color_multiply(hc_grid_light(&view->grid, point_on_face(face, ray, hit, (float)i / 2)), tint);
}

static inline const hc_face *face_of_hit(const hc_view *view, const hc_column *column, hc_face *face) {
    const hc_hit *hit = &column->hit;
    bool same = face->cell && face->map_x == hit->map_x && face->map_y == hit->map_y &&
                face->side == hit->side && face->backward == goes_backward(&column->ray, hit->side);
    if (!same) describe_face(view, &column->ray, hit, face);
    return face;
}

/* Adds the rows from `top` down to `*bottom`, if there are any, and moves `*bottom` up to them. */
static inline hc_run *add_run(hc_column *column, hc_run_type type, int top, int *bottom, float distance) {
    if (top >= *bottom) return NULL;
    hc_run *run = &column->runs[column->run_count++];
    run->type = type;
    run->top = top;
    run->bottom = *bottom;
    run->distance = distance;
    *bottom = top;
    return run;
}

/* Textures repeat each standard height, counted up from the floor. */
static inline void add_storey(const hc_renderer *r, hc_column *column, const hc_face *face, int storey,
                              float scale, int *bottom) {
    const hc_view *view = &r->view;
    float roof = (float)storey + 1, distance = column->hit.distance;
    hc_run *run = add_run(column, HC_RUN_WALL,
                          hc_row_below(r, hc_screen_y(view, hc_minf(face->cell->height, roof), scale)),
                          bottom, distance);
    if (!run) return;
    int along = (int)(column->hit.hit_offset * 512);
    float u = column->hit.hit_offset - face->slide;
    run->shade = hc_shade_at(
        view, distance, hc_color_mix(face->lights[along >> 8], face->lights[(along >> 8) + 1], along & 255),
        face->flashed, face->label);
    hc_run_map(run, face->texture, hc_clampf(face->reversed ? 1 - u : u, 0, 1),
               hc_screen_y(view, roof, scale), HC_TEXTURE_SIDE / scale);
    column->has_glass |= face->has_glass;
}

static float scale_at(const hc_view *view, float distance) {
    return view->focal / hc_maxf(distance, NEAREST_WALL);
}

/* The top of a wall that is lower than the eye. */
static void add_top(const hc_renderer *r, hc_column *column, const hc_cell *cell, int *bottom) {
    const hc_view *view = &r->view;
    float exit = hc_hit_exit(&view->grid, &column->ray, &column->hit),
          middle = (column->hit.distance + exit) / 2;
    hc_run *run =
        add_run(column, HC_RUN_TOP, hc_row_below(r, hc_screen_y(view, cell->height, scale_at(view, exit))),
                bottom, exit);
    if (!run) return;
    hc_color light = hc_grid_light(&view->grid, hc_along(column->ray.origin, column->ray.dir, middle));
    run->shade = hc_shade_at(view, middle, hc_color_multiply(light, cell->floor),
                             hc_color_multiply(HC_MUZZLE_LIGHT, cell->floor), HC_LABEL_WALL);
    run->level = hc_level_for(3 * HC_TEXTURE_SIDE / scale_at(view, middle));
    run->texels =
        view->textures[HC_SURFACE_MATERIAL(cell->floor)].texels + hc_texture_level_start(run->level);
    run->nearness = (view->eye - cell->height) / view->eye;
}

void hc_column_plan(const hc_renderer *r, int x, hc_column *column, hc_face *face) {
    const hc_view *view = &r->view;
    int bottom = r->height;
    column->ray = (hc_ray){.origin = view->position, .dir = {r->dir_x[x], r->dir_y[x]}};
    column->hit = hc_hits_get(&r->hits, x);
    column->run_count = 0;
    column->has_glass = false;
    for (;;) {
        float height = face_of_hit(view, column, face)->cell->height,
              scale = scale_at(view, column->hit.distance);
        bottom = hc_mini(bottom, hc_row_below(r, hc_screen_y(view, 0, scale)));
        column->walled.bottom = bottom;
        add_storey(r, column, face, 0, scale, &bottom);
        if (height >= 1) break;
        if (height < view->eye) add_top(r, column, face->cell, &bottom);
        column->hit = hc_cast_past(&view->grid, &column->ray, &column->hit);
    }
    column->walled.top = bottom;
}

void hc_column_plan_towers(const hc_renderer *r, hc_column *column, hc_face *face) {
    const hc_view *view = &r->view;
    int bottom = column->walled.top;
    column->run_count = 0;
    column->ray.z = 1 + 0x1p-23f;
    while (column->hit.distance < INFINITY && bottom > 0) {
        float height = face_of_hit(view, column, face)->cell->height,
              scale = scale_at(view, column->hit.distance);
        for (int storey = 1; (float)storey < height; storey++)
            add_storey(r, column, face, storey, scale, &bottom);
        /* Beyond this, not even the tallest wall would show. */
        column->ray.range = (view->grid.data->tallest - view->eye) * view->focal /
                            hc_maxf(view->horizon - (float)bottom + 0.5f, 0.5f);
        column->hit = hc_cast_past(&view->grid, &column->ray, &column->hit);
    }
}
