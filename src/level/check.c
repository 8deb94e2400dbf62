/* Whether a level can be won. A flood spreads from the start as far as a player could walk, takes up
 * the keys that it reaches, and pushes a wall only when it has nowhere else to go. A push cannot be
 * undone, so a failure is tried again with the pushes in other orders. A success is always a real way. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "level/level.h"

/* What is known of a cell. */
enum {
    REACHED = 1 << 0, /* from where the player is now */
    VISITED = 1 << 1, /* at any time, so what lay there was taken */
    PLUGGED = 1 << 2, /* a pushed wall rests here */
    VACATED = 1 << 3, /* its pushwall has gone */
    WALKED = 1 << 4,  /* an exit can be reached from it without climbing */
};

/* Effort counts the cells and things looked at. Once it is spent, no flood starts again. */
enum { MOST_ATTEMPTS = 256, MOST_EFFORT = 1 << 22 };

/* A door or pushwall that the flood came to, and the way that it was going. */
typedef struct approach {
    hc_place place;
    int heading;
} approach;

typedef struct flood {
    const hc_level *level;
    int difficulty;
    uint8_t *marks;
    hc_place *queue;
    int queued, spread;
    hc_place *walked;
    int walked_count;
    approach *approaches;
    int approach_count;
    uint32_t keys;
    hc_random random;
    int64_t effort;
    bool has_pushed;
} flood;

static uint8_t *mark_at(const flood *f, hc_place place) {
    return &f->marks[place.y * f->level->grid->width + place.x];
}
static const hc_cell *cell_at(const flood *f, hc_place place) {
    return hc_cell_at(f->level->grid, place.x, place.y);
}

static void reach(flood *f, hc_place place) {
    *mark_at(f, place) |= REACHED | VISITED;
    f->effort++;
    f->queue[f->queued++] = place;
}

/* Whether someone who can get onto `climb` can cross the edge of a cell that lies on a heading from its
 * centre, once any door or pushwall is out of the way. */
static bool edge_is_open(const hc_cell *cell, int heading, float climb) {
    if (cell->flags & (HC_CELL_OUTSIDE | HC_CELL_PROP)) return false;
    if (cell->height <= climb) return true;
    return hc_cell_is_diagonal(cell) ? hc_diagonal_edge_is_open(cell, heading)
                                     : cell->shape != HC_SHAPE_SOLID;
}

static bool can_cross(const flood *f, hc_place from, int heading, float climb) {
    return edge_is_open(cell_at(f, from), heading, climb) &&
           edge_is_open(cell_at(f, hc_place_beside(from, heading)), hc_heading_back(heading), climb);
}

static void spread(flood *f) {
    while (f->spread < f->queued) {
        hc_place from = f->queue[f->spread++];
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place to = hc_place_beside(from, heading);
            const hc_cell *cell = cell_at(f, to);
            if (!can_cross(f, from, heading, HC_CLIMBABLE) || (*mark_at(f, to) & (REACHED | PLUGGED)))
                continue;
            bool in_the_way = cell->height > HC_CLIMBABLE && (cell->shape == HC_SHAPE_PUSHWALL || cell->lock);
            if (in_the_way && !(*mark_at(f, to) & VACATED))
                f->approaches[f->approach_count++] = (approach){to, heading};
            else reach(f, to);
        }
    }
}

static bool unlock_doors(flood *f) {
    for (const hc_thing *thing = f->level->things; thing < f->level->things + f->level->thing_count; thing++)
        if (hc_thing_is_present(thing, f->difficulty) && (*mark_at(f, thing->place) & VISITED))
            f->keys |= 1u << HC_THING_KINDS[thing->type].key;
    for (int i = 0; i < f->approach_count; i++) {
        hc_place place = f->approaches[i].place;
        const hc_cell *cell = cell_at(f, place);
        if (cell->shape == HC_SHAPE_DOOR && (f->keys >> cell->lock & 1) && !(*mark_at(f, place) & REACHED))
            reach(f, place);
    }
    return f->spread < f->queued;
}

static bool takes_block(const flood *f, hc_place place) {
    const hc_cell *cell = cell_at(f, place);
    if (!hc_cell_takes_block(cell)) return false;
    uint8_t mark = *mark_at(f, place);
    return !(mark & PLUGGED) && (cell->shape == HC_SHAPE_OPEN || (mark & VACATED));
}

static void forget_reach(flood *f) {
    for (int i = 0; i < f->queued; i++) *mark_at(f, f->queue[i]) &= (uint8_t)~REACHED;
    f->queued = f->spread = f->approach_count = 0;
}

