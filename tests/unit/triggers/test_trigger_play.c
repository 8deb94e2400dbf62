/* Triggers as a player meets them: each event and action, and what is left in a snapshot. */
#include "engine/level/triggers/flags.h"
#include "engine/sim/world.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

static const char *said(const play *p, int index) {
    const char *text = hc_level_trigger_text(p->level, p->scene->hud.sayings[index]);
    return text ? text : "";
}

static const char *objective(const play *p) {
    return hc_level_trigger_text(p->level, p->scene->hud.task_text);
}

static void stand(play *p, float x, float y, float angle) {
    hc_world_place_player(p->world, 0, &(hc_camera){{x, y}, .angle = angle});
    hold(p, IDLE, 1);
}

static void assert_flags(const play *p, const char *expected) {
    char *flags = hc_world_flags(p->world, NULL);
    assert_string_equal(flags, expected);
    free(flags);
}

TEST(a_switch_prompts_opens_a_locked_door_for_good_and_looks_thrown) {
    play p = play_start("S: wall=switch\non use 1,0: open 3,1; say The gate groans.; prompt Pull it\n"
                        "#S####\n#^.K.X\n######\n");
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_USE);
    assert_string_equal(hc_level_trigger_text(p.level, p.scene->hud.prompt_text), "Pull it");
    use(&p, 1);
    assert_string_equal(said(&p, 0), "The gate groans.");
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_NONE);
    assert_int_equal(HC_SURFACE_MATERIAL(hc_grid_cell(hc_world_grid(p.world), 1, 0)->wall),
                     HC_MATERIAL_SWITCH_ON);
    assert_int_equal(HC_SURFACE_MATERIAL(hc_grid_cell(hc_level_grid(p.level), 1, 0)->wall),
                     HC_MATERIAL_SWITCH);
    use(&p, 20 * SECOND);
    assert_int_equal(p.events[HC_EVENT_SWITCHED], 1);
    assert_string_equal(said(&p, 0), "");
    stand(&p, 2.5f, 1.5f, 0);
    use(&p, SECOND);
    assert_true(p.scene->motions[0].travel == 1);
    hold(&p, FORWARD, 2 * SECOND);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);

    hc_world_reset(p.world, 0);
    assert_int_equal(HC_SURFACE_MATERIAL(hc_grid_cell(hc_world_grid(p.world), 1, 0)->wall),
                     HC_MATERIAL_SWITCH);
    play_end(&p);
}

TEST(nobody_opens_a_switch_door_until_it_is_released) {
    play p = play_start("G: door lock=switch\nC: chaser\non enter 0,0: release 3,0\n..>G.C\n");
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_SEALED);
    use(&p, 3 * SECOND);
    assert_true(p.scene->motions[0].travel == 0);
    assert_int_equal(p.events[HC_EVENT_DOOR_LOCKED], 1);
    stand(&p, 0.5f, 0.5f, 0);
    hold(&p, IDLE, 2 * SECOND);
    assert_true(p.scene->motions[0].travel > 0);
    play_end(&p);
}

TEST(a_door_that_is_shut_waits_for_its_doorway_and_then_holds) {
    play p = play_start("on start: open 1,0\non enter 1,0: shut 1,0\n>D..\n");
    assert_true(p.scene->motions[0].travel == 1);
    while (place_of(&p).x < 1.1f) hold(&p, FORWARD, 1);
    hold(&p, IDLE, SECOND);
    assert_true(p.scene->motions[0].travel == 1);
    stand(&p, 2.5f, 0.5f, 180);
    hold(&p, IDLE, SECOND);
    use(&p, SECOND);
    assert_true(p.scene->motions[0].travel == 0);
    play_end(&p);
}

TEST(enter_fires_on_coming_in_once_or_each_time) {
    play p = play_start("on enter 2,0-3,0: hurt 1\non enter 2,0-3,0 each: hurt 10\n>....\n");
    for (int pass = 1; pass <= 2; pass++) {
        stand(&p, 0.5f, 0.5f, 0);
        hold(&p, FORWARD, 3 * SECOND);
        assert_int_equal(p.scene->hud.health, 99 - 10 * pass);
    }
    play_end(&p);
}

