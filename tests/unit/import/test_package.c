/* A game as data: game.txt, its paths, its shared lines and its faults. */
#include <stdio.h>

#include "engine/level/level.h"
#include "package/package.h"
#include "support_package.h"

#define ROOM "#####\n#>.X#\n#####\n"
#define HAUNT "######\n#>,GX#\n######\n"
#define GAME(lines) \
    { "game.txt", .bytes = "name: A\nlevels: a.level\n" lines }
#define FILE_OF(name, text) \
    { name, .bytes = (text) }

static void assert_faults(hc_package *package, const char *expected) {
    char *faults = faults_of(package);
    assert_string_equal(faults, expected);
    free(faults);
    hc_package_destroy(package);
}

static hc_span sample(void) {
    static char text[2048];
    FILE *file = fopen(SOURCE_DIR "/tests/samples/game-v1.txt", "rb");
    hc_span read = {text, fread(text, 1, sizeof text, file)};
    fclose(file);
    return read;
}

static hc_package *sample_game(hc_span manifest) {
    return PACKAGE({"game.txt", manifest.start, manifest.size},
                   FILE_OF("levels/gate.level", "name: Gate\n" HAUNT), FILE_OF("levels/crypt.level", HAUNT),
                   FILE_OF("tower.level", HAUNT), FILE_OF("art/title.png", "32x20 102030"),
                   FILE_OF("art/crypt.png", "32x20 302010"), FILE_OF("art/moss.png", "8x8 00ff00"),
                   FILE_OF("notes.txt", "unused"));
}

/* All that a game says, as text. It destroys the game. */
static char *summary_of(hc_package *package) {
    const hc_package_about *about = hc_package_about_of(package);
    char *faults = faults_of(package);
    hc_text text = {0};
    hc_text_append(&text, "%s%s|%s|%s|%s|%s|%s|%06x|%s|%d|%s\n", faults, hc_package_name(package),
                   hc_package_id(package), about->author, about->tagline, about->language, about->picture,
                   about->accent & 0xFFFFFF, about->credits, hc_package_has_extra(package, HC_EXTRA_PILOT),
                   hc_word(hc_package_wording(package), "Robots"));
    for (int i = 0; i <= hc_package_level_count(package); i++) {
        hc_level *level = hc_package_level(package, i, NULL);
        const hc_package_story *story = hc_package_story_at(package, i);
        hc_text_append(&text, "%s|%s|%s|%d\n", level ? hc_package_level_file(package, i) : "", story->text,
                       story->picture, level ? hc_level_count(level, HC_LABEL_ENEMY, 2) : 0);
        hc_level_destroy(level);
    }
    free(faults);
    hc_package_destroy(package);
    return hc_text_finish(&text, NULL);
}

static const char SUMMARY[] =
    "Château des Corbeaux|corbeaux-a9c8b9cc|The Night Shift|Ring twice, then run|fr|art/title.png|40a0e0|"
    "Thank you for playing.\n|1|Fantômes\n"
    "levels/gate.level|Nobody has rung the bell; nobody, \"they say\", for years.\nTonight it rang.\n\fYou "
    "go up.\n||1\n"
    "levels/crypt.level||art/crypt.png|1\ntower.level|||1\n|The bell is silent: for now.\n||0\n";

static void assert_reads_as_sample(hc_span manifest) {
    char *summary = summary_of(sample_game(manifest));
    assert_string_equal(summary, SUMMARY);
    free(summary);
}

TEST(the_sample_of_version_1_opens_whole) { assert_reads_as_sample(sample()); }

static void append_cell(hc_text *text, hc_span cell, char separator, bool always_quotes) {
    bool quotes =
        always_quotes || memchr(cell.start, separator, cell.size) || memchr(cell.start, '"', cell.size);
    if (quotes) hc_text_append(text, "\"");
    for (size_t i = 0; i < cell.size; i++)
        hc_text_append(text, cell.start[i] == '"' ? "%c\"" : "%c", cell.start[i]);
    if (quotes) hc_text_append(text, "\"");
}

typedef struct saved_form {
    char separator; /* 0 for a text editor */
    bool has_two_columns, keeps_colon, always_quotes, shouts;
    const char *line_end;
} saved_form;