static bool push_wall(flood *f, approach push) {
    if (cell_at(f, push.place)->shape != HC_SHAPE_PUSHWALL || (*mark_at(f, push.place) & VACATED))
        return false;
    hc_place rest = push.place;
    int moved = 0;
    for (; moved < HC_PUSHWALL_REACH && takes_block(f, hc_place_beside(rest, push.heading)); moved++)
        rest = hc_place_beside(rest, push.heading);
    bool may_cut_way_back = *mark_at(f, rest) & REACHED;
    if (moved == 0 || (may_cut_way_back && f->effort >= MOST_EFFORT)) return false;
    if (may_cut_way_back) forget_reach(f);
    *mark_at(f, rest) |= PLUGGED;
    *mark_at(f, push.place) |= VACATED;
    f->has_pushed = true;
    reach(f, push.place);
    return true;
}

static bool push_any_wall(flood *f) {
    int first = hc_random_int(&f->random, 0, f->approach_count);
    for (int i = 0; i < f->approach_count; i++)
        if (push_wall(f, f->approaches[(first + i) % f->approach_count])) return true;
    return false;
}

/* Whether a cell next to a place has a mark, and is open toward it. */
static bool is_beside(const flood *f, hc_place place, uint8_t mark) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place beside = hc_place_beside(place, heading);
        if (edge_is_open(cell_at(f, beside), hc_heading_back(heading), HC_CLIMBABLE) &&
            (*mark_at(f, beside) & mark))
            return true;
    }
    return false;
}

static bool is_goal(const hc_thing *thing, int difficulty) {
    hc_label role = hc_thing_role(thing);
    return (role == HC_LABEL_SURVIVOR || role == HC_LABEL_OBJECTIVE || thing->type == HC_THING_CORE) &&
           hc_thing_is_present(thing, difficulty);
}

/* Whether a goal has to get to an exit, which it must do without climbing. */
static bool is_brought_out(const hc_level *level, const hc_thing *goal) {
    return goal->type == HC_THING_CORE || (goal->type == HC_THING_SURVIVOR && level->blueprint.escort);
}

/* An exit, a switch, or an enemy whose fall ends the level. */
static bool is_way_out(const hc_thing *thing, int difficulty) {
    return hc_thing_role(thing) == HC_LABEL_EXIT ||
           (HC_THING_KINDS[thing->type].ends_level && hc_thing_is_present(thing, difficulty));
}

static bool is_reached(const flood *f, hc_place place) {
    return !(cell_at(f, place)->flags & HC_CELL_OUTSIDE) && (*mark_at(f, place) & REACHED);
}

static bool can_leave_by(const flood *f, const hc_thing *way) {
    if (way->type != HC_THING_SWITCH) return is_reached(f, way->place);
    return is_reached(f, hc_place_beside(way->place, HC_EAST)) ||
           is_reached(f, hc_place_beside(way->place, HC_WEST));
}

/* Every goal and any one exit must be reached. Returns one that is not, or NULL. */
static const hc_thing *unreached_goal(const flood *f) {
    const hc_thing *exit = NULL;
    bool exit_reached = false;
    for (const hc_thing *thing = f->level->things; thing < f->level->things + f->level->thing_count;
         thing++) {
        uint8_t mark = *mark_at(f, thing->place);
        bool used_from_beside = hc_thing_role(thing) == HC_LABEL_OBJECTIVE;
        if (is_goal(thing, f->difficulty) &&
            !(used_from_beside ? is_beside(f, thing->place, VISITED) : mark & VISITED))
            return thing;
        if (!is_way_out(thing, f->difficulty)) continue;
        exit = thing;
        exit_reached |= can_leave_by(f, thing);
    }
    return exit_reached ? NULL : exit;
}

/* The flood also reaches a low door or pushwall by climbing over it. */
static bool is_clear_for_walking(const flood *f, hc_place place) {
    const hc_cell *cell = cell_at(f, place);
    uint8_t mark = *mark_at(f, place);
    if ((mark & (REACHED | WALKED)) != REACHED) return false;
    return cell->shape == HC_SHAPE_PUSHWALL ? mark & VACATED : !cell->lock || (f->keys >> cell->lock & 1);
}

static void walk_to(flood *f, hc_place place) {
    if (!is_clear_for_walking(f, place)) return;
    *mark_at(f, place) |= WALKED;
    f->effort++;
    f->walked[f->walked_count++] = place;
}

static void walk_from_exits(flood *f) {
    while (f->walked_count) *mark_at(f, f->walked[--f->walked_count]) &= (uint8_t)~WALKED;
    for (int i = 0; i < f->level->thing_count; i++)
        if (f->level->things[i].type == HC_THING_EXIT) walk_to(f, f->level->things[i].place);
    for (int next = 0; next < f->walked_count; next++)
        for (int heading = 0; heading < HC_HEADINGS; heading++)
            if (can_cross(f, f->walked[next], heading, HC_STEP_HEIGHT))
                walk_to(f, hc_place_beside(f->walked[next], heading));
}

