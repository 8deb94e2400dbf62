/* Every mistake in level text is named in one go, with the nearest right word, and nothing else is. */
#include <stdio.h>

#include "base/nearest.h"
#include "engine/level/faults.h"
#include "support.h"

enum { MOST = 64 };

static bool load_unless_lost(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)context;
    if (strstr(file, "lost")) return hc_fail(error, HC_ERROR_SYSTEM, "no such file");
    *bitmap = (hc_bitmap){1, 1, hc_allocate(1, sizeof(hc_color), error)};
    bitmap->pixels[0] = HC_RGB(0x808080);
    return true;
}

static bool read_lost(void *context, const char *file, hc_pcm *pcm, hc_error *error) {
    (void)context, (void)file, (void)pcm;
    return hc_fail(error, HC_ERROR_SYSTEM, "no such file");
}

static int faults_in(const char *text, hc_error faults[MOST]) {
    return hc_level_faults(hc_span_of(text),
                           &(hc_texture_loader){.load = load_unless_lost, .load_sound = read_lost}, faults,
                           MOST);
}

TEST(the_nearest_word_is_a_slip_away) {
    static const char *const WORDS[] = {"health", "height", "key-gold", "sprite", "épée", "up", NULL};
    static const char *const CASES[][2] = {
        {"helth", "health"},  {"hieght", "height"}, {"KEY_GOLD", "key-gold"},
        {"gold", "key-gold"}, {"spr", "sprite"},    {"epee", "épée"},
        {"dragon", ""},       {"on", ""},           {"", ""}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_nearest nearest = hc_nearest_to(hc_span_of(CASES[i][0]));
        hc_nearest_offer_all(&nearest, WORDS);
        assert_string_equal(nearest.word, CASES[i][1]);
    }
}

TEST(a_suggestion_fits_in_a_full_message) {
    hc_error error;
    hc_fail(&error, HC_ERROR_FORMAT, "%300s", "x");
    hc_suggest(hc_span_of("helth"), (const char *[]){"health", NULL}, &error);
    hc_span cause;
    assert_true(hc_span_is(hc_suggestion_in(&error, &cause), "health"));
}

