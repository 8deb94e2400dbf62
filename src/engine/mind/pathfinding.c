/* Best-first search over four neighbours. Costs live in the heap, so a cell needs only a stamp and the
 * heading that reached it, which fit in the spare bits of its belief. */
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
/* Guesses at the cost of a cell still to go. Both are above a free step's, which gives paths a little
 * longer than the best for far less searching. A far goal's is above an unknown step's too, or the guard
 * would stand for seconds weighing ways through places that it knows nothing about. */
enum { GUESS_NEAR = 3, GUESS_FAR = 6, NEAR = 12 /* cells */ };
enum { LAST_STAMP = HC_SEARCH_BITS >> 2 };
/* Cells that a search looks at before it settles for the best so far. One that is aimed counts from when it
 * last got nearer, and expects little if its target is in a wall or a vent. */
enum { LOCAL_PATIENCE = 300, WALLED_PATIENCE = 200, AIMED_PATIENCE = 2000, LONGEST_PATIENCE = 16384 };
enum { LINE_WORK = 2, LOOK_AHEAD = 12, SHORTCUT = 5 };
static const float SCREEN_RANGE = 6, WAYPOINT_REACHED = 0.2f, GOAL_REACHED = 0.3f, NEXT_DOOR = 1.3f;

static bool is_aimed(const hc_errand *errand) {
    return errand->type == HC_ERRAND_GO || errand->type == HC_ERRAND_CREEP;
}
static bool is_local(const hc_errand *errand) {
    return errand->type == HC_ERRAND_HIDE || errand->type == HC_ERRAND_FLANK;
}

static int steps_to_anchor(const hc_route *route, hc_place place) {
    return abs(place.x - (int)route->errand.anchor.x) + abs(place.y - (int)route->errand.anchor.y);
}

static int guess(const hc_route *route, hc_place place) {
    return route->guess_per_cell * steps_to_anchor(route, place);
}

static bool is_walled_in(const hc_errand *errand, const hc_belief *belief) {
    return !hc_word_is_passable(hc_belief_at(belief, hc_place_of(errand->anchor)));
}

static int patience_for(const hc_errand *errand, const hc_belief *belief) {
    if (is_aimed(errand)) return is_walled_in(errand, belief) ? WALLED_PATIENCE : AIMED_PATIENCE;
    return is_local(errand) ? LOCAL_PATIENCE : LONGEST_PATIENCE;
}

static int work_per_cell(const hc_errand *errand) {
    if (errand->type == HC_ERRAND_CREEP) return 1 + 2 * LINE_WORK;
    return is_local(errand) ? 1 + LINE_WORK : 1;
}

typedef struct step {
    hc_place place;
    int heading;
    int cost; /* so far, and the guess of what is left */
} step;

/* When the heap is full a leaf, which is among the dearest, gives way. */
static void push(hc_route *route, step s) {
    uint64_t entry = (uint64_t)s.cost << 32 | (uint32_t)(s.heading << 24 | s.place.y << 12 | s.place.x);
    if (route->open_count == HC_OPEN_CELLS && entry > route->open[--route->open_count])
        entry = route->open[route->open_count];
    int slot = route->open_count++;
    for (; slot > 0 && route->open[(slot - 1) / 2] > entry; slot = (slot - 1) / 2)
        route->open[slot] = route->open[(slot - 1) / 2];
    route->open[slot] = entry;
}

static step pop(hc_route *route) {
    uint64_t top = route->open[0], last = route->open[--route->open_count];
    int slot = 0;
    for (int child = 1; child < route->open_count; slot = child, child = 2 * child + 1) {
        child += route->open[child + 1] < route->open[child]; /* one past the end is `last` */
        if (last <= route->open[child]) break;
        route->open[slot] = route->open[child];
    }
    route->open[slot] = last;
    return (step){hc_place_at((int)(top & 0xFFF), (int)(top >> 12 & 0xFFF)), (int)(top >> 24 & 3),
                  (int)(top >> 32)};
}

static bool is_stamped(const hc_route *route, hc_belief_word word) {
    return (word & HC_SEARCH_BITS) >> 2 == route->stamp;
}

static void stamp(hc_route *route, const hc_belief *belief, hc_place place, int heading) {
    hc_belief_word *word = &belief->cells[place.y * belief->width + place.x];
    *word = (*word & ~(hc_belief_word)HC_SEARCH_BITS) | route->stamp << 2 | (hc_belief_word)heading;
    route->stamped = hc_area_with(route->stamped, place.x, place.y);
}

