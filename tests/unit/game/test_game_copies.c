/* Two copies of the game over the same files, as two windows or tabs are. */
#include "game/session/career.h"
#include "game/state.h"
#include "support_files.h"
#include "support_game.h"

static hc_game *game_over(memory_files *files) {
    hc_game_desc desc = {level_from(HALL), "test.level", .sample_rate = 8000, .storage = storage_in(files)};
    return hc_game_create(&desc, NULL);
}

static const char *settings_in(memory_files *files) { return file_named(files, "settings")->text; }

static void bind_key(hc_game *game, hc_action action, int key) {
    hc_keymap keymap = game->settings.keymap;
    assert_true(hc_keymap_bind(&keymap, action, key, NULL));
    hc_game_set_keys(game, &keymap);
}

TEST(each_copys_settings_are_kept_and_the_other_follows) {
    memory_files files = {0};
    hc_game *first = game_over(&files), *second = game_over(&files);
    hc_game_set(first, HC_SETTING_VOLUME, 35);
    hc_game_set(first, HC_SETTING_FULL_SCREEN, true);
    bind_key(first, HC_ACTION_FIRE, HC_LETTER('K'));
    hc_game_set(second, HC_SETTING_FOG, false);
    bind_key(second, HC_ACTION_JUMP, HC_LETTER('J'));
    static const char *const LINES[] = {"volume: 35", "full-screen: on", "key-fire: K", "fog: off",
                                        "key-jump: J"};
    for (int i = 0; i < HC_COUNT(LINES); i++) assert_non_null(strstr(settings_in(&files), LINES[i]));

    run_ticks(first, HC_TICK_RATE);
    run_ticks(second, HC_TICK_RATE);
    assert_false(first->settings.value[HC_SETTING_FOG]);
    assert_int_equal(hc_keymap_key(&first->settings.keymap, HC_ACTION_JUMP), HC_LETTER('J'));
    assert_near(second->mixer.volume, 0.35, 1e-6);
    assert_false(hc_game_wants(second) & HC_WANT_FULL_SCREEN);
    hc_game_destroy(first);
    hc_game_destroy(second);
}

TEST(rooting_enemies_in_one_copy_does_not_unpay_a_run_in_the_other) {
    memory_files files = {0};
    hc_game *first = game_over(&files), *second = game_over(&files);
    hc_board board = hc_board_of(&first->session.career.progress);
    hc_game_apply(first, (hc_screen_action){HC_DO_TAKE_JOB, .job = board.jobs});
    hc_game_set(second, HC_SETTING_ENEMY_MOVEMENT, false);
    run_ticks(first, HC_TICK_RATE);
    assert_true(hc_session_is_paid(&first->session));
    hc_game_destroy(first);
    hc_game_destroy(second);
}

TEST(newer_settings_are_left_alone_and_garbage_is_copied_first) {
    static const char NEWER[] = "version: 2\nvolume: 10\nhdr: on\n",
                      GARBAGE[] = "\x89PNG\r\n\x1a\nfog: off\n";
    memory_files files = {0};
    hc_game *game = game_over(&files);
    put_file(&files, "settings", hc_span_of(NEWER));
    hc_game_set(game, HC_SETTING_BOB, false);
    assert_string_equal(settings_in(&files), NEWER);
    assert_non_null(strstr(hc_game_notice(game), "newer Hullcast"));

    put_file(&files, "settings", hc_span_of(GARBAGE));
    hc_game_set(game, HC_SETTING_SHAKE, false);
    assert_string_equal(file_named(&files, "settings-damaged-1")->text, GARBAGE);
    assert_true(strstr(settings_in(&files), "shake: off") && strstr(settings_in(&files), "fog: off"));
    hc_game_destroy(game);
}

TEST(skipping_training_in_an_old_copy_keeps_the_career) {
    memory_files files = {0};
    hc_game *first = game_over(&files), *old = game_over(&files);
    hc_save_begin(&first->session.career)->credits = 360;
    hc_save_commit(&first->session.career);
    hc_career_skip_training(&old->session);
    hc_progress stored = hc_save_open(storage_in(&files), 0).progress;
    assert_true(stored.credits == 360 && stored.trained);
    hc_game_destroy(first);
    hc_game_destroy(old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_copys_settings_are_kept_and_the_other_follows),
        cmocka_unit_test(rooting_enemies_in_one_copy_does_not_unpay_a_run_in_the_other),
        cmocka_unit_test(newer_settings_are_left_alone_and_garbage_is_copied_first),
        cmocka_unit_test(skipping_training_in_an_old_copy_keeps_the_career),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
