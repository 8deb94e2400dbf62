/* Playing a made game through its screens. */
#include <stdio.h>

#include "support_made.h"

#define CORRIDOR "#######\n#>...X#\n#######\n"

static hc_package *castle(const char *lines) {
    hc_phrase manifest = hc_phrase_of("levels: one.level, two.level, three.level\n%s", lines);
    return PACKAGE({"game.txt", .bytes = manifest.text},
                   {"one.level", .bytes = "name: Gate\n#######\n#>ua.X#\n#######\n"},
                   {"two.level", .bytes = "name: Crypt\nH: chaser\n##########\n#X..>a..H#\n##########\n"},
                   {"three.level", .bytes = CORRIDOR}, {"red.png", .bytes = "64x40 ff0000"});
}

static void new_game(hc_game *game) {
    pick(game, "New game");
    assert_on(game, "Difficulty");
    tap_key(game, HC_SCAN_ENTER);
}

static void win_the_gate(hc_game *game) {
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 10);
    tap_key(game, HC_LETTER('E'));
    walk_until_over(game, HC_LETTER('W'));
    assert_on(game, "Won");
}

static hc_phrase carried_in(const hc_game *game) {
    char text[HC_CARRIED_SIZE];
    hc_world_carried(hc_game_world(game), 0, text);
    return hc_phrase_of("%s", text);
}

TEST(it_is_played_from_its_title_to_its_credits) {
    shelf_of_files files = {0};
    hc_game *game =
        made_game(castle("name: Keep\nstory 1: Once.\nstory 1:\nstory 1: Twice.\nstory three: Thrice.\n"
                         "ending: Peace.\ncredits: By us"),
                  &files);
    assert_caption(game, "Keep - Title");
    new_game(game);
    assert_caption(game, "Keep - Gate - Story");
    assert_string_equal(hc_game_notice(game), "Once.");
    run_ticks(game, 30);
    assert_int_equal(hc_world_tally(hc_game_world(game)).ticks, 0);
    pick(game, "Next");
    assert_string_equal(hc_game_notice(game), "Twice.");
    pick(game, "Begin");
    assert_caption(game, "Keep - Gate");
    win_the_gate(game);
    pick(game, "Continue");
    assert_caption(game, "Keep - Crypt");
    walk_until_over(game, HC_LETTER('S'));
    pick(game, "Continue");
    assert_caption(game, "Keep - Level 3 - Story");
    tap_screen(game, (hc_vec2){400, 100});
    walk_until_over(game, HC_LETTER('W'));
    tap_key(game, HC_SCAN_ESCAPE);
    assert_on(game, "Ending");
    assert_string_equal(hc_game_notice(game), "Peace.");
    pick(game, "Next");
    pick(game, "Credits");
    assert_string_equal(hc_game_notice(game), "By us");
    pick(game, "Main menu");
    assert_rows(game, "New game|Levels|Settings|Controls|Credits|Quit|");
    hc_game_destroy(game);
}

TEST(dying_and_continuing_give_back_what_the_level_was_entered_with) {
    shelf_of_files files = {0};
    hc_game *game = made_game(castle("name: Keep"), &files);
    assert_rows(game, "New game|Settings|Controls|Quit|");
    new_game(game);
    hc_phrase fresh = carried_in(game);
    win_the_gate(game);
    hc_phrase left_with = carried_in(game);
    assert_string_not_equal(left_with.text, fresh.text);
    pick(game, "Continue");
    assert_string_equal(carried_in(game).text, left_with.text);
    walk_until_over(game, HC_LETTER('W'));
    assert_on(game, "Lost");
    assert_string_not_equal(carried_in(game).text, left_with.text);
    pick(game, "Try again");
    assert_string_equal(carried_in(game).text, left_with.text);
    hc_game_destroy(game);

    game = made_game(castle("name: Keep"), &files);
    pick(game, "Continue");
    assert_caption(game, "Keep - Crypt");
    assert_string_equal(carried_in(game).text, left_with.text);
    tap_key(game, HC_SCAN_ESCAPE);
    pick(game, "Main menu");
    new_game(game);
    assert_string_equal(carried_in(game).text, fresh.text);
    tap_key(game, HC_SCAN_ESCAPE);
    pick(game, "Main menu");
    pick(game, "Levels");
    assert_rows(game, "Gate|Crypt|Back|");
    pick(game, "Crypt");
    assert_string_equal(carried_in(game).text, left_with.text);
    hc_game_destroy(game);
}

TEST(flags_carry_over_and_a_retry_forgets_those_set_since) {
    const memory_file game_files[] = {{"game.txt", .bytes = "name: Keep\nlevels: a.level, b.level, c.level"},
                                      {"a.level", .bytes = "on start: set rang\n" CORRIDOR},
                                      {"b.level", .bytes = CORRIDOR},
                                      {"c.level", .bytes = "on enter 2,1 if rang: set fell; lose\n" CORRIDOR},
                                      {0}};
    shelf_of_files files = {0};
    hc_game *game = made_game(package_of(game_files), &files);
    new_game(game);
    for (int i = 0; i < 2; i++) {
        walk_until_over(game, HC_LETTER('W'));
        pick(game, i ? "Main menu" : "Continue");
    }
    hc_game_destroy(game);
    game = made_game(package_of(game_files), &files);
    pick(game, "Continue");
    walk_until_over(game, HC_LETTER('W'));
    assert_string_equal(hc_game_notice(game), "YOU FAILED");
    pick(game, "Try again");
    char *flags = hc_world_flags(hc_game_world(game), NULL);
    assert_string_equal(flags, "rang");
    free(flags);
    hc_game_destroy(game);
}

