/* Each objective won and lost, by following what the HUD says to do. */
#include <stdio.h>

#include "engine/sim/sim.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

#define LEGEND \
    "O: core\nT: terminal\nR: regulator\nY: door lock=gold\ny: key-gold\nZ: door lock=red\nz: key-red\n"

static bool can_walk(const play *p, hc_place place) {
    const hc_cell *cell = hc_grid_cell(hc_world_grid(p->world), place.x, place.y);
    if (cell->shape == HC_SHAPE_DOOR) return !cell->lock || (p->scene->hud.keys >> cell->lock & 1);
    return cell->shape == HC_SHAPE_OPEN && !(cell->flags & HC_CELL_PROP);
}

/* The cell to go to next, on a shortest walk to the HUD's marker. */
static hc_vec2 way_to_task(const play *p) {
    enum { SIDE = 64 };
    bool seen[SIDE][SIDE] = {0};
    hc_place queue[SIDE * SIDE] = {hc_place_of(p->scene->hud.task_place)}, here = hc_place_of(place_of(p));
    for (int next = 0, queued = 1; next < queued && !hc_same_place(here, queue[0]); next++) {
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place to = hc_place_beside(queue[next], heading);
            if (hc_same_place(to, here)) return hc_place_center(queue[next]);
            if (!can_walk(p, to) || seen[to.y][to.x]) continue;
            seen[to.y][to.x] = true;
            queue[queued++] = to;
        }
    }
    return p->scene->hud.task_place;
}

static void obey_for_a_tick(play *p) {
    const hc_hud *hud = &p->scene->hud;
    float turn = hc_turn_between(p->scene->camera.angle, hc_angle_of(hc_sub(way_to_task(p), place_of(p))));
    hc_command command = {.forward = fabsf(turn) < 45 ? HC_FULL_STICK : 0,
                          .turn = (int16_t)(hc_clampf(turn, -15, 15) * HC_TURN_PER_DEGREE)};
    bool about_core = hud->prompt_gear == HC_GEAR_CORE;
    bool wanted = hud->prompt == HC_PROMPT_OPEN || hud->prompt == HC_PROMPT_COPY ||
                  hud->prompt == HC_PROMPT_SABOTAGE || (hud->prompt == HC_PROMPT_TAKE && about_core);
    if (wanted && p->scene->tick % 2) command.buttons = HC_BUTTON_USE;
    if (hud->prompt == HC_PROMPT_NO_ROOM && about_core)
        command = hud->pack.counts[HC_GEAR_RIFLE] ? HANDLE(DROP, RIFLE) : HANDLE(DROP, SALVAGE);
    hold(p, command, 1);
}

/* Until the outcome is settled or the task is `until`. Returns the set of tasks that it was given. */
static uint32_t obey(play *p, hc_task until) {
    uint32_t tasks = 0;
    while (p->scene->hud.outcome == HC_OUTCOME_PLAYING && p->scene->hud.task != until) {
        if (p->scene->tick > 400 * SECOND)
            fail_msg("stuck on task %d at %.1f,%.1f in %s", p->scene->hud.task, place_of(p).x, place_of(p).y,
                     hc_level_title(p->level));
        assert_int_not_equal(p->scene->hud.task, HC_TASK_NONE);
        tasks |= 1u << p->scene->hud.task;
        obey_for_a_tick(p);
    }
    return tasks;
}

static void finish(play *p, hc_outcome outcome) {
    assert_int_equal(hc_world_tally(p->world).outcome, outcome);
    play_end(p);
}

#define TASK(name) (1u << HC_TASK_##name)

TEST(survivors_are_led_through_doors_to_the_airlock) {
    play p = play_start("rescue: escort\n" LEGEND "X.>.D..#c\n.y###.#..\n####c.Y.#");
    assert_int_equal(obey(&p, HC_TASK_COUNT), TASK(RESCUE) | TASK(FIND_KEY) | TASK(ESCORT));
    assert_int_equal(p.events[HC_EVENT_SURVIVOR_JOINED], 2);
    assert_int_equal(hc_world_tally(p.world).rescued, 2);
    finish(&p, HC_OUTCOME_WON);
}

