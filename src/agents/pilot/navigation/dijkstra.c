/* The staged Dijkstra search, and the costs of doors, lifts, pushwalls, jumps and teleporters. */
#include "agents/pilot/navigation/dijkstra.h"

#include "base/assert.h"

enum { UNREACHED, QUEUED, SETTLED, GATED /* settled, beside a gate that is still shut */ };
enum { DIRECTIONS = 2 * HC_HEADINGS /* each heading, and then the diagonal to its right */ };

/* Added costs, in the walker's widths. */
static const float DOOR_COST = 4, PUSH_COST = 30, LIFT_COST = 12, JUMP_COST = 6, AVOID_COST = 30;
/* Factors on a plain step's cost. */
static const float CRAWL_COST = 3.3f, HARM_COST = 12, TIGHT_COST = 3, DIAGONAL_COST = 1.4142f;
static const float DARK_COST = 0.7f, LIT_COST = 1.6f, SNEAK_CRAWL_COST = 1.5f, NOISY_COST = 8;
static const float STAGE_RANK = 1e5f; /* more than any path's cost */

void hc_dijkstra_allocate(hc_dijkstra *dijkstra, const hc_terrain *terrain, hc_arena *arena) {
    int count = terrain->width * terrain->height;
    dijkstra->cells = hc_arena_take(arena, count, sizeof *dijkstra->cells);
    dijkstra->order = hc_arena_take(arena, count, sizeof *dijkstra->order);
    dijkstra->heap = hc_arena_take(arena, count, sizeof *dijkstra->heap);
    dijkstra->can_open = hc_arena_take(arena, terrain->gate_count, sizeof *dijkstra->can_open);
}

static bool is_plain(const hc_nav_grid *nav, int cell) {
    return cell != HC_NO_CELL && !nav->terrain->cells[cell].sector && !nav->terrain->cells[cell].flags &&
           !(nav->marks[cell] & HC_NAV_TELEPORTER);
}

static int offset_of(const hc_terrain *terrain, int heading) {
    return hc_heading_y(heading) * terrain->width + hc_heading_x(heading);
}

void hc_dijkstra_link(hc_dijkstra *dijkstra, const hc_nav_grid *nav) {
    const hc_terrain *terrain = nav->terrain;
    hc_dijkstra_node *cells = dijkstra->cells;
    int count = terrain->width * terrain->height;
    for (int cell = 0; cell < count; cell++) {
        for (int heading = 0; heading < HC_HEADINGS && is_plain(nav, cell); heading++) {
            int next = hc_nav_neighbour(nav, cell, heading);
            if (!is_plain(nav, next)) continue;
            hc_heights here = terrain->cells[cell].heights, there = terrain->cells[next].heights;
            if (fabsf(there.floor - here.floor) <= nav->walker.step &&
                hc_nav_traversal(nav, here, there) == HC_TRAVERSE_WALK)
                cells[cell].links |= (uint8_t)(1 << heading);
        }
    }
    /* A diagonal is linked only if both ways round it are, so that no corner is cut. */
    for (int cell = 0; cell < count; cell++) {
        for (int one = 0; one < HC_HEADINGS; one++) {
            int other = (one + 1) % HC_HEADINGS;
            if ((cells[cell].links >> one & cells[cell].links >> other & 1) &&
                (cells[cell + offset_of(terrain, one)].links >> other &
                 cells[cell + offset_of(terrain, other)].links >> one & 1))
                cells[cell].links |= (uint8_t)(1 << (HC_HEADINGS + one));
        }
    }
}

static void heap_set(hc_dijkstra *dijkstra, int slot, int cell) {
    dijkstra->heap[slot] = cell;
    dijkstra->cells[cell].slot = slot;
}

static float cost_in(const hc_dijkstra *dijkstra, int slot) {
    return dijkstra->cells[dijkstra->heap[slot]].cost;
}