TEST(each_game_has_files_of_its_own) {
    shelf_of_files files = {0};
    shelve(&files, "progress", "the career");
    shelve(&files, "settings", "version: 1\nvolume: 5\n");
    hc_game *keep = made_game(castle("name: Keep"), &files), *twin = made_game(castle("name: Keep"), &files);
    hc_game *other = made_game(castle("name: Замок"), &files);
    pick(keep, "New game");
    pick(keep, "Brutal");
    win_the_gate(keep);
    run_ticks(twin, 30);
    run_ticks(other, 30);
    assert_rows(twin, "Continue|New game|Levels|Settings|Controls|Quit|");
    assert_int_equal(hc_game_difficulty(twin), 4);
    assert_rows(other, "New game|Settings|Controls|Quit|");
    assert_int_equal(hc_game_difficulty(other), 2);
    assert_string_equal(shelved(&files, "progress"), "the career");
    assert_string_equal(shelved(&files, "settings"), "version: 1\nvolume: 5\n");
    assert_int_equal(files.count, 4);
    hc_game_destroy(keep);
    hc_game_destroy(twin);
    hc_game_destroy(other);
}

#define KEEP_FILE(name) "game-corbeaux-a9c8b9cc-" name
#define KEEP "name: Keep\nid: corbeaux"

TEST(the_sample_of_progress_version_1_opens_whole) {
    char text[1024] = "";
    FILE *file = fopen(SOURCE_DIR "/tests/samples/game-progress-v1.txt", "rb");
    assert_true(fread(text, 1, sizeof text - 1, file));
    fclose(file);
    shelf_of_files files = {0};
    shelve(&files, KEEP_FILE("progress"), text);
    hc_game *game = made_game(castle(KEEP), &files);
    pick(game, "Continue");
    assert_caption(game, "Keep - Level 3");
    assert_int_equal(look_at(game).hud.health, 74);
    assert_int_equal(hc_world_pack(hc_game_world(game), 0).counts[HC_GEAR_SHOTGUN], 1);
    walk_until_over(game, HC_LETTER('W'));
    assert_non_null(strstr(shelved(&files, KEEP_FILE("progress")), "level: cut.level\ncarried: v1 9\n"));
    hc_game_destroy(game);
}

TEST(progress_that_cannot_be_read_or_written_is_never_lost) {
    static const char *const OLD[] = {"version: 2\nfuture: yes\n", "scrambled", ""};
    for (int i = 0; i < HC_COUNT(OLD); i++) {
        shelf_of_files files = {.is_full = !*OLD[i]};
        shelve(&files, KEEP_FILE("progress"), OLD[i]);
        hc_game *game = made_game(castle(KEEP), &files);
        new_game(game);
        assert_non_null(strstr(hc_game_notice(game), "Your progress"));
        win_the_gate(game);
        assert_string_equal(shelved(&files, i == 1 ? KEEP_FILE("damaged-1") : KEEP_FILE("progress")), OLD[i]);
        pick(game, "Main menu");
        run_ticks(game, 30);
        pick(game, "Continue");
        assert_caption(game, "Keep - Crypt");
        hc_game_destroy(game);
    }
}

TEST(a_reload_keeps_the_place_and_an_error_keeps_the_old_game) {
    hc_game *game = made_game(castle("name: Keep"), NULL);
    new_game(game);
    win_the_gate(game);
    pick(game, "Continue");
    hc_phrase entered_with = carried_in(game);
    hc_game_key(game, HC_LETTER('S'), true);
    run_ticks(game, 20);
    hc_game_key(game, HC_LETTER('S'), false);
    float x = look_at(game).camera.position.x;
    hc_game_reload_package(game, castle("name: Keep\nfgo: #000\nlogo: gone.png"));
    assert_string_equal(hc_game_notice(game),
                        "game.txt:3: unknown key 'fgo'; did you mean 'fog'? (and 1 more)");
    assert_caption(game, "Keep - Crypt");
    hc_game_reload_package(
        game, PACKAGE({"game.txt", .bytes = "name: Tower\nlevels: TWO.level"},
                      {"two.level", .bytes = "name: Vault\n##########\n#X......>#\n##########\n"}));
    assert_string_equal(hc_game_notice(game), "Reloaded.");
    assert_caption(game, "Tower - Vault");
    assert_near(look_at(game).camera.position.x, x, 1e-4);
    assert_string_equal(carried_in(game).text, entered_with.text);
    hc_game_destroy(game);
}

