/* Level text, as docs/levels.md describes it. */
#include <stdio.h>

#include "base/color.h"
#include "engine/level/level.h"
#include "support_world.h"

#define PLAIN(material) HC_SURFACE(HC_MATERIAL_##material, HC_WHITE)

static hc_cell cell_in(const char *text, int x, int y) {
    hc_level *level = level_from(text);
    hc_cell cell = *hc_grid_cell(level->grid, x, y);
    hc_level_destroy(level);
    return cell;
}

static hc_level_report report_of(const hc_level *level, int difficulty) {
    hc_level_report report;
    assert_true(hc_level_check(level, difficulty, &report, NULL));
    return report;
}

static const char *sample(char text[static 2048]) {
    FILE *file = fopen(SOURCE_DIR "/tests/samples/level-v1.level", "rb");
    assert_non_null(file);
    text[fread(text, 1, 2047, file)] = '\0';
    fclose(file);
    return text;
}

static uint64_t fingerprint(const hc_level *level) {
    const hc_atmosphere *air = &level->blueprint.atmosphere;
    uint32_t weather[] = {air->fog, air->sky, air->stars, (uint32_t)(air->fog_distance * 4096)};
    hc_world *world =
        hc_world_create(&(hc_world_desc){.level = level, .difficulty = HC_MAX_DIFFICULTY}, NULL);
    uint64_t hash = hc_hash_bytes(hc_world_hash(world), weather, sizeof weather);
    hc_world_destroy(world);
    hash = hc_hash_bytes(hash, hc_level_title(level), strlen(hc_level_title(level)));
    hash = hc_hash_bytes(hash, hc_level_brief(level), strlen(hc_level_brief(level)));
    return hc_hash_bytes(hash, level->grid->data->bordered,
                         (size_t)level->grid->data->cell_count * sizeof(hc_cell));
}

static void assert_same_level(const char *a, const char *b) {
    hc_level *first = level_from(a), *second = level_from(b);
    if (fingerprint(first) != fingerprint(second)) fail_msg("these differ:\n%s\n\n%s", a, b);
    hc_level_destroy(first);
    hc_level_destroy(second);
}

TEST(each_standard_character_is_its_definition) {
    static const char *const MEANINGS[] = {"#wall",
                                           "1wall=panel",
                                           "2wall=brick tile=2",
                                           "3wall=stone tile=3",
                                           "4wall=sign tile=4",
                                           "5wall=hull tile=5",
                                           "6wall=pipes tile=6",
                                           "7wall=strip tile=7",
                                           "8wall=screens tile=8",
                                           "9wall=window tile=9",
                                           ".floor",
                                           "Ddoor tile=10",
                                           "Ppushwall",
                                           "=cover height=0.375 tile=11",
                                           "gsentry",
                                           "gguard",
                                           "hhound",
                                           "csurvivor",
                                           "mmedkit",
                                           "aammo",
                                           "$salvage",
                                           "Xexit",
                                           "xEXIT",
                                           "dDoor"};
    char standard[8], defined[64];
    for (int i = 0; i < HC_COUNT(MEANINGS); i++) {
        snprintf(standard, sizeof standard, ">.%c", MEANINGS[i][0]);
        snprintf(defined, sizeof defined, "?: %s\n>.?", MEANINGS[i] + 1);
        assert_same_level(standard, defined);
    }
    assert_same_level(">", "?: start facing=360\n?");
    assert_same_level("v", "?: start facing=90\n?");
    assert_same_level("<", "?: start facing=-180\n?");
    assert_same_level("^", "?: start facing=North\n?");
    assert_same_level("..<.", "?: start\n..?.");
    assert_same_level(">.g...", "g: facing=east\n>.g...");
}

