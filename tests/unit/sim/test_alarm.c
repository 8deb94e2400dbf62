/* Panels, cameras, reinforcements and lockdown, played from level text. */
#include <stdio.h>

#include "engine/save/world_state.h"
#include "engine/sim/alarm/alarm.h"
#include "support_guards.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

#define LEGEND \
    "kind difficulty: damage-percent=0\nP: panel\nC: camera facing=west\nR: sentry duty=reserve\n" \
    "G: sentry duty=post facing=west\n"

/* The sentry sees the player at once, and its panel is behind it. The reserves are behind a door. */
#define HALL \
    "\n###################\n" \
    "#X>....G....P#.R.R#\n" \
    "#............D..R.#\n" \
    "###################\n"

/* Idles until an event, and returns the ticks taken. */
static int await(play *p, hc_event_type type, int most) {
    int before = p->events[type], ticks = 0;
    for (; p->events[type] == before; ticks++) {
        if (ticks == most) fail_msg("no event %d in %d ticks", type, most);
        hold(p, IDLE, 1);
    }
    return ticks;
}

static void stand(play *p, float x, float y, float angle) {
    hc_world_place_player(p->world, 0, &(hc_camera){{x, y}, .angle = angle});
    hold(p, IDLE, 1);
}

static hc_device_state panel_state(const play *p, int panel) {
    hc_panel_report report;
    assert_true(hc_panel_inspect(p->world, panel, &report));
    return report.state;
}

static void stand_at_panel(play *p, int panel) {
    hc_panel_report report;
    assert_true(hc_panel_inspect(p->world, panel, &report));
    hc_vec2 place = hc_along(report.position, hc_direction(report.facing), 0.9f);
    stand(p, place.x, place.y, report.facing + 180);
}

TEST(a_guard_that_is_sure_runs_to_a_panel_and_a_wave_comes) {
    play p = play_start(LEGEND HALL);
    assert_int_equal(hc_world_tally(p.world).enemies, 1);
    assert_true(report_of(p.world, 1).is_absent);
    await(&p, HC_EVENT_GUARD_REPORTING, 2 * SECOND);
    assert_int_equal(p.scene->hud.reporter, HC_REPORTER_RUNNER);
    await(&p, HC_EVENT_REPORT_STARTED, 5 * SECOND);
    assert_int_equal(p.scene->hud.reporter, HC_REPORTER_CALLER);
    assert_int_equal(await(&p, HC_EVENT_ALARM, 3 * SECOND), 2 * SECOND);
    assert_true(p.scene->hud.lockdown);
    assert_int_equal(p.scene->hud.inbound, 2);
    assert_int_equal(await(&p, HC_EVENT_REINFORCEMENT, 6 * SECOND), 5 * SECOND);
    hc_guard_report nearest = report_of(p.world, 1);
    assert_true(nearest.health > 0 && nearest.hearsay && nearest.state == HC_GUARD_ALERT);
    assert_true(hc_distance(nearest.clue_position, place_of(&p)) < 0.1f);
    await(&p, HC_EVENT_ALARM_ENDED, 30 * SECOND);
    hc_tally tally = hc_world_tally(p.world);
    assert_true(tally.alarms == 1 && tally.reinforcements == 2 && tally.enemies == 3);
    assert_int_equal(hc_alarm_inspect(p.world).reserves, 1);
    play_end(&p);
}

TEST(reserves_run_out) {
    play p = play_start(LEGEND "kind panel: alarm-time=400\nkind sentry: fight-range=2 run-speed=6\n" HALL);
    for (int alarm = 0; alarm < 3; alarm++) {
        hc_guard_notice(p.world, 0, HC_NOISE_IMPACT, (hc_vec2){17.5f, 2.5f}, 0);
        stand(&p, 17.5f, 2.5f, 0);
        hc_world_move_door(p.world, 13, 2, false, NULL);
        await(&p, HC_EVENT_ALARM_ENDED, 60 * SECOND);
    }
    assert_int_equal(hc_world_tally(p.world).reinforcements, 3);
    play_end(&p);
}

