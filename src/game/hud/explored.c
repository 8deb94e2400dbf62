/* Marks cells as explored with a fan of rays. */
#include "game/hud/explored.h"

#include "base/error.h"
#include "base/maths.h"

enum { RAYS = 97 };

uint8_t *hc_explored_create(const hc_grid *grid, hc_error *error) {
    return hc_allocate((size_t)grid->width * (size_t)grid->height, 1, error);
}

static void mark(uint8_t *seen, const hc_grid *grid, int x, int y) {
    if (x >= 0 && x < grid->width && y >= 0 && y < grid->height) seen[y * grid->width + x] = true;
}

void hc_explored_add(uint8_t *seen, const hc_grid *grid, const hc_camera *camera, float spread) {
    hc_crossing cells[2 * HC_MAX_GRID_SIDE];
    hc_vec2 ahead = hc_direction(camera->angle), plane = hc_scale(hc_right_of(ahead), spread);
    for (int i = 0; i < RAYS; i++) {
        hc_ray ray = {camera->position, hc_along(ahead, plane, 2 * (float)i / (RAYS - 1) - 1),
                      .z = camera->z};
        int count;
        hc_hit hit = hc_cast_cells(grid, &ray, cells, HC_COUNT(cells), &count);
        for (int step = 0; step < count; step++) mark(seen, grid, cells[step].x, cells[step].y);
        if (isfinite(hit.distance)) mark(seen, grid, hit.map_x, hit.map_y);
    }
}
