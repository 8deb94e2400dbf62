/* Unpacking, picking files, and the run of floors, on files that the tests build. */
#include <stdio.h>

#include "support_wolf.h"

#define BYTES(...) \
    ((hc_bytes){.start = (const uint8_t[]){__VA_ARGS__}, .size = sizeof((uint8_t[]){__VA_ARGS__})})
#define assert_carmack(packed, ...) \
    assert_expands(packed, (const uint16_t[]){__VA_ARGS__}, sizeof((uint16_t[]){__VA_ARGS__}))

static void assert_expands(hc_bytes packed, const uint16_t *words, size_t size) {
    uint8_t out[64];
    assert_int_equal(hc_carmack_expand(packed, out, sizeof out), size);
    assert_memory_equal(out, words, size);
    while (packed.size--) assert_int_equal(hc_carmack_expand(packed, out, sizeof out), 0);
}

TEST(carmack_expands_escapes_and_copies_that_overlap) {
    assert_carmack(BYTES(0x10, 0, 0x34, 0x12, 0, 0xA7, 0x55, 4, 0xA7, 2, 2, 0xA8, 1, 0), 0x1234, 0xA755,
                   0x1234, 0xA755, 0x1234, 0xA755, 0xA755, 0x1234);
    assert_carmack(BYTES(4, 0, 0, 0xA8, 0, 0, 0xA7, 0xA7), 0xA800, 0xA7A7);
    assert_carmack(BYTES(8, 0, 7, 0, 3, 0xA7, 1), 7, 7, 7, 7);
    assert_carmack(BYTES(10, 0, 1, 0, 2, 0, 3, 0xA8, 0, 0), 1, 2, 1, 2, 1);
}

TEST(carmack_refuses_to_leave_its_output) {
    const hc_bytes broken[] = {
        BYTES(4, 0, 7, 0, 1, 0xA7, 2),    /* from before the start */
        BYTES(4, 0, 7, 0, 1, 0xA7, 0),    /* from what is not yet written */
        BYTES(4, 0, 7, 0, 1, 0xA8, 1, 0), /* likewise */
        BYTES(4, 0, 7, 0, 2, 0xA7, 1),    /* past the size that it gave */
        BYTES(10, 0, 7, 0, 4, 0xA7, 1),   /* past the room that there is */
    };
    uint8_t out[8];
    for (int i = 0; i < HC_COUNT(broken); i++)
        assert_int_equal(hc_carmack_expand(broken[i], out, sizeof out), 0);
}

TEST(rlew_expands_runs_and_refuses_any_other_size) {
    uint16_t out[4];
    assert_true(hc_rlew_expand(BYTES(8, 0, 5, 0, 0xCD, 0xAB, 3, 0, 0xCD, 0xAB), 0xABCD, out, 4));
    assert_memory_equal(out, ((uint16_t[]){5, 0xABCD, 0xABCD, 0xABCD}), sizeof out);
    assert_false(hc_rlew_expand(BYTES(8, 0, 5, 0, 0xCD, 0xAB, 4, 0, 9, 0), 0xABCD, out, 4));
    assert_false(hc_rlew_expand(BYTES(8, 0, 5, 0, 0xCD, 0xAB, 2, 0, 9, 0), 0xABCD, out, 4));
    assert_false(hc_rlew_expand(BYTES(6, 0, 0xCD, 0xAB, 4, 0, 9, 0), 0xABCD, out, 4));
}

TEST(any_planes_survive_packing_either_way) {
    static const uint16_t AWKWARD[] = {0, 1, 0xA700, 0xA7A7, 0xA800, 0xA8FF, 0xABCD, 0xFFFF};
    hc_random random = hc_random_stream(1, HC_STREAM_LAYOUT);
    hc_wolf_map *map = wolf_room();
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < 150; i++) {
            uint16_t *plane = i % 2 ? map->walls : map->objects;
            int cell = hc_random_int(&random, 0, WOLF_CELLS - 1);
            plane[cell] = AWKWARD[hc_random_int(&random, 0, HC_COUNT(AWKWARD) - 1)];
        }
        wolf_files set = wolf_build((wolf_recipe){map, .floors = 1, .map_temp = round % 2});
        int count;
        hc_wolf_map_files files = {set.files[MAPHEAD], set.files[GAMEMAPS], .carmacked = round % 2 == 0};
        hc_wolf_map *read = hc_wolf_maps_read(&files, &count, NULL);
        assert_int_equal(count, 1);
        assert_memory_equal(read->walls, map->walls, sizeof map->walls);
        assert_memory_equal(read->objects, map->objects, sizeof map->objects);
        free(read);
        wolf_release(&set);
    }
    free(map);
}

static wolf_files build_room(wolf_recipe recipe, int wall) {
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 9, 9, wall, 0);
    recipe.map = map;
    wolf_files set = wolf_build(recipe);
    free(map);
    return set;
}

