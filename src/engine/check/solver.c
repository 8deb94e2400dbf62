/* The attempts to win a level, and what to blame when none does. */
#include "engine/check/solver.h"

#include <stdio.h>
#include <string.h>

#include "engine/check/trigger_goals.h"

/* The first two attempts may take long, since a level may be large. The others share much less. */
static const int64_t MOST_EFFORT = 5000000000, MOST_EFFORT_IN_RETRIES = 300000000;
enum { ATTEMPTS_A_TASK = 4, ATTEMPTS_A_PUSHWALL = 24, MOST_ATTEMPTS = 512, MOST_SETBACKS = 48 };
/* A teleporter or a switch may be used for ever, so each attempt allows only so many goals for each trigger.
 */
enum { ATTEMPTS_A_TRIGGER = 12, DETOURS_A_TRIGGER = 12 };
static const float RANK_APART = 4 * HC_MAX_GRID_SIDE; /* more than any distance */

/* What is known of a goal until a key, a wall or a survivor changes things. */
typedef enum goal_verdict { UNTRIED, OUT_OF_REACH, FRUITLESS } goal_verdict;

/* How an attempt orders its goals. */
typedef enum goal_order { NEAREST_FIRST, SHUFFLED_ALIKE, ALL_SHUFFLED } goal_order;

typedef struct solver {
    const hc_level *level;
    hc_world *world;
    hc_check_bot bot;
    hc_subgoal *goals;
    int goal_count;
    uint8_t *verdicts;
    uint64_t verdicts_for;
    hc_random random;
    hc_search search;
    goal_order order;
    bool met_boss;
    int detours_left;
    const hc_trigger *lost_by; /* in the last attempt that was lost, or NULL */
} solver;

static const hc_player *player_of(const solver *s) { return &s->world->players[0]; }

static int by_rank(const void *a, const void *b) {
    const hc_subgoal *first = a, *second = b;
    return first->rank != second->rank ? (first->rank > second->rank ? 1 : -1) : first->id - second->id;
}

static void forget_stale_verdicts(solver *s) {
    const hc_state *state = s->world->state;
    uint64_t now = hc_scramble((uint64_t)state->walls_moved << 32 | state->keys) + 1 +
                   (uint64_t)(state->tally.rescued + hc_survivors_following(s->world)) * s->world->escort;
    if (s->bot.cautions) now += hc_scramble(s->bot.planned_at = s->world->triggers.state->progress);
    if (now != s->verdicts_for) memset(s->verdicts, UNTRIED, (size_t)hc_subgoals_most(s->world));
    s->verdicts_for = now;
}

static void rank_goals(solver *s) {
    forget_stale_verdicts(s);
    s->goal_count = hc_subgoals_list(&s->bot, s->level, s->goals);
    for (hc_subgoal *goal = s->goals; goal < s->goals + s->goal_count; goal++) {
        int tier = s->order == ALL_SHUFFLED ? goal->urgency != HC_SUBGOAL_WINS : (int)goal->urgency;
        /* What has been done least comes first, so that every teleporter gets its turn. */
        if (goal->repeats && goal->urgency != HC_SUBGOAL_WINS) tier += HC_SUBGOAL_LAST_RESORT * goal->repeats;
        goal->rank = s->order == NEAREST_FIRST ? hc_distance(goal->place, player_of(s)->position)
                                               : hc_random_float(&s->random, 0, RANK_APART / 2);
        /* To find again that it is out of reach takes a search of everywhere. */
        goal->rank += RANK_APART * ((float)tier + (s->verdicts[goal->id] == OUT_OF_REACH ? 0.5f : 0));
    }
    qsort(s->goals, (size_t)s->goal_count, sizeof *s->goals, by_rank);
    s->bot.effort += 8 * (int64_t)(s->goal_count + hc_trigger_goals_most(s->world));
}

static const hc_subgoal *choose_goal(solver *s, hc_waypoint *spot) {
    rank_goals(s);
    hc_pathfinder_begin(s->bot.finder, player_of(s)->position, s->search);
    for (const hc_subgoal *goal = s->goals; goal < s->goals + s->goal_count && hc_check_bot_can_act(&s->bot);
         goal++) {
        if (s->verdicts[goal->id] == FRUITLESS) continue;
        if (hc_subgoal_find_spot(&s->bot, goal, spot)) return goal;
        s->verdicts[goal->id] = OUT_OF_REACH;
    }
    return NULL;
}

