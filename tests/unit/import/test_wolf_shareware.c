/* The shareware episode, against the figures that an independent decoder left in expected.json. */
#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

#include "base/color.h"
#include "support_wolf.h"

enum { SKIPPED = 77 }; /* as ctest is told */

static uint32_t crc32_of(uint32_t crc, const void *bytes, size_t size) {
    crc = ~crc;
    for (const uint8_t *next = bytes; size; size--) {
        crc ^= *next++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
    }
    return ~crc;
}

static json_t *crc_as_json(uint32_t crc) { return json_sprintf("%08x", (unsigned)crc); }

static json_t *place_as_json(int x, int y) { return json_pack("[ii]", x, y); }

static void count_one(json_t *counts, const char *key) {
    json_object_set_new(counts, key, json_integer(json_integer_value(json_object_get(counts, key)) + 1));
}

static void count_kind(json_t *counts, const char *kind) {
    count_one(counts, "total");
    count_one(counts, kind);
}

/* Every field of `expected` must be in `found`, which is freed. */
static void assert_figures(json_t *found, json_t *expected) {
    const char *key;
    json_t *value;
    json_object_foreach(expected, key, value) {
        if (!json_equal(json_object_get(found, key), value))
            fail_msg("%s is %s, not %s", key, json_dumps(json_object_get(found, key), JSON_ENCODE_ANY),
                     json_dumps(value, JSON_ENCODE_ANY));
    }
    json_decref(found);
}

static json_t *load_expected(void) {
    json_t *expected = json_load_file(wolf_shareware_path("expected.json").text, 0, NULL);
    assert_non_null(expected);
    return expected;
}

/* The importer has no use for the third plane, so this unpacks it. */
static uint32_t third_plane_crc(const wolf_files *set, int slot) {
    hc_bytes index = hc_bytes_from(hc_bytes_of(&set->files[MAPHEAD]), 2 + 4 * (size_t)slot),
             file = hc_bytes_of(&set->files[GAMEMAPS]), header = hc_bytes_from(file, hc_take_u32(&index) + 8);
    uint8_t runs[256];
    uint16_t plane[WOLF_CELLS];
    size_t size = hc_carmack_expand(hc_bytes_from(file, hc_take_u32(&header)), runs, sizeof runs);
    assert_true(hc_rlew_expand((hc_bytes){.start = runs, .size = size}, 0xABCD, plane, WOLF_CELLS));
    return crc32_of(0, plane, sizeof plane);
}

static void survey_cells(const hc_level *level, json_t *found) {
    static const char *const LOCKS[] = {"none", "gold", "silver", "lock3", "lock4"};
    json_t *doors = json_pack("{si}", "elevator", 0), *pushwalls = json_array(),
           *elevator_walls = json_array();
    for (int i = 0; i < HC_COUNT(LOCKS); i++) json_object_set_new(doors, LOCKS[i], json_integer(0));
    for (int y = 0; y < level->grid->height; y++) {
        for (int x = 0; x < level->grid->width; x++) {
            const hc_cell *cell = hc_grid_cell(level->grid, x, y);
            if (cell->shape == HC_SHAPE_DOOR)
                count_kind(doors, cell->tile >= 100 ? "elevator" : LOCKS[cell->lock]);
            if (cell->shape == HC_SHAPE_PUSHWALL) json_array_append_new(pushwalls, place_as_json(x, y));
            if (cell->tile == ELEVATOR) json_array_append_new(elevator_walls, place_as_json(x, y));
        }
    }
    json_object_update_new(found, json_pack("{so si so so}", "doors", doors, "pushwalls",
                                            (int)json_array_size(pushwalls), "pushwall_cells", pushwalls,
                                            "code21_cells", elevator_walls));
}

static hc_place stand_for(const hc_level *level, const hc_thing *lever) {
    hc_place east = hc_place_beside(lever->place, HC_EAST);
    return hc_grid_cell(level->grid, east.x, east.y)->shape == HC_SHAPE_OPEN
               ? east
               : hc_place_beside(lever->place, HC_WEST);
}