static void take_new_stamp(hc_route *route, const hc_belief *belief) {
    if (route->stamp++ % LAST_STAMP != 0) return;
    hc_area area = route->stamped;
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            belief->cells[y * belief->width + x] &= ~(hc_belief_word)HC_SEARCH_BITS;
    route->stamp = 1;
    route->stamped = (hc_area){route->start.x, route->start.y, route->start.x, route->start.y};
}

void hc_route_begin(hc_route *route, const hc_belief *belief, hc_vec2 from, const hc_errand *errand) {
    route->errand = *errand;
    route->errand.anchor = (hc_vec2){hc_clampf(errand->anchor.x, 0.5f, (float)belief->width - 0.5f),
                                     hc_clampf(errand->anchor.y, 0.5f, (float)belief->height - 0.5f)};
    route->status = HC_ROUTE_SEARCHING;
    route->start = route->goal = hc_place_of(from);
    route->count = route->next = route->open_count = 0;
    route->patience = patience_for(&route->errand, belief);
    route->best_miss = HC_NEVER;
    bool careful = errand->type == HC_ERRAND_CREEP || steps_to_anchor(route, route->start) <= NEAR;
    route->guess_per_cell = !is_aimed(errand) ? 0 : careful ? GUESS_NEAR : GUESS_FAR;
    take_new_stamp(route, belief);
    push(route, (step){route->start, 0, guess(route, route->start)});
}

static bool is_beside_obstacle(const hc_belief *belief, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (hc_word_is_occupied(hc_belief_at(belief, hc_place_beside(place, heading)))) return true;
    return false;
}

/* How far a cell falls short of the errand: 0 ends the search, and HC_NEVER will not do at all. */
static float miss(const hc_errand *errand, const hc_belief *belief, hc_place place) {
    hc_belief_word word = hc_belief_at(belief, place);
    if (errand->type == HC_ERRAND_FRONTIER) return hc_belief_unknown_side(belief, place) >= 0 ? 0 : HC_NEVER;
    hc_vec2 offset = hc_sub(hc_place_center(place), errand->anchor);
    float distance = hc_length(offset);
    switch (errand->type) {
    case HC_ERRAND_SWEEP:
        return distance <= errand->radius && hc_word_seen(word) < errand->since ? 0 : HC_NEVER;
    case HC_ERRAND_HIDE:
        if (hc_word_feature(word)) return HC_NEVER;
        return hc_maxf(errand->radius - distance, 0) +
               (hc_belief_screens(belief, place, errand->anchor, SCREEN_RANGE)
                    ? 0
                    : errand->radius / (1 + distance));
    case HC_ERRAND_FLANK:
        if (!hc_word_is_free(word) || hc_word_feature(word) || distance > errand->radius ||
            distance < errand->berth || hc_belief_screens(belief, place, errand->anchor, errand->radius))
            return HC_NEVER;
        return hc_maxf(
            (is_beside_obstacle(belief, place) ? 0.9f : 0.98f) - hc_dot(offset, errand->side) / distance, 0);
    default: {
        bool beside_wall = distance < 1.6f && is_walled_in(errand, belief);
        return hc_same_place(place, hc_place_of(errand->anchor)) || beside_wall ? 0 : distance;
    }
    }
}

/* Of entering a cell, or 0 if the errand does not go there. */
static int step_cost(const hc_errand *errand, const hc_belief *belief, hc_place place, hc_belief_word word) {
    bool unknown = hc_word_is_unknown(word);
    if (!hc_word_is_passable(word) || (unknown && errand->type == HC_ERRAND_FRONTIER)) return 0;
    int cost = unknown ? COST_UNKNOWN : hc_word_feature(word) ? COST_DOOR : COST_FREE;
    hc_vec2 center = hc_place_center(place), from_threat = hc_sub(center, errand->threat);
    if (hc_dot(from_threat, from_threat) < errand->berth * errand->berth) cost += COST_NEAR_THREAT;
    if (errand->type == HC_ERRAND_CREEP && !hc_belief_screens(belief, place, errand->anchor, SCREEN_RANGE))
        cost += COST_EXPOSED;
    if (errand->type != HC_ERRAND_SWEEP && errand->type != HC_ERRAND_FRONTIER) return cost;
    hc_vec2 offset = hc_sub(center, errand->anchor);
    float ahead = hc_dot(offset, errand->side);
    if (errand->type == HC_ERRAND_FRONTIER)
        return cost + (ahead < -0.5f && hc_dot(offset, offset) < 2 ? COST_TURNING_BACK : 0);
    if (hc_length(offset) > errand->radius + 2) return 0;
    return cost + (ahead < 0 ? COST_WRONG_WAY : 0);
}