static bool find_spot_from(solver *s, hc_vec2 from, const hc_subgoal *goal, hc_waypoint *spot) {
    hc_pathfinder_begin(s->bot.finder, from, s->search);
    return hc_subgoal_find_spot(&s->bot, goal, spot);
}

static hc_vec2 random_exit(solver *s) {
    int skipped = hc_random_int(&s->random, 0, s->world->exit_count - 1);
    const hc_item *item = s->world->items;
    while (!hc_item_is(s->world, item, HC_ROLE_EXIT) || skipped-- > 0) item++;
    return item->position;
}

/* Before the countdown is started, goes to where the regulator can be reached from nearest to an exit. */
static void take_head_start(solver *s, const hc_subgoal *sabotage) {
    hc_pathfinder *finder = s->bot.finder;
    hc_waypoint exit, best, point;
    if (!find_spot_from(s, player_of(s)->position, &(hc_subgoal){.type = HC_SUBGOAL_LEAVE}, &exit)) return;
    if (!find_spot_from(s, s->order == NEAREST_FIRST ? exit.position : random_exit(s), sabotage, &best))
        return;
    hc_pathfinder_begin(finder, player_of(s)->position, s->search);
    for (int n = 0; hc_pathfinder_nth(finder, n, &point); n++) {
        if (point.node != best.node) continue;
        hc_check_bot_follow(&s->bot, hc_pathfinder_path(finder, point));
        return;
    }
}

static bool carry_out(solver *s, const hc_subgoal *goal, hc_waypoint spot) {
    hc_check_bot *bot = &s->bot;
    bool followed = hc_check_bot_follow(bot, hc_pathfinder_path(bot->finder, spot));
    s->detours_left -= goal->type >= HC_SUBGOAL_FIRE || hc_check_bot_is_outdated(bot);
    if (!followed) return hc_check_bot_is_outdated(bot);
    if (goal->kind->role == HC_ROLE_REGULATOR && s->world->state->regulators_left == 1)
        take_head_start(s, goal);
    s->met_boss = goal->type == HC_SUBGOAL_BOSS;
    if (hc_subgoal_do(bot, goal)) return goal->type != HC_SUBGOAL_DELIVER && goal->kind->role != HC_ROLE_CORE;
    if (goal->type == HC_SUBGOAL_LEAD || goal->type == HC_SUBGOAL_TAKE) s->verdicts[goal->id] = FRUITLESS;
    else hc_pathfinder_ban_stop(bot->finder, spot);
    return goal->type == HC_SUBGOAL_LEAD || goal->type == HC_SUBGOAL_TAKE;
}

static bool has_won(const solver *s) {
    return s->met_boss || s->world->state->tally.outcome == HC_OUTCOME_WON;
}

/* The first is quick and coarse, and the second misses nothing that needs no change of order. */
static void choose_style(solver *s, int attempt) {
    const hc_grid *grid = &s->world->grid;
    s->search = (hc_search){.fine = attempt > 0,
                            .leaps = attempt == 1 || (attempt > 1 && hc_random_chance(&s->random, 0.5f)),
                            .within = {0, 0, grid->width - 1, grid->height - 1},
                            .cautions = s->bot.cautions};
    s->order = attempt < 3 ? NEAREST_FIRST : attempt % 2 ? SHUFFLED_ALIKE : ALL_SHUFFLED;
    s->bot.careful = attempt % 5 == 2;
    hc_cautions_choose(&s->bot, attempt > 0, s->order == NEAREST_FIRST ? NULL : &s->random);
}

/* A core may be taken and put down for ever, so each time counts as a setback, and some are allowed for. */
static void play(solver *s, int attempt) {
    int setbacks_left = MOST_SETBACKS + s->level->blueprint.trigger_count;
    hc_world_reset(s->world, 0);
    for (int i = 0; i < s->world->item_count; i++)
        setbacks_left += 4 * hc_item_is(s->world, &s->world->items[i], HC_ROLE_CORE);
    hc_pathfinder_lift_bans(s->bot.finder);
    choose_style(s, attempt);
    s->verdicts_for = 0;
    s->bot.last_fired_count = 0;
    s->detours_left = MOST_SETBACKS + s->world->enemy_count + s->world->item_count;
    if (s->bot.cautions) {
        s->detours_left += DETOURS_A_TRIGGER * s->level->triggers->count;
        hc_check_bot_wait(&s->bot); /* the start may be in a trigger's place */
    }
    hc_waypoint spot;
    for (const hc_subgoal *goal;
         setbacks_left > 0 && s->detours_left > 0 && !has_won(s) && (goal = choose_goal(s, &spot));)
        setbacks_left -= !carry_out(s, goal, spot);
    const hc_trigger *lost_by = hc_cautions_learn(&s->bot);
    if (lost_by) s->lost_by = lost_by;
}

