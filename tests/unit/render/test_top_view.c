#include "support.h"

#include "engine/render/top_view.h"

enum { ZOOM = 16, WIDTH = 9 * ZOOM, HEIGHT = 7 * ZOOM };

static const char ROOMS[] = "G: door lock=gold\nT: wall=panel height=3\nR: wall=#ff0000\n/: se\n\n"
                            "#########\n"
                            "#...#..R#\n"
                            "#>..G...#\n"
                            "#...#...#\n"
                            "#.P.#.=T#\n"
                            "#../#..X#\n"
                            "#########\n";

typedef struct sheet {
    hc_color pixels[WIDTH * HEIGHT];
} sheet;

/* The door is the first mover, and the pushwall the second. */
static void draw(sheet *out, float angle, hc_motion door, hc_motion pushwall, hc_sprite *sprite) {
    hc_level *level = level_from(ROOMS);
    hc_motion motions[] = {door, pushwall};
    hc_scene scene = {.camera = {{1.5f, 2.5f}, 0.5f, .angle = angle},
                      .sprite_count = sprite != NULL,
                      .sprites = sprite,
                      .motion_count = 2,
                      .motions = motions};
    hc_canvas canvas = hc_canvas_over(out->pixels, WIDTH, HEIGHT, 1);
    hc_top_view view = hc_top_view_of(hc_level_grid(level), canvas.clip, 0.577f);
    hc_top_view_draw(&canvas, &view, hc_level_grid(level), &scene);
    hc_level_destroy(level);
}

static hc_color at(const sheet *drawn, float x, float y) {
    return drawn->pixels[(int)(y * ZOOM) * WIDTH + (int)(x * ZOOM)];
}

static const hc_motion HOME = {0};

TEST(cells_show_their_shape_height_tint_and_lock) {
    sheet map;
    draw(&map, 180, HOME, HOME, NULL);
    hc_color wall = at(&map, 0.5f, 0.5f), floor = at(&map, 5.5f, 3.5f), cover = at(&map, 6.5f, 4.5f);
    assert_true(hc_brightness(floor) < hc_brightness(cover) && hc_brightness(cover) < hc_brightness(wall));
    assert_true(hc_brightness(at(&map, 7.5f, 4.5f)) > hc_brightness(wall));
    assert_true(hc_red(at(&map, 7.5f, 1.5f)) > 150 && hc_green(at(&map, 7.5f, 1.5f)) < 50);
    assert_true(hc_green(at(&map, 7.5f, 5.5f)) > 200);
    assert_int_equal(at(&map, 3.8f, 5.8f), wall);
    assert_int_equal(at(&map, 3.2f, 5.2f), floor);
    assert_int_equal(at(&map, 4.5f, 2.2f), hc_key_color(HC_KEY_GOLD));
    assert_int_equal(at(&map, 1.5f, 2.5f), HC_WHITE);
}

TEST(a_pushwall_is_a_wall_until_it_moves) {
    sheet map;
    draw(&map, 180, HOME, HOME, NULL);
    hc_color wall = at(&map, 0.5f, 0.5f);
    assert_int_equal(at(&map, 2.5f, 4.5f), wall);
    draw(&map, 180, HOME, (hc_motion){1, 1}, NULL);
    assert_int_not_equal(at(&map, 2.5f, 4.5f), wall);
    assert_int_equal(at(&map, 2.5f, 5.5f), wall);
}

TEST(the_fan_reaches_only_what_the_camera_sees) {
    sheet away, shut, open;
    draw(&away, 180, HOME, HOME, NULL);
    draw(&shut, 0, HOME, HOME, NULL);
    draw(&open, 0, (hc_motion){1, 0}, HOME, NULL);
    assert_int_not_equal(at(&shut, 3.5f, 2.2f), at(&away, 3.5f, 2.2f));
    assert_int_equal(at(&shut, 2.2f, 1.2f), at(&away, 2.2f, 1.2f));
    assert_int_equal(at(&shut, 6.5f, 2.4f), at(&away, 6.5f, 2.4f));
    assert_int_not_equal(at(&open, 6.5f, 2.4f), at(&away, 6.5f, 2.4f));
    assert_int_equal(at(&open, 5.5f, 1.2f), at(&away, 5.5f, 1.2f));
}

