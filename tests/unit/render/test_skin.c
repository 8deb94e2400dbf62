/* Skins, seen in the pixels that they make. */
#include <stdio.h>

#include "engine/assets/source.h"
#include "engine/grid/grid.h"
#include "engine/level/level.h"
#include "support_render.h"

enum { SIDE = HC_SKIN_SIDE, ROOM = 7, FIRST = HC_FIRST_SKIN_MATERIAL, LAST = HC_ALL_MATERIALS - 1 };
enum { WALL = FIRST + 2, FLOOR = FIRST + 63, CEILING = FIRST + 9, DOOR = FIRST + 98, JAMB = FIRST + 100 };
enum { GLAZED = FIRST + 20, GUARD = HC_FIRST_SKIN_LOOK + 3, GUN = HC_FIRST_SKIN_WEAPON + 1, GUN_FRAMES = 5 };

/* Each texel says where it is, and in which asset of which skin. The context is the skin's number. */
static hc_color texel(int number, int index, int x, int y) {
    return hc_color_of(4 * x, 4 * y, (index + number - 1) % 256);
}

static void make_texture(void *number, int index, hc_texture *texture) {
    for (int i = 0; i < SIDE * SIDE; i++)
        if (index != GLAZED - FIRST || i % SIDE >= SIDE / 2)
            texture->texels[i] = texel(*(int *)number, index, i / SIDE, i % SIDE);
}

/* It stands in the lower right quarter. */
static float make_picture(void *number, int index, hc_texture *texture) {
    for (int x = SIDE / 2; x < SIDE; x++)
        for (int y = SIDE / 2; y < SIDE; y++)
            texture->texels[x * SIDE + y] = texel(*(int *)number, index, x, y);
    return 1;
}

/* It has a look of its own, and restyles a built-in one. */
static int find_picture(const void *number, int look, hc_pose pose, int frame, int facing) {
    (void)number;
    if (look != GUARD && look != HC_LOOK_HOUND) return HC_NO_ASSET;
    return ((int)pose * HC_POSE_FRAMES + frame) * HC_PICTURE_VIEWS + facing;
}

static int find_weapon(const void *number, int weapon, int frame) {
    (void)number;
    return weapon == GUN ? frame : HC_NO_ASSET;
}

static hc_image make_image(void *number, int index, hc_color *pixels) {
    *pixels = texel(*(int *)number, index, 0, 0);
    return (hc_image){1, 1, pixels, .fills_view = true};
}

static hc_skin skin_of(int number, bool styled) {
    hc_art_source source = {
        .context = memcpy(malloc(sizeof number), &number, sizeof number),
        .destroy = free,
        .first_material = FIRST,
        .texture_count = HC_SKIN_MATERIALS,
        .make_texture = make_texture,
        .picture_count = HC_POSE_COUNT * HC_POSE_FRAMES * HC_PICTURE_VIEWS,
        .find_picture = find_picture,
        .make_picture = make_picture,
        .image_count = GUN_FRAMES,
        .pixel_total = GUN_FRAMES,
        .find_weapon = find_weapon,
        .make_image = make_image,
    };
    hc_skin_style style = {styled, styled, styled, styled, .jamb = styled ? JAMB : 0};
    return (hc_skin){hc_art_from_source(&source, NULL), .style = style};
}

static void destroy_room(hc_grid *grid) {
    hc_art_destroy(hc_grid_skin(grid)->art);
    hc_grid_destroy(grid);
}

