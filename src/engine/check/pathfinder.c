/* Dijkstra with a binary heap, run only as far as it is asked. */
#include "engine/check/pathfinder.h"

#include "engine/sim/sim.h"

enum { PER_CELL = 4, WAYS = 8, NO_WAY = WAYS, STOP_BAN = 2 << NO_WAY, UNQUEUED = -1, SETTLED = -2 };
enum { NODE_EFFORT = 100 };

/* Along each axis of a cell: its edge, its middle, and as near to each wall as a body gets. */
static const float OFFSETS[PER_CELL] = {0, HC_BODY_RADIUS + 0.01f, 0.5f, 1 - HC_BODY_RADIUS - 0.01f};
static const int WAY_X[WAYS] = {1, 0, -1, 0, 1, -1, -1, 1}, WAY_Y[WAYS] = {0, 1, 0, -1, 1, 1, -1, -1};

/* In cells of running. To lift a core is to put it down, climb, and take it up again. */
static const float CLIMB_COST = 1, LIFT_COST = 12, LEAP_COST = 8;
static const float AVOIDED_COST = 4096, AVOIDED_MARGIN = 0.1f;
enum { DEEPEST = 2 }; /* steps into an avoided place: onto its edge, and over it */
static const float LONGEST_LEAP = 1.6f;

typedef struct lattice_node {
    uint32_t search; /* the last that came here; the rest is stale if that is not this one */
    float cost, ground;
    int32_t slot;       /* in the heap */
    uint16_t bans : 12; /* a bit for each way of arriving */
    uint16_t avoided : 1, depth : 2;
    uint8_t way;
    uint8_t strides : 7; /* taken that way: more than one is a leap */
    uint8_t in_vent : 1;
} lattice_node;

struct hc_pathfinder {
    const hc_world *world;
    int64_t *effort;
    hc_grid grid; /* the world's, with `motions` */
    hc_motion *motions;
    hc_search search;
    hc_place start;
    uint32_t searches, bans_since;
    int width, height, stride; /* in nodes */
    lattice_node *nodes;
    int32_t *heap, *settled, *path;
    int heap_size, settled_count;
};

hc_pathfinder *hc_pathfinder_create(const hc_world *world, int64_t *effort, hc_error *error) {
    hc_pathfinder *f = hc_allocate(1, sizeof *f, error);
    if (!f) return NULL;
    size_t count = (size_t)world->grid.width * (size_t)world->grid.height * PER_CELL * PER_CELL;
    *f = (hc_pathfinder){.world = world,
                         .grid = world->grid,
                         .motions = hc_allocate((size_t)world->grid.mover_count, sizeof(hc_motion), error),
                         .width = world->grid.width * PER_CELL,
                         .height = world->grid.height * PER_CELL,
                         .nodes = hc_allocate(count, sizeof(lattice_node), error),
                         .heap = hc_allocate(count, sizeof(int32_t), error),
                         .settled = hc_allocate(count, sizeof(int32_t), error),
                         .path = hc_allocate(count, sizeof(int32_t), error)};
    f->effort = effort;
    f->grid.motions = f->motions;
    if (f->motions && f->nodes && f->heap && f->settled && f->path) return f;
    hc_pathfinder_destroy(f);
    return NULL;
}

void hc_pathfinder_destroy(hc_pathfinder *finder) {
    if (!finder) return;
    free(finder->motions);
    free(finder->nodes);
    free(finder->heap);
    free(finder->settled);
    free(finder->path);
    free(finder);
}

static float coordinate(int line) { return (float)(line >> 2) + OFFSETS[line & 3]; }
_Static_assert(PER_CELL == 4, "`coordinate` divides by it");

static hc_vec2 position_of(const hc_pathfinder *f, int index) {
    return (hc_vec2){coordinate(index % f->width), coordinate(index / f->width)};
}

static hc_waypoint waypoint_of(const hc_pathfinder *f, int index) {
    return (hc_waypoint){position_of(f, index), f->nodes[index].ground, index, f->nodes[index].strides > 1,
                         f->nodes[index].depth > 0};
}

float hc_pathfinder_ground(const hc_pathfinder *finder, hc_vec2 position) {
    float ground = hc_grid_ground(&finder->grid, position, HC_BODY_RADIUS);
    return ground <= HC_CLIMBABLE && !hc_prop_touched(finder->world, position) ? ground : INFINITY;
}

