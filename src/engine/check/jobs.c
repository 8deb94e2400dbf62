/* Listing the jobs that are left, and carrying each out. */
#include "engine/check/jobs.h"

/* Cells. No job is done from further than the first, and the second allows for stopping a little short. */
static const float FURTHEST = 2.2f, SLACK = 0.03f, ON_TOP = 0.3f;
enum { PATIENCE = 4 * HC_TICK_RATE };

typedef struct job_list {
    hc_job *jobs;
    int count;
} job_list;

static void add(job_list *l, hc_job job) { l->jobs[l->count++] = job; }

/* Ids: one for the nearest exit, then the items, survivors, things and sides of pushwalls. */
int hc_jobs_most(const hc_world *world) {
    return 1 + world->item_count + world->survivor_count + HC_MAX_THINGS +
           HC_HEADINGS * world->grid.mover_count;
}

static int tasks_left(const hc_world *world) {
    int left = world->survivor_count - world->state->tally.rescued + world->state->terminals_left +
               world->state->regulators_left;
    for (int i = 0; i < world->item_count; i++) left += hc_is_stray_core(world, &world->items[i]);
    return left;
}

static void list_items(job_list *l, const hc_world *world, int first_id, int left) {
    bool laden = hc_is_laden(&world->players[0]), leads = hc_survivors_following(world);
    for (int i = 0; i < world->item_count; i++) {
        const hc_item *item = &world->items[i];
        const hc_kind *kind = hc_item_kind(world, item);
        hc_job job = {HC_JOB_USE, HC_JOB_SAFE, kind, item->position, {.index = i}, .id = first_id + i};
        if (kind->label == HC_LABEL_OBJECTIVE) job.use.prompt = hc_objective_prompt(world, item);
        if (hc_is_stray_core(world, item) && !laden) job.use.prompt = HC_PROMPT_TAKE;
        if (hc_item_is(world, item, HC_ROLE_REGULATOR) && world->state->regulators_left == 1)
            job.urgency = left + laden > 1 ? HC_JOB_LAST_RESORT : HC_JOB_LATER;
        if (kind->key && !(world->state->keys >> kind->key & 1)) job.type = HC_JOB_KEY;
        if (hc_item_is(world, item, HC_ROLE_EXIT) && leads) {
            job.type = HC_JOB_LEAD;
            job.urgency = HC_JOB_LATER;
        }
        if (job.use.prompt || job.type != HC_JOB_USE) add(l, job);
    }
}

static void list_survivors(job_list *l, const hc_world *world, int first_id) {
    for (int i = 0; i < world->survivor_count; i++)
        if (world->survivors[i].state == HC_SURVIVOR_WAITING)
            add(l, (hc_job){HC_JOB_SURVIVOR,
                            HC_JOB_SAFE,
                            world->survivor_kind,
                            world->survivors[i].position,
                            {.index = i},
                            .id = first_id + i});
}

static void list_endings(job_list *l, const hc_world *world, const hc_level *level, int first_id) {
    for (int i = 0; i < level->thing_count; i++) {
        const hc_thing *thing = &level->things[i];
        const hc_kind *kind = hc_thing_kind(level, thing);
        hc_job job = {HC_JOB_BOSS, HC_JOB_WINS, kind, hc_place_center(thing->place), .id = first_id + i};
        if (kind->role == HC_ROLE_SWITCH) {
            job.type = HC_JOB_SWITCH;
            job.use =
                (hc_use){HC_PROMPT_SWITCH, .cell = hc_cell_at(&world->grid, thing->place.x, thing->place.y)};
        } else if (!kind->wins_level || !hc_thing_is_present(thing, world->difficulty)) {
            continue;
        }
        add(l, job);
    }
}

static void list_pushes(job_list *l, const hc_world *world, int first_id) {
    for (int i = 0; i < HC_HEADINGS * world->grid.mover_count; i++) {
        hc_place place = world->grid.data->mover_places[i / HC_HEADINGS];
        hc_use use = hc_mover_use_of(world, place.x, place.y, i % HC_HEADINGS);
        hc_place from = hc_place_beside(place, hc_heading_back(use.heading));
        if (use.prompt != HC_PROMPT_PUSH || (hc_cell_at(&world->grid, from.x, from.y)->flags & HC_CELL_FULL))
            continue;
        hc_vec2 face = hc_scale(hc_add(hc_place_center(place), hc_place_center(from)), 0.5f);
        add(l, (hc_job){HC_JOB_PUSH, HC_JOB_FINAL, &world->kinds->list[HC_NO_KIND], face, use,
                        .id = first_id + i});
    }
}

/* It is done at the nearest exit, and named by the first. */
static hc_job exit_job(const hc_world *world, hc_job_type type, hc_urgency urgency) {
    const hc_item *item = world->items;
    while (!hc_item_is(world, item, HC_ROLE_EXIT)) item++;
    return (hc_job){type, urgency, hc_item_kind(world, item), .place = item->position};
}

