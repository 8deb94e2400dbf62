#include "support_game.h"

/* The list leaves out what only Wolfenstein's floors have a use for. */
static int row_of(hc_action action) {
    int row = 0;
    for (hc_action before = 0; before < action; before++) row += hc_action_applies(before, false);
    return row;
}

static void rebind(hc_game *game, hc_action action, int key) {
    choose(game, row_of(action));
    tap_key(game, key);
}

static hc_game *game_at_controls(disk *store) {
    hc_game *game = game_at_title(HALL, store);
    choose(game, CONTROLS_ROW);
    return game;
}

static int shots_after(hc_game *game, int key) {
    tap_key(game, key);
    run_ticks(game, 60);
    return hc_world_tally(hc_game_world(game)).shots;
}

TEST(a_rebound_key_works_and_is_kept) {
    disk store = {0};
    hc_game *game = game_at_controls(&store);
    rebind(game, HC_ACTION_FIRE, HC_LETTER('K'));
    hc_game_destroy(game);
    game = game_at_title(HALL, &store);
    tap_key(game, HC_SCAN_ENTER);
    assert_int_equal(shots_after(game, HC_SCAN_SPACE), 0);
    assert_int_equal(shots_after(game, HC_LETTER('K')), 1);
    hc_game_destroy(game);
}

TEST(a_taken_key_swaps_and_a_reset_undoes_it) {
    disk store = {0};
    hc_game *game = game_at_controls(&store);
    rebind(game, HC_ACTION_JUMP, HC_SCAN_SPACE);
    assert_string_equal(hc_game_notice(game), "Swapped: Fire is now on X.");
    assert_non_null(strstr(store.text, "key-fire: X\nkey-jump: Space\n"));
    choose(game, row_of(HC_ACTION_COUNT));
    assert_null(strstr(store.text, "key-"));
    hc_game_destroy(game);
}

TEST(ctrl_and_kept_keys_are_refused_and_escape_cancels) {
    disk store = {0};
    hc_game *game = game_at_controls(&store);
    rebind(game, HC_ACTION_CROUCH, HC_SCAN_LEFT_CONTROL);
    assert_non_null(strstr(hc_game_notice(game), "Ctrl"));
    tap_key(game, HC_SCAN_F11);
    assert_string_equal(hc_game_notice(game), "F11 is kept for Full screen");
    tap_key(game, HC_SCAN_ESCAPE);
    tap_key(game, HC_LETTER('K'));
    assert_caption(game, "Hall - Controls");
    assert_int_equal(store.saves, 0);
    hc_game_destroy(game);
}

TEST(a_spare_key_gives_way_to_a_chosen_one) {
    hc_keymap keys = {0};
    assert_int_equal(hc_actions_of_key(&keys, HC_SCAN_UP), 1u << HC_ACTION_FORWARD);
    assert_true(hc_keymap_bind(&keys, HC_ACTION_JUMP, HC_SCAN_UP, NULL));
    assert_int_equal(hc_actions_of_key(&keys, HC_SCAN_UP), 1u << HC_ACTION_JUMP);
}

#define STRESSED(words) HC_EMPHASIS words HC_EMPHASIS

TEST(hints_name_what_this_player_presses) {
    static const char *const WORDS[] = {"move",   "look",  "use",  "run",  "jump", "crouch", "fire",
                                        "reload", "throw", "heal", "pack", "map",  "belief", "gun"};
    hc_input_scheme scheme = {0};
    hc_keymap_bind(&scheme.keymap, HC_ACTION_FORWARD, HC_LETTER('E'), NULL);
    assert_string_equal(hc_expand_key_names(&scheme, "{move}{use} {nothing} }{ {").text,
                        STRESSED("E A S D") STRESSED("W") " {nothing} }{ {");
    for (scheme.device = HC_DEVICE_KEYBOARD; scheme.device <= HC_DEVICE_TOUCH; scheme.device++)
        for (int i = 0; i < HC_COUNT(WORDS); i++)
            assert_null(strchr(hc_expand_key_names(&scheme, hc_phrase_of("{%s}", WORDS[i]).text).text, '{'));
    scheme.device = HC_DEVICE_PAD;
    assert_string_equal(hc_expand_key_names(&scheme, "{use}").text, STRESSED("X"));
}

TEST(keys_are_named_as_they_are_printed) {
    hc_key_names names = {0};
    hc_input_scheme scheme = {.key_names = &names};
    hc_key_names_set(&names, HC_LETTER('W'), 'z');
    hc_key_names_set(&names, HC_LETTER('A'), 'q');
    hc_key_names_set(&names, HC_LETTER('S'), 0x44B); /* Cyrillic, on a key that also says S */
    hc_key_names_set(&names, HC_LETTER('E'), 0xE9);
    assert_string_equal(hc_expand_key_names(&scheme, "{move}{use}").text, STRESSED("Z Q S D") STRESSED("É"));
}

TEST(a_hint_says_that_crouch_is_held_where_it_is) {
    hc_input_scheme scheme = {0};
    assert_string_equal(hc_expand_key_names(&scheme, "Use {crouch}.").text,
                        "Use " STRESSED("C held down") ".");
    assert_string_equal(hc_expand_key_names(&scheme, "Hold {crouch}.").text, "Hold " STRESSED("C") ".");
    scheme.device = HC_DEVICE_TOUCH;
    assert_null(strstr(hc_expand_key_names(&scheme, "Use {crouch}.").text, "held"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rebound_key_works_and_is_kept),
        cmocka_unit_test(a_taken_key_swaps_and_a_reset_undoes_it),
        cmocka_unit_test(ctrl_and_kept_keys_are_refused_and_escape_cancels),
        cmocka_unit_test(a_spare_key_gives_way_to_a_chosen_one),
        cmocka_unit_test(keys_are_named_as_they_are_printed),
        cmocka_unit_test(a_hint_says_that_crouch_is_held_where_it_is),
        cmocka_unit_test(hints_name_what_this_player_presses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
