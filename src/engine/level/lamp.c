/* Baking a lamp's light into the cells that it can see. */
#include "base/color.h"
#include "engine/level/level.h"

static const float LAMP_HEIGHT = 0.95f;

/* A point in the open part of a cell, on the lamp's side of any door in it. */
static hc_vec2 lit_point(const hc_cell *cell, hc_vec2 center, hc_vec2 lamp) {
    if (hc_cell_is_diagonal(cell)) return hc_along(center, hc_solid_corner(cell), -0.25f);
    return cell->shape == HC_SHAPE_DOOR ? hc_along(center, hc_unit(hc_sub(lamp, center)), 0.25f) : center;
}

/* A lamp set in a wall or a door shines from just outside its own cell. */
static bool lights(const hc_grid *grid, hc_place place, hc_vec2 point) {
    const hc_cell *home = hc_cell_at(grid, place.x, place.y);
    hc_vec2 source = hc_cell_center(place.x, place.y), offset = hc_sub(point, source);
    float cells = hc_maxf(fabsf(offset.x), fabsf(offset.y));
    if (cells < 0.5f) return true;
    if (home->height >= LAMP_HEIGHT)
        source = hc_cell_is_diagonal(home) ? lit_point(home, source, source)
                                           : hc_along(source, offset, 0.51f / cells);
    return hc_grid_sees(grid, source, LAMP_HEIGHT, point, LAMP_HEIGHT);
}

void hc_lamp_shine(hc_grid *grid, const hc_lamp *lamp, hc_area area) {
    hc_place place = lamp->place;
    int span = (int)lamp->reach;
    for (int y = hc_maxi(place.y - span, area.top); y <= hc_mini(place.y + span, area.bottom); y++) {
        for (int x = hc_maxi(place.x - span, area.left); x <= hc_mini(place.x + span, area.right); x++) {
            hc_cell *cell = hc_grid_edit(grid, x, y);
            hc_vec2 center = hc_cell_center(x, y);
            float nearness = 1 - hc_distance(center, hc_place_center(place)) / (lamp->reach + 0.5f);
            if (nearness <= 0 || (cell->flags & HC_CELL_FULL)) continue;
            if (!lights(grid, place, lit_point(cell, center, hc_place_center(place)))) continue;
            hc_color added = hc_color_scale(lamp->color, nearness * nearness * (3 - 2 * nearness)),
                     had = cell->light;
            /* As a screen blend: overlapping pools brighten toward white, and never clip. */
            cell->light = HC_OPAQUE | ~hc_color_multiply(~had, ~added);
        }
    }
}

bool hc_level_keep_ambient(hc_level *level, hc_error *error) {
    const hc_grid *grid = level->grid;
    int cells = grid->width * grid->height;
    if (level->ambient) return true;
    level->ambient = hc_allocate((size_t)cells, sizeof *level->ambient, error);
    for (int i = 0; level->ambient && i < cells; i++)
        level->ambient[i] = hc_cell_at(grid, i % grid->width, i / grid->width)->light;
    return level->ambient;
}