static bool avoids_cell(const hc_pathfinder *f, hc_vec2 point) {
    const hc_triggers *table = f->world->level->triggers;
    if (!hc_grid_holds(&f->grid, point)) return false;
    int key = hc_cell_index(f->world, point);
    for (const uint16_t *each = hc_waiting_begin(table, key); each < hc_waiting_end(table, key); each++) {
        const hc_trigger *trigger = &table->list[*each];
        ++*f->effort;
        if (f->search.cautions[*each] && trigger->event == HC_ON_ENTER &&
            !hc_area_has(trigger->area, f->start) && hc_trigger_is_armed(f->world, trigger))
            return true;
    }
    return false;
}

bool hc_pathfinder_avoids(const hc_pathfinder *finder, hc_vec2 position) {
    for (int corner = 0; finder->search.cautions && corner < 4; corner++)
        if (avoids_cell(finder, hc_along(position, (hc_vec2){corner & 1 ? 1 : -1, corner & 2 ? 1 : -1},
                                         AVOIDED_MARGIN)))
            return true;
    return false;
}

static lattice_node *node_at(hc_pathfinder *f, int x, int y) {
    lattice_node *n = &f->nodes[y * f->width + x];
    if (n->search == f->searches) return n;
    hc_vec2 position = {coordinate(x), coordinate(y)};
    *n = (lattice_node){f->searches,
                        INFINITY,
                        hc_pathfinder_ground(f, position),
                        UNQUEUED,
                        n->search > f->bans_since ? n->bans : 0,
                        .avoided = hc_pathfinder_avoids(f, position),
                        .way = NO_WAY,
                        .in_vent = hc_is_in_vent(f->world, position)};
    return n;
}

static void heap_put(hc_pathfinder *f, int slot, int32_t index) {
    f->heap[slot] = index;
    f->nodes[index].slot = slot;
}

static float cost_in(const hc_pathfinder *f, int slot) { return f->nodes[f->heap[slot]].cost; }

/* `from` is NULL at the start. */
static void relax(hc_pathfinder *f, const lattice_node *from, lattice_node *n, float cost, int way,
                  int strides) {
    if (from && from->depth && !n->avoided) return;
    if (from && n->avoided) cost += AVOIDED_COST;
    if (cost >= n->cost || (n->bans >> way & 1)) return;
    n->depth = from && n->avoided ? (from->depth + 1) & 3 : 0;
    n->strides = strides & 127;
    n->cost = cost;
    n->way = (uint8_t)way;
    int slot = n->slot == UNQUEUED ? f->heap_size++ : n->slot;
    for (; slot > 0 && cost_in(f, (slot - 1) / 2) > cost; slot = (slot - 1) / 2)
        heap_put(f, slot, f->heap[(slot - 1) / 2]);
    heap_put(f, slot, (int32_t)(n - f->nodes));
}

static int take_cheapest(hc_pathfinder *f) {
    int cheapest = f->heap[0], last = f->heap[--f->heap_size], slot = 0;
    for (int child = 1; child < f->heap_size; slot = child, child = 2 * child + 1) {
        child += child + 1 < f->heap_size && cost_in(f, child + 1) < cost_in(f, child);
        if (cost_in(f, child) >= f->nodes[last].cost) break;
        heap_put(f, slot, f->heap[child]);
    }
    heap_put(f, slot, last);
    f->nodes[cheapest].slot = SETTLED;
    return cheapest;
}

static int node_before(const hc_pathfinder *f, int index) {
    int way = f->nodes[index].way;
    return way == NO_WAY ? -1
                         : index - f->nodes[index].strides * f->stride * (WAY_Y[way] * f->width + WAY_X[way]);
}

static float climb_cost(const hc_pathfinder *f, const lattice_node *from) {
    if (!f->world->rules->stealth || from->in_vent) return INFINITY;
    return hc_is_laden(&f->world->players[0]) ? LIFT_COST : CLIMB_COST;
}

static bool is_within(const hc_pathfinder *f, int x, int y) {
    hc_area area = f->search.within;
    return x >= area.left * PER_CELL && y >= area.top * PER_CELL && x < (area.right + 1) * PER_CELL &&
           y < (area.bottom + 1) * PER_CELL;
}

/* From the mouth of a vent, straight through it onto the first thing to climb. */
static void relax_leap(hc_pathfinder *f, int index, int way) {
    const lattice_node *from = &f->nodes[index];
    int x = index % f->width, y = index / f->width;
    float floor = from->ground;
    for (int strides = 1;; strides++) {
        x += f->stride * WAY_X[way];
        y += f->stride * WAY_Y[way];
        if (!is_within(f, x, y)) return;
        lattice_node *to = node_at(f, x, y);
        float distance = hc_distance(position_of(f, index), (hc_vec2){coordinate(x), coordinate(y)});
        if (to->ground == INFINITY || distance > LONGEST_LEAP) return;
        if (to->ground > floor + HC_STEP_HEIGHT) {
            if (to->slot != SETTLED) relax(f, from, to, from->cost + distance + LEAP_COST, way, strides);
            return;
        }
        floor = to->ground;
    }
}

