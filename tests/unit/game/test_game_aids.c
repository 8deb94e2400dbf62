/* The settings for the HUD, the picture and running. */
#include "game/state.h"
#include "support_game.h"

/* A guard faces the player. */
static const char WATCHED[] = "brief: Go east.\ng: sentry facing=west\n\n#########\n#>....g.X\n#########\n";
static const char FILMED[] = "C: camera facing=west\nP: panel\n#######\n#..P..#\n#>...CX\n#.....#\n#######\n";
static const char AT_A_DOOR[] = "#####\n#>D.X\n#####\n";

/* Whether a setting ever changes the picture, while the player stands and is found, and then fires. */
static bool changes_the_picture(const char *level, const char *settings) {
    hc_game *games[] = {game_in_play(level, ""), game_in_play(level, settings)};
    bool differs = false;
    for (int frame = 0; frame < 80 && !differs; frame++) {
        for (int i = 0; i < 2; i++) {
            hc_game_key(games[i], HC_SCAN_SPACE, frame > 60);
            run_ticks(games[i], 5);
        }
        differs = picture_hash(games[0]) != picture_hash(games[1]);
        assert_true(hc_world_hash(hc_game_world(games[0])) == hc_world_hash(hc_game_world(games[1])));
    }
    for (int i = 0; i < 2; i++) hc_game_destroy(games[i]);
    return differs;
}

TEST(each_aid_can_be_hidden_and_the_game_goes_as_before) {
    for (hc_setting i = HC_SETTING_CROSSHAIR; i <= HC_SETTING_HINTS; i++) {
        hc_phrase line = hc_phrase_of("%s: off", hc_setting_spec_of(i)->key);
        bool needs_a_camera = i == HC_SETTING_CAMERA_BEAMS || i == HC_SETTING_REPORT_WARNING;
        const char *level = i == HC_SETTING_PROMPTS ? AT_A_DOOR : needs_a_camera ? FILMED : WATCHED;
        if (!changes_the_picture(level, line.text)) fail_msg("\"%s\" hides nothing", line.text);
    }
    assert_false(
        changes_the_picture(HALL, "guard-marks: off\nprompts: off\ndamage-arc: off\nhit-marker: off"));
}

static long green_in_view(const char *settings) {
    hc_game *game = game_in_play(HALL, settings);
    hc_screen_image image = hc_game_draw(game);
    long sum = 0;
    for (int i = 0; i < image.width * image.height; i++) sum += hc_green(image.pixels[i]);
    hc_game_destroy(game);
    return sum;
}

TEST(brightness_lightens_and_darkens_the_view) {
    long usual = green_in_view("");
    assert_true(green_in_view("brightness: 200") > usual * 5 / 4);
    assert_true(green_in_view("brightness: 50") < usual * 4 / 5);
}

TEST(the_hud_has_three_sizes_at_every_resolution) {
    static const int WINDOWS[][2] = {{640, 400}, {1280, 800}, {1366, 768}, {1920, 1080}, {2532, 1170}};
    hc_game *game = game_in_play(HALL, "");
    for (int i = 0; i < 3 * HC_COUNT(WINDOWS); i++) {
        int last = 0;
        assert_true(hc_game_resize(game, WINDOWS[i / 3][0], WINDOWS[i / 3][1], NULL));
        hc_game_set(game, HC_SETTING_RESOLUTION, i % 3);
        for (int size = 1; size <= 3; size++) {
            hc_game_set(game, HC_SETTING_HUD_SIZE, size);
            int unit = game->display.scale * game->display.canvas.scale;
            assert_true(unit > last);
            last = unit;
        }
    }
    hc_game_destroy(game);
}

static int width_after(hc_game *game, int frames, double seconds) {
    for (; frames > 0; frames--) hc_game_advance(game, seconds);
    return game->display.canvas.clip.width;
}