TEST(the_version_1_sample_reads_as_written) {
    char text[2048];
    play p = play_start(sample(text));
    assert_string_equal(hc_level_title(p.level), "Café deck");
    assert_string_equal(hc_level_brief(p.level), "Two keys: gold, then blue.");
    hc_atmosphere air = p.scene->atmosphere;
    assert_true(air.stars && air.sky == HC_RGB(0x8090FF) && air.fog == HC_RGB(0x112233) &&
                air.fog_distance == 12.5f);
    hc_level_report report = report_of(p.level, 0);
    assert_true(report.solvable && report.width == 15 && report.height == 8 && report.start_x == 1 &&
                report.start_y == 2);
    assert_true(report.doors == 3 && report.pushwalls == 1 && report.survivors == 1 && report.enemies == 3);
    assert_int_equal(report_of(p.level, 3).enemies, 4);
    assert_int_equal(cell_in(text, 0, 0).wall, PLAIN(HULL));
    assert_int_equal(cell_in(text, 2, 0).wall, HC_SURFACE(HC_MATERIAL_BRICK, HC_RGB(0x80A0FF)));
    assert_int_equal(cell_in(text, 10, 0).wall, HC_SURFACE(HC_MATERIAL_FLAT, HC_RGB(0xD03030)));
    assert_int_equal(cell_in(text, 10, 0).tile, 42);
    assert_near(cell_in(text, 11, 0).height, 3, 0);
    assert_int_equal(cell_in(text, 1, 1).shape, HC_SHAPE_NW);
    assert_int_equal(cell_in(text, 5, 1).shape, HC_SHAPE_NE);
    assert_int_equal(cell_in(text, 1, 3).shape, HC_SHAPE_SW);
    assert_int_equal(cell_in(text, 5, 3).shape, HC_SHAPE_SE);
    assert_int_equal(cell_in(text, 6, 2).lock, HC_KEY_GOLD);
    assert_int_equal(cell_in(text, 6, 2).wall, PLAIN(DOOR_GOLD));
    assert_int_equal(cell_in(text, 12, 1).ceiling, PLAIN(SKY));
    assert_int_equal(cell_in(text, 12, 1).light, HC_RGB(0xFFEEDD));
    assert_int_equal(cell_in(text, 2, 5).floor, PLAIN(CARPET));
    hc_cell far_floor = cell_in(text, 13, 6);
    assert_true(far_floor.floor == PLAIN(TREAD) && far_floor.ceiling == PLAIN(DUCTS) &&
                far_floor.light == HC_RGB(0x666666));
    assert_true(cell_in(text, 10, 5).flags & HC_CELL_PROP);
    play_end(&p);
}

TEST(every_material_can_be_named) {
    char text[64];
    for (hc_material material = 0; material < HC_MATERIAL_COUNT; material++) {
        snprintf(text, sizeof text, "ceiling: %s#f00\n>", hc_material_name(material));
        assert_int_equal(cell_in(text, 0, 0).ceiling, HC_SURFACE(material, HC_RGB(0xFF0000)));
    }
}

TEST(later_at_lines_lie_over_earlier_ones_and_keep_the_rest) {
    assert_same_level(
        "at 3,0-1,0: wall=brick floor=tile\nat 2,0: wall=stone\n>##.",
        "A: wall=brick floor=tile\nB: wall=stone floor=tile\nC: floor wall=brick floor=tile\n>ABC");
    assert_same_level("at 1,0: empty\nat 2,0: door\n>g.", ">.D");
}

TEST(what_is_not_plain_floor_takes_after_its_surroundings) {
    const char *rooms = ",: floor=tile ceiling=sky light=0.2\nk: ammo floor=grate\n>..#,gk";
    hc_cell under_guard = cell_in(rooms, 5, 0), under_ammo = cell_in(rooms, 6, 0);
    assert_true(under_guard.floor == PLAIN(TILE) && under_guard.ceiling == PLAIN(SKY) &&
                under_guard.light == HC_RGB(0x333333));
    assert_true(under_ammo.floor == PLAIN(GRATE) && under_ammo.ceiling == PLAIN(SKY));
    assert_int_equal(cell_in(rooms, 0, 0).floor, PLAIN(PLATE));
    assert_int_equal(cell_in(">.\n2P", 1, 1).wall, PLAIN(BRICK));
}

