/* Walls, floors and doors, judged from their pixels. */
#include <stdio.h>

#include "support_render.h"

#define HALL \
    "###########\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#....>....#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "#.........#\n" \
    "###########\n"

/* S is cell (4, 4). */
#define ISLAND \
    "#########\n" \
    "#>......#\n" \
    "#.......#\n" \
    "#.......#\n" \
    "#...S...#\n" \
    "#.......#\n" \
    "#.......#\n" \
    "#.......#\n" \
    "#########\n"

static const hc_vec2 HALL_CENTER = {5.5f, 5.5f}, EAST_WALL = {10, 5.5f}, ISLAND_CENTER = {4.5f, 4.5f};

/* Its letters glow, so a shaded sign is not quite a dimmer copy of its texture. */
#define SIGN_TOLERANCE 0.1

static int top_of_wall(const photo *shot, int x) {
    int y = 0;
    while (y < shot->height && shot->labels[pixel_at(shot, x, y)] != HC_LABEL_WALL) y++;
    return y;
}

static hc_color middle_color(const photo *shot) {
    return shot->color[pixel_at(shot, shot->width / 2, shot->height / 2)];
}

TEST(a_flat_walls_top_edge_is_level) {
    studio set = studio_open(HALL);
    for (int turn = 0; turn < 4; turn++) {
        const photo *shot = take_photo(&set, (view){.at = HALL_CENTER, .angle = 90 * (float)turn});
        assert_near(top_of_wall(shot, 0), 100 - shot->focal / 4.5f / 2, 0.5);
        for (int x = 1; x < shot->width; x++) assert_int_equal(top_of_wall(shot, x), top_of_wall(shot, 0));
    }
    studio_close(&set);
}

TEST(fisheye_sizes_a_wall_by_true_distance_and_so_bows_it) {
    studio set = studio_open(HALL);
    view setup = view_of(EAST_WALL, 0, 2);
    setup.lens.fisheye = true;
    const photo *shot = take_photo(&set, setup);
    for (int x = 0; x < shot->width; x++) {
        float distance = 2 * hc_length(column_ray(shot, (float)x + 0.5f));
        assert_near(count_in_column(shot, x, HC_LABEL_WALL), shot->focal / distance, 1.5);
    }
    assert_true(top_of_wall(shot, 0) >= top_of_wall(shot, 160) + 8);
    studio_close(&set);
}

TEST(a_wall_is_focal_over_distance_high) {
    static const int SIZES[][2] = {{320, 200}, {160, 120}, {333, 211}, {200, 320}, {840, 360}};
    static const float FIELDS[] = {0, 40, 90, 120}, DISTANCES[] = {3, 4.7f, 8.5f};
    studio set = studio_open(HALL);
    for (int size = 0; size < HC_COUNT(SIZES); size++)
        for (int field = 0; field < HC_COUNT(FIELDS); field++) {
            float distance = DISTANCES[(size + field) % HC_COUNT(DISTANCES)];
            view setup = view_of(EAST_WALL, 0, distance);
            setup.width = SIZES[size][0], setup.height = SIZES[size][1], setup.lens.fov = FIELDS[field];
            const photo *shot = take_photo(&set, setup);
            assert_near(hc_lens_focal(&setup.lens, shot->width, shot->height), shot->focal, 0.01);
            assert_near(count_in_column(shot, shot->width / 2, HC_LABEL_WALL), shot->focal / distance, 1.01);
        }
    studio_close(&set);
}

TEST(a_wider_frame_adds_to_the_sides_of_the_same_view) {
    studio set = studio_open(HALL);
    const photo *usual = take_photo(&set, (view){.at = {3, 4}, .angle = 33});
    const photo *wide = take_photo(&set, (view){.at = {3, 4}, .angle = 33, .width = 480});
    for (int x = 0; x < usual->width; x++)
        assert_near(wide->depth[pixel_at(wide, x + 80, 100)], usual->depth[pixel_at(usual, x, 100)], 1e-3);
    assert_true(wide->depth[pixel_at(wide, 479, 100)] < usual->depth[pixel_at(usual, 319, 100)] - 0.5f);
    studio_close(&set);
}

TEST(looking_up_or_crouching_moves_the_wall_as_geometry_says) {
    studio set = studio_open(HALL);
    const photo *up = take_photo(&set, (view){.at = HALL_CENTER, .pitch = 0.2f});
    assert_near(top_of_wall(up, 160), 100 + up->focal * (0.2f - 0.5f / 4.5f), 1);
    const photo *low = take_photo(&set, (view){.at = HALL_CENTER, .eye = 0.25f});
    assert_near(top_of_wall(low, 160), 100 - low->focal * 0.75f / 4.5f, 1);
    studio_close(&set);
}

