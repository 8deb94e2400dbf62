/* No one slip of a hand costs a player their run, its pay or their gear. */
#include "support_game.h"

#include <stdio.h>

#include "game/campaign/campaign.h"
#include "game/settings/settings.h"
#include "game/ui/theme.h"

enum { PAUSE_SETTINGS_ROW = 2, ABANDON_ROW = 5, ENEMY_MOVEMENT_ROW = 17 };

static disk with_gear(void) {
    disk store = {0};
    FILE *sample = fopen(SOURCE_DIR "/tests/samples/progress-v1.txt", "rb");
    assert_non_null(sample);
    assert_true(fread(store.progress, 1, sizeof store.progress - 1, sample) > 0);
    fclose(sample);
    return store;
}

static hc_game *game_on_job(disk *store, int job) {
    hc_game *game = game_at_title(HALL, store);
    choose(game, CONTRACTS_ROW);
    while (strstr(hc_game_caption(game), "Briefing")) tap_key(game, HC_SCAN_ENTER);
    choose(game, job);
    assert_screen(game, "Play");
    return game;
}

static void abandon(hc_game *game) {
    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, ABANDON_ROW);
    say_yes(game);
    assert_screen(game, "Lost");
}

static uint32_t ticks_of(const hc_game *game) { return hc_world_tally(hc_game_world(game)).ticks; }

static int count_of(const hc_game *game, hc_gear gear) { return look_at(game).hud.pack.counts[gear]; }

static int pixels_of(hc_game *game, hc_color color) {
    hc_screen_image image = hc_game_draw(game);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) count += image.pixels[i] == color;
    return count;
}

/* Only a paid run leaves a loss on the record. */
static void assert_paid_after_reload(hc_game *game, disk *store) {
    uint64_t start = hc_world_hash(hc_game_world(game));
    run_ticks(game, 30);
    game = game_reloaded(game, store);
    tap_key(game, HC_SCAN_ENTER);
    assert_int_equal(hc_world_hash(hc_game_world(game)), start);
    long losses = saved(store, "lost");
    abandon(game);
    assert_int_equal(saved(store, "lost"), losses + 1);
    hc_game_destroy(game);
}

TEST(play_after_a_reload_is_the_same_contract_with_the_same_gear) {
    for (int job = 0; job < HC_BOARD_JOBS; job++) {
        disk veteran = with_gear(), newcomer = {0};
        hc_game *game = game_on_job(&veteran, job);
        assert_int_equal(count_of(game, HC_GEAR_PISTOL), 1);
        assert_paid_after_reload(game, &veteran);
        assert_paid_after_reload(game_on_job(&newcomer, job), &newcomer);
    }
}

TEST(a_second_try_survives_a_reload_too) {
    disk store = with_gear();
    hc_game *game = game_on_job(&store, 1);
    abandon(game);
    tap_key(game, HC_LETTER('R'));
    assert_paid_after_reload(game, &store);
}

TEST(a_reloaded_contract_pays_once) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    for (int round = 0; round < 2; round++) {
        game = game_reloaded(game, &store);
        tap_key(game, HC_SCAN_ENTER);
        assert_int_equal(play_for(game, 400), HC_OUTCOME_WON);
        assert_int_equal(saved(&store, "won"), 1);
        assert_true(saved(&store, "credits") >= 300);
    }
    hc_game_destroy(game);
}

/* With a full pack, by the core. The pack's rows are the rifle, rounds and medkits. */
static hc_game *game_by_the_core(void) {
    hc_game *game = game_in_play("m: medkit\n\n##############\n#>mmmmmmmmm@##\n#X############\n", "");
    hc_game_key(game, HC_LETTER('W'), true);
    run_ticks(game, 400);
    hc_game_key(game, HC_LETTER('W'), false);
    run_ticks(game, 30);
    assert_int_equal(look_at(game).hud.prompt, HC_PROMPT_NO_ROOM);
    return game;
}

