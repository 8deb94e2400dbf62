/* Files that editors and ports make: other sizes, unknown codes and missing pictures. */
#include "base/color.h"
#include "support_wolf.h"
#include "support_world.h"

enum { GUARD = 110, OFFICER = 118, MUTANT = 218, SCHABBS = 196, GHOST = 224, CROSS = 52 };
enum { WIDTH = 64, HEIGHT = 40, MOST_WARNINGS = 8 };

typedef struct view {
    hc_color pixels[HEIGHT][WIDTH];
} view;

static hc_level *floor_of(wolf_recipe recipe, int number) {
    wolf_files set = wolf_build(recipe);
    hc_wolf3d *game = wolf_open(&set);
    hc_level *level = hc_wolf3d_level(game, number, NULL);
    assert_non_null(level);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
    return level;
}

static view first_view(const hc_level *level) {
    view seen;
    hc_art *art = hc_art_create(NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = WIDTH, .height = HEIGHT}, NULL);
    hc_world_scene(world, 0, scene);
    hc_render(renderer, hc_world_grid(world), scene, NULL, &(hc_frame){.color = *seen.pixels});
    hc_renderer_destroy(renderer);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_art_destroy(art);
    return seen;
}

static hc_color middle_of(view seen) { return seen.pixels[HEIGHT / 2][WIDTH / 2]; }

/* With one cell set, two ahead of the start. */
static hc_level *facing(int wall, int object, wolf_recipe recipe) {
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 4, 2, wall, object);
    recipe.map = map;
    recipe.floors = 1;
    hc_level *level = floor_of(recipe, 1);
    free(map);
    return level;
}

/* Destroys the level. */
static view view_of(hc_level *level, const char *warning) {
    hc_error warnings[MOST_WARNINGS];
    assert_int_equal(hc_level_warnings(level, warnings, MOST_WARNINGS), warning != NULL);
    if (warning && !strstr(warnings->message, warning)) fail_msg("it says: %s", warnings->message);
    view seen = first_view(level);
    hc_level_destroy(level);
    return seen;
}

TEST(a_soldier_with_no_pictures_looks_like_a_guard_and_is_named) {
    wolf_recipe shareware = {.shareware = true};
    view guard = view_of(facing(PLAIN_FLOOR, GUARD, shareware), NULL),
         officer = view_of(facing(PLAIN_FLOOR, OFFICER, shareware), "stand-ins are drawn: officer at 4,2"),
         mutant = view_of(facing(PLAIN_FLOOR, MUTANT, shareware), "mutant at 4,2"),
         blank = view_of(facing(PLAIN_FLOOR, OFFICER, (wolf_recipe){.blank_sprite = 238}), "officer at 4,2");
    assert_int_equal(middle_of(guard), hc_wolf_color(50));
    assert_memory_equal(&officer, &guard, sizeof guard);
    assert_memory_equal(&mutant, &guard, sizeof guard);
    assert_memory_equal(&blank, &guard, sizeof guard);
}

TEST(what_has_no_stand_in_is_a_magenta_checker) {
    const int codes[] = {SCHABBS, GHOST};
    for (int i = 0; i < HC_COUNT(codes); i++) {
        hc_color color =
            middle_of(view_of(facing(PLAIN_FLOOR, codes[i], (wolf_recipe){.shareware = true}), "at 4,2"));
        assert_true(hc_red(color) > 0 && hc_green(color) == 0 && hc_blue(color) == hc_red(color));
    }
}

TEST(every_frame_of_every_enemy_and_missile_shows_with_the_shareware_pictures) {
    wolf_files set = wolf_shareware();
    hc_wolf3d *game = wolf_open(&set);
    hc_level *level = hc_wolf3d_level(game, 1, NULL);
    bool checked[UINT16_MAX] = {0};
    for (int look = HC_WOLF_ENEMIES; look <= HC_WOLF_LOOK_ROCKET; look++) {
        for (int i = 0; i < HC_POSE_COUNT * 32; i++) {
            int picture = wolf_sprite(level, look, (hc_pose)(i / 32), i / 8 % 4, i % 8), opaque = 0;
            assert_in_range(picture, 0, hc_art_source_of(level->skin->art)->picture_count - 1);
            if (checked[picture]) continue;
            hc_texture texture = wolf_picture(level, picture);
            for (int j = 0; j < HC_WOLF_TEXELS; j++) opaque += texture.texels[j] != 0;
            assert_true(opaque > 100);
            checked[picture] = true;
        }
    }
    hc_level_destroy(level);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
}

TEST(what_is_left_out_or_drawn_as_something_else_is_named) {
    wolf_recipe whole = {0};
    view empty = view_of(facing(PLAIN_FLOOR, 0, whole), NULL),
         unknown = view_of(facing(PLAIN_FLOOR, 73, whole), "unknown objects are left out: code 73 at 4,2");
    assert_memory_equal(&unknown, &empty, sizeof empty);
    assert_int_equal(middle_of(view_of(facing(70, 0, whole), "drawn as wall 1: code 70 at 4,2")),
                     hc_wolf_color(1));
    view_of(facing(1, GUARD, whole), "in a wall or a door is left out: guard at 4,2");
    view_of(facing(40, 0, (wolf_recipe){.shareware = true}), "checkers are drawn: code 40 at 4,2");

    hc_wolf_map *map = wolf_room();
    for (int i = 0; i < 20; i++) wolf_set(map, 10 + i, 9, PLAIN_FLOOR, 300 + i / 2);
    view_of(wolf_level_of(map), "code 300 at 10,9, code 301 at 12,9, code 302 at 14,9, code 303 at 16,9, "
                                "code 304 at 18,9, and 15 more");
    free(map);
}