static hc_wolf3d_file renamed(hc_wolf3d_file file, const char *name) {
    file.name = name;
    return file;
}

static void assert_refused(const hc_wolf3d_file *files, int count, const char *cause) {
    hc_error error;
    assert_null(hc_wolf3d_open(files, count, &error));
    if (!strstr(error.message, cause)) fail_msg("'%s' does not say '%s'", error.message, cause);
}

TEST(only_the_three_files_are_wanted_in_any_letter_case) {
    const char *wanted[] = {"VSWAP.WL1", "vswap.wl6", "GameMaps.Wl3", "a.b/maptemp.WL1",
                            "C:\\WOLF\\MAPHEAD.SOD"};
    const char *unwanted[] = {"", ".", "VSWAP", "AUDIOT.WL1", "VSWAP.WL1.bak", "._VSWAP.WL1", "VSWAP.WL1/x"};
    for (int i = 0; i < HC_COUNT(wanted); i++) assert_true(hc_wolf3d_wants(wanted[i]));
    for (int i = 0; i < HC_COUNT(unwanted); i++) assert_false(hc_wolf3d_wants(unwanted[i]));
}

TEST(the_fullest_edition_that_has_every_file_is_picked) {
    wolf_files full = build_room((wolf_recipe){.floors = 60}, 1),
               episode = build_room((wolf_recipe){.floors = 10, .map_temp = true}, 1);
    const hc_wolf3d_file files[] = {
        renamed(episode.files[MAPHEAD], "maphead.wl1"),
        renamed(episode.files[GAMEMAPS], "old/MapTemp.WL1"),
        renamed(episode.files[VSWAP], "vswap.WL1"),
        {"README", "text", 4},
        full.files[MAPHEAD],
        full.files[GAMEMAPS],
        {"MAPTEMP.WL6", "left by an editor", 17},
        full.files[VSWAP],
    };
    hc_wolf3d *both = hc_wolf3d_open(files, HC_COUNT(files), NULL),
              *one = hc_wolf3d_open(files, HC_COUNT(files) - 1, NULL), *alone = wolf_open(&full);
    assert_string_equal(hc_wolf3d_edition(both), "WL6");
    assert_int_equal(hc_wolf3d_floor_count(both), 60);
    assert_string_equal(hc_wolf3d_edition(one), "WL1");
    assert_int_equal(hc_wolf3d_floor_count(one), 10);
    assert_true(hc_wolf3d_checksum(both) == hc_wolf3d_checksum(alone));
    assert_true(hc_wolf3d_checksum(both) != hc_wolf3d_checksum(one));
    hc_wolf3d_destroy(both);
    hc_wolf3d_destroy(one);
    hc_wolf3d_destroy(alone);
    wolf_release(&full);
    wolf_release(&episode);
}

TEST(a_missing_or_mismatched_file_is_named) {
    wolf_files set = build_room((wolf_recipe){.floors = 60}, 40),
               other = build_room((wolf_recipe){.floors = 1}, 108);
    hc_wolf3d_file index = set.files[MAPHEAD], planes = set.files[GAMEMAPS], swap = set.files[VSWAP];
    assert_refused(NULL, 0, "no Wolfenstein 3D files");
    assert_refused((hc_wolf3d_file[]){index, planes}, 2, "VSWAP.WL6 is missing");
    assert_refused((hc_wolf3d_file[]){swap, planes}, 2, "MAPHEAD.WL6 is missing");
    assert_refused(&index, 1, "GAMEMAPS.WL6 and VSWAP.WL6 are missing");
    assert_refused((hc_wolf3d_file[]){index, planes, renamed(swap, "vswap.wl1")}, 3,
                   "VSWAP.WL6 is missing, and vswap.wl1 is from another edition");
    assert_refused((hc_wolf3d_file[]){renamed(index, "MAPHEAD.SOD"), renamed(planes, "GAMEMAPS.SOD"),
                                      renamed(swap, "VSWAP.SOD")},
                   3, "MAPHEAD.SOD is from Spear of Destiny");
    assert_refused((hc_wolf3d_file[]){other.files[MAPHEAD], planes, swap}, 3, "does not go with MAPHEAD.WL6");
    assert_refused((hc_wolf3d_file[]){index, planes, {"VSWAP.WL6", "", HC_WOLF3D_MAX_FILE_BYTES + 1}}, 3,
                   "VSWAP.WL6 is too large");
    assert_refused((hc_wolf3d_file[]){{"MAPHEAD.WL6", (uint8_t[402]){0}, 402}, planes, swap}, 3,
                   "MAPHEAD.WL6 lists no floors");
    wolf_release(&set);
    wolf_release(&other);
}

