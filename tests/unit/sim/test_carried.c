/* What a player starts with and carries between levels, and a level's own keys and items. */
#include <stdio.h>

#include "engine/sim/sim.h"
#include "files/json_parser.h"
#include "hullcast/autopilot.h"
#include "replay/recorder.h"
#include "replay/recording.h"
#include "support_world.h"

#define SWORD "kind sword: weapon attack=melee\n"
#define BOW "kind arrows: ammo amount=6\nkind bow: weapon attack=projectile ammo=arrows magazine=1\n"
#define RELICS "kind chalice: item look=core score=50\nkind bone-key: key color=#e8e0c0 carries-over=yes\n"

static play play_carrying(const char *text, const char *carried) {
    play p = {.level = level_from(text)};
    hc_error error;
    p.world = hc_world_create(&(hc_world_desc){.level = p.level, .carried = carried}, &error);
    if (!p.world) fail_msg("%s", error.message);
    p.scene = hc_world_create_scene(p.world, NULL);
    hc_world_scene(p.world, 0, p.scene);
    return p;
}

static void assert_leaves_with(play p, const char *expected) {
    char text[HC_CARRIED_SIZE];
    hc_world_carried(p.world, 0, text);
    assert_string_equal(text, expected);
    play_end(&p);
}

TEST(a_gear_line_reads_the_same_however_it_is_typed_and_is_written_out) {
    static const char *const LINES[] = {"gear: bow, sword, 12 arrows, key-red, 60 health",
                                        "GEAR:Bow;SWORD ; Arrows 12,,KEY-RED,\thealth 60,\r",
                                        "gear: 1 bow, arrows, arrows=6, sword, health=60, key-red"};
    for (int i = 0; i < HC_COUNT(LINES); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\n" SWORD BOW ">.", LINES[i]);
        hc_level *level = level_from(text);
        char *written = hc_level_text(level, NULL);
        play p = play_start(written);
        assert_int_equal(p.scene->hud.keys, 1 << HC_KEY_RED);
        assert_int_equal(hc_level_hash(p.level), hc_level_hash(level));
        assert_leaves_with(p, "v1 60 bow=1/1 sword=1 arrows=12");
        free(written);
        hc_level_destroy(level);
    }
    hc_level *bare = level_from("gear: none\n>."), *usual = level_from(">.");
    assert_int_not_equal(hc_level_hash(bare), hc_level_hash(usual));
    hc_level_destroy(bare);
    hc_level_destroy(usual);
    assert_leaves_with(play_start("gear: none\n>."), "v1 100");
    assert_leaves_with(play_start(">."), "v1 100 rifle=1/20 ammo=20");
}

TEST(gadgets_and_upgrades_go_on_to_the_next_level) {
    assert_leaves_with(play_start("gear: 2 tap, cloak\n>."), "v1 100 tap=2 cloak=1");
    play p = play_carrying("kind rules: pack=no\n>.", "v1 100 tap=2 cloak=1");
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_TAP], 2);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_CLOAK], 1);
    assert_leaves_with(p, "v1 100 tap=2 cloak=1");
}

TEST(gear_goes_by_name_and_waits_out_a_level_that_lacks_it) {
    static const char BROUGHT[] = "v1 74 bow=1/1 sword=1 arrows=12";
    assert_leaves_with(play_carrying(SWORD "gear: pistol\n>.", BROUGHT), "v1 74 sword=1 bow=1/1 arrows=12");
    assert_leaves_with(play_carrying(BOW SWORD ">.", BROUGHT), "v1 74 bow=1/1 arrows=12 sword=1");
    assert_leaves_with(play_carrying("kind sword: like=hound\n>.", BROUGHT), BROUGHT);
    assert_leaves_with(play_carrying(SWORD "gear: only pistol\n>.", BROUGHT), "v1 100 pistol=1/8");
    assert_leaves_with(play_carrying("kind rifle: magazine=5\n>.", "v1 9 rifle=1/20"),
                       "v1 9 rifle=1/5 ammo=15");
}

