/* Queries on the navigation grid. Lines are traced cell by cell with a DDA. */
#include "agents/pilot/navigation/nav_grid.h"

#include "base/assert.h"

/* A straight walk gives corners more room toward its end, to allow for a walker's drift. */
static const float FAR_CLEARANCE = 1.6f;

static hc_vec2 in_cells(const hc_terrain *terrain, hc_vec2 point) {
    hc_vec2 at = hc_scale(hc_sub(point, terrain->origin), 1 / terrain->cell_size);
    return (hc_vec2){hc_clampf(at.x, 0, (float)terrain->width - 0.01f),
                     hc_clampf(at.y, 0, (float)terrain->height - 0.01f)};
}

int hc_nav_cell_at(const hc_nav_grid *nav, hc_vec2 point) {
    const hc_terrain *terrain = nav->terrain;
    hc_vec2 at = in_cells(terrain, point);
    return hc_mini((int)at.y, terrain->height - 1) * terrain->width + hc_mini((int)at.x, terrain->width - 1);
}

hc_vec2 hc_nav_cell_point(const hc_nav_grid *nav, int cell) {
    const hc_terrain *terrain = nav->terrain;
    hc_vec2 at = hc_cell_center(cell % terrain->width, cell / terrain->width);
    for (int heading = 0; terrain->cells[cell].walls >> heading; heading++)
        if (terrain->cells[cell].walls >> heading & 1)
            at = hc_along(at, (hc_vec2){(float)hc_heading_x(heading), (float)hc_heading_y(heading)}, -0.25f);
    return hc_along(terrain->origin, at, terrain->cell_size);
}

int hc_nav_neighbour(const hc_nav_grid *nav, int cell, int heading) {
    const hc_terrain *terrain = nav->terrain;
    HC_ASSERT(cell >= 0 && cell < terrain->width * terrain->height);
    int x = cell % terrain->width + hc_heading_x(heading), y = cell / terrain->width + hc_heading_y(heading);
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height) return HC_NO_CELL;
    int next = y * terrain->width + x;
    bool walled =
        (terrain->cells[cell].walls >> heading | terrain->cells[next].walls >> hc_heading_back(heading)) & 1;
    return walled ? HC_NO_CELL : next;
}

hc_traversal hc_nav_traversal(const hc_nav_grid *nav, hc_heights from, hc_heights to) {
    const hc_walker *walker = &nav->walker;
    float rise = to.floor - from.floor, gap = to.ceiling - hc_maxf(from.floor, to.floor);
    /* A walker caught in a cell with no headroom may still leave it. */
    if (from.ceiling - from.floor >= walker->crouched_height) gap = hc_minf(gap, from.ceiling - to.floor);
    else gap = to.ceiling - to.floor;
    if (gap < walker->crouched_height || gap <= 0) return HC_TRAVERSE_NONE;
    if (rise <= walker->step) return gap < walker->height ? HC_TRAVERSE_CRAWL : HC_TRAVERSE_WALK;
    return rise <= walker->jump && gap >= walker->height && !nav->survey->grounded ? HC_TRAVERSE_JUMP
                                                                                   : HC_TRAVERSE_NONE;
}

bool hc_nav_is_lift(const hc_nav_grid *nav, int cell) {
    for (int gate = hc_nav_first_gate(nav, cell); gate != HC_NO_GATE; gate = nav->next_gate[gate])
        if (nav->terrain->gates[gate].returns) return true;
    return false;
}

/* The cells along a line, one after another. */
typedef struct cell_trace {
    hc_walk walk;
    int cell;
    float share; /* the fraction of the line at which it entered that cell */
} cell_trace;

static cell_trace trace_between(const hc_nav_grid *nav, hc_vec2 from, hc_vec2 to) {
    hc_vec2 way = hc_scale(hc_sub(to, from), 1 / nav->terrain->cell_size);
    return (cell_trace){hc_walk_from(in_cells(nav->terrain, from), way), .cell = hc_nav_cell_at(nav, from)};
}

