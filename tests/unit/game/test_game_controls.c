#include "support_game.h"

static hc_tally tally_of(const hc_game *game) { return hc_world_tally(hc_game_world(game)); }

TEST(speed_and_rate_of_fire_are_the_same_at_any_frame_rate) {
    static const int RATES[] = {60, 30, 144};
    uint64_t hashes[HC_COUNT(RATES)];
    for (int i = 0; i < HC_COUNT(RATES); i++) {
        hc_game *game = game_in_play(HALL, "");
        hc_game_key(game, HC_LETTER('W'), true);
        hc_game_key(game, HC_SCAN_SPACE, true);
        for (int frame = 0; frame < 2 * RATES[i]; frame++) hc_game_advance(game, 1.0 / RATES[i]);
        assert_int_equal(tally_of(game).ticks, 2 * HC_TICK_RATE);
        assert_true(tally_of(game).shots > 2);
        assert_true(look_at(game).camera.position.x > 5);
        hashes[i] = hc_world_hash(hc_game_world(game));
        assert_int_equal(hashes[i], hashes[0]);
        hc_game_destroy(game);
    }
}

TEST(a_long_stall_is_not_caught_up) {
    hc_game *game = game_in_play(HALL, "");
    hc_game_advance(game, 3600);
    hc_game_advance(game, NAN);
    hc_game_advance(game, -5);
    assert_int_equal(tally_of(game).ticks, HC_TICK_RATE / 4);
    hc_game_destroy(game);
}

TEST(a_tap_or_click_shorter_than_a_tick_counts) {
    hc_game *game = game_in_play(HALL, "");
    tap_key(game, HC_SCAN_SPACE);
    hc_game_advance(game, 0.001);
    run_ticks(game, 60);
    assert_int_equal(tally_of(game).shots, 1);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, true);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, false);
    run_ticks(game, 60);
    assert_int_equal(tally_of(game).shots, 2);
    hc_game_destroy(game);
}

TEST(the_press_that_starts_the_game_does_not_fire) {
    hc_game *game = game_at_title(HALL, NULL);
    hc_game_key(game, HC_SCAN_SPACE, true);
    run_ticks(game, 10);
    assert_caption(game, "Hall");
    assert_int_equal(tally_of(game).shots, 0);
    hc_game_key(game, HC_SCAN_SPACE, false);
    hc_game_key(game, HC_SCAN_SPACE, true);
    run_ticks(game, 60);
    assert_true(tally_of(game).shots > 1);
    hc_game_destroy(game);
}

TEST(mouse_look_shows_at_once_and_only_once) {
    hc_game *game = game_in_play(HALL, "");
    run_ticks(game, 1);
    uint64_t before = picture_hash(game);
    hc_game_mouse_moved(game, 225, 0);
    uint64_t turned = picture_hash(game);
    assert_int_not_equal(turned, before);
    for (int frame = 0; frame < 6; frame++) {
        hc_game_advance(game, 1.0 / 144);
        assert_int_equal(picture_hash(game), turned);
    }
    assert_near(look_at(game).camera.angle, 22.5, 0.01);
    hc_game_destroy(game);
}

TEST(sensitivity_and_inversion_shape_the_mouse) {
    hc_game *game = game_in_play(HALL, "sensitivity: 200\ninvert-look: on");
    hc_game_mouse_moved(game, 100, 30);
    run_ticks(game, 1);
    assert_near(look_at(game).camera.angle, 20, 0.01);
    assert_true(look_at(game).camera.pitch > 0.05f);
    hc_game_destroy(game);
}

TEST(a_turn_key_starts_slowly_and_then_turns_150_degrees_a_second) {
    hc_game *game = game_in_play(HALL, "");
    hc_game_key(game, HC_SCAN_RIGHT, true);
    run_ticks(game, 2);
    assert_near(look_at(game).camera.angle, 1, 0.5);
    run_ticks(game, 10);
    float start = look_at(game).camera.angle;
    run_ticks(game, HC_TICK_RATE);
    assert_near(look_at(game).camera.angle - start, 150, 0.1);
    hc_game_destroy(game);
}

TEST(keys_look_up_and_home_looks_ahead_again) {
    hc_game *game = game_in_play(HALL, "");
    hc_game_key(game, HC_SCAN_PAGE_UP, true);
    run_ticks(game, 20);
    hc_game_key(game, HC_SCAN_PAGE_UP, false);
    assert_true(look_at(game).camera.pitch > 0.2f);
    tap_key(game, HC_SCAN_HOME);
    run_ticks(game, 20);
    assert_near(look_at(game).camera.pitch, 0, 0.001);
    hc_game_destroy(game);
}

