/* Flow fields, by breadth-first search from the players, for chasers and escorted survivors. One is made
 * again only when a player changes cell, a wall moves or a key is found. */
#include <string.h>

#include "engine/grid/panels.h"
#include "engine/sim/sim.h"

enum { UNREACHED = -1 };
static const float OPEN_HALF = 0.25f; /* from a diagonal cell's centre to the middle of its floor */

static bool is_slanted(const hc_cell *cell) {
    return hc_cell_is_diagonal(cell) && cell->height > HC_STEP_HEIGHT;
}

static bool leads_to(const hc_world *world, const hc_flow_field *flow_field, int player) {
    return world->players[player].health > 0 &&
           (flow_field->escort == HC_NOBODY || flow_field->escort == player);
}

/* The cell that leads to a player: theirs, or against bars the next one on their side. */
static hc_place place_for(const hc_world *world, int player) {
    hc_vec2 position = world->players[player].position;
    hc_place clear = hc_place_clear_of_bars(&world->grid, position);
    return hc_grid_holds(&world->grid, hc_place_center(clear)) ? clear : hc_place_of(position);
}

static int index_for(const hc_world *world, int player) {
    return hc_cell_index(world, hc_place_center(place_for(world, player)));
}

static bool is_walkable(const hc_world *world, const hc_flow_field *flow_field, int x, int y) {
    const hc_cell *cell = hc_cell_at(&world->grid, x, y);
    bool for_people = flow_field->escort != HC_NOBODY;
    hc_block block;
    if (cell->flags & (for_people ? HC_CELL_PROP : HC_CELL_PROP | HC_CELL_VENT)) return false;
    if (cell->flags & HC_CELL_TRACK) return !hc_block_over(&world->grid, x, y, &block);
    if (cell->shape != HC_SHAPE_DOOR) return cell->height <= HC_STEP_HEIGHT || is_slanted(cell);
    if (hc_hold_on(world, cell)) return hc_hold_on(world, cell) == HC_HELD_OPEN;
    return !cell->lock || (for_people && (world->state->keys >> cell->lock & 1));
}

/* Whether neither cell has the wall of a diagonal half on the edge between them. */
static bool edge_is_open(const hc_grid *grid, int x, int y, int heading) {
    const hc_cell *here = hc_cell_at(grid, x, y),
                  *there = hc_cell_at(grid, x + hc_heading_x(heading), y + hc_heading_y(heading));
    return (!is_slanted(here) || hc_diagonal_edge_is_open(here, heading)) &&
           (!is_slanted(there) || hc_diagonal_edge_is_open(there, hc_heading_back(heading)));
}

static void fill_steps(const hc_world *world, const hc_flow_field *flow_field) {
    const hc_grid *grid = &world->grid;
    int32_t *steps = flow_field->steps;
    hc_place *queue = world->flow_field_queue;
    int queued = 0;
    memset(steps, UNREACHED, (size_t)grid->width * (size_t)grid->height * sizeof *steps);
    for (int i = 0; i < world->player_count; i++) {
        int cell = index_for(world, i);
        if (!leads_to(world, flow_field, i) || steps[cell] == 0) continue;
        steps[cell] = 0;
        queue[queued++] = place_for(world, i);
    }
    for (int next = 0; next < queued; next++) {
        hc_place from = queue[next];
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place to = hc_place_beside(from, heading);
            if (!hc_grid_holds(grid, hc_place_center(to))) continue;
            int32_t *there = &steps[to.y * grid->width + to.x];
            if (*there != UNREACHED || !is_walkable(world, flow_field, to.x, to.y) ||
                !edge_is_open(grid, from.x, from.y, heading))
                continue;
            *there = steps[from.y * grid->width + from.x] + 1;
            queue[queued++] = to;
        }
    }
}

static void update(const hc_world *world, hc_flow_field *flow_field) {
    uint64_t inputs = hc_scramble((uint64_t)world->state->keys << 32 | (world->state->walls_moved + 1));
    for (int i = 0; i < world->player_count; i++) {
        int cell = leads_to(world, flow_field, i) ? index_for(world, i) : -1;
        inputs = hc_scramble(inputs + (uint64_t)cell);
    }
    if (inputs == flow_field->made_for) return;
    flow_field->made_for = inputs;
    fill_steps(world, flow_field);
}

void hc_flow_fields_update(hc_world *world) {
    if (world->enemy_count > world->guard_count) update(world, &world->chaser_flow_field);
    for (int i = 0; world->escort && i < world->player_count; i++)
        if (hc_is_escorting(world, &world->players[i])) update(world, &world->survivor_flow_fields[i]);
}

void hc_flow_fields_forget(hc_world *world) {
    world->chaser_flow_field.made_for = 0;
    for (int i = 0; i < world->player_count; i++) world->survivor_flow_fields[i].made_for = 0;
}

static int32_t steps_at(const hc_world *world, const hc_flow_field *flow_field, int x, int y) {
    if (hc_cell_at(&world->grid, x, y)->flags & HC_CELL_OUTSIDE) return INT32_MAX;
    int32_t steps = flow_field->steps[y * world->grid.width + x];
    return steps == UNREACHED ? INT32_MAX : steps;
}

static bool is_clear(const hc_world *world, const hc_flow_field *flow_field, int x, int y) {
    const hc_cell *cell = hc_cell_at(&world->grid, x, y);
    return is_walkable(world, flow_field, x, y) && cell->shape != HC_SHAPE_DOOR && !is_slanted(cell);
}

/* To any of the eight neighbours. */
static bool can_step(const hc_world *world, const hc_flow_field *flow_field, hc_place from, int dx, int dy) {
    const hc_grid *grid = &world->grid;
    if (dy == 0) return edge_is_open(grid, from.x, from.y, dx > 0 ? HC_EAST : HC_WEST);
    if (dx == 0) return edge_is_open(grid, from.x, from.y, dy > 0 ? HC_SOUTH : HC_NORTH);
    return is_clear(world, flow_field, from.x + dx, from.y) &&
           is_clear(world, flow_field, from.x, from.y + dy) &&
           !is_slanted(hc_cell_at(grid, from.x, from.y)) &&
           !is_slanted(hc_cell_at(grid, from.x + dx, from.y + dy));
}

/* A player who is there, or else the middle of its floor. */
static hc_vec2 point_in(const hc_world *world, const hc_flow_field *flow_field, hc_place place) {
    for (int i = 0; i < world->player_count; i++)
        if (leads_to(world, flow_field, i) && hc_same_place(place_for(world, i), place))
            return world->players[i].position;
    const hc_cell *cell = hc_cell_at(&world->grid, place.x, place.y);
    return hc_along(hc_place_center(place), hc_solid_corner(cell), is_slanted(cell) ? -OPEN_HALF : 0);
}

hc_flow_step hc_flow_field_follow(const hc_world *world, const hc_flow_field *flow_field, hc_vec2 from) {
    hc_place here = hc_place_of(from), best = here;
    int32_t own = steps_at(world, flow_field, here.x, here.y), least = own;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            int32_t steps = steps_at(world, flow_field, here.x + dx, here.y + dy);
            if (steps >= least || !can_step(world, flow_field, here, dx, dy)) continue;
            least = steps;
            best = hc_place_at(here.x + dx, here.y + dy);
        }
    }
    /* Someone brushing past scenery is in a cell that the field leaves out. */
    return (hc_flow_step){own < INT32_MAX ? own : least, point_in(world, flow_field, best)};
}
