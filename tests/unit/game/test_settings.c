#include "support.h"

#include <stdio.h>

#include "game/settings/settings.h"

static hc_settings read_whole(const char *text) {
    hc_error error = {0};
    hc_settings settings = hc_settings_default();
    if (!hc_settings_read(&settings, hc_span_of(text), &error))
        fail_msg("line %d: %s", error.line, error.message);
    return settings;
}

static hc_settings read_sample(const char *path) {
    char text[1024] = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    return read_whole(text);
}

TEST(the_sample_with_keys_still_reads) {
    hc_keymap keys = read_sample(SOURCE_DIR "/tests/samples/settings-v1-keys.txt").keymap;
    assert_int_equal(hc_keymap_key(&keys, HC_ACTION_FIRE), HC_LETTER('X'));
    assert_int_equal(hc_keymap_key(&keys, HC_ACTION_JUMP), HC_SCAN_SPACE);
    assert_int_equal(hc_keymap_key(&keys, HC_ACTION_MAP), HC_SCAN_KEYPAD_1);
    assert_int_equal(hc_keymap_key(&keys, HC_ACTION_USE), HC_LETTER('E'));
}

TEST(the_version_1_sample_still_reads) {
    hc_settings settings = read_sample(SOURCE_DIR "/tests/samples/settings-v1.txt");
    hc_settings expected = {.value = {[HC_SETTING_DIFFICULTY] = 3,
                                      [HC_SETTING_SENSITIVITY] = 150,
                                      [HC_SETTING_INVERT_LOOK] = true,
                                      [HC_SETTING_VOLUME] = 35,
                                      [HC_SETTING_FOV] = 90,
                                      [HC_SETTING_RESOLUTION] = 1,
                                      [HC_SETTING_FULL_SCREEN] = true,
                                      [HC_SETTING_MUSIC] = 80,
                                      [HC_SETTING_BRIGHTNESS] = 100,
                                      [HC_SETTING_HUD_SIZE] = 2}};
    for (hc_setting i = HC_SETTING_CROSSHAIR; i <= HC_SETTING_HINTS; i++) expected.value[i] = true;
    assert_memory_equal(&settings, &expected, sizeof settings);
}

TEST(any_settings_survive_a_round_trip) {
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    hc_settings settings = hc_settings_default();
    for (int round = 0; round < 300; round++) {
        hc_setting setting = (hc_setting)hc_random_int(&random, 0, HC_SETTING_COUNT - 1);
        int *value = &settings.value[setting];
        *value = round % 2 ? hc_setting_stepped(setting, *value, hc_random_int(&random, -9, 9))
                           : hc_setting_at(setting, hc_random_float(&random, -0.2f, 1.2f));
        hc_action action = (hc_action)hc_random_int(&random, 0, HC_ACTION_FISHEYE);
        hc_keymap_bind(&settings.keymap, action, hc_random_int(&random, 1, 110), NULL);
        char *text = hc_settings_text(&settings, NULL);
        hc_settings again = read_whole(text);
        assert_memory_equal(&again, &settings, sizeof settings);
        free(text);
    }
}

TEST(a_file_reads_the_same_however_an_editor_saved_it) {
    static const char *const VARIANTS[] = {
        "\xEF\xBB\xBFversion: 1\r\nfog: off\r\ndifficulty: Hard\r\n",
        "\n  FOG :OFF  \n\n\tDifficulty:\thard",
        "fog: 0\rdifficulty: 3\r",
    };
    hc_settings plain = read_whole("version: 1\nfog: off\ndifficulty: Hard\n");
    assert_int_equal(plain.value[HC_SETTING_FOG], false);
    assert_int_equal(plain.value[HC_SETTING_BOB], true);
    for (int i = 0; i < HC_COUNT(VARIANTS); i++) {
        hc_settings variant = read_whole(VARIANTS[i]);
        assert_memory_equal(&variant, &plain, sizeof plain);
    }
}

TEST(a_bad_line_is_named_and_costs_no_other) {
    static const char *const CASES[][2] = {
        {"volume: 101", "volume"},
        {"volume: loud", "loud"},
        {"fog:", "fog"},
        {"fög: off", "fög"},
        {"fog off", "key: value"},
        {"key-fire: Ctrl", "Ctrl"},
        {"key-fire: esc", "Pause"},
        {"key-pause: K", "key-pause"},
        {"version: 2", "version"},
        {"\xFF\xFE\x01", "key: value"},
    };
    hc_settings expected = read_whole("bob: off\nshake: off");
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[128];
        snprintf(text, sizeof text, "bob: off\n\n%s\nshake: off\nrubbish\n", CASES[i][0]);
        hc_error error = {0};
        hc_settings settings = hc_settings_default();
        assert_false(hc_settings_read(&settings, hc_span_of(text), &error));
        assert_int_equal(error.line, 3);
        assert_non_null(strstr(error.message, CASES[i][1]));
        assert_memory_equal(&settings, &expected, sizeof settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_sample_still_reads),
        cmocka_unit_test(the_sample_with_keys_still_reads),
        cmocka_unit_test(any_settings_survive_a_round_trip),
        cmocka_unit_test(a_file_reads_the_same_however_an_editor_saved_it),
        cmocka_unit_test(a_bad_line_is_named_and_costs_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