/* False at the line's end. The cell may become HC_NO_CELL. */
static bool advance(const hc_nav_grid *nav, cell_trace *along) {
    int side = along->walk.leave_side, heading = side ? HC_SOUTH : HC_EAST;
    along->share = along->walk.leave;
    if (!(along->share < 1)) return false;
    along->cell = hc_nav_neighbour(nav, along->cell,
                                   along->walk.axes[side].step > 0 ? heading : hc_heading_back(heading));
    hc_walk_step(&along->walk);
    return true;
}

static float walk_line(const hc_nav_grid *nav, hc_vec2 from, hc_vec2 to) {
    const hc_terrain_cell *cells = nav->terrain->cells;
    cell_trace along = trace_between(nav, from, to);
    hc_heights last = hc_nav_heights(nav, along.cell);
    int forbidden = HC_TERRAIN_BLOCKED | ((HC_TERRAIN_HARMFUL | HC_TERRAIN_TIGHT) & ~cells[along.cell].flags);
    hc_traversal gait = hc_nav_traversal(nav, last, last);
    while (advance(nav, &along)) {
        if (along.cell == HC_NO_CELL || (cells[along.cell].flags & forbidden) ||
            (nav->marks[along.cell] & (HC_NAV_TELEPORTER | HC_NAV_AVOID)))
            return along.share;
        hc_heights heights = hc_nav_heights(nav, along.cell);
        hc_traversal traversal = hc_nav_traversal(nav, last, heights);
        if (!traversal || (traversal != HC_TRAVERSE_WALK && traversal != gait) ||
            last.floor - heights.floor > hc_maxf(nav->walker.step, nav->walker.jump))
            return along.share;
        last = heights;
        forbidden |= HC_TERRAIN_TIGHT & ~cells[along.cell].flags;
    }
    return 1;
}

float hc_nav_trace_walk(const hc_nav_grid *nav, hc_vec2 from, hc_vec2 to) {
    float share = walk_line(nav, from, to), clearance = nav->terrain->clearance;
    hc_vec2 corner = {to.y > from.y ? -clearance : clearance, to.x > from.x ? clearance : -clearance};
    for (int side = -1; side <= 1 && clearance > 0; side += 2)
        share = hc_minf(share, walk_line(nav, hc_along(from, corner, (float)side),
                                         hc_along(to, corner, (float)side * FAR_CLEARANCE)));
    return share;
}

static float eye_at(const hc_nav_grid *nav, int cell, float height, float otherwise) {
    hc_heights heights = hc_nav_heights(nav, cell);
    return heights.ceiling > heights.floor ? heights.floor + height : otherwise;
}

static float trace_sight(const hc_nav_grid *nav, hc_vec2 from, float from_height, hc_vec2 to, float to_height,
                         uint8_t mark) {
    cell_trace along = trace_between(nav, from, to);
    float near = eye_at(nav, along.cell, from_height, from_height),
          far = eye_at(nav, hc_nav_cell_at(nav, to), to_height, near);
    nav->marks[along.cell] |= mark;
    while (advance(nav, &along)) {
        if (along.cell == HC_NO_CELL) return along.share;
        hc_heights heights = hc_nav_heights(nav, along.cell);
        float z = hc_lerp(near, far, along.share);
        if (z < heights.floor || z >= heights.ceiling) return along.share;
        nav->marks[along.cell] |= mark;
    }
    return 1;
}

float hc_nav_trace_sight(const hc_nav_grid *nav, hc_vec2 from, hc_vec2 to, uint8_t mark) {
    return trace_sight(nav, from, nav->walker.eye, to, nav->walker.eye, mark);
}

bool hc_nav_sees(const hc_nav_grid *nav, hc_vec2 from, float from_height, hc_vec2 to, float to_height) {
    return trace_sight(nav, from, from_height, to, to_height, 0) == 1;
}
