/* Aligns itself with the grid from its rays, then follows the left wall. */
#include "agents/model/wall_follower.h"

#include <string.h>

#include "base/maths.h"

/* From the middle of a cell, LEFT_RAY meets the middle of the next cell's left side, 1.13 cells away. */
enum { LEFT_RAY = 2, AHEAD_RAY = HC_PERCEPT_RAYS / 2 - 1 /* and the next */ };
static const float OPEN_ON_LEFT = 1.4f, OPEN_AHEAD = 0.95f, FIGHTING_RANGE = 8;
/* Beyond this, the two middle rays could be on a corridor's sides. */
static const float SURE_DEPTH = 7;
enum { SETTLING_STEPS = 8, MAX_BUMPS = 3 };

static hc_plan plan_of(hc_plan_action action, float amount, const char *reason) {
    hc_plan plan = {.action = action, .amount = amount};
    hc_copy_line(plan.reason, sizeof plan.reason, hc_span_of(reason));
    return plan;
}

static hc_vec2 point_of(const hc_percept *p, int ray, float turned) {
    return hc_scale(hc_direction(hc_percept_bearing((float)ray) - turned), p->rays[ray].distance);
}

/* The turn that aligns it with the grid: the one that puts the most pairs of wall points on an axis. */
static float turn_to_align(const hc_percept *p) {
    enum { STEPS_PER_DEGREE = 4 };
    static const float TOLERANCE = 0.015f;
    float best = 0, best_score = 0;
    for (int step = -45 * STEPS_PER_DEGREE; step < 45 * STEPS_PER_DEGREE; step++) {
        float turn = (float)step / STEPS_PER_DEGREE, score = 0;
        hc_vec2 points[HC_PERCEPT_RAYS];
        for (int i = 0, count = 0; i < HC_PERCEPT_RAYS; i++) {
            if (p->rays[i].kind != HC_RAY_WALL) continue;
            points[count] = point_of(p, i, turn);
            for (int other = 0; other < count; other++) {
                hc_vec2 apart = hc_sub(points[count], points[other]);
                float stray = hc_minf(fabsf(apart.x), fabsf(apart.y)) / TOLERANCE;
                score += hc_maxf(1 - stray * stray, 0);
            }
            count++;
        }
        if (score > best_score) best = turn;
        best_score = hc_maxf(score, best_score);
    }
    return fabsf(best) < 0.6f ? 0 : best;
}

/* How far ahead the centre of this cell is, if a wall across the way shows that. */
static float way_to_middle(const hc_percept *p) {
    float depth = point_of(p, AHEAD_RAY, 0).x;
    bool sure = p->rays[AHEAD_RAY].kind == HC_RAY_WALL && p->rays[AHEAD_RAY + 1].kind == HC_RAY_WALL &&
                depth < SURE_DEPTH && fabsf(depth - point_of(p, AHEAD_RAY + 1, 0).x) < 0.05f;
    float offset = depth - (float)hc_floor(depth) - 0.5f;
    return sure && fabsf(offset) > 0.03f ? offset : 0;
}

static bool is_open(hc_reading ray, float beyond) {
    bool stops = ray.kind == HC_RAY_WALL || ray.kind == HC_RAY_COVER || ray.kind == HC_RAY_LOCKED ||
                 ray.kind == HC_RAY_OBSTACLE;
    return !stops || ray.distance > beyond;
}

static void apply_result(hc_wall_follower *f, const hc_plan_result *last) {
    if (last->action == HC_PLAN_TURN) f->turn_owed -= last->done;
    if (last->action != HC_PLAN_ADVANCE) return;
    f->walk_owed -= last->done;
    if (last->ending == HC_PLAN_DONE && last->amount > 0.5f) f->bumps = 0;
    if (last->ending != HC_PLAN_BLOCKED && last->ending != HC_PLAN_LOCKED_OUT) return;
    f->walk_owed = last->amount > 0 ? -last->done : 0;
    f->barred = true;
    f->open_on_left = false;
    if (++f->bumps > MAX_BUMPS) *f = (hc_wall_follower){.has_planned = true};
}

