/* Plays the version 1 sample, linked with no sim. */
#include <stdio.h>

#include "files/json_parser.h"
#include "game/input/keys.h"
#include "game/viewers/replay_viewer.h"
#include "support.h"

enum { WIDTH = 160, HEIGHT = 100 };

static uint64_t picture_at(hc_replay_viewer *replay_viewer, double seconds) {
    replay_viewer->seconds = seconds;
    hc_color *pixels = hc_replay_viewer_still(replay_viewer, WIDTH, HEIGHT, NULL);
    uint64_t hash = hc_hash_bytes(0, pixels, sizeof *pixels * WIDTH * HEIGHT);
    free(pixels);
    return hash;
}

TEST(the_sample_plays_and_a_moment_is_the_same_however_it_was_reached) {
    static char text[1 << 17];
    FILE *file = fopen(SOURCE_DIR "/tests/samples/recording-v1.json", "rb");
    hc_span whole = {text, fread(text, 1, sizeof text, file)};
    fclose(file);
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, whole, NULL);
    assert_non_null(recording);
    hc_level *level = hc_recording_level(recording, NULL, NULL);
    hc_replay_viewer replay_viewer;
    assert_true(hc_replay_viewer_open(&replay_viewer, recording, level, NULL));

    double length = hc_recording_seconds(recording);
    assert_int_equal(hc_recording_scene_at(recording, 0)->hud.outcome, HC_OUTCOME_PLAYING);
    assert_int_equal(hc_recording_scene_at(recording, length)->hud.outcome, HC_OUTCOME_WON);
    for (int i = 0; hc_recording_step(recording, i).node; i++) {
        hc_json step = hc_recording_step(recording, i), pos = hc_json_get(step, "pos");
        double t = hc_json_number(hc_json_get(step, "t"));
        hc_vec2 shown = hc_recording_scene_at(recording, t)->camera.position;
        assert_near(shown.x, hc_json_number(hc_json_at(pos, 0)), 1e-3);
        assert_near(shown.y, hc_json_number(hc_json_at(pos, 1)), 1e-3);
        assert_int_equal(hc_recording_step_at(recording, t), i);
    }

    uint64_t forward[9];
    for (int i = 0; i < 9; i++) forward[i] = picture_at(&replay_viewer, length * i / 8);
    for (int i = 8; i >= 0; i--) assert_int_equal(picture_at(&replay_viewer, length * i / 8), forward[i]);
    assert_int_not_equal(forward[0], forward[4]);

    hc_replay_viewer_key(&replay_viewer, HC_SCAN_RIGHT_BRACKET);
    hc_replay_viewer_key(&replay_viewer, HC_SCAN_RIGHT_BRACKET);
    hc_replay_viewer_key(&replay_viewer, HC_SCAN_LEFT_BRACKET);
    hc_replay_viewer_advance(&replay_viewer, 1);
    assert_near(replay_viewer.seconds, 0.1, 1e-9);
    hc_replay_viewer_close(&replay_viewer);
    hc_level_destroy(level);
    hc_recording_destroy(recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_plays_and_a_moment_is_the_same_however_it_was_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