static void append_row(hc_text *text, hc_span line, saved_form form) {
    char typed[256];
    hc_span key, value;
    hc_copy_line(typed, sizeof typed, line);
    for (char *c = typed; form.shouts && *c >= 'a' && *c <= 'z'; c++) *c -= 'a' - 'A';
    line = hc_span_of(typed);
    if (!form.separator) {
        hc_text_append(text, "  %s \t", typed);
    } else if (form.has_two_columns && hc_span_split(line, ':', &key, &value) && value.size &&
               *typed != ',') {
        key.size += form.keeps_colon;
        append_cell(text, key, form.separator, form.always_quotes);
        hc_text_append(text, "%c", form.separator);
        append_cell(text, value, form.separator, form.always_quotes);
    } else {
        append_cell(text, line, form.separator, form.always_quotes);
    }
    if (form.separator) hc_text_append(text, "%c%c", form.separator, form.separator);
    hc_text_append(text, "%s", form.line_end);
}

static void append_utf16(hc_text *wide, hc_span text, bool big_endian) {
    while (text.size) {
        uint32_t unit = hc_take_codepoint(&text);
        const uint8_t pair[] = {(uint8_t)(unit >> 8 * big_endian), (uint8_t)(unit >> 8 * !big_endian)};
        hc_text_append_bytes(wide, pair, sizeof pair);
    }
}

TEST(it_reads_the_same_however_it_was_saved) {
    static const char *const ENDS[] = {"\n", "\r\n", "\r", "\r\n\r\n"};
    for (int bits = 0; bits < 64; bits++) {
        saved_form form = {"\0,;\t"[bits & 3], bits & 4, bits & 8, bits & 16, bits & 32, ENDS[bits / 3 % 4]};
        hc_text text = {0}, wide = {0};
        if (bits % 5 < 3) hc_text_append_codepoint(&text, 0xFEFF);
        for (hc_span rest = sample(); rest.size;) append_row(&text, hc_take_line(&rest), form);
        append_utf16(&wide, hc_text_span(&text), bits % 7 < 3);
        assert_reads_as_sample(hc_text_span(bits % 3 ? &text : &wide));
        free(text.bytes);
        free(wide.bytes);
    }
}

TEST(a_long_line_goes_on_in_indented_ones) {
    hc_package *package =
        PACKAGE(GAME("kind ghost: like=hound\n  score=5\n\nstun=7 sprite=g.png,,\n  G: ghost\n"
                     "story 1: One, two,\n    three, four,\n    \"five\". He said: six\n  ending: Done\n"),
                FILE_OF("a.level", ">G.X"), FILE_OF("g.png", "8x8 0"));
    assert_string_equal(hc_package_story_at(package, 0)->text,
                        "One, two, three, four, \"five\". He said: six\n");
    assert_string_equal(hc_package_story_at(package, 1)->text, "Done\n");
    assert_string_equal(hc_package_file_at(package, 2)->name, "g.png");
    hc_package_destroy(package);
}

TEST(text_that_is_not_utf8_is_refused_by_line) {
    assert_faults(PACKAGE(GAME("author: Andr\xE9 \n"), FILE_OF("a.level", ROOM)),
                  "game.txt:3: byte 0xE9 has no place here: save the file as UTF-8 text\n");
}

TEST(a_letter_that_the_font_lacks_is_warned_of) {
    assert_faults(
        PACKAGE(GAME("id: 城\nauthor: Ёж Ώρα Việt\nending: The 城 falls\n"), FILE_OF("a.level", ROOM)),
        "game.txt:5: warning: '城' will show as a box: the font has Latin, Greek and Cyrillic\n");
}

TEST(a_later_version_gets_one_error) {
    assert_faults(PACKAGE(FILE_OF("game.txt", "version: 2\nnew-key: 1\nlevels: gone.level\n")),
                  "game.txt:1: the game is of format version '2', and this Hullcast reads version 1\n");
}