/* A walled room, with a block in the middle that may be a door between two more. */
static hc_grid *blank_room(const hc_skin *skin, hc_shape middle, int wall) {
    hc_grid *grid = hc_grid_blank(ROOM, ROOM, NULL);
    hc_grid_set_skin(grid, skin);
    for (int y = 0; y < ROOM; y++)
        for (int x = 0; x < ROOM; x++) {
            bool solid = x % (ROOM - 1) == 0 || y % (ROOM - 1) == 0 ||
                         (middle == HC_SHAPE_DOOR && x == 3 && abs(y - 3) == 1);
            *hc_grid_edit(grid, x, y) = (hc_cell){.shape = solid ? HC_SHAPE_SOLID : HC_SHAPE_OPEN,
                                                  .height = 1,
                                                  .wall = HC_SURFACE(WALL, HC_WHITE),
                                                  .floor = HC_SURFACE(FLOOR, HC_WHITE),
                                                  .ceiling = HC_SURFACE(CEILING, HC_WHITE),
                                                  .light = HC_WHITE};
        }
    hc_grid_edit(grid, 3, 3)->shape = (uint8_t)middle;
    hc_grid_edit(grid, 3, 3)->wall = HC_SURFACE(wall, HC_WHITE);
    return grid;
}

static hc_grid *room_of(const hc_skin *skin, hc_shape middle, int wall) {
    hc_grid *grid = blank_room(skin, middle, wall);
    assert_true(hc_grid_seal(grid, NULL));
    hc_grid_blend_light(grid);
    return grid;
}

static studio studio_on(const hc_grid *grid) { return (studio){.grid = grid, .art = hc_art_create(NULL)}; }

static const hc_vec2 MIDDLE = {3.5f, 3.5f};

static hc_color color_at(const photo *shot, hc_vec2 point, float z) {
    int pixel = pixel_toward(shot, point, z);
    assert_true(pixel >= 0);
    return shot->color[pixel];
}

/* Within a texel of a place in the picture, and from the right piece. */
static void assert_texel(hc_color seen, int piece, float across, float down) {
    assert_int_equal(hc_blue(seen), piece);
    assert_near(hc_red(seen), 256 * across - 2, 6);
    assert_near(hc_green(seen), 256 * down - 2, 6);
}

/* The upper left of the face of the middle block that a camera on a heading looks at. */
static hc_color upper_left(studio *set, int heading) {
    hc_vec2 ahead = hc_direction(90 * (float)heading), face = hc_along(MIDDLE, ahead, -0.5f);
    return color_at(take_photo(set, view_of(face, 90 * (float)heading, 1.8f)),
                    hc_along(face, hc_right_of(ahead), -0.3f), 0.9f);
}

TEST(twins_tell_sides_apart_unshaded_and_unmirrored) {
    hc_skin skin = skin_of(1, true);
    hc_grid *grid = room_of(&skin, HC_SHAPE_SOLID, LAST - 1);
    studio set = studio_on(grid);
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        assert_texel(upper_left(&set, heading), LAST - 1 - FIRST + (heading % 2 == 0), 0.2f, 0.1f);
    studio_close(&set);
    destroy_room(grid);
}

TEST(without_twins_a_skin_is_shaded_like_our_own_art) {
    hc_skin skin = skin_of(1, false);
    hc_grid *grid = room_of(&skin, HC_SHAPE_SOLID, LAST);
    studio set = studio_on(grid);
    assert_texel(upper_left(&set, HC_EAST), LAST - FIRST, 0.2f, 0.1f);
    assert_near(hc_blue(upper_left(&set, HC_SOUTH)), 0.72 * (LAST - FIRST), 1.5);
    studio_close(&set);
    destroy_room(grid);
}

TEST(floors_and_ceilings_are_shadowed_at_walls_only_without_twins) {
    for (int twins = 0; twins < 2; twins++) {
        hc_skin skin = skin_of(1, twins);
        hc_grid *grid = room_of(&skin, HC_SHAPE_OPEN, WALL);
        studio set = studio_on(grid);
        const photo *shot = take_photo(&set, (view){.at = {2, 3.5f}, .width = 1280, .height = 800});
        assert_texel(color_at(shot, (hc_vec2){4.25f, 3.75f}, 0), FLOOR - FIRST, 0.25f, 0.75f);
        assert_texel(color_at(shot, (hc_vec2){4.25f, 3.75f}, 1), CEILING - FIRST, 0.25f, 0.75f);
        assert_int_equal(hc_blue(color_at(shot, (hc_vec2){5.9f, 3.5f}, 0)) == FLOOR - FIRST, twins);
        studio_close(&set);
        destroy_room(grid);
    }
}

