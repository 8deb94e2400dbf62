/* Weighted A* to a given cell, or Dijkstra to the nearest cell that passes a test, over four neighbours.
 * Costs are kept only in the heap, so a cell needs just a visited stamp and the heading from its parent,
 * which fit in the scratch bits of its belief word. */
#include "engine/mind/pathfinding.h"

#include <stdlib.h>

enum {
    COST_FREE = 2,
    COST_DOOR = 3,
    COST_UNKNOWN = 5,
    COST_WRONG_WAY = 2,
    COST_TURNING_BACK = 4,
    COST_EXPOSED = 5,
    COST_NEAR_THREAT = 10
};
/* The heuristic, per cell of Manhattan distance. Both weights exceed a free step's cost, which trades
 * slightly longer paths for far less searching. A far goal's exceeds an unknown step's too, or the guard
 * would stand for seconds comparing routes through places that it has never seen. */
enum { HEURISTIC_NEAR = 3, HEURISTIC_FAR = 6, NEAR = 12 /* cells */ };
enum { LAST_STAMP = HC_SEARCH_BITS >> 2 };
/* Expansions before a search settles for the best cell so far. A* counts from when it last got nearer, and
 * gives up sooner if its target is in a wall or a vent. */
enum { LOCAL_EXPANSIONS = 300, WALLED_EXPANSIONS = 200, A_STAR_EXPANSIONS = 2000, MAX_EXPANSIONS = 16384 };
/* The work that a line-of-sight test counts as, and the path cells that are checked and smoothed ahead. */
enum { LINE_WORK = 2, LOOK_AHEAD = 12, SHORTCUT = 5 };
/* Cells. */
static const float COVER_RANGE = 6, WAYPOINT_REACHED = 0.2f, GOAL_REACHED = 0.3f, ADJACENT = 1.3f;

static bool has_target_cell(const hc_path_query *query) {
    return query->type == HC_QUERY_GO || query->type == HC_QUERY_SNEAK;
}
static bool is_local(const hc_path_query *query) {
    return query->type == HC_QUERY_HIDE || query->type == HC_QUERY_FLANK;
}

static int steps_to_anchor(const hc_route *route, hc_place place) {
    return abs(place.x - (int)route->query.anchor.x) + abs(place.y - (int)route->query.anchor.y);
}

static int heuristic(const hc_route *route, hc_place place) {
    return route->heuristic_weight * steps_to_anchor(route, place);
}

static bool is_target_blocked(const hc_path_query *query, const hc_belief *belief) {
    return !hc_belief_is_passable(hc_belief_at(belief, hc_place_of(query->anchor)));
}

static int expansion_limit(const hc_path_query *query, const hc_belief *belief) {
    if (has_target_cell(query))
        return is_target_blocked(query, belief) ? WALLED_EXPANSIONS : A_STAR_EXPANSIONS;
    return is_local(query) ? LOCAL_EXPANSIONS : MAX_EXPANSIONS;
}

static int work_per_cell(const hc_path_query *query) {
    if (query->type == HC_QUERY_SNEAK) return 1 + 2 * LINE_WORK;
    return is_local(query) ? 1 + LINE_WORK : 1;
}

typedef struct path_node {
    hc_place place;
    int heading;
    int cost; /* f: the cost so far plus the heuristic */
} path_node;

/* The heap has a fixed size. When it is full, the costlier of the new node and the last leaf is dropped. */
static void heap_push(hc_route *route, path_node node) {
    uint64_t entry =
        (uint64_t)node.cost << 32 | (uint32_t)(node.heading << 24 | node.place.y << 12 | node.place.x);
    if (route->open_count == HC_OPEN_CELLS && entry > route->open[--route->open_count])
        entry = route->open[route->open_count];
    int slot = route->open_count++;
    for (; slot > 0 && route->open[(slot - 1) / 2] > entry; slot = (slot - 1) / 2)
        route->open[slot] = route->open[(slot - 1) / 2];
    route->open[slot] = entry;
}

