/* Listing the goals that are left, and carrying each out. */
#include "engine/check/goals.h"

#include "engine/check/trigger_goals.h"

/* Cells. No goal is done from further than the first, and the second allows for stopping a little short. */
static const float FURTHEST = 2.2f, SLACK = 0.03f, ON_TOP = 0.3f;
enum { PATIENCE = 4 * HC_TICK_RATE };

typedef struct goal_list {
    hc_subgoal *goals;
    int count;
} goal_list;

static void add(goal_list *l, hc_subgoal goal) { l->goals[l->count++] = goal; }

/* Ids: one for the nearest exit, then the items, survivors, things, sides of pushwalls, and triggers' goals.
 */
int hc_subgoals_most(const hc_world *world) {
    return 1 + world->item_count + world->survivor_count + HC_MAX_THINGS +
           HC_HEADINGS * world->grid.mover_count + hc_trigger_goals_most(world);
}

static int tasks_left(const hc_world *world) {
    int left = world->survivor_count - world->state->tally.rescued + world->state->terminals_left +
               world->state->regulators_left;
    for (int i = 0; i < world->item_count; i++) left += hc_is_stray_core(world, &world->items[i]);
    return left;
}

static void list_items(goal_list *l, const hc_world *world, int first_id, int left) {
    bool laden = hc_is_laden(&world->players[0]), leads = hc_survivors_following(world);
    for (int i = 0; i < world->item_count; i++) {
        const hc_item *item = &world->items[i];
        const hc_kind *kind = hc_item_kind(world, item);
        hc_subgoal goal = {HC_SUBGOAL_USE, HC_SUBGOAL_SAFE, kind,
                           item->position, {.index = i},    .id = first_id + i};
        if (kind->label == HC_LABEL_OBJECTIVE) goal.use.prompt = hc_objective_prompt(world, item);
        if (hc_is_stray_core(world, item) && !laden) goal.use.prompt = HC_PROMPT_TAKE;
        if (hc_item_is(world, item, HC_ROLE_REGULATOR) && world->state->regulators_left == 1)
            goal.urgency = left + laden > 1 ? HC_SUBGOAL_LAST_RESORT : HC_SUBGOAL_LATER;
        if (kind->key && !(world->state->keys >> kind->key & 1)) goal.type = HC_SUBGOAL_KEY;
        if (hc_item_is(world, item, HC_ROLE_EXIT) && leads) {
            goal.type = HC_SUBGOAL_LEAD;
            goal.urgency = HC_SUBGOAL_LATER;
        }
        if (goal.use.prompt || goal.type != HC_SUBGOAL_USE) add(l, goal);
    }
}

static void list_survivors(goal_list *l, const hc_world *world, int first_id) {
    for (int i = 0; i < world->survivor_count; i++)
        if (world->survivors[i].state == HC_SURVIVOR_WAITING)
            add(l, (hc_subgoal){HC_SUBGOAL_SURVIVOR,
                                HC_SUBGOAL_SAFE,
                                world->survivor_kind,
                                world->survivors[i].position,
                                {.index = i},
                                .id = first_id + i});
}

static void list_endings(goal_list *l, const hc_world *world, const hc_level *level, int first_id) {
    for (int i = 0; i < level->thing_count; i++) {
        const hc_thing *thing = &level->things[i];
        const hc_kind *kind = hc_thing_kind(level, thing);
        hc_subgoal goal = {HC_SUBGOAL_BOSS, HC_SUBGOAL_WINS, kind, hc_place_center(thing->place),
                           .id = first_id + i};
        if (kind->role == HC_ROLE_SWITCH) {
            goal.type = HC_SUBGOAL_SWITCH;
            goal.use =
                (hc_use){HC_PROMPT_SWITCH, .cell = hc_cell_at(&world->grid, thing->place.x, thing->place.y)};
        } else if (!kind->wins_level || level->triggers || !hc_thing_is_present(thing, world->difficulty)) {
            continue;
        }
        add(l, goal);
    }
}

static void list_pushes(goal_list *l, const hc_world *world, int first_id) {
    for (int i = 0; i < HC_HEADINGS * world->grid.mover_count; i++) {
        hc_place place = world->grid.data->mover_places[i / HC_HEADINGS];
        hc_use use = hc_mover_use_of(world, place.x, place.y, i % HC_HEADINGS);
        hc_place from = hc_place_beside(place, hc_heading_back(use.heading));
        if (use.prompt != HC_PROMPT_PUSH || (hc_cell_at(&world->grid, from.x, from.y)->flags & HC_CELL_FULL))
            continue;
        hc_vec2 face = hc_scale(hc_add(hc_place_center(place), hc_place_center(from)), 0.5f);
        add(l, (hc_subgoal){HC_SUBGOAL_PUSH, HC_SUBGOAL_FINAL, &world->kinds->list[HC_NO_KIND], face, use,
                            .id = first_id + i});
    }
}

/* It is done at the nearest exit, and named by the first. */
static hc_subgoal exit_goal(const hc_world *world, hc_subgoal_type type, hc_subgoal_urgency urgency) {
    const hc_item *item = world->items;
    while (!hc_item_is(world, item, HC_ROLE_EXIT)) item++;
    return (hc_subgoal){type, urgency, hc_item_kind(world, item), .place = item->position};
}