TEST(a_runner_that_is_shot_or_taken_down_raises_no_alarm) {
    for (int quietly = 0; quietly < 2; quietly++) {
        play p = play_start(LEGEND HALL);
        await(&p, HC_EVENT_REPORT_STARTED, 7 * SECOND);
        hold(&p, IDLE, SECOND / 2);
        hc_vec2 runner = report_of(p.world, 0).position;
        stand(&p, runner.x - 0.7f, runner.y, 0);
        assert_int_equal(p.scene->hud.prompt, HC_PROMPT_TAKE_DOWN);
        hold(&p, quietly ? PRESS(USE) : PRESS(FIRE), 35);
        hold(&p, IDLE, 5 * SECOND);
        assert_true(p.events[HC_EVENT_REPORT_BROKEN] > 0);
        assert_int_equal(hc_world_tally(p.world).kills, 1);
        assert_int_equal(p.events[HC_EVENT_ALARM], 0);
        play_end(&p);
    }
}

static int runners_among(const char *row) {
    char text[400];
    snprintf(text, sizeof text,
             LEGEND
             "H: hound duty=post facing=west\nS: scout duty=post facing=west\n\n"
             "###############\n#....%c.......P#\n#>...%c........#\n#....%c........#\n###############\n",
             row[0], row[1], row[2]);
    play p = play_start(text);
    hold(&p, IDLE, 2 * SECOND);
    int runners = p.events[HC_EVENT_GUARD_REPORTING];
    play_end(&p);
    return runners;
}

TEST(one_reports_while_others_fight_and_hounds_never_do_and_scouts_always) {
    assert_int_equal(runners_among("GGG"), 1);
    assert_int_equal(runners_among("HHH"), 0);
    assert_int_equal(runners_among("SSS"), 3);
}

TEST(a_hound_tells_a_sentry_which_reports_for_it) {
    play p = play_start(
        LEGEND "H: hound duty=post facing=west\nat 1,2: facing=south duty=post\nkind hound: sight=3.5\n\n"
               "###########\n#>.H...P#.#\n#g#########\n###########\n");
    await(&p, HC_EVENT_ENEMY_ALERT, 2 * SECOND);
    stand(&p, 9.5f, 1.5f, 0);
    await(&p, HC_EVENT_ALARM, 30 * SECOND);
    assert_true(report_of(p.world, 1).hearsay);
    assert_int_equal(hc_world_tally(p.world).times_seen, 1);
    play_end(&p);
}

TEST(a_kind_may_report_gunfire_or_nothing) {
    static const char *const REPORTS[] = {"nothing", "sightings", "gunfire"};
    for (int i = 0; i < HC_COUNT(REPORTS); i++) {
        char text[400];
        snprintf(text, sizeof text,
                 LEGEND "kind sentry: reports=%s\n\n########\n#<.#.GP#\n#..#...#\n#......#\n########\n",
                 REPORTS[i]);
        play p = play_start(text);
        hold(&p, PRESS(FIRE), 1);
        hold(&p, IDLE, SECOND / 2);
        assert_int_equal(report_of(p.world, 0).state, i == 2 ? HC_GUARD_REPORT : HC_GUARD_ALERT);
        play_end(&p);
    }
}

static play alarmed(const char *text) {
    play p = play_start(text);
    await(&p, HC_EVENT_ALARM, 10 * SECOND);
    hc_enemy_wound(p.world, 0, 1000);
    return p;
}

TEST(the_exit_is_shut_until_the_alarm_runs_out) {
    play p = alarmed(LEGEND "kind panel: wave=0\n" HALL);
    stand(&p, 1.5f, 1.5f, 0);
    assert_int_equal(p.scene->hud.task, HC_TASK_END_LOCKDOWN);
    assert_in_range(await(&p, HC_EVENT_WON, 31 * SECOND), 29 * SECOND, 30 * SECOND);
    assert_int_equal(p.events[HC_EVENT_LOCKED_DOWN], 1);
    play_end(&p);
}

