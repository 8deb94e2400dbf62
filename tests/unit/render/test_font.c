/* Text in other alphabets, by the pixels that it leaves. */
#include <string.h>

#include "base/random.h"
#include "engine/render/canvas.h"
#include "support.h"

enum { WIDTH = 720, HEIGHT = 48, TOP = 12 };

typedef struct picture {
    hc_color pixels[WIDTH * HEIGHT];
} picture;

static picture first, second;

static const picture *draw(picture *into, hc_pen pen, hc_span text) {
    memset(into, 0, sizeof *into);
    hc_canvas canvas = hc_canvas_over(into->pixels, WIDTH, HEIGHT, 1);
    pen.color = HC_RGB(0xFFFFFF);
    hc_canvas_span(&canvas, 0, TOP, pen, text);
    return into;
}

static bool look_alike(const char *a, const char *b, hc_pen pen) {
    return memcmp(draw(&first, pen, hc_span_of(a)), draw(&second, pen, hc_span_of(b)), sizeof first) == 0;
}

/* The dots of one character, a row to a number. */
typedef struct dots {
    uint16_t rows[24];
} dots;

static dots dots_of(uint32_t codepoint) {
    enum { SIDE = 24 };
    hc_color pixels[SIDE * SIDE] = {0};
    hc_canvas canvas = hc_canvas_over(pixels, SIDE, SIDE, 1);
    hc_text text = {0};
    hc_text_append_codepoint(&text, codepoint);
    hc_canvas_span(&canvas, 0, 8, (hc_pen){.color = HC_RGB(0xFFFFFF)}, hc_text_span(&text));
    dots found = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (!pixels[i]) continue;
        assert_true(i % SIDE < hc_span_width(hc_text_span(&text)));
        found.rows[i / SIDE] |= (uint16_t)(1 << i % SIDE);
    }
    free(text.bytes);
    return found;
}

/* `ranges` is pairs of a first and a last character. */
static void assert_all_differ(const uint_least16_t *ranges) {
    static uint32_t seen[600] = {u'語', ' '}; /* a box, and a blank */
    static dots shapes[HC_COUNT(seen)];
    int count = 0;
    for (; count < 2; count++) shapes[count] = dots_of(seen[count]);
    for (; *ranges; ranges += 2) {
        for (uint32_t codepoint = ranges[0]; codepoint <= ranges[1]; codepoint++, count++) {
            seen[count] = codepoint;
            shapes[count] = dots_of(codepoint);
            for (int i = 0; i < count; i++)
                if (memcmp(&shapes[i], &shapes[count], sizeof *shapes) == 0)
                    fail_msg("U+%04X looks like U+%04X", codepoint, seen[i]);
        }
    }
}

TEST(each_letter_of_an_alphabet_differs_from_the_others_and_from_a_box) {
    assert_all_differ(u"09AZazÀďđſƠơƯưȘțẠỹẀẅ");
    assert_all_differ(u"09ΆΆΈΊΌΌΎΡΣώ");
    assert_all_differ(u"09ЀџҐґ");
    assert_all_differ(u"!/¡¬®¿–—‘’“„†•……‰‰‹›€€№№™™");
    assert_true(look_alike("‚ʼ−‑", ",’–-", (hc_pen){0}));
}

