/* What a player is shown of alarms and cameras. */
#include "engine/render/sight_fan.h"
#include "game/hud/alarm/beams.h"
#include "support_made.h"

static const char FILMED[] = "C: camera facing=west\nP: panel\nR: hound duty=reserve\n"
                             "#########\n#P......#\n#>...C..X\n#.....###\n#.....#R#\n#########\n";

/* Fails unless the words are on the screen within some seconds. */
static void wait_for(hc_game *game, const char *words, int seconds) {
    for (int i = 0; !strstr(drawn_text(game), words); i++, run_ticks(game, HC_TICK_RATE / 2))
        if (i > 2 * seconds) fail_msg("'%s' never showed; the screen has:\n%s", words, drawn_text(game));
}

static void turn_to(hc_game *game, float angle) {
    hc_game_key(game, HC_SCAN_LEFT, true);
    while (fabsf(hc_turn_between(look_at(game).camera.angle, angle)) > 4) run_ticks(game, 1);
    hc_game_key(game, HC_SCAN_LEFT, false);
}

TEST(the_hud_tells_an_alarm_from_its_warning_to_its_reset) {
    hc_game *game = game_in_play(FILMED, "");
    wait_for(game, "Camera reporting", 10);
    wait_for(game, "A camera saw you", 3);
    wait_for(game, "ALARM 0:", 0);
    wait_for(game, "Guards coming: 1", 0);
    assert_int_equal(hc_mood_of(game->tension), HC_MOOD_ALARM);
    wait_for(game, "More guards", 8);
    wait_for(game, "Exit locked", 0);
    turn_to(game, hc_angle_of(hc_sub(look_at(game).hud.task_place, look_at(game).camera.position)));
    hc_game_key(game, HC_LETTER('W'), true);
    wait_for(game, "Reset the alarm \n", 2);
    hc_game_key(game, HC_LETTER('W'), false);
    tap_key(game, HC_LETTER('E'));
    wait_for(game, "Resetting the alarm", 1);
    wait_for(game, "The alarm is reset", 6);
    assert_null(strstr(drawn_text(game), "ALARM"));
    hc_game_destroy(game);
}

TEST(a_death_is_put_down_to_its_killer_and_to_the_alarm_that_called_it) {
    static const char *const CASES[][2] = {
        {"g: sentry facing=west\n#######\n#>.g.X#\n#######\n", "Killed by a sentry."},
        {"kind ogre: like=hound\ng: ogre facing=west\n#######\n#>.g.X#\n#######\n", "Killed by an ogre."},
        {"kind ogre: like=hound boss=yes title=Grendel\ng: ogre facing=west\n#######\n#>.g.X#\n#######\n",
         "Killed by Grendel."},
        {"C: camera facing=west\nP: panel\nR: hound "
         "duty=reserve\n#########\n#P.....R#\n#>...C..X\n#########\n",
         "Killed by a hound that an alarm had"}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_game *game = game_in_play(CASES[i][0], "");
        wait_for(game, CASES[i][1], 90);
        assert_screen(game, "Lost");
        hc_game_destroy(game);
    }
}

static bool is_watched(const hc_grid *grid, const hc_sprite *camera, hc_vec2 place) {
    hc_vec2 offset = hc_sub(place, camera->position);
    return hc_length(offset) < (float)camera->sight &&
           2 * fabsf(hc_turn_between(camera->facing, hc_angle_of(offset))) < (float)camera->fov &&
           hc_grid_sees(grid, camera->position, 0.8f, place, 0.5f);
}

