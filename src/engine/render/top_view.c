/* The map: floors, walls, the fan of rays, and a marker for each sprite. */
#include "engine/render/top_view.h"
#include "engine/assets/skin.h"

#include "engine/grid/grid.h"
#include "engine/render/sight_fan.h"

enum { FAN_RAYS = 97, RAYS_A_SPOKE = 8 };

static const hc_color DOOR = HC_RGB(0x4FE3FF), EXIT = HC_RGB(0x45E08A);
static const hc_color RAY = HC_RGB(0xFFD27A), SHADOW = HC_RGB(0x03060A), BARS = HC_RGB(0x9DB4C8);

static const struct marker {
    hc_color color;
    float radius; /* in cells; 0 is not shown */
    bool faces;
} MARKERS[HC_LABEL_COUNT] = {
    [HC_LABEL_ENEMY] = {HC_RGB(0xFF5247), 0.3f, true},
    [HC_LABEL_PICKUP] = {HC_RGB(0xFFB53C), 0.16f, false},
    [HC_LABEL_SURVIVOR] = {HC_RGB(0x7DFFB0), 0.28f, false},
    [HC_LABEL_CREW] = {HC_RGB(0x6FB7FF), 0.3f, true},
    [HC_LABEL_SCENERY] = {HC_RGB(0x4A5E70), 0.2f, false},
    [HC_LABEL_EFFECT] = {HC_RGB(0xFFE9C0), 0.08f, false},
    [HC_LABEL_OBJECTIVE] = {HC_RGB(0xFF7DE9), 0.32f, false},
};

/* What every part of the drawing needs. */
typedef struct top_view_painter {
    hc_canvas canvas;
    const hc_top_view *view;
    hc_grid grid;
} top_view_painter;

hc_top_view hc_top_view_of(const hc_grid *grid, hc_rect area, float spread) {
    hc_vec2 size = {(float)grid->width, (float)grid->height};
    float zoom = hc_minf((float)hc_maxi(area.width, 1) / size.x, (float)hc_maxi(area.height, 1) / size.y);
    /* A whole zoom gives every cell the same size. */
    return (hc_top_view){area, hc_scale(size, 0.5f), zoom >= 4 ? floorf(zoom) : zoom, .spread = spread};
}

static float center_near(float focus, float shown, float whole) {
    return shown >= whole ? whole / 2 : hc_clampf(focus, shown / 2, whole - shown / 2);
}

void hc_top_view_close_in(hc_top_view *view, const hc_grid *grid, float zoom, hc_vec2 focus) {
    view->zoom = hc_maxf(view->zoom, zoom);
    view->center.x = center_near(focus.x, (float)view->area.width / view->zoom, (float)grid->width);
    view->center.y = center_near(focus.y, (float)view->area.height / view->zoom, (float)grid->height);
}

hc_vec2 hc_top_view_place(const hc_top_view *view, hc_vec2 point) {
    return hc_along(hc_rect_center(view->area), hc_sub(point, view->center), view->zoom);
}

static void fill_square(const top_view_painter *map, hc_vec2 corner, float inset, hc_color color) {
    hc_canvas_box(&map->canvas, hc_top_view_place(map->view, hc_add(corner, (hc_vec2){inset, inset})),
                  hc_top_view_place(map->view, hc_add(corner, (hc_vec2){1 - inset, 1 - inset})), color);
}

/* Taller is brighter. */
static hc_color wall_color(const top_view_painter *map, const hc_cell *cell) {
    hc_color tint = HC_SURFACE_TINT(cell->wall);
    bool flat = HC_SURFACE_MATERIAL(cell->wall) == HC_MATERIAL_FLAT;
    hc_color color = flat ? hc_color_scale(tint, 0.8f)
                          : hc_color_multiply(hc_canvas_swapped(&map->canvas, HC_MAP_WALL), tint);
    if (cell->height < 1)
        return hc_color_mix(hc_canvas_swapped(&map->canvas, HC_MAP_LIT_FLOOR), color,
                            hc_round(50 + 130 * cell->height));
    return hc_color_mix(color, HC_WHITE, hc_round(30 * (cell->height - 1)));
}

