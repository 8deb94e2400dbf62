#include "agents/pilot/navigation/path_follow.h"

/* In the walker's widths. */
static const float LOOK_AHEAD = 20, JUMP_LEAD = 1.2f, CLOSE_ENOUGH = 0.6f;
static const float USE_AIM = 14; /* degrees */

static bool is_pushed(const hc_ground *ground, int gate) {
    return gate != HC_NO_GATE && ground->terrain->gates[gate].type == HC_GATE_PUSHWALL;
}

/* The pushwall that a cell further along its track was reached by. */
static int wall_between(const hc_ground *ground, int from, int to) {
    int width = ground->terrain->width, stride = from / width == to / width ? 1 : width;
    return from + (to > from ? stride : -stride);
}

void hc_path_follow_set(hc_path_follow *path_follow, const hc_dijkstra *dijkstra, const hc_ground *ground,
                        int goal, const hc_spot *spot) {
    int32_t ring[HC_PATH_FOLLOW_CELLS];
    int length = 0;
    path_follow->is_whole = true;
    for (int cell = goal; cell != HC_NO_CELL; cell = dijkstra->cells[cell].from) {
        bool pushed = is_pushed(ground, dijkstra->cells[cell].gate);
        if (pushed || hc_dijkstra_teleports(dijkstra, ground, cell)) {
            length = 0;
            path_follow->is_whole = false;
        }
        ring[length++ % HC_PATH_FOLLOW_CELLS] =
            pushed ? wall_between(ground, dijkstra->cells[cell].from, cell) : cell;
    }
    path_follow->count = hc_mini(length, HC_PATH_FOLLOW_CELLS);
    path_follow->is_whole &= length == path_follow->count;
    for (int i = 0; i < path_follow->count; i++) {
        path_follow->cells[i] = ring[(length - 1 - i) % HC_PATH_FOLLOW_CELLS];
        path_follow->points[i] = hc_ground_point(ground, path_follow->cells[i]);
    }
    path_follow->at = path_follow->aim = 0;
    path_follow->spot = *spot;
}

/* One tick's steering, as it is worked out. */
typedef struct helm {
    hc_path_follow *path_follow;
    const hc_ground *ground;
    const hc_pilot_facts *facts;
    int cell;    /* that the pilot is in */
    float width; /* of the walker */
    hc_steering out;
} helm;

static float distance_to(const helm *h, int index) {
    return hc_distance(h->facts->position, h->path_follow->points[index]);
}

static void head_for(helm *h, hc_vec2 point) {
    h->out.move = hc_unit(hc_sub(point, h->facts->position));
    if (hc_length(h->out.move) > 0) h->out.facing = hc_angle_of(h->out.move);
}

static void press(helm *h, uint32_t button) {
    if (h->path_follow->rest) return;
    h->out.presses |= button;
    h->path_follow->rest = h->path_follow->rest_ticks;
}

/* Returns whether the pilot faces it. */
static bool use(helm *h, hc_vec2 point) {
    h->out.facing = hc_angle_of(hc_sub(point, h->facts->position));
    h->out.must_face = true;
    bool faces = fabsf(hc_turn_between(h->facts->angle, h->out.facing)) < USE_AIM;
    if (faces) press(h, HC_PRESS_USE);
    return faces;
}

static hc_passage passage_into(const helm *h, int index) {
    return hc_ground_passage(h->ground, hc_ground_heights(h->ground, h->path_follow->cells[index - 1]),
                             hc_ground_heights(h->ground, h->path_follow->cells[index]));
}

/* A survey gives a sliding wall where it will stop, so until then its track cannot be trusted. */
static bool is_being_swept(const helm *h, int index) {
    const hc_terrain *terrain = h->ground->terrain;
    if (!(terrain->cells[h->path_follow->cells[index]].flags & HC_TERRAIN_TRACK)) return false;
    for (int i = 0; i < terrain->gate_count; i++)
        if (is_pushed(h->ground, i) && h->ground->survey->gates[i] == HC_GATE_MOVING &&
            hc_distance(terrain->gates[i].spot.position, h->path_follow->points[index]) <
                (float)terrain->gates[i].slide * terrain->cell_size)
            return true;
    return false;
}

/* The first cell up to `last` that cannot simply be walked into, or the one after `last`. */
static int find_barrier(const helm *h, int last) {
    int index = h->path_follow->at + 1;
    for (; index <= last; index++) {
        hc_passage passage = passage_into(h, index);
        if (passage == HC_PASSAGE_NONE || passage == HC_PASSAGE_JUMP || is_being_swept(h, index)) break;
    }
    return index;
}

/* Use would shut an open door that is nearer, and a pushwall goes the way that it is pushed. */
static bool is_in_reach(const helm *h, int index, int gate) {
    const hc_path_follow *path_follow = h->path_follow;
    if (h->cell == path_follow->cells[index - 1]) return true;
    if (is_pushed(h->ground, gate) || distance_to(h, index) > h->ground->walker.reach) return false;
    for (int i = path_follow->at + 1; i < index; i++)
        if (h->ground->terrain->cells[path_follow->cells[i]].sector) return false;
    return path_follow->aim >= index - 1;
}

