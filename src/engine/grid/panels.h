/* Panels: the thin walls that are drawn over a frame with a depth test, as sprites are. They are bars, barred
 * doors, and the wall above a door. Each lies across the middle of its cell. */
#ifndef HC_GRID_PANELS_H
#define HC_GRID_PANELS_H

#include "engine/grid/grid.h"

/* Where a panel is now: on the line of constant x (or y) at `plane`, from `from` to just short of `to`. */
typedef struct hc_panel_line {
    float plane, from, to;
} hc_panel_line;

/* Whether a cell has a panel that is square to an axis. Bars may have one for each. */
static inline bool hc_cell_has_panel(const hc_cell *cell, int side) {
    if (cell->shape == HC_SHAPE_DOOR) return !(cell->flags & HC_CELL_DOOR_ALONG_Y) == (side == HC_SIDE_Y);
    return cell->arms & (side == HC_SIDE_X ? 1 << HC_SOUTH | 1 << HC_NORTH : 1 << HC_EAST | 1 << HC_WEST);
}

static inline hc_panel_line hc_panel_line_of(const hc_grid *grid, hc_panel panel) {
    const hc_cell *cell = hc_cell_at(grid, panel.x, panel.y);
    bool along_y = panel.side == HC_SIDE_X;
    float plane = (float)(along_y ? panel.x : panel.y) + 0.5f, low = (float)(along_y ? panel.y : panel.x);
    if (cell->shape == HC_SHAPE_DOOR) {
        float travel = panel.is_lintel ? 0 : hc_clampf(hc_motion_of(grid, cell).travel, 0, 1);
        return HC_LITERAL(hc_panel_line){plane, low + travel, low + 1};
    }
    return HC_LITERAL(hc_panel_line){plane,
                                     low + (cell->arms >> (along_y ? HC_NORTH : HC_WEST) & 1 ? 0 : 0.5f),
                                     low + (cell->arms >> (along_y ? HC_SOUTH : HC_EAST) & 1 ? 1 : 0.5f)};
}

/* As a cast would report it, and infinitely far for a miss. Panels in one line share their distance and their
 * place along it, so that no ray slips between two. */
static inline hc_hit hc_meet_panel(const hc_grid *grid, hc_panel panel, hc_vec2 origin, hc_vec2 dir) {
    hc_panel_line line = hc_panel_line_of(grid, panel);
    bool along_y = panel.side == HC_SIDE_X;
    float distance = (line.plane - (along_y ? origin.x : origin.y)) / (along_y ? dir.x : dir.y);
    float along = (along_y ? origin.y : origin.x) + distance * (along_y ? dir.y : dir.x);
    if (!(0 < distance && line.from <= along && along < line.to))
        return HC_LITERAL(hc_hit){.distance = INFINITY};
    return HC_LITERAL(hc_hit){distance,   hc_cell_at(grid, panel.x, panel.y)->tile,
                              panel.side, along - (float)(along_y ? panel.y : panel.x),
                              panel.x,    panel.y};
}

/* The steps of sealing, once the doors are hung. The first gives each cell of bars its arms. The second
 * returns how many panels there are, and lists them unless `panels` is NULL. */
void hc_bars_join(hc_grid *grid);
int hc_panels_list(const hc_grid *grid, hc_panel *panels);

/* The cell that a point is in. Among bars, it is the nearest one on that side of them, which may be off the
 * grid. */
hc_place hc_place_clear_of_bars(const hc_grid *grid, hc_vec2 point);

#endif
