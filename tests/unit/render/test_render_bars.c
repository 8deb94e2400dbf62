/* How bars, barred doors, sides, storeys and frames look. */
#include "support_render.h"

#define LEGEND "|: bars\nF: bars wall=fence height=0.5\nB: door bars\n"

static bool is_clear_at(studio *set, hc_material material, float u, float v) {
    return !hc_art_texture(set->art, material)->texels[(int)(u * 64) * HC_TEXTURE_SIDE + (int)(v * 64)];
}

/* Clear or not, and so for a little way round, where rounding cannot matter. -1 near an edge. */
static int clearness(studio *set, hc_material material, float u, float v) {
    int clear = 0;
    for (int corner = 0; corner < 4; corner++)
        clear += is_clear_at(set, material, hc_clampf(u + (corner & 1 ? 0.002f : -0.002f), 0, 0.999f),
                             hc_clampf(v + (corner & 2 ? 0.002f : -0.002f), 0, 0.999f));
    return clear == 4 ? 1 : clear ? -1 : 0;
}

/* Each pixel is worked out afresh: the first layer that is not clear, or else what an empty passage shows. */
TEST(each_pixel_shows_the_nearest_of_several_layers_and_sprites) {
    static const struct {
        float x, height, slide;
        hc_material material;
        hc_label label;
    } LAYERS[] = {{1.5f, 0.5f, 0, HC_MATERIAL_FENCE, HC_LABEL_WALL},
                  {2.5f, 1, 0.25f, HC_MATERIAL_GATE, HC_LABEL_DOOR},
                  {4.5f, 1, 0, HC_MATERIAL_BARS, HC_LABEL_WALL},
                  {5.5f, 1, 0, HC_MATERIAL_BARS, HC_LABEL_WALL}};
    hc_sprite sprites[] = {{.position = {3.5f, 1.3f}, .look = HC_LOOK_SENTRY, .label = HC_LABEL_ENEMY},
                           {.position = {6.5f, 1.7f}, .look = HC_LOOK_SURVIVOR, .label = HC_LABEL_SURVIVOR}};
    view setup = {{0.3f, 1.55f}, .eye = 0.6f,       .width = 640,
                  .height = 400, .sprite_count = 2, .sprites = sprites};
    studio bare = studio_open("########\n>.......\n########");
    const photo *empty = take_photo(&bare, setup);
    studio set = studio_open(LEGEND "########\n>FB.||..\n########");
    setup.motions = &(hc_motion){0.25f, 0};
    const photo *shot = take_photo(&set, setup);
    int seen[HC_COUNT(LAYERS)] = {0};
    for (int pixel = 0; pixel < shot->pixel_count; pixel++) {
        int column = pixel % shot->width, row = pixel / shot->width, layer = 0, clear = 1;
        hc_vec2 ray = column_ray(shot, (float)column + 0.5f);
        for (; layer < HC_COUNT(LAYERS) && clear == 1; layer++) {
            float distance = LAYERS[layer].x - setup.at.x,
                  u = setup.at.y + distance * ray.y - 1 - LAYERS[layer].slide;
            float v = 1 - (setup.eye + distance * (shot->horizon - (float)row - 0.5f) / shot->focal) /
                              LAYERS[layer].height;
            if (fabsf(u) < 0.002f || fabsf(v) < 0.002f || fabsf(distance - empty->depth[pixel]) < 0.02f)
                clear = -1;
            else if (distance < empty->depth[pixel] && u > 0 && v > 0)
                clear = clearness(&set, LAYERS[layer].material, u, v);
        }
        if (clear < 0) continue;
        assert_near(shot->depth[pixel], clear ? empty->depth[pixel] : LAYERS[layer - 1].x - setup.at.x, 1e-4);
        assert_int_equal(shot->labels[pixel], clear ? empty->labels[pixel] : LAYERS[layer - 1].label);
        seen[layer - 1] += !clear;
    }
    for (int i = 0; i < HC_COUNT(LAYERS); i++) assert_true(seen[i] > 500);
    assert_true(count_label(shot, HC_LABEL_ENEMY) > 500 && count_label(shot, HC_LABEL_SURVIVOR) > 100);
    studio_close(&set);
    studio_close(&bare);
}

TEST(far_bars_in_an_agents_small_frame_are_neither_solid_nor_gone) {
    studio set = studio_open(
        LEGEND "..............|.\n..............|.\n>.............|.\n..............|.\n..............|.");
    int bars = 0, pixels = 0;
    for (int step = 0; step < 20; step++) {
        float distance = 12 + 0.1f * (float)step;
        const photo *shot = take_photo(
            &set,
            (view){{14.5f - distance, 2.3f + 0.021f * (float)(step * 7 % 20)}, .width = 64, .height = 64});
        for (int x = 23; x < 41; x++, pixels++)
            bars += fabsf(shot->depth[pixel_at(shot, x, 31)] - distance) < 0.01f;
    }
    assert_near((double)bars / pixels, 0.25, 0.1); /* as the texture's own share */
    studio_close(&set);
}

