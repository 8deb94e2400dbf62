/* Sprites and fog, judged from their pixels. */
#include "support_render.h"

/* S is cell (4, 4), and each test says what it is. */
#define ROOM \
    "###########\n" \
    "#>........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#...S.....#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "###########\n"

#define EMPTY_ROOM "S: floor\n\n" ROOM

static const hc_vec2 CENTER = {5.5f, 5};

static hc_sprite robot_at(hc_vec2 position) {
    return (hc_sprite){.position = position,
                       .facing = 180,
                       .signal = HC_WHITE,
                       .look = HC_LOOK_SENTRY,
                       .label = HC_LABEL_ENEMY};
}

static view with_sprites(view setup, hc_sprite *sprites, int count) {
    setup.sprites = sprites;
    setup.sprite_count = count;
    return setup;
}

/* Checks that the robot shows just where it does in an empty room, less what is nearer than it.
 * Returns the share of it that shows. */
static double assert_cut_exactly(const char *level_text, view setup, hc_sprite robot) {
    studio empty = studio_open(EMPTY_ROOM), set = studio_open(level_text);
    const photo *scenery = take_photo(&set, setup), *both = take_photo(&set, with_sprites(setup, &robot, 1));
    setup.motions = NULL;
    const photo *alone = take_photo(&empty, with_sprites(setup, &robot, 1));
    for (int i = 0; i < both->pixel_count; i++) {
        bool shows = alone->labels[i] == HC_LABEL_ENEMY && alone->depth[i] <= scenery->depth[i];
        const photo *expected = shows ? alone : scenery;
        assert_int_equal(both->labels[i], expected->labels[i]);
        assert_true(both->depth[i] == expected->depth[i]);
        if (!shows) assert_int_equal(both->color[i], scenery->color[i]);
    }
    double share = (double)count_label(both, HC_LABEL_ENEMY) / count_label(alone, HC_LABEL_ENEMY);
    studio_close(&set);
    studio_close(&empty);
    return share;
}

TEST(a_pillar_hides_exactly_the_part_of_a_sprite_that_it_covers) {
    static const char PILLAR[] = "S: wall\n\n" ROOM;
    view beside = {.at = {2, 4}}, other_side = {.at = {2, 5}}, square_on = {.at = {2, 4.5f}};
    assert_near(assert_cut_exactly(PILLAR, beside, robot_at((hc_vec2){6, 4})), 0.5, 0.3);
    assert_near(assert_cut_exactly(PILLAR, other_side, robot_at((hc_vec2){6, 5})), 0.5, 0.3);
    assert_near(assert_cut_exactly(PILLAR, square_on, robot_at((hc_vec2){6, 4.5f})), 0, 0);
    assert_near(assert_cut_exactly(PILLAR, square_on, robot_at((hc_vec2){3.7f, 4.5f})), 1, 0);
}

TEST(a_diagonal_and_a_half_open_door_cut_a_sprite_too) {
    hc_sprite robot = robot_at((hc_vec2){6, 4});
    assert_near(assert_cut_exactly("S: se\n\n" ROOM, (view){.at = {2, 4}}, robot), 0.5, 0.3);
    view setup = {.at = {2, 4.5f}, .motions = &(hc_motion){.travel = 0.5f}};
    static const char DOORWAY[] = "########\n#>..#..#\n#...#..#\n#...#..#\n#...D..#\n#...#..#\n########\n";
    assert_near(assert_cut_exactly(DOORWAY, setup, robot_at((hc_vec2){6, 4.5f})), 0.5, 0.3);
}

TEST(low_cover_hides_a_sprites_legs) {
    static const char COVER[] = "S: cover\n\n" ROOM;
    hc_sprite behind = robot_at((hc_vec2){5.5f, 4.5f});
    double standing = assert_cut_exactly(COVER, (view){.at = {2, 4.5f}}, behind);
    double crouched = assert_cut_exactly(COVER, (view){.at = {2, 4.5f}, .eye = 0.25f}, behind);
    assert_near(standing, 0.6, 0.3);
    assert_true(crouched < standing);
    assert_near(assert_cut_exactly(COVER, (view){.at = {1.2f, 4.5f}}, robot_at((hc_vec2){3.6f, 4.5f})), 1, 0);
}

TEST(a_sprite_on_top_of_cover_is_whole) {
    hc_sprite robot = robot_at((hc_vec2){4.5f, 4.5f});
    robot.z = 0.125f;
    assert_near(assert_cut_exactly("S: cover height=0.125\n\n" ROOM, (view){.at = {2, 4.5f}}, robot), 1, 0);
}

