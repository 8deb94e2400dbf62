/* Random grids, and a plain statement of which points are inside their walls. */
#ifndef TESTS_SUPPORT_GRID_H
#define TESTS_SUPPORT_GRID_H

#include "support.h"

typedef struct maze {
    hc_grid *owner;
    hc_grid grid; /* with `motions` */
    hc_motion *motions;
} maze;

static inline hc_cell cell_of(hc_shape shape, float height) {
    return (hc_cell){.shape = (uint8_t)shape, .tile = (uint8_t)(1 + shape), .height = height};
}

/* Pushwalls stand far enough apart that their tracks never cross. */
static inline hc_cell random_cell(hc_random *random, int x, int y, float density) {
    static const hc_shape SHAPES[] = {HC_SHAPE_SOLID, HC_SHAPE_SOLID, HC_SHAPE_SOLID,
                                      HC_SHAPE_DOOR,  HC_SHAPE_DOOR,  HC_SHAPE_NW,
                                      HC_SHAPE_NE,    HC_SHAPE_SW,    HC_SHAPE_SE};
    static const float HEIGHTS[] = {1, 1, 1, 1, 0.375f, 0.75f, 3};
    float height = HEIGHTS[hc_random_int(random, 0, HC_COUNT(HEIGHTS) - 1)];
    if (x % 5 == 2 && y % 5 == 2 && hc_random_chance(random, 3 * density))
        return cell_of(HC_SHAPE_PUSHWALL, height);
    if (!hc_random_chance(random, density)) return cell_of(HC_SHAPE_OPEN, 0);
    return cell_of(SHAPES[hc_random_int(random, 0, HC_COUNT(SHAPES) - 1)], height);
}

static inline hc_vec2 way_of(hc_motion motion) { return hc_direction(90 * (float)motion.heading); }

static inline hc_motion random_motion(hc_random *random, const hc_grid *grid, int x, int y) {
    hc_motion motion = {.heading = (uint32_t)hc_random_int(random, 0, 3)};
    hc_vec2 way = way_of(motion);
    int room = 0;
    while (room < HC_PUSHWALL_REACH &&
           hc_grid_cell(grid, x + (room + 1) * (int)way.x, y + (room + 1) * (int)way.y)->shape ==
               HC_SHAPE_OPEN)
        room++;
    if (hc_grid_cell(grid, x, y)->shape == HC_SHAPE_DOOR) room = 1;
    motion.travel = (float)hc_random_int(random, 0, 4 * room) / 4;
    return motion;
}

/* It has no outer wall. */
static inline maze random_maze(hc_random *random, int width, int height, float density) {
    hc_cell *cells = calloc((size_t)width * (size_t)height, sizeof *cells);
    for (int i = 0; i < width * height; i++) cells[i] = random_cell(random, i % width, i / width, density);
    maze m = {.owner = hc_grid_create(width, height, cells, NULL)};
    free(cells);
    assert_non_null(m.owner);
    m.grid = *m.owner;
    m.grid.motions = m.motions = calloc(HC_MAX_MOVERS, sizeof *m.motions);
    for (int i = 0; i < width * height; i++) {
        const hc_cell *cell = hc_grid_cell(&m.grid, i % width, i / width);
        if (cell->shape == HC_SHAPE_DOOR || cell->shape == HC_SHAPE_PUSHWALL)
            m.motions[cell->mover] = random_motion(random, &m.grid, i % width, i / width);
    }
    return m;
}

static inline void maze_release(maze *m) {
    hc_grid_destroy(m->owner);
    free(m->motions);
}

static inline hc_vec2 random_point(hc_random *random, const hc_grid *grid) {
    float x = hc_random_float(random, 0, (float)grid->width);
    return (hc_vec2){x, hc_random_float(random, 0, (float)grid->height)};
}

static inline bool in_block(const hc_grid *grid, double x, double y, float z) {
    int home_x = (int)x / 5 * 5 + 2, home_y = (int)y / 5 * 5 + 2;
    const hc_cell *home = hc_grid_cell(grid, home_x, home_y);
    if (home->shape != HC_SHAPE_PUSHWALL || home->height < z) return false;
    hc_vec2 shift = hc_scale(way_of(grid->motions[home->mover]), grid->motions[home->mover].travel);
    return floor(x - shift.x) == home_x && floor(y - shift.y) == home_y;
}

/* In a random maze, at height z, taking a door to be `thickness` through. */
static inline bool in_wall(const hc_grid *grid, double x, double y, float z, double thickness) {
    const hc_cell *cell = hc_grid_cell(grid, (int)floor(x), (int)floor(y));
    double u = x - floor(x), v = y - floor(y);
    if (cell->flags & HC_CELL_OUTSIDE) return true;
    if (cell->flags & HC_CELL_TRACK) return in_block(grid, x, y, z);
    if (cell->height < z) return false;
    bool along_y = cell->flags & HC_CELL_DOOR_ALONG_Y;
    switch (cell->shape) {
    case HC_SHAPE_SOLID: return true;
    case HC_SHAPE_DOOR:
        return fabs((along_y ? u : v) - 0.5) < thickness / 2 &&
               (along_y ? v : u) >= grid->motions[cell->mover].travel;
    case HC_SHAPE_NW: return u + v < 1;
    case HC_SHAPE_SE: return u + v > 1;
    case HC_SHAPE_NE: return u > v;
    case HC_SHAPE_SW: return u < v;
    default: return false;
    }
}

/* Rows of one length. 1 to 4 are the diagonals NW, NE, SW and SE. */
static inline hc_grid *grid_from(const char *rows) {
    static const char LEGEND[] = ".#DP1234";
    hc_cell cells[256];
    int width = (int)strcspn(rows, " "), count = 0;
    for (; *rows; rows++)
        if (*rows != ' ')
            cells[count++] = *rows == '=' ? cell_of(HC_SHAPE_SOLID, 0.375f)
                                          : cell_of((hc_shape)(strchr(LEGEND, *rows) - LEGEND), 1);
    return hc_grid_create(width, count / width, cells, NULL);
}

#endif
