#include "support_game.h"
#include "support_wolf.h"

enum {
    SECRET_WAY = 107,
    MACHINE_GUN = 50,
    CHEST = 54,
    EXTRA_LIFE = 56,
    VICTORY_TILE = 99,
    HANS = 214,
    FLOORS_ROW = 1
};

/* Every floor is the map, which this frees. */
static hc_game *game_on(hc_wolf_map *map, int floors, int floor) {
    wolf_files files = wolf_build((wolf_recipe){map, .floors = floors});
    hc_wolf3d *data = wolf_open(&files);
    hc_game_desc desc = {hc_wolf3d_level(data, floor, NULL), "wolf3d", data, floor, .sample_rate = 8000};
    hc_game *game = hc_game_create(&desc, NULL);
    wolf_release(&files);
    free(map);
    assert_non_null(game);
    return game;
}

/* A gun and a chest lie on the way to the switch, which is thrown from a floor of this code. */
static hc_wolf_map *corridor(int floor_code) {
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 3, 2, PLAIN_FLOOR, MACHINE_GUN);
    wolf_set(map, 4, 2, PLAIN_FLOOR, CHEST);
    wolf_set(map, 5, 2, floor_code, 0);
    wolf_set(map, 6, 2, ELEVATOR, 0);
    return map;
}

static void walk_on(hc_game *game) {
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 2 * HC_TICK_RATE);
    hc_game_key(game, HC_LETTER('W'), false);
}

static void finish_floor(hc_game *game) {
    walk_on(game);
    tap_key(game, HC_LETTER('E'));
    run_ticks(game, 2 * HC_TICK_RATE);
    hc_game_draw(game);
}

static bool shows(hc_game *game, const char *words) { return strstr(hc_game_caption(game), words) != NULL; }

static hc_carry carry_of(const hc_game *game) { return hc_world_carry(hc_game_world(game), 0); }

TEST(the_next_floor_starts_with_what_was_carried_and_the_bonus) {
    hc_game *game = game_on(corridor(PLAIN_FLOOR), 10, 1);
    choose(game, PLAY_ROW);
    finish_floor(game);
    assert_caption(game, "Episode 1, floor 1 - Won");
    hc_carry left_with = carry_of(game);
    tap_key(game, HC_SCAN_ESCAPE);
    assert_caption(game, "Episode 1, floor 1 - Question");
    tap_key(game, HC_SCAN_ENTER);
    choose(game, 0);
    assert_caption(game, "Episode 1, floor 2");
    assert_int_equal(carry_of(game).best_weapon, 2);
    assert_int_equal(carry_of(game).ammo, left_with.ammo);
    assert_true(carry_of(game).score > left_with.score + 10000);
    hc_game_destroy(game);
}

TEST(the_secret_way_leads_to_the_secret_floor_and_back) {
    hc_game *game = game_on(corridor(SECRET_WAY), 10, 1);
    choose(game, PLAY_ROW);
    finish_floor(game);
    choose(game, 0);
    assert_caption(game, "Episode 1, floor 10");
    finish_floor(game);
    choose(game, 0);
    assert_caption(game, "Episode 1, floor 2");
    hc_game_destroy(game);
}

TEST(the_boss_floor_ends_the_episode_and_has_a_debrief) {
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 4, 2, PLAIN_FLOOR, VICTORY_TILE);
    hc_game *game = game_on(map, 20, 9);
    choose(game, PLAY_ROW);
    finish_floor(game);
    choose(game, 1);
    hc_game_draw(game);
    assert_caption(game, "Episode 1, floor 9 - Debrief");
    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, 0);
    assert_caption(game, "Episode 1, floor 9 - Floors");
    hc_game_destroy(game);
}