static bool looks_solid(const top_view_painter *map, const hc_cell *cell) {
    bool at_home = cell->shape == HC_SHAPE_PUSHWALL && hc_motion_of(&map->grid, cell).travel == 0;
    return (cell->shape == HC_SHAPE_SOLID || at_home) && cell->height >= 1;
}

/* Walls that nobody can face are left out, so that rooms show as outlines. */
static bool is_buried(const top_view_painter *map, int x, int y) {
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (!looks_solid(map, hc_grid_cell(&map->grid, near_x, near_y))) return false;
    return true;
}

static void draw_floor(const top_view_painter *map, const hc_cell *cell, hc_vec2 corner) {
    bool dark_square = ((int)corner.x + (int)corner.y) & 1;
    hc_color color = hc_color_mix(hc_canvas_swapped(&map->canvas, HC_MAP_DARK_FLOOR),
                                  hc_canvas_swapped(&map->canvas, HC_MAP_LIT_FLOOR),
                                  hc_round(256 * hc_brightness(cell->light)));
    fill_square(map, corner, 0, dark_square ? hc_color_scale(color, 0.9f) : color);
    if (!(cell->flags & HC_CELL_EXIT)) return;
    fill_square(map, corner, 0, hc_faded(EXIT, 0.45f));
    fill_square(map, corner, 0.25f, EXIT);
}

/* What can be seen through is a dashed line, with three dashes to a cell. */
static void draw_panel(const top_view_painter *map, const hc_cell *cell, hc_vec2 from, hc_vec2 to,
                       float width, hc_color color) {
    const float period = 1 / 3.0f, dash = 0.2f;
    hc_vec2 way = hc_unit(hc_sub(from, to));
    float length = hc_distance(from, to), pixels = map->view->zoom * width;
    if (!cell->see_through) {
        hc_canvas_line(&map->canvas, hc_top_view_place(map->view, from), hc_top_view_place(map->view, to),
                       pixels, color);
        return;
    }
    for (int i = 0; (float)i * period < length; i++) {
        float start = (float)i * period + (period - dash) / 2;
        hc_canvas_line(&map->canvas, hc_top_view_place(map->view, hc_along(to, way, hc_minf(start, length))),
                       hc_top_view_place(map->view, hc_along(to, way, hc_minf(start + dash, length))),
                       0.7f * pixels, color);
    }
}

static void draw_door(const top_view_painter *map, const hc_cell *cell, hc_vec2 corner) {
    hc_vec2 along = cell->flags & HC_CELL_DOOR_ALONG_Y ? (hc_vec2){0, 1} : (hc_vec2){1, 0};
    hc_vec2 start = hc_along(corner, (hc_vec2){along.y, along.x}, 0.5f);
    float travel = hc_minf(hc_motion_of(&map->grid, cell).travel, 0.85f); /* an open door leaves a stub */
    bool locked = cell->lock != HC_KEY_NONE;
    draw_panel(map, cell, hc_along(start, along, travel), hc_add(start, along), locked ? 0.5f : 0.25f,
               locked ? hc_grid_lock_color(&map->grid, cell->lock) : DOOR);
}

static void draw_bars(const top_view_painter *map, const hc_cell *cell, hc_vec2 corner) {
    hc_vec2 middle = hc_add(corner, (hc_vec2){0.5f, 0.5f});
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (cell->arms >> heading & 1)
            draw_panel(map, cell, middle, hc_along(middle, hc_direction(90 * (float)heading), 0.5f), 0.25f,
                       BARS);
}

static void draw_diagonal(const top_view_painter *map, const hc_cell *cell, hc_vec2 corner) {
    float east = cell->shape == HC_SHAPE_NE || cell->shape == HC_SHAPE_SE ? 1.0f : 0.0f;
    float south = cell->shape == HC_SHAPE_SW || cell->shape == HC_SHAPE_SE ? 1.0f : 0.0f;
    hc_vec2 points[] = {{east, south}, {1 - east, south}, {east, 1 - south}};
    for (int i = 0; i < HC_COUNT(points); i++)
        points[i] = hc_top_view_place(map->view, hc_add(corner, points[i]));
    hc_canvas_polygon(&map->canvas, points, HC_COUNT(points), wall_color(map, cell));
}