static int heap_pop(hc_dijkstra *dijkstra) {
    HC_ASSERT(dijkstra->heap_count > 0);
    int top = dijkstra->heap[0], last = dijkstra->heap[--dijkstra->heap_count], slot = 0;
    for (int child = 1; child < dijkstra->heap_count; slot = child, child = 2 * child + 1) {
        child += cost_in(dijkstra, child + 1) < cost_in(dijkstra, child); /* one past the end is `last` */
        if (dijkstra->cells[last].cost <= cost_in(dijkstra, child)) break;
        heap_set(dijkstra, slot, dijkstra->heap[child]);
    }
    heap_set(dijkstra, slot, last);
    return top;
}

/* Edge relaxation: queues a cell, or lowers its cost. */
static void relax(hc_dijkstra *dijkstra, int cell, int from, int gate, float cost) {
    hc_dijkstra_node *there = &dijkstra->cells[cell];
    if (there->state >= SETTLED || (there->state == QUEUED && there->cost <= cost)) return;
    int slot = there->state == QUEUED ? there->slot : dijkstra->heap_count++;
    *there = (hc_dijkstra_node){cost, from, gate, slot, (uint16_t)dijkstra->stage, QUEUED, there->links};
    for (; slot > 0 && cost_in(dijkstra, (slot - 1) / 2) > cost; slot = (slot - 1) / 2)
        heap_set(dijkstra, slot, dijkstra->heap[(slot - 1) / 2]);
    heap_set(dijkstra, slot, cell);
}

static float widths(const hc_nav_grid *nav, float count) {
    return count * 2 * nav->walker.radius / nav->terrain->cell_size;
}

static void step(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int from, int to, int gate, float cost) {
    if (nav->tolls) {
        float light = hc_nav_exposure(nav, to);
        cost = cost * hc_lerp(DARK_COST, LIT_COST, light * light) + (float)nav->tolls[to] / HC_TOLLS_PER_CELL;
    }
    if (nav->marks[to] & HC_NAV_AVOID) cost += widths(nav, AVOID_COST);
    relax(dijkstra, to, from, gate, dijkstra->cells[from].cost + cost);
}

/* How many cells a pushwall would slide. */
static int slide_of(const hc_nav_grid *nav, const hc_gate *gate, int cell, int heading) {
    int gone = 0;
    for (; gone < gate->slide; gone++) {
        cell = hc_nav_neighbour(nav, cell, heading);
        if (cell == HC_NO_CELL || nav->terrain->cells[cell].flags != HC_TERRAIN_TRACK) break;
        hc_heights heights = hc_nav_heights(nav, cell);
        if (heights.ceiling <= heights.floor) break;
    }
    return gone;
}

/* Whether a wall that was pushed in the last few steps of a path comes to rest on a cell. */
static bool is_buried(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, int path_end, int cell) {
    enum { STEPS_BACK = 12 };
    const hc_terrain *terrain = nav->terrain;
    for (int back = 0; back < STEPS_BACK && path_end != HC_NO_CELL;
         back++, path_end = dijkstra->cells[path_end].from) {
        const hc_dijkstra_node *here = &dijkstra->cells[path_end];
        if (here->gate == HC_NO_GATE || terrain->gates[here->gate].type != HC_GATE_PUSHWALL) continue;
        const hc_gate *gate = &terrain->gates[here->gate];
        hc_vec2 pushed = hc_sub(hc_nav_cell_point(nav, path_end), hc_nav_cell_point(nav, here->from));
        int heading = hc_round(hc_angle_of(pushed) / 90) % HC_HEADINGS, offset = offset_of(terrain, heading),
            home = here->from + offset;
        if (cell == home + offset * slide_of(nav, gate, home, heading)) return true;
    }
    return false;
}

/* Links the pusher's cell straight to each cell that the wall vacates, so that a push from one side does
 * not hide what a push from another would open. */