void hc_report_blame(hc_level_report *report, const hc_kind *kind, hc_vec2 place, const char *fault) {
    snprintf(report->obstacle, sizeof report->obstacle, "the %s at %d,%d %s", kind->noun, (int)place.x,
             (int)place.y, fault);
}

static bool blame_escort(const solver *s, hc_level_report *report) {
    const hc_survivor *survivor = s->world->survivors;
    for (const hc_thing *thing = s->level->things; thing < s->level->things + s->level->thing_count;
         thing++) {
        if (hc_thing_kind(s->level, thing)->role != HC_ROLE_SURVIVOR ||
            !hc_thing_is_present(thing, s->world->difficulty) || survivor++->state != HC_SURVIVOR_FOLLOWING)
            continue;
        hc_report_blame(report, s->world->survivor_kind, hc_place_center(thing->place),
                        "cannot follow to an exit: survivors do not climb or squeeze by");
        return true;
    }
    return false;
}

static int line_of(const solver *s, const hc_trigger *trigger) {
    return s->level->blueprint.triggers[hc_trigger_number(s->world, trigger)].line;
}

/* A trigger that was armed and out of reach, or one that lost, or else the one that would win. */
static bool blame_trigger(const solver *s, hc_level_report *report) {
    const hc_triggers *table = s->level->triggers;
    const hc_trigger *blamed = NULL;
    const char *fault = "cannot be reached";
    for (int i = 0; !blamed && i < s->goal_count; i++) {
        if (s->goals[i].repeats || s->verdicts[s->goals[i].id] == UNTRIED) continue;
        blamed = s->goals[i].trigger;
    }
    if (!blamed && s->lost_by) {
        blamed = s->lost_by;
        fault = "loses, and no way round it was found";
    }
    if (!blamed && table && table->winner_count && !s->world->exit_count) {
        blamed = &table->list[table->winners[0]];
        fault = "wins, and no way to fire it was found";
    }
    if (blamed)
        snprintf(report->obstacle, sizeof report->obstacle, "the trigger on line %d %s", line_of(s, blamed),
                 fault);
    return blamed;
}

/* Names something that an attempt left undone, a task before a way out. */
static void explain(solver *s, hc_level_report *report) {
    const hc_subgoal *undone = NULL;
    s->goal_count = hc_subgoals_list(&s->bot, s->level, s->goals);
    if (blame_trigger(s, report)) return;
    for (const hc_subgoal *goal = s->goals + s->goal_count - 1; goal >= s->goals; goal--) {
        if (goal->trigger || goal->type == HC_SUBGOAL_KEY || goal->type == HC_SUBGOAL_PUSH ||
            goal->type == HC_SUBGOAL_LEAD)
            continue;
        if (!undone || undone->kind->role == HC_ROLE_EXIT || goal->kind->role != HC_ROLE_EXIT) undone = goal;
    }
    if (undone)
        hc_report_blame(report, undone->kind, undone->place,
                        undone->kind->role == HC_ROLE_EXIT && hc_is_laden(player_of(s))
                            ? "cannot be reached with the core"
                            : "cannot be reached");
    else if (!blame_escort(s, report))
        snprintf(report->obstacle, sizeof report->obstacle, "no way through it was found");
}

static int attempts_for(const solver *s) {
    const hc_world *world = s->world;
    int tasks = world->survivor_count;
    for (int i = 0; i < world->item_count; i++) tasks += world->items[i].type != HC_NO_KIND;
    return hc_mini(3 + ATTEMPTS_A_TASK * hc_maxi(tasks - 1, 0) +
                       ATTEMPTS_A_PUSHWALL * world->state->tally.secrets +
                       ATTEMPTS_A_TRIGGER * s->level->blueprint.trigger_count,
                   MOST_ATTEMPTS);
}

