#include "grid/grid.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/error.h"

_Static_assert(HC_MATERIAL_COUNT <= 64, "a set of materials is one 64-bit word");

typedef struct owned_grid {
    hc_grid grid;
    hc_grid_data data;
} owned_grid;

static bool is_mover(const hc_cell *cell) {
    return cell->shape == HC_SHAPE_DOOR || cell->shape == HC_SHAPE_PUSHWALL;
}

static hc_cell *editable_cell(hc_grid_data *data, int x, int y) {
    return data->bordered + (ptrdiff_t)(y + 1) * data->stride + x + 1;
}

static const char *fault_in(const hc_cell *cell) {
    if (cell->shape > HC_SHAPE_SE) return "an unknown shape";
    if (cell->lock >= HC_KEY_COUNT) return "an unknown lock";
    if (cell->shape != HC_SHAPE_OPEN && !(cell->height > 0 && cell->height <= HC_MAX_WALL_HEIGHT))
        return "a height that is not above 0 and at most 4";
    if (HC_SURFACE_MATERIAL(cell->wall) >= HC_MATERIAL_COUNT ||
        HC_SURFACE_MATERIAL(cell->floor) >= HC_MATERIAL_COUNT ||
        HC_SURFACE_MATERIAL(cell->ceiling) >= HC_MATERIAL_COUNT)
        return "an unknown material";
    return NULL;
}

static bool validate(int width, int height, const hc_cell *cells, int *mover_count, hc_error *error) {
    if (width < 1 || height < 1 || !cells)
        return hc_fail(error, HC_ERROR_ARGUMENT, "a grid needs at least one cell");
    if (width > HC_MAX_GRID_SIDE || height > HC_MAX_GRID_SIDE)
        return hc_fail(error, HC_ERROR_LIMIT, "the grid is %d x %d, and the limit is %d x %d cells", width,
                       height, HC_MAX_GRID_SIDE, HC_MAX_GRID_SIDE);
    for (int i = 0; i < width * height; i++) {
        const char *fault = fault_in(&cells[i]);
        if (fault)
            return hc_fail(error, HC_ERROR_ARGUMENT, "cell (%d, %d) has %s", i % width, i / width, fault);
        *mover_count += is_mover(&cells[i]);
    }
    if (*mover_count > HC_MAX_MOVERS)
        return hc_fail(error, HC_ERROR_LIMIT, "too many doors and pushwalls: the limit is %d", HC_MAX_MOVERS);
    return true;
}

static bool allocate(owned_grid *owned, hc_error *error) {
    hc_grid_data *data = &owned->data;
    int width = owned->grid.width, height = owned->grid.height;
    data->stride = width + 2;
    data->lattice_stride = 2 * width + 2; /* one spare, for blending at the far edge */
    data->bordered = hc_allocate((size_t)data->stride * (size_t)(height + 2), sizeof(hc_cell), error);
    data->lattice =
        hc_allocate((size_t)data->lattice_stride * (size_t)(2 * height + 2), sizeof(hc_color), error);
    data->mover_places = hc_allocate((size_t)owned->grid.mover_count, sizeof(hc_place), error);
    if (!data->bordered || !data->lattice || !data->mover_places) return false;
    data->cells = editable_cell(data, 0, 0);
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        int length = hc_heading_x(heading) ? width : height, lines = width + height - length;
        hc_stop_map *map = &data->stops[heading];
        map->line_bytes = (length + 2) / 8 + (int)sizeof(uint64_t); /* any bit can start a 64-bit load */
        map->bits = hc_allocate((size_t)lines + 2, (size_t)map->line_bytes, error);
        if (!map->bits) return false;
    }
    return true;
}

/* An outside cell looks like a standard wall, on the floor and under the ceiling of its neighbour. */
static void copy_cells(owned_grid *owned, const hc_cell *cells) {
    int width = owned->grid.width, height = owned->grid.height;
    for (int y = -1; y <= height; y++) {
        for (int x = -1; x <= width; x++) {
            hc_cell cell = cells[hc_clampi(y, 0, height - 1) * width + hc_clampi(x, 0, width - 1)];
            cell.flags &= HC_CELL_EXIT;
            cell.mover = 0;
            if (x < 0 || y < 0 || x == width || y == height) {
                cell.shape = HC_SHAPE_SOLID;
                cell.tile = 1;
                cell.height = 1;
                cell.flags = HC_CELL_OUTSIDE;
            }
            if (cell.shape == HC_SHAPE_OPEN) cell.height = 0;
            if (cell.shape == HC_SHAPE_SOLID && cell.height >= 1) cell.flags |= HC_CELL_FULL;
            *editable_cell(&owned->data, x, y) = cell;
        }
    }
}

