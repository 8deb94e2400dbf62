/* Choosing, holding up and using a gadget by keys, pad and touch, and what the screen then says. */
#include "support_made.h"

#include "game/state.h"

static const char LEVEL[] = "gear: rifle, pistol, 1 noisemaker, 2 tap, 1 decoy, 2 spoof\n"
                            "g: sentry duty=post facing=south\n\n"
                            "###############\n"
                            "#>....D.......#\n"
                            "###############\n"
                            "#.g...........#\n"
                            "###############\n";

static int count_of(const hc_game *game, hc_gear gear) { return look_at(game).hud.pack.counts[gear]; }

static bool says(hc_game *game, const char *text) {
    run_ticks(game, 2);
    return strstr(drawn_text(game), text);
}

static void press(hc_game *game, char letter, int times) {
    for (; times > 0; times--) {
        tap_key(game, HC_LETTER(letter));
        run_ticks(game, 2);
    }
}

TEST(g_throws_the_noisemaker_and_then_shows_a_gadget_before_it_uses_one) {
    hc_game *game = game_in_play(LEVEL, "");
    press(game, 'G', 2);
    assert_int_equal(count_of(game, HC_GEAR_NOISEMAKER), 0);
    assert_int_equal(count_of(game, HC_GEAR_TAP), 2);
    assert_true(says(game, "See what the sentry believes"));
    press(game, 'G', 1);
    assert_int_equal(count_of(game, HC_GEAR_TAP), 1);
    assert_true(says(game, "The sentry's mind") && !says(game, "See what"));
    assert_false(hc_session_is_practice(&game->session));

    press(game, 'G', 2);
    assert_true(says(game, "You have done that already"));
    assert_int_equal(count_of(game, HC_GEAR_TAP), 1);
    tap_key(game, HC_SCAN_SPACE);
    run_ticks(game, 21 * HC_TICK_RATE);
    assert_false(says(game, "The sentry's mind") || says(game, "See what"));
    hc_game_destroy(game);
}

TEST(keys_pad_and_touch_all_choose_and_plant_a_false_wall) {
    for (hc_device device = HC_DEVICE_KEYBOARD; device <= HC_DEVICE_TOUCH; device++) {
        hc_game *game = game_in_play(LEVEL, "");
        for (int i = 0; i < 5; i++) {
            bool uses = i == 4;
            if (uses) assert_true(says(game, "believe in this wall"));
            if (device == HC_DEVICE_KEYBOARD) press(game, uses ? 'G' : 'N', 1);
            else if (device == HC_DEVICE_PAD) tap_pad(game, uses ? HC_PAD_RIGHT_SHOULDER : HC_PAD_LEFT);
            else tap_screen(game, uses ? (hc_vec2){524, 202} : (hc_vec2){456, 178});
            run_ticks(game, 2);
        }
        assert_true(hc_guard_holds_lie(hc_game_world(game), 0, 0) && says(game, "believes in a wall"));
        assert_int_equal(count_of(game, HC_GEAR_SPOOF), 1);
        assert_int_equal(look_at(game).hud.weapon, HC_WEAPON_RIFLE);
        hc_game_destroy(game);
    }
}

TEST(a_gadget_that_is_found_is_the_one_ready) {
    hc_game *game = game_in_play("gear: 1 noisemaker\nt: tap\n\n########\n#>t..#g#\n########\n", "");
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 30);
    press(game, 'G', 2);
    assert_true(says(game, "The sentry's mind"));
    assert_int_equal(count_of(game, HC_GEAR_NOISEMAKER), 1);
    hc_game_destroy(game);
}

TEST(the_pack_holds_a_gadget_up) {
    hc_game *game = game_in_play("gear: 1 decoy\n\n#########\n#>....#g#\n#########\n", "");
    press(game, 'I', 1);
    choose(game, 0);
    assert_true(game->screen == HC_SCREEN_PLAY && says(game, "Put up a figure"));
    press(game, 'G', 1);
    assert_int_equal(count_of(game, HC_GEAR_DECOY), 0);
    hc_game_destroy(game);
}

TEST(the_hud_calls_gadgets_and_a_regulator_by_their_titles) {
    hc_game *game =
        game_in_play("kind tap: title=Scrying\nkind spoof: title=Hex\nkind regulator: title=altar\n"
                     "gear: rifle, tap, spoof\n\n######\n#X>R.#\n######\n",
                     "");
    press(game, 'G', 1);
    assert_true(says(game, "Scrying:") && !says(game, "Tap"));
    press(game, 'N', 1);
    assert_true(says(game, "Hex (LURE)"));
    press(game, 'N', 1);
    assert_true(says(game, "Hex (WALL)") && !says(game, "False"));
    assert_true(says(game, "Overload the altar") && !says(game, "reactor"));
    press(game, 'E', 1);
    assert_true(says(game, "The altar goes in 60 seconds"));
    hc_game_destroy(game);

    game = game_in_play("kind engine: like=regulator\nR: engine\n\n######\n#X>R.#\n######\n", "");
    assert_true(says(game, "Overload the reactor"));
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(g_throws_the_noisemaker_and_then_shows_a_gadget_before_it_uses_one),
        cmocka_unit_test(keys_pad_and_touch_all_choose_and_plant_a_false_wall),
        cmocka_unit_test(a_gadget_that_is_found_is_the_one_ready),
        cmocka_unit_test(the_pack_holds_a_gadget_up),
        cmocka_unit_test(the_hud_calls_gadgets_and_a_regulator_by_their_titles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
