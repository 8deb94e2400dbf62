/* As the body walks, a side ray's hit slides along the wall. Where the wall ends, the hit jumps. */
#include "agents/model/senses/openings.h"

#include "base/maths.h"

/* All in cells. */
static const float LEAST_JUMP = 0.4f; /* the least is to a door, which is set back half a cell */
static const float NEAREST_WALL = 0.15f, FARTHEST_WALL = 3.75f;
static const float LEAST_DEPTH = 0.85f; /* a side wall of the same cell is nearer */
static const float LONGEST_STEP = 0.5f; /* any longer is a teleport */
static const float LEVEL_WITH = 0.2f;   /* this far from an opening's middle, a body still fits through */

static bool is_door(hc_ray_kind kind) { return kind == HC_RAY_DOOR || kind == HC_RAY_LOCKED; }
static bool is_wall(hc_ray_kind kind) { return kind == HC_RAY_WALL || kind == HC_RAY_COVER; }

static hc_sighted_opening *sight(hc_opening_finder *f, bool on_right, hc_vec2 middle) {
    for (hc_sighted_opening *each = f->sighted; each < f->sighted + f->count; each++)
        if (each->on_right == on_right && fabsf(each->middle.x - middle.x) < 0.5f &&
            fabsf(each->middle.y - middle.y) < 0.5f)
            return each;
    f->is_flanked[on_right] = true;
    if (f->count == HC_MAX_SIGHTED_OPENINGS) return NULL;
    f->sighted[f->count] = (hc_sighted_opening){middle, HC_RAY_WALL, .on_right = on_right};
    return &f->sighted[f->count++];
}

/* The wall ended within a step of `before`. A far side one cell on places the opening more exactly. */
static void note_jump(hc_opening_finder *f, bool on_right, hc_vec2 before, hc_vec2 after, float step) {
    if (before.y < NEAREST_WALL || before.y > FARTHEST_WALL || after.x - before.x < LEAST_JUMP + step) return;
    hc_sighted_opening *opening = sight(f, on_right, (hc_vec2){before.x + step / 2 + 0.5f, before.y});
    if (!opening || opening->is_measured || fabsf(after.x - before.x - step / 2 - 1) > step / 2 + 0.02f)
        return;
    opening->middle.x = after.x - 0.5f;
    opening->is_measured = true;
}

/* The rays begin past the near side of an opening in the very next cell, so only its far side shows. */
static void note_far_side(hc_opening_finder *f, bool on_right, const hc_vec2 *hits, hc_ray_kind outermost) {
    static const float FARTHEST_SIDE = 1.75f;
    float far_side = hits[HC_SIDE_RAYS - 1].x;
    bool faces_us = is_door(outermost) ? far_side > hits[0].x + 0.1f : fabsf(hits[1].x - far_side) < 0.05f;
    if (faces_us && hits[0].y > LEAST_DEPTH && far_side - f->walked < FARTHEST_SIDE)
        sight(f, on_right, (hc_vec2){far_side - 0.5f, 0.5f});
}

/* What a ray meets between the walk and an opening blocks it. What it meets inside names it. */
static void note_contents(hc_opening_finder *f, bool on_right, hc_vec2 hit, hc_ray_kind kind) {
    for (hc_sighted_opening *each = f->sighted; each < f->sighted + f->count; each++) {
        float depth = hit.y - each->middle.y;
        if (each->on_right != on_right || fabsf(hit.x - each->middle.x) > 0.3f || depth > 0.8f) continue;
        if (is_wall(kind)) each->is_blocked |= depth < 0.1f;
        else if (kind == HC_RAY_OBSTACLE) each->is_blocked = true;
        else if (kind < HC_RAY_CREW && depth > 0 && !is_door(each->kind)) each->kind = kind;
    }
}

static void look_to_side(hc_opening_finder *f, bool on_right, const hc_reading *rays, float step) {
    hc_vec2 hits[HC_SIDE_RAYS];
    hc_reading side[HC_SIDE_RAYS];
    for (int i = 0; i < HC_SIDE_RAYS; i++) {
        side[i] = rays[on_right ? HC_PERCEPT_RAYS - 1 - i : i];
        hits[i] = hc_scale(hc_direction(-hc_percept_bearing((float)i)), side[i].distance);
        hits[i].x += f->walked;
    }
    f->is_flanked[on_right] |= is_wall(side[0].kind) && hits[0].y <= LEAST_DEPTH;
    if (!f->is_flanked[on_right] && is_wall(side[HC_SIDE_RAYS - 1].kind))
        note_far_side(f, on_right, hits, side[0].kind);
    for (int i = 0; i < HC_SIDE_RAYS; i++) {
        hc_vec2 *last = &f->last_hits[on_right][i];
        if (is_wall(side[i].kind) || is_door(side[i].kind)) note_jump(f, on_right, *last, hits[i], step);
        *last = is_wall(side[i].kind) ? hits[i] : (hc_vec2){0};
        note_contents(f, on_right, hits[i], side[i].kind);
    }
}

void hc_openings_look(hc_opening_finder *f, const hc_reading *rays, float step) {
    if (fabsf(step) > LONGEST_STEP) *f = (hc_opening_finder){0};
    else f->walked += step;
    look_to_side(f, false, rays, fabsf(step));
    look_to_side(f, true, rays, fabsf(step));
    f->has_looked = true;
}

float hc_openings_next(const hc_opening_finder *f) {
    float next = INFINITY;
    for (const hc_sighted_opening *each = f->sighted; each < f->sighted + f->count; each++)
        if (!each->is_blocked) next = hc_minf(next, each->middle.x - f->walked);
    return next;
}

/* Farthest back first, and then left before right. One at the same place on the same side is the same way. */
static void insert(hc_openings *passed, hc_opening opening) {
    int at = 0;
    for (const hc_opening *each = passed->list; each < passed->list + passed->count; each++) {
        if (each->on_right == opening.on_right && fabsf(each->back - opening.back) < 0.5f) return;
        at += each->back > opening.back || (each->back == opening.back && opening.on_right);
    }
    if (passed->count == HC_MAX_OPENINGS) return;
    for (int i = passed->count++; i > at; i--) passed->list[i] = passed->list[i - 1];
    passed->list[at] = opening;
}

hc_openings hc_openings_take_passed(hc_opening_finder *f) {
    hc_openings passed = {0};
    int kept = 0;
    for (const hc_sighted_opening *each = f->sighted; each < f->sighted + f->count; each++) {
        float back = f->walked - each->middle.x;
        if (back < -LEVEL_WITH) f->sighted[kept++] = *each;
        else if (!each->is_blocked)
            insert(&passed, (hc_opening){back < LEVEL_WITH ? 0 : (float)hc_round(10 * back) / 10, each->kind,
                                         each->on_right});
    }
    f->count = kept;
    return passed;
}
