#include "support_game.h"

#include <stdio.h>

#include "game/campaign/campaign.h"

enum { PILOT_ROW = 4, ABANDON_ROW = 5, PISTOL_ROW = 0, MEDKIT_ROW = 4 };

static hc_game *game_on_job(disk *store, int job) {
    hc_game *game = game_at_title(HALL, store);
    choose(game, CONTRACTS_ROW);
    assert_screen(game, "Contracts");
    choose(game, job);
    assert_screen(game, "Play");
    return game;
}

static void win(hc_game *game) {
    assert_int_equal(play_for(game, 400), HC_OUTCOME_WON);
    run_ticks(game, 70);
    assert_screen(game, "Won");
}

static void abandon(hc_game *game) {
    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, ABANDON_ROW);
    say_yes(game);
    assert_screen(game, "Lost");
}

TEST(a_contract_pays_and_its_pay_buys_gear_for_the_next) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    assert_string_equal(hc_game_level_name(game), "training");
    win(game);
    long credits = saved(&store, "credits");
    assert_true(credits >= 300);
    assert_int_equal(saved(&store, "won"), 1);
    tap_key(game, HC_SCAN_ENTER);
    run_ticks(game, 30);
    assert_screen(game, "Debrief");
    tap_key(game, HC_SCAN_ENTER);
    assert_screen(game, "Briefing");
    tap_key(game, HC_SCAN_ENTER);
    assert_screen(game, "Contracts");
    assert_int_equal(saved(&store, "credits"), credits);

    choose(game, HC_BOARD_JOBS);
    assert_screen(game, "Shop");
    choose(game, MEDKIT_ROW);
    assert_int_equal(saved(&store, "credits"), credits - hc_shop_offer(MEDKIT_ROW).price);
    hc_game_destroy(game);

    game = game_on_job(&store, 0);
    assert_memory_equal(hc_game_level_name(game), "ship:", 5);
    assert_true(saved(&store, "medkit") > 0);
    assert_int_equal(look_at(game).hud.pack.counts[HC_GEAR_MEDKIT], saved(&store, "medkit"));
    hc_game_destroy(game);
}

static void assert_play_starts(const char *asked_for, disk *store, const char *level) {
    hc_game *game = game_as_launched(asked_for, store);
    choose(game, PLAY_ROW);
    assert_screen(game, "Play");
    assert_string_equal(hc_game_level_name(game), level);
    hc_game_destroy(game);
}

TEST(a_new_players_first_play_is_the_training_contract_until_it_is_won) {
    disk store = {0};
    assert_play_starts("classic", &store, "classic");
    assert_play_starts(NULL, &store, "training");
    hc_game *game = game_as_launched(NULL, &store);
    choose(game, PLAY_ROW);
    win(game);
    assert_true(saved(&store, "credits") >= 300);
    hc_game_destroy(game);
    assert_play_starts(NULL, &store, "deck");
}

TEST(a_job_is_paid_only_once) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    win(game);
    disk paid = store;
    tap_key(game, HC_LETTER('R'));
    win(game);
    assert_string_equal(store.progress, paid.progress);
    hc_game_destroy(game);
}

TEST(abandoning_is_a_loss_and_restarting_is_not) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 1);
    uint64_t start = hc_world_hash(hc_game_world(game));
    run_ticks(game, 30);
    tap_key(game, HC_SCAN_ESCAPE);
    tap_key(game, HC_LETTER('R'));
    say_yes(game);
    assert_int_equal(hc_world_hash(hc_game_world(game)), start);
    assert_int_equal(saved(&store, "lost"), 0);
    abandon(game);
    assert_int_equal(saved(&store, "lost"), 1);
    tap_key(game, HC_LETTER('R'));
    assert_int_equal(hc_world_hash(hc_game_world(game)), start);
    abandon(game);
    tap_key(game, HC_SCAN_ESCAPE);
    assert_screen(game, "Contracts");
    tap_key(game, HC_SCAN_ESCAPE);
    assert_caption(game, "Hall - Title");
    hc_game_destroy(game);
}

/* A practice run leaves no loss on the record. */
static bool is_practice_after(int key, int answer) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    for (int i = 0; i < 2; i++) tap_key(game, key);
    assert_screen(game, "Question");
    choose(game, answer);
    abandon(game);
    hc_game_destroy(game);
    return !strstr(store.progress, "lost: 1");
}

TEST(a_paid_run_is_warned_before_it_becomes_practice) {
    for (const char *letter = "MVO"; *letter; letter++) {
        assert_false(is_practice_after(HC_LETTER(*letter), 0));
        if (*letter != 'O') assert_true(is_practice_after(HC_LETTER(*letter), 1));
    }
}

TEST(a_practice_win_earns_nothing) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    tap_key(game, HC_LETTER('M'));
    say_yes(game);
    tap_key(game, HC_LETTER('M'));
    win(game);
    assert_int_equal(saved(&store, "credits"), 0);
    assert_int_equal(saved(&store, "trained"), 0);
    hc_game_destroy(game);
}

