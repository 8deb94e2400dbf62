/* The level text that contracts use, and the training level, which is written in it. */
#include <stdio.h>

#include "content/hullcast/kinds/ids.h"
#include "engine/level/level.h"
#include "support.h"

static hc_level *sample(void) {
    char text[1024];
    FILE *file = fopen(SOURCE_DIR "/tests/samples/level-v1-contract.level", "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return level_from(text);
}

static void assert_is_the_sample(const hc_level *level) {
    static const uint8_t THINGS[] = {HC_THING_SURVIVOR,   HC_THING_TERMINAL, HC_THING_RIFLE,
                                     HC_THING_PISTOL,     HC_THING_SHOTGUN,  HC_THING_CORE,
                                     HC_THING_NOISEMAKER, HC_THING_MEDKIT,   HC_THING_KEY_GOLD,
                                     HC_THING_EXIT,       HC_THING_BARREL,   HC_THING_REGULATOR};
    assert_true(level->blueprint.escort);
    assert_int_equal(level->blueprint.countdown, 45);
    assert_int_equal(level->thing_count, HC_COUNT(THINGS));
    for (int i = 0; i < HC_COUNT(THINGS); i++) assert_int_equal(level->things[i].type, THINGS[i]);
    for (int difficulty = 1; difficulty <= 4; difficulty++)
        assert_int_equal(hc_level_count(level, HC_LABEL_PICKUP, difficulty),
                         difficulty == 2 || difficulty == 3 ? 7 : 6);
    for (int x = 2; x <= 7; x++)
        assert_int_equal((hc_grid_cell(level->grid, x, 1)->flags & HC_CELL_VENT) != 0, x >= 3 && x <= 6);
    assert_int_equal(HC_SURFACE_MATERIAL(hc_grid_cell(level->grid, 3, 1)->wall), HC_MATERIAL_GRILLE);
    assert_int_equal(hc_grid_cell(level->grid, 4, 3)->lock, HC_KEY_GOLD);
    assert_true(hc_grid_cell(level->grid, 8, 1)->flags & hc_grid_cell(level->grid, 8, 3)->flags &
                HC_CELL_PROP);
    assert_string_equal(hc_level_hint(level, (hc_vec2){1.9f, 1}), "Walk with {move}: mind the café.");
    assert_string_equal(hc_level_hint(level, (hc_vec2){2, 1.5f}), "Open the grille with {use}.");
    assert_null(hc_level_hint(level, (hc_vec2){7.5f, 3.5f}));
    assert_null(hc_level_hint(level, (hc_vec2){0.5f, 0.5f}));
    assert_null(hc_level_hint(level, (hc_vec2){NAN, 1e30f}));
}

TEST(the_sample_reads_as_written_and_so_does_its_text) {
    hc_level *level = sample();
    char *text = hc_level_text(level, NULL);
    hc_level *again = level_from(text);
    assert_is_the_sample(level);
    assert_is_the_sample(again);
    free(text);
    hc_level_destroy(level);
    hc_level_destroy(again);
}

TEST(any_definition_replaces_a_spare_character) {
    hc_level *level = level_from("T: wall=stone\nn: light=0.5\n\n>Tn");
    assert_int_equal(level->thing_count, 0);
    assert_int_equal(hc_grid_cell(level->grid, 1, 0)->shape, HC_SHAPE_SOLID);
    hc_level_destroy(level);
}

TEST(a_mistake_is_named_with_its_line) {
    static const char *const MISTAKES[][2] = {
        {"rescue: carry\n>", "touch or escort"},    {"countdown: 0\n>", "from 1 to 3600"},
        {"countdown: soon\n>", "'soon'"},           {"hint 3: Hello\n>", "'hint 3,4:'"},
        {"hint 0,0-1,0: Hello\n>", "off the grid"}, {"a: ammo up-to=5\n>a", "from 1 to 4"},
    };
    for (int i = 0; i < HC_COUNT(MISTAKES); i++) {
        hc_error error;
        assert_null(hc_level_parse(MISTAKES[i][0], strlen(MISTAKES[i][0]), &error));
        assert_int_equal(error.line, 1);
        if (!strstr(error.message, MISTAKES[i][1])) fail_msg("%s gives: %s", MISTAKES[i][0], error.message);
    }
    const char *stuck = "at 1,0: vent\n>g";
    hc_error error;
    assert_null(hc_level_parse(stuck, strlen(stuck), &error));
    assert_non_null(strstr(error.message, "is in a vent"));
}

TEST(training_teaches_every_action_that_it_needs) {
    static const char *const ACTIONS[] = {"{move}", "{look}",   "{use}",   "{run}",  "{jump}", "{crouch}",
                                          "{fire}", "{reload}", "{throw}", "{heal}", "{pack}", "{gadget}"};
    hc_level *level = hc_level_builtin("training", NULL);
    for (int i = 0; i < HC_COUNT(ACTIONS); i++) {
        bool taught = false;
        for (int text = 1; hc_level_trigger_text(level, text); text++)
            taught |= strstr(hc_level_trigger_text(level, text), ACTIONS[i]) != NULL;
        for (int y = 0; y < level->grid->height; y++) {
            for (int x = 0; x < level->grid->width; x++) {
                const char *hint = hc_level_hint(level, hc_cell_center(x, y));
                taught |= hc_grid_cell(level->grid, x, y)->shape == HC_SHAPE_OPEN && hint &&
                          strstr(hint, ACTIONS[i]);
            }
        }
        if (!taught) fail_msg("no hint teaches %s", ACTIONS[i]);
    }
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_as_written_and_so_does_its_text),
        cmocka_unit_test(any_definition_replaces_a_spare_character),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(training_teaches_every_action_that_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