static const char *kind_of_switch(const hc_level *level, const hc_thing *lever) {
    hc_place stand = stand_for(level, lever);
    return hc_grid_cell(level->grid, stand.x, stand.y)->flags & HC_CELL_SECRET_WAY ? "secret" : "normal";
}

static json_t *switch_as_json(const hc_level *level, const hc_thing *lever) {
    hc_place stand = stand_for(level, lever);
    return json_pack("{ss so so}", "kind", kind_of_switch(level, lever), "switch",
                     place_as_json(lever->place.x, lever->place.y), "stand", place_as_json(stand.x, stand.y));
}

static void survey_things(const hc_level *level, json_t *found) {
    static const char *const TREASURES[] = {"cross", "chalice", "chest", "crown", "extra_life"};
    json_t *treasure = json_object(), *keys = json_pack("{s[] s[]}", "gold", "silver"),
           *switches = json_array(), *exits = json_array();
    for (int i = 0; i < HC_COUNT(TREASURES); i++)
        json_object_set_new(treasure, TREASURES[i], json_integer(0));
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        json_t *place = place_as_json(thing->place.x, thing->place.y);
        hc_key key = HC_WOLF3D_KINDS.list[thing->type].key;
        if (thing->type >= HC_THING_CROSS && thing->type <= HC_THING_EXTRA_LIFE)
            count_kind(treasure, TREASURES[thing->type - HC_THING_CROSS]);
        if (thing->look >= HC_WOLF_OBJECTS && thing->look < HC_WOLF_ENEMIES) count_one(found, "statics");
        if (key && (hc_label)HC_WOLF3D_KINDS.list[thing->type].label == HC_LABEL_PICKUP)
            json_array_append(json_object_get(keys, hc_key_name(key)), place);
        if (thing->type == HC_THING_EXIT) json_array_append(exits, place);
        if (thing->type == HC_THING_SWITCH) json_array_append_new(switches, switch_as_json(level, thing));
        json_decref(place);
    }
    json_object_update_new(found, json_pack("{so so so so}", "treasure", treasure, "keys", keys,
                                            "elevator_switches", switches, "end_trigger_cells", exits));
}

static json_t *enemies_as_json(const hc_level *level) {
    json_t *difficulties = json_object();
    for (int difficulty = HC_MIN_DIFFICULTY; difficulty <= HC_MAX_DIFFICULTY; difficulty++) {
        json_t *counts = json_object();
        for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
            if ((hc_label)HC_WOLF3D_KINDS.list[thing->type].label == HC_LABEL_ENEMY &&
                hc_thing_is_present(thing, difficulty))
                count_kind(counts, HC_WOLF3D_KINDS.list[thing->type].name);
        json_object_set_new(difficulties, (char[]){(char)('0' + difficulty), 0}, counts);
    }
    return difficulties;
}

/* Takes away every other kind of switch, and the keys and pushwalls unless they are allowed. */
static bool can_leave(const hc_wolf3d *game, int number, const char *way, bool keys, bool pushwalls) {
    hc_level *level = hc_wolf3d_level(game, number, NULL);
    for (hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->type == HC_THING_SWITCH ? strcmp(kind_of_switch(level, thing), way) != 0
                                           : HC_WOLF3D_KINDS.list[thing->type].key && !keys)
            thing->type = HC_THING_DECOR;
    for (int i = 0; i < WOLF_CELLS && !pushwalls; i++) {
        hc_cell *cell = hc_grid_edit(level->grid, i % WOLF_SIDE, i / WOLF_SIDE);
        if (cell->shape == HC_SHAPE_PUSHWALL) cell->shape = HC_SHAPE_SOLID;
        cell->flags &= (uint8_t)~HC_CELL_TRACK;
    }
    bool solvable = wolf_is_solvable(level, HC_MIN_DIFFICULTY);
    hc_level_destroy(level);
    return solvable;
}