TEST(no_path_leaves_the_folder) {
    static const char *const REFUSED[] = {
        "../a.png",  "..\\a.png", "art/../../a.png", "/a.png",    "\\a.png",       "\\\\server\\a.png",
        "C:\\a.png", "c:a.png",   "file:a.png",      ".. /a.png", "art/.../a.png", "",
        ".",         "art/..",    "a\n.png",         "a\xFF.png"};
    char clean[HC_PACKAGE_PATH_SIZE];
    for (int i = 0; i < HC_COUNT(REFUSED); i++) assert_false(hc_package_path(NULL, REFUSED[i], clean, NULL));
    assert_true(hc_package_path("levels\\a.level", "..\\.\\art//b c.png", clean, NULL));
    assert_string_equal(clean, "art/b c.png");
    assert_false(hc_package_path("levels/a.level", "../../b.png", clean, NULL));
    assert_faults(PACKAGE(GAME("picture: ../b.png\n"),
                          FILE_OF("a.level", "texture t: ../b.png\nwall: t\n" ROOM),
                          FILE_OF("../b.png", "1x1 0")),
                  "game.txt:3: the path '../b.png' leads outside the game's folder\n"
                  "a.level:1: the path '../b.png' leads outside the game's folder\n");
}

TEST(any_path_that_passes_is_clean_and_inside) {
    static const char *const PIECES[] = {"/", "\\", ".", "..",  " ",
                                         "a", "é",  ":", "../", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"};
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    int passed = 0;
    for (int i = 0; i < 20000; i++) {
        char path[512] = "", clean[HC_PACKAGE_PATH_SIZE], again[HC_PACKAGE_PATH_SIZE], framed[300];
        for (int j = i % 14; j >= 0; j--)
            hc_format(path + strlen(path), 40, "%s", PIECES[hc_random_bits(&random) % HC_COUNT(PIECES)]);
        if (!hc_package_path(i % 2 ? "x/y.level" : NULL, path, clean, NULL)) continue;
        hc_format(framed, sizeof framed, "/%s/", clean);
        assert_false(strstr(framed, "/../") || strstr(framed, "/./") || strstr(framed, "//") ||
                     strpbrk(clean, "\\:"));
        assert_true(hc_package_path(NULL, clean, again, NULL));
        assert_string_equal(clean, again);
        passed++;
    }
    assert_true(passed > 2000);
}

TEST(case_slashes_and_accents_in_names_make_no_difference) {
    hc_package *package =
        PACKAGE(FILE_OF("GAME.TXT",
                        "name: A\nlevels: .\\NIVEAUX\\Entrée.level\ntexture a: ART/ÉTÉ one.PNG\nwall: a\n"),
                FILE_OF("niveaux\\entre\u0301e.level", "texture b: ../art/été one.png\nfloor: b\n" ROOM),
                FILE_OF("art/e\u0301te\u0301 one.png", "4x4 ff0000"));
    assert_string_equal(hc_package_file_at(package, 1)->name, "niveaux\\entre\u0301e.level");
    assert_int_equal(hc_package_file_at(package, 2)->role, HC_PACKAGE_PICTURE);
    assert_null(hc_package_file_at(package, 3));
    assert_faults(package, "");
    assert_faults(PACKAGE(GAME("picture: B.PNG\nicon: b.png\n"), FILE_OF("a.level", ROOM),
                          FILE_OF("b.png", "1x1 0"), FILE_OF("B.png", "1x1 0")),
                  "game.txt:3: 'B.PNG' could be 'B.png' or 'b.png': rename one of them\n");
}

TEST(a_level_looks_beside_itself_and_then_at_the_top) {
    hc_package *package = PACKAGE(FILE_OF("game.txt", "name: A\nlevels: one/a.level, two/a.level\n"),
                                  FILE_OF("one/a.level", "texture t: t.png\nwall: t\n" ROOM),
                                  FILE_OF("two/a.level", "texture t: t.png\nwall: t\n" ROOM),
                                  FILE_OF("one/t.png", "1x1 ff0000"), FILE_OF("t.png", "1x1 00ff00"));
    for (int i = 0; i < 2; i++) {
        hc_level *level = hc_package_level(package, i, NULL);
        assert_string_equal(hc_level_texture_file(level, 0), i ? "t.png" : "one/t.png");
        hc_level_destroy(level);
    }
    assert_faults(package, "");
}

static const hc_kind *kind_named(const hc_level *level, const char *name) {
    for (int i = 0; i < level->kinds->count; i++)
        if (strcmp(level->kinds->list[i].name, name) == 0) return &level->kinds->list[i];
    abort();
}

TEST(a_levels_own_lines_lie_over_the_shared_ones) {
    hc_package *package = PACKAGE(
        FILE_OF("game.txt",
                "name: A\nlevels: a.level, b.level\nbrief: Shared\nkind ghost: like=hound score=5 stun=7\n"
                "kind wraith: like=ghost\nG: ghost\nW: wraith\n"),
        FILE_OF("a.level", ">GW.X\n"),
        FILE_OF("b.level", "BRIEF: Own\nKind  Ghost: score=9\nG: medkit\n>GW.X\n"));
    hc_level *first = hc_package_level(package, 0, NULL), *second = hc_package_level(package, 1, NULL);
    assert_string_equal(hc_level_brief(first), "Shared");
    assert_string_equal(hc_level_brief(second), "Own");
    assert_int_equal(kind_named(first, "wraith")->score, 5);
    assert_int_equal(kind_named(second, "wraith")->score, 9);
    assert_int_equal(hc_level_count(second, HC_LABEL_ENEMY, 2), 1);
    assert_false(first->blueprint.atmosphere.stars);
    hc_level_destroy(first);
    hc_level_destroy(second);
    assert_faults(package, "");
}

TEST(every_error_is_listed_once_where_it_was_written) {
    assert_faults(
        PACKAGE(
            FILE_OF("game.txt",
                    "name: A\nlevels: a.level, b.level, c.levle\npictrue: t.png\n\nfog: blakc\n"
                    "colors: acent=#fff\nstory b.levl: Once\nword gaurd: ghost\nicon: t.png\nJust words\n"),
            FILE_OF("a.level", "// A note\n\ntexture t: art/u.png\nW: wall=stonee\n#>.W#\n"),
            FILE_OF("b.level", "name: B\n\n#>.X#\n###\n"), FILE_OF("c.level", ROOM),
            FILE_OF("art/t.png", "1x1 0")),
        "game.txt:2: there is no file 'c.levle'; did you mean 'c.level'?\n"
        "game.txt:3: unknown key 'pictrue'; did you mean 'picture'?\n"
        "game.txt:5: 'blakc' is not a colour: write #rgb or #rrggbb\n"
        "game.txt:6: 'acent' sets no colour: write accent=#e0a040, text= or panel=; did you mean 'accent'?\n"
        "game.txt:7: 'b.levl' is not one of the levels; did you mean 'b.level'?\n"
        "game.txt:8: the game has no text 'gaurd'; did you mean 'guard'?\n"
        "game.txt:9: there is no file 't.png'; did you mean 'art/t.png'?\n"
        "game.txt:10: 'Just words' is not 'key: value', and a comment begins with //\n"
        "a.level:3: there is no file 'art/u.png'; did you mean 'art/t.png'?\n"
        "a.level:4: unknown material 'stonee': try panel, brick, stone, or a colour such as #c04030; did you "
        "mean 'stone'?\n"
        "b.level:4: this row has 3 cells and the first, on line 3, has 5: rows must be of one length\n");
}

TEST(a_shared_line_is_warned_of_only_if_no_level_uses_it) {
    assert_faults(
        PACKAGE(FILE_OF("game.txt", "name: A\nlevels: a.level, b.level\nG: hound\nH: hound\nlight: 1\n"),
                FILE_OF("a.level", "light: 0.5\n" ROOM), FILE_OF("b.level", "light: 0.5\nZ: hound\n>G.X\n")),
        "game.txt:4: warning: in every level, this definition has no effect: its character is not in the "
        "grid\n"
        "game.txt:5: warning: this line has no effect: every level has its own\n"
        "b.level:2: warning: this definition has no effect: its character is not in the grid\n");
}

TEST(opening_lists_the_files_and_decodes_none) {
    memory_file files[] = {GAME("picture: t.png\n"),
                           {"a.level", NULL, 9},
                           FILE_OF("t.png", "1x1 0"),
                           FILE_OF("u.png", "1x1 0"),
                           {0}};
    memory_folder folder = {.files = files};
    hc_package *package = package_in(&folder, NULL);
    assert_string_equal(hc_package_file_at(package, 1)->name, "a.level");
    assert_null(hc_package_file_at(package, 3));
    assert_string_equal(hc_package_first_error(package)->error.message, "it is not here yet");
    hc_package_destroy(package);
    files[1] = (memory_file)FILE_OF("a.level", "texture u: u.png\n" ROOM);
    package = package_in(&folder, NULL);
    assert_string_equal(hc_package_file_at(package, 3)->name, "u.png");
    hc_package_destroy(package);
    assert_int_equal(folder.decodes, 0);
    assert_int_equal(folder.closes, 2);
}

TEST(a_grid_map_is_a_level_with_the_shared_lines) {
    hc_package *package = PACKAGE(FILE_OF("game.txt", "name: A\nlevels: maze.csv\nbrief: Shared\n"),
                                  FILE_OF("maze.csv", "1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n"));
    hc_level *level = hc_package_level(package, 0, NULL);
    assert_string_equal(hc_level_brief(level), "Shared");
    hc_level_destroy(level);
    assert_faults(package, "");
}

TEST(the_limits_are_refused_before_anything_is_read) {
    static char names[HC_MAX_PACKAGE_LEVELS + 1][16];
    static memory_file files[HC_MAX_PACKAGE_LEVELS + 3];
    for (int count = HC_MAX_PACKAGE_LEVELS; count <= HC_MAX_PACKAGE_LEVELS + 1; count++) {
        hc_text text = {0};
        hc_text_append(&text, "name: A\nlevels:");
        for (int i = 0; i < count; i++) {
            hc_format(names[i], sizeof *names, "%d.level", i);
            hc_text_append(&text, " %s,", names[i]);
            files[i + 1] = (memory_file)FILE_OF(names[i], ROOM);
        }
        files[0] = (memory_file){"game.txt", text.bytes, text.size};
        assert_faults(package_of(files),
                      count > 256 ? "game.txt:2: too many levels: the limit is 256\n" : "");
        free(text.bytes);
    }
    memory_folder folder = {(memory_file[]){GAME("picture: big.png\n"),
                                            FILE_OF("a.level", ROOM),
                                            {"big.png", NULL, HC_MAX_PACKAGE_BYTES},
                                            {0}},
                            .reads = 0};
    assert_faults(package_in(&folder, NULL),
                  "game.txt:3: with 'big.png' the game is too large: the limit is 256 MB\n");
    assert_int_equal(folder.decodes, 0);
}

static bool have_one_id(const char *first, const char *second) {
    hc_package *a = PACKAGE(FILE_OF("game.txt", first)), *b = PACKAGE(FILE_OF("game.txt", second));
    const char *id = hc_package_id(a);
    bool same = strcmp(id, hc_package_id(b)) == 0;
    assert_in_range(strlen(id), 8, 24);
    assert_int_equal(strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-"), strlen(id));
    hc_package_destroy(a);
    hc_package_destroy(b);
    return same;
}

TEST(the_id_tells_games_apart_in_any_alphabet) {
    assert_false(have_one_id("name: Замок", "name: Башня"));
    assert_false(have_one_id("name: A very long name, part one", "name: A very long name, part two"));
    assert_true(have_one_id("name: Été", "name: e\u0301te\u0301"));
    assert_true(have_one_id("name: Old\nid: ../x", "name: New\nid: ../x"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_version_1_opens_whole),
        cmocka_unit_test(it_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_long_line_goes_on_in_indented_ones),
        cmocka_unit_test(text_that_is_not_utf8_is_refused_by_line),
        cmocka_unit_test(a_letter_that_the_font_lacks_is_warned_of),
        cmocka_unit_test(a_later_version_gets_one_error),
        cmocka_unit_test(no_path_leaves_the_folder),
        cmocka_unit_test(any_path_that_passes_is_clean_and_inside),
        cmocka_unit_test(case_slashes_and_accents_in_names_make_no_difference),
        cmocka_unit_test(a_level_looks_beside_itself_and_then_at_the_top),
        cmocka_unit_test(a_levels_own_lines_lie_over_the_shared_ones),
        cmocka_unit_test(every_error_is_listed_once_where_it_was_written),
        cmocka_unit_test(a_shared_line_is_warned_of_only_if_no_level_uses_it),
        cmocka_unit_test(opening_lists_the_files_and_decodes_none),
        cmocka_unit_test(a_grid_map_is_a_level_with_the_shared_lines),
        cmocka_unit_test(the_limits_are_refused_before_anything_is_read),
        cmocka_unit_test(the_id_tells_games_apart_in_any_alphabet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