TEST(a_door_keeps_its_handle_at_the_edge_that_opens_and_has_the_skins_jambs) {
    hc_skin skin = skin_of(1, true);
    hc_grid *grid = room_of(&skin, HC_SHAPE_DOOR, DOOR);
    studio set = studio_on(grid);
    for (int side = 0; side < 2; side++) {
        view setup = view_of(MIDDLE, 180 * (float)side, 2);
        setup.motions = &(hc_motion){.travel = 0.4f};
        const photo *shot = take_photo(&set, setup);
        assert_texel(color_at(shot, (hc_vec2){3.5f, 3.5f}, 0.5f), DOOR + 1 - FIRST, 0.1f, 0.5f);
        assert_int_equal(hc_blue(color_at(shot, (hc_vec2){side ? 3.75f : 3.25f, 4}, 0.5f)), JAMB - FIRST);
    }
    studio_close(&set);
    destroy_room(grid);
}

TEST(a_jamb_on_a_line_of_constant_x_is_the_twin) {
    hc_skin skin = skin_of(1, true);
    hc_grid *grid = blank_room(&skin, HC_SHAPE_DOOR, DOOR);
    for (int i = 2; i <= 4; i += 2) {
        hc_grid_edit(grid, 3, i)->shape = HC_SHAPE_OPEN;
        hc_grid_edit(grid, i, 3)->shape = HC_SHAPE_SOLID;
    }
    assert_true(hc_grid_seal(grid, NULL));
    hc_grid_blend_light(grid);
    studio set = studio_on(grid);
    const photo *shot = take_photo(&set, view_of(MIDDLE, 90, 2));
    assert_texel(color_at(shot, (hc_vec2){3.2f, 3.5f}, 0.5f), DOOR - FIRST, 0.2f, 0.5f);
    assert_int_equal(hc_blue(color_at(shot, (hc_vec2){4, 3.25f}, 0.5f)), JAMB + 1 - FIRST);
    studio_close(&set);
    destroy_room(grid);
}

TEST(clear_texels_of_a_wall_show_the_sky) {
    hc_skin skin = skin_of(1, false);
    hc_grid *grid = room_of(&skin, HC_SHAPE_SOLID, GLAZED);
    studio set = studio_on(grid);
    view setup = view_of(MIDDLE, 0, 2.4f);
    setup.atmosphere.sky = HC_RGB(0x3060C0);
    const photo *shot = take_photo(&set, setup);
    assert_int_equal(color_at(shot, (hc_vec2){3, 3.5f}, 0.75f), setup.atmosphere.sky);
    assert_texel(color_at(shot, (hc_vec2){3, 3.5f}, 0.25f), GLAZED - FIRST, 0.5f, 0.75f);
    studio_close(&set);
    destroy_room(grid);
}

static const photo *portrait(studio *set, hc_sprite sprite) {
    view setup = view_of(MIDDLE, 0, 2);
    sprite.position = MIDDLE;
    sprite.label = HC_LABEL_ENEMY;
    setup.sprites = &sprite;
    setup.sprite_count = 1;
    return take_photo(set, setup);
}

TEST(a_sprite_is_one_cell_square_and_shows_the_picture_for_its_pose_and_view) {
    hc_skin skin = skin_of(1, true);
    hc_grid *grid = room_of(&skin, HC_SHAPE_OPEN, WALL);
    studio set = studio_on(grid);
    for (int facing = 0; facing < HC_PICTURE_VIEWS; facing++) {
        hc_sprite guard = {
            .look = GUARD, .pose = HC_POSE_WALK, .frame = 2, .facing = 180 + 45 * (float)facing};
        const photo *shot = portrait(&set, guard);
        assert_texel(color_at(shot, (hc_vec2){3.5f, 3.9f}, 0.2f),
                     find_picture(NULL, GUARD, HC_POSE_WALK, 2, facing), 0.9f, 0.8f);
        assert_near(sqrt(count_label(shot, HC_LABEL_ENEMY)), shot->focal / 4, 1);
    }
    assert_true(count_label(portrait(&set, (hc_sprite){.look = HC_LOOK_SENTRY}), HC_LABEL_ENEMY) > 1000);
    static const uint8_t UNSEEN[] = {HC_FIRST_SKIN_LOOK - 1, GUARD - 1, GUARD + 1, 255};
    for (int i = 0; i < HC_COUNT(UNSEEN); i++)
        assert_int_equal(count_label(portrait(&set, (hc_sprite){.look = UNSEEN[i]}), HC_LABEL_ENEMY), 0);
    studio_close(&set);
    destroy_room(grid);
}

