#include "support_game.h"

#include "game/ui/theme.h"

static const char SHORT_WALK[] = "name: Walk\n\n######\n#>..X#\n######\n";
static const char AMBUSH[] = "name: Ambush\nk: chaser\n\n#######\n#<..kc#\n#######\n";

static void play_to_the_outcome(hc_game *game) {
    for (int i = 0; i < 20 * HC_TICK_RATE && look_at(game).hud.outcome == HC_OUTCOME_PLAYING; i++)
        run_ticks(game, 1);
}

/* The middle of the selected button, in device pixels: the last long run of amber. */
static hc_vec2 selected_button(hc_game *game) {
    hc_screen_image image = hc_game_draw(game);
    for (int y = image.height - 1; y >= 0; y--) {
        const hc_color *middle = image.pixels + y * image.width + image.width / 2;
        if (middle[-30] == HC_AMBER && middle[0] == HC_AMBER && middle[30] == HC_AMBER)
            return hc_scale((hc_vec2){(float)image.width / 2, (float)y - 5}, (float)image.scale);
    }
    fail_msg("no button is selected");
    return (hc_vec2){0};
}

TEST(the_keyboard_reaches_every_screen) {
    hc_game *game = game_at_title(HALL, NULL);
    assert_caption(game, "Hall - Title");
    choose(game, SETTINGS_ROW);
    assert_caption(game, "Hall - Settings");
    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, CONTROLS_ROW);
    assert_caption(game, "Hall - Controls");
    tap_key(game, HC_SCAN_UP);
    tap_key(game, HC_SCAN_ENTER);
    assert_caption(game, "Hall - Title");
    choose(game, 0);
    assert_caption(game, "Hall");

    hc_game_key(game, HC_SCAN_ESCAPE, true);
    hc_game_key(game, HC_SCAN_ESCAPE, true);
    hc_game_key(game, HC_SCAN_ESCAPE, false);
    assert_caption(game, "Hall - Paused");
    choose(game, 2);
    tap_key(game, HC_SCAN_ESCAPE);
    assert_caption(game, "Hall - Paused");
    choose(game, 5);
    say_yes(game);
    assert_caption(game, "Hall - Title");
    assert_false(hc_game_wants(game) & HC_WANT_QUIT);
    choose(game, QUIT_ROW);
    assert_true(hc_game_wants(game) & HC_WANT_QUIT);
    hc_game_destroy(game);
}

TEST(the_title_offers_the_given_level_and_then_the_built_in_ones) {
    hc_game *game = game_at_title("###\n#>#\n###\n", NULL);
    assert_caption(game, "test.level - Title");
    for (int i = 0; i < LEVEL_ROW; i++) tap_key(game, HC_SCAN_DOWN);
    for (int i = 0; hc_level_builtin_name(i); i++) {
        tap_key(game, HC_SCAN_RIGHT);
        assert_string_equal(hc_game_level_name(game), hc_level_builtin_name(i));
    }
    tap_key(game, HC_SCAN_RIGHT);
    assert_string_equal(hc_game_level_name(game), "test.level");
    hc_game_destroy(game);
}

TEST(time_at_the_title_does_not_change_the_run) {
    hc_game *prompt = game_in_play(AMBUSH, ""), *slow = game_at_title(AMBUSH, NULL);
    run_ticks(slow, 300);
    assert_caption(slow, "Ambush - Title");
    tap_key(slow, HC_SCAN_ENTER);
    run_ticks(prompt, 20);
    run_ticks(slow, 20);
    assert_int_equal(hc_world_hash(hc_game_world(slow)), hc_world_hash(hc_game_world(prompt)));
    hc_game_destroy(prompt);
    hc_game_destroy(slow);
}

TEST(a_win_shows_after_a_second_and_a_held_trigger_does_not_dismiss_it) {
    hc_game *game = game_in_play(SHORT_WALK, "");
    uint64_t start = hc_world_hash(hc_game_world(game));
    hc_game_key(game, HC_LETTER('W'), true);
    hc_game_key(game, HC_SCAN_SPACE, true);
    play_to_the_outcome(game);
    run_ticks(game, 50);
    assert_caption(game, "Walk");
    run_ticks(game, 20);
    hc_game_key(game, HC_SCAN_SPACE, true);
    hc_game_key(game, HC_LETTER('W'), true);
    hc_game_key(game, HC_SCAN_SPACE, false);
    tap_key(game, HC_SCAN_SPACE);
    hc_game_interrupt(game);
    assert_caption(game, "Walk - Won");
    tap_key(game, HC_SCAN_ENTER);
    assert_caption(game, "Walk");
    assert_int_equal(hc_world_hash(hc_game_world(game)), start);
    hc_game_destroy(game);
}

TEST(r_restarts_when_lost_or_paused_but_not_in_play) {
    hc_game *game = game_in_play(AMBUSH, "");
    uint64_t start = hc_world_hash(hc_game_world(game));
    play_to_the_outcome(game);
    run_ticks(game, 70);
    assert_caption(game, "Ambush - Lost");
    tap_key(game, HC_LETTER('R'));
    assert_caption(game, "Ambush");
    assert_int_equal(hc_world_hash(hc_game_world(game)), start);

    run_ticks(game, 5);
    tap_key(game, HC_LETTER('R'));
    assert_int_not_equal(hc_world_hash(hc_game_world(game)), start);
    run_ticks(game, 31);
    tap_key(game, HC_LETTER('P'));
    tap_key(game, HC_LETTER('R'));
    say_yes(game);
    assert_caption(game, "Ambush");
    assert_int_equal(hc_world_hash(hc_game_world(game)), start);
    hc_game_destroy(game);
}

