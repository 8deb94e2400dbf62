/* How bars join their neighbours, and the rays that they stop. */
#include "engine/grid/panels.h"

#include "engine/grid/cast.h"

enum { EAST_WEST = 1 << HC_EAST | 1 << HC_WEST, NORTH_SOUTH = 1 << HC_NORTH | 1 << HC_SOUTH };

/* Here, sets of headings have 1 << heading. */
static unsigned opposites(unsigned headings) { return (headings << 2 | headings >> 2) & 0xF; }
static unsigned axes_of(unsigned headings) { return headings | opposites(headings); }

static const hc_cell *beside(const hc_grid *grid, int x, int y, int heading) {
    return hc_cell_at(grid, x + hc_heading_x(heading), y + hc_heading_y(heading));
}

static bool is_wall(const hc_cell *cell) {
    return cell->shape != HC_SHAPE_OPEN && cell->shape != HC_SHAPE_DOOR && cell->shape != HC_SHAPE_BARS;
}

static unsigned walls_round(const hc_grid *grid, int x, int y) {
    unsigned walls = 0;
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        walls |= (unsigned)is_wall(beside(grid, x, y, heading)) << heading;
    return walls;
}

/* Those that have their opposites too. */
static unsigned pairs_in(unsigned headings) { return headings & opposites(headings); }

/* Toward other bars, and toward doors that hang in line. Bars that each span a passage stay apart. */
static unsigned links_of(const hc_grid *grid, int x, int y) {
    unsigned links = 0;
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        const hc_cell *next = beside(grid, x, y, heading);
        int step_x = hc_heading_x(heading), step_y = hc_heading_y(heading);
        if (next->shape == HC_SHAPE_DOOR && hc_cell_has_panel(next, step_x ? HC_SIDE_Y : HC_SIDE_X))
            links |= 1u << heading;
        if (next->shape != HC_SHAPE_BARS) continue;
        unsigned across = step_x ? NORTH_SOUTH : EAST_WEST;
        if (!(pairs_in(walls_round(grid, x, y)) & pairs_in(walls_round(grid, x + step_x, y + step_y)) &
              across))
            links |= 1u << heading;
    }
    return links;
}

/* Bars span any gap between two walls. A line of them runs on to a wall, and at its end it turns to one, or
 * else fills its last cell. */
static unsigned arms_of(const hc_grid *grid, int x, int y) {
    unsigned walls = walls_round(grid, x, y), links = links_of(grid, x, y);
    unsigned arms = links | pairs_in(walls) | (opposites(links) & walls);
    if (!arms) return __builtin_popcount(walls) == 2 ? walls : walls ? axes_of(walls) : NORTH_SOUTH;
    if (__builtin_popcount(arms) > 1) return arms;
    return walls ? arms | walls : axes_of(arms);
}

void hc_bars_join(hc_grid *grid) {
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (hc_cell_at(grid, x, y)->shape == HC_SHAPE_BARS)
                hc_grid_edit(grid, x, y)->arms = (uint8_t)arms_of(grid, x, y);
}

int hc_panels_list(const hc_grid *grid, hc_panel *panels) {
    int count = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const hc_cell *cell = hc_cell_at(grid, x, y);
            for (int i = 0; i < 4 && (cell->see_through || cell->dressing); i++) {
                hc_panel panel = {(int16_t)x, (int16_t)y, (uint8_t)(i % 2), .is_lintel = i >= 2};
                if (!(panel.is_lintel ? hc_cell_has_lintel(grid, cell) : cell->see_through) ||
                    !hc_cell_has_panel(cell, panel.side))
                    continue;
                if (panels) panels[count] = panel;
                count++;
            }
        }
    }
    return count;
}

hc_place hc_place_clear_of_bars(const hc_grid *grid, hc_vec2 point) {
    hc_place place = hc_place_of(point);
    unsigned arms = hc_cell_at(grid, place.x, place.y)->arms;
    if (!arms) return place;
    hc_vec2 offset = hc_sub(point, hc_place_center(place));
    int across = offset.x < 0 ? HC_WEST : HC_EAST, down = offset.y < 0 ? HC_NORTH : HC_SOUTH;
    if (!(arms >> across & 1)) return hc_place_beside(place, across);
    return hc_place_beside(arms >> down & 1 ? hc_place_beside(place, across) : place, down);
}

/* The first bars that a ray meets short of a distance. It rises or sinks by `slope` for each unit of that. */
static hc_hit first_bars(const hc_grid *grid, const hc_ray *ray, float slope, float limit) {
    hc_hit first = {.distance = INFINITY};
    if (!grid->data->panel_count || !hc_grid_holds(grid, ray->origin) || !hc_ray_is_castable(ray))
        return first;
    for (hc_walk w = hc_walk_from(ray->origin, ray->dir); w.enter <= hc_minf(limit, first.distance);
         hc_walk_step(&w)) {
        const hc_cell *cell = hc_cell_at(grid, hc_walk_x(&w), hc_walk_y(&w));
        if (cell->flags & HC_CELL_OUTSIDE) break;
        for (int side = HC_SIDE_X; cell->see_through && side <= HC_SIDE_Y; side++) {
            if (!hc_cell_has_panel(cell, side)) continue;
            hc_panel panel = {(int16_t)hc_walk_x(&w), (int16_t)hc_walk_y(&w), (uint8_t)side, false};
            hc_hit hit = hc_meet_panel(grid, panel, ray->origin, ray->dir);
            if (hit.distance < first.distance && hit.distance <= limit &&
                !(cell->height < ray->z + slope * hit.distance))
                first = hit;
        }
    }
    return first;
}

hc_hit hc_cast_with_bars(const hc_grid *grid, const hc_ray *ray) {
    hc_hit wall = hc_cast(grid, ray);
    hc_hit bars = first_bars(grid, ray, 0, hc_minf(wall.distance, hc_ray_limit(ray->range)));
    return bars.distance < wall.distance ? bars : wall;
}

bool hc_grid_reaches(const hc_grid *grid, hc_vec2 from, float from_z, hc_vec2 to, float to_z) {
    hc_ray ray = {.origin = from, .dir = hc_sub(to, from), .z = from_z};
    return hc_grid_sees(grid, from, from_z, to, to_z) &&
           first_bars(grid, &ray, to_z - from_z, 1).distance == INFINITY;
}
