/* Measures the way that is left from each cell, with the key and without, and keeps the least. */
#include "content/benchmark/scorer.h"

#include <stdlib.h>

#include "engine/sim/world.h"

/* Lengths of a step: 7 / 5 is near the square root of 2. */
enum { STRAIGHT = 5, DIAGONAL = 7, NO_WAY = 1 << 30 };
static const double MOST_WITHOUT_A_WIN = 0.5;

struct hc_scorer {
    const hc_world *world;
    bool by_damage;
    int whole, least_left; /* in those lengths, or in health */
    int ways[];            /* left from each cell without the key, and then from each with it */
};

static int cell_count(const hc_world *world) { return world->grid.width * world->grid.height; }

static bool is_passable(const hc_world *world, int x, int y, bool has_key) {
    const hc_cell *cell = hc_grid_cell(&world->grid, x, y);
    return cell->shape == HC_SHAPE_OPEN || (cell->shape == HC_SHAPE_DOOR && (has_key || !cell->lock));
}

/* One sweep of Bellman-Ford. No step cuts a corner. */
static bool shorten(const hc_world *world, int *ways, bool has_key) {
    int width = world->grid.width;
    bool shortened = false;
    for (int cell = 0; cell < cell_count(world); cell++) {
        int x = cell % width, y = cell / width;
        for (int i = 0; ways[cell] < NO_WAY && i < 9; i++) {
            int to_x = x - 1 + i % 3, to_y = y - 1 + i / 3;
            if (!is_passable(world, to_x, to_y, has_key) || !is_passable(world, to_x, y, has_key) ||
                !is_passable(world, x, to_y, has_key))
                continue;
            int way = ways[cell] + (to_x != x && to_y != y ? DIAGONAL : STRAIGHT);
            int *known = &ways[to_y * width + to_x];
            shortened |= way < *known;
            *known = hc_mini(*known, way);
        }
    }
    return shortened;
}

/* False if there is no exit. */
static bool measure_ways(hc_scorer *scorer) {
    const hc_world *world = scorer->world;
    const hc_item *end = world->items + world->items_used;
    int *without = scorer->ways, *with = without + cell_count(world);
    bool has_exit = false;
    for (int i = 0; i < 2 * cell_count(world); i++) scorer->ways[i] = NO_WAY;
    for (const hc_item *item = world->items; item < end; item++) {
        int cell = hc_cell_index(world, item->position);
        if (!hc_item_is(world, item, HC_ROLE_EXIT)) continue;
        without[cell] = with[cell] = 0;
        has_exit = true;
    }
    while (shorten(world, with, true)) {
    }
    for (const hc_item *item = world->items; item < end; item++) {
        int cell = hc_cell_index(world, item->position);
        if (hc_item_is(world, item, HC_ROLE_KEY)) without[cell] = with[cell];
    }
    while (shorten(world, without, false)) {
    }
    return has_exit;
}

static int way_left(const hc_scorer *scorer) {
    const hc_world *world = scorer->world;
    return scorer->ways[(world->state->keys ? cell_count(world) : 0) +
                        hc_cell_index(world, world->players[0].position)];
}

hc_scorer *hc_scorer_create(const hc_world *world, hc_error *error) {
    hc_scorer *scorer = hc_allocate(1, sizeof *scorer + 2 * (size_t)cell_count(world) * sizeof(int), error);
    if (!scorer) return NULL;
    scorer->world = world;
    scorer->by_damage = !measure_ways(scorer);
    if (!scorer->by_damage) scorer->whole = way_left(scorer);
    for (int i = 0; scorer->by_damage && i < world->enemy_count; i++)
        scorer->whole += world->enemies[i].health;
    scorer->least_left = scorer->whole;
    if (scorer->whole > 0 && scorer->whole < NO_WAY) return scorer;
    hc_fail(error, HC_ERROR_ARGUMENT, "a level that is scored needs a walk to an exit, or else enemies");
    free(scorer);
    return NULL;
}

void hc_scorer_destroy(hc_scorer *scorer) { free(scorer); }

void hc_scorer_watch(hc_scorer *scorer) {
    const hc_world *world = scorer->world;
    /* Once a trigger has ended the level, the player may still walk, for no credit. */
    if (hc_is_ending(world)) return;
    int left = scorer->by_damage ? scorer->whole - hc_world_tally(world).damage_dealt : way_left(scorer);
    scorer->least_left = hc_clampi(left, 0, scorer->least_left);
}

double hc_scorer_score(const hc_scorer *scorer) {
    if (hc_world_tally(scorer->world).outcome == HC_OUTCOME_WON) return 1;
    return MOST_WITHOUT_A_WIN * (scorer->whole - scorer->least_left) / scorer->whole;
}
