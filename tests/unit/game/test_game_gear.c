#include "support_game.h"

#include "game/state.h"

static const char ARMOURY[] = "name: Armoury\nn: noisemaker\nm: medkit\np: pistol\n\n"
                              "##############\n"
                              "#>nnmp.......#\n"
                              "##############\n";

static int count_of(const hc_game *game, hc_gear gear) { return look_at(game).hud.pack.counts[gear]; }

/* With the rifle, a pistol, a medkit and two noisemakers, and the rifle in hand. */
static hc_game *armed_game(void) {
    hc_game *game = game_in_play(ARMOURY, "");
    hc_game_key(game, HC_LETTER('W'), true);
    for (int i = 0; i < 300 && look_at(game).hud.prompt != HC_PROMPT_TAKE; i++) run_ticks(game, 1);
    tap_key(game, HC_LETTER('E'));
    run_ticks(game, 40);
    hc_game_key(game, HC_LETTER('W'), false);
    tap_key(game, HC_DIGIT(1));
    run_ticks(game, 60);
    assert_int_equal(count_of(game, HC_GEAR_PISTOL) + count_of(game, HC_GEAR_MEDKIT) +
                         count_of(game, HC_GEAR_NOISEMAKER),
                     4);
    return game;
}

static hc_weapon gun_soon(hc_game *game) {
    run_ticks(game, 60);
    return (hc_weapon)look_at(game).hud.weapon;
}

TEST(keys_wheel_pad_and_touch_all_change_gun) {
    hc_game *game = armed_game();
    tap_key(game, HC_LETTER('Q'));
    assert_int_equal(gun_soon(game), HC_WEAPON_PISTOL);
    hc_game_mouse_wheel(game, 1);
    assert_int_equal(gun_soon(game), HC_WEAPON_RIFLE);
    tap_key(game, HC_DIGIT(3));
    assert_int_equal(gun_soon(game), HC_WEAPON_RIFLE);
    tap_key(game, HC_DIGIT(2));
    assert_int_equal(gun_soon(game), HC_WEAPON_PISTOL);
    tap_pad(game, HC_PAD_RIGHT);
    assert_int_equal(gun_soon(game), HC_WEAPON_RIFLE);
    tap_screen(game, (hc_vec2){380, 292});
    assert_int_equal(gun_soon(game), HC_WEAPON_PISTOL);
    hc_game_destroy(game);
}

TEST(one_press_throws_one_noisemaker_and_r_reloads) {
    hc_game *game = armed_game();
    for (int i = 0; i < 60; i++) {
        hc_game_key(game, HC_LETTER('G'), true);
        run_ticks(game, 1);
    }
    assert_int_equal(count_of(game, HC_GEAR_NOISEMAKER), 1);
    tap_key(game, HC_SCAN_SPACE);
    run_ticks(game, 30);
    int reserve = count_of(game, HC_GEAR_AMMO);
    tap_key(game, HC_LETTER('R'));
    run_ticks(game, 180);
    assert_int_equal(count_of(game, HC_GEAR_AMMO), reserve - 1);
    hc_game_destroy(game);
}

TEST(the_pack_holds_and_drops_while_the_world_goes_on) {
    hc_game *game = armed_game();
    uint32_t ticks = hc_world_tally(hc_game_world(game)).ticks;
    float place = look_at(game).camera.position.x;
    tap_key(game, HC_LETTER('I'));
    assert_caption(game, "Armoury - Pack");
    assert_false(hc_game_wants(game) & HC_WANT_POINTER);
    hc_game_key(game, HC_LETTER('S'), true);
    tap_key(game, HC_SCAN_ENTER);
    assert_int_equal(gun_soon(game), HC_WEAPON_PISTOL);
    assert_int_equal(hc_world_tally(hc_game_world(game)).ticks, ticks + 60);
    assert_near(look_at(game).camera.position.x, place, 0.01);

    uint64_t before = picture_hash(game);
    tap_key(game, HC_SCAN_RIGHT);
    tap_key(game, HC_SCAN_ENTER);
    assert_int_equal(gun_soon(game), HC_WEAPON_RIFLE);
    assert_int_equal(count_of(game, HC_GEAR_PISTOL), 0);
    assert_int_not_equal(picture_hash(game), before);
    tap_key(game, HC_SCAN_TAB);
    assert_caption(game, "Armoury");
    tap_pad(game, HC_PAD_Y);
    assert_caption(game, "Armoury - Pack");
    hc_game_interrupt(game);
    assert_caption(game, "Armoury - Paused");
    hc_game_destroy(game);
}