TEST(a_survivor_who_cannot_follow_must_be_fetched) {
    play p = play_start("rescue: escort\nc<=.X\n.#.#.\n.....");
    obey(&p, HC_TASK_ESCORT);
    p.world->players[0].position = hc_cell_center(4, 0);
    hold(&p, IDLE, 2);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_PLAYING);
    hold(&p, IDLE, 8 * SECOND);
    finish(&p, HC_OUTCOME_WON);

    p = play_start("rescue: escort\nc<=.X");
    obey(&p, HC_TASK_ESCORT);
    p.world->players[0].position = hc_cell_center(4, 0);
    hold(&p, IDLE, SECOND);
    assert_int_equal(p.scene->hud.task, HC_TASK_GO_BACK);
    finish(&p, HC_OUTCOME_PLAYING);
}

TEST(a_rescue_fails_when_nobody_is_left) {
    play p = play_start("rescue: escort\nX>.c..g");
    hold(&p, IDLE, SECOND / 4);
    for (int bolt = 0; bolt < 4; bolt++) {
        hc_bolt_fire(p.world, 0, hc_cell_center(3, 0), 0.2f, 12);
        hold(&p, IDLE, SECOND / 2);
    }
    assert_int_equal(p.events[HC_EVENT_SURVIVOR_DIED], 1);
    finish(&p, HC_OUTCOME_FAILED);
}

TEST(a_survivor_waves_at_a_player_and_ducks_at_gunfire) {
    play p = play_start(">...c");
    assert_int_equal(p.scene->sprites[0].look, HC_LOOK_SURVIVOR);
    hold(&p, IDLE, SECOND);
    assert_int_equal(p.scene->sprites[0].pose, HC_POSE_STAND);
    assert_near(p.scene->sprites[0].facing, 180, 1);
    hold(&p, PRESS(FIRE), 2);
    assert_int_equal(p.scene->sprites[0].pose, HC_POSE_READY);
    hold(&p, IDLE, 3 * SECOND);
    assert_int_equal(p.scene->sprites[0].pose, HC_POSE_STAND);
    play_end(&p);
}

TEST(the_core_is_heavy_and_must_reach_the_airlock) {
    play p = play_start(LEGEND "X.>.......O");
    obey(&p, HC_TASK_CARRY_CORE);
    hold(&p, (hc_command){.turn = 180 * HC_TURN_PER_DEGREE}, 1);
    hold(&p, FORWARD_WITH(JUMP), SECOND / 2);
    assert_int_equal(p.events[HC_EVENT_JUMP], 0);
    assert_true(p.scene->hud.pace < 0.5f);
    hold(&p, HANDLE(DROP, CORE), 1);
    hold(&p, FORWARD, 5 * SECOND);
    assert_int_equal(p.scene->hud.task, HC_TASK_FETCH_CORE);
    assert_int_equal(obey(&p, HC_TASK_COUNT), TASK(FETCH_CORE) | TASK(CARRY_CORE));
    finish(&p, HC_OUTCOME_WON);
}

TEST(the_core_is_lost_with_its_carrier) {
    play p = play_start(LEGEND "X>O......h");
    obey(&p, HC_TASK_CARRY_CORE);
    hold(&p, IDLE, 40 * SECOND);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_CORE], 0);
    finish(&p, HC_OUTCOME_DIED);
}

