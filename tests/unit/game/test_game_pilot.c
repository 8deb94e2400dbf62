#include "agents/driver.h"
#include "support_game.h"

enum { HOLD_POSITION_ROW = 1, AS_YOU_WERE_ROW = 2, PILOT_ROW = 4, TITLE_ROW = 5 };

static const char WALK[] = "name: Walk\n\n"
                           "##############################\n"
                           "#>..........................X#\n"
                           "##############################\n";

static const hc_vec2 ORDERS_BUTTON = {280, 376}, TAKE_OVER_BUTTON = {430, 376};

static hc_game *piloted_game(const char *level) {
    hc_game *game = game_in_play(level, "version: 1");
    tap_key(game, HC_LETTER('O'));
    return game;
}

/* Over half a second, once whatever was moving has had time to stop. */
static float distance_walked(hc_game *game) {
    run_ticks(game, HC_TICK_RATE / 2);
    hc_vec2 from = look_at(game).camera.position;
    run_ticks(game, HC_TICK_RATE / 2);
    return hc_distance(from, look_at(game).camera.position);
}

TEST(a_key_hands_over_the_controls_and_takes_them_back) {
    hc_game *game = piloted_game(WALK);
    assert_caption(game, "Walk - Pilot");
    assert_false(hc_game_wants(game) & HC_WANT_POINTER);
    assert_true(distance_walked(game) > 1);
    tap_key(game, HC_LETTER('O'));
    assert_caption(game, "Walk");
    assert_true(hc_game_wants(game) & HC_WANT_POINTER);
    assert_true(distance_walked(game) < 0.01f);
    hc_game_destroy(game);
}

TEST(a_pad_hands_over_from_the_pause_screen_and_takes_over_with_one_button) {
    hc_game *game = game_in_play(WALK, "version: 1");
    tap_pad(game, HC_PAD_START);
    for (int row = 0; row < PILOT_ROW; row++) tap_pad(game, HC_PAD_DOWN);
    tap_pad(game, HC_PAD_A);
    assert_caption(game, "Walk - Pilot");
    tap_pad(game, HC_PAD_Y);
    assert_caption(game, "Walk");
    hc_game_destroy(game);
}

TEST(settings_that_already_use_the_key_keep_it) {
    hc_game *game = game_in_play(WALK, "key-fire: O");
    tap_key(game, HC_LETTER('O'));
    run_ticks(game, 20);
    assert_caption(game, "Walk");
    assert_int_equal(hc_world_tally(hc_game_world(game)).shots, 1);
    hc_game_destroy(game);
}

TEST(the_key_can_be_changed) {
    hc_game *game = game_in_play(WALK, "key-pilot: K");
    tap_key(game, HC_LETTER('O'));
    assert_caption(game, "Walk");
    tap_key(game, HC_LETTER('K'));
    assert_caption(game, "Walk - Pilot");
    hc_game_destroy(game);
}

TEST(a_piloted_game_is_the_headless_run_whatever_the_player_presses) {
    enum { TICKS = 8 * HC_TICK_RATE, SEED = 5 };
    hc_game_desc desc = {.level = hc_level_builtin("ship:3", NULL),
                         .level_name = "ship:3",
                         .seed = SEED,
                         .sample_rate = 8000,
                         .piloted = true};
    hc_game *game = hc_game_create(&desc, NULL);
    for (int tick = 0; tick < TICKS; tick++) {
        tap_key(game, tick % 2 ? HC_SCAN_SPACE : HC_LETTER('G'));
        hc_game_key(game, HC_LETTER('S'), true);
        hc_game_mouse_moved(game, 40, 10);
        hc_game_mouse_wheel(game, 1);
        run_ticks(game, 1);
        if (tick % 60 == 0) hc_game_draw(game);
    }
    hc_art *art = hc_art_create(NULL);
    hc_headless_run headless_run;
    assert_true(hc_headless_run_open(&headless_run,
                                     hc_world_create(&(hc_world_desc){desc.level, .seed = SEED}, NULL),
                                     (hc_driver_desc){HC_DRIVER_PILOT, .seed = SEED, .art = art}, NULL));
    assert_int_equal(hc_driver_run(headless_run.driver, headless_run.world, TICKS).ticks, TICKS);
    assert_int_equal(hc_world_hash(hc_game_world(game)), hc_world_hash(headless_run.world));
    hc_headless_run_close(&headless_run);
    hc_art_destroy(art);
    hc_game_destroy(game);
}

