/* Rooms by binary space partition, with doorways that make loops, and cover in each. */
#include <string.h>

#include "content/tasks/assault/assault.h"

enum { ROOMS = HC_ASSAULT_ROOMS, LEAST_SIDE = 4, DOORWAY = 2, LOOPS = 2, CELLS_PER_COVER = 14 };

static int width_of(hc_area area) { return area.right - area.left + 1; }
static int height_of(hc_area area) { return area.bottom - area.top + 1; }
static int longer_side(hc_area area) { return hc_maxi(width_of(area), height_of(area)); }

static void fill(hc_floor_plan *plan, hc_area area, char cell) {
    for (int y = area.top; y <= area.bottom; y++)
        memset(&plan->cells[y][area.left], cell, (size_t)width_of(area));
}

/* The longest room is cut across each time. */
static void partition(hc_area *rooms, hc_random *random) {
    rooms[0] = (hc_area){1, 1, HC_ASSAULT_WIDTH - 2, HC_ASSAULT_HEIGHT - 2};
    for (int count = 1; count < ROOMS; count++) {
        hc_area *old = rooms, *cut = &rooms[count];
        for (hc_area *each = rooms; each < cut; each++)
            if (longer_side(*each) > longer_side(*old)) old = each;
        HC_ASSERT(longer_side(*old) > 2 * LEAST_SIDE);
        int wall = hc_random_int(random, LEAST_SIDE, longer_side(*old) - LEAST_SIDE - 1);
        *cut = *old;
        if (width_of(*old) > height_of(*old)) {
            old->right = old->left + wall - 1;
            cut->left += wall + 1;
        } else {
            old->bottom = old->top + wall - 1;
            cut->top += wall + 1;
        }
    }
}

/* Fails where two rooms share too little wall. */
static bool open_doorway(hc_floor_plan *plan, hc_area a, hc_area b, hc_random *random, hc_place *place) {
    hc_area overlap = {hc_maxi(a.left, b.left), hc_maxi(a.top, b.top), hc_mini(a.right, b.right),
                       hc_mini(a.bottom, b.bottom)};
    /* Across a wall, the overlap's ends are the wrong way round, and one cell to each side of it. */
    if (overlap.left == overlap.right + 2 && height_of(overlap) >= DOORWAY) {
        *place =
            hc_place_at(overlap.left - 1, hc_random_int(random, overlap.top, overlap.bottom - DOORWAY + 1));
        fill(plan, (hc_area){place->x, place->y, place->x, place->y + DOORWAY - 1}, '.');
        return true;
    }
    if (overlap.top != overlap.bottom + 2 || width_of(overlap) < DOORWAY) return false;
    *place = hc_place_at(hc_random_int(random, overlap.left, overlap.right - DOORWAY + 1), overlap.top - 1);
    fill(plan, (hc_area){place->x, place->y, place->x + DOORWAY - 1, place->y}, '.');
    return true;
}

typedef struct room_graph {
    hc_area areas[ROOMS];
    bool is_joined[ROOMS][ROOMS];
    hc_place doorways[ROOMS][ROOMS];
} room_graph;

static bool join(hc_floor_plan *plan, room_graph *graph, int a, int b, hc_random *random) {
    if (graph->is_joined[a][b] ||
        !open_doorway(plan, graph->areas[a], graph->areas[b], random, &graph->doorways[a][b]))
        return false;
    graph->doorways[b][a] = graph->doorways[a][b];
    return graph->is_joined[a][b] = graph->is_joined[b][a] = true;
}

