/* The light map. Cells hold one light each, and the map has a node at each cell's centre, edges and corners,
 * so that light blends between cells and never through a wall. */
#include "base/color.h"
#include "engine/grid/grid.h"

/* Ambient occlusion: how much light reaches a node on the floor, by how many of the four cells that it
 * touches are solid. */
static const uint8_t OPENNESS[] = {255, 215, 185, 140, 185};

static hc_color node_light(const hc_grid *grid, int node_x, int node_y) {
    uint32_t red_blue = 0, green = 0, lit = 0;
    int solid = 0;
    const hc_cell *cell = NULL;
    for (int corner = 0; corner < 4; corner++) {
        cell = hc_cell_at(grid, (node_x + 1 + corner % 2) / 2 - 1, (node_y + 1 + corner / 2) / 2 - 1);
        solid += cell->shape == HC_SHAPE_SOLID;
        if (cell->flags & HC_CELL_FULL) continue;
        red_blue += cell->light & 0xFF00FF;
        green += (uint32_t)hc_green(cell->light);
        lit++;
    }
    hc_color light =
        lit ? (red_blue & 0xFFFF) / lit | green / lit << 8 | (red_blue >> 16) / lit << 16 : cell->light;
    return (light & 0xFFFFFF) | (hc_color)OPENNESS[grid->data->style.no_ambient_occlusion ? 0 : solid] << 24;
}

void hc_grid_blend_light(hc_grid *grid) {
    hc_grid_blend_light_in(grid, HC_LITERAL(hc_area){0, 0, grid->width - 1, grid->height - 1});
}

void hc_grid_blend_light_in(hc_grid *grid, hc_area area) {
    hc_color *light_map = grid->data->light_map;
    for (int y = 2 * area.top; y <= 2 * area.bottom + 2; y++)
        for (int x = 2 * area.left; x <= 2 * area.right + 2; x++)
            light_map[y * grid->data->light_stride + x] = node_light(grid, x, y);
}

hc_color hc_grid_light(const hc_grid *grid, hc_vec2 point) {
    int x = (int)(hc_clampf(point.x, 0, (float)grid->width) * 512),
        y = (int)(hc_clampf(point.y, 0, (float)grid->height) * 512);
    const hc_color *above = grid->data->light_map + (ptrdiff_t)(y >> 8) * grid->data->light_stride + (x >> 8);
    /* A wall asks only at the nodes. */
    if (((x | y) & 255) == 0) return *above | HC_OPAQUE;
    const hc_color *below = above + grid->data->light_stride;
    return hc_color_mix(hc_color_mix(above[0], above[1], x & 255), hc_color_mix(below[0], below[1], x & 255),
                        y & 255);
}