TEST(an_interruption_pauses_and_releases_everything) {
    hc_game *game = game_in_play(HALL, "");
    assert_true(hc_game_wants(game) & HC_WANT_POINTER);
    hc_game_key(game, HC_LETTER('W'), true);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, true);
    hc_game_touch(game, 1, HC_TOUCH_DOWN, 100, 200);
    hc_game_touch(game, 1, HC_TOUCH_MOVE, 100, 100);
    hc_game_interrupt(game);
    hc_game_interrupt(game);
    run_ticks(game, 30);
    assert_caption(game, "Hall - Paused");
    assert_false(hc_game_wants(game) & HC_WANT_POINTER);
    assert_int_equal(tally_of(game).ticks, 0);

    tap_key(game, HC_SCAN_ESCAPE);
    run_ticks(game, 30);
    assert_int_equal(tally_of(game).ticks, 30);
    assert_int_equal(tally_of(game).shots, 0);
    assert_near(look_at(game).camera.position.x, 2.5, 0);
    hc_game_destroy(game);
}

static float distance_by_thumb(float push) {
    hc_game *game = game_in_play(HALL, "");
    hc_game_touch(game, 1, HC_TOUCH_DOWN, 100, 300);
    hc_game_touch(game, 1, HC_TOUCH_MOVE, 100, 300 - push);
    run_ticks(game, 60);
    float distance = look_at(game).camera.position.x - 2.5f;
    hc_game_destroy(game);
    return distance;
}

TEST(the_touch_stick_runs_when_pushed_far) {
    assert_near(distance_by_thumb(2), 0, 0);
    assert_true(distance_by_thumb(40) > 1.5f * distance_by_thumb(20));
    assert_true(distance_by_thumb(90) > 1.2f * distance_by_thumb(40));
}

TEST(thumbs_move_look_and_fire_at_once) {
    hc_game *game = game_in_play(HALL, "");
    hc_game_touch(game, 4, HC_TOUCH_DOWN, 100, 300);
    hc_game_touch(game, 7, HC_TOUCH_DOWN, 380, 150);
    hc_game_touch(game, 4, HC_TOUCH_MOVE, 100, 260);
    for (int i = 1; i <= 30; i++) {
        hc_game_touch(game, 7, HC_TOUCH_MOVE, 380 + 2 * (float)i, 150);
        run_ticks(game, 1);
    }
    assert_true(look_at(game).camera.position.x > 3);
    assert_near(look_at(game).camera.angle, 18, 0.1);
    assert_int_equal(tally_of(game).shots, 0);
    assert_false(hc_game_wants(game) & HC_WANT_POINTER);

    tap_screen(game, (hc_vec2){540, 288});
    tap_screen(game, (hc_vec2){454, 242});
    run_ticks(game, 10);
    assert_int_equal(tally_of(game).shots, 1);
    assert_true(look_at(game).hud.crouched);
    tap_screen(game, (hc_vec2){426, 34});
    assert_caption(game, "Hall - Paused");
    hc_game_destroy(game);
}

TEST(a_pad_plays_and_works_the_menus) {
    hc_game *game = game_at_title(HALL, NULL);
    tap_pad(game, HC_PAD_A);
    hc_game_pad(game, (hc_vec2){0.1f, -0.1f}, (hc_vec2){0.15f, 0}, 0);
    run_ticks(game, 30);
    assert_near(look_at(game).camera.position.x, 2.5, 0);
    assert_near(look_at(game).camera.angle, 0, 0);

    hc_game_pad(game, (hc_vec2){0, -1}, (hc_vec2){0.5f, 0}, 1u << HC_PAD_RIGHT_TRIGGER);
    run_ticks(game, 30);
    assert_true(look_at(game).camera.position.x > 3);
    assert_near(look_at(game).camera.angle, 23, 2);
    assert_true(tally_of(game).shots > 0);

    tap_pad(game, HC_PAD_START);
    tap_pad(game, HC_PAD_DOWN);
    hc_game_pad(game, (hc_vec2){0, 1}, (hc_vec2){0}, 0);
    tap_pad(game, HC_PAD_A);
    assert_caption(game, "Hall - Settings");
    tap_pad(game, HC_PAD_B);
    tap_pad(game, HC_PAD_B);
    assert_caption(game, "Hall");
    hc_game_destroy(game);
}