TEST(the_stored_sample_opens_whole) {
    char text[256] = "";
    FILE *file = fopen(SOURCE_DIR "/tests/samples/carried-v1.txt", "r");
    assert_non_null(fgets(text, sizeof text, file));
    fclose(file);
    assert_leaves_with(play_carrying(SWORD BOW RELICS ">.", text),
                       "v1 74 bow=1/1 medkit=2 sword=1 arrows=12 chalice=1 bone-key=1 lantern=1");
}

TEST(a_damaged_text_is_refused_and_any_that_is_taken_can_be_played) {
    static const char *const BAD[] = {"v2 74",  "74",         "v1",           "v1 0",
                                      "v1 101", "v1 9 sword", "v1 9 bow=1/x", "v1 9 =1"};
    hc_level *level = level_from(SWORD BOW RELICS ">.");
    for (int i = 0; i < HC_COUNT(BAD); i++) {
        hc_error error;
        assert_null(hc_world_create(&(hc_world_desc){.level = level, .carried = BAD[i]}, &error));
        assert_non_null(strstr(error.message, "carried gear"));
    }
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int trial = 0; trial < 300; trial++) {
        char text[] = "v1 74 bow=1/001 sword=00001 arrows=00012 rifle=1/020 chalice=1",
             again[HC_CARRIED_SIZE];
        for (int i = 0; i < 2; i++)
            text[hc_random_int(&random, 0, sizeof text - 2)] = "09=/ x"[hc_random_int(&random, 0, 5)];
        hc_world *world = hc_world_create(&(hc_world_desc){.level = level, .carried = text}, NULL);
        if (!world) continue;
        for (int tick = 0; tick < 20; tick++) hc_world_step(world, (hc_command[]){random_command(&random)});
        hc_world_carried(world, 0, again);
        hc_world_destroy(world);
        world = hc_world_create(&(hc_world_desc){.level = level, .carried = again}, NULL);
        assert_non_null(world);
        hc_world_destroy(world);
    }
    hc_level_destroy(level);
}

TEST(items_are_carried_and_salvage_keys_and_plain_pickups_are_not) {
    play p = play_start(
        RELICS "kind note: pickup look=plant\ngear: none\nC: chalice\nN: note\nB: bone-key\n>CN$kB.");
    hold(&p, FORWARD, 3 * HC_TICK_RATE);
    hold(&p, (hc_command){.handling = HC_HANDLE_DROP, .gear = HC_GEAR_COUNT}, 1);
    assert_int_equal(p.events[HC_EVENT_TOOK_ITEM], 1);
    assert_int_equal(p.scene->hud.score, 50 + 250);
    assert_leaves_with(p, "v1 100 chalice=1 bone-key=1");
}

TEST(what_is_given_is_taken_or_left_at_the_feet) {
    play p = play_start(BOW "kind rules: pack-cells=3\ngear: none\n>.");
    int bow = hc_kinds_find(p.level->kinds, hc_span_of("bow"));
    hc_item_give(p.world, 0, bow, 0);
    hc_item_give(p.world, 0, bow, 0);
    hc_item_give(p.world, 0, bow - 1, 40);
    assert_int_equal(p.world->items->amount, 11);
    assert_leaves_with(p, "v1 100 bow=1/1 arrows=30");
}