/* False if there is nobody to shoot. */
static bool fight(const hc_percept *p, hc_plan *plan) {
    int target = -1;
    for (int i = 0; i < HC_PERCEPT_RAYS; i++)
        if (p->rays[i].kind == HC_RAY_ENEMY && p->rays[i].distance < FIGHTING_RANGE &&
            (target < 0 || p->rays[i].distance < p->rays[target].distance))
            target = i;
    if (target < 0 || !p->ammo) return false;
    int last = target;
    while (last + 1 < HC_PERCEPT_RAYS && p->rays[last + 1].kind == HC_RAY_ENEMY) last++;
    float bearing = hc_percept_bearing((float)(target + last) / 2);
    if (target <= AHEAD_RAY && last > AHEAD_RAY) *plan = plan_of(HC_PLAN_FIRE, 2, "an enemy is dead ahead");
    /* Near the centre it turns by half, or it would swing past a narrow enemy for ever. */
    else
        *plan = plan_of(HC_PLAN_TURN, fabsf(bearing) < 4 ? bearing / 2 : bearing, "turning to face an enemy");
    return true;
}

static hc_plan turn(hc_wall_follower *f, float degrees, const char *reason) {
    f->turn_owed = degrees;
    f->barred = f->open_on_left = false;
    return plan_of(HC_PLAN_TURN, degrees, reason);
}

static hc_plan walk(hc_wall_follower *f, float cells, const char *reason) {
    f->walk_owed = cells;
    return plan_of(HC_PLAN_ADVANCE, cells, reason);
}

/* Looks all four ways, and steps to the middle of the cell on each. */
static hc_plan settle(hc_wall_follower *f, const hc_percept *p) {
    float askew = turn_to_align(p), offset = askew == 0 ? way_to_middle(p) : 0;
    if (f->settling++ % 2 == 0 && (askew != 0 || offset != 0))
        return askew != 0 ? turn(f, askew, "lining up with the walls")
                          : walk(f, offset, "stepping to the middle");
    f->settling += f->settling % 2;
    return turn(f, 90 + askew, "looking round, to get its bearings");
}

static hc_plan follow(hc_wall_follower *f, const hc_percept *p) {
    /* Four left turns in a row mean that it is circling open floor. */
    if (f->left_turns == 4) f->touching = false;
    if (f->touching && f->open_on_left) {
        f->left_turns++;
        return turn(f, -90, "the wall on the left has ended, so going round it");
    }
    if (f->barred || !is_open(p->rays[AHEAD_RAY], OPEN_AHEAD) ||
        !is_open(p->rays[AHEAD_RAY + 1], OPEN_AHEAD)) {
        f->touching = true;
        f->left_turns = 0;
        return turn(f, 90, "shut in on the left and ahead, so turning right");
    }
    f->open_on_left = is_open(p->rays[LEFT_RAY], OPEN_ON_LEFT);
    f->touching |= !f->open_on_left;
    if (!f->open_on_left) f->left_turns = 0;
    return walk(f, 1 + way_to_middle(p),
                f->touching ? "keeping the wall on the left" : "looking for a wall to follow");
}

hc_plan hc_wall_follower_plan(hc_wall_follower *f, const hc_percept *percept) {
    hc_plan plan;
    if (f->has_planned) apply_result(f, &percept->last);
    f->has_planned = true;
    if (fight(percept, &plan)) return plan;
    if (fabsf(f->turn_owed) > 0.05f) return plan_of(HC_PLAN_TURN, f->turn_owed, "turning back to its way");
    if (fabsf(f->walk_owed) > 0.05f) return walk(f, f->walk_owed, "stepping to the middle");
    return f->settling < SETTLING_STEPS ? settle(f, percept) : follow(f, percept);
}