static void do_anything(hc_game *game, hc_random *random, int width, int height) {
    static const int KEYS[] = {HC_SCAN_ENTER,  HC_SCAN_ESCAPE, HC_SCAN_DOWN,   HC_SCAN_DOWN,   HC_SCAN_RIGHT,
                               HC_SCAN_SPACE,  HC_LETTER('W'), HC_LETTER('M'), HC_LETTER('F'), HC_LETTER('E'),
                               HC_LETTER('I'), HC_LETTER('G'), HC_DIGIT(2)};
    static const float ODD[] = {NAN, INFINITY, -1e30f};
    hc_vec2 at;
    at.x = hc_random_float(random, -10, (float)width + 10);
    at.y = hc_random_float(random, -10, (float)height + 10);
    int number = hc_random_int(random, 0, 299);
    if (hc_random_chance(random, 0.02f)) at.x = ODD[number % HC_COUNT(ODD)];
    bool down = hc_random_chance(random, 0.5f);
    hc_vec2 stick = {2 * at.x / (float)width - 1, 2 * at.y / (float)height - 1};
    switch (hc_random_int(random, 0, 13)) {
    case 0: hc_game_key(game, number - 20, down); break;
    case 1: hc_game_mouse_at(game, at.x, at.y); break;
    case 2: hc_game_mouse_button(game, (hc_mouse_button)(number % 3), down); break;
    case 3: hc_game_mouse_wheel(game, number % 7 - 3); break;
    case 4: hc_game_mouse_moved(game, at.x, at.y); break;
    case 5: hc_game_pad(game, stick, stick, down ? 1u << number % 20 : 0); break;
    case 6: tap_screen(game, at); break;
    case 7:
    case 8: hc_game_touch(game, number % 8, (hc_touch_phase)(number % 3), at.x, at.y); break;
    case 9: hc_game_advance(game, number / 1000.0); break;
    case 10:
        if (number < 30) hc_game_interrupt(game);
        break;
    default: tap_key(game, KEYS[number % HC_COUNT(KEYS)]);
    }
}

TEST(any_input_at_any_size_gives_a_whole_frame) {
    static const int SIZES[][2] = {{1, 1},     {2, 300},   {300, 3},   {61, 47},  {160, 120},
                                   {321, 199}, {390, 844}, {844, 390}, {9000, 20}};
    hc_random random = hc_random_stream(2, HC_STREAM_DRIVER);
    hc_game *game = game_at_title(NULL, NULL);
    for (int i = 0; i < HC_COUNT(SIZES); i++) {
        int width = SIZES[i][0], height = SIZES[i][1];
        assert_true(hc_game_resize(game, width, height, NULL));
        for (int frame = 0; frame < 25; frame++) {
            for (int event = 0; event < 20; event++) do_anything(game, &random, width, height);
            hc_screen_image image = hc_game_draw(game);
            assert_in_range(image.width * image.scale, width, width + image.scale - 1);
            assert_in_range(image.height * image.scale, height, height + image.scale - 1);
            hc_color common = HC_WHITE;
            for (int pixel = 0; pixel < image.width * image.height; pixel++) common &= image.pixels[pixel];
            assert_int_equal(hc_alpha(common), 255);
        }
        loudness(game);
    }
    hc_game_destroy(game);
}

enum { MOST_MOTIONS = 8 };

/* A motion to a frame, up to a zero. */
static float turn_after(const float counts[MOST_MOTIONS]) {
    hc_game *game = game_in_play(HALL, "");
    for (int i = 0; i < MOST_MOTIONS && counts[i] != 0; i++) {
        hc_game_mouse_moved(game, counts[i], 0);
        run_ticks(game, 1);
    }
    run_ticks(game, 60);
    float angle = hc_turn_between(0, look_at(game).camera.angle);
    hc_game_destroy(game);
    return angle;
}

TEST(a_flick_of_the_mouse_turns_in_full_and_a_jump_does_not) {
    assert_near(turn_after((float[MOST_MOTIONS]){50, 450, 300, 0}), 80, 0.1);
    assert_near(turn_after((float[MOST_MOTIONS]){-5, -600, -500, -95, 0}), -120, 0.1);
    assert_near(turn_after((float[MOST_MOTIONS]){450, 300, 50, 0}), 80, 0.1);
    assert_near(turn_after((float[MOST_MOTIONS]){900, 0}), 0, 0.1);
    assert_near(turn_after((float[MOST_MOTIONS]){900, 900, 0}), 0, 0.1);
    assert_near(turn_after((float[MOST_MOTIONS]){10, 900, 900, 10, -900, 900, 10, 0}), 3, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flick_of_the_mouse_turns_in_full_and_a_jump_does_not),
        cmocka_unit_test(speed_and_rate_of_fire_are_the_same_at_any_frame_rate),
        cmocka_unit_test(a_long_stall_is_not_caught_up),
        cmocka_unit_test(a_tap_or_click_shorter_than_a_tick_counts),
        cmocka_unit_test(the_press_that_starts_the_game_does_not_fire),
        cmocka_unit_test(mouse_look_shows_at_once_and_only_once),
        cmocka_unit_test(sensitivity_and_inversion_shape_the_mouse),
        cmocka_unit_test(a_turn_key_starts_slowly_and_then_turns_150_degrees_a_second),
        cmocka_unit_test(keys_look_up_and_home_looks_ahead_again),
        cmocka_unit_test(an_interruption_pauses_and_releases_everything),
        cmocka_unit_test(the_touch_stick_runs_when_pushed_far),
        cmocka_unit_test(thumbs_move_look_and_fire_at_once),
        cmocka_unit_test(a_pad_plays_and_works_the_menus),
        cmocka_unit_test(any_input_at_any_size_gives_a_whole_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