/* The least that gets a player to each kind of switch. The episode has no silver key. */
static json_t *needs_as_json(const hc_wolf3d *game, int number) {
    static const char *const WAYS[] = {"normal", "secret"};
    json_t *ways = json_object();
    for (int way = 0; way < HC_COUNT(WAYS); way++) {
        json_t *least = json_array();
        bool enough[2][2] = {0};
        for (int keys = 0; keys < 2; keys++) {
            for (int pushwalls = 0; pushwalls < 2; pushwalls++) {
                bool with_less = enough[0][pushwalls] || enough[keys][0];
                enough[keys][pushwalls] = can_leave(game, number, WAYS[way], keys, pushwalls);
                if (enough[keys][pushwalls] && !with_less)
                    json_array_append_new(
                        least, json_pack("{s[s*] sb}", "keys", keys ? "gold" : NULL, "pushwalls", pushwalls));
            }
        }
        if (json_array_size(least)) json_object_set(ways, WAYS[way], least);
        json_decref(least);
    }
    return ways;
}

static json_t *survey_floor(const wolf_files *set, const hc_wolf3d *game, const hc_wolf_map *map) {
    int number = map->floor.number, starts = 0;
    hc_level *level = hc_wolf3d_level(game, number, NULL);
    for (int i = 0; i < WOLF_CELLS; i++) starts += hc_wolf_thing(map->objects[i]).type == HC_THING_START;
    // clang-format off
    json_t *found = json_pack("{si ss si si s[ooo] s{so ss# si} so so}",
        "slot", number - 1,
        "name", hc_wolf3d_find(game, number)->name,
        "width", level->grid->width,
        "height", level->grid->height,
        "plane_crc32", crc_as_json(crc32_of(0, map->walls, WOLF_CELLS * sizeof *map->walls)),
                       crc_as_json(crc32_of(0, map->objects, WOLF_CELLS * sizeof *map->objects)),
                       crc_as_json(third_plane_crc(set, number - 1)),
        "start", "cell", place_as_json(level->start.place.x, level->start.place.y),
                 "facing", &"ESWN"[(int)level->start.facing / 90], 1,
                 "count", starts,
        "enemies", enemies_as_json(level),
        "exit_needs_any_of", needs_as_json(game, number));
    // clang-format on
    survey_cells(level, found);
    survey_things(level, found);
    hc_level_destroy(level);
    return found;
}

TEST(every_figure_of_the_floors_matches) {
    wolf_files set = wolf_shareware();
    hc_wolf3d *game = wolf_open(&set);
    int count;
    hc_wolf_map *maps =
        hc_wolf_maps_read(&(hc_wolf_map_files){set.files[MAPHEAD], set.files[GAMEMAPS], true}, &count, NULL);
    json_t *expected = load_expected(), *floors = json_object_get(expected, "levels");
    assert_in_range(json_array_size(floors), 1, count);
    for (size_t i = 0; i < json_array_size(floors); i++)
        assert_figures(survey_floor(&set, game, &maps[i]), json_array_get(floors, i));
    json_decref(expected);
    free(maps);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
}

/* Counts one more under `present`, and adds it to the [first, last] pairs under `ranges`. */
static void note_present(json_t *found, const char *present, const char *ranges, int index) {
    count_one(found, present);
    json_t *pairs = json_object_get(found, ranges),
           *last = json_array_get(json_array_get(pairs, json_array_size(pairs) - 1), 1);
    if (last && json_integer_value(last) == index - 1) json_integer_set(last, index);
    else json_array_append_new(pairs, json_pack("[ii]", index, index));
}

static void survey_pictures(const hc_wolf_swap *swap, json_t *found) {
    uint32_t walls = 0, sprites = 0;
    int opaque = 0;
    for (int wall = 0; wall < swap->first_sprite; wall++) {
        if (!hc_wolf_wall(swap, wall).side) continue;
        note_present(found, "walls_present", "wall_ranges", wall);
        walls = crc32_of(walls, hc_wolf_wall(swap, wall).indices, HC_WOLF_TEXELS);
    }
    for (int sprite = 0; sprite < HC_WOLF_SPRITES; sprite++) {
        if (!hc_wolf_has_sprite(swap, sprite)) continue;
        note_present(found, "sprites_present", "sprite_ranges", sprite);
        hc_wolf_indices indices;
        hc_wolf_sprite(swap, sprite, indices);
        sprites = crc32_of(sprites, indices, sizeof indices);
        for (int i = 0; i < HC_WOLF_TEXELS; i++) opaque += indices[i] != HC_WOLF_CLEAR;
    }
    json_object_update_new(found, json_pack("{so so si}", "walls_crc32", crc_as_json(walls), "sprites_crc32",
                                            crc_as_json(sprites), "sprite_opaque_pixels", opaque));
}

