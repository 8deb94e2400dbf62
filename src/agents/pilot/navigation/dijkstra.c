#include "agents/pilot/navigation/dijkstra.h"

enum { UNREACHED, QUEUED, SETTLED, HELD_UP /* settled, beside a gate that could not be worked */ };
enum { DIRECTIONS = 2 * HC_HEADINGS /* each heading, and then the diagonal to its right */ };

/* In the walker's widths. */
static const float DOOR_COST = 4, PUSH_COST = 30, LIFT_COST = 12, JUMP_COST = 6, BALK_COST = 30;
/* Times a plain step. */
static const float CRAWL_COST = 3.3f, HARM_COST = 12, TIGHT_COST = 3, DIAGONAL_COST = 1.4142f;
static const float STAGE_RANK = 1e5f;

void hc_dijkstra_carve(hc_dijkstra *dijkstra, const hc_terrain *terrain, hc_arena *arena) {
    int count = terrain->width * terrain->height;
    dijkstra->cells = hc_arena_take(arena, count, sizeof *dijkstra->cells);
    dijkstra->order = hc_arena_take(arena, count, sizeof *dijkstra->order);
    dijkstra->heap = hc_arena_take(arena, count, sizeof *dijkstra->heap);
    dijkstra->workable = hc_arena_take(arena, terrain->gate_count, sizeof *dijkstra->workable);
}

static bool is_plain(const hc_ground *ground, int cell) {
    return cell != HC_NO_CELL && !ground->terrain->cells[cell].sector &&
           !ground->terrain->cells[cell].flags && !(ground->notes[cell] & HC_NOTED_TELEPORTER);
}

static int offset_of(const hc_terrain *terrain, int heading) {
    return hc_heading_y(heading) * terrain->width + hc_heading_x(heading);
}

