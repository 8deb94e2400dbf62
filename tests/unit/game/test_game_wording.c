/* Nothing of Hullcast's fiction shows in a made game, and its maker can reword all that does. */
#include <stdio.h>

#include "engine/level/level.h"
#include "support_made.h"

static void assert_no_fiction(const char *text) {
    static const char *const FICTION[] = {"hullcast", "ship",    "deck",     "crew",     "robot",
                                          "salvage",  "airlock", "reactor",  "wreck",    "survivor",
                                          "terminal", "core",    "signal",   "mission",  "contract",
                                          "career",   "debrief", "practice", "regulator"};
    char *lower = strcpy(hc_allocate(strlen(text) + 1, 1, NULL), text);
    for (char *c = lower; *c; c++) *c = *c >= 'A' && *c <= 'Z' ? (char)(*c | 0x20) : *c;
    for (int i = 0; i < HC_COUNT(FICTION); i++)
        for (const char *found = lower; (found = strstr(found, FICTION[i])); found++)
            if (found == lower || found[-1] < 'a') fail_msg("'%s' shows in: %s", FICTION[i], text);
    free(lower);
}

/* Only the names of keys and buttons may be left, such as W, F11 and LB. */
static void assert_no_english(const char *text) {
    int letters = 0;
    for (const char *c = text; *c; c++) {
        bool is_small = *c >= 'a' && *c <= 'z';
        letters = is_small || (*c >= 'A' && *c <= 'Z') ? letters + 1 : 0;
        if (is_small || letters > 2) fail_msg("this is not reworded: %.40s", c - letters + 1);
    }
}

/* Every objective, supply and key that is built in, and then a death. */
static hc_package *busy_game(const char *words) {
    hc_text manifest = {0};
    hc_text_append(
        &manifest,
        "name: Ж\nauthor: Ж\nlevels: a.level, b.level\nextras: pilot belief\nstory 1: Ж\nstory 1:\n"
        "story 1: Ж\nending: Ж\ncredits: Ж\n%s",
        words);
    hc_package *package = PACKAGE(
        {"game.txt", manifest.bytes, manifest.size},
        {"a.level", .bytes = "rescue: escort\ng: sentry facing=east\n###########\n#>a$nk..c.#\n#.m.i.###K#\n"
                             "#..T.R#g..#\n#..@..#..X#\n###########\n"},
        {"b.level", .bytes = "H: chaser\n#######\n#X>..H#\n#######\n"});
    free(manifest.bytes);
    return package;
}

static void (*judge)(const char *text);

static void look(hc_game *game) {
    judge(drawn_text(game));
    judge(hc_game_caption(game));
    judge(hc_game_notice(game));
}

/* With each row selected in turn, for its hint. */
static void look_through(hc_game *game) {
    for (int row = hc_game_menu(game).page.count; row > 0; row--) {
        look(game);
        hc_game_menu_nav(game, HC_NAV_DOWN);
    }
}

static void choose_row(hc_game *game, int row) {
    /* Up and down turn a story's pages. */
    bool has_rows = hc_game_menu(game).page.count > 1;
    if (has_rows) look_through(game);
    else look(game);
    if (has_rows) hc_game_menu_nav(game, HC_NAV_FIRST);
    for (; row > 0; row--) hc_game_menu_nav(game, HC_NAV_DOWN);
    hc_game_menu_nav(game, HC_NAV_CONFIRM);
}

static void look_at_menus(hc_game *game) {
    for (hc_device device = HC_DEVICE_KEYBOARD; device <= HC_DEVICE_TOUCH; device++) {
        game->input.device = device;
        hc_game_show(game, HC_SCREEN_CONTROLS);
        look(game);
    }
    game->input.device = HC_DEVICE_KEYBOARD;
    hc_game_show(game, HC_SCREEN_SETTINGS);
    look_through(game);
    hc_game_show(game, HC_SCREEN_HUD);
    look_through(game);
    hc_game_menu_nav(game, HC_NAV_BACK);
    hc_game_menu_nav(game, HC_NAV_BACK);
}

static void watch_the_pilot(hc_game *game) {
    tap_key(game, HC_LETTER('O'));
    for (int i = 0; i < 400 && game->screen == HC_SCREEN_PLAY; i++) {
        run_ticks(game, 20);
        if (i % 4 == 1 || i % 4 == 2) tap_key(game, HC_LETTER('V'));
        if (i % 4 == 3) game->input.device = HC_DEVICE_TOUCH;
        look(game);
    }
    assert_on(game, "Won");
    game->session.piloted = false;
}

static void tour(hc_package *package, void (*check_text)(const char *text)) {
    hc_game *game = made_game(package, NULL);
    judge = check_text;
    look_at_menus(game);
    choose_row(game, 0);
    choose_row(game, 0);
    choose_row(game, 0);
    choose_row(game, 0);
    assert_on(game, "Play");
    hc_game_key(game, HC_LETTER('W'), true);
    for (int i = 0; i < 8; i++, run_ticks(game, 12)) look(game);
    hc_game_key(game, HC_LETTER('W'), false);
    tap_key(game, HC_LETTER('H'));
    tap_key(game, HC_LETTER('I'));
    look_through(game);
    tap_key(game, HC_LETTER('I'));
    game->session.run.ticks += 60 * HC_TICK_RATE;
    tap_key(game, HC_SCAN_ESCAPE);
    choose_row(game, 1);
    assert_on(game, "Question");
    choose_row(game, 0);
    choose_row(game, 0);
    watch_the_pilot(game);
    choose_row(game, 0);
    walk_until_over(game, HC_LETTER('W'));
    assert_on(game, "Lost");
    choose_row(game, 0);
    walk_until_over(game, HC_LETTER('S'));
    for (int i = 0; i < 4; i++) choose_row(game, 0);
    choose_row(game, 1);
    assert_on(game, "Levels");
    look(game);
    hc_game_destroy(game);
}

