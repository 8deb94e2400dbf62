/* Classifies a level's cells, and draws them as a plan. */
#include "game/debrief/deck_plan.h"

#include <stdlib.h>

#include "base/walk.h"
#include "engine/grid/grid.h"
#include "game/ui/theme.h"

typedef enum plan_part { SPACE, FLOOR, COVER, WALL, DOOR, DIAGONAL, EXIT, PART_COUNT } plan_part;

/* Each part's brightness, of 256. */
static const int INKS[PART_COUNT] = {[FLOOR] = 32, [COVER] = 66, [WALL] = 98, [DOOR] = 32, [DIAGONAL] = 32};
enum {
    DOOR_INK = 200,
    FACE_INK = 170,
    PIXELS_FOR_FACES = 5 /* to a cell */,
    GRATICULE_INK = 50,
    GRATICULE_CELLS = 4
};

static bool is_wall(const hc_cell *cell) { return cell->shape == HC_SHAPE_SOLID && cell->height >= 1; }

static bool touches_open(const hc_grid *grid, int x, int y) {
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (!is_wall(hc_grid_cell(grid, near_x, near_y))) return true;
    return false;
}

static plan_part part_of(const hc_grid *grid, int x, int y) {
    const hc_cell *cell = hc_grid_cell(grid, x, y);
    switch ((hc_shape)cell->shape) {
    case HC_SHAPE_OPEN: return cell->flags & HC_CELL_EXIT ? EXIT : FLOOR;
    case HC_SHAPE_SOLID: return !is_wall(cell) ? COVER : touches_open(grid, x, y) ? WALL : SPACE;
    case HC_SHAPE_DOOR: return DOOR;
    case HC_SHAPE_BARS:
    case HC_SHAPE_PUSHWALL: return COVER;
    default: return DIAGONAL;
    }
}

bool hc_deck_plan_make(hc_deck_plan *plan, const hc_grid *grid, hc_error *error) {
    *plan = (hc_deck_plan){grid, hc_allocate((size_t)grid->width, (size_t)grid->height, error),
                           .low = {(float)grid->width, (float)grid->height}};
    if (!plan->parts) return false;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            plan_part found = part_of(grid, x, y);
            plan->parts[y * grid->width + x] = (uint8_t)found;
            if (found == SPACE) continue;
            plan->low = (hc_vec2){hc_minf(plan->low.x, (float)x), hc_minf(plan->low.y, (float)y)};
            plan->high = (hc_vec2){hc_maxf(plan->high.x, (float)x + 1), (float)y + 1};
        }
    return true;
}

void hc_deck_plan_free(hc_deck_plan *plan) { free(plan->parts); }

typedef struct plan_painter {
    const hc_canvas *canvas;
    const hc_top_view *view;
    hc_color ink;
} plan_painter;

static hc_color shade(const plan_painter *painter, int weight) {
    return hc_color_mix(HC_NIGHT, painter->ink, weight);
}

static hc_vec2 place(const plan_painter *painter, float x, float y) {
    return hc_top_view_place(painter->view, (hc_vec2){x, y});
}

/* Dots in the space round the ship, which show the scale and that the view is moving. */
static void draw_graticule(const plan_painter *painter) {
    hc_rect area = painter->view->area;
    float pitch = GRATICULE_CELLS * painter->view->zoom, dot = 1 / (float)painter->canvas->scale;
    if (pitch < 6) return;
    hc_vec2 origin = place(painter, 0, 0);
    for (int row = hc_ceil(((float)area.y - origin.y) / pitch);
         origin.y + (float)row * pitch < (float)(area.y + area.height); row++)
        for (int column = hc_ceil(((float)area.x - origin.x) / pitch);
             origin.x + (float)column * pitch < (float)(area.x + area.width); column++) {
            hc_vec2 at = hc_along(origin, (hc_vec2){(float)column, (float)row}, pitch);
            hc_canvas_box(painter->canvas, at, hc_add(at, (hc_vec2){dot, dot}),
                          shade(painter, GRATICULE_INK));
        }
}