/* Returns a goal that has no walking way to an exit, or NULL. A core on cover can be carried down. */
static const hc_thing *stranded_goal(flood *f) {
    bool has_walked = false;
    for (const hc_thing *thing = f->level->things; thing < f->level->things + f->level->thing_count;
         thing++) {
        if (!is_goal(thing, f->difficulty) || !is_brought_out(f->level, thing)) continue;
        if (f->effort >= MOST_EFFORT && !has_walked) return thing;
        if (!has_walked) walk_from_exits(f);
        has_walked = true;
        if (!(*mark_at(f, thing->place) & WALKED) &&
            !(cell_at(f, thing->place)->shape == HC_SHAPE_SOLID && is_beside(f, thing->place, WALKED)))
            return thing;
    }
    return NULL;
}

/* Returns a goal that it could not reach, or NULL. */
static const hc_thing *attempt(flood *f) {
    const hc_thing *missing;
    forget_reach(f);
    memset(f->marks, 0, (size_t)f->level->grid->width * (size_t)f->level->grid->height);
    f->keys = 0;
    reach(f, f->level->start.place);
    do {
        spread(f);
        missing = unreached_goal(f);
        if (!missing) missing = stranded_goal(f);
        f->effort += f->level->thing_count + f->approach_count;
    } while (missing && (unlock_doors(f) || push_any_wall(f)));
    return missing;
}

static void solve(flood *f, hc_level_report *report) {
    const hc_thing *missing = attempt(f);
    const char *fault = unreached_goal(f) ? "cannot be reached" : "has no way to an exit without climbing";
    for (int tried = 1; missing && f->has_pushed && tried < MOST_ATTEMPTS && f->effort < MOST_EFFORT; tried++)
        if (!attempt(f)) missing = NULL;
    report->solvable = !missing;
    if (missing)
        snprintf(report->obstacle, sizeof report->obstacle, "the %s at %d,%d %s",
                 HC_THING_KINDS[missing->type].name, missing->place.x, missing->place.y, fault);
}

/* Only survivors who need no escort make a level that can be won with no exit. */
static bool can_end(const hc_level *level, int difficulty, hc_level_report *report) {
    for (int i = 0; i < level->thing_count; i++)
        if (is_way_out(&level->things[i], difficulty)) return true;
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (!is_goal(thing, difficulty) || (thing->type == HC_THING_SURVIVOR && !level->blueprint.escort))
            continue;
        snprintf(report->obstacle, sizeof report->obstacle,
                 "the %s at %d,%d needs an exit, and there is none", HC_THING_KINDS[thing->type].name,
                 thing->place.x, thing->place.y);
        return false;
    }
    if (!report->survivors)
        snprintf(report->obstacle, sizeof report->obstacle, "it has no survivor and no exit");
    return report->survivors;
}

static hc_level_report count_contents(const hc_level *level, int difficulty) {
    const hc_grid *grid = level->grid;
    hc_level_report report = {
        .width = grid->width,
        .height = grid->height,
        .start_x = level->start.place.x,
        .start_y = level->start.place.y,
        .enemies = hc_level_count(level, HC_LABEL_ENEMY, difficulty),
        .survivors = hc_level_count(level, HC_LABEL_SURVIVOR, difficulty),
    };
    for (int i = 0; i < grid->mover_count; i++) {
        hc_place place = grid->data->mover_places[i];
        report.doors += hc_cell_at(grid, place.x, place.y)->shape == HC_SHAPE_DOOR;
    }
    report.pushwalls = grid->mover_count - report.doors;
    return report;
}

bool hc_level_check(const hc_level *level, int difficulty, hc_level_report *report, hc_error *error) {
    difficulty = hc_difficulty_resolve(difficulty, error);
    if (!difficulty) return false;
    *report = count_contents(level, difficulty);
    if (!can_end(level, difficulty, report)) return true;
    size_t cells = (size_t)report->width * (size_t)report->height;
    flood f = {
        .level = level,
        .difficulty = difficulty,
        .random = hc_random_stream(0, HC_STREAM_DRIVER),
        .marks = hc_allocate(cells, sizeof *f.marks, error),
        .queue = hc_allocate(cells, sizeof *f.queue, error),
        .walked = hc_allocate(cells, sizeof *f.walked, error),
        .approaches =
            hc_allocate((size_t)level->grid->mover_count * HC_HEADINGS, sizeof *f.approaches, error),
    };
    bool allocated = f.marks && f.queue && f.walked && f.approaches;
    if (allocated) solve(&f, report);
    free(f.marks);
    free(f.queue);
    free(f.walked);
    free(f.approaches);
    return allocated;
}