TEST(a_skin_may_restyle_a_built_in_look) {
    hc_skin skin = skin_of(1, true);
    hc_art *art = hc_art_create(NULL);
    const hc_picture *own = hc_art_picture(art, &skin, GUARD, HC_POSE_WALK, 1, 2);
    assert_ptr_equal(hc_art_picture(art, &skin, HC_LOOK_HOUND, HC_POSE_WALK, 1, 2), own);
    assert_ptr_not_equal(hc_art_picture(art, NULL, HC_LOOK_HOUND, HC_POSE_WALK, 1, 2), own);
    hc_art_destroy(art);
    hc_art_destroy(skin.art);
}

/* Each skin is freed after its turn, so the sanitizers see any pointer that was kept. */
TEST(one_art_draws_skin_after_skin_and_then_its_own) {
    studio set = studio_open("#######\n#>....#\n#.....#\n#.....#\n#.....#\n#######\n");
    const hc_grid *own = set.grid;
    const photo *before = portrait(&set, (hc_sprite){.look = GUARD});
    static const int NUMBERS[] = {1, 8, 8, 1};
    for (int i = 0; i < HC_COUNT(NUMBERS); i++) {
        hc_skin skin = skin_of(NUMBERS[i], i % 2);
        hc_grid *grid = room_of(&skin, HC_SHAPE_OPEN, WALL);
        set.grid = grid;
        const photo *shot = portrait(&set, (hc_sprite){.look = GUARD});
        studio fresh = studio_on(grid);
        assert_same_photo(shot, portrait(&fresh, (hc_sprite){.look = GUARD}));
        studio_close(&fresh);
        destroy_room(grid);
    }
    set.grid = own;
    assert_same_photo(before, portrait(&set, (hc_sprite){.look = GUARD}));
    assert_int_equal(count_label(before, HC_LABEL_ENEMY), 0);
    studio_close(&set);
}

static int textures_made;

static void make_counted_texture(void *number, int index, hc_texture *texture) {
    textures_made++;
    make_texture(number, index, texture);
}

TEST(skins_that_take_turns_make_only_what_is_used_and_only_once) {
    hc_art *art = hc_art_create(NULL);
    int numbers[] = {1, 8};
    hc_skin skins[2] = {0};
    for (int i = 0; i < 2; i++)
        skins[i].art =
            hc_art_from_source(&(hc_art_source){&numbers[i], .first_material = FIRST, .texture_count = 3,
                                                .make_texture = make_counted_texture},
                               NULL);
    const uint64_t used[HC_MATERIAL_WORDS] = {1 << HC_MATERIAL_WINDOW, 1 << (WALL - FIRST)};
    for (int turn = 0; turn < 6; turn++) {
        hc_material_table table = hc_art_materials(art, &skins[turn % 2], used);
        assert_int_equal(table.textures[WALL].texels[0], texel(numbers[turn % 2], WALL - FIRST, 0, 0));
        assert_memory_equal(&table.textures[HC_MATERIAL_WINDOW], hc_art_texture(art, HC_MATERIAL_WINDOW),
                            sizeof(hc_texture));
        assert_true(table.has_glass[HC_MATERIAL_WINDOW] && !table.has_glass[WALL]);
    }
    assert_int_equal(textures_made, 2);
    for (int i = 0; i < 2; i++) hc_art_destroy(skins[i].art);
    hc_art_destroy(art);
}

