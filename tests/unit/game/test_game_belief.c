#include "support_game.h"

#include <stdlib.h>

#include "game/state.h"
#include "game/viewers/screenshot.h"

/* Three guards, each sealed in a room. The second is the nearest to the player. */
static const char CELLS[] = "name: Cells\n\n"
                            "####################\n"
                            "#....#........#....#\n"
                            "#.g..#........#....#\n"
                            "#....#.....>..#.g..#\n"
                            "######........######\n"
                            "#.h..#........######\n"
                            "####################\n";

static hc_game *game_in_belief_view(const char *level) {
    hc_game *game = game_in_play(level, "");
    tap_key(game, HC_LETTER('V'));
    return game;
}

static int count_pixels(hc_screen_image image, hc_rect area, bool (*matches)(hc_color)) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += matches(image.pixels[y * image.width + x]);
    return count;
}

static bool is_wall(hc_color color) { return hc_brightness(color) > 0.33f; }
static bool is_red(hc_color color) { return hc_red(color) > 240 && hc_green(color) < 100; }
static bool is_yellow(hc_color color) {
    return hc_red(color) > 240 && hc_green(color) > 180 && hc_blue(color) < 100;
}

TEST(v_opens_it_and_the_game_goes_on) {
    hc_game *game = game_in_belief_view(CELLS);
    assert_caption(game, "Cells - Belief view");
    float before = look_at(game).camera.position.x;
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 20);
    assert_true(look_at(game).camera.position.x > before + 0.3f);
    tap_key(game, HC_SCAN_ESCAPE);
    assert_caption(game, "Cells - Paused");
    tap_key(game, HC_SCAN_ESCAPE);
    assert_caption(game, "Cells - Belief view");
    tap_key(game, HC_LETTER('V'));
    assert_caption(game, "Cells");
    hc_game_destroy(game);
}

TEST(a_restart_closes_it) {
    hc_game *game = game_in_belief_view(CELLS);
    tap_key(game, HC_SCAN_ESCAPE);
    tap_key(game, HC_LETTER('R'));
    say_yes(game);
    assert_caption(game, "Cells");
    hc_game_destroy(game);
}

TEST(the_belief_fills_in_but_never_shows_a_room_that_the_guard_has_not_seen) {
    /* The map is 7 pixels a cell in both panes, and these are its west and east thirds in the left one. */
    const hc_rect west = {10, 85, 45, 50}, east = {108, 85, 45, 50};
    const int pane_pitch = 158;
    hc_rect believed_west = west, believed_east = east;
    believed_west.x += pane_pitch;
    believed_east.x += pane_pitch;
    hc_game *game = game_in_belief_view(CELLS);
    int at_first = count_pixels(hc_game_draw(game), believed_east, is_wall);
    run_ticks(game, 20 * HC_TICK_RATE);
    hc_screen_image image = hc_game_draw(game);
    assert_true(count_pixels(image, believed_east, is_wall) > at_first + 300);
    assert_true(count_pixels(image, west, is_wall) > 500);
    assert_int_equal(count_pixels(image, believed_west, is_wall), 0);
    hc_game_destroy(game);
}

TEST(keys_choose_a_guard_starting_from_the_nearest) {
    hc_game *game = game_in_belief_view(CELLS);
    uint64_t nearest = picture_hash(game);
    assert_int_equal(game->view.belief_guard, 1);
    tap_key(game, HC_SCAN_RIGHT_BRACKET);
    assert_int_equal(game->view.belief_guard, 2);
    assert_int_not_equal(picture_hash(game), nearest);
    tap_key(game, HC_SCAN_TAB);
    assert_int_equal(game->view.belief_guard, 0);
    tap_key(game, HC_SCAN_LEFT_BRACKET);
    hc_game_key(game, HC_SCAN_LEFT_SHIFT, true);
    tap_key(game, HC_SCAN_TAB);
    assert_int_equal(picture_hash(game), nearest);
    hc_game_destroy(game);
}

TEST(a_pads_shoulders_choose_a_guard_and_reload_only_outside_the_view) {
    hc_game *game = game_in_play(CELLS, "");
    tap_pad(game, HC_PAD_RIGHT_TRIGGER);
    run_ticks(game, 20);
    tap_pad(game, HC_PAD_BACK);
    tap_pad(game, HC_PAD_RIGHT_SHOULDER);
    assert_int_equal(game->view.belief_guard, 2);
    tap_pad(game, HC_PAD_LEFT_SHOULDER);
    assert_int_equal(game->view.belief_guard, 1);
    run_ticks(game, 1);
    assert_false(look_at(game).hud.reloading);
    tap_pad(game, HC_PAD_BACK);
    tap_pad(game, HC_PAD_LEFT_SHOULDER);
    run_ticks(game, 1);
    assert_true(look_at(game).hud.reloading);
    hc_game_destroy(game);
}

