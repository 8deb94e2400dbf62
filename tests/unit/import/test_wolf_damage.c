/* Files that are cut short or damaged give an error that names them, or a level that plays. */
#include "support_wolf.h"

enum { CUTS = 300, DAMAGED_COPIES = 40, TICKS = 3 };

static wolf_files built_files(void) {
    hc_wolf_map *map = wolf_room();
    for (int code = 23; code < 140; code++) wolf_set(map, 4 + code % 12, 1 + code / 12, PLAIN_FLOOR, code);
    for (int code = 1; code < 102; code++) wolf_set(map, 20 + code % 12, 1 + code / 12, code, 0);
    wolf_files set = wolf_build((wolf_recipe){map, .floors = 12});
    free(map);
    return set;
}

/* Every picture, since a short run sees few of them. */
static void paint_everything(const hc_skin *skin) {
    const hc_art_source *source = hc_art_source_of(skin->art);
    hc_texture texture;
    for (int i = 0; i < source->texture_count; i++) source->make_texture(source->context, i, &texture);
    for (int i = 0; i < source->picture_count; i++) source->make_picture(source->context, i, &texture);
}

static void assert_names(const hc_error *error, const char *name) {
    if (!strstr(error->message, name)) fail_msg("'%s' does not name %s", error->message, name);
}

/* A floor that does not unpack, if there is one, or else any. */
static int pick_floor(const wolf_files *set, hc_random *random) {
    int count;
    hc_wolf_map_files files = {set->files[MAPHEAD], set->files[GAMEMAPS], .carmacked = true};
    hc_wolf_map *maps = hc_wolf_maps_read(&files, &count, NULL);
    int index = hc_random_int(random, 0, count - 1);
    for (int i = 0; i < count; i++)
        if (maps[i].fault.status != HC_OK) index = i;
    free(maps);
    return index;
}

/* Returns whether it played. */
static bool play_or_refuse(const wolf_files *set, int changed, hc_art *art, hc_random *random) {
    hc_error error;
    hc_wolf3d *game = hc_wolf3d_open(set->files, WOLF_FILES, &error);
    if (!game) {
        assert_names(&error, set->files[changed].name);
        return false;
    }
    int index = pick_floor(set, random);
    hc_level *level = hc_wolf3d_level(game, hc_wolf3d_floor_at(game, index)->number, &error);
    hc_wolf3d_destroy(game);
    if (!level) {
        assert_names(&error, set->files[GAMEMAPS].name);
        return false;
    }
    wolf_is_solvable(level, HC_MAX_DIFFICULTY);
    wolf_exercise(level, art, HC_MAX_DIFFICULTY, TICKS);
    if (changed == VSWAP) paint_everything(level->skin);
    char *text = hc_level_text(level, NULL);
    hc_level_destroy(level_from(text));
    free(text);
    hc_level_destroy(level);
    return true;
}

/* The first `size` bytes of a file, in an allocation that ends with them. */
static uint8_t *replace_with_copy(hc_wolf3d_file *file, size_t size) {
    uint8_t *copy = memcpy(malloc(size ? size : 1), file->bytes, size);
    *file = (hc_wolf3d_file){file->name, copy, size};
    return copy;
}

/* Half fall among the first bytes, where the tables are. */
static size_t pick_offset(hc_random *random, size_t size) {
    int end = hc_random_chance(random, 0.5f) ? hc_mini((int)size, 4096) : (int)size;
    return (size_t)hc_random_int(random, 0, end - 1);
}

static void cut_short(wolf_files whole) {
    hc_art *art = hc_art_create(NULL);
    hc_random random = hc_random_stream(5, HC_STREAM_LAYOUT);
    for (int which = 0; which < WOLF_FILES; which++) {
        int played = 0;
        for (int cut = 0; cut < CUTS; cut++) {
            wolf_files set = whole;
            size_t size = cut < 8 ? (size_t)cut : pick_offset(&random, set.files[which].size);
            uint8_t *copy = replace_with_copy(&set.files[which], size);
            /* An index with fewer slots is as good as a whole one. */
            bool whole_slots = which == MAPHEAD && size > 2 && (size >= 242 || size % 4 == 2);
            if (!whole_slots) played += play_or_refuse(&set, which, art, &random);
            else if (cut % 10 == 0) assert_true(play_or_refuse(&set, which, art, &random));
            free(copy);
        }
        assert_in_range(played, 0, 3); /* only padding can go unmissed */
    }
    hc_art_destroy(art);
    wolf_release(&whole);
}

static void damage(wolf_files whole) {
    hc_art *art = hc_art_create(NULL);
    hc_random random = hc_random_stream(6, HC_STREAM_LAYOUT);
    for (int which = 0; which < WOLF_FILES; which++) {
        int played = 0;
        for (int round = 0; round < DAMAGED_COPIES; round++) {
            wolf_files set = whole;
            size_t size = set.files[which].size;
            uint8_t *copy = replace_with_copy(&set.files[which], size);
            for (int left = 1 + round % 3; left > 0; left--) {
                size_t offset = pick_offset(&random, size);
                copy[offset] = (uint8_t)hc_random_bits(&random);
            }
            for (int left = which == VSWAP && round % 4 == 0 ? 5000 : 0; left > 0; left--) {
                int offset = hc_random_int(&random, 8192, (int)size - 1); /* past the tables */
                copy[offset] = (uint8_t)hc_random_bits(&random);
            }
            played += play_or_refuse(&set, which, art, &random);
            free(copy);
        }
        assert_in_range(played, 1, DAMAGED_COPIES - 1);
    }
    hc_art_destroy(art);
    wolf_release(&whole);
}

TEST(built_files_cut_short) { cut_short(built_files()); }
TEST(built_files_with_damaged_bytes) { damage(built_files()); }
TEST(shareware_files_cut_short) { cut_short(wolf_shareware()); }
TEST(shareware_files_with_damaged_bytes) { damage(wolf_shareware()); }

TEST(a_map_of_random_codes_plays) {
    hc_art *art = hc_art_create(NULL);
    hc_random random = hc_random_stream(7, HC_STREAM_LAYOUT);
    for (int round = 0; round < 8; round++) {
        hc_wolf_map *map = wolf_room();
        for (int i = 0; i < WOLF_CELLS; i++) {
            if (hc_random_chance(&random, 0.1f * (float)round))
                map->walls[i] = (uint16_t)hc_random_int(&random, 0, 160);
            if (hc_random_chance(&random, 0.08f)) map->objects[i] = (uint16_t)hc_random_int(&random, 0, 270);
        }
        wolf_set(map, 63, 63, PLAIN_FLOOR, START_EAST);
        hc_level *level = wolf_level_of(map);
        wolf_is_solvable(level, HC_MAX_DIFFICULTY);
        wolf_exercise(level, art, HC_MAX_DIFFICULTY, 40);
        char *text = hc_level_text(level, NULL);
        hc_level_destroy(level_from(text));
        free(text);
        hc_level_destroy(level);
        free(map);
    }
    hc_art_destroy(art);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_files_cut_short),       cmocka_unit_test(built_files_with_damaged_bytes),
        cmocka_unit_test(shareware_files_cut_short),   cmocka_unit_test(shareware_files_with_damaged_bytes),
        cmocka_unit_test(a_map_of_random_codes_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