static void draw_wall(const top_view_painter *map, const hc_cell *cell, hc_vec2 corner) {
    switch ((hc_shape)cell->shape) {
    case HC_SHAPE_OPEN: break;
    case HC_SHAPE_SOLID: fill_square(map, corner, 0, wall_color(map, cell)); break;
    case HC_SHAPE_DOOR: draw_door(map, cell, corner); break;
    case HC_SHAPE_BARS: draw_bars(map, cell, corner); break;
    case HC_SHAPE_PUSHWALL: {
        hc_motion motion = hc_motion_of(&map->grid, cell);
        hc_vec2 moved = hc_along(corner, hc_direction(90 * (float)motion.heading), motion.travel);
        fill_square(map, moved, 0, wall_color(map, cell));
        break;
    }
    default: draw_diagonal(map, cell, corner);
    }
}

/* With a margin, for pushwalls that could have slid into view. */
hc_rect hc_top_view_cells(const hc_top_view *view, const hc_grid *grid) {
    float reach_x = (float)view->area.width / 2 / view->zoom + HC_PUSHWALL_REACH;
    float reach_y = (float)view->area.height / 2 / view->zoom + HC_PUSHWALL_REACH;
    float width = (float)grid->width, height = (float)grid->height;
    int left = hc_floor(hc_clampf(view->center.x - reach_x, 0, width));
    int right = hc_ceil(hc_clampf(view->center.x + reach_x, 0, width));
    int top = hc_floor(hc_clampf(view->center.y - reach_y, 0, height));
    int bottom = hc_ceil(hc_clampf(view->center.y + reach_y, 0, height));
    return (hc_rect){left, top, right - left, bottom - top};
}

static bool is_known(const top_view_painter *map, int x, int y) {
    bool on_grid = x >= 0 && x < map->grid.width && y >= 0 && y < map->grid.height;
    return !map->view->seen || (on_grid && map->view->seen[y * map->grid.width + x]);
}

static void draw_cells(const top_view_painter *map,
                       void (*draw)(const top_view_painter *, const hc_cell *, hc_vec2)) {
    hc_rect cells = hc_top_view_cells(map->view, &map->grid);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (is_known(map, x, y) && !is_buried(map, x, y))
                draw(map, hc_grid_cell(&map->grid, x, y), (hc_vec2){(float)x, (float)y});
}

static void draw_fan(const top_view_painter *map, const hc_camera *camera) {
    float dir_x[FAN_RAYS], dir_y[FAN_RAYS], distance[FAN_RAYS], hit_offset[FAN_RAYS];
    int32_t tile[FAN_RAYS], side[FAN_RAYS], map_x[FAN_RAYS], map_y[FAN_RAYS];
    hc_vec2 ahead = hc_direction(camera->angle), plane = hc_scale(hc_right_of(ahead), map->view->spread);
    for (int i = 0; i < FAN_RAYS; i++) {
        hc_vec2 dir = hc_along(ahead, plane, 2 * (float)i / (FAN_RAYS - 1) - 1);
        dir_x[i] = dir.x;
        dir_y[i] = dir.y;
    }
    hc_fan fan = {
        .origin = camera->position, .z = camera->z, .count = FAN_RAYS, .dir_x = dir_x, .dir_y = dir_y};
    hc_cast_many(&map->grid, &fan, &(hc_hits){distance, tile, side, hit_offset, map_x, map_y});

    hc_vec2 outline[FAN_RAYS + 1], eye = hc_top_view_place(map->view, camera->position);
    for (int i = 0; i < FAN_RAYS; i++) {
        float reach = isfinite(distance[i]) ? distance[i] * map->view->zoom : 0;
        outline[i] = hc_along(eye, (hc_vec2){dir_x[i], dir_y[i]}, reach);
    }
    outline[FAN_RAYS] = eye;
    hc_canvas_polygon(&map->canvas, outline, HC_COUNT(outline), hc_faded(RAY, 0.2f));
    /* On a small map, close spokes would merge into a blot. */
    int gap = map->view->zoom * (float)map->canvas.scale < 6 ? 3 * RAYS_A_SPOKE : RAYS_A_SPOKE;
    for (int i = 0; i < FAN_RAYS; i += gap)
        hc_canvas_line(&map->canvas, eye, outline[i], 0, hc_faded(RAY, 0.35f));
}