TEST(a_lamp_fades_with_distance_and_stops_at_walls_but_not_its_own) {
    static const char *const MOUNTS[] = {"floor", "wall", "door", "pushwall", "cover", "nw"};
    char text[96];
    for (int i = 0; i < HC_COUNT(MOUNTS); i++) {
        snprintf(text, sizeof text, "light: 0\n*: %s lamp=#f00 reach=3\n>#*=....\n###.....", MOUNTS[i]);
        assert_true(hc_red(cell_in(text, 3, 0).light) > hc_red(cell_in(text, 5, 0).light));
        assert_true(hc_red(cell_in(text, 5, 0).light) > 0 && hc_green(cell_in(text, 5, 0).light) == 0);
        assert_int_equal(cell_in(text, 6, 0).light, HC_OPAQUE);
        assert_int_equal(cell_in(text, 0, 0).light, HC_OPAQUE);
    }
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    static const char *const VARIANTS[] = {
        "name: A\r\nR: wall=brick\r\n\r\n>.R\r\n.cX\r\n",
        "name: A\rR: wall=brick\r\r>.R\r.cX",
        "\xEF\xBB\xBFname: A\nR: wall=brick\n>.R\n.cX",
        "\n\n name :A \t\n\nR:\twall=brick  \n\n  >.R  \n \n  .cX\t\n\n\n",
        "NAME: A\nR: WALL=Brick\n\n>.r\n.Cx",
        "// Note: this\n//\n//\ttoo\nname: A\nR: wall=brick\n>.R\n  // and this\n.cX",
    };
    for (int i = 0; i < HC_COUNT(VARIANTS); i++)
        assert_same_level("name: A\nR: wall=brick\n\n>.R\n.cX\n", VARIANTS[i]);
}

static void assert_refused(const char *text, hc_status status, int line, const char *cause) {
    hc_error error = {0};
    assert_null(hc_level_parse(text, strlen(text), &error));
    if (error.status != status || error.line != line || !strstr(error.message, cause))
        fail_msg("wanted '%s' on line %d, not '%s' on line %d", cause, line, error.message, error.line);
    assert_null(hc_level_parse(text, strlen(text), NULL));
}

TEST(each_error_gives_its_line_and_cause) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } ERRORS[] = {
        {"", 1, "no grid"},
        {"name: A\n\n...\n...", 3, "no start"},
        {">.\r\n\r\n.<", 3, "second start"},
        {">.\n.é", 2, "'é' (U+00E9) in column 2"},
        {"> .", 1, "write . for floor"},
        {">.\n...", 2, "one length"},
        {">.\n.", 2, "one length"},
        {">.\nname: A", 2, "belongs in the header"},
        {">\n\x01", 2, "not text"},
        {"\nname: Caf\xE9\n>", 2, "UTF-8"},
        {"\xFF\xFE>", 1, "UTF-16"},
        {"\nversion: 2\n>", 2, "version '2'"},
        {"nmae: A\n>", 1, "unknown key 'nmae'"},
        {"name: A\nName: B\n>", 2, "given twice"},
        {"k: ammo\nk: ammo\n>", 2, "defined twice"},
        {"fog: #12\n>", 1, "not a colour"},
        {"sky: starry\n>", 1, "not a colour"},
        {"fog-distance: -1\n>", 1, "fog-distance"},
        {"light: 1.1\n>", 1, "not a light"},
        {"wall: wood\n>", 1, "unknown material 'wood'"},
        {"floor: sky\n>", 1, "only a ceiling"},
        {"k: wall=sky\n>", 1, "only a ceiling"},
        {"k:\n>", 1, "empty"},
        {"k: dragon\n>", 1, "unknown word 'dragon'"},
        {"k: size=2\n>", 1, "unknown property 'size'"},
        {"k: door wall\n>", 1, "second shape"},
        {"k: ammo medkit\n>", 1, "second thing"},
        {"k: tile=1 tile=2\n>", 1, "given twice"},
        {"k: height=0\n>", 1, "height"},
        {"k: height=4.1\n>", 1, "at most 4"},
        {"k: reach=13\n>", 1, "at most 12"},
        {"k: tile=256\n>", 1, "1 to 255"},
        {"k: difficulty=5\n>", 1, "1 to 4"},
        {"k: lock=green\n>", 1, "unknown lock"},
        {"k: facing=up\n>", 1, "facing"},
        {"k: door ammo\n>.\n.k", 3, "in a wall or a door"},
        {"k: cover survivor\n>k", 2, "in a wall or a door"},
        {"at 1: wall\n>", 1, "at 3,4"},
        {"\nat 0,0-1,0: light=1\n>", 2, "off the grid"},
    };
    for (int i = 0; i < HC_COUNT(ERRORS); i++)
        assert_refused(ERRORS[i].text, HC_ERROR_FORMAT, ERRORS[i].line, ERRORS[i].cause);
}