int hc_subgoals_list(const hc_check_bot *bot, const hc_level *level, hc_subgoal *goals) {
    const hc_world *world = bot->world;
    goal_list l = {.goals = goals};
    int left = tasks_left(world), survivor_ids = 1 + world->item_count,
        thing_ids = survivor_ids + world->survivor_count;
    if (world->exit_count && left == 0) add(&l, exit_goal(world, HC_SUBGOAL_LEAVE, HC_SUBGOAL_WINS));
    else if (world->exit_count && hc_is_laden(&world->players[0]))
        add(&l, exit_goal(world, HC_SUBGOAL_DELIVER, HC_SUBGOAL_SAFE));
    list_items(&l, world, 1, left);
    list_survivors(&l, world, survivor_ids);
    list_endings(&l, world, level, thing_ids);
    list_pushes(&l, world, thing_ids + HC_MAX_THINGS);
    return l.count + hc_trigger_goals_list(bot, hc_subgoals_most(world) - hc_trigger_goals_most(world),
                                           goals + l.count);
}

static bool is_well_on_exit(const hc_world *world, hc_vec2 point) {
    return hc_is_on_exit(world, point) && hc_is_on_exit(world, hc_sub(point, (hc_vec2){SLACK, SLACK})) &&
           hc_is_on_exit(world, hc_add(point, (hc_vec2){-SLACK, SLACK})) &&
           hc_is_on_exit(world, hc_add(point, (hc_vec2){SLACK, -SLACK}));
}

static bool is_possible_at(hc_check_bot *bot, const hc_subgoal *goal, hc_waypoint spot) {
    hc_vec2 offset = hc_sub(goal->place, spot.position);
    if (goal->type >= HC_SUBGOAL_FIRE)
        return hc_pathfinder_may_stop(bot->finder, spot) && hc_trigger_goal_is_possible_at(bot, goal, spot);
    if (spot.is_avoided) return false;
    if (goal->type == HC_SUBGOAL_LEAVE || goal->type == HC_SUBGOAL_DELIVER)
        return is_well_on_exit(bot->world, spot.position) && hc_pathfinder_may_stop(bot->finder, spot);
    if (hc_dot(offset, offset) > FURTHEST * FURTHEST || !hc_pathfinder_may_stop(bot->finder, spot))
        return false;
    switch (goal->type) {
    case HC_SUBGOAL_SURVIVOR: return hc_length(offset) < HC_TOUCH_RANGE - SLACK;
    case HC_SUBGOAL_BOSS:
    case HC_SUBGOAL_KEY:
    case HC_SUBGOAL_LEAD: return hc_length(offset) < ON_TOP;
    default: return hc_check_bot_could_use(bot, spot, goal->place, goal->use);
    }
}

bool hc_subgoal_find_spot(hc_check_bot *bot, const hc_subgoal *goal, hc_waypoint *spot) {
    for (int n = 0; hc_pathfinder_nth(bot->finder, n, spot); n++)
        if (is_possible_at(bot, goal, *spot)) return true;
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

static bool wait_for_survivors(hc_check_bot *bot) {
    int rescued = bot->world->state->tally.rescued;
    int64_t least = INT64_MAX;
    for (int stalled = 0; stalled < PATIENCE && hc_check_bot_wait(bot) && steps_to_go(bot->world);
         stalled++) {
        if (steps_to_go(bot->world) >= least) continue;
        least = steps_to_go(bot->world);
        stalled = 0;
    }
    return bot->world->state->tally.rescued > rescued;
}

static bool use(hc_check_bot *bot, const hc_subgoal *goal) {
    const hc_world *world = bot->world;
    if (!hc_check_bot_use(bot, goal->place, goal->use)) return false;
    if (goal->kind->role == HC_ROLE_TERMINAL) {
        const hc_item *terminal = &world->items[goal->use.index];
        while (terminal->amount && terminal->amount < HC_COPY_TICKS && hc_check_bot_wait(bot)) continue;
        return terminal->amount;
    }
    if (goal->type != HC_SUBGOAL_PUSH) return true;
    int mover = goal->use.cell->mover;
    for (int tick = 0; tick < PATIENCE && world->movers[mover].direction && hc_check_bot_wait(bot); tick++)
        continue;
    return world->motions[mover].travel > 0;
}

bool hc_subgoal_do(hc_check_bot *bot, const hc_subgoal *goal) {
    const hc_world *world = bot->world;
    const hc_player *player = &world->players[0];
    if (goal->type >= HC_SUBGOAL_FIRE) return hc_trigger_goal_do(bot, goal);
    switch (goal->type) {
    case HC_SUBGOAL_BOSS: return true;
    case HC_SUBGOAL_LEAVE: return !hc_check_bot_wait(bot);
    case HC_SUBGOAL_KEY: return world->state->keys >> goal->kind->key & 1;
    case HC_SUBGOAL_SURVIVOR:
        hc_check_bot_wait(bot);
        return world->survivors[goal->use.index].state != HC_SURVIVOR_WAITING;
    case HC_SUBGOAL_DELIVER:
        if (hc_is_laden(player)) hc_check_bot_drop_core(bot, hc_place_center(hc_place_of(player->position)));
        return true;
    case HC_SUBGOAL_LEAD: return wait_for_survivors(bot);
    default: return use(bot, goal);
    }
}