static void push(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int from, int heading, int gate) {
    int offset = offset_of(nav->terrain, heading),
        gone = slide_of(nav, &nav->terrain->gates[gate], from + offset, heading);
    for (int i = 1; i <= gone; i++)
        step(dijkstra, nav, from, from + i * offset, gate,
             widths(nav, PUSH_COST) * (nav->tolls ? NOISY_COST : 1) + (float)i);
}

static float cost_of(const hc_nav_grid *nav, hc_traversal traversal, int to) {
    float cost = traversal == HC_TRAVERSE_CRAWL ? (nav->tolls ? SNEAK_CRAWL_COST : CRAWL_COST) : 1;
    if (traversal == HC_TRAVERSE_JUMP && nav->tolls) cost *= NOISY_COST;
    if (nav->terrain->cells[to].flags & HC_TERRAIN_HARMFUL) cost *= HARM_COST;
    if (nav->terrain->cells[to].flags & HC_TERRAIN_TIGHT) cost *= TIGHT_COST;
    return cost + (traversal == HC_TRAVERSE_JUMP ? widths(nav, JUMP_COST) : 0);
}

/* A cell's heights when the walker leaves it: moved, if the path entered by moving it. */
static hc_heights heights_on_leaving(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, int cell) {
    const hc_terrain *terrain = nav->terrain;
    int gate = dijkstra->cells[cell].gate;
    bool moved = gate != HC_NO_GATE && terrain->gates[gate].sector == terrain->cells[cell].sector;
    return moved ? terrain->gates[gate].moved : hc_nav_heights(nav, cell);
}

/* A cell's heights after a gate's switch is pressed, since one switch may move several sectors. */
static hc_heights heights_after(const hc_nav_grid *nav, const hc_gate *pressed, int cell,
                                hc_heights otherwise) {
    for (int i = hc_nav_first_gate(nav, cell); i != HC_NO_GATE && pressed->type == HC_GATE_SWITCH;
         i = nav->next_gate[i]) {
        const hc_gate *gate = &nav->terrain->gates[i];
        if (gate->type == HC_GATE_SWITCH && hc_distance(gate->spot.position, pressed->spot.position) == 0)
            return gate->moved;
    }
    return otherwise;
}

/* Tries the gates that move `mover`, which is one of the step's two cells. */
static void step_by_gate(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int from, int heading, int mover) {
    int to = from + offset_of(nav->terrain, heading);
    for (int i = hc_nav_first_gate(nav, mover); i != HC_NO_GATE; i = nav->next_gate[i]) {
        const hc_gate *gate = &nav->terrain->gates[i];
        hc_traversal traversal =
            mover == to
                ? hc_nav_traversal(nav,
                                   heights_after(nav, gate, from, heights_on_leaving(dijkstra, nav, from)),
                                   gate->moved)
                : hc_nav_traversal(nav, gate->moved, hc_nav_heights(nav, to));
        if (!traversal || nav->survey->gates[i] == HC_GATE_SPENT) continue;
        if (!dijkstra->can_open[i]) dijkstra->cells[from].state = GATED;
        else if (gate->type == HC_GATE_PUSHWALL) {
            if (mover == to) push(dijkstra, nav, from, heading, i);
        } else
            step(dijkstra, nav, from, to, i,
                 cost_of(nav, traversal, to) + widths(nav, gate->returns ? LIFT_COST : DOOR_COST));
    }
}