hc_place hc_open_cell_place(uint64_t entry) {
    return hc_place_at((int)(entry & 0xFFF), (int)(entry >> 12 & 0xFFF));
}

static path_node heap_pop(hc_route *route) {
    HC_ASSERT(route->open_count > 0);
    uint64_t top = route->open[0], last = route->open[--route->open_count];
    int slot = 0;
    for (int child = 1; child < route->open_count; slot = child, child = 2 * child + 1) {
        child += route->open[child + 1] < route->open[child]; /* one past the end is `last` */
        if (last <= route->open[child]) break;
        route->open[slot] = route->open[child];
    }
    route->open[slot] = last;
    return (path_node){hc_open_cell_place(top), (int)(top >> 24 & 3), (int)(top >> 32)};
}

static bool is_stamped(const hc_route *route, hc_belief_word word) {
    return (word & HC_SEARCH_BITS) >> 2 == route->stamp;
}

bool hc_route_has_searched(const hc_route *route, const hc_belief *belief, hc_place place) {
    return route->stamp && is_stamped(route, hc_belief_at(belief, place));
}

static void stamp(hc_route *route, const hc_belief *belief, hc_place place, int heading) {
    HC_ASSERT(hc_belief_contains(belief, place.x, place.y));
    hc_belief_word *word = &belief->cells[place.y * belief->width + place.x];
    *word = (*word & ~(hc_belief_word)HC_SEARCH_BITS) | route->stamp << 2 | (hc_belief_word)heading;
    route->stamped = hc_area_include(route->stamped, place.x, place.y);
}

/* Stamps save clearing the grid for each search. It is cleared only when they wrap. */
static void take_new_stamp(hc_route *route, const hc_belief *belief) {
    if (route->stamp++ % LAST_STAMP != 0) return;
    hc_area area = route->stamped;
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            belief->cells[y * belief->width + x] &= ~(hc_belief_word)HC_SEARCH_BITS;
    route->stamp = 1;
    route->stamped = (hc_area){route->start.x, route->start.y, route->start.x, route->start.y};
}

void hc_route_begin(hc_route *route, const hc_belief *belief, hc_vec2 from, const hc_path_query *query) {
    route->query = *query;
    route->query.anchor = (hc_vec2){hc_clampf(query->anchor.x, 0.5f, (float)belief->width - 0.5f),
                                    hc_clampf(query->anchor.y, 0.5f, (float)belief->height - 0.5f)};
    route->status = HC_ROUTE_SEARCHING;
    route->start = route->goal = hc_place_of(from);
    route->count = route->next = route->open_count = 0;
    route->expansions_left = expansion_limit(&route->query, belief);
    route->best_error = HC_NEVER;
    bool careful = query->type == HC_QUERY_SNEAK || steps_to_anchor(route, route->start) <= NEAR;
    route->heuristic_weight = !has_target_cell(query) ? 0 : careful ? HEURISTIC_NEAR : HEURISTIC_FAR;
    take_new_stamp(route, belief);
    heap_push(route, (path_node){route->start, 0, heuristic(route, route->start)});
}

static bool is_beside_obstacle(const hc_belief *belief, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (hc_belief_is_occupied(hc_belief_at(belief, hc_place_beside(place, heading)))) return true;
    return false;
}