static bool is_key(const hc_grid *grid, const hc_sprite *sprite) {
    bool is_own = false;
    for (int lock = 0; lock < HC_MAX_KEYS && sprite->look >= HC_FIRST_SKIN_LOOK; lock++)
        is_own |= grid->data->key_looks[lock] == sprite->look;
    return sprite->label == HC_LABEL_PICKUP && (sprite->look == HC_LOOK_KEY || is_own);
}

static struct marker marker_of(const top_view_painter *map, const hc_sprite *sprite) {
    const hc_top_view *view = map->view;
    hc_color lamps = sprite->signal | HC_OPAQUE;
    if (sprite->look == HC_LOOK_MARK && sprite->label == HC_LABEL_EFFECT) return (struct marker){0};
    bool is_collected = sprite->label == HC_LABEL_PICKUP || sprite->label == HC_LABEL_SURVIVOR;
    if (view->about_guards && is_collected) return (struct marker){0};
    if (view->about_guards && sprite->label == HC_LABEL_ENEMY) return (struct marker){lamps, 0.38f, true};
    if (is_key(&map->grid, sprite)) return (struct marker){lamps, 0.26f, false};
    return MARKERS[sprite->label % HC_LABEL_COUNT];
}

static bool is_in_sight(const top_view_painter *map, const hc_camera *camera, hc_vec2 place) {
    static const float BODY_RADIUS = 0.3f, HEAD_HEIGHT = 0.6f;
    hc_vec2 ahead = hc_direction(camera->angle), offset = hc_sub(place, camera->position);
    float aside = fabsf(hc_dot(offset, hc_right_of(ahead)));
    return aside <= hc_dot(offset, ahead) * map->view->spread + BODY_RADIUS &&
           hc_grid_sees(&map->grid, camera->position, camera->z, place, HEAD_HEIGHT);
}

static bool is_shown(const top_view_painter *map, const hc_camera *camera, const hc_sprite *sprite) {
    if (!map->view->seen || sprite->label == HC_LABEL_CREW) return true;
    if (!is_known(map, hc_floor(sprite->position.x), hc_floor(sprite->position.y))) return false;
    return sprite->map_mark || sprite->label == HC_LABEL_PICKUP || sprite->label == HC_LABEL_OBJECTIVE ||
           is_in_sight(map, camera, sprite->position);
}

static void draw_marker(const top_view_painter *map, struct marker marker, hc_vec2 position, float facing) {
    if (marker.radius == 0) return;
    hc_vec2 at = hc_top_view_place(map->view, position);
    float radius = marker.radius * hc_maxf(map->view->zoom, 5.5f); /* still legible when zoomed out */
    hc_canvas_disc(&map->canvas, at, radius + 0.7f, hc_faded(SHADOW, 0.7f));
    hc_canvas_disc(&map->canvas, at, radius, marker.color);
    if (!marker.faces) return;
    hc_vec2 ahead = hc_scale(hc_direction(facing), radius), side = hc_right_of(ahead);
    hc_vec2 nose[] = {hc_along(at, ahead, 2.4f), hc_add(at, side), hc_sub(at, side)};
    hc_canvas_polygon(&map->canvas, nose, HC_COUNT(nose), marker.color);
}

static void draw_sight(const top_view_painter *map, const hc_sprite *sprite) {
    hc_sight_fan fan = hc_sight_fan_of(&map->grid, sprite);
    hc_vec2 outline[HC_SIGHT_RAYS + 1], lens = hc_top_view_place(map->view, sprite->position);
    for (int i = 0; i < HC_SIGHT_RAYS; i++)
        outline[i] =
            hc_along(lens, hc_direction(fan.first + fan.step * (float)i), fan.reach[i] * map->view->zoom);
    outline[HC_SIGHT_RAYS] = lens;
    hc_canvas_polygon(&map->canvas, outline, HC_COUNT(outline), hc_faded(HC_SIGHT_COLOR, 0.25f));
    for (int i = 0; i < HC_SIGHT_RAYS; i += HC_SIGHT_RAYS - 1)
        hc_canvas_line(&map->canvas, lens, outline[i], 0, hc_faded(HC_SIGHT_COLOR, 0.6f));
}