/* A step with no precomputed link, which may depend on heights and gates. */
static void step_unlinked(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int from, int heading) {
    const hc_terrain_cell *cells = nav->terrain->cells;
    int to = hc_nav_neighbour(nav, from, heading);
    if (to == HC_NO_CELL || (cells[to].flags & HC_TERRAIN_BLOCKED)) return;
    if ((cells[to].flags & HC_TERRAIN_TRACK) && is_buried(dijkstra, nav, from, to)) return;
    if (cells[from].sector && cells[from].sector == cells[to].sector) {
        step(dijkstra, nav, from, to, dijkstra->cells[from].gate, cost_of(nav, HC_TRAVERSE_WALK, to));
        return;
    }
    hc_heights there = hc_nav_heights(nav, to);
    hc_traversal traversal = hc_nav_traversal(nav, heights_on_leaving(dijkstra, nav, from), there);
    if (!traversal && hc_nav_is_lift(nav, from))
        traversal = hc_nav_traversal(nav, cells[from].heights, there);
    if (traversal) {
        /* An open door costs what a shut one does, or the best way would change as doors come and go. */
        int gate = hc_nav_first_gate(nav, to);
        bool is_door = gate != HC_NO_GATE && nav->terrain->gates[gate].type == HC_GATE_DOOR;
        step(dijkstra, nav, from, to, HC_NO_GATE,
             cost_of(nav, traversal, to) + (is_door ? widths(nav, DOOR_COST / 2) : 0));
        return;
    }
    step_by_gate(dijkstra, nav, from, heading, to);
    step_by_gate(dijkstra, nav, from, heading, from);
}

static void teleport(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int from) {
    const hc_terrain *terrain = nav->terrain;
    for (int i = 0; i < terrain->teleporter_count; i++)
        if (hc_nav_cell_at(nav, terrain->teleporters[i].from) == from)
            step(dijkstra, nav, from, hc_nav_cell_at(nav, terrain->teleporters[i].to), HC_NO_GATE, 1);
}

static void expand(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int cell, const int *offsets) {
    int links = dijkstra->cells[cell].links;
    if (hc_dijkstra_teleports(dijkstra, nav, cell)) {
        teleport(dijkstra, nav, cell);
        return;
    }
    for (int i = 0; i < DIRECTIONS; i++) {
        if (links >> i & 1)
            step(dijkstra, nav, cell, cell + offsets[i], HC_NO_GATE, i < HC_HEADINGS ? 1 : DIAGONAL_COST);
        else if (i < HC_HEADINGS) step_unlinked(dijkstra, nav, cell, i);
    }
}

static bool needs_switch(const hc_nav_grid *nav, int gate) {
    return nav->terrain->gates[gate].type == HC_GATE_SWITCH && nav->survey->gates[gate] == HC_GATE_READY;
}

/* Opens the gates whose keys and switches have been reached. False if there are no new ones. */
static bool unlock(hc_dijkstra *dijkstra, const hc_nav_grid *nav) {
    const hc_survey *survey = nav->survey;
    uint32_t keys = dijkstra->keys;
    for (const hc_pickup *each = survey->pickups; each < survey->pickups + survey->pickup_count; each++)
        if (each->type == HC_PICKUP_KEY && hc_dijkstra_cell_for(dijkstra, nav, &each->spot) != HC_NO_CELL)
            keys |= 1u << each->which;
    bool any = false;
    for (int i = 0; i < nav->terrain->gate_count; i++) {
        const hc_gate *gate = &nav->terrain->gates[i];
        if (dijkstra->can_open[i] || hc_gate_is_locked(gate, keys) ||
            (needs_switch(nav, i) && hc_dijkstra_cell_for(dijkstra, nav, &gate->spot) == HC_NO_CELL))
            continue;
        any = dijkstra->can_open[i] = true;
    }
    return any;
}