TEST(an_order_from_the_menu_gets_a_receipt_and_binds) {
    hc_game *game = piloted_game(WALK);
    tap_key(game, HC_LETTER('E'));
    assert_caption(game, "Walk - Orders");
    choose(game, HOLD_POSITION_ROW);
    assert_caption(game, "Walk - Pilot");
    assert_true(distance_walked(game) < 0.01f);
    assert_non_null(strstr(hc_game_notice(game), "\"hold position\" taken"));
    tap_pad(game, HC_PAD_X);
    choose(game, AS_YOU_WERE_ROW);
    assert_true(distance_walked(game) > 1);
    hc_game_destroy(game);
}

TEST(the_style_is_chosen_among_the_orders_and_outlasts_a_hand_over) {
    enum { STYLE_FROM_THE_TOP = 3 }; /* presses of Up: past Back and Handicap */
    hc_game *game = piloted_game(WALK);
    float loud = distance_walked(game);
    tap_key(game, HC_LETTER('E'));
    for (int i = 0; i < STYLE_FROM_THE_TOP; i++) tap_key(game, HC_SCAN_UP);
    tap_key(game, HC_SCAN_ENTER);
    tap_key(game, HC_SCAN_ESCAPE);
    for (int hand_overs = 0; hand_overs < 2; hand_overs++) {
        assert_caption(game, "Walk - Pilot");
        float quiet = distance_walked(game);
        assert_true(quiet > 0.2f * loud && quiet < 0.7f * loud);
        tap_key(game, HC_LETTER('O'));
        tap_key(game, HC_LETTER('O'));
    }
    hc_game_destroy(game);
}

TEST(a_finger_or_the_mouse_presses_the_pilots_buttons) {
    hc_game *game = piloted_game(WALK);
    tap_screen(game, ORDERS_BUTTON);
    assert_caption(game, "Walk - Orders");
    tap_key(game, HC_SCAN_ESCAPE);
    hc_game_mouse_at(game, TAKE_OVER_BUTTON.x, TAKE_OVER_BUTTON.y);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, true);
    assert_caption(game, "Walk");
    run_ticks(game, 20);
    assert_int_equal(hc_world_tally(hc_game_world(game)).shots, 0);
    hc_game_destroy(game);
}

TEST(the_pilot_stays_for_a_restart_and_leaves_at_the_title) {
    hc_game *game = piloted_game(WALK);
    run_ticks(game, 15 * HC_TICK_RATE);
    assert_caption(game, "Walk - Won");
    tap_key(game, HC_LETTER('R'));
    assert_true(distance_walked(game) > 1);
    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, TITLE_ROW);
    assert_caption(game, "Walk - Title");
    choose(game, PLAY_ROW);
    assert_true(distance_walked(game) < 0.01f);
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_hands_over_the_controls_and_takes_them_back),
        cmocka_unit_test(a_pad_hands_over_from_the_pause_screen_and_takes_over_with_one_button),
        cmocka_unit_test(settings_that_already_use_the_key_keep_it),
        cmocka_unit_test(the_key_can_be_changed),
        cmocka_unit_test(a_piloted_game_is_the_headless_run_whatever_the_player_presses),
        cmocka_unit_test(an_order_from_the_menu_gets_a_receipt_and_binds),
        cmocka_unit_test(the_style_is_chosen_among_the_orders_and_outlasts_a_hand_over),
        cmocka_unit_test(a_finger_or_the_mouse_presses_the_pilots_buttons),
        cmocka_unit_test(the_pilot_stays_for_a_restart_and_leaves_at_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
