/* A perfect maze, by randomised depth-first search from the top left corner. The exit is where the way is
 * longest. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/hullcast/levels/generate.h"

typedef struct maze {
    int width, height;
    char *cells;
    hc_place *stack; /* of junctions, from the start to the one being dug */
    hc_random random;
} maze;

static char *cell_at(const maze *m, hc_place place) { return &m->cells[place.y * m->width + place.x]; }

static hc_place junction_beside(hc_place place, int heading) {
    return hc_place_beside(hc_place_beside(place, heading), heading);
}

/* A heading to a junction that is not dug yet, or -1. */
static int pick_heading(maze *m, hc_place from) {
    int choices[HC_HEADINGS], count = 0;
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place to = junction_beside(from, heading);
        if (to.x > 0 && to.y > 0 && to.x < m->width && to.y < m->height && *cell_at(m, to) == '#')
            choices[count++] = heading;
    }
    return count ? choices[hc_random_int(&m->random, 0, count - 1)] : -1;
}

static void dig(maze *m) {
    hc_place start = {1, 1}, farthest = start;
    memset(m->cells, '#', (size_t)m->width * (size_t)m->height);
    *cell_at(m, start) = '.';
    m->stack[0] = start;
    for (int depth = 0, deepest = 0; depth >= 0;) {
        hc_place from = m->stack[depth];
        int heading = pick_heading(m, from);
        if (heading < 0) {
            depth--;
            continue;
        }
        hc_place to = m->stack[++depth] = junction_beside(from, heading);
        *cell_at(m, hc_place_beside(from, heading)) = *cell_at(m, to) = '.';
        if (depth > deepest) farthest = to;
        deepest = hc_maxi(deepest, depth);
    }
    *cell_at(m, start) = *cell_at(m, hc_place_beside(start, HC_EAST)) == '.' ? '>' : 'v';
    *cell_at(m, farthest) = 'X';
}

static bool is_side(int cells) { return cells >= HC_MIN_MAZE_SIDE && cells <= HC_MAX_GRID_SIDE && cells % 2; }

hc_level *hc_maze_generate(uint64_t seed, int width, int height, hc_error *error) {
    if (!is_side(width) || !is_side(height)) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a maze of %d x %d: each side must be an odd number from %d to %d",
                width, height, HC_MIN_MAZE_SIDE, HC_MAX_GRID_SIDE - 1);
        return NULL;
    }
    size_t cells = (size_t)width * (size_t)height;
    maze m = {width, height, hc_allocate(cells, 1, error), hc_allocate(cells / 4, sizeof(hc_place), error),
              hc_random_stream(seed, HC_STREAM_LAYOUT)};
    hc_blueprint blueprint = {.brief = "Find the exit.", .atmosphere = HC_DEFAULT_ATMOSPHERE};
    snprintf(blueprint.title, sizeof blueprint.title, "Maze %" PRIu64, seed);
    bool drawn = m.cells && m.stack;
    if (drawn) dig(&m);
    drawn = drawn && hc_blueprint_draw(&blueprint, width, height, m.cells, width, error);
    free(m.cells);
    free(m.stack);
    if (drawn) return hc_level_build(&blueprint, error);
    hc_blueprint_release(&blueprint);
    return NULL;
}
