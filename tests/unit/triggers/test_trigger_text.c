/* Reading triggers: the ways that people type them, each mistake's message and line, and the limits. */
#include <stdio.h>

#include "engine/level/triggers/flags.h"
#include "support.h"

#define GRID \
    "G: door lock=gold\n*: lamp=#fc8 light=0.5\nat 1,1: light=0.5\n" \
    "###########\n" \
    "#>..#G#.g.#\n" \
    "#.*.....m=#\n" \
    "###########\n"

static hc_level *parse(const char *header, hc_error *error) {
    hc_text text = {0};
    hc_text_append(&text, "name: T\n%s\n" GRID, header);
    hc_level *level = hc_level_parse(text.bytes, text.size, error);
    free(text.bytes);
    return level;
}

static uint64_t hash_of(const char *header) {
    hc_error error;
    hc_level *level = parse(header, &error);
    if (!level) fail_msg("%s: %s", header, error.message);
    uint64_t hash = hc_level_hash(level);
    char *text = hc_level_text(level, NULL);
    hc_level *again = level_from(text);
    assert_true(hc_level_hash(again) == hash);
    hc_level_destroy(again);
    hc_level_destroy(level);
    free(text);
    return hash;
}

TEST(however_it_is_typed_it_is_the_same_level_and_writes_back_as_that) {
    static const char *const SAME[][2] = {
        {"on use 3,0: open 5,1; say Hi", "ON  Use 3 , 0 once :OPEN 5, 1;;say   Hi ;\r"},
        {"on enter 7,1-9,2: spawn hound 2,1 west", "on enter 9,2 - 7,1: spawn HOUND 2,1 facing=180"},
        {"on use 3,0 each if a unless b: set c d", "on use 3,0 each time if A and not B: set c, d"},
        {"on use 3,0 if é: set é", "on use 3,0 if É: set e\xCC\x81"},
        {"on start: shut 5,1", "on start: close 4,1-6,2"},
        {"on start: say \"a; b\"; win", "on start: say “a; b”; win"},
        {"on start: teleport 2,1 north", "on start: teleport 2,1 -90"},
        {"on start: light 2,2 off", "on start: light 2,2-2,2 OFF"},
    };
    for (int i = 0; i < HC_COUNT(SAME); i++)
        if (hash_of(SAME[i][0]) != hash_of(SAME[i][1])) fail_msg("%s", SAME[i][1]);
}

TEST(every_part_of_a_trigger_is_in_the_hash) {
    static const char *const ALL[] = {"",
                                      "on use 3,0: open 5,1",
                                      "on use 2,0: open 5,1",
                                      "on use 3,0: shut 5,1",
                                      "on use 3,0 each: open 5,1",
                                      "on use 3,0 if a: open 5,1",
                                      "on use 3,0 if a: open 5,1\nflags: a",
                                      "on use 3,0 if b: open 5,1",
                                      "on use 3,0: say a",
                                      "on use 3,0: say b",
                                      "on use 3,0: light 1,1-3,2 off",
                                      "on use 3,0: light 1,1-3,1 off",
                                      "at 5,1: lock=none",
                                      "at 5,1: lock=switch"};
    uint64_t hashes[HC_COUNT(ALL)];
    for (int i = 0; i < HC_COUNT(ALL); i++) {
        hashes[i] = hash_of(ALL[i]);
        for (int other = 0; other < i; other++)
            if (hashes[i] == hashes[other]) fail_msg("%s", ALL[i]);
    }
}

TEST(text_is_kept_as_it_is_typed) {
    hc_level *level =
        parse("on start: say \"Run,\" she said: 100%s; say \"Τι θέλεις;\"; say 6\" nail; win", NULL);
    assert_string_equal(hc_level_trigger_text(level, 1), "\"Run,\" she said: 100%s");
    assert_string_equal(hc_level_trigger_text(level, 2), "Τι θέλεις;");
    assert_string_equal(hc_level_trigger_text(level, 3), "6\" nail");
    assert_null(hc_level_trigger_text(level, 0));
    assert_null(hc_level_trigger_text(level, 99));
    hc_level_destroy(level);
}

typedef struct slip {
    const char *header;
    int line;
    const char *message;
} slip;