static void solve(solver *s, hc_level_report *report) {
    bool exploded = false;
    for (int attempt = 0, most = attempts_for(s); attempt < most && !has_won(s); attempt++) {
        if (attempt == 2) s->bot.most_effort = s->bot.effort + MOST_EFFORT_IN_RETRIES;
        play(s, attempt);
        exploded |= s->order == NEAREST_FIRST && s->world->state->tally.exploded;
        if (attempt == 1 && !has_won(s)) explain(s, report);
        if (s->bot.effort < s->bot.most_effort) continue;
        report->undecided = attempt < 2 && !has_won(s);
        break;
    }
    report->solvable = has_won(s);
    int seconds = s->level->blueprint.countdown ? s->level->blueprint.countdown : HC_USUAL_COUNTDOWN;
    if (report->solvable) memset(report->obstacle, 0, sizeof report->obstacle);
    else if (report->undecided)
        snprintf(report->obstacle, sizeof report->obstacle, "it is too long to play through");
    else if (exploded)
        snprintf(report->obstacle, sizeof report->obstacle,
                 "no exit can be reached in the countdown's %d s, even at a run", seconds);
}

/* An enemy leaves only the key that it would drop, or with triggers stays as a dummy. Scenery is in the grid,
 * and needs no thing. */
static int keep_what_matters(const hc_level *level, hc_thing *kept) {
    int count = 0;
    for (int i = 0; i < level->thing_count; i++) {
        hc_thing thing = level->things[i];
        const hc_kind *kind = hc_thing_kind(level, &thing);
        if (level->triggers && (kind->role == HC_ROLE_ENEMY || hc_is_awaited(level, &thing))) {
            kept[count++] = thing;
            continue;
        }
        for (; kind->key && kind->role == HC_ROLE_ENEMY; kind = hc_thing_kind(level, &thing))
            thing.type = (uint16_t)(kind->becomes ? kind->becomes : kind->drops);
        if (kind->key || hc_kind_is_task(kind) || kind->role == HC_ROLE_EXIT) kept[count++] = thing;
    }
    return count;
}

static bool solve_in(const hc_level *level, hc_world *world, hc_level_report *report, hc_solution *solution,
                     hc_error *error) {
    solver s = {.level = level,
                .world = world,
                .bot = {world, .most_effort = MOST_EFFORT, .log = solution->commands,
                        .log_capacity = solution->capacity},
                .goals = hc_allocate((size_t)hc_subgoals_most(world), sizeof(hc_subgoal), error),
                .verdicts = hc_allocate((size_t)hc_subgoals_most(world), 1, error),
                .random = hc_random_stream(0, HC_STREAM_DRIVER)};
    s.bot.finder = hc_pathfinder_create(world, &s.bot.effort, error);
    size_t triggers = (size_t)level->blueprint.trigger_count;
    if (level->triggers) s.bot.cautions = hc_allocate(triggers, sizeof *s.bot.cautions, error);
    s.bot.has_lost_by = hc_allocate(triggers, sizeof *s.bot.has_lost_by, error);
    bool allocated =
        s.goals && s.verdicts && s.bot.finder && s.bot.has_lost_by && (s.bot.cautions || !level->triggers);
    if (allocated) solve(&s, report);
    solution->ticks = (int)world->state->tick;
    hc_pathfinder_destroy(s.bot.finder);
    free(s.goals);
    free(s.verdicts);
    free(s.bot.cautions);
    free(s.bot.has_lost_by);
    return allocated;
}

bool hc_solve(const hc_level *level, int difficulty, hc_level_report *report, hc_solution *solution,
              hc_error *error) {
    hc_level bare = *level;
    bare.things = hc_allocate((size_t)level->thing_count, sizeof *bare.things, error);
    if (!bare.things) return false;
    bare.thing_count = keep_what_matters(level, bare.things);
    hc_solution unwanted = {0};
    if (!solution) solution = &unwanted;
    hc_world *world = hc_world_create(
        &(hc_world_desc){.level = &bare, .difficulty = difficulty, .carried = solution->carried}, error);
    if (world) world->has_dummies = true;
    bool done = world && solve_in(level, world, report, solution, error);
    if (done && report->solvable && solution->carried_after)
        hc_world_carried(world, 0, solution->carried_after);
    if (done && report->solvable && solution->flags_after) {
        *solution->flags_after = hc_world_flags(world, error);
        done = *solution->flags_after;
    }
    hc_world_destroy(world);
    free(bare.things);
    return done;
}