TEST(an_enemy_points_the_way_it_faces) {
    sheet map;
    draw(&map, 180, HOME, HOME, &(hc_sprite){{6, 2.5f}, .facing = 90, .label = HC_LABEL_ENEMY});
    assert_int_equal(at(&map, 6, 3), at(&map, 6, 2.5f));
    assert_int_not_equal(at(&map, 6, 2), at(&map, 6, 2.5f));
}

TEST(nothing_is_drawn_outside_the_area) {
    hc_level *level = level_from(ROOMS);
    hc_random random = hc_random_stream(3, HC_STREAM_DRIVER);
    int painted = 0;
    for (int round = 0; round < 100; round++) {
        sheet map = {0};
        hc_canvas canvas = hc_canvas_over(map.pixels, WIDTH, HEIGHT, 1 + round % 3);
        int numbers[7];
        for (int i = 0; i < HC_COUNT(numbers); i++) numbers[i] = hc_random_int(&random, -20, 100);
        hc_top_view view = {{numbers[0], numbers[1], numbers[2], numbers[3]},
                            {(float)numbers[4] / 9, (float)numbers[5] / 9},
                            .zoom = hc_random_float(&random, 0.1f, 30),
                            .spread = 1};
        hc_scene scene = {.camera = {view.center, 0.5f, .angle = (float)numbers[6] * 3}};
        hc_top_view_draw(&canvas, &view, hc_level_grid(level), &scene);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            if (!map.pixels[i]) continue;
            assert_true(hc_rect_holds(
                view.area, hc_scale(hc_cell_center(i % WIDTH, i / WIDTH), 1 / (float)canvas.scale)));
            painted++;
        }
    }
    assert_true(painted > 1000);
    hc_level_destroy(level);
}

TEST(text_wraps_at_spaces_and_cuts_only_words_that_cannot_fit) {
    hc_span rest = hc_span_of("Déjà vu  WWWWWWWWWWWW end");
    int width = hc_text_width("Déjà vu") + 2;
    assert_true(hc_span_is(hc_span_trim(hc_take_wrapped(&rest, width)), "Déjà vu"));
    size_t letters = 0;
    while (rest.size) {
        hc_span line = hc_take_wrapped(&rest, width);
        assert_in_range(hc_span_width(line), 1, width);
        for (size_t i = 0; i < line.size; i++) letters += line.start[i] != ' ';
    }
    assert_int_equal(letters, 15);
}

TEST(a_key_with_its_own_picture_is_marked_in_its_colour) {
    hc_color white = HC_WHITE;
    hc_memory_file files[] = {{.name = "key.png", .picture = {.width = 1, .height = 1, .pixels = &white}},
                              {0}};
    hc_texture_loader loader = hc_memory_loader(files);
    const char *text = "kind bone: key color=#ff00c0 sprite=key.png\nk: bone\n<....k\n......";
    hc_level *level = hc_level_parse_with(text, strlen(text), &loader, NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_world_scene(world, 0, scene);
    sheet map;
    hc_canvas canvas = hc_canvas_over(map.pixels, WIDTH, HEIGHT, 1);
    hc_top_view view = hc_top_view_of(hc_level_grid(level), canvas.clip, 0.577f);
    hc_top_view_draw(&canvas, &view, hc_level_grid(level), scene);
    hc_vec2 key = hc_top_view_place(&view, (hc_vec2){5.5f, 0.5f});
    assert_int_equal(map.pixels[(int)key.y * WIDTH + (int)key.x], HC_RGB(0xFF00C0));
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_show_their_shape_height_tint_and_lock),
        cmocka_unit_test(a_pushwall_is_a_wall_until_it_moves),
        cmocka_unit_test(the_fan_reaches_only_what_the_camera_sees),
        cmocka_unit_test(an_enemy_points_the_way_it_faces),
        cmocka_unit_test(nothing_is_drawn_outside_the_area),
        cmocka_unit_test(text_wraps_at_spaces_and_cuts_only_words_that_cannot_fit),
        cmocka_unit_test(a_key_with_its_own_picture_is_marked_in_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