TEST(built_in_weapons_stand_in_for_those_that_a_skin_lacks) {
    hc_skin skin = skin_of(1, true);
    hc_art *art = hc_art_create(NULL);
    for (int frame = 0; frame < GUN_FRAMES; frame++) {
        hc_image gun = hc_art_weapon(art, &skin, GUN, frame);
        assert_true(gun.fills_view);
        assert_int_equal(gun.pixels[0], texel(1, frame, 0, 0));
    }
    assert_false(hc_art_weapon(art, NULL, GUN, 0).fills_view);
    assert_false(hc_art_weapon(art, &skin, HC_WEAPON_PISTOL, 0).fills_view);
    assert_non_null(hc_art_weapon(art, &skin, GUN - 1, 0).pixels);
    hc_art_destroy(art);
    hc_art_destroy(skin.art);
}

TEST(an_empty_skin_changes_nothing) {
    hc_skin skin = {.art = hc_art_from_source(&(hc_art_source){0}, NULL)};
    hc_art *art = hc_art_create(NULL);
    const uint64_t used[HC_MATERIAL_WORDS] = {1 << HC_MATERIAL_BRICK};
    assert_ptr_equal(hc_art_materials(art, &skin, used).textures, hc_art_materials(art, NULL, used).textures);
    assert_ptr_equal(hc_art_picture(art, &skin, HC_LOOK_KEY, HC_POSE_STAND, 0, 0),
                     hc_art_picture(art, NULL, HC_LOOK_KEY, HC_POSE_STAND, 0, 0));
    assert_ptr_equal(hc_art_weapon(art, &skin, GUN, 0).pixels, hc_art_weapon(art, NULL, GUN, 0).pixels);
    hc_art_destroy(art);
    hc_art_destroy(skin.art);
}

static void assert_refused_for(hc_grid *grid, const char *cause) {
    hc_error error;
    assert_false(hc_grid_seal(grid, &error));
    assert_non_null(strstr(error.message, cause));
    hc_grid_destroy(grid);
}

static void assert_refused(hc_grid *grid) { assert_refused_for(grid, "unknown material"); }

TEST(materials_that_cannot_be_drawn_are_refused) {
    hc_skin skin = skin_of(1, true);
    assert_refused(blank_room(NULL, HC_SHAPE_SOLID, WALL));
    assert_refused(blank_room(&skin, HC_SHAPE_SOLID, FIRST - 1));
    assert_refused(blank_room(&skin, HC_SHAPE_SOLID, LAST));
    hc_grid *grid = blank_room(&skin, HC_SHAPE_OPEN, WALL);
    hc_grid_edit(grid, 1, 1)->floor = HC_SURFACE(FLOOR + 1, HC_WHITE);
    assert_refused_for(grid, "the limit is 64");
    skin.style.jamb = -1;
    assert_refused(blank_room(&skin, HC_SHAPE_DOOR, DOOR));
    hc_art_destroy(skin.art);
}

TEST(every_vector_width_agrees) {
    hc_random random = hc_random_stream(5, 0);
    for (int twins = 0; twins < 2; twins++) {
        hc_skin skin = skin_of(1, twins);
        hc_grid *grid = room_of(&skin, HC_SHAPE_DOOR, GLAZED);
        studio set = studio_on(grid);
        for (int i = 0; i < 25; i++) {
            view setup = random_view(&random, grid);
            setup.width = hc_random_int(&random, 8, 200);
            setup.height = hc_random_int(&random, 8, 130);
            setup.sprites = &(hc_sprite){.position = random_view(&random, grid).at, .look = GUARD};
            setup.sprite_count = 1;
            const photo *widest = take_photo(&set, setup);
            for (setup.simd = HC_SIMD_128; setup.simd <= HC_SIMD_AVX2; setup.simd++)
                assert_same_photo(widest, take_photo(&set, setup));
        }
        studio_close(&set);
        destroy_room(grid);
    }
}

