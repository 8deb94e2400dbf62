/* Looking up what is in a cell: its own wall, or a pushwall that has slid over it. */
#include "engine/grid/grid.h"

const hc_cell *hc_grid_cell(const hc_grid *grid, int x, int y) {
    return hc_cell_at(grid, hc_clampi(x, -1, grid->width), hc_clampi(y, -1, grid->height));
}

static bool block_covers(const hc_grid *grid, int home_x, int home_y, int x, int y, hc_block *block) {
    const hc_cell *home = hc_grid_cell(grid, home_x, home_y);
    if (home->shape != HC_SHAPE_PUSHWALL) return false;
    hc_motion motion = hc_motion_of(grid, home);
    int heading = (int)(motion.heading % HC_HEADINGS);
    hc_vec2 corner = {(float)home_x + motion.travel * (float)hc_heading_x(heading),
                      (float)home_y + motion.travel * (float)hc_heading_y(heading)};
    *block = HC_LITERAL(hc_block){home, corner};
    return fabsf(corner.x - (float)x) < 1 && fabsf(corner.y - (float)y) < 1;
}

bool hc_block_over(const hc_grid *grid, int x, int y, hc_block *block) {
    for (int offset = -HC_PUSHWALL_REACH; offset <= HC_PUSHWALL_REACH; offset++)
        if (block_covers(grid, x + offset, y, x, y, block) || block_covers(grid, x, y + offset, x, y, block))
            return true;
    return false;
}