TEST(faces_on_lines_of_constant_y_are_shaded) {
    studio set = studio_open("#: wall=#f0a050\n\n" HALL);
    hc_color faces[4];
    for (int turn = 0; turn < 4; turn++)
        faces[turn] = middle_color(take_photo(&set, (view){.at = HALL_CENTER, .angle = 90 * (float)turn}));
    assert_in_range(color_gap(faces[0], HC_RGB(0xF0A050)), 0, 2);
    assert_in_range(color_gap(faces[1], hc_color_scale(faces[0], 0.72f)), 0, 2);
    assert_int_equal(faces[2], faces[0]);
    assert_int_equal(faces[3], faces[1]);
    studio_close(&set);
}

TEST(a_cells_light_dims_its_walls_floor_and_ceiling) {
    studio set = studio_open("#: wall=#c0c0c0\nfloor: #c0c0c0\nceiling: #c0c0c0\nlight: 0.5\n\n" HALL);
    const photo *shot = take_photo(&set, (view){.at = HALL_CENTER});
    for (int y = 0; y < shot->height; y += 99)
        assert_in_range(color_gap(shot->color[pixel_at(shot, 160, y)], HC_RGB(0x606060)), 0, 3);
    studio_close(&set);
}

/* Of a face `width` across that is square on to `angle`, seen from there or from a little aside. */
static void assert_sign_reads(studio *set, hc_vec2 center, float width, float angle) {
    hc_vec2 half = hc_scale(hc_right_of(hc_direction(angle)), width / 2);
    hc_vec2 left = hc_sub(center, half), right = hc_add(center, half);
    swatch sign = swatch_of_material(set, HC_MATERIAL_SIGN);
    for (int aside = -25; aside <= 25; aside += 25) {
        const photo *shot = take_photo(set, view_of(center, angle + (float)aside, 1.6f));
        double straight = likeness(swatch_of_face(shot, left, right, 1), sign);
        assert_near(straight, 1, SIGN_TOLERANCE);
        assert_true(likeness(swatch_of_face(shot, right, left, 1), sign) < straight - 0.1);
    }
}

TEST(a_sign_reads_the_right_way_on_all_four_faces) {
    static const char *const LEVELS[] = {"S: wall=sign\n\n" ISLAND, "S: pushwall wall=sign\n\n" ISLAND};
    for (int level = 0; level < HC_COUNT(LEVELS); level++) {
        studio set = studio_open(LEVELS[level]);
        for (int turn = 0; turn < 4; turn++) {
            float angle = 90 * (float)turn;
            assert_sign_reads(&set, hc_along(ISLAND_CENTER, hc_direction(angle), -0.5f), 1, angle);
        }
        studio_close(&set);
    }
}

TEST(a_sign_reads_the_right_way_on_all_four_diagonals) {
    static const char *const CORNERS[] = {"se", "sw", "nw", "ne"};
    for (int turn = 0; turn < HC_COUNT(CORNERS); turn++) {
        char text[200];
        snprintf(text, sizeof text, "S: %s wall=sign\n\n" ISLAND, CORNERS[turn]);
        studio set = studio_open(text);
        assert_sign_reads(&set, ISLAND_CENTER, sqrtf(2), 45 + 90 * (float)turn);
        studio_close(&set);
    }
}

TEST(a_sign_survives_a_nose_against_it) {
    studio set = studio_open("S: wall=sign\n\n" ISLAND);
    swatch sign = swatch_of_material(&set, HC_MATERIAL_SIGN);
    for (int tilt = -1; tilt <= 1; tilt++) {
        view setup = view_of((hc_vec2){4, 4.5f}, 0, 0.2f);
        setup.pitch = 0.3f * (float)tilt;
        setup.lens.fov = 80;
        const photo *shot = take_photo(&set, setup);
        assert_int_equal(count_label(shot, HC_LABEL_WALL), shot->pixel_count);
        assert_near(likeness(swatch_of_face(shot, (hc_vec2){4, 4}, (hc_vec2){4, 5}, 1), sign), 1, 0.02);
    }
    /* So close that one texel fills the frame. */
    const photo *shot = take_photo(&set, (view){.at = {3.999f, 4 + 30.5f / 64}, .eye = 1 - 28.5f / 64});
    for (int i = 0; i < shot->pixel_count; i++)
        assert_near(hc_brightness(shot->color[i]), sign.texels[30 * HC_TEXTURE_SIDE + 28], 0.02);
    studio_close(&set);
}

