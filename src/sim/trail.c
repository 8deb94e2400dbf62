/* The trail that chasers and escorted survivors follow: for each cell, the steps to the nearest player. It
 * is made again only when a player changes cell, a wall moves or a key is found. */
#include <string.h>

#include "sim/sim.h"

enum { UNREACHED = -1 };

/* Survivors go through vents, and use the crew's keys. */
static bool is_walkable(const hc_world *world, int x, int y) {
    const hc_grid *grid = &world->grid;
    const hc_cell *cell = hc_cell_at(grid, x, y);
    hc_block block;
    if (cell->flags & (world->escort ? HC_CELL_PROP : HC_CELL_PROP | HC_CELL_VENT)) return false;
    if (cell->flags & HC_CELL_TRACK) return !hc_block_over(grid, x, y, &block);
    return cell->shape == HC_SHAPE_DOOR
               ? !cell->lock || (world->escort && (world->state->keys >> cell->lock & 1))
               : cell->height <= HC_STEP_HEIGHT;
}

static void spread(hc_world *world) {
    const hc_grid *grid = &world->grid;
    int32_t *steps = world->trail.steps, *queue = world->trail.queue;
    int queued = 0;
    memset(steps, UNREACHED, (size_t)grid->width * (size_t)grid->height * sizeof *steps);
    for (int i = 0; i < world->player_count; i++) {
        int cell = hc_cell_index(world, world->players[i].position);
        if (world->players[i].health <= 0 || steps[cell] == 0) continue;
        steps[cell] = 0;
        queue[queued++] = cell;
    }
    for (int next = 0; next < queued; next++) {
        int from = queue[next];
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            int x = from % grid->width + hc_heading_x(heading),
                y = from / grid->width + hc_heading_y(heading), to = y * grid->width + x;
            if (!is_walkable(world, x, y) || steps[to] != UNREACHED) continue;
            steps[to] = steps[from] + 1;
            queue[queued++] = to;
        }
    }
}

void hc_trail_update(hc_world *world) {
    if (world->enemy_count == world->guard_count && !(world->escort && hc_survivors_following(world))) return;
    uint64_t inputs = hc_scramble((uint64_t)world->state->keys << 32 | (world->state->walls_moved + 1));
    for (int i = 0; i < world->player_count; i++)
        inputs = hc_scramble(inputs + (uint64_t)(world->players[i].health > 0
                                                     ? hc_cell_index(world, world->players[i].position)
                                                     : -1));
    if (inputs == world->trail.made_for) return;
    world->trail.made_for = inputs;
    spread(world);
}

static int32_t steps_at(const hc_world *world, int x, int y) {
    if (hc_cell_at(&world->grid, x, y)->flags & HC_CELL_OUTSIDE) return INT32_MAX;
    int32_t steps = world->trail.steps[y * world->grid.width + x];
    return steps == UNREACHED ? INT32_MAX : steps;
}

static bool is_clear(const hc_world *world, int x, int y) {
    return is_walkable(world, x, y) && hc_cell_at(&world->grid, x, y)->shape != HC_SHAPE_DOOR;
}

int32_t hc_trail_steps(const hc_world *world, hc_vec2 from) {
    return steps_at(world, (int)from.x, (int)from.y);
}

bool hc_trail_follow(const hc_world *world, hc_vec2 from, hc_vec2 *next) {
    int x = (int)from.x, y = (int)from.y;
    int32_t least = steps_at(world, x, y);
    hc_place best = {(int16_t)x, (int16_t)y};
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            bool cuts_corner = dx && dy && !(is_clear(world, x + dx, y) && is_clear(world, x, y + dy));
            if (cuts_corner || steps_at(world, x + dx, y + dy) >= least) continue;
            least = steps_at(world, x + dx, y + dy);
            best = (hc_place){(int16_t)(x + dx), (int16_t)(y + dy)};
        }
    }
    *next = hc_cell_center(best.x, best.y);
    for (int i = 0; i < world->player_count && least == 0; i++)
        if (hc_cell_index(world, world->players[i].position) == hc_cell_index(world, *next)) {
            *next = world->players[i].position;
            break;
        }

    return least < INT32_MAX;
}
