/* Whatever level text says either has an effect or is named. */
#include <stdio.h>

#include "engine/level/effects.h"
#include "support.h"

#define ROOM "\n#######\n#>gkD.#\n#=oP.X#\n#######\n"

static int count_warnings(const char *text, hc_error *first) {
    hc_level *level = level_from(text);
    int count = hc_level_warnings(level, first, 1);
    hc_level_destroy(level);
    return count;
}

TEST(what_has_no_effect_is_named_with_its_line) {
    static const struct {
        const char *header, *start;
    } CASES[] = {
        {"g: sentry color=#f00", "color has no effect"},
        {"g: wall=brick", "wall has no effect"},
        {"g: height=2", "height has no effect"},
        {".: tile=7", "tile has no effect"},
        {"#: lock=gold", "lock has no effect"},
        {"=: vent", "vent has no effect"},
        {"#: floor=tile", "floor has no effect"},
        {"#: ceiling=sky", "ceiling has no effect"},
        {"#: light=0.5", "light has no effect"},
        {".: reach=3", "reach has no effect"},
        {"D: lamp=#fc8", "lamp has no effect"},
        {"D: facing=north", "facing has no effect"},
        {"k: key-gold facing=north", "facing has no effect"},
        {"X: difficulty=3", "difficulty has no effect"},
        {">: up-to=1", "up-to has no effect"},
        {"D: difficulty=3", "difficulty has no effect"},
        {"g: difficulty=3 up-to=2", "the thing is never there"},
        {"#: wall=brick#f00 color=#0f0", "the colour in wall has no effect"},
        {"ceiling: sky#f00", "the colour in ceiling has no effect"},
        {"D: ceiling=sky#f00", "the colour in ceiling has no effect"},
        {"D: lamp=0\nlight: 0.5", "lamp has no effect"},
        {"Q: wall=brick", "this definition has no effect"},
        {"at 5,1: wall=brick", "wall has no effect"},
        {"at 0,0-6,3: reach=2", "reach has no effect"},
        {"at 2,1: hound\nat 2,1: scout", "hound has no effect"},
        {"D: lock=red\nat 4,1: lock=gold", "lock has no effect"},
        {"countdown: 30", "countdown has no effect"},
        {"rescue: escort", "rescue has no effect"},
        {"sky: #48f", "sky has no effect"},
        {"fog: #fff\nfog-distance: 0", "fog has no effect"},
        {"floor: tile\n.: floor=grate", "floor has no effect"},
        {"wall: brick\n#: wall=hull\nP: wall=hull", "wall has no effect"},
        {"hint 0,0-6,0: Hello.", "this hint has no effect"},
        {"hint 1,1: Hello.\nhint 1,1-2,1: Goodbye.", "this hint has no effect"},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[256];
        hc_error first = {0};
        snprintf(text, sizeof text, "name: Room\n%s\n" ROOM, CASES[i].header);
        int count = count_warnings(text, &first);
        if (count != 1 || first.line != 2 ||
            strncmp(first.message, CASES[i].start, strlen(CASES[i].start)) != 0)
            fail_msg("'%s' gives %d warnings, from line %d: %s", CASES[i].header, count, first.line,
                     first.message);
    }
}

TEST(warnings_come_in_the_order_of_the_text_and_all_are_counted) {
    hc_level *level = level_from("hint 0,0: Hello.\ng: sentry wall=brick color=#f00\ncountdown: 5\n" ROOM);
    hc_error warnings[3];
    assert_int_equal(hc_level_warnings(level, NULL, 0), 4);
    assert_int_equal(hc_level_warnings(level, warnings, 3), 4);
    assert_int_equal(warnings[0].line, 1);
    assert_string_equal(warnings[1].message, "wall has no effect: it is for walls, doors and cover");
    assert_string_equal(warnings[2].message, "color has no effect: it is for walls, doors and cover");
    hc_level_destroy(level);
}

/* Of the cells and things, without what cannot be seen or met. */
static uint64_t substance_of(const hc_level *level) {
    uint64_t hash = 0;
    for (int y = -1; y <= level->grid->height; y++) {
        for (int x = -1; x <= level->grid->width; x++) {
            hc_cell cell = *hc_grid_cell(level->grid, x, y);
            if (cell.shape == HC_SHAPE_OPEN) cell.wall = cell.tile = 0;
            if (cell.flags & HC_CELL_FULL) cell.floor = cell.ceiling = cell.light = 0;
            hash = hc_hash_bytes(hash, &cell, sizeof cell);
        }
    }
    for (int i = -1; i < level->thing_count; i++) {
        const hc_thing *thing = i < 0 ? &level->start : &level->things[i];
        hc_label role = (hc_label)HC_DEFAULT_KINDS.list[thing->type].label;
        bool turns = i < 0 || role == HC_LABEL_ENEMY || role == HC_LABEL_SURVIVOR;
        const int facts[] = {thing->type, i < 0 ? 0 : thing->difficulty, i < 0 ? 0 : thing->up_to,
                             turns ? (int)thing->facing : 0};
        hash = hc_hash_bytes(hash, facts, sizeof facts);
    }
    return hash;
}

TEST(every_property_on_every_cell_changes_the_level_or_is_named) {
    static const char *const PROPERTIES[] = {
        "vent",      "wall=hull", "color=#f00", "height=0.5", "floor=tile",   "ceiling=sky", "light=0.2",
        "lamp=#fc8", "reach=2",   "lock=red",   "facing=33",  "difficulty=3", "up-to=3",     "tile=77"};
    hc_level *plain = level_from("light: 0.5\n" ROOM);
    for (int cell = 7; cell < 21; cell++) {
        for (int i = 0; i < HC_COUNT(PROPERTIES); i++) {
            char text[256];
            snprintf(text, sizeof text, "light: 0.5\nat %d,%d: %s\n" ROOM, cell % 7, cell / 7, PROPERTIES[i]);
            hc_level *level = hc_level_parse(text, strlen(text), NULL);
            if (!level) continue; /* a guard in a vent */
            bool named = hc_level_warnings(level, NULL, 0),
                 changed = substance_of(level) != substance_of(plain);
            if (named == changed) fail_msg("%s:\n%s", named ? "named, but it counts" : "ignored", text);
            hc_level_destroy(level);
        }
    }
    hc_level_destroy(plain);
}

TEST(our_own_levels_give_no_warning_even_as_text) {
    for (int i = 0; i < 40; i++) {
        char name[32];
        snprintf(name, sizeof name, "ship:%d", i);
        hc_level *level = hc_level_builtin(i < 3 ? hc_level_builtin_name(i) : i == 3 ? "maze:1" : name, NULL);
        assert_int_equal(hc_level_warnings(level, NULL, 0), 0);
        assert_true(hc_level_prune(level, NULL));
        char *text = hc_level_text(level, NULL);
        hc_level *again = level_from(text);
        hc_error first;
        if (hc_level_warnings(again, &first, 1)) fail_msg("%s, line %d: %s", name, first.line, first.message);
        assert_true(substance_of(again) == substance_of(level));
        free(text);
        hc_level_destroy(again);
        hc_level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_has_no_effect_is_named_with_its_line),
        cmocka_unit_test(warnings_come_in_the_order_of_the_text_and_all_are_counted),
        cmocka_unit_test(every_property_on_every_cell_changes_the_level_or_is_named),
        cmocka_unit_test(our_own_levels_give_no_warning_even_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