/* How well a cell would hold up the end of a door. */
static int support(const hc_cell *cell) {
    return cell->shape == HC_SHAPE_OPEN ? 0 : cell->height < 1 ? 1 : is_mover(cell) ? 2 : 3;
}

static void hang_door(hc_grid_data *data, int x, int y) {
    int along_y = support(editable_cell(data, x, y - 1)) + support(editable_cell(data, x, y + 1));
    int along_x = support(editable_cell(data, x - 1, y)) + support(editable_cell(data, x + 1, y));
    if (along_y >= along_x) editable_cell(data, x, y)->flags |= HC_CELL_DOOR_ALONG_Y;
}

static void lay_tracks(hc_grid_data *data, int x, int y) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        for (int step = 0; step <= HC_PUSHWALL_REACH; step++) {
            hc_cell *cell =
                editable_cell(data, x + step * hc_heading_x(heading), y + step * hc_heading_y(heading));
            if (cell->shape != HC_SHAPE_OPEN && cell->shape != HC_SHAPE_PUSHWALL) break;
            cell->flags |= HC_CELL_TRACK;
        }
    }
}

static void number_movers(owned_grid *owned) {
    int count = 0;
    for (int y = 0; y < owned->grid.height; y++) {
        for (int x = 0; x < owned->grid.width; x++) {
            hc_cell *cell = editable_cell(&owned->data, x, y);
            if (!is_mover(cell)) continue;
            owned->data.mover_places[count] = (hc_place){(int16_t)x, (int16_t)y};
            cell->mover = count++;
            if (cell->shape == HC_SHAPE_DOOR) hang_door(&owned->data, x, y);
            else lay_tracks(&owned->data, x, y);
        }
    }
}

static void mark_stop(hc_stop_map *map, int line, int bit) {
    map->bits[line * map->line_bytes + bit / 8] |= (uint8_t)(1 << bit % 8);
}

static uint64_t material_bit(hc_surface surface) { return (uint64_t)1 << HC_SURFACE_MATERIAL(surface); }

static void survey(owned_grid *owned) {
    hc_grid_data *data = &owned->data;
    int width = owned->grid.width, height = owned->grid.height;
    for (int y = -1; y <= height; y++) {
        for (int x = -1; x <= width; x++) {
            const hc_cell *cell = editable_cell(data, x, y);
            data->materials |= material_bit(cell->floor) | material_bit(cell->ceiling);
            if (!hc_cell_may_stop(cell)) continue;
            data->materials |= material_bit(cell->wall);
            if (cell->shape == HC_SHAPE_DOOR) data->materials |= (uint64_t)1 << HC_MATERIAL_JAMB;
            data->tallest = hc_maxf(data->tallest, cell->height);
            mark_stop(&data->stops[HC_EAST], y + 1, x + 1);
            mark_stop(&data->stops[HC_WEST], y + 1, width - x);
            mark_stop(&data->stops[HC_SOUTH], x + 1, y + 1);
            mark_stop(&data->stops[HC_NORTH], x + 1, height - y);
        }
    }
}

hc_grid *hc_grid_create(int width, int height, const hc_cell *cells, hc_error *error) {
    int mover_count = 0;
    if (!validate(width, height, cells, &mover_count, error)) return NULL;
    owned_grid *owned = hc_allocate(1, sizeof *owned, error);
    if (!owned) return NULL;
    owned->grid =
        (hc_grid){.width = width, .height = height, .mover_count = mover_count, .data = &owned->data};
    if (!allocate(owned, error)) {
        hc_grid_destroy(&owned->grid);
        return NULL;
    }
    copy_cells(owned, cells);
    number_movers(owned);
    survey(owned);
    hc_lattice_fill(&owned->grid, owned->data.lattice);
    return &owned->grid;
}

void hc_grid_destroy(hc_grid *grid) {
    if (!grid) return;
    owned_grid *owned = (owned_grid *)grid;
    for (int heading = 0; heading < HC_HEADINGS; heading++) free(owned->data.stops[heading].bits);
    free(owned->data.mover_places);
    free(owned->data.lattice);
    free(owned->data.bordered);
    free(owned);
}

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
    *block = (hc_block){home, corner};
    return fabsf(corner.x - (float)x) < 1 && fabsf(corner.y - (float)y) < 1;
}

bool hc_block_over(const hc_grid *grid, int x, int y, hc_block *block) {
    for (int offset = -HC_PUSHWALL_REACH; offset <= HC_PUSHWALL_REACH; offset++)
        if (block_covers(grid, x + offset, y, x, y, block) || block_covers(grid, x, y + offset, x, y, block))
            return true;
    return false;
}