/* The last of the most gear that a level can have is past the first table of a recording's scenes. */
TEST(a_recording_of_a_later_level_verifies_and_shows_all_the_gear) {
    hc_text text = {0};
    for (int i = 0; i < HC_MAX_GEAR - HC_GEAR_COUNT - 2; i++)
        hc_text_append(&text, "kind i%d: item look=core\n", i);
    hc_text_append(&text, BOW "G: hound facing=west\n>.....G.X");
    hc_level *level = level_from(hc_text_finish(&text, NULL));
    hc_world_desc desc = {.level = level, .carried = "v1 80 bow=1/1 arrows=12 sword=1"};
    hc_world *world = hc_world_create(&desc, NULL);
    hc_recorder *recorder = hc_recorder_create(world, &desc, NULL, &(hc_run_metadata){0}, NULL);
    hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = world}, NULL);
    for (int tick = 0; tick < 20 * HC_TICK_RATE && !hc_world_tally(world).outcome; tick++) {
        hc_tick_input input = {.command = hc_autopilot_command(pilot)};
        hc_recorder_before(recorder, NULL, input);
        hc_world_step(world, &input.command);
        hc_recorder_after(recorder);
    }
    assert_int_equal(hc_world_tally(world).kills, 1);
    size_t size;
    hc_error error;
    char *file = hc_recorder_write(recorder, 0, &size, NULL);
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, (hc_span){file, size}, NULL);
    hc_level *again = hc_recording_level(recording, NULL, NULL);
    if (!hc_recording_verify(recording, again, &error)) fail_msg("%s", error.message);
    hc_inventory shown = hc_hud_inventory(&hc_recording_scene_at(recording, 0)->hud);
    assert_int_equal(shown.counts[HC_MAX_GEAR - 2], 12);
    assert_int_equal(shown.loaded[HC_MAX_GEAR - 1], 1);
    hc_level_destroy(again);
    hc_recording_destroy(recording);
    free(file);
    hc_autopilot_destroy(pilot);
    hc_recorder_destroy(recorder);
    hc_world_destroy(world);
    hc_level_destroy(level);
    free(text.bytes);
}

/* The most keys that a level can add. Each lies behind the lock of the one before. */
static char *vault(const char *last_key) {
    enum { KEYS = HC_MAX_KEYS - HC_KEY_COUNT };
    hc_text text = {0};
    for (int i = 0; i < KEYS; i++) {
        hc_text_append(&text, "kind rune-%d: like=key-gold\nat %d,0: door lock=RUNE-%d\n", i, 2 * i + 2, i);
        if (i < KEYS - 1) hc_text_append(&text, "at %d,0: rune-%d\n", 2 * i + 1, i);
    }
    hc_text_append(&text, "kind spare: key opens=rune-%d\nat %d,0: %s\n>", KEYS - 1, 2 * KEYS - 1, last_key);
    for (int i = 0; i < KEYS; i++) hc_text_append(&text, "..");
    hc_text_append(&text, "X");
    return hc_text_finish(&text, NULL);
}

TEST(own_keys_open_only_their_own_locks_for_check_and_the_pilot) {
    static const char *const LAST[] = {"rune-26", "spare", "key-gold"};
    for (int i = 0; i < HC_COUNT(LAST); i++) {
        char *text = vault(LAST[i]);
        hc_level *first = level_from(text);
        char *written = hc_level_text(first, NULL);
        play p = play_start(written);
        hc_level_report report;
        assert_true(hc_level_check(p.level, 0, &report, NULL));
        assert_int_equal(report.solvable, i < 2);
        if (i < 2) assert_int_equal(p.scene->hud.task, HC_TASK_FIND_KEY);
        hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = p.world}, NULL);
        for (int tick = 0; tick < 45 * HC_TICK_RATE && !hc_world_tally(p.world).outcome; tick++)
            hc_world_step(p.world, (hc_command[]){hc_autopilot_command(pilot)});
        assert_int_equal(hc_world_tally(p.world).outcome, i < 2 ? HC_OUTCOME_WON : HC_OUTCOME_PLAYING);
        assert_string_equal(hc_lock_key(p.level->kinds, HC_MAX_KEYS - 1)->title, "rune 26");
        hc_autopilot_destroy(pilot);
        play_end(&p);
        hc_level_destroy(first);
        free(written);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gear_line_reads_the_same_however_it_is_typed_and_is_written_out),
        cmocka_unit_test(gadgets_and_upgrades_go_on_to_the_next_level),
        cmocka_unit_test(gear_goes_by_name_and_waits_out_a_level_that_lacks_it),
        cmocka_unit_test(the_stored_sample_opens_whole),
        cmocka_unit_test(a_damaged_text_is_refused_and_any_that_is_taken_can_be_played),
        cmocka_unit_test(items_are_carried_and_salvage_keys_and_plain_pickups_are_not),
        cmocka_unit_test(what_is_given_is_taken_or_left_at_the_feet),
        cmocka_unit_test(a_recording_of_a_later_level_verifies_and_shows_all_the_gear),
        cmocka_unit_test(own_keys_open_only_their_own_locks_for_check_and_the_pilot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