TEST(the_rarer_letters_are_drawn_and_have_capitals) {
    static const char *const CASES[][2] = {
        {"ɓɗƙƴɛɔɖƒɣʋɲǝɩɨʉǥǧǩʒǯǫǹǻǽǿȟȧȳȁȃǆǉǌ", "ƁƊƘƳƐƆƉƑƔƲƝƎƖƗɄǤǦǨƷǮǪǸǺǼǾȞȦȲȀȂǄǇǊ"},
        {"ḍḥḷṃṅṇṛṝṣṭḿḵḽṱḫḛḁṳẓẕ", "ḌḤḶṂṄṆṚṜṢṬḾḴḼṰḪḚḀṲẒẔ"},
        {"ἀἁἄἕἦὧῥὰ\u1F73", "ἈἉἌἝἮὯῬᾺΈ"},
        {"ғқңүұһөәҗҳҷӣӯҙҡҫӑӗӳӕҥҕѣ", "ҒҚҢҮҰҺӨӘҖҲҶӢӮҘҠҪӐӖӲӔҤҔѢ"},
    };
    dots box = dots_of(u'語');
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        assert_true(hc_span_same_letters(hc_span_of(CASES[i][0]), hc_span_of(CASES[i][1])));
        for (int capitals = 0; capitals < 2; capitals++) {
            for (hc_span rest = hc_span_of(CASES[i][capitals]); rest.size;) {
                hc_span same = rest;
                uint32_t codepoint = hc_take_codepoint(&rest), base = hc_take_character(&same).base;
                dots whole = dots_of(codepoint), bare = dots_of(base);
                assert_memory_not_equal(&bare, &box, sizeof box);
                if (base != codepoint) assert_memory_not_equal(&whole, &bare, sizeof bare);
            }
        }
    }
}

TEST(capitals_follow_the_language) {
    static const char *const CASES[][3] = {{"", "Été à Việt-Nam, ёж", "ÉTÉ À VIỆT-NAM, ЁЖ"},
                                           {"", "Παύση οδός προϊόν", "ΠΑΥΣΗ ΟΔΟΣ ΠΡΟΪΟΝ"},
                                           {"", "έ", "Έ"},
                                           {"", "iyi", "IYI"},
                                           {"tr-TR", "iyi ışık", "İYİ IŞIK"}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_text text = {0};
        hc_text_append_capitals(&text, hc_span_of(CASES[i][1]), CASES[i][0]);
        char *capitals = hc_text_finish(&text, NULL);
        assert_true(look_alike(capitals, CASES[i][2], (hc_pen){0}));
        free(capitals);
    }
}

TEST(accents_after_a_letter_draw_as_the_accented_letter_at_every_size) {
    static const char *const PAIRS[][2] = {
        {"Zażółć gęślą", "Zaz\u0307o\u0301łc\u0301 ge\u0328s\u0301la\u0328"},
        {"Nguyễn Việt ở ỰẶ", "Nguye\u0302\u0303n Vie\u0323\u0302t o\u031B\u0309 U\u031B\u0323A\u0323\u0306"},
        {"ệệ", "ê\u0323e\u0302\u0323"},
        {"Șț ďíģ", "S\u0326t\u0326 d\u030Ci\u0301g\u0327"},
        {"Ώρα ΐ", "Ω\u0301ρα ι\u0308\u0301"},
        {"Йёїў", "И\u0306е\u0308і\u0308у\u0306"},
        {"ab c", "\uFEFFa\u00ADb\u200D\u202Fc\uFE0F"},
    };
    for (int i = 0; i < HC_COUNT(PAIRS); i++) {
        assert_int_equal(hc_text_width(PAIRS[i][0]), hc_text_width(PAIRS[i][1]));
        for (int size = 1; size <= 3; size++) {
            assert_true(look_alike(PAIRS[i][0], PAIRS[i][1], (hc_pen){.size = size}));
            assert_true(look_alike(PAIRS[i][0], PAIRS[i][1], (hc_pen){.size = size, .limit = 30 * size}));
        }
    }
    assert_false(look_alike("Viet", "Vie\u0323\u0302t", (hc_pen){0}));
}

TEST(letters_are_the_same_in_either_case_but_not_without_their_accents) {
    assert_true(hc_span_same_letters(hc_span_of("żółć đệ οδός ёжик ґђ"), hc_span_of("ŻÓŁĆ ĐỆ ΟΔΌΣ ЁЖИК ҐЂ")));
    assert_true(hc_span_same_letters(hc_span_of("\u200BAnn\u200D"), hc_span_of("ann")));
    assert_false(hc_span_same_letters(hc_span_of("Zoë"), hc_span_of("Zoe")));
    assert_false(hc_span_same_letters(hc_span_of("Ян"), hc_span_of("Яна")));
}

