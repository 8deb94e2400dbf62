/* Segments each column into ceiling, wall or door, and floor, at the least total cost. A prior favours the
 * wall heights that it has learned, and the Viterbi algorithm keeps neighbouring columns consistent. */
#include "agents/pilot/eye/state.h"

static const float HIDDEN = 12 * EYE_BIT;    /* for a pixel to be occluded by a thing */
static const float EDGE_STEP = 3 * EYE_BIT;  /* for an edge to move a row from one column to the next */
static const float EDGE_JUMP = 16 * EYE_BIT; /* and for it to move any distance */
static const float DOOR_JUMP = 20 * EYE_BIT; /* to change between wall and door */
static const float DOOR_ODDS = 2 * EYE_BIT;  /* the prior against a door */
static const float SHAPE_WEIGHT = 2;         /* of the prior on a wall's lower half, given its upper */
static const float HEIGHT_WEIGHT = 2;        /* of the prior on its upper half */
static const float HEIGHT_FADE = 0.998f;     /* decay per look */
static const float UNSEEN_HEIGHT = 1e-6f;    /* floors on the two priors */
static const float UNSEEN_SHAPE = 1e-3f;
static const float SHAPE_FADE = 0.98f; /* decay per sample */

typedef int16_t cost_row[HC_EYE_WIDTH];

/* Prefix sums: for each background class, the cost of all the rows above each edge. */
typedef struct prefix_costs {
    cost_row above[HC_EYE_DOOR + 1][EYE_EDGES];
} prefix_costs;

static int16_t least(int16_t a, int16_t b) { return a < b ? a : b; }

static void add_up(const hc_eye *eye, prefix_costs *sums) {
    for (int kind = 0; kind <= HC_EYE_DOOR; kind++) memset(sums->above[kind][0], 0, sizeof(cost_row));
    int16_t hidden_cost = (int16_t)HIDDEN;
    for (int y = 0; y < HC_EYE_HEIGHT; y++) {
        cost_row hidden;
        for (int x = 0; x < HC_EYE_WIDTH; x++)
            hidden[x] =
                (int16_t)(least(least(eye->costs[HC_EYE_ENEMY][y][x], eye->costs[HC_EYE_PICKUP][y][x]),
                                eye->costs[HC_EYE_OTHER][y][x]) +
                          hidden_cost);
        for (int kind = 0; kind <= HC_EYE_DOOR; kind++)
            for (int x = 0; x < HC_EYE_WIDTH; x++)
                sums->above[kind][y + 1][x] =
                    (int16_t)(sums->above[kind][y][x] + least(eye->costs[kind][y][x], hidden[x]));
    }
}

/* The cheapest way across the columns, choosing one of `count` rows of costs in each (Viterbi). */
static void viterbi(cost_row *costs, int count, int step, int jump, int *path) {
    int totals[HC_EYE_WIDTH][EYE_EDGES], reach[EYE_EDGES] = {0};
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        int lowest = INT32_MAX;
        for (int i = 0; i < count; i++) lowest = hc_mini(lowest, totals[x][i] = reach[i] + costs[i][x]);
        for (int i = 0, carried = lowest + jump; i < count; i++)
            reach[i] = carried = hc_mini(totals[x][i], carried + step);
        for (int i = count - 1, carried = lowest + jump; i >= 0; i--) {
            carried = hc_mini(reach[i], carried + step);
            reach[i] = hc_mini(carried, lowest + jump);
        }
    }
    for (int x = HC_EYE_WIDTH - 1; x >= 0; x--) {
        int lowest = INT32_MAX;
        for (int i = 0; i < count; i++) {
            int move =
                x + 1 < HC_EYE_WIDTH ? hc_mini(jump, step * hc_maxi(i - path[x + 1], path[x + 1] - i)) : 0;
            lowest = hc_mini(lowest, (totals[x][i] + move) * EYE_EDGES + i);
        }
        path[x] = lowest % EYE_EDGES;
    }
}

/* The prior cost of a wall with each number of rows above the horizon and below it. A height that it has
 * not learned is assumed to be symmetric. */
static void cost_shapes(const hc_eye *eye, int16_t cached_costs[EYE_EDGES][EYE_EDGES]) {
    int most_below = HC_EYE_HEIGHT - eye->horizon_edge;
    for (int above = 0; above <= eye->horizon_edge; above++) {
        float total = 1,
              height_cost = HEIGHT_WEIGHT * (float)eye_log_cost(eye->heights[above] + UNSEEN_HEIGHT);
        for (int below = 0; below < EYE_EDGES; below++) total += eye->shapes[above][below];
        for (int below = 0; below <= most_below; below++) {
            float count = eye->shapes[above][below] + (below == hc_mini(above, most_below) ? 1.0f : 0);
            cached_costs[above][below] =
                (int16_t)(height_cost + SHAPE_WEIGHT * (float)eye_log_cost(count / total + UNSEEN_SHAPE));
        }
    }
}

