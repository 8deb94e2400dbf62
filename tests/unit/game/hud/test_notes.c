/* Hints, the pay and the objective: what the HUD says, and that it keeps clear of touch buttons. */
#include "support_made.h"

#include "game/hud/alarm/alarm_view.h"
#include "game/session/contract.h"

static bool says(hc_game *game, const char *text) { return strstr(drawn_text(game), text); }

static void hold_key(hc_game *game, char letter, int ticks) {
    hc_game_key(game, HC_LETTER(letter), true);
    run_ticks(game, ticks);
    hc_game_key(game, HC_LETTER(letter), false);
}

TEST(a_hint_goes_once_it_is_obeyed_and_read_and_returns_with_the_player) {
    hc_game *game =
        game_in_play("gear: rifle, 2 noisemaker\nhint 1,1: Lure with {throw}.\nhint 3,1-9,1: Go on.\n\n"
                     "############\n#>.........X\n############\n",
                     "");
    run_ticks(game, 20 * HC_TICK_RATE);
    assert_true(says(game, "Lure with"));
    hold_key(game, 'G', 40);
    assert_false(says(game, "Lure with"));
    hold_key(game, 'W', HC_TICK_RATE);
    hold_key(game, 'G', 10 * HC_TICK_RATE);
    assert_int_equal(look_at(game).hud.pack.counts[HC_GEAR_NOISEMAKER], 0);
    assert_true(says(game, "Go on"));
    hold_key(game, 'S', 3 * HC_TICK_RATE);
    assert_true(says(game, "Lure with"));
    hc_game_destroy(game);

    game =
        game_in_play("gear: rifle, 1 noisemaker\nhint 1,1: Lure with {throw}.\n\n#####\n#>..X\n#####\n", "");
    hold_key(game, 'G', 2 * HC_TICK_RATE);
    assert_true(says(game, "Lure with"));
    run_ticks(game, 3 * HC_TICK_RATE);
    assert_false(says(game, "Lure with"));
    hc_game_destroy(game);
}

TEST(the_hud_says_what_a_sighting_cost) {
    disk store = {0};
    hc_game *game = game_as_launched(NULL, &store);
    choose(game, PLAY_ROW);
    int before = hc_contract_standing(&game->session).total;
    assert_true(says(game, hc_phrase_of("Pay %d cr", before).text));
    const hc_world *world = hc_game_world(game);
    hc_guard_report guard;
    assert_true(hc_guard_inspect(world, 0, &guard));
    hc_run_place(&game->session.run,
                 &(hc_camera){hc_along(guard.position, hc_direction(guard.facing), 0.9f), .z = 0.5f});
    for (int i = 0; i < 10 * HC_TICK_RATE && !hc_world_tally(world).times_seen; i++) run_ticks(game, 1);
    int cost = before - hc_contract_standing(&game->session).total;
    assert_true(cost > 0 && says(game, hc_phrase_of("Seen once: -%d", cost).text));
    run_ticks(game, 6 * HC_TICK_RATE);
    assert_false(says(game, "Seen once"));
    hc_game_destroy(game);
}

enum { WIDTH = 195, HEIGHT = 300 };

static int pixels_drawn_in(const hc_canvas *canvas, hc_rect area) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += canvas->pixels[y * canvas->stride + x] != 0;
    return count;
}

TEST(a_wrapped_objective_and_a_pointer_keep_off_the_buttons) {
    static hc_color pixels[WIDTH * HEIGHT];
    hc_game *game =
        game_in_play("on start: objective 3,1 Find the door that is not watched by anybody at all\n\n"
                     "#####\n#>..X\n#####\n",
                     "");
    run_ticks(game, 2);
    hc_scene scene = *game->session.run.current;
    scene.hud.reporter = HC_REPORTER_RUNNER;
    scene.hud.reporter_place = (hc_vec2){1, 9};
    hc_rect top_row = {0, 34, 130, 26}, thumb = {WIDTH - 30, HEIGHT / 2 - 15, 30, 30};
    hc_space space = {2, {top_row, thumb}};
    const hc_world *world = hc_game_world(game);
    hc_hud_desc desc = {.grid = hc_world_grid(world),
                        .scene = &scene,
                        .kinds = hc_world_kinds(world),
                        .level = hc_world_level(world),
                        .space = &space};
    hc_canvas canvas = hc_canvas_over(pixels, WIDTH, HEIGHT, 1);
    hc_hud_draw_objective(&canvas, &desc);
    hc_rect score = space.taken[space.count - 1];
    assert_true(score.y > top_row.y + top_row.height && pixels_drawn_in(&canvas, score) > 0);
    hc_alarm_view_draw(&canvas, &desc);
    assert_true(pixels_drawn_in(&canvas, (hc_rect){thumb.x - 20, thumb.y, 20, thumb.height}) > 100);
    /* Only the tip of its arrow may reach under the button. */
    assert_true(pixels_drawn_in(&canvas, thumb) < 30);
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_goes_once_it_is_obeyed_and_read_and_returns_with_the_player),
        cmocka_unit_test(the_hud_says_what_a_sighting_cost),
        cmocka_unit_test(a_wrapped_objective_and_a_pointer_keep_off_the_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