static int gate_at_hand(const helm *h, int cell) {
    const hc_ground *ground = h->ground;
    for (int i = hc_ground_first_gate(ground, cell); i != HC_NO_GATE; i = ground->next_gate[i])
        if (ground->terrain->gates[i].type != HC_GATE_SWITCH && ground->survey->gates[i] == HC_GATE_READY &&
            !hc_gate_is_locked(&ground->terrain->gates[i], h->facts->keys))
            return i;
    return HC_NO_GATE;
}

static void meet_barrier(helm *h, int index) {
    const hc_path_follow *path_follow = h->path_follow;
    float gap = distance_to(h, index) - h->ground->terrain->cell_size / 2 - h->width / 2;
    if (passage_into(h, index) == HC_PASSAGE_JUMP) {
        if (path_follow->aim == index && gap < JUMP_LEAD * h->width) press(h, HC_PRESS_JUMP);
        return;
    }
    int gate = gate_at_hand(h, path_follow->cells[index]);
    bool presses_on =
        gate != HC_NO_GATE && (!is_in_reach(h, index, gate) || use(h, path_follow->points[index]));
    if (!presses_on && path_follow->aim == index && gap < CLOSE_ENOUGH * h->width) h->out.move = (hc_vec2){0};
}

/* A thin door leaves room in its own cell, and may shut while the pilot is on the near side of it. */
static bool is_shut_in(const helm *h) {
    hc_heights here = hc_ground_heights(h->ground, h->cell);
    hc_vec2 to_door = hc_sub(hc_ground_point(h->ground, h->cell), h->facts->position);
    return here.ceiling <= here.floor && hc_dot(to_door, h->out.move) > 0 &&
           gate_at_hand(h, h->cell) != HC_NO_GATE;
}

static void finish(helm *h) {
    const hc_spot *spot = &h->path_follow->spot;
    float distance = hc_distance(h->facts->position, spot->position), near = CLOSE_ENOUGH * h->width;
    if (spot->act == HC_ACT_CROSS) {
        bool is_beyond = hc_dot(hc_sub(h->facts->position, spot->position), spot->toward) > 0;
        head_for(h, hc_along(spot->position, spot->toward, is_beyond ? -1 : 1));
        return;
    }
    head_for(h, spot->position);
    if (spot->act == HC_ACT_USE) {
        use(h, hc_add(spot->position, spot->toward));
        near = hc_maxf(near, 0.75f * spot->reach);
    }
    if (spot->act == HC_ACT_WAIT) near = hc_maxf(near, spot->reach);
    if (distance > near) return;
    h->out.move = (hc_vec2){0};
    h->out.arrived = true;
}

/* Where cells are small, the last one is easily overshot. */
static bool is_at_end(const helm *h) {
    const hc_path_follow *path_follow = h->path_follow;
    return h->cell == path_follow->cells[path_follow->count - 1] ||
           (h->ground->terrain->cell_size < h->width && path_follow->aim == path_follow->count - 1 &&
            distance_to(h, path_follow->aim) < h->width);
}

static void locate(helm *h, int span) {
    hc_path_follow *path_follow = h->path_follow;
    for (int i = path_follow->at; i < hc_mini(path_follow->at + span, path_follow->count); i++) {
        if (path_follow->cells[i] != h->cell) continue;
        path_follow->at = i;
        return;
    }
    /* Corners are cut, so the course may be passed without being trodden. */
    while (path_follow->at + 1 < path_follow->count &&
           passage_into(h, path_follow->at + 1) == HC_PASSAGE_WALK &&
           distance_to(h, path_follow->at + 1) < distance_to(h, path_follow->at) &&
           hc_ground_walk(h->ground, h->facts->position, path_follow->points[path_follow->at + 1]) == 1)
        path_follow->at++;
}

hc_steering hc_path_follow_steer(hc_path_follow *path_follow, const hc_ground *ground,
                                 const hc_pilot_facts *facts) {
    helm h = {path_follow,
              ground,
              facts,
              hc_ground_cell(ground, facts->position),
              2 * ground->walker.radius,
              .out.facing = facts->angle};
    path_follow->rest -= path_follow->rest > 0;
    h.out.arrived = path_follow->count == 0;
    if (h.out.arrived) return h.out;
    int span = 2 + (int)(LOOK_AHEAD * h.width / ground->terrain->cell_size);
    locate(&h, span);
    int last = hc_mini(path_follow->at + span, path_follow->count - 1), barrier = find_barrier(&h, last);
    path_follow->aim = hc_clampi(path_follow->aim, hc_mini(path_follow->at + 1, last),
                                 hc_maxi(barrier - 1, path_follow->at + 1));
    path_follow->aim = hc_mini(path_follow->aim, last);
    while (path_follow->aim + 1 < barrier &&
           hc_ground_walk(ground, facts->position, path_follow->points[path_follow->aim + 1]) == 1)
        path_follow->aim++;
    head_for(&h, path_follow->points[path_follow->aim]);
    if (is_shut_in(&h)) use(&h, hc_ground_point(ground, h.cell));
    else if (barrier <= last) meet_barrier(&h, barrier);
    else if (path_follow->is_whole && is_at_end(&h)) finish(&h);
    if (path_follow->at < last && passage_into(&h, path_follow->at + 1) == HC_PASSAGE_CRAWL)
        h.out.presses |= HC_PRESS_CROUCH;
    return h.out;
}