TEST(a_broken_game_waits_to_be_mended) {
    hc_game *game = made_game(PACKAGE({"game.txt", .bytes = "name: Keep\nlevels: gone.level"}), NULL);
    assert_string_equal(hc_game_notice(game), "game.txt:2: there is no file 'gone.level'");
    assert_rows(game, "Settings|Controls|Quit|");
    assert_on(game, "Title");
    hc_game_reload_package(game, castle("name: Keep"));
    new_game(game);
    assert_caption(game, "Keep - Gate");
    hc_game_destroy(game);
    game = made_game_with((hc_game_desc){.package = castle(""), .package_level = 2}, NULL);
    hc_game_reload_package(game, castle("name: Keep"));
    assert_caption(game, "Keep - Crypt");
    hc_game_destroy(game);
}

TEST(a_maker_can_start_anywhere_and_that_stores_nothing) {
    shelf_of_files files = {0};
    hc_game *game = made_game_with(
        (hc_game_desc){.package = castle("name: Keep\nending: Old"), .package_level = 4}, &files);
    assert_on(game, "Ending");
    hc_game_reload_package(game, castle("name: Keep\nending: New"));
    run_ticks(game, 300);
    assert_string_equal(hc_game_notice(game), "New");
    hc_game_destroy(game);
    game = made_game_with((hc_game_desc){.package = castle("name: Keep\nstory 3: A"), .package_level = 3},
                          &files);
    walk_until_over(game, HC_LETTER('W'));
    assert_on(game, "Won");
    assert_int_equal(files.count, 0);
    hc_game_destroy(game);
}

TEST(the_pilot_plays_through_the_story_to_the_ending) {
    hc_package *package = PACKAGE(
        {"game.txt", .bytes = "name: Keep\nlevels: a.level, b.level\nstory 1: A\nstory 2: B\nending: C"},
        {"a.level", .bytes = CORRIDOR}, {"b.level", .bytes = CORRIDOR});
    hc_game *game = made_game_with((hc_game_desc){.package = package, .piloted = true}, NULL);
    run_ticks(game, 30 * HC_TICK_RATE);
    assert_on(game, "Ending");
    assert_string_equal(hc_game_notice(game), "THE END");
    hc_game_destroy(game);
}

TEST(the_title_has_its_picture_and_its_colours) {
    hc_game *game = made_game(castle("name: Keep\npicture: red.png\ncolors: accent=#00ff00"), NULL);
    hc_screen_image image = hc_game_draw(game);
    int red = 0, green = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        red += image.pixels[i] == HC_RGB(0xFF0000);
        green += image.pixels[i] == HC_RGB(0x00FF00);
        assert_int_not_equal(image.pixels[i], HC_RGB(0xFFB53C));
    }
    assert_true(red > image.width * image.height / 2 && green > 500);
    hc_game_destroy(game);
}

TEST(a_long_story_is_shown_whole_at_any_size) {
    static const int SIZES[][2] = {{640, 400}, {360, 740}, {160, 90}};
    hc_text manifest = {0};
    hc_text_append(&manifest, "name: A\nlevels: a.level\npicture 1: p.png");
    for (int word = 0; word < 400; word++)
        hc_text_append(&manifest, "%sw%d", word % 37 && word != 300 ? " " : "\nstory 1: ", word);
    for (int i = 0; i < HC_COUNT(SIZES); i++) {
        hc_game *game = made_game(PACKAGE({"game.txt", manifest.bytes, manifest.size},
                                          {"a.level", .bytes = CORRIDOR}, {"p.png", .bytes = "240x90 ff"}),
                                  NULL);
        new_game(game);
        hc_game_resize(game, SIZES[i][0], SIZES[i][1], NULL);
        int next = 0;
        for (; strcmp(hc_game_screen_name(game), "Story") == 0; tap_key(game, HC_SCAN_ENTER)) {
            const char *drawn = drawn_text(game);
            for (; strstr(drawn, hc_phrase_of("w%d ", next).text); next++)
                drawn = strstr(drawn, hc_phrase_of("w%d ", next).text);
        }
        assert_int_equal(next, 400);
        hc_game_destroy(game);
    }
    free(manifest.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_played_from_its_title_to_its_credits),
        cmocka_unit_test(dying_and_continuing_give_back_what_the_level_was_entered_with),
        cmocka_unit_test(flags_carry_over_and_a_retry_forgets_those_set_since),
        cmocka_unit_test(each_game_has_files_of_its_own),
        cmocka_unit_test(the_sample_of_progress_version_1_opens_whole),
        cmocka_unit_test(progress_that_cannot_be_read_or_written_is_never_lost),
        cmocka_unit_test(a_reload_keeps_the_place_and_an_error_keeps_the_old_game),
        cmocka_unit_test(a_broken_game_waits_to_be_mended),
        cmocka_unit_test(a_maker_can_start_anywhere_and_that_stores_nothing),
        cmocka_unit_test(the_pilot_plays_through_the_story_to_the_ending),
        cmocka_unit_test(the_title_has_its_picture_and_its_colours),
        cmocka_unit_test(a_long_story_is_shown_whole_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