/* `count` of a character, then floor, then a start, in rows of `width`. The caller frees it. */
static char *filled(const char *header, char character, int count, int width) {
    hc_text text = {0};
    hc_text_append(&text, "%s", header);
    int cells = (count / width + 1) * width;
    for (int i = 0; i < cells; i++) {
        hc_text_append_codepoint(&text, (uint32_t)(i < count ? character : i == cells - 1 ? '>' : '.'));
        if (i % width == width - 1) hc_text_append_codepoint(&text, '\n');
    }
    return hc_text_finish(&text, NULL);
}

/* Frees both texts. */
static void assert_limit(char *within, char *past, int line, const char *cause) {
    hc_level_destroy(level_from(within));
    assert_refused(past, HC_ERROR_LIMIT, line, cause);
    free(within);
    free(past);
}

static char *with_header_lines(int count, bool symbols) {
    hc_text text = {0};
    for (int i = 0; i < count; i++) {
        if (symbols) hc_text_append_codepoint(&text, 0x4E00u + (uint32_t)i);
        hc_text_append(&text, "%s: floor\n", symbols ? "" : "at 0,0");
    }
    hc_text_append(&text, ">");
    return hc_text_finish(&text, NULL);
}

TEST(each_limit_is_exact_and_named) {
    assert_limit(filled("", '.', 512 * 511, 512), filled("", '.', 0, 513), 1, "512 x 512");
    assert_limit(filled("", '.', 511, 1), filled("", '.', 512, 1), 513, "512 x 512");
    assert_limit(filled("", 'g', 255, 100), filled("", 'g', 256, 100), 3, "enemies: the limit is 255");
    assert_limit(filled("", 'a', 4096, 100), filled("", 'a', 4097, 100), 41, "things: the limit is 4096");
    assert_limit(filled("", 'D', 4096, 100), filled("", 'P', 4097, 100), 41, "pushwalls: the limit is 4096");
    assert_limit(filled("*: lamp=1 reach=1\n", '*', 4096, 100), filled("*: lamp=1\n", '*', 4097, 100), 42,
                 "lamps");
    assert_limit(with_header_lines(1024, true), with_header_lines(1025, true), 1025, "1024");
    assert_limit(with_header_lines(16384, false), with_header_lines(16385, false), 16385, "16384");
    char *text = calloc(HC_MAX_LEVEL_BYTES + 2, 1);
    memset(text, '.', HC_MAX_LEVEL_BYTES + 1);
    assert_refused(text, HC_ERROR_LIMIT, 0, "8 MB");
    snprintf(text, 200, "name: %096d\n>", 0);
    assert_refused(text, HC_ERROR_LIMIT, 1, "95 bytes");
    free(text);
}

static void assert_round_trip(const hc_level *level) {
    char *text = hc_level_text(level, NULL);
    hc_level *again = level_from(text);
    char *text_again = hc_level_text(again, NULL);
    if (fingerprint(level) != fingerprint(again)) fail_msg("this is another level:\n%s", text);
    assert_string_equal(text, text_again);
    free(text);
    free(text_again);
    hc_level_destroy(again);
}

