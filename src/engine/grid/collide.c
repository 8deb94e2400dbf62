/* Swept AABB collision against walls. A move is swept along one axis at a time, so its length does not
 * matter. */
#include "engine/grid/panels.h"

/* Kept between a box and a wall: well above a float's error at the far end of the largest grid. */
static const float CONTACT_GAP = 1 / 1024.0f;
static const float DOOR_HALF_THICKNESS = 0.05f;

typedef struct interval {
    float low, high;
} interval;

/* The part of a cell's wall that lies within a band, measured along the band. */
typedef struct obstacle {
    interval extent;
    float height;
    hc_vec2 slant; /* toward the solid corner, where the band meets a diagonal's slope */
} obstacle;

static float component(hc_vec2 v, int axis) { return axis == 0 ? v.x : v.y; }
static bool overlap(interval a, interval b) { return a.low < b.high && b.low < a.high; }
static interval around(float center, float radius) { return (interval){center - radius, center + radius}; }

/* What boxes collide with. */
typedef struct solids {
    const hc_grid *grid;
    bool with_bars;
} solids;

/* The rectangle that holds a cell's wall, and the cell that gives its height; NULL if it has none. */
static const hc_cell *wall_bounds(solids in, int x, int y, interval bounds[2]) {
    const hc_grid *grid = in.grid;
    const hc_cell *cell = hc_grid_cell(grid, x, y);
    hc_vec2 corner = {(float)x, (float)y};
    if (!hc_cell_may_stop(cell) || (cell->see_through && !in.with_bars)) return NULL;
    if (cell->flags & HC_CELL_TRACK) {
        hc_block block;
        if (!hc_block_over(grid, x, y, &block)) return NULL;
        cell = block.home;
        corner = block.corner;
    }
    bounds[0] = (interval){corner.x, corner.x + 1};
    bounds[1] = (interval){corner.y, corner.y + 1};
    if (cell->shape != HC_SHAPE_DOOR) return cell;
    int slide = cell->flags & HC_CELL_DOOR_ALONG_Y ? 1 : 0;
    bounds[slide].low += hc_motion_of(grid, cell).travel;
    bounds[!slide] = around(bounds[!slide].low + 0.5f, DOOR_HALF_THICKNESS);
    return bounds[slide].low < bounds[slide].high ? cell : NULL;
}

/* A cell's two panels meet in its middle, so what lies within a band is one piece. */
static bool bars_in(const hc_grid *grid, int x, int y, int axis, interval band, interval *extent) {
    *extent = (interval){INFINITY, -INFINITY};
    for (int side = HC_SIDE_X; side <= HC_SIDE_Y; side++) {
        if (!hc_cell_has_panel(hc_cell_at(grid, x, y), side)) continue;
        hc_panel_line line = hc_panel_line_of(grid, (hc_panel){(int16_t)x, (int16_t)y, (uint8_t)side, false});
        interval thickness = around(line.plane, DOOR_HALF_THICKNESS), length = {line.from, line.to};
        if (!overlap(side == axis ? length : thickness, band)) continue;
        interval part = side == axis ? thickness : length;
        *extent = (interval){hc_minf(extent->low, part.low), hc_maxf(extent->high, part.high)};
    }
    return extent->low < extent->high;
}

static bool obstacle_in(solids in, int x, int y, int axis, interval band, obstacle *found) {
    interval bounds[2];
    const hc_cell *cell = wall_bounds(in, x, y, bounds);
    if (!cell || !overlap(bounds[!axis], band)) return false;
    *found =
        (obstacle){.extent = bounds[axis], .height = cell->flags & HC_CELL_OUTSIDE ? INFINITY : cell->height};
    if (cell->shape == HC_SHAPE_BARS) return bars_in(in.grid, x, y, axis, band, &found->extent);
    if (!hc_cell_is_diagonal(cell)) return true;
    hc_vec2 corner = hc_solid_corner(cell);
    float width =
        component(corner, !axis) > 0 ? band.high - bounds[!axis].low : bounds[!axis].high - band.low;
    if (width >= 1) return true;
    if (component(corner, axis) > 0) found->extent.low = found->extent.high - width;
    else found->extent.high = found->extent.low + width;
    found->slant = corner;
    return true;
}

