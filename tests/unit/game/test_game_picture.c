#include "support_game.h"

#include <stdio.h>

#include "game/viewers/screenshot.h"

static const char RANGE[] = "light: 0.5\ng: sentry facing=east\n\n"
                            "##################\n"
                            "#................#\n"
                            "#>..g............#\n"
                            "#................#\n"
                            "##################\n";

static hc_color pixel_at(hc_screen_image image, int x, int y) { return image.pixels[y * image.width + x]; }

static float brightness_in(hc_screen_image image, int left, int top, int width, int height) {
    float sum = 0;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++) sum += hc_brightness(pixel_at(image, x, y));
    return sum / (float)(width * height);
}

static int marker_strokes(hc_screen_image image) {
    int strokes = 0;
    for (int corner = 0; corner < 4; corner++)
        strokes += pixel_at(image, corner & 1 ? 166 : 154, corner & 2 ? 106 : 94) == HC_WHITE;
    return strokes;
}

TEST(flash_marker_and_shake_show_on_the_frame_of_the_shot) {
    static const int RATES[] = {10, 30, 60, 144};
    for (int i = 0; i < HC_COUNT(RATES); i++) {
        hc_game *game = game_in_play(RANGE, ""), *steady = game_in_play(RANGE, "shake: off");
        hc_screen_image image = hc_game_draw(game);
        float floor = brightness_in(image, 40, 150, 40, 20);
        assert_int_equal(marker_strokes(image), 0);
        assert_int_equal(picture_hash(game), picture_hash(steady));

        tap_key(game, HC_SCAN_SPACE);
        tap_key(steady, HC_SCAN_SPACE);
        while (hc_world_tally(hc_game_world(game)).ticks == 0) {
            hc_game_advance(game, 1.0 / RATES[i]);
            hc_game_advance(steady, 1.0 / RATES[i]);
        }
        image = hc_game_draw(game);
        assert_int_equal(marker_strokes(image), 4);
        assert_true(brightness_in(image, 40, 150, 40, 20) > 1.1f * floor);
        assert_int_not_equal(picture_hash(game), picture_hash(steady));
        hc_game_destroy(game);
        hc_game_destroy(steady);
    }
}

/* One sign of each switch, taken so that no other switch can touch it. */
enum { FAR_WALL, WALKING, FIRING, CORNER, MOUSE, ENEMY, SOUND, SIGNS };

static bool differs_from_calm(const char *settings, int key, int ticks) {
    hc_game *games[] = {game_in_play(HALL, settings), game_in_play(HALL, settings)};
    hc_game_reduce_motion(games[1], true);
    for (int i = 0; i < 2; i++) {
        hc_game_key(games[i], key, true);
        run_ticks(games[i], ticks);
    }
    bool differs = picture_hash(games[0]) != picture_hash(games[1]);
    for (int i = 0; i < 2; i++) hc_game_destroy(games[i]);
    return differs;
}

static void observe(const char *settings, uint32_t signs[SIGNS]) {
    signs[WALKING] = differs_from_calm(settings, HC_LETTER('W'), 25);
    signs[FIRING] = differs_from_calm(settings, HC_SCAN_SPACE, 1);

    hc_game *game = game_in_play(
        "k: chaser\n\n##############\n#>...........#\n#k...........#\n##############\n", settings);
    signs[FAR_WALL] = pixel_at(hc_game_draw(game), 170, 95);
    signs[CORNER] = pixel_at(hc_game_draw(game), 290, 30) == HC_WHITE;
    hc_vec2 enemy = look_at(game).enemy;
    hc_game_mouse_moved(game, 50, 0);
    run_ticks(game, 40);
    signs[MOUSE] = look_at(game).camera.angle != 0;
    signs[ENEMY] = hc_distance(look_at(game).enemy, enemy) > 0;
    signs[SOUND] = loudness(game) > 0;
    hc_game_destroy(game);
}

TEST(each_switch_turns_off_its_own_effect_and_no_other) {
    static const char *const SWITCHES[SIGNS] = {
        [FAR_WALL] = "fog",     [WALKING] = "bob",          [FIRING] = "shake", [CORNER] = "minimap",
        [MOUSE] = "mouse-look", [ENEMY] = "enemy-movement", [SOUND] = "sound"};
    uint32_t all_on[SIGNS], one_off[SIGNS];
    observe("", all_on);
    for (int off = 0; off < SIGNS; off++) {
        char settings[32];
        snprintf(settings, sizeof settings, "%s: off", SWITCHES[off]);
        observe(settings, one_off);
        assert_true(all_on[off]);
        for (int sign = 0; sign < SIGNS; sign++)
            if ((one_off[sign] != all_on[sign]) != (sign == off))
                fail_msg("\"%s\" has the wrong effect on %s", settings, SWITCHES[sign]);
    }
}