void hc_dijkstra_link(hc_dijkstra *dijkstra, const hc_ground *ground) {
    const hc_terrain *terrain = ground->terrain;
    hc_arrival *cells = dijkstra->cells;
    int count = terrain->width * terrain->height;
    for (int cell = 0; cell < count; cell++) {
        for (int heading = 0; heading < HC_HEADINGS && is_plain(ground, cell); heading++) {
            int next = hc_ground_beside(ground, cell, heading);
            if (!is_plain(ground, next)) continue;
            hc_heights here = terrain->cells[cell].heights, there = terrain->cells[next].heights;
            if (fabsf(there.floor - here.floor) <= ground->walker.step &&
                hc_ground_passage(ground, here, there) == HC_PASSAGE_WALK)
                cells[cell].links |= (uint8_t)(1 << heading);
        }
    }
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

static void place(hc_dijkstra *dijkstra, int slot, int cell) {
    dijkstra->heap[slot] = cell;
    dijkstra->cells[cell].slot = slot;
}

static float cost_in(const hc_dijkstra *dijkstra, int slot) {
    return dijkstra->cells[dijkstra->heap[slot]].cost;
}

static int take_cheapest(hc_dijkstra *dijkstra) {
    int top = dijkstra->heap[0], last = dijkstra->heap[--dijkstra->heap_count], slot = 0;
    for (int child = 1; child < dijkstra->heap_count; slot = child, child = 2 * child + 1) {
        child += cost_in(dijkstra, child + 1) < cost_in(dijkstra, child); /* one past the end is `last` */
        if (dijkstra->cells[last].cost <= cost_in(dijkstra, child)) break;
        place(dijkstra, slot, dijkstra->heap[child]);
    }
    place(dijkstra, slot, last);
    return top;
}

static void arrive(hc_dijkstra *dijkstra, int cell, int from, int gate, float cost) {
    hc_arrival *there = &dijkstra->cells[cell];
    if (there->state >= SETTLED || (there->state == QUEUED && there->cost <= cost)) return;
    int slot = there->state == QUEUED ? there->slot : dijkstra->heap_count++;
    *there = (hc_arrival){cost, from, gate, slot, (uint16_t)dijkstra->stage, QUEUED, there->links};
    for (; slot > 0 && cost_in(dijkstra, (slot - 1) / 2) > cost; slot = (slot - 1) / 2)
        place(dijkstra, slot, dijkstra->heap[(slot - 1) / 2]);
    place(dijkstra, slot, cell);
}

static float widths(const hc_ground *ground, float count) {
    return count * 2 * ground->walker.radius / ground->terrain->cell_size;
}

static void step(hc_dijkstra *dijkstra, const hc_ground *ground, int from, int to, int gate, float cost) {
    if (ground->notes[to] & HC_NOTED_BALK) cost += widths(ground, BALK_COST);
    arrive(dijkstra, to, from, gate, dijkstra->cells[from].cost + cost);
}

/* How many cells a pushwall would slide. */
static int slide_of(const hc_ground *ground, const hc_gate *gate, int cell, int heading) {
    int gone = 0;
    for (; gone < gate->slide; gone++) {
        cell = hc_ground_beside(ground, cell, heading);
        if (cell == HC_NO_CELL || ground->terrain->cells[cell].flags != HC_TERRAIN_TRACK) break;
        hc_heights heights = hc_ground_heights(ground, cell);
        if (heights.ceiling <= heights.floor) break;
    }
    return gone;
}

/* Whether a wall that was pushed in the last few steps of a way comes to rest on a cell. */
static bool is_buried(const hc_dijkstra *dijkstra, const hc_ground *ground, int way, int cell) {
    enum { STEPS_BACK = 12 };
    const hc_terrain *terrain = ground->terrain;
    for (int back = 0; back < STEPS_BACK && way != HC_NO_CELL; back++, way = dijkstra->cells[way].from) {
        const hc_arrival *here = &dijkstra->cells[way];
        if (here->gate == HC_NO_GATE || terrain->gates[here->gate].type != HC_GATE_PUSHWALL) continue;
        const hc_gate *gate = &terrain->gates[here->gate];
        hc_vec2 pushed = hc_sub(hc_ground_point(ground, way), hc_ground_point(ground, here->from));
        int heading = hc_round(hc_angle_of(pushed) / 90) % HC_HEADINGS, offset = offset_of(terrain, heading),
            home = here->from + offset;
        if (cell == home + offset * slide_of(ground, gate, home, heading)) return true;
    }
    return false;
}

/* Each cell that the wall leaves is one step from the pusher, so that no side's claim hides another's. */
static void push(hc_dijkstra *dijkstra, const hc_ground *ground, int from, int heading, int gate) {
    int offset = offset_of(ground->terrain, heading),
        gone = slide_of(ground, &ground->terrain->gates[gate], from + offset, heading);
    for (int i = 1; i <= gone; i++)
        step(dijkstra, ground, from, from + i * offset, gate, widths(ground, PUSH_COST) + (float)i);
}

static float cost_of(const hc_ground *ground, hc_passage passage, int to) {
    float cost = passage == HC_PASSAGE_CRAWL ? CRAWL_COST : 1;
    if (ground->terrain->cells[to].flags & HC_TERRAIN_HARMFUL) cost *= HARM_COST;
    if (ground->terrain->cells[to].flags & HC_TERRAIN_TIGHT) cost *= TIGHT_COST;
    return cost + (passage == HC_PASSAGE_JUMP ? widths(ground, JUMP_COST) : 0);
}

/* As a cell will be when the walker leaves it. */
static hc_heights heights_on_leaving(const hc_dijkstra *dijkstra, const hc_ground *ground, int cell) {
    const hc_terrain *terrain = ground->terrain;
    int gate = dijkstra->cells[cell].gate;
    bool moved = gate != HC_NO_GATE && terrain->gates[gate].sector == terrain->cells[cell].sector;
    return moved ? terrain->gates[gate].moved : hc_ground_heights(ground, cell);
}

/* A cell's heights once a gate's switch is thrown, since one switch may move several sectors. */
static hc_heights heights_after(const hc_ground *ground, const hc_gate *thrown, int cell,
                                hc_heights otherwise) {
    for (int i = hc_ground_first_gate(ground, cell); i != HC_NO_GATE && thrown->type == HC_GATE_SWITCH;
         i = ground->next_gate[i]) {
        const hc_gate *gate = &ground->terrain->gates[i];
        if (gate->type == HC_GATE_SWITCH && hc_distance(gate->spot.position, thrown->spot.position) == 0)
            return gate->moved;
    }
    return otherwise;
}

/* Tries the gates that move `mover`, which is one of the step's two cells. */
static void step_by_gate(hc_dijkstra *dijkstra, const hc_ground *ground, int from, int heading, int mover) {
    int to = from + offset_of(ground->terrain, heading);
    for (int i = hc_ground_first_gate(ground, mover); i != HC_NO_GATE; i = ground->next_gate[i]) {
        const hc_gate *gate = &ground->terrain->gates[i];
        hc_passage passage =
            mover == to
                ? hc_ground_passage(
                      ground, heights_after(ground, gate, from, heights_on_leaving(dijkstra, ground, from)),
                      gate->moved)
                : hc_ground_passage(ground, gate->moved, hc_ground_heights(ground, to));
        if (!passage || ground->survey->gates[i] == HC_GATE_SPENT) continue;
        if (!dijkstra->workable[i]) dijkstra->cells[from].state = HELD_UP;
        else if (gate->type == HC_GATE_PUSHWALL) {
            if (mover == to) push(dijkstra, ground, from, heading, i);
        } else
            step(dijkstra, ground, from, to, i,
                 cost_of(ground, passage, to) + widths(ground, gate->returns ? LIFT_COST : DOOR_COST));
    }
}

static void step_with_care(hc_dijkstra *dijkstra, const hc_ground *ground, int from, int heading) {
    const hc_terrain_cell *cells = ground->terrain->cells;
    int to = hc_ground_beside(ground, from, heading);
    if (to == HC_NO_CELL || (cells[to].flags & HC_TERRAIN_BLOCKED)) return;
    if ((cells[to].flags & HC_TERRAIN_TRACK) && is_buried(dijkstra, ground, from, to)) return;
    if (cells[from].sector && cells[from].sector == cells[to].sector) {
        step(dijkstra, ground, from, to, dijkstra->cells[from].gate, cost_of(ground, HC_PASSAGE_WALK, to));
        return;
    }
    hc_heights there = hc_ground_heights(ground, to);
    hc_passage passage = hc_ground_passage(ground, heights_on_leaving(dijkstra, ground, from), there);
    if (!passage && hc_ground_is_lift(ground, from))
        passage = hc_ground_passage(ground, cells[from].heights, there);
    if (passage) {
        /* An open door costs what a shut one does, or the best way would change as doors come and go. */
        int gate = hc_ground_first_gate(ground, to);
        bool is_door = gate != HC_NO_GATE && ground->terrain->gates[gate].type == HC_GATE_DOOR;
        step(dijkstra, ground, from, to, HC_NO_GATE,
             cost_of(ground, passage, to) + (is_door ? widths(ground, DOOR_COST / 2) : 0));
        return;
    }
    step_by_gate(dijkstra, ground, from, heading, to);
    step_by_gate(dijkstra, ground, from, heading, from);
}

static void teleport(hc_dijkstra *dijkstra, const hc_ground *ground, int from) {
    const hc_terrain *terrain = ground->terrain;
    for (int i = 0; i < terrain->teleporter_count; i++)
        if (hc_ground_cell(ground, terrain->teleporters[i].from) == from)
            step(dijkstra, ground, from, hc_ground_cell(ground, terrain->teleporters[i].to), HC_NO_GATE, 1);
}

static void expand(hc_dijkstra *dijkstra, const hc_ground *ground, int cell, const int *offsets) {
    int links = dijkstra->cells[cell].links;
    if (hc_dijkstra_teleports(dijkstra, ground, cell)) {
        teleport(dijkstra, ground, cell);
        return;
    }
    for (int i = 0; i < DIRECTIONS; i++) {
        if (links >> i & 1)
            step(dijkstra, ground, cell, cell + offsets[i], HC_NO_GATE, i < HC_HEADINGS ? 1 : DIAGONAL_COST);
        else if (i < HC_HEADINGS) step_with_care(dijkstra, ground, cell, i);
    }
}

static bool needs_throwing(const hc_ground *ground, int gate) {
    return ground->terrain->gates[gate].type == HC_GATE_SWITCH &&
           ground->survey->gates[gate] == HC_GATE_READY;
}

/* Counts as workable the gates whose keys and switches have been reached. False if none is new. */
static bool unlock(hc_dijkstra *dijkstra, const hc_ground *ground) {
    const hc_survey *survey = ground->survey;
    uint32_t keys = dijkstra->keys;
    for (const hc_pickup *each = survey->pickups; each < survey->pickups + survey->pickup_count; each++)
        if (each->type == HC_PICKUP_KEY && hc_dijkstra_stand(dijkstra, ground, &each->spot) != HC_NO_CELL)
            keys |= 1u << each->which;
    bool any = false;
    for (int i = 0; i < ground->terrain->gate_count; i++) {
        const hc_gate *gate = &ground->terrain->gates[i];
        if (dijkstra->workable[i] || hc_gate_is_locked(gate, keys) ||
            (needs_throwing(ground, i) && hc_dijkstra_stand(dijkstra, ground, &gate->spot) == HC_NO_CELL))
            continue;
        any = dijkstra->workable[i] = true;
    }
    return any;
}

void hc_dijkstra_spread(hc_dijkstra *dijkstra, const hc_ground *ground, int start, uint32_t keys) {
    const hc_terrain *terrain = ground->terrain;
    int offsets[DIRECTIONS];
    for (int i = 0; i < HC_HEADINGS; i++) {
        offsets[i] = offset_of(terrain, i);
        offsets[HC_HEADINGS + i] = offsets[i] + offset_of(terrain, (i + 1) % HC_HEADINGS);
    }
    for (int i = 0; i < dijkstra->count; i++) dijkstra->cells[dijkstra->order[i]].state = UNREACHED;
    dijkstra->count = dijkstra->stage = 0;
    dijkstra->keys = keys;
    for (int i = 0; i < terrain->gate_count; i++)
        dijkstra->workable[i] = !hc_gate_is_locked(&terrain->gates[i], keys) && !needs_throwing(ground, i);
    arrive(dijkstra, start, HC_NO_CELL, HC_NO_GATE, 0);
    for (;;) {
        while (dijkstra->heap_count) {
            int cell = dijkstra->order[dijkstra->count++] = take_cheapest(dijkstra);
            dijkstra->cells[cell].state = SETTLED;
            expand(dijkstra, ground, cell, offsets);
        }
        if (!unlock(dijkstra, ground)) return;
        dijkstra->stage++;
        for (int i = 0; i < dijkstra->count; i++)
            if (dijkstra->cells[dijkstra->order[i]].state == HELD_UP)
                expand(dijkstra, ground, dijkstra->order[i], offsets);
    }
}

bool hc_dijkstra_has(const hc_dijkstra *dijkstra, int cell) {
    return cell != HC_NO_CELL && dijkstra->cells[cell].state >= SETTLED;
}

float hc_dijkstra_rank(const hc_dijkstra *dijkstra, int cell) {
    return hc_dijkstra_has(dijkstra, cell)
               ? dijkstra->cells[cell].cost + STAGE_RANK * (float)dijkstra->cells[cell].stage
               : INFINITY;
}

static bool can_act_from(const hc_ground *ground, const hc_spot *spot, hc_vec2 point) {
    hc_vec2 offset = hc_sub(point, spot->position);
    float distance = hc_length(offset);
    if (distance > spot->reach) return false;
    if (spot->edges && !(spot->edges >> hc_round(hc_angle_of(offset) / 90) % HC_HEADINGS & 1)) return false;
    /* It may be set in a wall. */
    return distance * (1 - hc_ground_look(ground, point, spot->position, 0)) <=
           0.75f * ground->terrain->cell_size;
}

int hc_dijkstra_stand(const hc_dijkstra *dijkstra, const hc_ground *ground, const hc_spot *spot) {
    const hc_terrain *terrain = ground->terrain;
    hc_vec2 reach = {spot->reach, spot->reach};
    int own = hc_ground_cell(ground, spot->position),
        first = hc_ground_cell(ground, hc_sub(spot->position, reach)),
        last = hc_ground_cell(ground, hc_add(spot->position, reach));
    int best = HC_NO_CELL;
    float least = INFINITY;
    for (int y = first / terrain->width; y <= last / terrain->width; y++) {
        for (int x = first % terrain->width; x <= last % terrain->width; x++) {
            int cell = y * terrain->width + x;
            hc_vec2 point = hc_ground_point(ground, cell);
            float rank = hc_dijkstra_rank(dijkstra, cell) +
                         2 * hc_distance(point, spot->position) / terrain->cell_size;
            if (rank >= least || !((cell == own && !spot->edges) || can_act_from(ground, spot, point)))
                continue;
            least = rank;
            best = cell;
        }
    }
    return best;
}

int hc_dijkstra_obstacle(const hc_dijkstra *dijkstra, const hc_ground *ground, int cell) {
    int lasting = HC_NO_GATE, passing = HC_NO_GATE;
    for (; dijkstra->cells[cell].stage; cell = dijkstra->cells[cell].from) {
        int gate = dijkstra->cells[cell].gate;
        if (gate == HC_NO_GATE) continue;
        if (hc_gate_is_locked(&ground->terrain->gates[gate], dijkstra->keys)) lasting = gate;
        else if (needs_throwing(ground, gate))
            *(ground->terrain->gates[gate].returns ? &passing : &lasting) = gate;
    }
    return lasting != HC_NO_GATE ? lasting : passing;
}
