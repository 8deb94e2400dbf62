/* Flood-fills a layer from the map's edges, and measures what its tiles enclose. */
#include "import/tiled/layout.h"

#include <stdlib.h>

#include "import/tiled/format/tiles.h"
#include "import/tiled/properties.h"

enum { EMPTY, FILLED, OUTSIDE };

/* Rooms have at most this many tiles for each enclosed cell. Thin walls have more than this many tiles for
 * each one that is surrounded by others. */
enum { TILES_PER_ENCLOSED_CELL = 4, TILES_PER_BURIED_TILE = 8 };

typedef struct fill_grid {
    int width, height;
    uint8_t *cells;
} fill_grid;

static bool fill_cell(void *context, const hc_tiled_placed_tile *placed) {
    const fill_grid *g = context;
    const hc_spec *words = &placed->tile->words;
    uint32_t shape = hc_spec_get(words, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if (words->given ? shape != HC_SHAPE_OPEN : placed->tile->mark.state != HC_TILED_MARKED_OPEN)
        g->cells[placed->y * g->width + placed->x] = FILLED;
    return true;
}

static bool holds(const fill_grid *g, int x, int y) {
    return x >= 0 && y >= 0 && x < g->width && y < g->height;
}

static void reach(const fill_grid *g, int x, int y, int *queue, int *count) {
    if (!holds(g, x, y) || g->cells[y * g->width + x] != EMPTY) return;
    g->cells[y * g->width + x] = OUTSIDE;
    queue[(*count)++] = y * g->width + x;
}

static void flood_from_edges(const fill_grid *g, int *queue) {
    int count = 0;
    for (int y = 0; y < g->height; y++)
        for (int x = 0; x < g->width; x++)
            if (!holds(g, x - 1, y - 1) || !holds(g, x + 1, y + 1)) reach(g, x, y, queue, &count);
    for (int i = 0; i < count; i++) {
        int x = queue[i] % g->width, y = queue[i] / g->width;
        for (int side = -1; side <= 1; side += 2) {
            reach(g, x + side, y, queue, &count);
            reach(g, x, y + side, queue, &count);
        }
    }
}

static bool is_buried(const fill_grid *g, int x, int y) {
    for (int j = y - 1; j <= y + 1; j++)
        for (int i = x - 1; i <= x + 1; i++)
            if (holds(g, i, j) && g->cells[j * g->width + i] != FILLED) return false;
    return true;
}

static hc_tiled_layout classify(const fill_grid *g, int start) {
    int tiles = 0, enclosed = 0, buried = 0;
    for (int i = 0; i < g->width * g->height; i++) {
        tiles += g->cells[i] == FILLED;
        enclosed += g->cells[i] == EMPTY;
        buried += is_buried(g, i % g->width, i / g->width);
    }
    if (start >= 0 && g->cells[start] == FILLED) return HC_TILED_LIKE_GROUND;
    if (start >= 0) return g->cells[start] == EMPTY ? HC_TILED_AROUND_START : HC_TILED_LIKE_WALLS;
    if (enclosed && enclosed * TILES_PER_ENCLOSED_CELL >= tiles) return HC_TILED_LIKE_ROOMS;
    return buried * TILES_PER_BURIED_TILE < tiles ? HC_TILED_LIKE_WALLS : HC_TILED_LIKE_GROUND;
}

bool hc_tiled_layout_of(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_layer *layer, int start,
                        hc_tiled_layout *layout) {
    fill_grid g = {.width = hc_tiled_map_width(map), .height = hc_tiled_map_height(map)};
    size_t count = (size_t)g.width * (size_t)g.height;
    g.cells = hc_allocate(count, sizeof *g.cells, import->error);
    int *queue = hc_allocate(count, sizeof *queue, import->error);
    bool read = g.cells && queue && hc_tiled_each_tile(import, map, layer, fill_cell, &g);
    if (read) {
        flood_from_edges(&g, queue);
        *layout = classify(&g, start);
    }
    free(g.cells);
    free(queue);
    return read;
}