TEST(a_raised_sprite_shows_over_a_wall_under_the_sky) {
    studio set = studio_open("ceiling: sky\n\n.....#..\n>....#..\n.....#..\n");
    hc_sprite robot = robot_at((hc_vec2){6.5f, 1.5f});
    robot.z = 0.75f;
    const photo *shot = take_photo(&set, with_sprites((view){.at = {0.5f, 1.5f}}, &robot, 1));
    assert_true(count_label(shot, HC_LABEL_ENEMY) > 20);
    assert_int_equal(shot->labels[pixel_toward(shot, robot.position, 1.1f)], HC_LABEL_WALL);
    studio_close(&set);
}

TEST(the_nearer_of_two_sprites_is_on_top_from_every_side) {
    studio set = studio_open(EMPTY_ROOM);
    hc_sprite pair[] = {robot_at((hc_vec2){CENTER.x - 0.1f, CENTER.y}),
                        robot_at((hc_vec2){CENTER.x + 0.1f, CENTER.y})};
    pair[1].id = 1, pair[1].look = HC_LOOK_SURVIVOR, pair[1].label = HC_LABEL_SURVIVOR;
    for (int angle = 10; angle < 360; angle += 30) {
        view setup = view_of(CENTER, (float)angle, 2.5f);
        int nearer = hc_direction((float)angle).x > 0 ? 0 : 1, overlap = 0;
        const photo *front = take_photo(&set, with_sprites(setup, &pair[nearer], 1));
        const photo *back = take_photo(&set, with_sprites(setup, &pair[1 - nearer], 1));
        const photo *both = take_photo(&set, with_sprites(setup, pair, 2));
        for (int i = 0; i < both->pixel_count; i++) {
            bool in_front = front->labels[i] == pair[nearer].label;
            const photo *expected = in_front ? front : back;
            overlap += in_front && back->labels[i] == pair[1 - nearer].label;
            assert_int_equal(both->labels[i], expected->labels[i]);
            assert_int_equal(both->color[i], expected->color[i]);
        }
        assert_true(overlap > 0);
    }
    studio_close(&set);
}

TEST(nothing_is_drawn_from_behind_the_camera) {
    static const float DISTANCES[] = {0, 0.001f, 0.3f, 1, 3};
    studio set = studio_open(EMPTY_ROOM);
    for (int angle = 0; angle < 360; angle += 50) {
        hc_sprite crowd[5 * HC_COUNT(DISTANCES)];
        for (int i = 0; i < HC_COUNT(crowd); i++) {
            hc_vec2 behind = hc_direction((float)(angle + 100 + 40 * (i % 5)));
            crowd[i] = robot_at(hc_along(CENTER, behind, DISTANCES[i / 5]));
            crowd[i].id = (uint16_t)i;
        }
        view setup = {.at = CENTER, .angle = (float)angle, .lens = {.fov = 150, .fisheye = angle % 100}};
        assert_same_photo(take_photo(&set, with_sprites(setup, crowd, HC_COUNT(crowd))),
                          take_photo(&set, setup));
    }
    studio_close(&set);
}

/* The share of texels that are solid in one and clear in the other. */
static double outline_gap(swatch a, swatch b) {
    int differing = 0;
    for (int i = 0; i < HC_COUNT(a.texels); i++) differing += !isnan(a.texels[i]) != !isnan(b.texels[i]);
    return (double)differing / HC_COUNT(a.texels);
}

/* A sprite's canvas, read back; NaN wherever the photo shows something else. */
static swatch swatch_of_sprite(const photo *shot, const hc_sprite *sprite, float size) {
    hc_vec2 half = hc_scale(hc_right_of(hc_direction(shot->view.angle)), size / 2);
    swatch seen = swatch_of_face(shot, hc_sub(sprite->position, half), hc_add(sprite->position, half), size);
    for (int i = 0; i < HC_COUNT(seen.texels); i++) {
        int column = i / HC_TEXTURE_SIDE, row = i % HC_TEXTURE_SIDE;
        hc_vec2 point = hc_along(sprite->position, half, ((float)column + 0.5f) * 2 / HC_TEXTURE_SIDE - 1);
        int pixel = pixel_toward(shot, point, size * (1 - ((float)row + 0.5f) / HC_TEXTURE_SIDE));
        if (pixel < 0 || shot->labels[pixel] != sprite->label) seen.texels[i] = NAN;
    }
    return seen;
}