/* A regular polygon, which is hollow while the device is out of action. */
void hc_draw_map_mark(const hc_canvas *canvas, hc_vec2 at, float zoom, const hc_sprite *sprite) {
    static const struct {
        hc_color color; /* 0 is that of its lamps */
        float radius;
        uint8_t corners, turn; /* degrees to the first corner */
    } SHAPES[HC_MAP_MARK_COUNT] = {
        [HC_MAP_MARK_PANEL] = {HC_RGB(0xFF5247), 0.52f, 4, 45},
        [HC_MAP_MARK_CAMERA] = {0, 0.52f, 3, 0},
        [HC_MAP_MARK_LIGHT_SWITCH] = {HC_RGB(0xFFF07A), 0.38f, 4, 45},
        [HC_MAP_MARK_LAMP] = {HC_RGB(0xFFF6D8), 0.24f, 4, 0},
        [HC_MAP_MARK_ENTRY] = {HC_RGB(0xC85A3C), 0.42f, 6, 0},
        [HC_MAP_MARK_DECOY] = {HC_RGB(0x5FE6F5), 0.5f, 4, 0},
    };
    int mark = sprite->map_mark, corners = SHAPES[mark].corners;
    bool is_dead = sprite->pose == HC_POSE_OFF || sprite->pose == HC_POSE_DIE;
    hc_vec2 points[6];
    float radius = SHAPES[mark].radius * hc_maxf(zoom, 5.5f);
    float turn = mark == HC_MAP_MARK_CAMERA ? sprite->facing : (float)SHAPES[mark].turn;
    hc_color color = SHAPES[mark].color ? SHAPES[mark].color : sprite->signal | HC_OPAQUE;
    if (sprite->pose == HC_POSE_ACTIVE && !sprite->frame) color = HC_WHITE;
    const hc_color colors[] = {hc_faded(SHADOW, 0.7f), is_dead ? BARS : color, SHADOW};
    const float radii[] = {radius + 1, radius, 0.55f * radius};
    for (int layer = 0; layer < 2 + is_dead; layer++) {
        for (int i = 0; i < corners; i++)
            points[i] = hc_along(at, hc_direction(turn + 360 * (float)i / (float)corners), radii[layer]);
        hc_canvas_polygon(canvas, points, corners, colors[layer]);
    }
}

void hc_top_view_draw_body(const hc_canvas *canvas, const hc_top_view *view, hc_vec2 position, float facing,
                           hc_color color) {
    top_view_painter map = {hc_canvas_within(canvas, view->area), .view = view};
    draw_marker(&map, (struct marker){color, 0.34f, true}, position, facing);
}

void hc_top_view_draw(const hc_canvas *canvas, const hc_top_view *view, const hc_grid *grid,
                      const hc_scene *scene) {
    top_view_painter map = {hc_canvas_within(canvas, view->area), view, *grid};
    if (scene->motions) map.grid.motions = scene->motions;
    draw_cells(&map, draw_floor);
    draw_cells(&map, draw_wall);
    if (view->spread >= 0) draw_fan(&map, &scene->camera);
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].sight && is_shown(&map, &scene->camera, &scene->sprites[i]))
            draw_sight(&map, &scene->sprites[i]);
    for (int i = 0; i < scene->sprite_count; i++) {
        const hc_sprite *sprite = &scene->sprites[i];
        if (!is_shown(&map, &scene->camera, sprite)) continue;
        if (sprite->map_mark && sprite->map_mark < HC_MAP_MARK_COUNT)
            hc_draw_map_mark(&map.canvas, hc_top_view_place(view, sprite->position), view->zoom, sprite);
        else draw_marker(&map, marker_of(&map, sprite), sprite->position, sprite->facing);
    }
    hc_top_view_draw_body(canvas, view, scene->camera.position, scene->camera.angle, HC_WHITE);
}