TEST(training_can_be_skipped_and_the_shop_explains_a_refusal) {
    disk store = {0};
    hc_game *game = game_at_title(HALL, &store);
    choose(game, CONTRACTS_ROW);
    choose(game, HC_BOARD_JOBS);
    choose(game, PISTOL_ROW);
    assert_string_equal(hc_game_notice(game), hc_deal_reason(HC_DEAL_NO_MONEY));
    tap_key(game, HC_SCAN_ESCAPE);
    static const int KEYS[] = {HC_SCAN_END,   HC_SCAN_RIGHT, HC_SCAN_ENTER, HC_SCAN_DOWN,
                               HC_SCAN_ENTER, HC_SCAN_ENTER, HC_SCAN_ENTER};
    for (int i = 0; i < HC_COUNT(KEYS); i++) tap_key(game, KEYS[i]);
    assert_int_equal(saved(&store, "trained"), 1);
    assert_memory_equal(hc_game_level_name(game), "ship:", 5);
    hc_game_destroy(game);
}

TEST(a_damaged_save_is_kept_aside_and_a_failed_one_is_reported) {
    static const char DAMAGED[] = "version: 1\ncredits: 9";
    disk store = {0};
    snprintf(store.progress, sizeof store.progress, "%s", DAMAGED);
    hc_game *game = game_at_title(HALL, &store);
    assert_non_null(strstr(hc_game_notice(game), "damaged"));
    assert_string_equal(store.kept_aside, DAMAGED);
    choose(game, CONTRACTS_ROW);
    choose(game, 0);
    store.full = true;
    abandon(game);
    assert_non_null(strstr(hc_game_notice(game), "could not be saved"));
    hc_game_destroy(game);
}

TEST(a_free_run_has_a_debrief_too) {
    disk store = {0};
    hc_game *game = game_at_title("name: Walk\n\n>..X\n", &store);
    tap_key(game, HC_SCAN_ENTER);
    win(game);
    choose(game, 1);
    assert_screen(game, "Debrief");
    tap_key(game, HC_SCAN_ESCAPE);
    assert_screen(game, "Won");
    assert_string_equal(store.progress, "");
    hc_game_destroy(game);
}

TEST(a_ship_is_typed_or_dialled_or_rolled) {
    hc_game *game = game_at_title(HALL, NULL);
    choose(game, SHIP_ROW);
    assert_screen(game, "Any ship");
    static const int KEYS[] = {HC_DIGIT(1),       HC_DIGIT(0),          HC_DIGIT(7),
                               HC_SCAN_BACKSPACE, HC_SCAN_KEYPAD_1 + 2, HC_SCAN_ENTER};
    for (int i = 0; i < HC_COUNT(KEYS); i++) tap_key(game, KEYS[i]);
    assert_screen(game, "Play");
    assert_string_equal(hc_game_level_name(game), "ship:103");

    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, 5);
    say_yes(game);
    choose(game, SHIP_ROW);
    static const hc_pad_button BUTTONS[] = {HC_PAD_UP, HC_PAD_A,    HC_PAD_RIGHT,
                                            HC_PAD_A,  HC_PAD_DOWN, HC_PAD_A};
    for (int i = 0; i < HC_COUNT(BUTTONS); i++) tap_pad(game, BUTTONS[i]);
    assert_string_equal(hc_game_level_name(game), "ship:56");

    tap_key(game, HC_SCAN_ESCAPE);
    choose(game, 5);
    say_yes(game);
    choose(game, SHIP_ROW);
    choose(game, 1);
    choose(game, 0);
    assert_screen(game, "Play");
    assert_string_not_equal(hc_game_level_name(game), "ship:56");
    hc_game_destroy(game);
}

TEST(a_contract_that_the_pilot_wins_is_not_paid) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    tap_key(game, HC_LETTER('O'));
    say_yes(game);
    assert_screen(game, "Pilot");
    for (int second = 0; second < 400 && !hc_world_tally(hc_game_world(game)).outcome; second++)
        run_ticks(game, HC_TICK_RATE);
    run_ticks(game, 70);
    assert_screen(game, "Won");
    assert_int_equal(saved(&store, "credits"), 0);
    assert_int_equal(saved(&store, "won"), 0);
    tap_key(game, HC_LETTER('R'));
    assert_screen(game, "Play");
    hc_game_destroy(game);
}

TEST(taking_over_from_the_pilot_leaves_a_contract_as_practice) {
    disk store = {0};
    hc_game *game = game_on_job(&store, 0);
    for (int swap = 0; swap < 2; swap++) {
        tap_key(game, HC_SCAN_ESCAPE);
        choose(game, PILOT_ROW);
        if (!swap) say_yes(game);
        assert_screen(game, swap ? "Play" : "Pilot");
    }
    win(game);
    assert_int_equal(saved(&store, "credits"), 0);
    hc_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contract_pays_and_its_pay_buys_gear_for_the_next),
        cmocka_unit_test(a_new_players_first_play_is_the_training_contract_until_it_is_won),
        cmocka_unit_test(a_job_is_paid_only_once),
        cmocka_unit_test(abandoning_is_a_loss_and_restarting_is_not),
        cmocka_unit_test(a_paid_run_is_warned_before_it_becomes_practice),
        cmocka_unit_test(a_practice_win_earns_nothing),
        cmocka_unit_test(training_can_be_skipped_and_the_shop_explains_a_refusal),
        cmocka_unit_test(a_damaged_save_is_kept_aside_and_a_failed_one_is_reported),
        cmocka_unit_test(a_free_run_has_a_debrief_too),
        cmocka_unit_test(a_ship_is_typed_or_dialled_or_rolled),
        cmocka_unit_test(a_contract_that_the_pilot_wins_is_not_paid),
        cmocka_unit_test(taking_over_from_the_pilot_leaves_a_contract_as_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