TEST(a_reset_takes_standing_by_and_calls_off_the_wave) {
    play p = alarmed(LEGEND "kind panel: wave-delay=900\n" HALL);
    stand_at_panel(&p, 0);
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_RESET_ALARM);
    use(&p, 2 * SECOND);
    assert_near(p.scene->hud.panel_progress, 0.5, 0.02);
    hold(&p, BACK, SECOND);
    assert_true(p.scene->hud.panel_progress == 0 && p.scene->hud.lockdown);
    stand_at_panel(&p, 0);
    use(&p, 4 * SECOND);
    assert_false(p.scene->hud.lockdown);
    assert_int_equal(panel_state(&p, 0), HC_DEVICE_LIVE);
    hold(&p, IDLE, 15 * SECOND);
    assert_int_equal(hc_world_tally(p.world).reinforcements, 0);
    play_end(&p);
}

TEST(a_lockdown_lifts_in_time_for_a_countdown_even_with_no_panel_left) {
    play p = alarmed(LEGEND "kind panel: alarm-time=9000\ncountdown: 20\nQ: regulator\n\n"
                            "##############\n#X>....G....P#\n#Q...........#\n##############\n");
    stand_at_panel(&p, 0);
    hold(&p, PRESS(FIRE), 1);
    assert_int_equal(panel_state(&p, 0), HC_DEVICE_WRECKED);
    stand(&p, 2.4f, 2.5f, 180);
    use(&p, 1);
    stand(&p, 1.5f, 1.5f, 0);
    assert_int_equal(p.scene->hud.task, HC_TASK_AWAIT_EXIT);
    assert_near(p.scene->hud.alarm, 10, 0.1);
    await(&p, HC_EVENT_WON, 11 * SECOND);
    play_end(&p);
}

/* The camera looks along the lower row, and cannot see the start. */
#define WATCHED \
    "\n#########\n" \
    "#P<#....#\n" \
    "##.######\n" \
    "#......C#\n" \
    "#########\n"

TEST(a_camera_warns_and_then_reports) {
    play p = play_start(LEGEND WATCHED);
    stand(&p, 4.5f, 3.5f, 0);
    await(&p, HC_EVENT_REPORT_STARTED, 10 * SECOND);
    assert_true(p.events[HC_EVENT_GUARD_SUSPICIOUS] == 1 && p.scene->hud.noticed_by_camera);
    assert_int_equal(p.scene->hud.reporter, HC_REPORTER_CAMERA);
    assert_int_equal(await(&p, HC_EVENT_ALARM, 3 * SECOND), 2 * SECOND);
    hc_tally tally = hc_world_tally(p.world);
    assert_true(tally.times_seen == 1 && tally.alarms == 1 && tally.enemies == 0);
    play_end(&p);
}

TEST(a_camera_sweeps_its_arc_and_is_deaf_and_poor_in_the_dark) {
    play p = play_start(LEGEND "light: 0.1\n" WATCHED);
    float least = 360, most = 0;
    stand(&p, 3.5f, 3.5f, 180);
    for (int i = 0; i < 15 * SECOND; i++) {
        hold(&p, i == SECOND ? PRESS(FIRE) : IDLE, 1);
        least = fminf(least, report_of(p.world, 0).facing);
        most = fmaxf(most, report_of(p.world, 0).facing);
    }
    assert_true(fabsf(least - 135) < 1 && fabsf(most - 225) < 1);
    assert_int_equal(report_of(p.world, 0).clue, HC_CLUE_NONE);
    play_end(&p);
}

TEST(a_camera_is_stopped_by_a_shot_by_hand_or_at_its_panel_and_is_no_kill) {
    for (int way = 0; way < 3; way++) {
        play p = play_start(LEGEND WATCHED);
        if (way == 2) stand_at_panel(&p, 0);
        else stand(&p, way ? 7.0f : 4.5f, 3.5f, 0);
        hold(&p, way ? PRESS(USE) : PRESS(FIRE), 1);
        hold(&p, IDLE, SECOND + 1);
        stand(&p, 4.5f, 3.5f, 0);
        hold(&p, IDLE, 10 * SECOND);
        assert_int_equal(report_of(p.world, 0).health, 0);
        assert_int_equal(report_of(p.world, 0).is_disabled, way > 0);
        assert_int_equal(panel_state(&p, 0), way == 2 ? HC_DEVICE_DISABLED : HC_DEVICE_LIVE);
        assert_true(!p.events[HC_EVENT_ALARM] && !p.events[HC_EVENT_ENEMY_DIED] &&
                    !hc_world_tally(p.world).kills);
        play_end(&p);
    }
}