/* A file's name is its size, and its pixels are a checkerboard of opaque red and clear green or blue. */
static bool load_checkers(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    char *end;
    bitmap->width = (int)strtol(file, &end, 10);
    bitmap->height = (int)strtol(end + 1, NULL, 10);
    int count = bitmap->width * bitmap->height;
    bitmap->pixels = hc_allocate((size_t)count, sizeof(hc_color), error);
    for (int i = 0; i < count; i++)
        bitmap->pixels[i] =
            (i % bitmap->width + i / bitmap->width) % 2 ? *(hc_color *)context : HC_RGB(0xFF0000);
    return true;
}

static hc_level *checkered(const char *text, hc_color other, hc_error *error) {
    return hc_level_parse_with(text, strlen(text), &(hc_texture_loader){&other, .load = load_checkers},
                               error);
}

static hc_color resampled(const char *size, hc_color other, int x, int y) {
    char text[64];
    snprintf(text, sizeof text, "texture a: %s\n>", size);
    hc_level *level = checkered(text, other, NULL);
    hc_mipmap mipmap = hc_textures_mipmap(level->blueprint.textures, 0);
    hc_color found = mipmap.texels[x * mipmap.side + y];
    hc_level_destroy(level);
    return found;
}

TEST(small_pictures_stay_sharp_and_large_ones_are_averaged) {
    const hc_color red = HC_RGB(0xFF0000), blue = HC_RGB(0x0000FF), clear_green = 0xFF00;
    assert_int_equal(resampled("1x1", blue, 63, 63), red);
    assert_int_equal(resampled("16x4", blue, 3, 15), red);
    assert_int_equal(resampled("16x4", blue, 4, 15), blue);
    assert_int_equal(resampled("16x4", blue, 3, 16), blue);
    assert_int_equal(resampled("256x256", blue, 9, 8), blue);
    assert_int_equal(resampled("512x1024", blue, 9, 9), HC_RGB(0x800080));
    assert_int_equal(resampled("384x256", blue, 0, 0), HC_RGB(0xAA0055));
    assert_int_equal(resampled("64x64", clear_green, 1, 0), 0);
    assert_int_equal(resampled("512x512", clear_green, 1, 0), red);
}

TEST(a_texture_needs_a_loader_and_a_size_that_makes_sense) {
    const char *text = "name: A\ntexture poster: 0x5\n>";
    hc_error error;
    assert_null(hc_level_parse(text, strlen(text), &error));
    assert_int_equal(error.line, 2);
    assert_non_null(strstr(error.message, "texture 'poster'"));
    assert_null(checkered(text, 0, &error));
    assert_non_null(strstr(error.message, "0 x 5"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_tell_sides_apart_unshaded_and_unmirrored),
        cmocka_unit_test(without_twins_a_skin_is_shaded_like_our_own_art),
        cmocka_unit_test(floors_and_ceilings_are_shadowed_at_walls_only_without_twins),
        cmocka_unit_test(a_door_keeps_its_handle_at_the_edge_that_opens_and_has_the_skins_jambs),
        cmocka_unit_test(a_jamb_on_a_line_of_constant_x_is_the_twin),
        cmocka_unit_test(clear_texels_of_a_wall_show_the_sky),
        cmocka_unit_test(a_sprite_is_one_cell_square_and_shows_the_picture_for_its_pose_and_view),
        cmocka_unit_test(a_skin_may_restyle_a_built_in_look),
        cmocka_unit_test(one_art_draws_skin_after_skin_and_then_its_own),
        cmocka_unit_test(skins_that_take_turns_make_only_what_is_used_and_only_once),
        cmocka_unit_test(built_in_weapons_stand_in_for_those_that_a_skin_lacks),
        cmocka_unit_test(an_empty_skin_changes_nothing),
        cmocka_unit_test(materials_that_cannot_be_drawn_are_refused),
        cmocka_unit_test(every_vector_width_agrees),
        cmocka_unit_test(small_pictures_stay_sharp_and_large_ones_are_averaged),
        cmocka_unit_test(a_texture_needs_a_loader_and_a_size_that_makes_sense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
