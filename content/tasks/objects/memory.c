/* Memory: a series of targets among a few balls, which stay where they are in a maze with loops. It is
 * modelled on Memory Maze (Pasukonis, Lillicrap and Hafner, 2022). */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "content/tasks/objects/objects.h"

enum { MOST_CELLS = HC_MOST_MEMORY_SIDE * HC_MOST_MEMORY_SIDE };

/* Cells with two odd coordinates are always floor. Those with one are the walls that may be opened. */
typedef struct looped_maze {
    int side;
    char cells[MOST_CELLS];
    int16_t parents[MOST_CELLS]; /* a union-find of the floor */
    hc_random random;
} looped_maze;

static int root_of(looped_maze *maze, int cell) {
    while (maze->parents[cell] != cell) cell = maze->parents[cell] = maze->parents[maze->parents[cell]];
    return cell;
}

/* Each quarter has a wall of its own, as a landmark. */
static void raise_walls(looped_maze *maze) {
    int side = maze->side, first = hc_random_int(&maze->random, 0, 3);
    for (int cell = 0; cell < side * side; cell++) {
        int x = cell % side, y = cell / side, quarter = 2 * x / side + 2 * (2 * y / side);
        maze->cells[cell] = (char)(x % 2 && y % 2 ? '.' : '1' + (first + quarter) % 4);
        maze->parents[cell] = (int16_t)cell;
    }
}

/* The middles of rooms of 3 x 3 cells that do not overlap. */
static void choose_rooms(looped_maze *maze, int *middles, int count) {
    for (int placed = 0, side = maze->side; placed < count;) {
        int x = 2 * hc_random_int(&maze->random, 1, side / 2 - 1);
        int y = 2 * hc_random_int(&maze->random, 1, side / 2 - 1);
        bool fits = true;
        for (int i = 0; i < placed; i++)
            fits &= abs(middles[i] % side - x) > 2 || abs(middles[i] / side - y) > 2;
        /* Starting over cannot get stuck, and favours no colour. */
        if (fits) middles[placed++] = y * side + x;
        else placed = 0;
    }
}

static void clear_room(looped_maze *maze, int middle, int object) {
    for (int i = 0; i < 9; i++) {
        int cell = middle + (i / 3 - 1) * maze->side + i % 3 - 1;
        maze->cells[cell] = (char)(cell == middle ? 'A' + object : '.');
        maze->parents[cell] = (int16_t)middle;
    }
}

/* Kruskal's algorithm. Then each wall that it left and that is opened makes a loop. */
static void open_walls(looped_maze *maze, int loops) {
    int side = maze->side, count = 0;
    int16_t walls[MOST_CELLS / 2];
    for (int y = 1; y < side - 1; y++) {
        for (int x = 1 + y % 2; x < side - 1; x += 2) {
            if (maze->cells[y * side + x] == '.') continue;
            int place = hc_random_int(&maze->random, 0, count);
            walls[count] = (int16_t)(y * side + x);
            int16_t other = walls[place];
            walls[place] = walls[count];
            walls[count++] = other;
        }
    }
    for (int i = 0; i < count; i++) {
        int across = walls[i] / side % 2 ? 1 : side;
        int one = root_of(maze, walls[i] - across), other = root_of(maze, walls[i] + across);
        if (one == other) continue;
        maze->parents[one] = (int16_t)other;
        maze->cells[walls[i]] = '.';
    }
    for (int i = count - 1; i >= 0 && loops; i--) {
        loops -= maze->cells[walls[i]] != '.';
        maze->cells[walls[i]] = '.';
    }
}

static void place_start(looped_maze *maze) {
    int x = 1 + 2 * hc_random_int(&maze->random, 0, maze->side / 2 - 1);
    int y = 1 + 2 * hc_random_int(&maze->random, 0, maze->side / 2 - 1);
    int cell = y * maze->side + x, way = hc_random_int(&maze->random, 0, 3);
    const int steps[] = {1, maze->side, -1, -maze->side};
    while (maze->cells[cell + steps[way]] != '.') way = (way + 1) % 4;
    maze->cells[cell] = ">v<^"[way];
}

hc_level *hc_memory_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    looped_maze maze = {desc->maze_side, .random = hc_random_stream(seed, HC_STREAM_LAYOUT)};
    int count = hc_mini(3 + (maze.side - HC_LEAST_MEMORY_SIDE) / 2, HC_MOST_OBJECTS);
    int middles[HC_MOST_OBJECTS];
    hc_object_type types[HC_MOST_OBJECTS];
    raise_walls(&maze);
    choose_rooms(&maze, middles, count);
    for (int i = 0; i < count; i++) {
        clear_room(&maze, middles[i], i);
        types[i] = (hc_object_type){(uint8_t)i, HC_BALL};
    }
    open_walls(&maze, maze.side * maze.side / 60);
    place_start(&maze);
    return hc_objects_level("Memory", maze.cells, maze.side, types, count, error);
}

/* Enough to walk the shortest ways in nearly every maze. */
int hc_memory_max_ticks(const hc_env_desc *desc) { return 10 * (desc->maze_side - 3) * HC_TICK_RATE; }

static void cue(hc_task_state *state, hc_objects *objects, int target) {
    objects->target = target;
    state->cue = hc_object_color(objects->types[target].color);
    hc_objects_instruct(state, HC_TOKEN_FIND, objects->types[target]);
}

bool hc_memory_begin(hc_task_episode episode, hc_error *error) {
    hc_objects objects;
    if (!hc_objects_find(episode.world, true, &objects, error)) return false;
    cue(episode.state, &objects, hc_random_int(&episode.state->random, 0, objects.count - 1));
    hc_objects_store(episode.state, &objects);
    return true;
}

double hc_memory_tick(hc_task_episode episode, const float *weights) {
    hc_task_state *state = episode.state;
    hc_objects objects = hc_objects_load(state);
    if (!hc_object_is_touched(episode, objects.entities[objects.target])) return 0;
    if (++state->score == HC_MEMORY_TARGETS) objects.outcome = HC_OUTCOME_WON;
    else
        cue(state, &objects,
            (objects.target + hc_random_int(&state->random, 1, objects.count - 1)) % objects.count);
    hc_objects_store(state, &objects);
    return weights[HC_REWARD_OBJECTIVE];
}
