#include "support_game.h"

static hc_game *game_down_the_hall(void) {
    hc_game *game = game_in_play(HALL, "");
    hc_game_key(game, HC_LETTER('W'), true);
    while (look_at(game).camera.position.x < 6.3f) run_ticks(game, 1);
    hc_game_key(game, HC_LETTER('W'), false);
    hc_game_mouse_moved(game, 300, 50);
    run_ticks(game, 30);
    return game;
}

TEST(a_reload_keeps_the_place_and_facing) {
    hc_game *game = game_down_the_hall();
    hc_camera before = look_at(game).camera;
    hc_game_reload(game, level_from("name: New\n\n>........\n.........\n.........\n.........\n"));
    run_ticks(game, 5);
    hc_camera after = look_at(game).camera;
    assert_caption(game, "New");
    assert_memory_equal(&before, &after, sizeof before);
    hc_game_destroy(game);
}

TEST(a_place_that_is_wall_or_gone_gives_way_to_the_nearest_free_cell) {
    static const struct {
        const char *level;
        hc_vec2 nearest;
    } CASES[] = {
        {">....####\n#########\n######.##\n#########\n", {6.5f, 2.5f}},
        {">..\n..X\n", {2.5f, 0.5f}},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        hc_game *game = game_down_the_hall();
        hc_game_reload(game, level_from(CASES[i].level));
        assert_near(hc_distance(look_at(game).camera.position, CASES[i].nearest), 0, 0);
        hc_game_destroy(game);
    }
}

TEST(a_fault_shows_until_it_is_mended) {
    hc_game *game = game_in_play(HALL, "");
    uint64_t clear = picture_hash(game);
    hc_game_show_fault(game, "maps/a.level", &(hc_error){.line = 3, .message = "no good"});
    assert_true(picture_hash(game) != clear);
    for (int i = 0; i < 60; i++) hc_game_advance(game, 1);
    assert_string_equal(hc_game_notice(game), "a.level:3: no good");
    hc_game_reload(game, level_from(HALL));
    for (int i = 0; i < 5; i++) hc_game_advance(game, 1);
    assert_string_equal(hc_game_notice(game), "");
    hc_game_destroy(game);
}

TEST(a_reload_during_a_debrief_starts_the_run_over) {
    hc_game *game = game_in_play(">X", "");
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 180);
    hc_game_key(game, HC_LETTER('W'), false);
    choose(game, 1);
    assert_caption(game, "test.level - Debrief");
    hc_game_reload(game, level_from(HALL));
    hc_game_draw(game);
    assert_caption(game, "Hall - Paused");
    hc_game_preview(game, true);
    assert_caption(game, "Hall - Watching");
    hc_game_destroy(game);
}

static long fail_to_load(void *context, const char *name, char *text, size_t capacity) {
    (void)context, (void)name;
    if (capacity) *text = '\0';
    return HC_STORAGE_UNREADABLE;
}

static bool count_save(void *saves, const char *name, const char *text, size_t size) {
    (void)name, (void)text, (void)size;
    return ++*(int *)saves;
}

TEST(files_that_cannot_be_loaded_are_reported_and_never_saved_over) {
    int saves = 0;
    hc_game *game =
        hc_game_create(&(hc_game_desc){.storage = {&saves, fail_to_load, count_save, NULL}}, NULL);
    assert_non_null(strstr(hc_game_notice(game), "save could not be read"));
    choose(game, DIFFICULTY_ROW);
    choose(game, CONTRACTS_ROW);
    choose(game, 0);
    tap_key(game, HC_SCAN_ESCAPE);
    tap_key(game, HC_SCAN_END);
    tap_key(game, HC_SCAN_ENTER);
    say_yes(game);
    assert_non_null(strstr(hc_game_caption(game), "Lost"));
    assert_int_equal(saves, 0);
    hc_game_destroy(game);
}

TEST(a_reload_under_the_pilots_orders_pauses) {
    hc_game *game = game_in_play(HALL, "");
    tap_key(game, HC_LETTER('O'));
    tap_key(game, HC_LETTER('E'));
    assert_screen(game, "Orders");
    hc_game_reload(game, level_from(HALL));
    assert_screen(game, "Paused");
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_keeps_the_place_and_facing),
        cmocka_unit_test(a_place_that_is_wall_or_gone_gives_way_to_the_nearest_free_cell),
        cmocka_unit_test(a_fault_shows_until_it_is_mended),
        cmocka_unit_test(a_reload_under_the_pilots_orders_pauses),
        cmocka_unit_test(a_reload_during_a_debrief_starts_the_run_over),
        cmocka_unit_test(files_that_cannot_be_loaded_are_reported_and_never_saved_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