static void draw_door(const plan_painter *painter, const hc_grid *grid, int x, int y) {
    const hc_cell *cell = hc_grid_cell(grid, x, y);
    hc_vec2 middle = hc_top_view_place(painter->view, hc_cell_center(x, y));
    hc_vec2 half = hc_scale(cell->flags & HC_CELL_DOOR_ALONG_Y ? (hc_vec2){0, 1} : (hc_vec2){1, 0},
                            painter->view->zoom / 2);
    hc_canvas_line(painter->canvas, hc_sub(middle, half), hc_add(middle, half), 0.25f * painter->view->zoom,
                   cell->lock ? hc_faded(hc_grid_lock_color(grid, cell->lock), 0.8f)
                              : shade(painter, DOOR_INK));
}

static bool shows_faces(const plan_painter *painter) {
    return painter->view->zoom * (float)painter->canvas->scale >= PIXELS_FOR_FACES;
}

static void draw_diagonal(const plan_painter *painter, const hc_cell *cell, float x, float y) {
    float east = cell->shape == HC_SHAPE_NE || cell->shape == HC_SHAPE_SE ? 1.0f : 0.0f;
    float south = cell->shape == HC_SHAPE_SW || cell->shape == HC_SHAPE_SE ? 1.0f : 0.0f;
    hc_vec2 corners[] = {place(painter, x + east, y + south), place(painter, x + 1 - east, y + south),
                         place(painter, x + east, y + 1 - south)};
    hc_canvas_polygon(painter->canvas, corners, HC_COUNT(corners),
                      shade(painter, INKS[cell->height < 1 ? COVER : WALL]));
    if (shows_faces(painter))
        hc_canvas_line(painter->canvas, corners[1], corners[2], 0, shade(painter, FACE_INK));
}

/* A fine line on each wall that an open cell faces. */
static void draw_faces(const plan_painter *painter, const hc_grid *grid, int x, int y) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        int step_x = hc_heading_x(heading), step_y = hc_heading_y(heading);
        if (!is_wall(hc_grid_cell(grid, x + step_x, y + step_y))) continue;
        hc_vec2 out = {0.5f * (float)step_x, 0.5f * (float)step_y},
                middle = hc_add(hc_cell_center(x, y), out);
        hc_canvas_line(painter->canvas, hc_top_view_place(painter->view, hc_sub(middle, hc_right_of(out))),
                       hc_top_view_place(painter->view, hc_add(middle, hc_right_of(out))), 0,
                       shade(painter, FACE_INK));
    }
}

/* Neighbours that are alike are filled as one run. */
static void draw_row(const plan_painter *painter, const hc_deck_plan *plan, int y, int left, int right) {
    const uint8_t *parts = plan->parts + (ptrdiff_t)y * plan->grid->width;
    for (int x = left, end; x < right; x = end) {
        plan_part kind = (plan_part)parts[x];
        for (end = x + 1; end < right && parts[end] == kind && kind < DOOR;) end++;
        if (kind == SPACE) continue;
        hc_canvas_box(painter->canvas, place(painter, (float)x, (float)y),
                      place(painter, (float)end, (float)y + 1),
                      kind == EXIT ? hc_color_mix(HC_NIGHT, HC_MINT, 170) : shade(painter, INKS[kind]));
        if (kind == DOOR) draw_door(painter, plan->grid, x, y);
        if (kind == DIAGONAL) draw_diagonal(painter, hc_grid_cell(plan->grid, x, y), (float)x, (float)y);
    }
}

void hc_deck_plan_draw(const hc_deck_plan *plan, const hc_canvas *canvas, const hc_top_view *view,
                       hc_color ink) {
    plan_painter painter = {canvas, view, ink};
    hc_rect cells = hc_top_view_cells(view, plan->grid);
    hc_canvas_fill(canvas, view->area, HC_NIGHT);
    draw_graticule(&painter);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        draw_row(&painter, plan, y, cells.x, cells.x + cells.width);
    if (!shows_faces(&painter)) return;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            plan_part kind = (plan_part)plan->parts[y * plan->grid->width + x];
            if (kind != SPACE && kind != WALL && kind != DIAGONAL) draw_faces(&painter, plan->grid, x, y);
        }
}