TEST(a_sprite_shows_the_nearest_of_eight_facings) {
    studio set = studio_open(EMPTY_ROOM);
    for (int i = 0; i < 3 * HC_PICTURE_VIEWS; i++) {
        int facing = i % HC_PICTURE_VIEWS, off = 20 * (i / HC_PICTURE_VIEWS - 1);
        view setup = view_of(CENTER, 67 * (float)i, 2);
        setup.width = 480, setup.height = 300;
        hc_sprite robot = robot_at(CENTER);
        robot.facing = hc_wrap_degrees(setup.angle + (float)(180 + 45 * facing + off));
        const hc_picture *picture = hc_art_picture(set.art, NULL, robot.look, robot.pose, 0, facing);
        swatch seen =
            swatch_of_sprite(take_photo(&set, with_sprites(setup, &robot, 1)), &robot, picture->size);
        assert_near(outline_gap(seen, swatch_of_texels(picture->texture.texels)), 0, 0.002);
        assert_near(likeness(seen, swatch_of_texels(picture->texture.texels)), 1, 0.02);
    }
    studio_close(&set);
}

TEST(a_sprites_depth_is_along_the_views_axis) {
    studio set = studio_open(EMPTY_ROOM);
    hc_sprite robot = robot_at((hc_vec2){5, 6.2f});
    const photo *shot = take_photo(&set, with_sprites((view){.at = {2, 5}}, &robot, 1));
    assert_true(count_label(shot, HC_LABEL_ENEMY) > 200);
    for (int i = 0; i < shot->pixel_count; i++)
        if (shot->labels[i] == HC_LABEL_ENEMY) assert_near(shot->depth[i], 3, 1e-4);
    studio_close(&set);
}

TEST(fog_reaches_walls_floors_ceilings_and_sprites) {
    const hc_atmosphere haze = {.fog = HC_RGB(0xFF00FF), .fog_distance = 5};
    studio set = studio_open("S: cover\n\n" ROOM);
    hc_sprite robots[] = {robot_at((hc_vec2){4.8f, 3}), robot_at((hc_vec2){8, 2})};
    robots[1].id = 1;
    view setup = with_sprites((view){.at = {1.5f, 2.5f}, .angle = 5}, robots, 2);
    const photo *clear = take_photo(&set, setup);
    setup.atmosphere = haze;
    const photo *foggy = take_photo(&set, setup);

    int veiled[HC_LABEL_COUNT] = {0}, lost[HC_LABEL_COUNT] = {0};
    for (int i = 0; i < foggy->pixel_count; i++) {
        int before = color_gap(clear->color[i], haze.fog), after = color_gap(foggy->color[i], haze.fog);
        if (foggy->depth[i] >= haze.fog_distance) {
            assert_in_range(after, 0, 2);
            lost[foggy->labels[i]]++;
        } else if (foggy->depth[i] > 2.4f && foggy->depth[i] < 4 && before > 64) {
            assert_in_range(after, 3, before * 9 / 10);
            veiled[foggy->labels[i]]++;
        }
    }
    static const hc_label KINDS[] = {HC_LABEL_WALL, HC_LABEL_FLOOR, HC_LABEL_CEILING, HC_LABEL_ENEMY};
    for (int i = 0; i < HC_COUNT(KINDS); i++) assert_true(veiled[KINDS[i]] > 20 && lost[KINDS[i]] > 20);

    setup.lens.no_fog = true;
    assert_same_photo(take_photo(&set, setup), clear);
    studio_close(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pillar_hides_exactly_the_part_of_a_sprite_that_it_covers),
        cmocka_unit_test(a_diagonal_and_a_half_open_door_cut_a_sprite_too),
        cmocka_unit_test(low_cover_hides_a_sprites_legs),
        cmocka_unit_test(a_sprite_on_top_of_cover_is_whole),
        cmocka_unit_test(a_raised_sprite_shows_over_a_wall_under_the_sky),
        cmocka_unit_test(the_nearer_of_two_sprites_is_on_top_from_every_side),
        cmocka_unit_test(nothing_is_drawn_from_behind_the_camera),
        cmocka_unit_test(a_sprite_shows_the_nearest_of_eight_facings),
        cmocka_unit_test(a_sprites_depth_is_along_the_views_axis),
        cmocka_unit_test(fog_reaches_walls_floors_ceilings_and_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