TEST(a_camera_that_is_spawned_on_a_dead_panel_is_dead) {
    play p = play_start(LEGEND "on enter 4,3: spawn camera 1,3\n" WATCHED);
    stand_at_panel(&p, 0);
    use(&p, SECOND + 1);
    stand(&p, 4.5f, 3.5f, 0);
    assert_true(report_of(p.world, 1).is_disabled);
    play_end(&p);
}

TEST(a_guard_notices_a_wrecked_panel_and_not_one_that_is_switched_off) {
    for (hc_device_state how = HC_DEVICE_DISABLED; how <= HC_DEVICE_WRECKED; how++) {
        play p = play_start(LEGEND "\n##########\n#P....G#>#\n##########\n");
        hc_panel_item(p.world, 0)->amount = (int32_t)how;
        hold(&p, IDLE, SECOND);
        assert_int_equal(report_of(p.world, 0).clue, how == HC_DEVICE_WRECKED ? HC_CLUE_WRECK : HC_CLUE_NONE);
        play_end(&p);
    }
}

TEST(a_report_of_a_decoy_is_a_false_alarm_until_a_player_is_reported) {
    play p = play_start(
        LEGEND
        "gear: decoy\nkind camera: sweep=0\n\n#########\n#Pv#....#\n##.######\n##......C\n#########\n");
    hold(&p, hc_gadget_command(HC_GADGET_DECOY), 1);
    hold(&p, IDLE, 1);
    await(&p, HC_EVENT_ALARM, 10 * SECOND);
    hc_tally tally = hc_world_tally(p.world);
    assert_true(tally.false_alarms == 1 && !tally.alarms && !tally.times_seen && p.scene->hud.false_alarm);
    stand(&p, 6.5f, 3.5f, 0);
    await(&p, HC_EVENT_ALARM, 15 * SECOND);
    assert_true(hc_world_tally(p.world).alarms == 1 && !p.scene->hud.false_alarm);
    play_end(&p);
}

TEST(triggers_follow_the_siren_and_the_last_kill_needs_no_camera_or_reserve) {
    play p = play_start(LEGEND "kind panel: alarm-time=120 wave=0\non siren: hurt 7\non all-clear: hurt 5\n"
                               "on kill last: win\n\n################\n#>.....G....P#CR\n################\n");
    await(&p, HC_EVENT_ALARM, 10 * SECOND);
    assert_int_equal(p.scene->hud.health, 93);
    await(&p, HC_EVENT_ALARM_ENDED, 3 * SECOND);
    assert_int_equal(p.scene->hud.health, 88);
    hc_level_report report;
    assert_true(hc_level_check(p.level, 2, &report, NULL) && report.solvable && report.enemies == 1);
    play_end(&p);
}

TEST(one_who_runs_into_the_wall_a_little_beside_a_panel_can_use_it) {
    play p = play_start("P: panel facing=west\n\n#####\n#...#\n#>.P#\n#...#\n#####");
    stand(&p, 1.5f, 2.7f, 0);
    hold(&p, (hc_command){.forward = HC_FULL_STICK}, 90);
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_DISABLE_PANEL);
    stand(&p, 3.7f, 2.7f, 180);
    hold(&p, (hc_command){0}, 1);
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_NONE);
    play_end(&p);
}