TEST(use_takes_the_core_and_not_what_was_dropped_for_it) {
    hc_game *game = game_by_the_core();
    int medkits = count_of(game, HC_GEAR_MEDKIT), cells = hc_gear_about(HC_GEAR_CORE)->bulk;
    for (int dropped = 1; dropped <= cells; dropped++) {
        static const int KEYS[] = {HC_SCAN_TAB,   HC_SCAN_END,   HC_SCAN_UP,
                                   HC_SCAN_RIGHT, HC_SCAN_ENTER, HC_SCAN_TAB};
        for (int i = 0; i < HC_COUNT(KEYS); i++) {
            tap_key(game, KEYS[i]);
            run_ticks(game, 10);
        }
        tap_key(game, HC_LETTER('E'));
        run_ticks(game, 10);
        assert_int_equal(count_of(game, HC_GEAR_MEDKIT), medkits - dropped);
        assert_int_equal(count_of(game, HC_GEAR_CORE), dropped == cells);
    }
    hc_game_destroy(game);
}

static void click(hc_game *game, hc_vec2 at) {
    hc_game_mouse_at(game, at.x, at.y);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, true);
    hc_game_mouse_button(game, HC_MOUSE_LEFT, false);
}

static void click_twice(hc_game *game, hc_vec2 at, bool by_touch) {
    for (int i = 0; i < 2; i++) {
        (by_touch ? tap_screen : click)(game, at);
        run_ticks(game, 8);
    }
}

TEST(a_double_click_on_the_title_takes_no_job) {
    int boards = 0;
    for (int y = 100; y < 400; y += 14) {
        hc_game *game = game_at_title(HALL, NULL);
        click_twice(game, (hc_vec2){200, (float)y}, y / 14 % 2);
        assert_string_not_equal(hc_game_level_name(game), "training");
        assert_null(strstr(hc_game_level_name(game), "ship:"));
        boards += strstr(hc_game_caption(game), " - Contracts") != NULL;
        hc_game_destroy(game);
    }
    assert_true(boards > 0);
}

TEST(the_teaching_job_stays_on_the_board_after_a_loss) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    abandon(game);
    hc_game_destroy(game);
    game = game_on_job(&store, 0);
    assert_string_equal(hc_game_level_name(game), "training");
    hc_game_destroy(game);
}

/* Backs out of whatever is showing. */
static void return_to_play(hc_game *game) {
    for (int i = 0; i < 6 && strstr(hc_game_caption(game), " - "); i++) tap_key(game, HC_SCAN_ESCAPE);
    assert_null(strstr(hc_game_caption(game), " - "));
}

static void slip(hc_game *game, hc_random *random) {
    int kind = hc_random_int(random, 0, 3), times = hc_random_int(random, 1, 2);
    int key = hc_random_int(random, HC_LETTER('A'), HC_SCAN_UP);
    hc_pad_button button = (hc_pad_button)hc_random_int(random, 0, HC_PAD_BUTTON_COUNT - 1);
    hc_vec2 at = {hc_random_float(random, 100, 540), hc_random_float(random, 0, 400)};
    while (times--) {
        if (kind == 0) tap_key(game, hc_random_int(random, 0, 3) ? key : HC_SCAN_ENTER);
        else if (kind == 1) tap_pad(game, button);
        else (kind == 2 ? tap_screen : click)(game, at);
        run_ticks(game, 1);
    }
}

/* Any key, button, click or tap, once or twice, in play and on any row of the Paused screen. */
TEST(no_press_or_double_press_ends_restarts_or_unpays_a_contract) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    disk before = store;
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int round = 0; round < 600; round++) {
        hc_game_advance(game, 0.02);
        uint32_t ticks = ticks_of(game);
        if (round % 3) tap_key(game, HC_SCAN_ESCAPE);
        for (int row = round % 3 ? hc_random_int(&random, 0, 6) : 0; row > 0; row--)
            tap_key(game, HC_SCAN_DOWN);
        /* A player who is paused has had time to look. */
        for (int i = 0; round % 3 && i < 3; i++) hc_game_advance(game, 0.2);
        slip(game, &random);
        return_to_play(game);
        assert_true(ticks_of(game) >= ticks);
        assert_string_equal(store.progress, before.progress);
    }
    abandon(game);
    assert_int_equal(saved(&store, "lost"), 1);
    hc_game_destroy(game);
}