TEST(sabotage_is_won_by_getting_out_in_time_and_lost_by_staying) {
    const char *text = "countdown: 10\n" LEGEND "X.>...D...R";
    play p = play_start(text);
    assert_int_equal(obey(&p, HC_TASK_COUNT), TASK(SABOTAGE) | TASK(ESCAPE));
    finish(&p, HC_OUTCOME_WON);

    p = play_start(text);
    obey(&p, HC_TASK_ESCAPE);
    hold(&p, IDLE, 9 * SECOND);
    assert_near(p.scene->hud.countdown, 1, 0.05);
    assert_int_equal(p.scene->hud.health, 100);
    hold(&p, IDLE, SECOND);
    assert_int_equal(p.events[HC_EVENT_EXPLOSION], 1);
    assert_true(hc_world_tally(p.world).exploded);
    finish(&p, HC_OUTCOME_DIED);
}

TEST(a_copy_runs_only_while_someone_stays_by_it) {
    play p = play_start(LEGEND "X>.......T");
    obey(&p, HC_TASK_GUARD_COPY);
    hold(&p, BACK, 12 * SECOND);
    assert_int_equal(p.scene->hud.task, HC_TASK_GUARD_COPY);
    assert_true(p.scene->hud.progress > 0 && p.scene->hud.progress < 0.25f);
    assert_int_equal(obey(&p, HC_TASK_COUNT), TASK(GUARD_COPY) | TASK(EXIT));
    assert_int_equal(hc_world_tally(p.world).times_seen, 0);
    finish(&p, HC_OUTCOME_WON);
}

TEST(a_copy_draws_a_guard_who_sees_and_kills_its_thief) {
    play p = play_start("g: sentry facing=east\n" LEGEND "X>T#g.\n......");
    obey(&p, HC_TASK_GUARD_COPY);
    hold(&p, IDLE, 40 * SECOND);
    assert_int_equal(hc_world_tally(p.world).times_seen, 1);
    finish(&p, HC_OUTCOME_DIED);
}

TEST(the_hud_names_keys_in_the_order_that_they_can_be_had) {
    play p = play_start(LEGEND "X.Z.>.Y.z\n####y####");
    assert_int_equal(p.scene->hud.task, HC_TASK_FIND_KEY);
    assert_int_equal(p.scene->hud.task_key, HC_KEY_GOLD);
    while (!p.scene->hud.keys) obey_for_a_tick(&p);
    assert_int_equal(p.scene->hud.task_key, HC_KEY_RED);
    obey(&p, HC_TASK_COUNT);
    finish(&p, HC_OUTCOME_WON);
}

/* With the guards wrecked first, so that this is about the ship. At a walk, so countdowns are fair. */
TEST(doing_what_the_hud_says_wins_whole_ships) {
    int won[HC_OBJECTIVE_COUNT] = {0};
    for (int seed = 0; seed < 24; seed++) {
        char name[32];
        snprintf(name, sizeof name, "ship:%d", seed);
        hc_level *ship = hc_level_builtin(name, NULL);
        assert_non_null(ship);
        char *text = hc_level_text(ship, NULL);
        play p = play_start(text);
        for (int i = 0; i < p.world->enemy_count; i++) hc_enemy_wound(p.world, i, INT16_MAX);
        obey(&p, HC_TASK_COUNT);
        finish(&p, HC_OUTCOME_WON);
        won[hc_ship_summarize((uint64_t)seed).objective]++;
        free(text);
        hc_level_destroy(ship);
    }
    for (int objective = 0; objective < HC_OBJECTIVE_COUNT; objective++) assert_true(won[objective] > 0);
}

TEST(several_of_each_objective_are_done_one_by_one) {
    play p = play_start(LEGEND "T.X.>..O.R\n..........\nR..O.O...T");
    obey(&p, HC_TASK_COUNT);
    assert_int_equal(p.events[HC_EVENT_COPIED], 2);
    assert_int_equal(p.events[HC_EVENT_SABOTAGED], 2);
    assert_int_equal(p.events[HC_EVENT_TOOK_GEAR], 3);
    finish(&p, HC_OUTCOME_WON);
}