TEST(pictures_of_128_texels_are_drawn_whole) {
    wolf_recipe large = {.large_pictures = true};
    view wall = view_of(facing(7, 0, large), NULL);
    assert_int_equal(wall.pixels[HEIGHT / 2][WIDTH / 2 - 5], hc_wolf_color(13));
    assert_int_equal(wall.pixels[HEIGHT / 2][WIDTH / 2 + 5], hc_wolf_color(14));

    hc_level *levels[] = {facing(PLAIN_FLOOR, GUARD, large), facing(PLAIN_FLOOR, GUARD, (wolf_recipe){0})};
    hc_texture pictures[2];
    for (int i = 0; i < 2; i++) {
        pictures[i] = wolf_picture(levels[i], 50);
        assert_int_equal(middle_of(view_of(levels[i], NULL)), hc_wolf_color(50));
    }
    assert_memory_equal(&pictures[0], &pictures[1], sizeof *pictures);
}

TEST(an_index_needs_only_the_slots_in_use) {
    hc_wolf_map *map = wolf_room();
    for (int floors = 10; floors <= 60; floors += 50) {
        wolf_files set = wolf_build((wolf_recipe){map, .floors = floors});
        hc_wolf3d *whole = wolf_open(&set);
        set.files[MAPHEAD].size = 2 + 4 * (size_t)floors;
        hc_wolf3d *short_one = wolf_open(&set);
        assert_int_equal(hc_wolf3d_floor_count(short_one), floors);
        assert_true(hc_wolf3d_checksum(short_one) == hc_wolf3d_checksum(whole));
        hc_wolf3d_destroy(whole);
        hc_wolf3d_destroy(short_one);
        wolf_release(&set);
    }
    free(map);
}

TEST(a_floor_of_another_size_plays_beside_the_rest) {
    static const int SIZES[][2] = {{128, 128}, {100, 20}, {8, 90}};
    hc_wolf_map *usual = wolf_room();
    hc_art *art = hc_art_create(NULL);
    for (int i = 0; i < HC_COUNT(SIZES); i++) {
        int width = SIZES[i][0], height = SIZES[i][1];
        hc_wolf_map *other = wolf_room_sized(width, height);
        wolf_set(other, width - 1, height - 2, ELEVATOR, 0);
        wolf_set(other, width - 3, height - 2, PLAIN_FLOOR, GUARD);
        for (int number = 1; number <= 3; number++) {
            hc_level *level = floor_of((wolf_recipe){usual, .floors = 3, .second = other}, number);
            char *text = hc_level_text(level, NULL);
            hc_level *converted = level_from(text);
            assert_int_equal(converted->grid->width, number == 2 ? width : WOLF_SIDE);
            assert_int_equal(converted->grid->height, number == 2 ? height : WOLF_SIDE);
            assert_int_equal(wolf_thing_at(level, width - 3, height - 2) != NULL, number == 2);
            assert_int_equal(wolf_is_solvable(level, 1), number == 2);
            wolf_exercise(level, art, 1, 20);
            free(text);
            hc_level_destroy(converted);
            hc_level_destroy(level);
        }
        free(other);
    }
    hc_art_destroy(art);
    free(usual);
}

static void assert_only_second_refused(const hc_wolf_map *second, const char *cause) {
    hc_wolf_map *usual = wolf_room();
    wolf_files set = wolf_build((wolf_recipe){usual, .floors = 3, .second = second, .map_temp = true});
    hc_wolf3d *game = wolf_open(&set);
    hc_error error;
    assert_null(hc_wolf3d_level(game, 2, &error));
    if (!strstr(error.message, cause)) fail_msg("it says: %s", error.message);
    hc_level *third = hc_wolf3d_level(game, 3, NULL);
    assert_non_null(third);
    hc_level_destroy(third);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
    free(usual);
}

TEST(a_floor_that_cannot_be_read_costs_only_itself) {
    hc_wolf_map *wide = wolf_room_sized(200, 8), *full = wolf_room_sized(128, 128);
    assert_only_second_refused(wide, "floor 2 is 200 x 8 cells, and the limit is 128 x 128");
    wide->width = 0;
    assert_only_second_refused(wide, "floor 2 does not unpack");
    for (int i = 0; i < 100 * 100; i++) wolf_set(full, 4 + i % 100, 4 + i / 100, PLAIN_FLOOR, CROSS);
    assert_only_second_refused(full, "floor 2: too many things");
    free(wide);
    free(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_soldier_with_no_pictures_looks_like_a_guard_and_is_named),
        cmocka_unit_test(what_has_no_stand_in_is_a_magenta_checker),
        cmocka_unit_test(every_frame_of_every_enemy_and_missile_shows_with_the_shareware_pictures),
        cmocka_unit_test(what_is_left_out_or_drawn_as_something_else_is_named),
        cmocka_unit_test(pictures_of_128_texels_are_drawn_whole),
        cmocka_unit_test(an_index_needs_only_the_slots_in_use),
        cmocka_unit_test(a_floor_of_another_size_plays_beside_the_rest),
        cmocka_unit_test(a_floor_that_cannot_be_read_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