TEST(a_gun_that_the_level_adds_is_taken_listed_and_dropped) {
    hc_game *game = game_in_play("kind crossbow: like=pistol magazine=3\nw: crossbow\n>w....", "");
    tap_key(game, HC_LETTER('E'));
    assert_int_equal(gun_soon(game), HC_WEAPON_PISTOL);
    assert_int_equal(look_at(game).hud.own_loaded[0], 3);
    tap_key(game, HC_LETTER('I'));
    assert_screen(game, "Pack");
    /* Past the rifle and the rounds, and on to Drop. */
    const int keys[] = {HC_SCAN_DOWN, HC_SCAN_DOWN, HC_SCAN_RIGHT, HC_SCAN_ENTER};
    for (int i = 0; i < HC_COUNT(keys); i++) tap_key(game, keys[i]);
    assert_int_equal(gun_soon(game), HC_WEAPON_RIFLE);
    assert_int_equal(look_at(game).hud.own_counts[0], 0);
    hc_game_destroy(game);
}

static const char *held_soon(hc_game *game) {
    run_ticks(game, 30);
    const hc_kinds *kinds = hc_world_kinds(hc_game_world(game));
    hc_hud hud = look_at(game).hud;
    return kinds->gear[hc_hud_gun(kinds, &hud)].name;
}

TEST(number_keys_and_the_wheel_reach_a_levels_own_weapons) {
    hc_game *game =
        game_in_play("kind rules: pack=no\nkind sword: weapon attack=melee\nkind axe: like=sword slot=1\n"
                     "kind lost: weapon\nkind bow: weapon attack=projectile\nkind wand: weapon slot=9\n"
                     "gear: bow, sword, axe, wand\n>..",
                     "");
    static const struct {
        int digit;
        const char *weapon;
    } PRESSES[] = {{3, "bow"}, {1, "sword"}, {1, "axe"}, {1, "sword"}, {9, "wand"}, {5, "wand"}, {4, "bow"}};
    for (int i = 0; i < HC_COUNT(PRESSES); i++) {
        tap_key(game, HC_DIGIT(PRESSES[i].digit));
        assert_string_equal(held_soon(game), PRESSES[i].weapon);
    }
    hc_game_mouse_wheel(game, -1);
    assert_string_equal(held_soon(game), "wand");
    tap_key(game, HC_LETTER('I'));
    assert_screen(game, "Play");
    hc_game_destroy(game);
}

TEST(messages_name_a_levels_own_things) {
    hc_game *game =
        game_in_play("kind rules: pack=no\nkind arrows: ammo amount=1\nkind bow: weapon ammo=arrows\n"
                     "kind bone-key: key\nkind old-note: pickup look=plant\ngear: bow\n"
                     "A: arrows\nB: bone-key\nN: old-note\n>ABN.",
                     "");
    const hc_message *lines = game->session.run.messages.lines;
    tap_key(game, HC_SCAN_SPACE);
    run_ticks(game, 2);
    assert_string_equal(lines[0].text, "Arrows: none left");
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 90);
    assert_string_equal(lines[2].text, "+1 Arrows");
    assert_string_equal(lines[1].text, "Took the bone key");
    assert_string_equal(lines[0].text, "+ Old note");
    hc_game_destroy(game);
}

TEST(the_pack_lists_the_most_gear_that_a_level_can_have) {
    hc_text text = {0};
    for (int i = HC_GEAR_COUNT; i < HC_MAX_GEAR; i++) hc_text_append(&text, "kind i%d: item look=core\n", i);
    hc_text_append(&text, "gear: rifle, pistol, shotgun, ammo, medkit, noisemaker, salvage");
    for (int i = HC_GEAR_COUNT; i < HC_MAX_GEAR; i++) hc_text_append(&text, ", i%d", i);
    hc_text_append(&text, "\n>.");
    hc_game *game = game_in_play(hc_text_finish(&text, NULL), "");
    tap_key(game, HC_LETTER('I'));
    assert_screen(game, "Pack");
    hc_game_destroy(game);
    free(text.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_wheel_pad_and_touch_all_change_gun),
        cmocka_unit_test(one_press_throws_one_noisemaker_and_r_reloads),
        cmocka_unit_test(the_pack_holds_and_drops_while_the_world_goes_on),
        cmocka_unit_test(a_gun_that_the_level_adds_is_taken_listed_and_dropped),
        cmocka_unit_test(number_keys_and_the_wheel_reach_a_levels_own_weapons),
        cmocka_unit_test(messages_name_a_levels_own_things),
        cmocka_unit_test(the_pack_lists_the_most_gear_that_a_level_can_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