TEST(no_default_text_has_the_fiction) {
    for (const hc_default_text *text = HC_DEFAULT_TEXTS; text->original; text++)
        assert_no_fiction(hc_default_template_of(text).text);
}

/* Whatever could show the fiction is in English, so this covers that too. */
TEST(every_screen_can_be_put_into_another_language) {
    hc_text lines = {0};
    for (const hc_default_text *text = HC_DEFAULT_TEXTS; text->original; text++) {
        hc_default_template key = hc_default_template_of(text);
        for (char *colon; (colon = strchr(key.text, ':'));) *colon = ' ';
        hc_phrase line = hc_phrase_of("word %s: ж%s\n", key.text, strstr(key.text, "{1}") ? " {1}" : "");
        /* Texts that differ only in case share a line. */
        bool is_new = true;
        for (const hc_default_text *earlier = HC_DEFAULT_TEXTS; earlier < text; earlier++)
            is_new &= !hc_span_is(hc_span_of(hc_default_template_of(earlier).text),
                                  hc_default_template_of(text).text);
        if (is_new) hc_text_append(&lines, "%s", line.text);
    }
    char *words = hc_text_finish(&lines, NULL);
    hc_package *package = busy_game(words);
    char *faults = faults_of(package);
    assert_string_equal(faults, "");
    tour(package, assert_no_english);
    free(faults);
    free(words);
}

TEST(the_manual_lists_every_text) {
    static char manual[32 << 10];
    FILE *file = fopen(SOURCE_DIR "/docs/wording.md", "rb");
    assert_true(fread(manual, 1, sizeof manual - 1, file));
    fclose(file);
    for (const hc_default_text *text = HC_DEFAULT_TEXTS; text->original; text++)
        if (!strstr(manual, hc_phrase_of("`%s`", hc_default_template_of(text).text).text))
            fail_msg("docs/wording.md lacks `%s`", hc_default_template_of(text).text);
    for (const char *const *noun = HC_DEFAULT_NOUNS; *noun; noun++)
        assert_non_null(strstr(manual, hc_phrase_of("`%s`", *noun).text));
}

TEST(a_line_rewords_a_noun_everywhere_or_one_text_with_its_values) {
    hc_package *package =
        busy_game("word guard: ghoul\nword captive: elf\nword PAUSED: arrêt\nword new-game: 100%s neuf\n"
                  "word Rescued one, {1} to go: Encore {1}, oui {1}\nword {1} of {2}: {2}/{1}");
    const hc_wording *wording = hc_package_wording(package);
    assert_string_equal(hc_word(wording, "Next guard"), "Next ghoul");
    assert_string_equal(hc_word(wording, "WHAT THIS GUARD BELIEVES"), "WHAT THIS GHOUL BELIEVES");
    assert_string_equal(hc_word(wording, "A survivor is hit"), "An elf is hit");
    assert_string_equal(hc_word(wording, "PAUSED"), "ARRE\u0302T");
    assert_string_equal(hc_say(wording, "New game").text, "100%s neuf");
    assert_string_equal(hc_say(wording, "Rescued one, %d to go", 3).text, "Encore 3, oui 3");
    assert_string_equal(hc_say(wording, "%d of %d", 1, 2).text, "2/1");
    hc_package_destroy(package);
    package =
        busy_game("word New gam: a\nword Back: {1}\nword Quit:\nword On: a\nword on: b\ncolors: panel=#eee");
    char *faults = faults_of(package);
    assert_string_equal(
        faults, "game.txt:10: the game has no text 'New gam'; did you mean 'New game'?\n"
                "game.txt:11: 'Back' has no {1} to fill in\n"
                "game.txt:12: 'Quit' needs a text after the colon\n"
                "game.txt:14: 'On' is given twice\n"
                "game.txt:15: warning: text will be hard to read on panel: make one of them lighter\n");
    free(faults);
    hc_package_destroy(package);
}

TEST(a_plain_level_is_not_made_of_the_ship) {
    hc_package *package = PACKAGE({"game.txt", .bytes = "name: A\nlevels: a.level"},
                                  {"a.level", .bytes = "########\n#>kD.KX#\n########\n"});
    hc_level *level = hc_package_level(package, 0, NULL);
    const uint64_t plain =
        1ull << HC_MATERIAL_STONE | 1ull << HC_MATERIAL_BOARDS | 1ull << HC_MATERIAL_DOOR_WOOD;
    for (int x = 0; x < 8; x++) {
        const hc_cell *cell = hc_cell_at(level->grid, x, 1);
        assert_true(plain >> HC_SURFACE_MATERIAL(cell->wall) & plain >> HC_SURFACE_MATERIAL(cell->floor) &
                    plain >> HC_SURFACE_MATERIAL(cell->ceiling) & 1);
    }
    assert_int_equal(hc_gear_kind(level->kinds, HC_GEAR_RIFLE)->weapon.hand, HC_HAND_CARBINE);
    hc_level_destroy(level);
    hc_game *game =
        made_game_with((hc_game_desc){.package = package, .package_level = 1, .sample_rate = 8000}, NULL);
    run_ticks(game, 5);
    assert_true(loudness(game) == 0);
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_default_text_has_the_fiction),
        cmocka_unit_test(every_screen_can_be_put_into_another_language),
        cmocka_unit_test(the_manual_lists_every_text),
        cmocka_unit_test(a_line_rewords_a_noun_everywhere_or_one_text_with_its_values),
        cmocka_unit_test(a_plain_level_is_not_made_of_the_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