TEST(each_mistake_is_named_with_its_line) {
    static const slip SLIPS[] = {
        {"on uze 3,0: win", 2, "did you mean 'use'"},
        {"on use: win", 2, "a place is missing"},
        {"on use 3;0: win", 2, "'3;0' is not a place"},
        {"on use 30,0: win", 2, "off the grid"},
        {"on use 2,1: win", 2, "it is floor"},
        {"on use 0,0: win", 2, "walls are all round it"},
        {"on enter 3,0: win", 2, "nobody can stand"},
        {"on use 3,0 eahc: win", 2, "did you mean 'each'"},
        {"on use 3,0 once each: win", 2, "only one"},
        {"on use 3,0 if: win", 2, "flag is missing"},
        {"on use 3,0 if a or b: win", 2, "no 'or'"},
        {"on use 3,0 if a unless a: win", 2, "tested twice"},
        {"on use 3,0 if a=1: win", 2, "cannot name a flag"},
        {"on use 3,0:", 2, "no action"},
        {"on kill medkit: win", 2, "not an enemy"},
        {"on take sentry: win", 2, "cannot be picked up"},
        {"on take: win", 2, "a kind or a place is missing"},
        {"on start: win\non start: opne 5,1", 3, "did you mean 'open'"},
        {"on start: open 5,2", 2, "no door at 5,2: the nearest is at 5,1"},
        {"on start: open 5,1 say Hi", 2, "a ; is missing before 'say'"},
        {"on start: say Wait; what?", 2, "double quotes"},
        {"on start: say", 2, "the text is missing"},
        {"on start: spawn huond 2,1", 2, "did you mean 'hound'"},
        {"on start: spawn hound 4,1", 2, "that is a wall"},
        {"on start: spawn hound 9,2", 2, "that is cover"},
        {"on start: spawn survivor 2,1", 2, "cannot be spawned"},
        {"on start: spawn hound 1,1-2,2", 2, "not an area"},
        {"on start: sound dor", 2, "unknown sound 'dor'"},
        {"on start: give sentry", 2, "cannot be given"},
        {"on start: give ammo 0", 2, "from 1 to 999"},
        {"on start: teleport 5,1", 2, "that is a door"},
        {"on start: light 1,1 dim", 2, "'dim' is not a light"},
        {"on start: light 3,0 off", 2, "only wall"},
        {"on start: lamp 1,1 off", 2, "no lamp"},
        {"on start: prompt Hi", 2, "only a use trigger"},
        {"on start: win; lose", 2, "one win or lose"},
        {"flags: a if", 2, "cannot name a flag"},
        {"on enter 2,1: teleport 2,1", 2, "fires itself"},
        {"on start: set a\non set a each: clear a; set a", 3, "fires itself"},
        {"on take ammo each: give ammo", 2, "fires itself"},
        {"on take 8,2 each: spawn medkit 8,2", 2, "fires itself"},
        {"on enter 2,1 each: teleport 7,1\non enter 7,1 each: teleport 2,1", 2, "itself, through line 3"},
        {"on start: set a\non set a: give ammo\non take ammo: teleport 7,1\non enter 7,1-8,2: set a", 3,
         "itself, through lines 4, 5"},
    };
    for (const slip *each = SLIPS; each < SLIPS + HC_COUNT(SLIPS); each++) {
        hc_error error = {0};
        if (parse(each->header, &error) || error.line != each->line || !strstr(error.message, each->message))
            fail_msg("%s\ngave line %d: %s", each->header, error.line, error.message);
    }
}

TEST(what_can_never_happen_is_warned_of) {
    static const slip SLIPS[] = {
        {"on start: set lever\non use 3,0 if levre: win", 3,
         "nothing sets the flag 'levre'; did you mean 'lever'"},
        {"on set a: win", 2, "nothing sets the flag 'a'"},
        {"on start: clear a", 2, "nothing sets"},
        {"on start: set a\non clear a: win", 3, "never fires"},
        {"on kill hound: win", 2, "no such enemy"},
        {"on kill 2,1: win", 2, "no enemy begins there"},
        {"on take 2,1: win", 2, "nothing to take"},
        {"on take rifle: win", 2, "no such thing"},
        {"on start: light 1,1-3,2 on", 2, "no effect"},
        {"at 5,1: lock=switch\nat 1,2: door lock=switch\non start: open 5,1", 10,
         "door at 1,2 has lock=switch"},
        {"flags: a\non use 3,0 if a: spawn hound 2,1\non kill hound: give rifle\non take rifle: win", 0,
         NULL},
        {"kind ghost: like=hound\nkind gem: pickup look=salvage\non alarm: spawn ghost 2,1; give gem", 0,
         NULL},
    };
    for (const slip *each = SLIPS; each < SLIPS + HC_COUNT(SLIPS); each++) {
        hc_error warnings[4] = {0};
        hc_level *level = parse(each->header, warnings);
        if (!level) fail_msg("%s: %s", each->header, warnings->message);
        int count = hc_level_warnings(level, warnings, HC_COUNT(warnings)), found = 0;
        for (int i = 0; each->message && i < count; i++)
            found += warnings[i].line == each->line && strstr(warnings[i].message, each->message);
        if (each->message ? found != 1 : count != 0) fail_msg("%s\ngave %s", each->header, warnings->message);
        hc_level_destroy(level);
    }
}

TEST(a_flag_of_an_earlier_level_is_not_warned_of) {
    hc_level *first = parse("on use 3,0: set Bell", NULL), *second = parse("on start if bell: set two", NULL);
    char *settable = hc_level_settable_flags(first, "zero", NULL);
    assert_int_equal(hc_level_warnings(second, NULL, 0), 1);
    assert_true(hc_level_carry_flags(second, NULL, settable, NULL));
    assert_int_equal(hc_level_warnings(second, NULL, 0), 0);
    char *later = hc_level_settable_flags(second, settable, NULL);
    assert_string_equal(later, "zero bell two");
    free(later);
    free(settable);
    hc_level_destroy(first);
    hc_level_destroy(second);
}

static void assert_limit(const char *format, int most, const char *message) {
    hc_text header = {0};
    hc_error error;
    for (int i = 0; i <= most; i++) {
        if (i == most) {
            hc_level *level = parse(header.bytes, &error);
            if (!level) fail_msg("%s", error.message);
            hc_level_destroy(level);
        }
        hc_text_append(&header, "%.*s%d\n", (int)strlen(format), format, i);
    }
    assert_null(parse(header.bytes, &error));
    assert_int_equal(error.status, HC_ERROR_LIMIT);
    assert_int_equal(error.line, most + 2);
    assert_non_null(strstr(error.message, message));
    free(header.bytes);
}

TEST(the_limits_are_exact) {
    assert_limit("on enter 2,1: say ", HC_MAX_TRIGGERS, "too many triggers");
    assert_limit("on start: set f", HC_MAX_FLAGS, "too many flags");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(however_it_is_typed_it_is_the_same_level_and_writes_back_as_that),
        cmocka_unit_test(every_part_of_a_trigger_is_in_the_hash),
        cmocka_unit_test(text_is_kept_as_it_is_typed),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(what_can_never_happen_is_warned_of),
        cmocka_unit_test(a_flag_of_an_earlier_level_is_not_warned_of),
        cmocka_unit_test(the_limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