/* Moves a box along one axis as far as it can go. Sets `slant` if a diagonal's slope stopped it. */
static void sweep(solids in, hc_box *box, int axis, float move, hc_vec2 *slant) {
    if (!(fabsf(move) > 0)) return;
    float sign = move > 0 ? 1.0f : -1.0f, center = component(box->center, axis),
          front = center + sign * box->radius;
    float allowed = hc_minf(fabsf(move), 2 * HC_MAX_GRID_SIDE);
    interval band = around(component(box->center, !axis), box->radius);
    for (int line = hc_floor(center); sign * ((float)line + 0.5f - front) - 0.5f < allowed + CONTACT_GAP;
         line += (int)sign) {
        for (int row = hc_floor(band.low); row <= hc_floor(band.high); row++) {
            obstacle wall;
            if (!obstacle_in(in, axis ? row : line, axis ? line : row, axis, band, &wall) ||
                wall.height <= box->step)
                continue;
            float gap = move > 0 ? wall.extent.low - front : front - wall.extent.high;
            if (gap < -box->radius || gap - CONTACT_GAP >= allowed)
                continue; /* behind the centre, or out of reach */
            allowed = hc_maxf(gap - CONTACT_GAP, 0);
            if (component(wall.slant, axis) == sign) *slant = wall.slant;
        }
    }
    *(axis == 0 ? &box->center.x : &box->center.y) = center + sign * allowed;
}

static bool is_placed(const hc_grid *grid, hc_vec2 center, float radius) {
    return hc_grid_holds(grid, center) && radius > 0 && radius <= HC_MAX_GRID_SIDE;
}

static hc_vec2 slide(solids in, hc_box box, hc_vec2 move) {
    if (!is_placed(in.grid, box.center, box.radius)) return box.center;
    hc_vec2 goal = hc_add(box.center, move), slant = {0};
    box.step = hc_clampf(box.step, 0, HC_MAX_WALL_HEIGHT);
    sweep(in, &box, 0, move.x, &slant);
    sweep(in, &box, 1, move.y, &slant);
    if (slant.x == 0) return box.center;

    /* A slope blocks both axes, so turn what is left of the move along it, stepping outward first. */
    hc_vec2 tangent = hc_right_of(slant);
    hc_vec2 rest = hc_scale(tangent, hc_dot(hc_sub(goal, box.center), tangent) / 2);
    int outward = rest.x * slant.x < 0 ? 0 : 1;
    sweep(in, &box, outward, component(rest, outward), &slant);
    sweep(in, &box, !outward, component(rest, !outward), &slant);
    return box.center;
}

static float ground_under(solids in, hc_vec2 center, float radius) {
    if (!is_placed(in.grid, center, radius)) return INFINITY;
    interval across = around(center.x, radius), band = around(center.y, radius);
    float ground = 0;
    for (int y = hc_floor(band.low); y <= hc_floor(band.high); y++) {
        for (int x = hc_floor(across.low); x <= hc_floor(across.high); x++) {
            obstacle wall;
            if (obstacle_in(in, x, y, 0, band, &wall) && overlap(wall.extent, across))
                ground = hc_maxf(ground, wall.height);
        }
    }
    return ground;
}

hc_vec2 hc_grid_slide(const hc_grid *grid, hc_box box, hc_vec2 move) {
    return slide((solids){grid, true}, box, move);
}

hc_vec2 hc_grid_slide_small(const hc_grid *grid, hc_box box, hc_vec2 move) {
    return slide((solids){grid, false}, box, move);
}

float hc_grid_ground(const hc_grid *grid, hc_vec2 center, float radius) {
    return ground_under((solids){grid, true}, center, radius);
}

float hc_grid_ground_small(const hc_grid *grid, hc_vec2 center, float radius) {
    return ground_under((solids){grid, false}, center, radius);
}
