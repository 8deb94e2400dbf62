#include "support.h"

#include <stdio.h>

#include "game/settings.h"

static hc_settings read_whole(const char *text) {
    hc_error error = {0};
    hc_settings settings = hc_settings_default();
    if (!hc_settings_read(&settings, hc_span_of(text), &error))
        fail_msg("line %d: %s", error.line, error.message);
    return settings;
}

TEST(the_version_1_sample_still_reads) {
    char text[1024] = {0};
    FILE *file = fopen(SOURCE_DIR "/tests/samples/settings-v1.txt", "rb");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    hc_settings settings = read_whole(text);
    hc_settings expected = {{[HC_SETTING_DIFFICULTY] = 3,
                             [HC_SETTING_SENSITIVITY] = 150,
                             [HC_SETTING_INVERT_LOOK] = true,
                             [HC_SETTING_VOLUME] = 35,
                             [HC_SETTING_FOV] = 90,
                             [HC_SETTING_RESOLUTION] = 1,
                             [HC_SETTING_FULL_SCREEN] = true}};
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
        cmocka_unit_test(any_settings_survive_a_round_trip),
        cmocka_unit_test(a_file_reads_the_same_however_an_editor_saved_it),
        cmocka_unit_test(a_bad_line_is_named_and_costs_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