static void assert_starts_a_character(hc_span rest) {
    if (!rest.size) return;
    uint32_t codepoint = hc_take_codepoint(&rest);
    assert_true(codepoint != HC_BAD_CODEPOINT && !hc_is_attached(codepoint));
}

TEST(text_is_wrapped_and_cut_only_between_characters) {
    static const char *const PIECES[] = {"a",       " ",  "ż", "Щ", "ω", "ễ", "e\u0323\u0302",
                                         "И\u0306", "語", "😀", "—"};
    hc_random lots = hc_random_stream(1, HC_STREAM_PLAY);
    for (int round = 0; round < 300; round++) {
        hc_text built = {0};
        for (int i = 0; i < 30; i++)
            hc_text_append(&built, "%s", PIECES[hc_random_int(&lots, 0, HC_COUNT(PIECES) - 1)]);
        char *text = hc_text_finish(&built, NULL), line[40];
        int width = hc_random_int(&lots, 8, 70);
        for (hc_span rest = hc_span_trim(hc_span_of(text)); rest.size; assert_starts_a_character(rest))
            assert_in_range(hc_span_width(hc_take_wrapped(&rest, width)), 1, width);
        size_t room = (size_t)hc_random_int(&lots, 1, sizeof line);
        assert_starts_a_character(hc_span_of(text + hc_span_clip(hc_span_of(text), room).size));
        hc_format(line, room, "%s", text);
        assert_true(strlen(line) + 4 >= room && strncmp(line, text, strlen(line)) == 0);
        for (hc_span rest = hc_span_of(line); rest.size;)
            assert_int_not_equal(hc_take_codepoint(&rest), HC_BAD_CODEPOINT);
        free(text);
    }
}

TEST(any_heap_of_marks_stays_within_its_line_and_its_width) {
    static const uint_least16_t BASES[] = u" .iyAZЖΏỆữџ語";
    hc_random lots = hc_random_stream(2, HC_STREAM_PLAY);
    for (int round = 0; round < 2000; round++) {
        enum { SIDE = 24 };
        hc_text text = {0};
        if (round % 16) hc_text_append_codepoint(&text, BASES[hc_random_int(&lots, 0, HC_COUNT(BASES) - 2)]);
        for (int i = 0; i <= round % 12; i++)
            hc_text_append_codepoint(&text, (uint32_t)hc_random_int(&lots, 0x300, 0x328));
        hc_color pixels[SIDE * SIDE] = {0};
        hc_canvas canvas = hc_canvas_over(pixels, SIDE, SIDE, 1);
        hc_canvas_span(&canvas, 0, 8, (hc_pen){.color = HC_RGB(0xFFFFFF)}, hc_text_span(&text));
        int width = hc_span_width(hc_text_span(&text));
        assert_in_range(width, 1, 8);
        for (int i = 0; i < SIDE * SIDE; i++)
            if (pixels[i]) assert_true(i % SIDE < width && i / SIDE >= 4 && i / SIDE < 18);
        free(text.bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_letter_of_an_alphabet_differs_from_the_others_and_from_a_box),
        cmocka_unit_test(the_rarer_letters_are_drawn_and_have_capitals),
        cmocka_unit_test(capitals_follow_the_language),
        cmocka_unit_test(accents_after_a_letter_draw_as_the_accented_letter_at_every_size),
        cmocka_unit_test(letters_are_the_same_in_either_case_but_not_without_their_accents),
        cmocka_unit_test(text_is_wrapped_and_cut_only_between_characters),
        cmocka_unit_test(any_heap_of_marks_stays_within_its_line_and_its_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