TEST(built_in_levels_can_be_won_and_written_out) {
    for (int i = 0; hc_level_builtin_name(i); i++) {
        hc_level *level = hc_level_builtin(hc_level_builtin_name(i), NULL);
        for (int difficulty = HC_MIN_DIFFICULTY; difficulty <= HC_MAX_DIFFICULTY; difficulty++)
            assert_true(report_of(level, difficulty).solvable);
        assert_round_trip(level);
        hc_level_destroy(level);
    }
    assert_true(hc_level_is_builtin("deck") && hc_level_is_builtin("Classic"));
    assert_null(hc_level_builtin("nowhere", NULL));
}

TEST(random_levels_survive_being_written_out) {
    static const char CHARACTERS[] = "....#29DP=ghcma$XxQq";
    static const struct {
        const char *start;
        float most;
    } LINES[] = {{"Q: se height=", 4},
                 {"g: facing=", 720},
                 {"light: ", 1},
                 {"fog-distance: ", 999},
                 {"at 2,2: lamp=#fa0 reach=", 12},
                 {"2: color=#0a0 height=", 4},
                 {"at 1,1-4,3: floor=tile#abc light=", 1}};
    hc_random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        hc_text text = {0};
        for (int i = 0; i < HC_COUNT(LINES); i++)
            hc_text_append(&text, "%s%.6f\n", LINES[i].start,
                           hc_random_float(&random, 0.001f, LINES[i].most));
        hc_text_append(&text, ">");
        for (int i = 1; i < 36; i++)
            hc_text_append(&text, "%s%c", i % 6 ? "" : "\n",
                           CHARACTERS[hc_random_int(&random, 0, HC_COUNT(CHARACTERS) - 2)]);
        hc_level *level = level_from(hc_text_finish(&text, NULL));
        assert_round_trip(level);
        hc_level_destroy(level);
        free(text.bytes);
    }
}

TEST(a_damaged_file_is_a_sound_level_or_an_error_with_a_line) {
    char whole[2048];
    int size = (int)strlen(sample(whole)), accepted = 0;
    hc_random random = {2};
    for (int trial = 0; trial < size + 2000; trial++) {
        int kept = hc_mini(trial + 1, size);
        char *text = memcpy(malloc((size_t)kept), whole, (size_t)kept); /* not terminated */
        for (int changes = trial < size ? 0 : 1 + trial % 3; changes; changes--) {
            char byte =
                trial % 8 ? whole[hc_random_int(&random, 0, size - 1)] : (char)hc_random_bits(&random);
            text[hc_random_int(&random, 0, size - 1)] = byte;
        }
        hc_error error = {0};
        hc_level *level = hc_level_parse(text, (size_t)kept, &error);
        free(text);
        if (!level) {
            assert_true(error.status != HC_OK && error.line >= 1 && error.message[0]);
            continue;
        }
        accepted++;
        report_of(level, 0);
        assert_round_trip(level);
        hc_level_destroy(level);
    }
    assert_true(accepted > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_standard_character_is_its_definition),
        cmocka_unit_test(the_version_1_sample_reads_as_written),
        cmocka_unit_test(every_material_can_be_named),
        cmocka_unit_test(later_at_lines_lie_over_earlier_ones_and_keep_the_rest),
        cmocka_unit_test(what_is_not_plain_floor_takes_after_its_surroundings),
        cmocka_unit_test(a_lamp_fades_with_distance_and_stops_at_walls_but_not_its_own),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(each_error_gives_its_line_and_cause),
        cmocka_unit_test(each_limit_is_exact_and_named),
        cmocka_unit_test(built_in_levels_can_be_won_and_written_out),
        cmocka_unit_test(random_levels_survive_being_written_out),
        cmocka_unit_test(a_damaged_file_is_a_sound_level_or_an_error_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