TEST(reduced_motion_is_no_bob_and_no_shake_and_a_still_title) {
    hc_game *reduced = game_at_title(HALL, NULL), *calm = game_in_play(HALL, "bob: off\nshake: off");
    hc_game_reduce_motion(reduced, true);
    uint64_t title = picture_hash(reduced);
    run_ticks(reduced, 70);
    assert_int_equal(picture_hash(reduced), title);

    tap_key(reduced, HC_SCAN_ENTER);
    hc_game *games[] = {reduced, calm};
    for (int i = 0; i < 2; i++) {
        hc_game_key(games[i], HC_LETTER('W'), true);
        run_ticks(games[i], 25);
        tap_key(games[i], HC_SCAN_SPACE);
        run_ticks(games[i], 1);
    }
    assert_int_equal(picture_hash(reduced), picture_hash(calm));
    hc_game_destroy(reduced);
    hc_game_destroy(calm);
}

TEST(m_cycles_three_maps_and_f_toggles_the_fisheye) {
    hc_game *game = game_in_play(HALL, ""), *mapless = game_in_play(HALL, "minimap: off");
    /* Once round first, since that marks the run as practice. */
    for (int i = 0; i < 3; i++) tap_key(game, HC_LETTER('M'));
    for (int i = 0; i < 2; i++) tap_key(mapless, HC_LETTER('M'));
    uint64_t corner = picture_hash(game), off = picture_hash(mapless);
    tap_key(game, HC_LETTER('M'));
    assert_true(picture_hash(game) != corner && picture_hash(game) != off);
    tap_key(game, HC_LETTER('M'));
    assert_int_equal(picture_hash(game), off);
    tap_key(game, HC_LETTER('M'));
    assert_int_equal(picture_hash(game), corner);
    tap_key(game, HC_LETTER('F'));
    assert_int_not_equal(picture_hash(game), corner);
    tap_key(game, HC_LETTER('F'));
    assert_int_equal(picture_hash(game), corner);
    hc_game_destroy(game);
    hc_game_destroy(mapless);
}

static uint64_t minimap_hash(hc_game *game) {
    hc_screen_image image = hc_game_draw(game);
    uint64_t hash = 0;
    for (int y = 5; y < 55; y++)
        hash = hc_hash_bytes(hash, &image.pixels[y * image.width + 265], 50 * sizeof(hc_color));
    return hash;
}

/* The minimap after facing east, turning by some degrees, and facing east again. */
static uint64_t minimap_after(const char *row, float degrees) {
    char level[128];
    snprintf(level, sizeof level, "m: medkit\n\n#########\n%s\n#########\n", row);
    hc_game *game = game_in_play(level, "enemy-movement: off");
    for (int way = 1; way >= -1; way -= 2) {
        for (int part = 0; part < 10; part++) hc_game_mouse_moved(game, degrees * (float)way, 0);
        run_ticks(game, 1);
        hc_game_draw(game);
    }
    uint64_t hash = minimap_hash(game);
    hc_game_destroy(game);
    return hash;
}

TEST(the_minimap_shows_only_what_has_been_seen) {
    uint64_t bare = minimap_after("#...>.#.#", 0), looked_back = minimap_after("#...>.#.#", 180);
    assert_int_not_equal(looked_back, bare);
    assert_int_equal(minimap_after("#m.#>.#m#", 0), bare);
    assert_int_equal(minimap_after("#...>.#m#", 180), looked_back);
    /* An item stays where it was seen, and whoever can walk does not. */
    assert_int_not_equal(minimap_after("#m..>.#.#", 180), looked_back);
    assert_int_equal(minimap_after("#g..>.#.#", 180), looked_back);
}

TEST(the_frame_is_the_coarsest_that_holds_320_by_200) {
    static const struct {
        const char *settings;
        int window[2], frame[2], scale;
    } CASES[] = {
        {"", {1280, 800}, {320, 200}, 4},
        {"", {1920, 1080}, {384, 216}, 5},
        {"", {1366, 768}, {456, 256}, 3},
        {"", {1170, 2532}, {390, 844}, 3},
        {"", {100, 50}, {100, 50}, 1},
        {"resolution: fine", {1280, 800}, {640, 400}, 2},
        {"resolution: finest", {1280, 800}, {1280, 800}, 1},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_game *game = game_in_play(HALL, CASES[i].settings);
        assert_true(hc_game_resize(game, CASES[i].window[0], CASES[i].window[1], NULL));
        assert_false(hc_game_resize(game, 0, 10, NULL));
        hc_screen_image image = hc_game_draw(game);
        assert_int_equal(image.width, CASES[i].frame[0]);
        assert_int_equal(image.height, CASES[i].frame[1]);
        assert_int_equal(image.scale, CASES[i].scale);
        hc_game_destroy(game);
    }
}