TEST(fingers_open_it_choose_and_close_it_and_hidden_buttons_do_nothing) {
    const hc_vec2 mind = {364, 34}, next = {218, 18}, previous = {24, 18}, fire = {540, 288},
                  close = {614, 18};
    hc_game *game = game_in_play(CELLS, "");
    tap_screen(game, mind);
    assert_caption(game, "Cells - Belief view");
    tap_screen(game, next);
    assert_int_equal(game->view.belief_guard, 2);
    tap_screen(game, previous);
    assert_int_equal(game->view.belief_guard, 1);
    tap_screen(game, fire);
    run_ticks(game, 3);
    assert_int_equal(hc_world_tally(hc_game_world(game)).shots, 0);
    tap_screen(game, close);
    assert_caption(game, "Cells");
    hc_game_destroy(game);
}

TEST(it_draws_in_any_window_with_guards_or_without) {
    static const int SIZES[][2] = {{1, 1}, {40, 500}, {500, 30}, {320, 200}, {1170, 2532}, {2532, 1170}};
    const char *const levels[] = {CELLS, HALL, NULL};
    for (int level = 0; level < HC_COUNT(levels); level++) {
        hc_game *game = game_in_belief_view(levels[level]);
        run_ticks(game, 30);
        tap_key(game, HC_SCAN_LEFT_BRACKET);
        for (int i = 0; i < HC_COUNT(SIZES); i++) {
            assert_true(hc_game_resize(game, SIZES[i][0], SIZES[i][1], NULL));
            hc_screen_image image = hc_game_draw(game);
            hc_rect middle = hc_rect_inset((hc_rect){0, 0, image.width, image.height}, 0, image.height / 4);
            if (SIZES[i][0] >= 320 && SIZES[i][1] >= 200)
                assert_true(count_pixels(image, middle, is_wall) > 100);
        }
        hc_game_destroy(game);
    }
}

/* Counts pixels in a picture of a dark hall, facing east, under a HUD with these values. */
static int count_on_hud(hc_hud hud, hc_rect area, bool (*matches)(hc_color)) {
    hc_level *level = level_from("light: 0\n\n#####\n#>..#\n#####\n");
    hc_scene scene = {.camera = {{1.5f, 1.5f}, .z = 0.5f}, .hud = hud};
    hc_color *pixels =
        hc_screenshot_draw(&(hc_screenshot_desc){hc_level_grid(level), &scene, 320, .height = 200}, NULL);
    int count = count_pixels((hc_screen_image){320, 200, 1, pixels}, area, matches);
    free(pixels);
    hc_level_destroy(level);
    return count;
}

TEST(the_arc_points_at_the_guard_and_fills_from_yellow_to_red) {
    const hc_rect left = {100, 80, 20, 40}, right = {200, 80, 20, 40};
    hc_hud glimpsed = {.noticed = 0.3f, .noticed_from = 90}, found = {.noticed = 1, .noticed_from = 270};
    int yellow = count_on_hud(glimpsed, right, is_yellow);
    assert_true(yellow > 10);
    assert_true(count_on_hud(found, left, is_red) > yellow);
    assert_int_equal(count_on_hud(glimpsed, left, is_yellow), 0);
    assert_int_equal(count_on_hud((hc_hud){.noticed_from = 90}, right, is_yellow), 0);
}

TEST(the_eye_opens_with_exposure_and_a_takedown_is_offered) {
    const hc_rect eye = {77, 179, 23, 17}, prompt = {110, 116, 100, 12};
    assert_true(count_on_hud((hc_hud){.exposure = 1}, eye, is_wall) >
                2 * count_on_hud((hc_hud){.exposure = 0.1f}, eye, is_wall));
    assert_true(count_on_hud((hc_hud){.prompt = HC_PROMPT_TAKE_DOWN}, prompt, is_wall) >
                count_on_hud((hc_hud){0}, prompt, is_wall) + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(v_opens_it_and_the_game_goes_on),
        cmocka_unit_test(a_restart_closes_it),
        cmocka_unit_test(the_belief_fills_in_but_never_shows_a_room_that_the_guard_has_not_seen),
        cmocka_unit_test(keys_choose_a_guard_starting_from_the_nearest),
        cmocka_unit_test(a_pads_shoulders_choose_a_guard_and_reload_only_outside_the_view),
        cmocka_unit_test(fingers_open_it_choose_and_close_it_and_hidden_buttons_do_nothing),
        cmocka_unit_test(it_draws_in_any_window_with_guards_or_without),
        cmocka_unit_test(the_arc_points_at_the_guard_and_fills_from_yellow_to_red),
        cmocka_unit_test(the_eye_opens_with_exposure_and_a_takedown_is_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
