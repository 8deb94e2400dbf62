/* That ships can be won in the real game, and not only on paper: with the guards and supplies taken out, a
 * runner fetches the keys, does the job and gets back, by commands alone. */
#include <stdio.h>

#include "content/hullcast/kinds/ids.h"
#include "content/hullcast/ship/ship.h"
#include "support_world.h"

enum { SEEDS = 60, MOST_TICKS_A_LEG = 90 * HC_TICK_RATE, LINGER_TICKS = 15 * HC_TICK_RATE };

static bool can_enter(const play *p, hc_place place, bool climbs) {
    const hc_cell *cell = hc_grid_cell(p->level->grid, place.x, place.y);
    if (cell->shape == HC_SHAPE_DOOR) return (p->scene->hud.keys | 1) >> cell->lock & 1;
    return !(cell->flags & HC_CELL_PROP) && cell->height <= (climbs ? HC_CLIMBABLE : 0);
}

/* Steps to a goal from each cell. False if the runner's is not among them. */
static bool plan(const play *p, hc_place goal, bool climbs, hc_ship_steps *steps) {
    hc_place queue[HC_SHIP_WIDTH * HC_SHIP_HEIGHT] = {goal}, here = hc_place_of(place_of(p));
    memset(steps, -1, sizeof *steps);
    steps->to[goal.y][goal.x] = 0;
    for (int next = 0, queued = 1; next < queued; next++) {
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place from = queue[next], to = hc_place_beside(from, heading);
            if (!can_enter(p, to, climbs) || steps->to[to.y][to.x] >= 0) continue;
            steps->to[to.y][to.x] = (int16_t)(steps->to[from.y][from.x] + 1);
            queue[queued++] = to;
        }
    }
    return steps->to[here.y][here.x] >= 0;
}

static hc_place next_cell(hc_place here, const hc_ship_steps *steps) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place beside = hc_place_beside(here, heading);
        if (steps->to[here.y][here.x] > 0 && steps->to[beside.y][beside.x] == steps->to[here.y][here.x] - 1)
            return beside;
    }
    return here;
}

/* Runs until it stands on a thing or has set it going. False if there is no way to it yet. */
static bool visit(play *p, const hc_thing *thing) {
    hc_ship_steps steps;
    if (!plan(p, thing->place, false, &steps) && !plan(p, thing->place, true, &steps)) return false;
    for (int tick = 0; tick < MOST_TICKS_A_LEG && p->scene->hud.outcome == HC_OUTCOME_PLAYING; tick++) {
        hc_prompt prompt = p->scene->hud.prompt;
        bool starts = prompt == HC_PROMPT_COPY || prompt == HC_PROMPT_SABOTAGE;
        if (starts && (hc_label)HC_DEFAULT_KINDS.list[thing->type].label == HC_LABEL_OBJECTIVE) {
            use(p, prompt == HC_PROMPT_COPY ? LINGER_TICKS : 1);
            break;
        }
        if (hc_distance(place_of(p), hc_place_center(thing->place)) < 0.3f) break;
        hc_place next = next_cell(hc_place_of(place_of(p)), &steps);
        float turn =
            hc_turn_between(p->scene->camera.angle, hc_angle_of(hc_sub(hc_place_center(next), place_of(p))));
        hc_command command = FORWARD_WITH(RUN);
        command.turn = (int16_t)(turn * HC_TURN_PER_DEGREE);
        if (tick % 2 && (prompt == HC_PROMPT_OPEN || prompt == HC_PROMPT_TAKE))
            command.buttons |= HC_BUTTON_USE;
        if (tick % 2 && hc_grid_cell(p->level->grid, next.x, next.y)->shape == HC_SHAPE_SOLID &&
            !hc_same_place(next, thing->place))
            command.buttons |= HC_BUTTON_JUMP;
        hold(p, command, 1);
    }
    return true;
}

static bool is_key(const hc_thing *thing) { return HC_DEFAULT_KINDS.list[thing->type].key != HC_KEY_NONE; }

static bool is_goal(const hc_thing *thing) {
    return thing->type == HC_THING_CORE || thing->type == HC_THING_SURVIVOR ||
           (hc_label)HC_DEFAULT_KINDS.list[thing->type].label == HC_LABEL_OBJECTIVE;
}

static void assert_runner_wins(const char *name) {
    play p = {.level = hc_level_builtin(name, NULL)};
    hc_thing *things = p.level->things, *end = things + p.level->thing_count;
    for (hc_thing *thing = things; thing < end; thing++)
        if (!is_key(thing) && !is_goal(thing) && thing->type != HC_THING_EXIT) thing->up_to = 0;
    p.world = hc_world_create(&(hc_world_desc){.level = p.level}, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    hold(&p, IDLE, 1);
    for (int round = 0; round < HC_SHIP_LOCKS; round++)
        for (const hc_thing *thing = things; thing < end; thing++)
            if (is_key(thing) && !(p.scene->hud.keys >> HC_DEFAULT_KINDS.list[thing->type].key & 1))
                visit(&p, thing);
    for (const hc_thing *thing = things; thing < end; thing++)
        if (is_goal(thing)) assert_true(visit(&p, thing));
    for (const hc_thing *thing = things; thing < end; thing++)
        if (thing->type == HC_THING_EXIT) assert_true(visit(&p, thing));
    hold(&p, IDLE, p.level->blueprint.escort ? 2 * LINGER_TICKS : 1);
    if (p.scene->hud.outcome != HC_OUTCOME_WON)
        fail_msg("%s: the runner is at %.1f,%.1f with task %d", name, place_of(&p).x, place_of(&p).y,
                 p.scene->hud.task);
    play_end(&p);
}

TEST(a_runner_wins_the_training_level) { assert_runner_wins("training"); }

TEST(a_runner_wins_ships_of_every_objective) {
    for (int seed = 0; seed < SEEDS; seed++) {
        char name[32];
        snprintf(name, sizeof name, "ship:%d", seed);
        assert_runner_wins(name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_wins_the_training_level),
        cmocka_unit_test(a_runner_wins_ships_of_every_objective),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