static void click(hc_game *game, hc_vec2 at) {
    hc_game_mouse_at(game, at.x, at.y);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, true);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, false);
}

TEST(the_mouse_picks_rows_and_drags_sliders) {
    disk store = {0};
    hc_game *game = game_at_title(HALL, &store);
    click(game, hc_add(selected_button(game), (hc_vec2){0, SETTINGS_ROW * 28}));
    assert_caption(game, "Hall - Settings");

    hc_game_mouse_at(game, 380, 92);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, true);
    hc_game_mouse_at(game, 630, 150);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, false);
    assert_non_null(strstr(store.text, "sensitivity: 300\n"));

    hc_game_mouse_wheel(game, -20);
    click(game, (hc_vec2){320, 342});
    assert_caption(game, "Hall - Title");
    hc_game_destroy(game);
}

TEST(a_pointer_takes_the_selection_only_by_moving) {
    hc_game *game = game_at_title(HALL, NULL);
    hc_vec2 play = selected_button(game);
    hc_game_mouse_at(game, play.x, play.y + SETTINGS_ROW * 28);
    hc_game_mouse_at(game, play.x, play.y + SETTINGS_ROW * 28);
    assert_near(selected_button(game).y, play.y, 0);
    hc_game_mouse_at(game, play.x + 1, play.y + SETTINGS_ROW * 28);
    tap_key(game, HC_SCAN_ENTER);
    assert_caption(game, "Hall - Settings");
    hc_game_destroy(game);
}

TEST(a_finger_taps_rows_and_drags_the_list) {
    disk store = {0};
    hc_game *game = game_at_title(HALL, &store);
    assert_true(hc_game_resize(game, 844, 390, NULL));
    tap_screen(game, selected_button(game));
    assert_caption(game, "Hall");

    hc_game_interrupt(game);
    tap_screen(game, hc_add(selected_button(game), (hc_vec2){0, 2 * 36}));
    assert_caption(game, "Hall - Settings");
    hc_game_touch(game, 3, HC_TOUCH_DOWN, 420, 300);
    hc_game_touch(game, 3, HC_TOUCH_MOVE, 420, -300);
    hc_game_touch(game, 3, HC_TOUCH_UP, 420, -300);
    assert_int_equal(store.saves, 0);
    tap_screen(game, (hc_vec2){420, 280});
    assert_non_null(strstr(store.text, "enemy-movement: off\n"));
    tap_screen(game, (hc_vec2){230, 30});
    assert_caption(game, "Hall - Paused");
    hc_game_destroy(game);
}

TEST(settings_outlive_the_game) {
    disk store = {0};
    hc_game *game = game_at_title(HALL, &store);
    tap_key(game, HC_SCAN_F11);
    assert_true(hc_game_wants(game) & HC_WANT_FULL_SCREEN);
    choose(game, SETTINGS_ROW);
    choose(game, 2);
    hc_game_destroy(game);

    game = game_at_title(HALL, &store);
    tap_key(game, HC_SCAN_ENTER);
    assert_int_equal(hc_game_wants(game), HC_WANT_FULL_SCREEN);
    hc_game_full_screen_changed(game, false);
    assert_int_equal(hc_game_wants(game), 0);
    assert_int_equal(store.saves, 3);
    hc_game_destroy(game);
}

/* The title's picture, after F11 has had the settings saved, and some seconds. */
static uint64_t title_with(disk store, int seconds) {
    hc_game *game = game_at_title(HALL, &store);
    tap_key(game, HC_SCAN_F11);
    run_ticks(game, seconds * HC_TICK_RATE);
    uint64_t hash = picture_hash(game);
    hc_game_destroy(game);
    return hash;
}

TEST(trouble_with_the_settings_is_shown_for_a_while) {
    disk sound = {.text = "fog: on"}, unreadable = {.text = "fog: thick"}, full = {.full = true}, huge = {0};
    memset(huge.text, '\n', sizeof huge.text - 1);
    assert_int_equal(title_with((disk){0}, 1), title_with(sound, 1));
    assert_int_not_equal(title_with(unreadable, 1), title_with(sound, 1));
    assert_int_not_equal(title_with(full, 1), title_with(sound, 1));
    assert_int_not_equal(title_with(huge, 1), title_with(sound, 1));
    assert_int_equal(title_with(unreadable, 10), title_with(sound, 10));
}

TEST(a_game_that_cannot_start_says_why_and_frees_its_level) {
    hc_error error = {0};
    assert_null(hc_game_create(&(hc_game_desc){.level = level_from(HALL), .difficulty = 9}, &error));
    assert_non_null(strstr(error.message, "difficulty"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_reaches_every_screen),
        cmocka_unit_test(the_title_offers_the_given_level_and_then_the_built_in_ones),
        cmocka_unit_test(time_at_the_title_does_not_change_the_run),
        cmocka_unit_test(a_win_shows_after_a_second_and_a_held_trigger_does_not_dismiss_it),
        cmocka_unit_test(r_restarts_when_lost_or_paused_but_not_in_play),
        cmocka_unit_test(the_mouse_picks_rows_and_drags_sliders),
        cmocka_unit_test(a_pointer_takes_the_selection_only_by_moving),
        cmocka_unit_test(a_finger_taps_rows_and_drags_the_list),
        cmocka_unit_test(settings_outlive_the_game),
        cmocka_unit_test(trouble_with_the_settings_is_shown_for_a_while),
        cmocka_unit_test(a_game_that_cannot_start_says_why_and_frees_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