/* The goal test, as a distance: 0 ends the search, and HC_NEVER means that the cell is no use at all. */
static float goal_error(const hc_path_query *query, const hc_belief *belief, hc_place place) {
    hc_belief_word word = hc_belief_at(belief, place);
    if (query->type == HC_QUERY_FRONTIER) return hc_belief_unknown_side(belief, place) >= 0 ? 0 : HC_NEVER;
    hc_vec2 offset = hc_sub(hc_place_center(place), query->anchor);
    float distance = hc_length(offset);
    switch (query->type) {
    case HC_QUERY_SWEEP:
        return distance <= query->radius && hc_belief_last_seen(word) < query->since ? 0 : HC_NEVER;
    case HC_QUERY_HIDE:
        if (hc_belief_feature(word)) return HC_NEVER;
        return hc_maxf(query->radius - distance, 0) +
               (hc_belief_blocks_sight(belief, place, query->anchor, COVER_RANGE)
                    ? 0
                    : query->radius / (1 + distance));
    case HC_QUERY_FLANK:
        if (!hc_belief_is_free(word) || hc_belief_feature(word) || distance > query->radius ||
            distance < query->threat_radius ||
            hc_belief_blocks_sight(belief, place, query->anchor, query->radius))
            return HC_NEVER;
        return hc_maxf(
            (is_beside_obstacle(belief, place) ? 0.9f : 0.98f) - hc_dot(offset, query->side) / distance, 0);
    default: {
        bool beside_wall = distance < 1.6f && is_target_blocked(query, belief);
        return hc_same_place(place, hc_place_of(query->anchor)) || beside_wall ? 0 : distance;
    }
    }
}

/* The cost of entering a cell, or 0 if this query may not enter it. */
static int step_cost(const hc_path_query *query, const hc_belief *belief, hc_place place,
                     hc_belief_word word) {
    bool unknown = hc_belief_is_unknown(word);
    if (!hc_belief_is_passable(word) || (unknown && query->type == HC_QUERY_FRONTIER)) return 0;
    int cost = unknown ? COST_UNKNOWN : hc_belief_feature(word) ? COST_DOOR : COST_FREE;
    hc_vec2 center = hc_place_center(place), from_threat = hc_sub(center, query->threat);
    if (hc_dot(from_threat, from_threat) < query->threat_radius * query->threat_radius)
        cost += COST_NEAR_THREAT;
    if (query->type == HC_QUERY_SNEAK && !hc_belief_blocks_sight(belief, place, query->anchor, COVER_RANGE))
        cost += COST_EXPOSED;
    if (query->type != HC_QUERY_SWEEP && query->type != HC_QUERY_FRONTIER) return cost;
    hc_vec2 offset = hc_sub(center, query->anchor);
    float ahead = hc_dot(offset, query->side);
    if (query->type == HC_QUERY_FRONTIER)
        return cost + (ahead < -0.5f && hc_dot(offset, offset) < 2 ? COST_TURNING_BACK : 0);
    if (hc_length(offset) > query->radius + 2) return 0;
    return cost + (ahead < 0 ? COST_WRONG_WAY : 0);
}

static void expand(hc_route *route, const hc_belief *belief, hc_place place, int cost_so_far) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place next = hc_place_beside(place, heading);
        hc_belief_word word = hc_belief_at(belief, next);
        if (is_stamped(route, word)) continue;
        int cost = step_cost(&route->query, belief, next, word);
        if (cost == 0) continue;
        /* Cost depends only on the cell entered, so in Dijkstra the first way into a cell is the cheapest. */
        if (!has_target_cell(&route->query)) stamp(route, belief, next, heading);
        heap_push(route, (path_node){next, heading, cost_so_far + cost + heuristic(route, next)});
    }
}

/* Follows the parents back from the goal. A ring buffer keeps the cells nearest to the start. */
static void reconstruct_path(hc_route *route, const hc_belief *belief) {
    hc_place ring[HC_MAX_ROUTE_CELLS], place = route->goal;
    int length = 0;
    for (;; place = hc_place_beside(place, hc_heading_back((int)(hc_belief_at(belief, place) & 3)))) {
        /* The parents may come from a saved game, and lead nowhere or in a circle. */
        if (!is_stamped(route, hc_belief_at(belief, place)) || length > belief->width * belief->height) {
            route->status = HC_ROUTE_FAILED;
            return;
        }
        ring[length++ % HC_MAX_ROUTE_CELLS] = place;
        if (hc_same_place(place, route->start)) break;
    }
    route->count = hc_mini(length, HC_MAX_ROUTE_CELLS);
    for (int i = 0; i < route->count; i++) route->cells[i] = ring[(length - 1 - i) % HC_MAX_ROUTE_CELLS];
    route->next = route->count > 1;
    route->status = HC_ROUTE_FOLLOWING;
}

