/* What to tell a player to do next: the nearest goal that is left, or the key that it needs first. */
#include "engine/sim/view/next_task.h"

#include <stdlib.h>
#include <string.h>

#include "engine/sim/alarm/alarm.h"

static const uint32_t UNREACHED = UINT32_MAX; /* no door has the lock of bit 0 */
enum { STRAGGLING = 14 /* steps behind */ };

typedef struct lock_flood_fill {
    hc_world *world;
    hc_place *queue, *doors;
    bool *opened; /* for each mover, whether some trigger opens it */
    int queued, spread, door_count;
} lock_flood_fill;

static uint32_t *locks_at(const hc_world *world, hc_place place) {
    return &world->locks_before[place.y * world->grid.width + place.x];
}

static bool can_cross(const hc_cell *cell, int heading) {
    if (cell->flags & HC_CELL_OUTSIDE) return false;
    if (cell->height <= HC_CLIMBABLE || (cell->flags & HC_CELL_EXIT)) return true;
    return hc_cell_is_diagonal(cell) ? hc_diagonal_edge_is_open(cell, heading)
                                     : cell->shape != HC_SHAPE_SOLID && cell->shape != HC_SHAPE_BARS;
}

static void spread(lock_flood_fill *f) {
    const hc_grid *grid = &f->world->grid;
    while (f->spread < f->queued) {
        hc_place from = f->queue[f->spread++];
        const hc_cell *here = hc_cell_at(grid, from.x, from.y);
        for (int heading = 0; heading < HC_HEADINGS && !(here->flags & (HC_CELL_PROP | HC_CELL_FULL));
             heading++) {
            hc_place to = hc_place_beside(from, heading);
            const hc_cell *cell = hc_cell_at(grid, to.x, to.y);
            if (!can_cross(here, heading) || !can_cross(cell, hc_heading_back(heading)) ||
                *locks_at(f->world, to) != UNREACHED)
                continue;
            bool needs_key = cell->lock && !f->opened[cell->mover];
            *locks_at(f->world, to) = *locks_at(f->world, from) | (needs_key ? 1u << cell->lock : 0);
            if (needs_key) f->doors[f->door_count++] = to;
            else f->queue[f->queued++] = to;
        }
    }
}

static void unlock(lock_flood_fill *f) {
    const hc_level *level = f->world->level;
    uint32_t keys = f->world->belongings.keys;
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (hc_thing_is_present(thing, f->world->difficulty) &&
            *locks_at(f->world, thing->place) != UNREACHED)
            keys |= 1u << hc_thing_kind(level, thing)->key;
    for (int i = f->door_count - 1; i >= 0; i--) {
        if (!(keys >> hc_cell_at(&f->world->grid, f->doors[i].x, f->doors[i].y)->lock & 1)) continue;
        f->queue[f->queued++] = f->doors[i];
        f->doors[i] = f->doors[--f->door_count];
    }
}

bool hc_locks_survey(hc_world *world, hc_error *error) {
    if (!world->locks_before) return true;
    size_t cells = (size_t)world->grid.width * (size_t)world->grid.height;
    hc_place *places = hc_allocate(cells + (size_t)world->grid.mover_count, sizeof *places, error);
    if (!places) return false;
    bool opened[HC_MAX_MOVERS] = {0};
    const hc_triggers *table = world->level->triggers;
    for (int i = 0; table && i < table->action_count; i++)
        if (table->actions[i].verb == HC_VERB_OPEN) opened[table->actions[i].subject] = true;
    lock_flood_fill f = {
        .world = world, .opened = opened, .queue = places, .doors = places + cells, .queued = 1};
    for (size_t i = 0; i < cells; i++) world->locks_before[i] = UNREACHED;
    f.queue[0] = world->level->start.place;
    *locks_at(world, f.queue[0]) = 0;
    for (; f.spread < f.queued; unlock(&f)) spread(&f);
    free(places);
    return true;
}

static uint32_t keys_lacking(const hc_world *world, hc_vec2 point) {
    uint32_t locks = world->locks_before ? *locks_at(world, hc_place_of(point)) : 0;
    return locks == UNREACHED ? 0 : locks & ~world->state->keys;
}

bool hc_is_open_to_crew(const hc_world *world, hc_vec2 point) { return !keys_lacking(world, point); }

typedef struct task_chooser {
    const hc_world *world;
    hc_vec2 from;
    hc_next_step best;
    float cost;
} task_chooser;

/* A goal that is open comes before one behind a lock, and then the nearer first. */
static void consider(task_chooser *c, hc_next_step step) {
    float cost =
        hc_distance(c->from, step.place) + (keys_lacking(c->world, step.place) ? 2 * HC_MAX_GRID_SIDE : 0);
    if (c->best.task && cost >= c->cost) return;
    c->best = step;
    c->cost = cost;
}

static hc_next_step task_for(const hc_world *world, const hc_item *item) {
    hc_next_step step = {.place = item->position};
    if (world->has_cores && hc_is_stray_core(world, item)) step.task = HC_TASK_FETCH_CORE;
    if (hc_item_is(world, item, HC_ROLE_TERMINAL) && item->amount < HC_COPY_TICKS) {
        step.task = item->amount ? HC_TASK_GUARD_COPY : HC_TASK_START_COPY;
        step.progress = (float)item->amount / HC_COPY_TICKS;
    }
    return step;
}