TEST(flags_are_tested_before_any_trigger_acts) {
    play p = play_start("on use 1,0 each unless on: set on\non use 1,0 each if on: clear on; set was\n"
                        "on set on and was: say Again\non clear on: say Off\n>#\n");
    use(&p, 1);
    assert_flags(&p, "on");
    use(&p, 1);
    assert_flags(&p, "was");
    use(&p, 1);
    assert_string_equal(said(&p, 0), "Off");
    assert_string_equal(said(&p, 1), "Again");
    play_end(&p);
}

TEST(flags_go_from_level_to_level_and_into_the_text) {
    play p = {.level = level_from("on start if bell: clear bell; set rung\n>.\n")};
    assert_true(hc_level_carry_flags(p.level, "other Bell", NULL, NULL));
    char *text = hc_level_text(p.level, NULL);
    play again = play_start(text);
    assert_true(hc_level_hash(again.level) == hc_level_hash(p.level));
    assert_flags(&again, "other rung");
    play_end(&again);
    play_end(&p);
    free(text);
}

TEST(waves_follow_the_last_of_a_kind_and_the_boss_wins) {
    play p = play_start("kind rat: like=sentry health=1\nkind lich: like=sentry health=1\n"
                        "on start: spawn rat 3,0 4,0 east\non kill 3,0: say First\n"
                        "on kill last rat: spawn lich 5,0 east\non kill lich: win\n>......\n");
    hc_world_hold_enemies(p.world, true);
    assert_int_equal(p.scene->hud.task, HC_TASK_OWN);
    assert_string_equal(objective(&p), "Defeat the lich");
    for (int kills = 1; kills <= 3; kills++) {
        assert_int_equal(hc_world_tally(p.world).enemies, kills < 3 ? 2 : 3);
        if (kills == 3) assert_near(p.scene->hud.task_place.x, 5.5, 0.01);
        while (hc_world_tally(p.world).kills < kills && p.scene->tick < 20 * SECOND) hold(&p, PRESS(FIRE), 1);
        assert_string_equal(said(&p, 0), kills < 3 ? "First" : "");
    }
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_PLAYING);
    hold(&p, IDLE, 2 * SECOND);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);
    play_end(&p);
}

TEST(taking_and_giving) {
    play p = play_start(
        "kind gem: pickup look=salvage\nkind crown: item look=core\nJ: gem\non take 1,0: give ammo 7\n"
        "on take last gem: give key-red; give crown\non take crown: say Hail; win\n>J.J.\n");
    int rounds = p.scene->hud.ammo;
    assert_string_equal(objective(&p), "Take the crown");
    stand(&p, 1.5f, 0.5f, 0);
    assert_int_equal(p.scene->hud.ammo, rounds + 7);
    assert_int_equal(p.scene->hud.keys, 0);
    stand(&p, 3.5f, 0.5f, 0);
    assert_int_equal(p.scene->hud.keys, 1 << HC_KEY_RED);
    hold(&p, IDLE, 2 * SECOND);
    assert_string_equal(said(&p, 0), "Hail");
    hold(&p, IDLE, SECOND);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);
    play_end(&p);
}

TEST(an_alarm_can_lose_and_nothing_undoes_that) {
    play p = play_start("g: sentry facing=west\non alarm 0,0-1,0: say Caught; lose\nX>..g\n");
    while (!*said(&p, 0) && p.scene->tick < 5 * SECOND) hold(&p, IDLE, 1);
    hold(&p, BACK, 5 * SECOND);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_FAILED);
    assert_int_equal(p.scene->hud.health, 100);
    play_end(&p);
}

TEST(teleports_chain_and_sounds_are_heard_from_the_start) {
    play p = play_start("on start: sound door; objective 5,0 Go east\non enter 1,0 each: teleport 3,0\n"
                        "on enter 3,0: teleport 5,0 south; sound door 5,0; objective\n>.#.#.\n");
    assert_string_equal(objective(&p), "Go east");
    while (!p.events[HC_EVENT_TELEPORTED] && p.scene->tick < SECOND) hold(&p, FORWARD, 1);
    assert_near(place_of(&p).x, 5.5, 0);
    assert_near(p.scene->camera.angle, 90, 0);
    assert_int_equal(p.events[HC_EVENT_SOUND_EVERYWHERE], 1);
    assert_int_equal(p.events[HC_EVENT_SOUND], 1);
    assert_int_equal(p.scene->hud.task, HC_TASK_NONE);
    play_end(&p);
}