TEST(a_maker_is_told_of_what_cannot_work) {
    static const char *const WARNED[][2] = {
        {"C: camera\n\n#>.C#", "the camera at 3,0 has no panel to report to"},
        {"C: camera\nP: panel difficulty=3\nat 3,0: up-to=2\n\n#>.CP#", "has no panel"},
        {"R: hound duty=reserve\n\n#>.R#", "no panel to call it"},
        {"P: panel\n\n.....\n.>P..\n.....", "no wall beside it"},
        {"on siren: say Run.\n\n#>g#", "the level has no panel"},
    };
    static const char *const REFUSED[][2] = {
        {"kind boss: like=heavy drops=key-red\nR: boss duty=reserve\n\n>R", "may never come"},
        {"kind sentry: sweep=40\n\n>g", "without like=camera"},
        {"kind camera: run-speed=2\n\n>.", "for a camera"},
        {"kind panel: alarm-time=100\n\n>.", "no reserve would arrive"},
        {"P: panel\n\n>PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP", "too many panels"},
    };
    hc_error error;
    for (int i = 0; i < HC_COUNT(WARNED); i++) {
        hc_level *level = level_from(WARNED[i][0]);
        assert_int_equal(hc_level_warnings(level, &error, 1), 1);
        if (!strstr(error.message, WARNED[i][1])) fail_msg("%s", error.message);
        hc_level_destroy(level);
    }
    for (int i = 0; i < HC_COUNT(REFUSED); i++) {
        assert_null(hc_level_parse(REFUSED[i][0], strlen(REFUSED[i][0]), &error));
        if (!strstr(error.message, REFUSED[i][1])) fail_msg("%s", error.message);
    }
}

/* The test of honesty. */

static bool minds_match(const hc_world *a, const hc_world *b, int guard) {
    size_t bytes = (size_t)(a->grid.width * a->grid.height) * sizeof(hc_belief_word);
    return hc_hash_bytes(0, &a->guards[guard].mind, sizeof(hc_mind)) ==
               hc_hash_bytes(0, &b->guards[guard].mind, sizeof(hc_mind)) &&
           !memcmp(&a->guards[guard].panels, &b->guards[guard].panels, sizeof(hc_panel_memory)) &&
           !memcmp(hc_belief_of(a, guard).cells, hc_belief_of(b, guard).cells, bytes);
}

TEST(a_guard_runs_to_a_dead_panel_as_to_a_live_one_until_it_sees_it) {
    const char *text =
        LEGEND "\n################\n#>....G.....#..#\n#########.#.#..#\n#########P#...P#\n################\n";
    play live = play_start(text), dead = play_start(text);
    hc_panel_item(dead.world, 0)->amount = HC_DEVICE_DISABLED;
    while (minds_match(live.world, dead.world, 0) && live.scene->tick < 20 * SECOND) {
        hold(&live, IDLE, 1);
        hold(&dead, IDLE, 1);
    }
    assert_int_equal(dead.events[HC_EVENT_FOUND_DEAD], 1);
    assert_true(hc_distance(report_of(dead.world, 0).position, hc_panel_item(dead.world, 0)->position) <=
                2.6f);
    await(&dead, HC_EVENT_ALARM, 20 * SECOND);
    assert_int_equal(dead.world->alarm.state->panel, 1);
    play_end(&live);
    play_end(&dead);
}

/* After it is seen, the player goes to one sealed room or another. Guard 0 is the runner or the camera, and
 * 1 is in earshot of a second panel. 2 is out of earshot, and 3 and 4 are reserves. */
TEST(those_who_are_called_know_what_was_reported_and_nothing_of_where_the_player_went) {
    for (int i = 0; i < 8; i++) {
        char text[600];
        snprintf(text, sizeof text,
                 LEGEND "kind camera: "
                        "sweep=0\n\n################\n#>....%c....P#..#\n#D##########D###\n#..........D.GP#\n"
                        "#.##########.###\n#G#.R.......R#.#\n################\n",
                 i % 2 ? 'C' : 'G');
        play a = play_start(text), b = play_start(text);
        hc_world_reset(a.world, (uint64_t)i);
        hc_world_reset(b.world, (uint64_t)i);
        hold(&b, IDLE, await(&a, HC_EVENT_GUARD_REPORTING, 5 * SECOND));
        hc_world_move_door(a.world, 12, 2, false, NULL);
        stand(&a, 14.5f, 1.5f, 0);
        stand(&b, 14.5f, 5.5f, 0);
        hold(&b, IDLE, await(&a, HC_EVENT_ALARM, 10 * SECOND));
        assert_true(report_of(a.world, 1).hearsay);
        assert_true(hc_distance(report_of(a.world, 1).clue_position, (hc_vec2){1.5f, 1.5f}) < 0.1f);
        assert_int_equal(report_of(a.world, 2).clue, HC_CLUE_NONE);
        hold(&b, IDLE, await(&a, HC_EVENT_REINFORCEMENT, 10 * SECOND));
        assert_true(hc_guard_belief(a.world, 3, 4, 1).log_odds < 0);   /* which the reporter had seen */
        assert_true(hc_guard_belief(a.world, 3, 14, 3).log_odds == 0); /* which only a listener had */
        for (int tick = 0; tick < 15 * SECOND; tick++) {
            hold(&a, IDLE, 1);
            hold(&b, PRESS(CROUCH), 1);
            for (int guard = 0; guard < 5; guard++)
                if (!minds_match(a.world, b.world, guard)) fail_msg("guard %d parts in case %d", guard, i);
        }
        play_end(&a);
        play_end(&b);
    }
}