/* The depth of a pixel says where it is in the world, apart from how the beam works that out. */
TEST(a_beam_lights_the_floor_that_its_camera_sees_and_nothing_else) {
    enum { WIDTH = 160, HEIGHT = 100, PIXELS = WIDTH * HEIGHT };
    static hc_color plain[PIXELS], lit[PIXELS];
    static float depth[PIXELS];
    hc_level *level = level_from("#########\n#>......#\n#..#....#\n#.......#\n#.......X\n#########\n");
    hc_art *art = hc_art_create(NULL);
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){art, .width = WIDTH, .height = HEIGHT}, NULL);
    hc_sprite sprites[] = {{{7.5f, 2.5f}, .look = HC_LOOK_CAMERA, .sight = 5},
                           {{4.5f, 2.5f}, .id = 1, .look = HC_LOOK_BARREL}};
    hc_scene scene = {.sprite_count = 2, .sprites = sprites};
    hc_hud_desc desc = {.art = art, .grid = hc_level_grid(level), .scene = &scene};
    hc_canvas canvas = hc_canvas_over(lit, WIDTH, HEIGHT, 1);
    hc_random random = hc_random_stream(19, HC_STREAM_ART);
    int counts[2] = {0};
    for (int round = 0; round < 20; round++) {
        scene.camera = (hc_camera){{1.5f, hc_random_float(&random, 1.3f, 4.7f)},
                                   hc_random_float(&random, 0.3f, 0.7f),
                                   hc_random_float(&random, -40, 40),
                                   hc_random_float(&random, -0.3f, 0.1f)};
        sprites->facing = hc_random_float(&random, 120, 240);
        sprites->fov = (uint16_t)hc_random_int(&random, 20, 300);
        uint8_t *labels = hc_beams_labels(renderer, &desc);
        hc_render(renderer, desc.grid, &scene, NULL, &(hc_frame){plain, depth, labels});
        memcpy(lit, plain, sizeof lit);
        hc_beams_draw(&canvas, &desc, labels);
        hc_vec2 ahead = hc_direction(scene.camera.angle);
        for (int i = 0; i < PIXELS; i++) {
            if (labels[i] != HC_LABEL_FLOOR) {
                assert_int_equal(lit[i], plain[i]);
                continue;
            }
            float aside = ((float)(i % WIDTH) + 0.5f - WIDTH / 2.0f) / hc_lens_focal(NULL, WIDTH, HEIGHT);
            hc_vec2 place =
                hc_along(scene.camera.position, hc_along(ahead, hc_right_of(ahead), aside), depth[i]);
            bool seen = is_watched(desc.grid, sprites, place), is_at_an_edge = false;
            for (int step = 1; step <= 8; step++)
                is_at_an_edge |= seen != is_watched(desc.grid, sprites,
                                                    hc_along(place, hc_direction(45 * (float)step), 0.3f));
            if (is_at_an_edge) continue;
            assert_int_equal(lit[i] != plain[i], seen);
            counts[seen]++;
        }
    }
    assert_true(counts[false] > 5000 && counts[true] > 5000);
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    hc_level_destroy(level);
}

/* The camera is at the west end of a corridor, and `wall` is in the fourth cell. */
static bool is_seen_crouching(int cell, char wall, hc_sight_fan *fan) {
    char row[] = "#C.........#";
    row[4] = wall;
    row[cell] = '>';
    hc_phrase text = hc_phrase_of("C: camera facing=east\nkind camera: sweep=0 sight=9\nlight: 1\n\n"
                                  "############\n%s\n##########X#\n",
                                  row);
    hc_game *game = game_in_play(text.text, "");
    hc_game_key(game, HC_LETTER('C'), true);
    run_ticks(game, 8 * HC_TICK_RATE);
    *fan = hc_sight_fan_of(hc_world_grid(hc_game_world(game)),
                           &(hc_sprite){{1.5f, 1.5f}, .sight = 9, .fov = 50});
    bool is_seen = look_at(game).hud.noticed > 0;
    hc_game_destroy(game);
    return is_seen;
}

TEST(a_beam_marks_where_low_cover_hides_a_crouching_player) {
    static const int CELLS[] = {3, 5, 6, 7, 8};
    int marked = 0;
    for (int i = 0; i < HC_COUNT(CELLS); i++) {
        hc_sight_fan fan;
        bool in_the_open = is_seen_crouching(CELLS[i], '.', &fan);
        assert_true(fan.cover_to[HC_SIGHT_RAYS / 2] == 0);
        bool with_cover = is_seen_crouching(CELLS[i], '=', &fan);
        float distance = (float)CELLS[i] - 1;
        bool is_marked =
            fan.cover_from[HC_SIGHT_RAYS / 2] < distance && distance < fan.cover_to[HC_SIGHT_RAYS / 2];
        assert_int_equal(is_marked, in_the_open && !with_cover);
        marked += is_marked;
    }
    assert_int_equal(marked, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hud_tells_an_alarm_from_its_warning_to_its_reset),
        cmocka_unit_test(a_death_is_put_down_to_its_killer_and_to_the_alarm_that_called_it),
        cmocka_unit_test(a_beam_lights_the_floor_that_its_camera_sees_and_nothing_else),
        cmocka_unit_test(a_beam_marks_where_low_cover_hides_a_crouching_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