TEST(a_still_is_the_games_own_frame_and_a_bare_one_the_renderers) {
    hc_game *game = game_in_play(RANGE, "");
    hc_scene *scene = hc_world_create_scene(hc_game_world(game), NULL);
    hc_world_scene(hc_game_world(game), 0, scene);
    hc_screenshot_desc desc = {hc_world_grid(hc_game_world(game)), scene, .width = 320, .height = 200};
    size_t size = (size_t)320 * 200 * sizeof(hc_color);
    hc_color *pixels = hc_screenshot_draw(&desc, NULL);
    assert_memory_equal(pixels, hc_game_draw(game).pixels, size);

    hc_art *art = hc_art_create(NULL);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){.art = art}, NULL);
    hc_render(renderer, desc.grid, scene, NULL, &(hc_frame){.color = pixels});
    desc.bare = true;
    hc_color *bare = hc_screenshot_draw(&desc, NULL);
    assert_memory_equal(bare, pixels, size);

    free(bare);
    free(pixels);
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    hc_scene_destroy(scene);
    hc_game_destroy(game);
}

/* Fails if the scene looks like any drawn before. */
static void assert_looks_new(const hc_screenshot_desc *desc, uint64_t *hashes, int *count) {
    hc_color *pixels = hc_screenshot_draw(desc, NULL);
    hashes[*count] = hc_hash_bytes(0, pixels, (size_t)desc->width * (size_t)desc->height * sizeof *pixels);
    free(pixels);
    for (int i = 0; i < *count; i++) assert_int_not_equal(hashes[i], hashes[*count]);
    ++*count;
}

TEST(every_task_and_prompt_and_state_of_the_gun_looks_different) {
    hc_game *game = game_in_play(HALL, "");
    hc_scene *scene = hc_world_create_scene(hc_game_world(game), NULL);
    hc_world_scene(hc_game_world(game), 0, scene);
    hc_screenshot_desc desc = {hc_world_grid(hc_game_world(game)), scene, .width = 320, .height = 200};
    hc_hud *hud = &scene->hud;
    uint64_t hashes[64];
    int count = 0;
    hud->task_key = hud->prompt_key = HC_KEY_GOLD;
    for (int task = HC_TASK_NONE; task < HC_TASK_COUNT; task++) {
        if (task == HC_TASK_OWN_PLACE || task == HC_TASK_OWN) continue; /* only a level has words for these */
        hud->task = (uint8_t)task;
        assert_looks_new(&desc, hashes, &count);
    }
    for (hud->prompt = HC_PROMPT_OPEN; hud->prompt < HC_PROMPT_COUNT; hud->prompt++)
        assert_looks_new(&desc, hashes, &count);
    hud->prompt = HC_PROMPT_NONE;
    hud->lowered = 0.5f;
    assert_looks_new(&desc, hashes, &count);
    hud->reloading = true;
    assert_looks_new(&desc, hashes, &count);
    hud->unarmed = true;
    assert_looks_new(&desc, hashes, &count);
    hc_scene_destroy(scene);
    hc_game_destroy(game);
}

TEST(stills_come_in_every_view_and_size) {
    hc_game *game = game_in_play("ceiling: sky\n\n#######\n#.....#\n#>....#\n#.....#\n#######\n", "");
    hc_scene *scene = hc_world_create_scene(hc_game_world(game), NULL);
    hc_world_scene(hc_game_world(game), 0, scene);
    hc_screenshot_desc desc = {hc_world_grid(hc_game_world(game)), .scene = scene};
    for (desc.view = HC_SCREENSHOT_FIRST; desc.view <= HC_SCREENSHOT_LABELS; desc.view++) {
        for (desc.width = 1; desc.width < 100; desc.width *= 9) {
            desc.height = desc.width;
            hc_color *pixels = hc_screenshot_draw(&desc, NULL);
            for (int i = 0; i < desc.width * desc.height; i++) assert_int_equal(hc_alpha(pixels[i]), 255);
            hc_color sky = pixels[desc.width / 2], floor = pixels[desc.width * desc.height - 1];
            hc_color wall = pixels[desc.width * desc.height / 2];
            if (desc.width > 9 && desc.view == HC_SCREENSHOT_DEPTH)
                assert_true(sky == HC_OPAQUE && sky < wall && wall < floor);
            if (desc.width > 9 && desc.view == HC_SCREENSHOT_LABELS)
                assert_true(sky != wall && wall != floor && floor != sky);
            free(pixels);
        }
    }
    hc_error error;
    desc.width = HC_MAX_FRAME_WIDTH + 1;
    assert_null(hc_screenshot_draw(&desc, &error));
    assert_int_equal(error.status, HC_ERROR_LIMIT);
    hc_scene_destroy(scene);
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flash_marker_and_shake_show_on_the_frame_of_the_shot),
        cmocka_unit_test(each_switch_turns_off_its_own_effect_and_no_other),
        cmocka_unit_test(reduced_motion_is_no_bob_and_no_shake_and_a_still_title),
        cmocka_unit_test(m_cycles_three_maps_and_f_toggles_the_fisheye),
        cmocka_unit_test(the_minimap_shows_only_what_has_been_seen),
        cmocka_unit_test(the_frame_is_the_coarsest_that_holds_320_by_200),
        cmocka_unit_test(a_still_is_the_games_own_frame_and_a_bare_one_the_renderers),
        cmocka_unit_test(every_task_and_prompt_and_state_of_the_gun_looks_different),
        cmocka_unit_test(stills_come_in_every_view_and_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