void hc_dijkstra_run(hc_dijkstra *dijkstra, const hc_nav_grid *nav, int start, uint32_t keys) {
    const hc_terrain *terrain = nav->terrain;
    HC_ASSERT(start >= 0 && start < terrain->width * terrain->height && dijkstra->heap_count == 0);
    int offsets[DIRECTIONS];
    for (int i = 0; i < HC_HEADINGS; i++) {
        offsets[i] = offset_of(terrain, i);
        offsets[HC_HEADINGS + i] = offsets[i] + offset_of(terrain, (i + 1) % HC_HEADINGS);
    }
    for (int i = 0; i < dijkstra->count; i++) dijkstra->cells[dijkstra->order[i]].state = UNREACHED;
    dijkstra->count = dijkstra->stage = 0;
    dijkstra->keys = keys;
    for (int i = 0; i < terrain->gate_count; i++)
        dijkstra->can_open[i] = !hc_gate_is_locked(&terrain->gates[i], keys) && !needs_switch(nav, i);
    relax(dijkstra, start, HC_NO_CELL, HC_NO_GATE, 0);
    for (;;) {
        while (dijkstra->heap_count) {
            int cell = dijkstra->order[dijkstra->count++] = heap_pop(dijkstra);
            dijkstra->cells[cell].state = SETTLED;
            expand(dijkstra, nav, cell, offsets);
        }
        if (!unlock(dijkstra, nav)) return;
        dijkstra->stage++;
        for (int i = 0; i < dijkstra->count; i++)
            if (dijkstra->cells[dijkstra->order[i]].state == GATED)
                expand(dijkstra, nav, dijkstra->order[i], offsets);
    }
}

bool hc_dijkstra_reached(const hc_dijkstra *dijkstra, int cell) {
    return cell != HC_NO_CELL && dijkstra->cells[cell].state >= SETTLED;
}

float hc_dijkstra_rank(const hc_dijkstra *dijkstra, int cell) {
    return hc_dijkstra_reached(dijkstra, cell)
               ? dijkstra->cells[cell].cost + STAGE_RANK * (float)dijkstra->cells[cell].stage
               : INFINITY;
}

static bool can_act_from(const hc_nav_grid *nav, const hc_spot *spot, hc_vec2 point) {
    hc_vec2 offset = hc_sub(point, spot->position);
    float distance = hc_length(offset);
    if (distance > spot->reach) return false;
    if (spot->edges && !(spot->edges >> hc_round(hc_angle_of(offset) / 90) % HC_HEADINGS & 1)) return false;
    /* A switch may be set in a wall, so the line of sight may stop just short. */
    return distance * (1 - hc_nav_trace_sight(nav, point, spot->position, 0)) <=
           0.75f * nav->terrain->cell_size;
}

int hc_dijkstra_cell_for(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, const hc_spot *spot) {
    const hc_terrain *terrain = nav->terrain;
    hc_vec2 reach = {spot->reach, spot->reach};
    int own = hc_nav_cell_at(nav, spot->position), first = hc_nav_cell_at(nav, hc_sub(spot->position, reach)),
        last = hc_nav_cell_at(nav, hc_add(spot->position, reach));
    int best = HC_NO_CELL;
    float least = INFINITY;
    for (int y = first / terrain->width; y <= last / terrain->width; y++) {
        for (int x = first % terrain->width; x <= last % terrain->width; x++) {
            int cell = y * terrain->width + x;
            hc_vec2 point = hc_nav_cell_point(nav, cell);
            float rank = hc_dijkstra_rank(dijkstra, cell) +
                         2 * hc_distance(point, spot->position) / terrain->cell_size;
            if (rank >= least || !((cell == own && !spot->edges) || can_act_from(nav, spot, point))) continue;
            least = rank;
            best = cell;
        }
    }
    return best;
}

int hc_dijkstra_blocking_gate(const hc_dijkstra *dijkstra, const hc_nav_grid *nav, int cell) {
    HC_ASSERT(hc_dijkstra_reached(dijkstra, cell));
    int permanent = HC_NO_GATE, timed = HC_NO_GATE;
    for (; dijkstra->cells[cell].stage; cell = dijkstra->cells[cell].from) {
        int gate = dijkstra->cells[cell].gate;
        if (gate == HC_NO_GATE) continue;
        if (hc_gate_is_locked(&nav->terrain->gates[gate], dijkstra->keys)) permanent = gate;
        else if (needs_switch(nav, gate)) *(nav->terrain->gates[gate].returns ? &timed : &permanent) = gate;
    }
    return permanent != HC_NO_GATE ? permanent : timed;
}