TEST(r_when_paused_keeps_the_run_and_so_does_closing_the_window) {
    hc_game *game = game_in_play(HALL, "");
    run_ticks(game, 60);
    uint64_t world = hc_world_hash(hc_game_world(game));
    tap_key(game, HC_SCAN_ESCAPE);
    for (int i = 0; i < 3; i++) tap_key(game, HC_LETTER('R'));
    tap_key(game, HC_SCAN_ENTER);
    hc_game_request_close(game, false);
    hc_game_request_close(game, false);
    tap_key(game, HC_SCAN_ENTER);
    return_to_play(game);
    assert_int_equal(hc_world_hash(hc_game_world(game)), world);
    assert_false(hc_game_wants(game) & HC_WANT_QUIT);
    hc_game_request_close(game, false);
    say_yes(game);
    assert_true(hc_game_wants(game) & HC_WANT_QUIT);
    hc_game_destroy(game);
}

/* The setting is changed on the Paused screen, or was off before the job was taken. */
static long pay_with_still_enemies(bool beforehand, int answer) {
    disk store = {0};
    snprintf(store.text, sizeof store.text, "%s", beforehand ? "enemy-movement: off" : "");
    hc_game *game = game_on_job(&store, 0);
    if (!beforehand) {
        tap_key(game, HC_SCAN_ESCAPE);
        choose(game, PAUSE_SETTINGS_ROW);
        choose(game, ENEMY_MOVEMENT_ROW);
    }
    run_ticks(game, 1);
    assert_screen(game, "Question");
    choose(game, answer);
    return_to_play(game);
    assert_int_equal(play_for(game, 400), HC_OUTCOME_WON);
    hc_game_destroy(game);
    return saved(&store, "credits");
}

TEST(still_enemies_cost_the_pay_only_after_a_yes) {
    assert_true(pay_with_still_enemies(false, 0) >= 300);
    assert_true(pay_with_still_enemies(true, 0) >= 300);
    assert_int_equal(pay_with_still_enemies(false, 1), 0);
}

typedef struct ink {
    int at_start, later, paused;
} ink;

static ink ink_with(const char *header, int width, int height) {
    char level[1024];
    snprintf(level, sizeof level, "name: Story\n%s\n\n#######\n#>...X#\n#######\n", header);
    hc_game *game = game_in_play(level, "");
    assert_true(hc_game_resize(game, width, height, NULL));
    tap_screen(game, (hc_vec2){1, 1});
    run_ticks(game, 1);
    ink seen = {.at_start = pixels_of(game, HC_INK)};
    run_ticks(game, 30 * HC_TICK_RATE);
    seen.later = pixels_of(game, HC_INK);
    hc_game_interrupt(game);
    seen.paused = pixels_of(game, HC_INK);
    hc_game_destroy(game);
    return seen;
}

TEST(the_brief_shows_beside_a_hint_and_again_when_paused) {
    static const int SIZES[][2] = {{640, 400}, {360, 640}, {375, 553}, {844, 390}};
#define BRIEF "brief: The gate groans shut behind you.\n"
#define HINT "hint 1,1: Walk with {move}."
    for (int i = 0; i < HC_COUNT(SIZES); i++) {
        ink bare = ink_with("", SIZES[i][0], SIZES[i][1]), brief = ink_with(BRIEF, SIZES[i][0], SIZES[i][1]);
        ink both = ink_with(BRIEF HINT, SIZES[i][0], SIZES[i][1]);
        int words = brief.at_start - bare.at_start;
        assert_true(words > 100 && both.later > bare.later);
        assert_int_equal(both.at_start - both.later, words);
        assert_int_equal(both.paused - bare.paused, words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_after_a_reload_is_the_same_contract_with_the_same_gear),
        cmocka_unit_test(a_second_try_survives_a_reload_too),
        cmocka_unit_test(a_reloaded_contract_pays_once),
        cmocka_unit_test(use_takes_the_core_and_not_what_was_dropped_for_it),
        cmocka_unit_test(a_double_click_on_the_title_takes_no_job),
        cmocka_unit_test(the_teaching_job_stays_on_the_board_after_a_loss),
        cmocka_unit_test(no_press_or_double_press_ends_restarts_or_unpays_a_contract),
        cmocka_unit_test(r_when_paused_keeps_the_run_and_so_does_closing_the_window),
        cmocka_unit_test(still_enemies_cost_the_pay_only_after_a_yes),
        cmocka_unit_test(the_brief_shows_beside_a_hint_and_again_when_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