TEST(every_figure_of_the_pictures_and_sounds_matches) {
    wolf_files set = wolf_shareware();
    hc_wolf_swap *swap = hc_wolf_swap_read(&set.files[VSWAP], NULL);
    // clang-format off
    json_t *found = json_pack("{si si si si si si si s[] s[] s[] s{}}",
        "chunks", swap->chunk_count,
        "first_sprite_chunk", swap->first_sprite,
        "first_sound_chunk", swap->first_sound,
        "wall_slots", swap->first_sprite,
        "sprite_slots", swap->first_sound - swap->first_sprite,
        "sound_chunks", swap->chunk_count - swap->first_sound - 1,
        "sound_slots", HC_WOLF_SOUNDS,
        "wall_ranges", "sprite_ranges", "sound_ranges", "sound_bytes");
    // clang-format on
    survey_pictures(swap, found);
    for (int sound = 0; sound < HC_WOLF_SOUNDS; sound++) {
        int length = (int)swap->sound_lengths[sound];
        if (!length) continue;
        note_present(found, "sounds_present", "sound_ranges", sound);
        char key[16];
        snprintf(key, sizeof key, "%d", sound);
        json_object_set_new(json_object_get(found, "sound_bytes"), key, json_integer(length));
    }
    json_t *expected = load_expected();
    assert_figures(found, json_object_get(expected, "vswap"));
    json_decref(expected);
    free(swap);
    wolf_release(&set);
}

TEST(the_palette_is_the_games) {
    uint32_t crc = 0;
    for (int index = 0; index <= UINT8_MAX; index++) {
        hc_color color = hc_wolf_color((uint8_t)index);
        const uint8_t levels[] = {(uint8_t)(hc_red(color) / 4), (uint8_t)(hc_green(color) / 4),
                                  (uint8_t)(hc_blue(color) / 4)};
        crc = crc32_of(crc, levels, sizeof levels);
    }
    assert_int_equal(crc, 0x7E2EF7DB);
    assert_int_equal(hc_wolf_color(15), HC_WHITE);
}

TEST(all_ten_floors_are_solvable_and_play_at_each_difficulty_as_they_are_and_converted) {
    wolf_files set = wolf_shareware();
    hc_wolf3d *game = wolf_open(&set);
    hc_art *art = hc_art_create(NULL);
    assert_int_equal(hc_wolf3d_floor_count(game), 10);
    for (int number = 1; number <= 10; number++) {
        hc_level *level = hc_wolf3d_level(game, number, NULL);
        char *text = hc_level_text(level, NULL);
        hc_level *converted = level_from(text);
        for (int difficulty = HC_MIN_DIFFICULTY; difficulty <= HC_MAX_DIFFICULTY; difficulty++) {
            hc_level_report report, retold;
            assert_true(hc_level_check(level, difficulty, &report, NULL));
            assert_true(hc_level_check(converted, difficulty, &retold, NULL));
            assert_true(report.solvable && retold.solvable);
            assert_memory_equal(&report, &retold, offsetof(hc_level_report, solvable));
            wolf_exercise(level, art, difficulty, 41);
        }
        free(text);
        hc_level_destroy(converted);
        hc_level_destroy(level);
    }
    hc_art_destroy(art);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
}

int main(void) {
    if (access(wolf_shareware_path("").text, F_OK) != 0) {
        printf("There is no %s: set HULLCAST_TEST_DATA.\n", wolf_shareware_path("").text);
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_of_the_floors_matches),
        cmocka_unit_test(every_figure_of_the_pictures_and_sounds_matches),
        cmocka_unit_test(the_palette_is_the_games),
        cmocka_unit_test(all_ten_floors_are_solvable_and_play_at_each_difficulty_as_they_are_and_converted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