TEST(a_core_in_the_starting_pack_counts_like_any_other) {
    hc_pack pack = {.cells = HC_USUAL_PACK_CELLS, .counts[HC_GEAR_CORE] = 1};
    play p = play_with(LEGEND "X..>..O", &pack);
    assert_int_equal(obey(&p, HC_TASK_COUNT), TASK(CARRY_CORE) | TASK(FETCH_CORE));
    finish(&p, HC_OUTCOME_WON);

    p = play_with(">....X", &pack);
    hold(&p, HANDLE(DROP, CORE), 1);
    hold(&p, FORWARD, 4 * SECOND);
    assert_int_equal(p.scene->hud.task, HC_TASK_FETCH_CORE);
    finish(&p, HC_OUTCOME_PLAYING);
}

TEST(a_pushwall_buries_no_core_key_or_survivor) {
    const char *texts[] = {LEGEND "X>P.O", LEGEND "XY>P.y", "X>P.c", LEGEND "X>PO"};
    for (int i = 0; i < HC_COUNT(texts); i++) {
        play p = play_start(texts[i]);
        use(&p, 3 * SECOND);
        assert_int_equal(p.events[HC_EVENT_PUSHWALL], 1);
        assert_near(hc_grid_ground(hc_world_grid(p.world), p.scene->hud.task_place, HC_BODY_RADIUS), 0, 0);
        for (; p.scene->hud.task != HC_TASK_EXIT && p.scene->hud.task != HC_TASK_CARRY_CORE; use(&p, 0)) {
            assert_true(p.scene->tick < 10 * SECOND);
            hold(&p, FORWARD, 10);
        }
        play_end(&p);
    }
}

TEST(a_survivor_follows_along_a_diagonal_passage) {
    play p = play_start("rescue: escort\nA: ne\nB: sw\n\nc<A###\n##BA##\n###BA#\n####.X");
    obey(&p, HC_TASK_ESCORT);
    p.world->players[0].position = hc_cell_center(5, 3);
    hold(&p, IDLE, 8 * SECOND);
    finish(&p, HC_OUTCOME_WON);
}

TEST(a_follower_never_fills_the_view) {
    play p = play_start("rescue: escort\nc<....X");
    obey(&p, HC_TASK_ESCORT);
    p.world->survivors[0].position = hc_along(place_of(&p), hc_direction(p.scene->camera.angle), 0.2f);
    hc_world_scene(p.world, 0, p.scene);
    for (int i = 0; i < p.scene->sprite_count; i++)
        assert_int_not_equal(p.scene->sprites[i].look, HC_LOOK_SURVIVOR);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survivors_are_led_through_doors_to_the_airlock),
        cmocka_unit_test(a_survivor_who_cannot_follow_must_be_fetched),
        cmocka_unit_test(a_rescue_fails_when_nobody_is_left),
        cmocka_unit_test(a_survivor_waves_at_a_player_and_ducks_at_gunfire),
        cmocka_unit_test(the_core_is_heavy_and_must_reach_the_airlock),
        cmocka_unit_test(the_core_is_lost_with_its_carrier),
        cmocka_unit_test(sabotage_is_won_by_getting_out_in_time_and_lost_by_staying),
        cmocka_unit_test(a_copy_runs_only_while_someone_stays_by_it),
        cmocka_unit_test(a_copy_draws_a_guard_who_sees_and_kills_its_thief),
        cmocka_unit_test(the_hud_names_keys_in_the_order_that_they_can_be_had),
        cmocka_unit_test(doing_what_the_hud_says_wins_whole_ships),
        cmocka_unit_test(several_of_each_objective_are_done_one_by_one),
        cmocka_unit_test(a_core_in_the_starting_pack_counts_like_any_other),
        cmocka_unit_test(a_pushwall_buries_no_core_key_or_survivor),
        cmocka_unit_test(a_survivor_follows_along_a_diagonal_passage),
        cmocka_unit_test(a_follower_never_fills_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