/* Walks into Hans until there is no life left. */
static int deaths_until_game_over(int object_on_the_way) {
    hc_wolf_map *map = corridor(PLAIN_FLOOR);
    wolf_set(map, 4, 2, PLAIN_FLOOR, object_on_the_way);
    wolf_set(map, 2, 1, PLAIN_FLOOR, HANS);
    hc_game *game = game_on(map, 10, 2);
    int deaths = 0;
    for (choose(game, PLAY_ROW); !shows(game, "Floors") && deaths < 20; deaths++) {
        assert_int_equal(carry_of(game).best_weapon, 1);
        assert_int_equal(carry_of(game).health, 100);
        if (deaths == 0) walk_on(game);
        for (int second = 0; second < 120 && !shows(game, "Lost"); second++) {
            tap_key(game, HC_SCAN_SPACE);
            run_ticks(game, HC_TICK_RATE);
        }
        hc_game_draw(game);
        assert_caption(game, "Episode 1, floor 2 - Lost");
        choose(game, 0);
    }
    hc_game_destroy(game);
    return deaths;
}

TEST(there_are_three_lives_and_any_that_are_won) {
    assert_int_equal(deaths_until_game_over(0), 3);
    assert_int_equal(deaths_until_game_over(EXTRA_LIFE), 4);
}

TEST(the_picker_reaches_the_last_of_sixty_floors) {
    hc_game *game = game_on(corridor(PLAIN_FLOOR), 60, 1);
    choose(game, FLOORS_ROW);
    tap_pad(game, HC_PAD_LEFT);
    hc_game_draw(game);
    choose(game, 10);
    assert_caption(game, "Episode 6, floor 10");
    hc_game_destroy(game);
}

TEST(digits_choose_weapons_and_keys_turn_at_the_originals_pace) {
    hc_game *game = game_on(corridor(PLAIN_FLOOR), 1, 1);
    choose(game, PLAY_ROW);
    walk_on(game);
    for (int digit = 1; digit <= 4; digit++) {
        tap_key(game, HC_DIGIT(digit));
        run_ticks(game, 2);
        assert_int_equal(look_at(game).hud.weapon, HC_FIRST_SKIN_WEAPON + hc_mini(digit, 3) - 1);
    }
    hc_game_key(game, HC_SCAN_RIGHT, true);
    for (int pace = 1; pace <= 2; pace++) {
        hc_game_key(game, HC_SCAN_LEFT_SHIFT, pace == 2);
        run_ticks(game, 10);
        float before = look_at(game).camera.angle;
        run_ticks(game, HC_TICK_RATE / 2);
        assert_near(hc_wrap_degrees(look_at(game).camera.angle - before), 61 * pace, 0.3);
    }
    hc_game_destroy(game);
}

TEST(a_floor_is_silent_but_for_its_own_sounds_which_end_with_it) {
    hc_game *game = game_on(wolf_room(), 1, 1);
    choose(game, PLAY_ROW);
    for (int i = 0; i < 4; i++) loudness(game);
    walk_on(game);
    assert_true(loudness(game) == 0);
    tap_key(game, HC_SCAN_SPACE);
    run_ticks(game, 20);
    float pair[2];
    hc_game_mix(game, pair, 1);
    assert_true(pair[0] < -0.2f); /* the files' made-up samples are all far below the middle */
    tap_key(game, HC_SCAN_ESCAPE);
    tap_key(game, HC_LETTER('R'));
    say_yes(game);
    hc_game_mix(game, pair, 1);
    assert_true(pair[0] > -0.1f);
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_floor_starts_with_what_was_carried_and_the_bonus),
        cmocka_unit_test(the_secret_way_leads_to_the_secret_floor_and_back),
        cmocka_unit_test(the_boss_floor_ends_the_episode_and_has_a_debrief),
        cmocka_unit_test(there_are_three_lives_and_any_that_are_won),
        cmocka_unit_test(the_picker_reaches_the_last_of_sixty_floors),
        cmocka_unit_test(digits_choose_weapons_and_keys_turn_at_the_originals_pace),
        cmocka_unit_test(a_floor_is_silent_but_for_its_own_sounds_which_end_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