/* The strongest channels of the wall that shows at a point: 1 for red, 2 for green and 4 for blue. */
static int hue_at(studio *set, view setup, hc_vec2 point, float z) {
    setup.lens.fov = 120;
    const photo *shot = take_photo(set, setup);
    int pixel = pixel_showing(shot, point, z);
    assert_true(pixel >= 0);
    hc_color color = shot->color[pixel];
    return (hc_red(color) > 100) | (hc_green(color) > 100) << 1 | (hc_blue(color) > 100) << 2;
}

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

TEST(each_side_is_named_for_the_way_that_it_looks) {
    studio set =
        studio_open("W: wall=#fff east=#f00 south=#0f0 north=#000\n.....\n.....\n>.W..\n.....\n.....");
    static const int HUES[] = {RED, GREEN, WHITE, BLACK};
    for (int heading = 0; heading < HC_COUNT(HUES); heading++) {
        hc_vec2 middle = hc_along((hc_vec2){2.5f, 2.5f}, hc_direction(90 * (float)heading), 0.5f);
        assert_int_equal(hue_at(&set, view_of(middle, 90 * (float)heading + 180, 1), middle, 0.5f),
                         HUES[heading]);
    }
    studio_close(&set);
}

TEST(storeys_have_their_own_looks_and_stay_above_an_open_door) {
    studio set =
        studio_open("ceiling: sky\nT: wall=#fff height=4 upper=#f00 uppermost=#0f0\n"
                    "O: door door=#ff0 frame=#0ff height=2 upper=#00f\n......T..\n>.....O..\n......T..");
    view setup = {{0.5f, 1.5f}, .pitch = 0.2f};
    static const int HUES[] = {WHITE, RED, RED, GREEN};
    for (int storey = 0; storey < HC_COUNT(HUES); storey++)
        assert_int_equal(hue_at(&set, setup, (hc_vec2){6, 0.5f}, (float)storey + 0.5f), HUES[storey]);
    assert_int_equal(hue_at(&set, setup, (hc_vec2){6.5f, 1.5f}, 0.5f), YELLOW);
    assert_int_equal(hue_at(&set, view_of((hc_vec2){6.25f, 2}, 60, 0.8f), (hc_vec2){6.25f, 2}, 0.5f), CYAN);
    setup.motions = &(hc_motion){1, 0};
    assert_int_equal(hue_at(&set, setup, (hc_vec2){6.5f, 1.5f}, 1.5f), BLUE);
    assert_int_equal(count_label(take_photo(&set, setup), HC_LABEL_DOOR), 0);
    studio_close(&set);
}

TEST(the_headers_door_serves_every_lock_and_has_no_jamb) {
    studio set = studio_open("wall: #0f0\ndoor: #fff\nr: door lock=red\n#####\n>.D.r\n#####");
    assert_int_equal(hue_at(&set, (view){.at = {0.5f, 1.5f}}, (hc_vec2){2.5f, 1.5f}, 0.5f), WHITE);
    assert_int_equal(hue_at(&set, view_of((hc_vec2){2.25f, 2}, 60, 0.8f), (hc_vec2){2.25f, 2}, 0.5f), GREEN);
    hc_color locked = HC_SURFACE_TINT(hc_grid_cell(set.grid, 4, 1)->wall);
    assert_true(hc_red(locked) > 3 * hc_green(locked) / 2 && hc_red(locked) > 3 * hc_blue(locked) / 2);
    studio_close(&set);
}

TEST(a_grid_from_c_looks_as_one_from_text) {
    hc_cell plain = {.floor = HC_SURFACE(HC_MATERIAL_PLATE, HC_WHITE),
                     .ceiling = HC_SURFACE(HC_MATERIAL_CEILING, HC_WHITE),
                     .wall = HC_SURFACE(HC_MATERIAL_PANEL, HC_WHITE),
                     .light = HC_WHITE,
                     .height = 1};
    hc_cell cells[] = {plain, plain, plain, plain};
    cells[1].shape = HC_SHAPE_BARS, cells[1].wall = HC_SURFACE(HC_MATERIAL_BARS, HC_WHITE);
    cells[2].shape = HC_SHAPE_DOOR, cells[2].wall = HC_SURFACE(HC_MATERIAL_GATE, HC_WHITE),
    cells[2].see_through = true;
    cells[3].shape = HC_SHAPE_SOLID, cells[3].dressing = 1;
    hc_dressing brick_to_the_west = {.sides[2] = HC_SURFACE(HC_MATERIAL_BRICK, HC_WHITE)};
    hc_grid *grid = hc_grid_create_with(4, 1, cells, &brick_to_the_west, 1, NULL);
    studio set = studio_open(LEGEND "W: west=brick\n>|BW");
    const photo *from_text = take_photo(&set, (view){.at = {0.3f, 0.4f}});
    set.grid = grid;
    assert_same_photo(take_photo(&set, from_text->view), from_text);
    studio_close(&set);
    hc_grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_shows_the_nearest_of_several_layers_and_sprites),
        cmocka_unit_test(far_bars_in_an_agents_small_frame_are_neither_solid_nor_gone),
        cmocka_unit_test(each_side_is_named_for_the_way_that_it_looks),
        cmocka_unit_test(storeys_have_their_own_looks_and_stay_above_an_open_door),
        cmocka_unit_test(the_headers_door_serves_every_lock_and_has_no_jamb),
        cmocka_unit_test(a_grid_from_c_looks_as_one_from_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
