/* Hullcast's own music: what it plays, and what it follows. */
#include "game/session/session.h"
#include "game/state.h"
#include "support_game.h"

enum { RATE = 8000, BEAT = RATE * 60 / 96, BAR = 4 * BEAT };

static float samples[2 * BAR], others[2 * BAR];

static void mix_into(float *out, hc_soundtrack *track, hc_mood mood, int frames) {
    memset(out, 0, 2 * (size_t)frames * sizeof *out);
    hc_soundtrack_mix(track, mood, 1, out, frames);
}

TEST(each_mood_is_louder_than_the_last_and_none_clips_or_loses_a_note) {
    double last = 0;
    for (hc_mood mood = 0; mood < HC_MOOD_COUNT; mood++) {
        hc_soundtrack track = {.synth.sample_rate = RATE};
        double energy = 0;
        for (int step = 0; step < 16 * 16; step++) {
            mix_into(samples, &track, mood, 1);
            assert_true(track.synth.count < HC_SYNTH_NOTES);
            mix_into(samples, &track, mood, BEAT / 4 - 1);
            float peak = 0;
            for (int i = 0; i < 2 * (BEAT / 4 - 1); i++) {
                energy += samples[i] * samples[i];
                peak = hc_maxf(peak, fabsf(samples[i]));
            }
            assert_true(peak > 0 && peak < 0.8f);
        }
        assert_true(energy > 1.25 * last);
        last = energy;
    }
}

/* Of one pitch in the left channel, by correlation. */
static float power_at(float hertz) {
    hc_vec2 sum = {0};
    for (int i = 0; i < BAR; i++)
        sum = hc_along(sum, hc_direction(360 * hertz * (float)i / RATE), samples[2 * i]);
    return hc_dot(sum, sum);
}

TEST(it_keeps_to_a_minor) {
    static const char KEYS[] = "A-BC-D-EF-G-";
    hc_soundtrack track = {.synth.sample_rate = RATE};
    float in_key = 0, out_of_key = 0;
    for (int bar = 0; bar < 8; bar++) {
        mix_into(samples, &track, HC_MOOD_SEARCH, BAR);
        for (int i = 0; i < 24; i++)
            *(KEYS[i % 12] == '-' ? &out_of_key : &in_key) += power_at(220 * powf(2, (float)i / 12));
    }
    assert_true(in_key > 50 * out_of_key);
}

TEST(a_layer_waits_for_the_beat_and_leaves_slowly) {
    hc_soundtrack calm = {.synth.sample_rate = RATE}, roused = calm;
    mix_into(samples, &calm, HC_MOOD_CALM, BAR);
    mix_into(others, &roused, HC_MOOD_CALM, 100);
    mix_into(others + 200, &roused, HC_MOOD_COMBAT, BAR - 100);
    assert_memory_equal(samples, others, 2 * sizeof(float) * BEAT);
    assert_memory_not_equal(samples, others, 2 * sizeof(float) * (BEAT + 100));
    for (int bar = 0; bar < 4; bar++) {
        mix_into(samples, &calm, HC_MOOD_CALM, BAR);
        mix_into(others, &roused, HC_MOOD_CALM, BAR);
        float gap = 0;
        for (int i = 0; i < 2 * BAR; i++) gap = hc_maxf(gap, fabsf(samples[i] - others[i]));
        assert_true(bar < 2 ? gap > 0.05f : gap < 0.01f);
    }
}

TEST(tension_settles_a_mood_at_a_time_and_ignores_what_is_out_of_earshot) {
    static const float QUIET[HC_EVENT_COUNT], FAR[HC_EVENT_COUNT] = {[HC_EVENT_ENEMY_ALERT] = 0.05f},
                                              NEAR[HC_EVENT_COUNT] = {[HC_EVENT_ENEMY_ALERT] = 0.5f},
                                              SIGH[HC_EVENT_COUNT] = {[HC_EVENT_GUARD_GAVE_UP] = 0.5f};
    const hc_hud hud = {0};
    assert_near(hc_tension_after(0, 1, &hud, FAR), 0, 0);
    float found = hc_tension_after(0, 1, &hud, NEAR);
    assert_int_equal(hc_mood_of(hc_tension_after(found, 7, &hud, SIGH)), HC_MOOD_COMBAT);
    assert_int_equal(hc_mood_of(hc_tension_after(found, 9, &hud, QUIET)), HC_MOOD_SEARCH);
    assert_int_equal(hc_mood_of(hc_tension_after(found, 9, &hud, SIGH)), HC_MOOD_SUSPICION);
    assert_int_equal(hc_mood_of(hc_tension_after(found, 25, &hud, QUIET)), HC_MOOD_SUSPICION);
    assert_int_equal(hc_mood_of(hc_tension_after(found, 35, &hud, QUIET)), HC_MOOD_CALM);
}

static hc_mood mood_played_after(hc_game *game, int quarter_seconds) {
    for (; quarter_seconds > 0; quarter_seconds--) {
        run_ticks(game, HC_TICK_RATE / 4);
        loudness(game);
    }
    return game->soundtrack.mood;
}

TEST(a_guard_that_hears_a_shot_stirs_the_music_until_the_next_run) {
    hc_game *game = game_in_play("g: sentry facing=east\n\n>........\n########.\n.....g...\n", "");
    assert_int_equal(mood_played_after(game, 8), HC_MOOD_CALM);
    tap_key(game, HC_SCAN_SPACE);
    assert_in_range(mood_played_after(game, 8), HC_MOOD_SUSPICION, HC_MOOD_SEARCH);
    tap_key(game, HC_SCAN_ESCAPE);
    assert_in_range(mood_played_after(game, 120), HC_MOOD_SUSPICION, HC_MOOD_SEARCH);
    hc_session_restart(&game->session);
    hc_game_follow_run(game);
    assert_int_equal(mood_played_after(game, 11), HC_MOOD_CALM);
    hc_game_destroy(game);

    game = game_in_play("g: sentry facing=west\n\n>...g\n", "");
    assert_int_equal(mood_played_after(game, 10), HC_MOOD_COMBAT);
    hc_game_destroy(game);
}

static float loudness_of_title(const char *level, const char *settings) {
    disk store = {0};
    hc_format(store.text, sizeof store.text, "%s", settings);
    hc_game *game = game_at_title(level, &store);
    for (int i = 0; i < 4; i++) loudness(game);
    float peak = loudness(game);
    hc_game_destroy(game);
    return peak;
}

TEST(the_settings_and_a_levels_own_line_turn_it_down) {
    float usual = loudness_of_title(HALL, "");
    assert_true(usual > 0.01f);
    assert_near(loudness_of_title(HALL, "music: 40"), usual / 4, 1e-4);
    assert_near(loudness_of_title(HALL, "music: 0"), 0, 0);
    assert_near(loudness_of_title(HALL, "sound: off"), 0, 0);
    assert_near(loudness_of_title("music: none\n\n>.X\n", ""), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mood_is_louder_than_the_last_and_none_clips_or_loses_a_note),
        cmocka_unit_test(it_keeps_to_a_minor),
        cmocka_unit_test(a_layer_waits_for_the_beat_and_leaves_slowly),
        cmocka_unit_test(tension_settles_a_mood_at_a_time_and_ignores_what_is_out_of_earshot),
        cmocka_unit_test(a_guard_that_hears_a_shot_stirs_the_music_until_the_next_run),
        cmocka_unit_test(the_settings_and_a_levels_own_line_turn_it_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