/* Kruskal's algorithm. Then each further doorway makes a loop, and so a way round behind somebody. */
static void join_rooms(hc_floor_plan *plan, room_graph *graph, hc_random *random) {
    enum { PAIRS = ROOMS * ROOMS };
    int pairs[PAIRS] = {0}, groups[ROOMS];
    for (int i = 0; i < PAIRS; i++) {
        int place = hc_random_int(random, 0, i);
        pairs[i] = pairs[place];
        pairs[place] = i;
    }
    for (int room = 0; room < ROOMS; room++) groups[room] = room;
    for (int i = 0; i < PAIRS; i++) {
        int a = pairs[i] / ROOMS, b = pairs[i] % ROOMS, merged = groups[b];
        if (groups[a] == merged || !join(plan, graph, a, b, random)) continue;
        for (int room = 0; room < ROOMS; room++)
            if (groups[room] == merged) groups[room] = groups[a];
    }
    for (int i = 0, loops = 0; i < PAIRS && loops < LOOPS; i++)
        loops += join(plan, graph, pairs[i] / ROOMS, pairs[i] % ROOMS, random);
}

/* Breadth first, from a room at random. */
static void order_rooms(hc_floor_plan *plan, const room_graph *graph, hc_random *random) {
    int order[ROOMS] = {hc_random_int(random, 0, ROOMS - 1)}, count = 1;
    bool is_listed[ROOMS] = {0};
    is_listed[order[0]] = true;
    plan->rooms[0] = (hc_assault_room){.area = graph->areas[order[0]]};
    for (int next = 0; next < count; next++) {
        for (int room = 0; room < ROOMS; room++) {
            if (is_listed[room] || !graph->is_joined[order[next]][room]) continue;
            is_listed[room] = true;
            plan->rooms[count] = (hc_assault_room){graph->areas[room], graph->doorways[order[next]][room]};
            order[count++] = room;
        }
    }
    HC_ASSERT(count == ROOMS);
}

/* With floor all round it, so that it shuts off no way. */
static bool is_clearing(const hc_floor_plan *plan, hc_area area) {
    for (int y = area.top - 1; y <= area.bottom + 1; y++)
        for (int x = area.left - 1; x <= area.right + 1; x++)
            if (plan->cells[y][x] != '.') return false;
    return true;
}

/* Pillars to stand behind, and pairs of crates to crouch behind. */
static void place_cover(hc_floor_plan *plan, hc_area room, hc_random *random) {
    enum { TRIES = 24 };
    int left = width_of(room) * height_of(room) / CELLS_PER_COVER;
    for (int tried = 0; tried < TRIES && left; tried++) {
        int shape = hc_random_int(random, 0, 2), wider = shape == 1, taller = shape == 2;
        int x = hc_random_int(random, room.left + 1, room.right - 1 - wider);
        int y = hc_random_int(random, room.top + 1, room.bottom - 1 - taller);
        hc_area cover = {x, y, x + wider, y + taller};
        if (!is_clearing(plan, cover)) continue;
        fill(plan, cover, shape ? '=' : '#');
        left--;
    }
}

void hc_floor_plan_generate(hc_floor_plan *plan, hc_random *random) {
    room_graph graph = {0};
    memset(plan->cells, '#', sizeof plan->cells);
    partition(graph.areas, random);
    for (int room = 0; room < ROOMS; room++) fill(plan, graph.areas[room], '.');
    join_rooms(plan, &graph, random);
    order_rooms(plan, &graph, random);
    for (int room = 0; room < ROOMS; room++) place_cover(plan, graph.areas[room], random);
}

/* Every line between the two passes through a square of the same size that slides from one to the other, so
 * it is enough for that square to be all in walls somewhere. */
bool hc_floor_plan_hides(const hc_floor_plan *plan, hc_place one, hc_place other) {
    enum { SAMPLES = 128 };
    const float half_side = 0.4f;
    hc_vec2 from = hc_place_center(one), way = hc_sub(hc_place_center(other), from);
    for (int i = 1; i < SAMPLES; i++) {
        hc_vec2 at = hc_along(from, way, (float)i / SAMPLES);
        const char *above = plan->cells[(int)(at.y - half_side)],
                   *below = plan->cells[(int)(at.y + half_side)];
        int left = (int)(at.x - half_side), right = (int)(at.x + half_side);
        if (above[left] == '#' && above[right] == '#' && below[left] == '#' && below[right] == '#')
            return true;
    }
    return false;
}
