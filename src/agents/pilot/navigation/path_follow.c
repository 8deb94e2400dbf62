/* Extracts a path from the search, and steers for the furthest cell on it that can be walked to in a
 * straight line. */
#include "agents/pilot/navigation/path_follow.h"

#include "base/assert.h"

/* In the walker's widths. */
static const float LOOK_AHEAD = 20, JUMP_LEAD = 1.2f, CLOSE_ENOUGH = 0.6f;
static const float USE_AIM = 14; /* degrees */

static bool is_pushed(const hc_nav_grid *nav, int gate) {
    return gate != HC_NO_GATE && nav->terrain->gates[gate].type == HC_GATE_PUSHWALL;
}

/* The cell of the pushwall that must be pushed to get from `from` to a cell along its track. */
static int wall_between(const hc_nav_grid *nav, int from, int to) {
    int width = nav->terrain->width, stride = from / width == to / width ? 1 : width;
    return from + (to > from ? stride : -stride);
}

void hc_path_follower_set(hc_path_follower *path, const hc_dijkstra *dijkstra, const hc_nav_grid *nav,
                          int goal, const hc_spot *spot) {
    HC_ASSERT(hc_dijkstra_reached(dijkstra, goal));
    int32_t ring[HC_MAX_PATH_CELLS];
    int length = 0;
    path->reaches_spot = true;
    for (int cell = goal; cell != HC_NO_CELL; cell = dijkstra->cells[cell].from) {
        bool pushed = is_pushed(nav, dijkstra->cells[cell].gate);
        if (pushed || hc_dijkstra_teleports(dijkstra, nav, cell)) {
            length = 0;
            path->reaches_spot = false;
        }
        ring[length++ % HC_MAX_PATH_CELLS] =
            pushed ? wall_between(nav, dijkstra->cells[cell].from, cell) : cell;
    }
    path->count = hc_mini(length, HC_MAX_PATH_CELLS);
    path->reaches_spot &= length == path->count;
    for (int i = 0; i < path->count; i++) {
        path->cells[i] = ring[(length - 1 - i) % HC_MAX_PATH_CELLS];
        path->points[i] = hc_nav_cell_point(nav, path->cells[i]);
    }
    path->at = path->aim = 0;
    path->spot = *spot;
}

/* One tick's steering, as it is worked out. */
typedef struct steering_context {
    hc_path_follower *path;
    const hc_nav_grid *nav;
    const hc_pilot_facts *facts;
    int cell;    /* that the pilot is in */
    float width; /* of the walker */
    hc_steering out;
} steering_context;

static float distance_to(const steering_context *s, int index) {
    return hc_distance(s->facts->position, s->path->points[index]);
}

static void head_for(steering_context *s, hc_vec2 point) {
    s->out.move = hc_unit(hc_sub(point, s->facts->position));
    if (hc_length(s->out.move) > 0) s->out.facing = hc_angle_of(s->out.move);
}

static void press(steering_context *s, uint32_t button) {
    if (s->path->press_cooldown) return;
    s->out.presses |= button;
    s->path->press_cooldown = s->path->press_interval;
}

/* Turns to a point, and presses Use once facing it. Returns whether it is facing it. */
static bool use(steering_context *s, hc_vec2 point) {
    s->out.facing = hc_angle_of(hc_sub(point, s->facts->position));
    s->out.must_face = true;
    bool faces = fabsf(hc_turn_between(s->facts->angle, s->out.facing)) < USE_AIM;
    if (faces) press(s, HC_PRESS_USE);
    return faces;
}

static hc_traversal traversal_into(const steering_context *s, int index) {
    return hc_nav_traversal(s->nav, hc_nav_heights(s->nav, s->path->cells[index - 1]),
                            hc_nav_heights(s->nav, s->path->cells[index]));
}

/* A survey gives a sliding wall where it will stop, so its track is unsafe until then. */
static bool is_being_swept(const steering_context *s, int index) {
    const hc_terrain *terrain = s->nav->terrain;
    if (!(terrain->cells[s->path->cells[index]].flags & HC_TERRAIN_TRACK)) return false;
    for (int i = 0; i < terrain->gate_count; i++)
        if (is_pushed(s->nav, i) && s->nav->survey->gates[i] == HC_GATE_MOVING &&
            hc_distance(terrain->gates[i].spot.position, s->path->points[index]) <
                (float)terrain->gates[i].slide * terrain->cell_size)
            return true;
    return false;
}

/* The first cell up to `last` that cannot simply be walked into, or the one after `last`. */
static int find_barrier(const steering_context *s, int last) {
    int index = s->path->at + 1;
    for (; index <= last; index++) {
        hc_traversal traversal = traversal_into(s, index);
        if (traversal == HC_TRAVERSE_NONE || traversal == HC_TRAVERSE_JUMP || is_being_swept(s, index)) break;
    }
    return index;
}

/* Whether to press Use now. Not with another door in between, which it would shut, and for a pushwall only
 * from the next cell, since it slides away from the pusher. */
static bool is_in_reach(const steering_context *s, int index, int gate) {
    const hc_path_follower *path = s->path;
    if (s->cell == path->cells[index - 1]) return true;
    if (is_pushed(s->nav, gate) || distance_to(s, index) > s->nav->walker.reach) return false;
    for (int i = path->at + 1; i < index; i++)
        if (s->nav->terrain->cells[path->cells[i]].sector) return false;
    return path->aim >= index - 1;
}