static hc_game *live_game(const char *settings, int width, int height) {
    hc_game *game = game_in_play(HALL, settings);
    hc_game_time_frames(game, true);
    assert_true(hc_game_resize(game, width, height, NULL));
    return game;
}

TEST(auto_stays_sharp_through_hitches_and_gives_up_once) {
    hc_game *game = live_game("", 1280, 800);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(width_after(game, 1, 1), 640);
        assert_int_equal(width_after(game, 10, 1.0 / 60), 640);
    }
    hc_game_time_frames(game, false);
    assert_int_equal(width_after(game, 60, 1.0 / 15), 640);
    hc_game_time_frames(game, true);
    assert_int_equal(width_after(game, 50, 1.0 / 30), 320);
    assert_int_equal(width_after(game, 600, 1.0 / 144), 320);
    assert_true(hc_game_resize(game, 960, 600, NULL));
    assert_int_equal(width_after(game, 1, 1.0 / 60), 320);
    hc_game_destroy(game);

    game = live_game("resolution: fine", 1280, 800);
    assert_int_equal(width_after(game, 50, 1.0 / 10), 640);
    hc_game_destroy(game);
}

TEST(auto_never_changes_the_size_of_the_hud) {
    static const int WINDOWS[][3] = {{640, 400, 320},    {1366, 768, 1366}, {1920, 950, 960},
                                     {1920, 1080, 1920}, {3840, 2160, 768}, {1170, 2532, 390}};
    for (int i = 0; i < HC_COUNT(WINDOWS); i++) {
        hc_game *sharp = live_game("", WINDOWS[i][0], WINDOWS[i][1]);
        hc_game *classic = live_game("resolution: Classic", WINDOWS[i][0], WINDOWS[i][1]);
        assert_int_equal(sharp->display.canvas.clip.width, WINDOWS[i][2]);
        assert_false(classic->display.is_sharpened);
        assert_int_equal(sharp->display.scale * sharp->display.canvas.scale,
                         classic->display.scale * classic->display.canvas.scale);
        hc_game_destroy(sharp);
        hc_game_destroy(classic);
    }
}

static float distance_gone(const char *settings, bool holds_run) {
    hc_game *game = game_in_play(HALL, settings);
    hc_game_key(game, HC_SCAN_LEFT_SHIFT, holds_run);
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 40);
    float x = look_at(game).camera.position.x;
    hc_game_destroy(game);
    return x;
}

TEST(always_run_swaps_walking_and_running) {
    assert_true(distance_gone("", true) > distance_gone("", false));
    assert_near(distance_gone("always-run: on", false), distance_gone("", true), 0);
    assert_near(distance_gone("always-run: on", true), distance_gone("", false), 0);
}

TEST(the_page_stores_only_what_changed_and_leads_back_to_its_row) {
    enum { HUD_ROW = 12, CROSSHAIR_ROW = 2 };
    disk store = {0};
    hc_game *game = game_at_title(HALL, &store);
    choose(game, SETTINGS_ROW);
    choose(game, HUD_ROW);
    assert_screen(game, "HUD and aids");
    choose(game, CROSSHAIR_ROW);
    assert_non_null(strstr(store.text, "enemy-movement: on\ncrosshair: off\n"));
    assert_null(strstr(store.text, "hints"));
    tap_key(game, HC_SCAN_ESCAPE);
    assert_screen(game, "Settings");
    tap_key(game, HC_SCAN_ENTER);
    assert_screen(game, "HUD and aids");
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_aid_can_be_hidden_and_the_game_goes_as_before),
        cmocka_unit_test(brightness_lightens_and_darkens_the_view),
        cmocka_unit_test(the_hud_has_three_sizes_at_every_resolution),
        cmocka_unit_test(auto_stays_sharp_through_hitches_and_gives_up_once),
        cmocka_unit_test(auto_never_changes_the_size_of_the_hud),
        cmocka_unit_test(always_run_swaps_walking_and_running),
        cmocka_unit_test(the_page_stores_only_what_changed_and_leads_back_to_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