TEST(a_renamed_swap_file_is_seen_through) {
    wolf_files shareware = build_room((wolf_recipe){.floors = 60, .shareware = true}, 40),
               spear = build_room((wolf_recipe){.floors = 21, .sprites = 421}, 1);
    assert_refused(shareware.files, WOLF_FILES, "VSWAP.WL6 does not go with GAMEMAPS.WL6");
    assert_refused(spear.files, WOLF_FILES,
                   "VSWAP.WL6 has 421 sprites, not 436: it is from Spear of Destiny");
    wolf_release(&shareware);
    wolf_release(&spear);
}

static int number_after(const hc_wolf3d *game, int number, bool secret_way) {
    const hc_wolf3d_floor *next = hc_wolf3d_next(game, hc_wolf3d_find(game, number), secret_way);
    return next ? next->number : 0;
}

TEST(sixty_floors_are_listed_built_and_lead_to_each_other) {
    static const int AFTER_SECRET[] = {2, 12, 28, 34, 46, 54};
    wolf_files set = build_room((wolf_recipe){.floors = 60}, 40);
    hc_wolf3d *game = wolf_open(&set);
    wolf_release(&set);
    for (int i = 0; i < 60; i++) {
        const hc_wolf3d_floor *floor = hc_wolf3d_floor_at(game, i);
        char expected[48];
        snprintf(expected, sizeof expected, "Floor %d", i + 1);
        assert_string_equal(floor->name, expected);
        assert_ptr_equal(floor, hc_wolf3d_find(game, i + 1));
        assert_int_equal(floor->par_seconds > 0, i % 10 < 8);
        assert_int_equal(number_after(game, i + 1, false), i % 10 == 9   ? AFTER_SECRET[i / 10]
                                                           : i % 10 == 8 ? 0
                                                                         : i + 2);
        if (i % 10 < 8) assert_int_equal(number_after(game, i + 1, true), i / 10 * 10 + 10);

        hc_level *level = hc_wolf3d_level(game, i + 1, NULL);
        snprintf(expected, sizeof expected, "Episode %d, floor %d", i / 10 + 1, i % 10 + 1);
        assert_string_equal(hc_level_title(level), expected);
        hc_level_destroy(level);
    }
    assert_null(hc_wolf3d_floor_at(game, 60));
    assert_null(hc_wolf3d_floor_at(game, -1));
    hc_error error;
    assert_null(hc_wolf3d_level(game, 61, &error));
    assert_string_equal(error.message, "no such floor: GAMEMAPS.WL6 has floors 1 to 60");
    hc_wolf3d_destroy(game);
}

TEST(an_episode_cut_short_ends_with_its_last_floor) {
    wolf_files set = build_room((wolf_recipe){.floors = 2}, 1);
    hc_wolf3d *game = wolf_open(&set);
    assert_int_equal(number_after(game, 1, true), 2);
    assert_int_equal(number_after(game, 2, false), 0);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
}

TEST(the_bonus_pays_for_time_under_par_and_for_each_full_ratio) {
    hc_wolf3d_floor floor = {.number = 1, .episode = 1, .floor = 1, .par_seconds = 90};
    hc_tally tally = {
        .ticks = 81 * HC_TICK_RATE - 1, .kills = 11, .enemies = 11, .treasures_found = 199, .treasures = 200};
    hc_wolf3d_result result = hc_wolf3d_judge(&floor, &tally);
    assert_memory_equal(&result, (&(hc_wolf3d_result){80, 100, 0, 99, 10 * 500 + 10000}), sizeof result);
    tally.ticks *= 2;
    tally.treasures_found++;
    tally.secrets = tally.secrets_found = 5;
    assert_int_equal(hc_wolf3d_judge(&floor, &tally).bonus, 30000);
    floor.floor = HC_WOLF3D_SECRET_FLOOR;
    assert_int_equal(hc_wolf3d_judge(&floor, &tally).bonus, 15000);
    floor.floor = HC_WOLF3D_BOSS_FLOOR;
    assert_int_equal(hc_wolf3d_judge(&floor, &tally).bonus, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(carmack_expands_escapes_and_copies_that_overlap),
        cmocka_unit_test(carmack_refuses_to_leave_its_output),
        cmocka_unit_test(rlew_expands_runs_and_refuses_any_other_size),
        cmocka_unit_test(any_planes_survive_packing_either_way),
        cmocka_unit_test(only_the_three_files_are_wanted_in_any_letter_case),
        cmocka_unit_test(the_fullest_edition_that_has_every_file_is_picked),
        cmocka_unit_test(a_missing_or_mismatched_file_is_named),
        cmocka_unit_test(a_renamed_swap_file_is_seen_through),
        cmocka_unit_test(sixty_floors_are_listed_built_and_lead_to_each_other),
        cmocka_unit_test(an_episode_cut_short_ends_with_its_last_floor),
        cmocka_unit_test(the_bonus_pays_for_time_under_par_and_for_each_full_ratio),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