TEST(every_line_is_first_for_long_enough_to_read) {
    static const char *const LINES[] = {"One", "Второй ряд слов, который длиннее", "Three"};
    play p = play_start("on start: say One; say Второй ряд слов, который длиннее; say Three\n>.\n");
    static const int LETTERS[] = {3, 32, 5};
    for (int i = 0; i < HC_COUNT(LINES); i++) {
        int ticks = 0;
        for (; strcmp(said(&p, 0), LINES[i]) == 0; ticks++) hold(&p, IDLE, 1);
        assert_in_range(ticks, SECOND / 2 + LETTERS[i] * SECOND / 15, 3 * SECOND + LETTERS[i] * SECOND / 15);
    }
    play_end(&p);
}

static int seen_after(const char *actions) {
    hc_text text = {0};
    hc_text_append(&text,
                   "light: 0.1\n*: start facing=east lamp=1\ng: sentry facing=west\non start: %s\n*....g\n",
                   actions);
    play p = play_start(text.bytes);
    hc_world_hold_enemies(p.world, true);
    while (!hc_world_tally(p.world).times_seen && p.scene->tick < 10 * SECOND) hold(&p, IDLE, 1);
    int ticks = (int)p.scene->tick;
    play_end(&p);
    free(text.bytes);
    return ticks;
}

TEST(guards_see_by_the_light_as_it_is) {
    int lit = seen_after("say x");
    assert_in_range(seen_after("lamp 0,0 off"), 3 * lit / 2, 10 * SECOND);
    assert_int_equal(seen_after("lamp 0,0 off; light 0,0-3,0 1"), lit);
}

#define LIT_ROOMS "*.....#....\n..=...D..*.\n.>..*.#....\n"

static void assert_same_light(const hc_grid *a, const hc_grid *b) {
    for (int y = 0; y < 4 * a->height; y++) {
        for (int x = 0; x < 4 * a->width; x++) {
            hc_vec2 point = {(float)x / 4, (float)y / 4};
            if (hc_grid_cell(a, x / 4, y / 4)->flags & HC_CELL_FULL) continue;
            assert_int_equal(hc_grid_light(a, point), hc_grid_light(b, point));
        }
    }
}

TEST(a_changed_light_is_what_a_level_built_so_would_have) {
    play p = play_start(
        "light: 0.3\n*: lamp=#fc8\non enter 2,2: light 0,0-5,2 #402010; lamp 4,2 #00f; lamp 9,1 off\n"
        "on enter 3,2: light 0,0-10,2 on\n" LIT_ROOMS);
    hc_level *built = level_from("light: 0.3\n*: lamp=#402010\nat 0,0-5,2: light=#402010\nat 6,1: light=0.3\n"
                                 "at 4,2: lamp=#00f\nat 9,1: lamp=0\n" LIT_ROOMS);
    hc_world *other = hc_world_create(&(hc_world_desc){.level = p.level}, NULL);
    stand(&p, 2.5f, 2.5f, 0);
    assert_same_light(hc_world_grid(p.world), hc_level_grid(built));
    assert_same_light(hc_world_grid(other), hc_level_grid(p.level));
    stand(&p, 3.5f, 2.5f, 0);
    assert_same_light(hc_world_grid(p.world), hc_level_grid(p.level));
    hc_world_destroy(other);
    hc_level_destroy(built);
    play_end(&p);
}