/* Fills `upper` with the cost of the rows above the horizon, by how many are `kind`, and `lower` likewise. */
static void cost_halves(const prefix_costs *sums, int horizon, int kind, cost_row *upper, cost_row *lower) {
    const cost_row *ceiling = sums->above[HC_EYE_CEILING], *floors = sums->above[HC_EYE_FLOOR],
                   *wall = sums->above[kind];
    for (int top = 0; top <= horizon; top++)
        for (int x = 0; x < HC_EYE_WIDTH; x++)
            upper[horizon - top][x] = (int16_t)(ceiling[top][x] + wall[horizon][x] - wall[top][x]);
    for (int bottom = horizon; bottom < EYE_EDGES; bottom++)
        for (int x = 0; x < HC_EYE_WIDTH; x++)
            lower[bottom - horizon][x] =
                (int16_t)(wall[bottom][x] - wall[horizon][x] + floors[HC_EYE_HEIGHT][x] - floors[bottom][x]);
}

/* The tops are chosen first, each priced with the best bottom that it could have. */
static void find_extents(hc_eye *eye, const prefix_costs *sums) {
    int horizon = eye->horizon_edge, aboves = horizon + 1, belows = EYE_EDGES - horizon;
    int16_t shapes[EYE_EDGES][EYE_EDGES];
    cost_row upper[2][EYE_EDGES], lower[2][EYE_EDGES], choices[EYE_EDGES];
    int above[HC_EYE_WIDTH], below[HC_EYE_WIDTH];
    cost_shapes(eye, shapes);
    for (int door = 0; door < 2; door++)
        cost_halves(sums, horizon, HC_EYE_WALL + door, upper[door], lower[door]);
    for (int a = 0; a < aboves; a++) {
        for (int x = 0; x < HC_EYE_WIDTH; x++) choices[a][x] = INT16_MAX;
        for (int b = 0; b < belows; b++)
            for (int x = 0; x < HC_EYE_WIDTH; x++) {
                int16_t either = least((int16_t)(upper[0][a][x] + lower[0][b][x]),
                                       (int16_t)(upper[1][a][x] + lower[1][b][x]));
                choices[a][x] = least(choices[a][x], (int16_t)(either + shapes[a][b]));
            }
    }
    viterbi(choices, aboves, EDGE_STEP, EDGE_JUMP, above);
    for (int x = 0; x < HC_EYE_WIDTH; x++)
        for (int b = 0, a = above[x]; b < belows; b++)
            choices[b][x] =
                (int16_t)(hc_mini(upper[0][a][x] + lower[0][b][x], upper[1][a][x] + lower[1][b][x]) +
                          shapes[a][b]);
    viterbi(choices, belows, EDGE_STEP, EDGE_JUMP, below);
    for (int x = 0; x < HC_EYE_WIDTH; x++)
        eye->extents[x] = (eye_extent){horizon - above[x], horizon + below[x]};
}

void hc_eye_find_walls(hc_eye *eye) {
    prefix_costs sums;
    add_up(eye, &sums);
    find_extents(eye, &sums);
    cost_row choices[2];
    for (int door = 0; door < 2; door++)
        for (int x = 0; x < HC_EYE_WIDTH; x++) {
            cost_row *above = sums.above[HC_EYE_WALL + door];
            choices[door][x] = (int16_t)(above[eye->extents[x].bottom][x] - above[eye->extents[x].top][x] +
                                         door * DOOR_ODDS);
        }
    int is_door[HC_EYE_WIDTH];
    viterbi(choices, 2, DOOR_JUMP, DOOR_JUMP, is_door);
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int x = 0; x < HC_EYE_WIDTH; x++) {
            int flat = y < eye->horizon_edge ? HC_EYE_CEILING : HC_EYE_FLOOR;
            bool upright = (y >= eye->extents[x].top) & (y < eye->extents[x].bottom);
            eye->view.classes[y][x] = (uint8_t)(upright ? HC_EYE_WALL + is_door[x] : flat);
        }
}

void hc_eye_learn_shapes(hc_eye *eye, const eye_truth *truth) {
    for (int i = 0; i < EYE_EDGES; i++) eye->heights[i] = eye_faded(eye->heights[i], HEIGHT_FADE);
    for (int x = 0; x < HC_EYE_WIDTH; x++) {
        int above = eye->horizon_edge - truth->extents[x].top,
            below = truth->extents[x].bottom - eye->horizon_edge;
        if (above < 0 || below < 0 || above + below == 0) continue;
        float *row = eye->shapes[above];
        for (int i = 0; i < EYE_EDGES; i++) row[i] = eye_faded(row[i], SHAPE_FADE);
        row[below]++;
        eye->heights[above] += (1 - HEIGHT_FADE) / HC_EYE_WIDTH;
    }
}