TEST(a_pushwall_carries_its_picture) {
    studio set = studio_open("S: pushwall wall=sign\n\n" ISLAND);
    view setup = view_of((hc_vec2){5.1f, 4}, 90, 1.6f);
    setup.motions = &(hc_motion){.travel = 0.6f, .heading = 0};
    swatch side = swatch_of_face(take_photo(&set, setup), (hc_vec2){5.6f, 4}, (hc_vec2){4.6f, 4}, 1);
    assert_near(likeness(side, swatch_of_material(&set, HC_MATERIAL_SIGN)), 1, SIGN_TOLERANCE);
    studio_close(&set);
}

TEST(floors_and_ceilings_stay_put_as_the_camera_moves) {
    studio set = studio_open("floor: sign\nceiling: sign\n\n" HALL);
    swatch sign = swatch_of_material(&set, HC_MATERIAL_SIGN);
    hc_random random = hc_random_stream(1, HC_STREAM_PLAY);
    for (int i = 0; i < 8; i++) {
        float z = (float)(i % 2), angle = hc_random_float(&random, 0, 360);
        view setup = view_of(HALL_CENTER, angle, hc_random_float(&random, 1.2f, 1.5f));
        setup.angle += hc_random_float(&random, -10, 10);
        setup.eye = hc_random_float(&random, 0.4f, 0.6f);
        setup.pitch = (z - setup.eye) / 1.3f;
        setup.width = 960, setup.height = 600;
        assert_near(likeness(swatch_of_plane(take_photo(&set, setup), 5, 5, z), sign), 1, 0.05);
    }
    studio_close(&set);
}

/* In each, the door is cell (3, 3). */
static const struct {
    const char *text;
    hc_vec2 slide;
} DOORWAYS[] = {
    {"#######\n#>.#..#\n#..#..#\n#..D..#\n#..#..#\n#..#..#\n#######\n", {0, 1}},
    {"#######\n#>....#\n#.....#\n###D###\n#.....#\n#.....#\n#######\n", {1, 0}},
};

static const hc_vec2 DOOR_CENTER = {3.5f, 3.5f};

static void assert_door_slides(studio *set, hc_vec2 slide, float angle) {
    const float travel = 0.375f;
    hc_vec2 start = hc_along(DOOR_CENTER, slide, -0.5f), end = hc_along(DOOR_CENTER, slide, 0.5f);
    view setup = view_of(DOOR_CENTER, angle, 1.6f);
    const photo *shut = take_photo(set, setup);
    setup.motions = &(hc_motion){.travel = travel};
    const photo *ajar = take_photo(set, setup);

    swatch moved = swatch_of_face(ajar, hc_along(start, slide, travel), hc_along(end, slide, travel), 1);
    assert_near(likeness(moved, swatch_of_face(shut, start, end, 1)), 1, 0.05);
    for (int step = 0; step < 20; step++) {
        float along = ((float)step + 0.25f) / 20;
        int pixel = pixel_toward(ajar, hc_along(start, slide, along), 0.5f);
        assert_int_equal(shut->labels[pixel], HC_LABEL_DOOR);
        assert_int_equal(ajar->labels[pixel], along < travel ? HC_LABEL_WALL : HC_LABEL_DOOR);
    }
}

TEST(a_door_slides_with_its_picture) {
    for (int i = 0; i < HC_COUNT(DOORWAYS); i++) {
        studio set = studio_open(DOORWAYS[i].text);
        assert_door_slides(&set, DOORWAYS[i].slide, hc_angle_of(DOORWAYS[i].slide) + 90);
        assert_door_slides(&set, DOORWAYS[i].slide, hc_angle_of(DOORWAYS[i].slide) + 270);
        studio_close(&set);
    }
}

TEST(a_doorway_is_lined_with_jambs) {
    for (int i = 0; i < 2 * HC_COUNT(DOORWAYS); i++) {
        studio set = studio_open(DOORWAYS[i / 2].text);
        hc_vec2 toward = hc_scale(DOORWAYS[i / 2].slide, i % 2 ? 1 : -1), right = hc_right_of(toward);
        hc_vec2 jamb = hc_along(DOOR_CENTER, toward, 0.5f);
        view setup = view_of(jamb, hc_angle_of(toward), 0.8f);
        setup.motions = &(hc_motion){.travel = 1};
        swatch seen = swatch_of_face(take_photo(&set, setup), hc_along(jamb, right, -0.5f),
                                     hc_along(jamb, right, 0.5f), 1);
        assert_near(likeness(seen, swatch_of_material(&set, HC_MATERIAL_JAMB)), 1, 0.05);
        studio_close(&set);
    }
}