TEST(each_mistake_is_named_and_none_that_follows_from_it) {
    static const struct {
        const char *text, *expected[5]; /* "LINE part of the message" */
    } CASES[] = {
        {">.X", {0}},
        {"kind ghost: like=hund helth=9 zzz=1 health-x\nG: gost\n>G",
         {"1 'hound'?", "1 'health'?", "1 'zzz'", "1 'health-x'", "2 'ghost'?"}},
        {"kind ghost: like=qqq helth=9\nkind king: like=ghost\nG: ghost\nK: king\n>GK",
         {"1 'qqq'", "1 'health'?"}},
        {"kind ghost: liek=hound\nG: ghost\n>G", {"1 'like'?"}},
        {"kind ghost: health=3\nG: ghost facing=nort\n>G", {"1 new kind", "2 'north'?"}},
        {"G: ghost\nkidn ghost: like=hound helth=2\n>G", {"2 'kind'?", "2 'health'?"}},
        {"G: ghost\ncreature ghost: like=hound\n>G", {"2 unknown key"}},
        {"G: ghost\nfog #000\nkind ghost: like=hound\nlihgt: 1\n>G", {"2 colon", "4 'light'?"}},
        {"G: ghost\nkind ghost like=hound\n>G", {"2 colon"}},
        {"texture a: lost.png\ntexture b: art/lost too.png\nwall: a\n#: wall=b#f00 hieght=2\n#>#",
         {"1 lost.png", "2 lost too.png", "4 'height'?"}},
        {"texture moss: moss.png\nwall: mos#f00\nfloor: tile#ff\n>", {"2 'moss'?", "3 '#ff'"}},
        {"S: qqq\n#S#", {"1 'qqq'"}},
        {"####\n#>?..#\n#?..!#\n######\n#####", {"2 '?'", "2 this row", "3 '!'", "5 this row"}},
        {"at 9,9: light=1\nhint 8,8: Far.\n>", {"1 off the grid", "2 off the grid"}},
        {"\xEF\xBB\xBFnmae: A\r\nfog: red\r\n\r\n>\r\n", {"1 'name'?", "2 'red'"}},
        {"name: \x01\nnmae: A\n>", {"1 not text"}},
        {"on use 0,0 eech: opne 2,0; say Hi; spawn qqq 1,0; open 3,0\n#>D.",
         {"1 'each'?", "1 'open'?", "1 'qqq'", "1 no door at 3,0"}},
        {"on qqq: prompt Pull\non entr 9,9: give rifel\n>",
         {"1 'qqq'", "2 'enter'?", "2 '9,9'", "2 'rifle'?"}},
        {"G: qqq\non start: open 1,0; sya Hi\n>G", {"1 'qqq'", "2 'say'?"}},
        {"kind bow: like=qqq\nsound a: lost.wav\non start: give bow; sound a\n>", {"1 'qqq'", "2 lost.wav"}},
        {"on start: wim\n###\n#.#", {"1 'win'?", "2 no start"}},
        {"on set a each: clear a\non clear a each: set a\nnmae: A\n>", {"1 itself", "3 'name'?"}},
        {"gear: rifel, 9 qqq, medkt\n>", {"1 'rifle'?", "1 'qqq'", "1 'medkit'?"}},
        {"", {"1 no grid"}},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_error faults[MOST];
        int count = faults_in(CASES[i].text, faults), expected = 0, met = 0;
        for (; expected < HC_COUNT(CASES[i].expected) && CASES[i].expected[expected]; expected++) {
            const char *wanted = CASES[i].expected[expected];
            met += expected < count && faults[expected].line == *wanted - '0' &&
                   strstr(faults[expected].message, wanted + 2);
        }
        if (met == expected && count == expected) continue;
        for (int j = 0; j < count; j++) print_error("%d: %s\n", faults[j].line, faults[j].message);
        fail_msg("in:\n%s", CASES[i].text);
    }
}

/* A word after a ~ may be spoilt. */
static const char SPOILABLE[] = "~name: Crypt\n"
                                "~texture moss: moss.png\n"
                                "wall: ~moss\n"
                                "G: ~ghost ~facing=west\n"
                                "kind ghost: like=~hound ~health=90 ~sight=2\n"
                                "~kind wraith: like=ghost\n"
                                "kind coin: like=~salvage ~score=5\n"
                                "W: ~wraith ~difficulty=2\n"
                                "B: ~door lock=~silver\n"
                                "C: ~coin\n"
                                "at 1,1: floor=~brick ~light=0.5\n"
                                "~ceiling: stone\n"
                                "########\n#>GWBCX#\n########\n";

TEST(any_mix_of_spoilt_words_gives_one_fault_each) {
    hc_random random = hc_random_stream(18, 0);
    for (int round = 0; round < 40; round++) {
        char text[2 * sizeof SPOILABLE], *end = text;
        int lines[MOST], spoilt = 0, line = 1;
        for (const char *at = SPOILABLE; *at; at++) {
            line += *at == '\n';
            if (*at != '~') *end++ = *at;
            if (*at != '~' || hc_random_int(&random, 0, 3)) continue;
            /* A slip, or nothing like the word. */
            end += sprintf(end, "%s", hc_random_int(&random, 0, 1) ? "q" : "qqqqq");
            lines[spoilt++] = line;
        }
        *end = '\0';
        hc_error faults[MOST];
        int count = faults_in(text, faults), met = 0;
        for (int i = 0; i < spoilt; i++) met += met < count && faults[met].line == lines[i];
        if (met == count && count == spoilt) continue;
        for (int j = 0; j < count; j++) print_error("%d: %s\n", faults[j].line, faults[j].message);
        fail_msg("in:\n%s", text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_word_is_a_slip_away),
        cmocka_unit_test(a_suggestion_fits_in_a_full_message),
        cmocka_unit_test(each_mistake_is_named_and_none_that_follows_from_it),
        cmocka_unit_test(any_mix_of_spoilt_words_gives_one_fault_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