static void consider_goals(task_chooser *c, const hc_player *player) {
    const hc_world *world = c->world;
    for (const hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count;
         each++) {
        if (hc_survivor_awaits(world, each, player))
            consider(c, (hc_next_step){HC_TASK_RESCUE, .place = each->position});
        if (each->state == HC_SURVIVOR_FOLLOWING && &world->players[each->escort] == player &&
            each->steps_behind > STRAGGLING)
            consider(c, (hc_next_step){HC_TASK_GO_BACK, .place = each->position});
    }
    for (const hc_item *item = world->items; item < world->items + world->items_used; item++) {
        hc_next_step step = task_for(world, item);
        if (step.task && !(step.task == HC_TASK_FETCH_CORE && player->inventory.counts[HC_GEAR_CORE]))
            consider(c, step);
    }
}

static void consider_all(task_chooser *c, hc_role role, hc_task task) {
    for (const hc_item *item = c->world->items; item < c->world->items + c->world->items_used; item++)
        if (hc_item_is(c->world, item, role) && item->amount == 0)
            consider(c, (hc_next_step){task, .place = item->position});
}

/* A secret way is for the player to find. */
static void consider_switches(task_chooser *c) {
    const hc_grid *grid = &c->world->grid;
    for (const hc_item *item = c->world->items; item < c->world->items + c->world->items_used; item++) {
        if (!hc_item_is(c->world, item, HC_ROLE_SWITCH)) continue;
        hc_place place = hc_place_of(item->position);
        bool secret =
            (hc_cell_at(grid, place.x - 1, place.y)->flags | hc_cell_at(grid, place.x + 1, place.y)->flags) &
            HC_CELL_SECRET_WAY;
        bool unreachable = c->world->locks_before && *locks_at(c->world, place) == UNREACHED;
        if (!secret && !unreachable) consider(c, (hc_next_step){HC_TASK_EXIT, .place = item->position});
    }
}

/* Those that drop one of some keys, or with none those whose fall ends the level. */
static void consider_bosses(task_chooser *c, uint32_t keys) {
    for (const hc_enemy *enemy = c->world->enemies; enemy < c->world->enemies + c->world->enemy_count;
         enemy++) {
        const hc_kind *kind = hc_enemy_kind(c->world, enemy);
        if (enemy->health > 0 && (keys ? keys >> kind->key & 1 : kind->wins_level))
            consider(c, (hc_next_step){HC_TASK_DEFEAT, .place = enemy->position});
    }
}

static hc_task way_out(const hc_world *world, const hc_player *player) {
    if (world->state->countdown) return HC_TASK_ESCAPE;
    if (hc_is_escorting(world, player)) return HC_TASK_ESCORT;
    return player->inventory.counts[HC_GEAR_CORE] ? HC_TASK_CARRY_CORE : HC_TASK_EXIT;
}

/* The key may be behind a lock of its own. */
hc_next_step hc_key_first(const hc_world *world, hc_vec2 from, hc_next_step step) {
    if (!step.task || step.task == HC_TASK_OWN || hc_worded_task(world).text) return step;
    for (int depth = 0; depth < HC_MAX_KEYS && keys_lacking(world, step.place); depth++) {
        task_chooser c = {.world = world, .from = from};
        for (const hc_item *item = world->items; item < world->items + world->items_used; item++) {
            hc_key key = (hc_key)hc_item_kind(world, item)->key;
            if (keys_lacking(world, step.place) >> key & 1)
                consider(&c, (hc_next_step){HC_TASK_FIND_KEY, key, .place = item->position});
        }
        consider_bosses(&c, keys_lacking(world, step.place));
        if (!c.best.task) break;
        step = c.best;
    }
    return step;
}

static hc_next_step step_of(hc_own_task task) {
    if (!task.text) return (hc_next_step){0};
    return (hc_next_step){task.has_place ? HC_TASK_OWN_PLACE : HC_TASK_OWN, .place = task.place,
                          .text = task.text};
}

/* Sabotage comes after the other goals, since it starts the clock. */
hc_next_step hc_goal_from(const hc_world *world, const hc_player *player, hc_vec2 from) {
    task_chooser c = {.world = world, .from = from};
    if (hc_worded_task(world).text) return step_of(hc_worded_task(world));
    consider_goals(&c, player);
    if (!c.best.task) consider_all(&c, HC_ROLE_REGULATOR, HC_TASK_SABOTAGE);
    if (!c.best.task) {
        consider_all(&c, HC_ROLE_EXIT, way_out(world, player));
        c.best = hc_lockdown_task(world, player, c.best);
    }
    if (!c.best.task) consider_switches(&c);
    if (!c.best.task) consider_bosses(&c, 0);
    if (!c.best.task) c.best = step_of(hc_winning_task(world, player));
    return c.best;
}

hc_next_step hc_next_step_for(const hc_world *world, const hc_player *player) {
    return hc_key_first(world, player->position, hc_goal_from(world, player, player->position));
}