/* A standard wall at x = 4, and behind it a red tower at x = 7. */
#define YARD \
    "T: wall=#ff0000 height=3\n#: wall=#0000ff\n\n" \
    "#########\n" \
    "#...#..T#\n" \
    "#>..#..T#\n" \
    "#...#..T#\n" \
    "#########\n"

static const view FROM_THE_YARD = {.at = {1.5f, 2.5f}, .pitch = 0.25f};

TEST(a_tall_wall_shows_over_a_short_one_under_the_sky) {
    studio set = studio_open("ceiling: sky\n" YARD);
    const photo *shot = take_photo(&set, FROM_THE_YARD);
    int tower = pixel_showing(shot, (hc_vec2){7, 2.5f}, 2.95f),
        wall = pixel_showing(shot, (hc_vec2){4, 2.5f}, 0.98f);
    assert_true(tower >= 0 && wall >= 0);
    assert_in_range(color_gap(shot->color[tower], HC_RGB(0xFF0000)), 0, 64);
    assert_in_range(color_gap(shot->color[wall], HC_RGB(0x0000FF)), 0, 64);
    int above = pixel_toward(shot, (hc_vec2){7, 2.5f}, 3.05f);
    assert_int_equal(shot->labels[above], HC_LABEL_SKY);
    assert_true(isinf(shot->depth[above]));
    studio_close(&set);
}

TEST(a_ceiling_hides_the_top_of_a_tall_wall) {
    studio set = studio_open("ceiling: #00ff00\n" YARD);
    const photo *shot = take_photo(&set, FROM_THE_YARD);
    assert_int_equal(shot->labels[pixel_toward(shot, (hc_vec2){7, 2.5f}, 2.95f)], HC_LABEL_CEILING);
    for (int i = 0; i < shot->pixel_count; i++) assert_true(shot->depth[i] < 2.51f);
    studio_close(&set);
}

TEST(low_cover_shows_its_top_and_the_floor_beyond) {
    studio set = studio_open("S: cover height=0.25 wall=#ff0000 floor=#00ff00\nfloor: #0000ff\n\n" ISLAND);
    const photo *shot = take_photo(&set, (view){.at = {2, 4.5f}});
    static const struct {
        float x, z;
        hc_color color;
    } SPOTS[] = {
        {3.9f, 0, HC_RGB(0x0000FF)},
        {4, 0.12f, HC_RGB(0xFF0000)},
        {4.05f, 0.25f, HC_RGB(0x00FF00)},
        {4.9f, 0.25f, HC_RGB(0x00FF00)},
    };
    for (int i = 0; i < HC_COUNT(SPOTS); i++) {
        int pixel = pixel_showing(shot, (hc_vec2){SPOTS[i].x, 4.5f}, SPOTS[i].z);
        assert_true(pixel >= 0);
        assert_in_range(color_gap(shot->color[pixel], SPOTS[i].color), 0, 100);
    }
    const photo *close = take_photo(&set, (view){.at = {3.7f, 4.5f}});
    assert_true(pixel_showing(close, (hc_vec2){7, 4.5f}, 0) >= 0);
    assert_int_equal(pixel_showing(close, (hc_vec2){6, 4.5f}, 0), -1);
    studio_close(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_walls_top_edge_is_level),
        cmocka_unit_test(fisheye_sizes_a_wall_by_true_distance_and_so_bows_it),
        cmocka_unit_test(a_wall_is_focal_over_distance_high),
        cmocka_unit_test(a_wider_frame_adds_to_the_sides_of_the_same_view),
        cmocka_unit_test(looking_up_or_crouching_moves_the_wall_as_geometry_says),
        cmocka_unit_test(faces_on_lines_of_constant_y_are_shaded),
        cmocka_unit_test(a_cells_light_dims_its_walls_floor_and_ceiling),
        cmocka_unit_test(a_sign_reads_the_right_way_on_all_four_faces),
        cmocka_unit_test(a_sign_reads_the_right_way_on_all_four_diagonals),
        cmocka_unit_test(a_sign_survives_a_nose_against_it),
        cmocka_unit_test(a_pushwall_carries_its_picture),
        cmocka_unit_test(floors_and_ceilings_stay_put_as_the_camera_moves),
        cmocka_unit_test(a_door_slides_with_its_picture),
        cmocka_unit_test(a_doorway_is_lined_with_jambs),
        cmocka_unit_test(a_tall_wall_shows_over_a_short_one_under_the_sky),
        cmocka_unit_test(a_ceiling_hides_the_top_of_a_tall_wall),
        cmocka_unit_test(low_cover_shows_its_top_and_the_floor_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