static int search(hc_route *route, const hc_belief *belief, int budget) {
    const hc_path_query *query = &route->query;
    int each = work_per_cell(query), work = 0;
    while (route->open_count && route->best_error > 0 && route->expansions_left > 0) {
        if (work + each > budget) return work;
        work += each;
        route->expansions_left--;
        path_node node = heap_pop(route);
        hc_place place = node.place;
        if (has_target_cell(query) && is_stamped(route, hc_belief_at(belief, place))) continue;
        stamp(route, belief, place, node.heading);
        float error = goal_error(query, belief, place);
        if (error < route->best_error) {
            route->best_error = error;
            route->goal = place;
            if (has_target_cell(query)) route->expansions_left = expansion_limit(query, belief);
        }
        expand(route, belief, place, node.cost - heuristic(route, place));
    }
    if (route->best_error < HC_NEVER) reconstruct_path(route, belief);
    else route->status = HC_ROUTE_FAILED;
    return work;
}

static bool needs_new_path(const hc_route *route, const hc_belief *belief) {
    for (int i = route->next; i < hc_mini(route->next + LOOK_AHEAD, route->count); i++)
        if (i > 0 && !hc_belief_is_passable(hc_belief_at(belief, route->cells[i]))) return true;
    return route->next == route->count;
}

static float distance_to(const hc_route *route, hc_vec2 position, int cell) {
    return hc_distance(position, hc_place_center(route->cells[cell]));
}

static bool is_straight_to(const hc_route *route, const hc_belief *belief, hc_vec2 position, int cell) {
    return hc_belief_can_walk_straight(belief, position, hc_place_center(route->cells[cell]));
}

/* String pulling: skips the waypoints that can be walked past in a straight line, and says whether there
 * were any. A sneaking guard skips one at most, since a short cut would cross the open. */
static bool smooth_path(hc_route *route, const hc_belief *belief, hc_vec2 position) {
    int first = route->next;
    int last = hc_mini(first + (route->query.type == HC_QUERY_SNEAK ? 1 : SHORTCUT), route->count - 1);
    while (route->next < last && distance_to(route, position, route->next + 1) < SHORTCUT &&
           is_straight_to(route, belief, position, route->next + 1))
        route->next++;
    return route->next > first;
}

/* A guard that was pushed off its path may have a wall between it and its waypoint, so it backs up. */
static void rejoin_path(hc_route *route, const hc_belief *belief, hc_vec2 position) {
    if (distance_to(route, position, route->next) < ADJACENT ||
        is_straight_to(route, belief, position, route->next))
        return;
    while (route->next > 0 && distance_to(route, position, route->next) >= ADJACENT &&
           distance_to(route, position, route->next - 1) < distance_to(route, position, route->next))
        route->next--;
}

int hc_route_work(hc_route *route, const hc_belief *belief, hc_vec2 position, int budget) {
    if (route->status == HC_ROUTE_FOLLOWING && needs_new_path(route, belief)) {
        hc_path_query again = route->query;
        hc_route_begin(route, belief, position, &again);
    }
    int work = route->status == HC_ROUTE_SEARCHING ? search(route, belief, budget) : 0;
    if (route->status == HC_ROUTE_FOLLOWING && !smooth_path(route, belief, position))
        rejoin_path(route, belief, position);
    HC_ASSERT(work <= budget && route->next <= route->count);
    return work;
}

bool hc_route_follow(hc_route *route, hc_vec2 position, hc_vec2 *waypoint) {
    for (; route->status == HC_ROUTE_FOLLOWING && route->next < route->count; route->next++) {
        bool last = hc_same_place(route->cells[route->next], route->goal);
        *waypoint = hc_place_center(route->cells[route->next]);
        if (hc_distance(position, *waypoint) > (last ? GOAL_REACHED : WAYPOINT_REACHED)) return true;
        if (last) route->status = HC_ROUTE_ARRIVED;
    }
    return false;
}