int hc_jobs_list(const hc_world *world, const hc_level *level, hc_job *jobs) {
    job_list l = {.jobs = jobs};
    int left = tasks_left(world), survivor_ids = 1 + world->item_count,
        thing_ids = survivor_ids + world->survivor_count;
    if (world->exit_count && left == 0) add(&l, exit_job(world, HC_JOB_LEAVE, HC_JOB_WINS));
    else if (world->exit_count && hc_is_laden(&world->players[0]))
        add(&l, exit_job(world, HC_JOB_DELIVER, HC_JOB_SAFE));
    list_items(&l, world, 1, left);
    list_survivors(&l, world, survivor_ids);
    list_endings(&l, world, level, thing_ids);
    list_pushes(&l, world, thing_ids + HC_MAX_THINGS);
    return l.count;
}

static bool is_well_on_exit(const hc_world *world, hc_vec2 point) {
    return hc_is_on_exit(world, point) && hc_is_on_exit(world, hc_sub(point, (hc_vec2){SLACK, SLACK})) &&
           hc_is_on_exit(world, hc_add(point, (hc_vec2){-SLACK, SLACK})) &&
           hc_is_on_exit(world, hc_add(point, (hc_vec2){SLACK, -SLACK}));
}

static bool is_possible_at(hc_walker *walker, const hc_job *job, hc_waypoint spot) {
    hc_vec2 offset = hc_sub(job->place, spot.position);
    if (job->type == HC_JOB_LEAVE || job->type == HC_JOB_DELIVER)
        return is_well_on_exit(walker->world, spot.position) && hc_pathfinder_may_stop(walker->finder, spot);
    if (hc_dot(offset, offset) > FURTHEST * FURTHEST || !hc_pathfinder_may_stop(walker->finder, spot))
        return false;
    switch (job->type) {
    case HC_JOB_SURVIVOR: return hc_length(offset) < HC_TOUCH_RANGE - SLACK;
    case HC_JOB_BOSS:
    case HC_JOB_KEY:
    case HC_JOB_LEAD: return hc_length(offset) < ON_TOP;
    default: return hc_walker_could_use(walker, spot, job->place, job->use);
    }
}

bool hc_job_find_spot(hc_walker *walker, const hc_job *job, hc_waypoint *spot) {
    for (int n = 0; hc_pathfinder_nth(walker->finder, n, spot); n++)
        if (is_possible_at(walker, job, *spot)) return true;
    return false;
}

/* The steps that those who follow and have a way are from the player, and one more for each. */
static int64_t steps_to_go(const hc_world *world) {
    int64_t steps = 0;
    for (const hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++)
        if (each->state == HC_SURVIVOR_FOLLOWING && each->steps_behind < INT32_MAX)
            steps += each->steps_behind + 1;
    return steps;
}

static bool wait_for_survivors(hc_walker *w) {
    int rescued = w->world->state->tally.rescued;
    int64_t least = INT64_MAX;
    for (int stalled = 0; stalled < PATIENCE && hc_walker_wait(w) && steps_to_go(w->world); stalled++) {
        if (steps_to_go(w->world) >= least) continue;
        least = steps_to_go(w->world);
        stalled = 0;
    }
    return w->world->state->tally.rescued > rescued;
}

static bool use(hc_walker *w, const hc_job *job) {
    const hc_world *world = w->world;
    if (!hc_walker_use(w, job->place, job->use)) return false;
    if (job->kind->role == HC_ROLE_TERMINAL) {
        const hc_item *terminal = &world->items[job->use.index];
        while (terminal->amount && terminal->amount < HC_COPY_TICKS && hc_walker_wait(w)) continue;
        return terminal->amount;
    }
    if (job->type != HC_JOB_PUSH) return true;
    int mover = job->use.cell->mover;
    for (int tick = 0; tick < PATIENCE && world->movers[mover].direction && hc_walker_wait(w); tick++)
        continue;
    return world->motions[mover].travel > 0;
}

bool hc_job_do(hc_walker *walker, const hc_job *job) {
    const hc_world *world = walker->world;
    const hc_player *player = &world->players[0];
    switch (job->type) {
    case HC_JOB_BOSS: return true;
    case HC_JOB_LEAVE: return !hc_walker_wait(walker);
    case HC_JOB_KEY: return world->state->keys >> job->kind->key & 1;
    case HC_JOB_SURVIVOR:
        hc_walker_wait(walker);
        return world->survivors[job->use.index].state != HC_SURVIVOR_WAITING;
    case HC_JOB_DELIVER:
        if (hc_is_laden(player)) hc_walker_drop_core(walker, hc_place_center(hc_place_of(player->position)));
        return true;
    case HC_JOB_LEAD: return wait_for_survivors(walker);
    default: return use(walker, job);
    }
}