TEST(a_restored_snapshot_plays_on_and_looks_the_same) {
    play p = play_start(
        "*: lamp=#fc8\nS: wall=switch\non use 6,0-6,2 each unless a: set a; light 0,0-5,2 off; open 6,1\n"
        "on use 6,0-6,2 each if a: clear a; lamp 0,0-10,2 #f00; shut 6,1\n"
        "on enter 0,0-2,0 each: teleport 5,2; light 3,0-8,1 0.5; say Whee; give ammo\n"
        "on enter 4,1 each: spawn scout 8,0; spawn barrel 3,1; light 2,1-4,2 on\n"
        "on kill each: spawn medkit 1,1\nat 6,0: wall=switch\n" LIT_ROOMS);
    hc_world *copy = hc_world_create(&(hc_world_desc){.level = p.level}, NULL);
    size_t size = hc_world_snapshot_size(p.world);
    void *bytes = malloc(size);
    hc_random random = hc_random_stream(3, HC_STREAM_DRIVER);
    for (int round = 0; round < 60; round++) {
        if (p.scene->hud.outcome) hc_world_reset(p.world, (uint64_t)round);
        if (round % 5 == 0) stand(&p, 5.5f, 0.5f, 0);
        if (round % 7 == 0) stand(&p, 1.5f, 0.5f, 0);
        hc_world_snapshot(p.world, bytes);
        hc_world_reset(copy, 9);
        assert_true(hc_world_restore(copy, bytes, size, NULL));
        assert_same_light(hc_world_grid(copy), hc_world_grid(p.world));
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            hc_command command = random_command(&random);
            hold(&p, command, 1);
            hc_world_step(copy, &command);
        }
        assert_true(hc_world_hash(copy) == hc_world_hash(p.world));
    }
    assert_true(p.events[HC_EVENT_SWITCHED] && p.events[HC_EVENT_TELEPORTED]);
    free(bytes);
    hc_world_destroy(copy);
    play_end(&p);
}

/* Were each change of a flag to fire the next trigger, the last would fire 2^200 times. */
TEST(a_cascade_fires_each_trigger_once) {
    hc_text text = {0};
    for (int i = 0; i < 200; i++)
        hc_text_append(&text, "on set f%d each: set f%d; clear f%d; set f%d\n", i, i + 1, i + 1, i + 1);
    hc_text_append(&text, "on enter 0,0: set f0\n>.\n");
    play p = play_start(text.bytes);
    hold(&p, IDLE, 2);
    assert_int_equal(p.events[HC_EVENT_TRIGGERED], 201);
    play_end(&p);
    free(text.bytes);
}

static int south_side(const hc_grid *grid, int x) {
    return hc_material_in(hc_dressing_of(grid, hc_cell_at(grid, x, 0))->sides[1]);
}

TEST(a_switch_on_one_side_of_a_wall_looks_thrown) {
    play p = play_start("S: wall=brick south=switch\non use 1,0 each: say Click.\n#SS#\n#^.X\n####\n");
    const hc_grid *grid = hc_world_grid(p.world);
    use(&p, SECOND);
    assert_int_equal(south_side(grid, 1), HC_MATERIAL_SWITCH_ON);
    assert_int_equal(hc_material_in(hc_cell_at(grid, 1, 0)->wall), HC_MATERIAL_BRICK);
    assert_int_equal(south_side(grid, 2), HC_MATERIAL_SWITCH);
    assert_int_equal(south_side(hc_level_grid(p.level), 1), HC_MATERIAL_SWITCH);
    use(&p, SECOND);
    assert_int_equal(south_side(grid, 1), HC_MATERIAL_SWITCH);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_prompts_opens_a_locked_door_for_good_and_looks_thrown),
        cmocka_unit_test(nobody_opens_a_switch_door_until_it_is_released),
        cmocka_unit_test(a_door_that_is_shut_waits_for_its_doorway_and_then_holds),
        cmocka_unit_test(enter_fires_on_coming_in_once_or_each_time),
        cmocka_unit_test(flags_are_tested_before_any_trigger_acts),
        cmocka_unit_test(flags_go_from_level_to_level_and_into_the_text),
        cmocka_unit_test(waves_follow_the_last_of_a_kind_and_the_boss_wins),
        cmocka_unit_test(taking_and_giving),
        cmocka_unit_test(an_alarm_can_lose_and_nothing_undoes_that),
        cmocka_unit_test(teleports_chain_and_sounds_are_heard_from_the_start),
        cmocka_unit_test(every_line_is_first_for_long_enough_to_read),
        cmocka_unit_test(guards_see_by_the_light_as_it_is),
        cmocka_unit_test(a_changed_light_is_what_a_level_built_so_would_have),
        cmocka_unit_test(a_restored_snapshot_plays_on_and_looks_the_same),
        cmocka_unit_test(a_cascade_fires_each_trigger_once),
        cmocka_unit_test(a_switch_on_one_side_of_a_wall_looks_thrown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