TEST(a_saved_game_holds_an_alarm_at_every_stage) {
    play p = play_start(
        LEGEND "\n###################\n#X>....G..C.P#.R.R#\n#.....P......D..R.#\n###################\n");
    hc_world *copy = world_on(p.level, 99);
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int tick = 0; tick < 40 * SECOND; tick++) {
        if (tick % 47 == 0) {
            hc_text text = {0};
            hc_error error;
            hc_world_state_write(p.world, &text);
            hc_span bytes = {text.bytes, text.size};
            if (!hc_world_state_read(copy, bytes, &error)) fail_msg("at tick %d: %s", tick, error.message);
            free(text.bytes);
        }
        hc_command command = tick < 15 * SECOND ? IDLE : random_command(&random);
        hold(&p, command, 1);
        hc_world_step(copy, &command);
        if (tick % 47 == 46) assert_int_equal(hc_world_hash(copy), hc_world_hash(p.world));
    }
    assert_true(hc_world_tally(p.world).reinforcements > 0);
    hc_world_destroy(copy);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_that_is_sure_runs_to_a_panel_and_a_wave_comes),
        cmocka_unit_test(reserves_run_out),
        cmocka_unit_test(a_runner_that_is_shot_or_taken_down_raises_no_alarm),
        cmocka_unit_test(one_reports_while_others_fight_and_hounds_never_do_and_scouts_always),
        cmocka_unit_test(a_hound_tells_a_sentry_which_reports_for_it),
        cmocka_unit_test(a_kind_may_report_gunfire_or_nothing),
        cmocka_unit_test(the_exit_is_shut_until_the_alarm_runs_out),
        cmocka_unit_test(a_reset_takes_standing_by_and_calls_off_the_wave),
        cmocka_unit_test(a_lockdown_lifts_in_time_for_a_countdown_even_with_no_panel_left),
        cmocka_unit_test(a_camera_warns_and_then_reports),
        cmocka_unit_test(a_camera_sweeps_its_arc_and_is_deaf_and_poor_in_the_dark),
        cmocka_unit_test(a_camera_is_stopped_by_a_shot_by_hand_or_at_its_panel_and_is_no_kill),
        cmocka_unit_test(a_camera_that_is_spawned_on_a_dead_panel_is_dead),
        cmocka_unit_test(a_guard_notices_a_wrecked_panel_and_not_one_that_is_switched_off),
        cmocka_unit_test(a_report_of_a_decoy_is_a_false_alarm_until_a_player_is_reported),
        cmocka_unit_test(triggers_follow_the_siren_and_the_last_kill_needs_no_camera_or_reserve),
        cmocka_unit_test(one_who_runs_into_the_wall_a_little_beside_a_panel_can_use_it),
        cmocka_unit_test(a_maker_is_told_of_what_cannot_work),
        cmocka_unit_test(a_guard_runs_to_a_dead_panel_as_to_a_live_one_until_it_sees_it),
        cmocka_unit_test(those_who_are_called_know_what_was_reported_and_nothing_of_where_the_player_went),
        cmocka_unit_test(a_saved_game_holds_an_alarm_at_every_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