static void settle_next(hc_pathfinder *f) {
    int index = f->settled[f->settled_count++] = take_cheapest(f), x = index % f->width, y = index / f->width;
    const lattice_node *from = &f->nodes[index];
    const hc_rules *rules = f->world->rules;
    hc_vec2 here = {coordinate(x), coordinate(y)};
    float slowness = from->in_vent ? rules->run_speed / rules->crouch_speed : 1;
    bool leaps = f->search.leaps && !hc_is_laden(&f->world->players[0]);
    *f->effort += NODE_EFFORT;
    for (int way = 0; way < WAYS && from->depth < DEEPEST; way++) {
        int to_x = x + f->stride * WAY_X[way], to_y = y + f->stride * WAY_Y[way];
        if (!is_within(f, to_x, to_y)) continue;
        lattice_node *to = node_at(f, to_x, to_y);
        if (to->in_vent && !from->in_vent && leaps) relax_leap(f, index, way);
        if (to->slot == SETTLED || to->ground == INFINITY) continue;
        float cost = slowness * hc_distance(here, (hc_vec2){coordinate(to_x), coordinate(to_y)});
        if (to->ground > from->ground + HC_STEP_HEIGHT) cost += climb_cost(f, from);
        relax(f, from, to, from->cost + cost, way, 1);
    }
}

static int line_before(const hc_pathfinder *f, float value) {
    int line = (int)value * PER_CELL;
    while (coordinate(line + f->stride) <= value) line += f->stride;
    return line;
}

void hc_pathfinder_begin(hc_pathfinder *finder, hc_vec2 from, hc_search search) {
    const hc_world *world = finder->world;
    for (int i = 0; i < world->grid.mover_count; i++) {
        hc_place place = world->grid.data->mover_places[i];
        const hc_cell *cell = hc_cell_at(&world->grid, place.x, place.y);
        finder->motions[i] = world->motions[i];
        if (cell->shape == HC_SHAPE_DOOR) finder->motions[i].travel = hc_is_locked(world, cell) ? 0 : 1;
    }
    *finder->effort += world->grid.mover_count;
    finder->search = search;
    finder->start = hc_place_of(from);
    finder->searches++;
    finder->stride = search.fine ? 1 : 2;
    finder->heap_size = finder->settled_count = 0;
    float feet = hc_grid_ground(&finder->grid, from, HC_BODY_RADIUS);
    for (int corner = 0; corner < 4; corner++) {
        int x = line_before(finder, from.x) + finder->stride * (corner & 1),
            y = line_before(finder, from.y) + finder->stride * (corner >> 1);
        lattice_node *n = is_within(finder, x, y) ? node_at(finder, x, y) : NULL;
        if (n && n->ground <= feet + HC_STEP_HEIGHT)
            relax(finder, NULL, n, hc_distance(from, (hc_vec2){coordinate(x), coordinate(y)}), NO_WAY, 0);
    }
}

hc_motion *hc_pathfinder_motions(hc_pathfinder *finder) { return finder->motions; }

bool hc_pathfinder_nth(hc_pathfinder *finder, int n, hc_waypoint *point) {
    while (finder->settled_count <= n && finder->heap_size) settle_next(finder);
    if (finder->settled_count <= n) return false;
    ++*finder->effort;
    *point = waypoint_of(finder, finder->settled[n]);
    return true;
}

hc_path hc_pathfinder_path(hc_pathfinder *finder, hc_waypoint end) {
    int length = 0;
    for (int index = end.node; index >= 0; index = node_before(finder, index)) length++;
    for (int index = end.node, i = length; index >= 0; index = node_before(finder, index))
        finder->path[--i] = index;
    return (hc_path){finder->path, length};
}

hc_waypoint hc_path_at(const hc_pathfinder *finder, hc_path path, int index) {
    return waypoint_of(finder, path.nodes[index]);
}

void hc_pathfinder_ban_step(hc_pathfinder *finder, hc_waypoint to) {
    finder->nodes[to.node].bans |= 1u << finder->nodes[to.node].way & 0xFFF;
}

void hc_pathfinder_ban_stop(hc_pathfinder *finder, hc_waypoint point) {
    finder->nodes[point.node].bans |= STOP_BAN;
}

bool hc_pathfinder_may_stop(const hc_pathfinder *finder, hc_waypoint point) {
    return !(finder->nodes[point.node].bans & STOP_BAN);
}

void hc_pathfinder_lift_bans(hc_pathfinder *finder) { finder->bans_since = finder->searches; }