static int usable_gate(const steering_context *s, int cell) {
    const hc_nav_grid *nav = s->nav;
    for (int i = hc_nav_first_gate(nav, cell); i != HC_NO_GATE; i = nav->next_gate[i])
        if (nav->terrain->gates[i].type != HC_GATE_SWITCH && nav->survey->gates[i] == HC_GATE_READY &&
            !hc_gate_is_locked(&nav->terrain->gates[i], s->facts->keys))
            return i;
    return HC_NO_GATE;
}

static void meet_barrier(steering_context *s, int index) {
    const hc_path_follower *path = s->path;
    float gap = distance_to(s, index) - s->nav->terrain->cell_size / 2 - s->width / 2;
    if (traversal_into(s, index) == HC_TRAVERSE_JUMP) {
        if (path->aim == index && gap < JUMP_LEAD * s->width) press(s, HC_PRESS_JUMP);
        return;
    }
    int gate = usable_gate(s, path->cells[index]);
    bool presses_on = gate != HC_NO_GATE && (!is_in_reach(s, index, gate) || use(s, path->points[index]));
    if (!presses_on && path->aim == index && gap < CLOSE_ENOUGH * s->width) s->out.move = (hc_vec2){0};
}

/* A thin door leaves room in its own cell, and may shut while the pilot is on the near side of it. */
static bool is_shut_in(const steering_context *s) {
    hc_heights here = hc_nav_heights(s->nav, s->cell);
    hc_vec2 to_door = hc_sub(hc_nav_cell_point(s->nav, s->cell), s->facts->position);
    return here.ceiling <= here.floor && hc_dot(to_door, s->out.move) > 0 &&
           usable_gate(s, s->cell) != HC_NO_GATE;
}

/* Does what the spot asks for, at the end of the path. */
static void finish(steering_context *s) {
    const hc_spot *spot = &s->path->spot;
    float distance = hc_distance(s->facts->position, spot->position), near = CLOSE_ENOUGH * s->width;
    if (spot->act == HC_ACT_CROSS) {
        bool is_beyond = hc_dot(hc_sub(s->facts->position, spot->position), spot->toward) > 0;
        head_for(s, hc_along(spot->position, spot->toward, is_beyond ? -1 : 1));
        return;
    }
    head_for(s, spot->position);
    if (spot->act == HC_ACT_USE) {
        use(s, hc_add(spot->position, spot->toward));
        near = hc_maxf(near, 0.75f * spot->reach);
    }
    if (spot->act == HC_ACT_WAIT) near = hc_maxf(near, spot->reach);
    if (distance > near) return;
    s->out.move = (hc_vec2){0};
    s->out.arrived = true;
}

/* Where cells are small, the last one is easily overshot. */
static bool is_at_end(const steering_context *s) {
    const hc_path_follower *path = s->path;
    return s->cell == path->cells[path->count - 1] ||
           (s->nav->terrain->cell_size < s->width && path->aim == path->count - 1 &&
            distance_to(s, path->aim) < s->width);
}

/* Advances `at` to where the pilot is on the path. */
static void locate(steering_context *s, int look_ahead) {
    hc_path_follower *path = s->path;
    for (int i = path->at; i < hc_mini(path->at + look_ahead, path->count); i++) {
        if (path->cells[i] != s->cell) continue;
        path->at = i;
        return;
    }
    /* Corners are cut, so a cell of the path may be passed without being entered. */
    while (path->at + 1 < path->count && traversal_into(s, path->at + 1) == HC_TRAVERSE_WALK &&
           distance_to(s, path->at + 1) < distance_to(s, path->at) &&
           hc_nav_trace_walk(s->nav, s->facts->position, path->points[path->at + 1]) == 1)
        path->at++;
}

hc_steering hc_path_follower_steer(hc_path_follower *path, const hc_nav_grid *nav,
                                   const hc_pilot_facts *facts) {
    steering_context s = {path,
                          nav,
                          facts,
                          hc_nav_cell_at(nav, facts->position),
                          2 * nav->walker.radius,
                          .out.facing = facts->angle};
    path->press_cooldown -= path->press_cooldown > 0;
    s.out.arrived = path->count == 0;
    if (s.out.arrived) return s.out;
    int look_ahead = 2 + (int)(LOOK_AHEAD * s.width / nav->terrain->cell_size);
    locate(&s, look_ahead);
    int last = hc_mini(path->at + look_ahead, path->count - 1), barrier = find_barrier(&s, last);
    path->aim = hc_clampi(path->aim, hc_mini(path->at + 1, last), hc_maxi(barrier - 1, path->at + 1));
    path->aim = hc_mini(path->aim, last);
    while (path->aim + 1 < barrier &&
           hc_nav_trace_walk(nav, facts->position, path->points[path->aim + 1]) == 1)
        path->aim++;
    head_for(&s, path->points[path->aim]);
    if (is_shut_in(&s)) use(&s, hc_nav_cell_point(nav, s.cell));
    else if (barrier <= last) meet_barrier(&s, barrier);
    else if (path->reaches_spot && is_at_end(&s)) finish(&s);
    if (path->at < last && traversal_into(&s, path->at + 1) == HC_TRAVERSE_CRAWL)
        s.out.presses |= HC_PRESS_CROUCH;
    return s.out;
}