static void expand(hc_route *route, const hc_belief *belief, hc_place place, int cost_so_far) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place next = hc_place_beside(place, heading);
        hc_belief_word word = hc_belief_at(belief, next);
        if (is_stamped(route, word)) continue;
        int cost = step_cost(&route->errand, belief, next, word);
        if (cost == 0) continue;
        /* With no guess, the first way found into a cell is the cheapest, and it need not be queued twice. */
        if (!is_aimed(&route->errand)) stamp(route, belief, next, heading);
        push(route, (step){next, heading, cost_so_far + cost + guess(route, next)});
    }
}

/* Back from the goal, keeping the cells that come last, which are the first to be walked. */
static void trace(hc_route *route, const hc_belief *belief) {
    hc_place ring[HC_MAX_ROUTE_CELLS], place = route->goal;
    int length = 0;
    for (;; place = hc_place_beside(place, hc_heading_back((int)(hc_belief_at(belief, place) & 3)))) {
        ring[length++ % HC_MAX_ROUTE_CELLS] = place;
        if (hc_same_place(place, route->start)) break;
    }
    route->count = hc_mini(length, HC_MAX_ROUTE_CELLS);
    for (int i = 0; i < route->count; i++) route->cells[i] = ring[(length - 1 - i) % HC_MAX_ROUTE_CELLS];
    route->next = route->count > 1;
    route->status = HC_ROUTE_FOLLOWING;
}

static int search(hc_route *route, const hc_belief *belief, int budget) {
    const hc_errand *errand = &route->errand;
    int each = work_per_cell(errand), work = 0;
    while (route->open_count && route->best_miss > 0 && route->patience > 0) {
        if (work + each > budget) return work;
        work += each;
        route->patience--;
        step s = pop(route);
        hc_place place = s.place;
        if (is_aimed(errand) && is_stamped(route, hc_belief_at(belief, place))) continue;
        stamp(route, belief, place, s.heading);
        float short_by = miss(errand, belief, place);
        if (short_by < route->best_miss) {
            route->best_miss = short_by;
            route->goal = place;
            if (is_aimed(errand)) route->patience = patience_for(errand, belief);
        }
        expand(route, belief, place, s.cost - guess(route, place));
    }
    if (route->best_miss < HC_NEVER) trace(route, belief);
    else route->status = HC_ROUTE_FAILED;
    return work;
}

static bool needs_new_path(const hc_route *route, const hc_belief *belief) {
    for (int i = route->next; i < hc_mini(route->next + LOOK_AHEAD, route->count); i++)
        if (i > 0 && !hc_word_is_passable(hc_belief_at(belief, route->cells[i]))) return true;
    return route->next == route->count;
}

static float distance_to(const hc_route *route, hc_vec2 position, int cell) {
    return hc_distance(position, hc_place_center(route->cells[cell]));
}

static bool is_straight_to(const hc_route *route, const hc_belief *belief, hc_vec2 position, int cell) {
    return hc_belief_is_straight(belief, position, hc_place_center(route->cells[cell]));
}

/* False if there are none to cut. A creeping guard keeps to its path, since a short cut would cross the open.
 */
static bool cut_corners(hc_route *route, const hc_belief *belief, hc_vec2 position) {
    int first = route->next;
    int last = hc_mini(first + (route->errand.type == HC_ERRAND_CREEP ? 1 : SHORTCUT), route->count - 1);
    while (route->next < last && distance_to(route, position, route->next + 1) < SHORTCUT &&
           is_straight_to(route, belief, position, route->next + 1))
        route->next++;
    return route->next > first;
}

/* A guard that was jostled off its line may have a wall between it and its waypoint. */
static void rejoin(hc_route *route, const hc_belief *belief, hc_vec2 position) {
    if (distance_to(route, position, route->next) < NEXT_DOOR ||
        is_straight_to(route, belief, position, route->next))
        return;
    while (route->next > 0 && distance_to(route, position, route->next) >= NEXT_DOOR &&
           distance_to(route, position, route->next - 1) < distance_to(route, position, route->next))
        route->next--;
}

int hc_route_work(hc_route *route, const hc_belief *belief, hc_vec2 position, int budget) {
    if (route->status == HC_ROUTE_FOLLOWING && needs_new_path(route, belief)) {
        hc_errand again = route->errand;
        hc_route_begin(route, belief, position, &again);
    }
    int work = route->status == HC_ROUTE_SEARCHING ? search(route, belief, budget) : 0;
    if (route->status == HC_ROUTE_FOLLOWING && !cut_corners(route, belief, position))
        rejoin(route, belief, position);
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
