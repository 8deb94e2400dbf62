/* The tasks that start from a perfect maze. Junctions have odd coordinates. A try is kept only if its way is
 * of a usual length, so that a task's episodes are about as hard as each other. */
#include "content/benchmark/floors.h"
#include "content/hullcast/levels/generate.h"

static bool dig(hc_sketch *s, int width, int height) {
    hc_level *maze = hc_maze_generate(hc_random_bits(&s->random), width, height, NULL);
    s->header.failed |= !maze;
    if (!maze) return false;
    hc_sketch_clear(s, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (hc_grid_cell(maze->grid, x, y)->shape == HC_SHAPE_OPEN) s->cells[y][x] = '.';
    hc_level_destroy(maze);
    return true;
}

static hc_place pick_junction(hc_sketch *s) {
    hc_place pick = hc_sketch_pick(s, (hc_area){0, 0, s->width / 2 - 1, s->height / 2 - 1});
    return hc_place_at(2 * pick.x + 1, 2 * pick.y + 1);
}

static int way_out(hc_sketch *s, hc_place place) {
    int heading = hc_sketch_roll(s, 0, HC_HEADINGS - 1);
    while (*hc_sketch_at(s, hc_place_beside(place, heading)) == '#') heading = (heading + 1) % HC_HEADINGS;
    return heading;
}

/* Each of these two fails only if it is unlucky, or there is no such place. */
enum { PICKS = 40 };

static bool pick_dead_end(hc_sketch *s, hc_place *place) {
    for (int i = 0; i < PICKS; i++) {
        *place = pick_junction(s);
        if (*hc_sketch_at(s, *place) == '.' && hc_sketch_ways(s, *place) == 1) return true;
    }
    return false;
}

/* Opens a wall between two junctions, but none that would leave a lone pillar. */
static bool open_loop(hc_sketch *s) {
    enum { SHORTEST_DETOUR = 10 };
    for (int i = 0; i < PICKS; i++) {
        hc_place from = pick_junction(s);
        int heading = hc_sketch_roll(s, HC_EAST, HC_SOUTH);
        hc_place wall = hc_place_beside(from, heading), to = hc_place_beside(wall, heading);
        if (to.x >= s->width || to.y >= s->height) continue;
        if (hc_sketch_flood(s, from).to[to.y][to.x] < SHORTEST_DETOUR) continue;
        *hc_sketch_at(s, wall) = '.';
        return true;
    }
    return false;
}

typedef struct maze_route {
    int steps, forks;
} maze_route;

/* Forks are counted on all the shortest ways, but for their two ends. */
static maze_route route_between(const hc_sketch *s, hc_place a, hc_place b) {
    hc_sketch_steps from_a = hc_sketch_flood(s, a), from_b = hc_sketch_flood(s, b);
    maze_route route = {from_a.to[b.y][b.x], 0};
    for (int y = 1; y < s->height; y += 2)
        for (int x = 1; x < s->width; x += 2)
            route.forks += from_a.to[y][x] && from_b.to[y][x] &&
                           from_a.to[y][x] + from_b.to[y][x] == route.steps &&
                           hc_sketch_ways(s, hc_place_at(x, y)) > 2;
    return route;
}

static bool finish(hc_sketch *s, hc_place goal, const char *header) {
    *hc_sketch_at(s, goal) = 'X';
    hc_text_append(&s->header, "%sgear: none\n", header);
    return true;
}

bool hc_draw_maze(hc_sketch *s) {
    hc_place start, goal;
    if (!dig(s, 9, 9) || !pick_dead_end(s, &start) || !pick_dead_end(s, &goal)) return false;
    hc_sketch_put_start(s, start, way_out(s, start));
    maze_route route = route_between(s, start, goal);
    return route.steps >= 16 && route.steps <= 22 && route.forks >= 2 &&
           finish(s, goal, "brief: Find the exit of this maze.\nwall: brick\n");
}

/* A dead end that a hand on the outer wall never leads to. */
static bool pick_island(hc_sketch *s, hc_place *place) {
    if (!pick_dead_end(s, place)) return false;
    hc_sketch_steps outer = hc_sketch_flood(s, hc_place_at(0, 0));
    for (int i = 0; i < 9; i++)
        if (outer.to[place->y - 1 + i / 3][place->x - 1 + i % 3] >= 0) return false;
    return true;
}

/* In a corner, facing an open way with the outer wall on its left. */
static bool start_in_corner(hc_sketch *s, hc_place *start) {
    int heading = hc_sketch_roll(s, 0, HC_HEADINGS - 1);
    *start = hc_place_at(heading == HC_SOUTH || heading == HC_WEST ? s->width - 2 : 1,
                         heading >= HC_WEST ? s->height - 2 : 1);
    hc_sketch_put_start(s, *start, heading);
    return *hc_sketch_at(s, hc_place_beside(*start, heading)) != '#';
}

bool hc_draw_loops(hc_sketch *s) {
    hc_place start, goal;
    if (!dig(s, 11, 9) || !open_loop(s) || !open_loop(s) || !start_in_corner(s, &start) ||
        !pick_island(s, &goal))
        return false;
    maze_route route = route_between(s, start, goal);
    return route.steps >= 14 && route.steps <= 20 && route.forks >= 2 &&
           finish(s, goal,
                  "brief: Find the exit of this maze. It has loops, so you can go round in circles.\n"
                  "wall: stone\n");
}

bool hc_draw_keys(hc_sketch *s) {
    hc_place start, key, goal;
    if (!dig(s, 9, 9) || !open_loop(s) || !start_in_corner(s, &start) || !pick_island(s, &key) ||
        !pick_dead_end(s, &goal))
        return false;
    int to_key = route_between(s, start, key).steps, from_key = route_between(s, key, goal).steps;
    if (hc_mini(to_key, from_key) < 8 || to_key + from_key < 18 || to_key + from_key > 24) return false;
    *hc_sketch_at(s, hc_place_beside(goal, way_out(s, goal))) = 'K';
    *hc_sketch_at(s, key) = 'k';
    return finish(s, goal,
                  "brief: The exit of this maze is behind a locked door. Find the key, and walk over it. "
                  "The maze has a loop.\nwall: hull\n");
}
