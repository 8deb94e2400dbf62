/* A career from its first contract to its ending and beyond, alone and in a crew. */
#include "support_coop.h"
#include "support_files.h"
#include "support_game.h"

#include <stdio.h>

#include "game/campaign/arc.h"
#include "game/campaign/save.h"

static const hc_tally QUIET = {.outcome = HC_OUTCOME_WON, .fooled = 1, .kills = 1},
                      LOUD = {.outcome = HC_OUTCOME_WON, .times_seen = 9, .alarms = 2, .kills = 10},
                      SLY = {.outcome = HC_OUTCOME_WON, .times_seen = 1, .fooled = 4},
                      HASTY = {.outcome = HC_OUTCOME_WON, .times_seen = 3, .kills = 2};

static int win(hc_progress *career, int place, hc_tally tally) {
    hc_board board = hc_board_of(career);
    return hc_settle(career, &board.jobs[place], &(hc_run_result){tally, career->pack, .pack = career->pack})
        .total;
}

static hc_progress career_at(int step, hc_tally tally) {
    hc_progress career = hc_progress_new(1);
    career.trained = true;
    while (career.step < step) win(&career, 0, tally);
    career.briefed = hc_briefings_due(&career);
    return career;
}

static const char *ending_of(const hc_progress *career) {
    return hc_briefing_at(HC_BRIEFINGS - 2, &career->conduct).title;
}

static int count_on_sale(hc_progress career) {
    int count = 0;
    for (int i = 0; i < HC_OFFER_COUNT; i++) count += hc_shop_buy(&career, i) != HC_DEAL_NOT_YET;
    return count;
}

TEST(each_win_brings_one_new_thing_at_most_and_a_briefing_with_it) {
    hc_progress career = hc_progress_new(1);
    assert_int_equal(hc_briefings_due(&career), 0);
    win(&career, 0, QUIET);
    assert_true(career.step == 0 && hc_briefings_due(&career) == 1);
    while (career.step < HC_LAST_STEP) {
        hc_progress before = career;
        win(&career, career.step % HC_BOARD_JOBS, QUIET);
        int chapter = hc_chapter_at(career.step).number;
        int news =
            chapter - hc_chapter_at(before.step).number + count_on_sale(career) - count_on_sale(before);
        assert_in_range(news, 0, 1);
        assert_int_equal(hc_briefings_due(&career) - hc_briefings_due(&before), news);
        hc_job job = hc_board_of(&career).jobs[1];
        unsigned seed, grade = HC_SHIP_GRADES;
        assert_true(sscanf(job.level, "ship:%u:%u", &seed, &grade) >= 1);
        assert_int_equal(grade, hc_mini(chapter, HC_SHIP_GRADES));
    }
    assert_int_equal(count_on_sale(career), HC_OFFER_COUNT);
}

TEST(only_the_last_ship_ends_it_and_play_goes_on) {
    hc_progress career = career_at(HC_LAST_STEP, QUIET);
    win(&career, 1, QUIET);
    hc_job last = hc_board_of(&career).jobs[0];
    hc_level *level = hc_level_builtin(last.level, NULL);
    assert_true(career.step == HC_LAST_STEP && last.is_last && level);
    assert_string_equal(hc_level_title(level), last.ship);
    hc_level_destroy(level);
    win(&career, 0, QUIET);
    assert_int_equal(hc_briefings_due(&career), HC_BRIEFINGS);
    for (int i = 0; i < 40; i++) assert_in_range(win(&career, 0, LOUD), 1, last.pay / 4);
    assert_true(career.step == HC_ENDED_STEP && !hc_board_of(&career).jobs->is_last);
    assert_string_equal(ending_of(&career), "The Ghost");
}

TEST(the_ending_follows_how_the_career_was_played) {
    const hc_tally WAYS[] = {QUIET, LOUD, SLY, HASTY};
    static const char *const ENDINGS[] = {"The Ghost", "The Wrecker", "The Trickster", "The Survivor"};
    for (int i = 0; i < HC_COUNT(WAYS); i++) {
        hc_progress career = career_at(HC_ENDED_STEP, WAYS[i]);
        assert_string_equal(ending_of(&career), ENDINGS[i]);
    }
}

TEST(the_loudest_win_pays_for_its_supplies_and_no_upgrade_comes_from_one_job) {
    int supplies = 2 * hc_shop_offer_of(HC_GEAR_AMMO).price + hc_shop_offer_of(HC_GEAR_MEDKIT).price;
    for (uint64_t seed = 0; seed < 20; seed++) {
        hc_progress loud = hc_progress_new(seed), quiet = loud;
        while (loud.step < HC_LAST_STEP) {
            int least = win(&loud, 0, LOUD), most = win(&quiet, 0, QUIET);
            assert_true(least > supplies && most > 2 * least);
            for (hc_gear gear = HC_GEAR_BOOTS; gear < HC_GEAR_END; gear++)
                assert_true(most < hc_shop_offer_of(gear).price);
        }
    }
}

static hc_game *game_with(hc_progress career, disk *store) {
    char *text = hc_progress_text(&career, NULL);
    snprintf(store->progress, sizeof store->progress, "%s", text);
    free(text);
    hc_game *game = game_at_title(HALL, store);
    choose(game, CONTRACTS_ROW);
    return game;
}

static void assert_briefing(hc_game *game, const char *title) {
    assert_screen(game, "Briefing");
    assert_memory_equal(hc_game_notice(game), title, strlen(title));
}

TEST(briefings_come_once_before_the_board_and_can_be_read_again) {
    disk store = {0};
    hc_progress career = career_at(HC_VETERAN_STEP, QUIET);
    career.briefed = 1;
    hc_game *game = game_with(career, &store);
    assert_briefing(game, "The tap");
    tap_key(game, HC_SCAN_ESCAPE);
    assert_briefing(game, "Alarms");
    tap_pad(game, HC_PAD_A);
    assert_screen(game, "Contracts");
    hc_game_destroy(game);

    game = game_at_title(NULL, &store);
    tap_key(game, HC_SCAN_ENTER);
    assert_string_equal(hc_game_notice(game), "Chapter 2: Alarms");
    static const int KEYS[] = {HC_SCAN_END,   HC_SCAN_RIGHT, HC_SCAN_RIGHT, HC_SCAN_ENTER,
                               HC_SCAN_RIGHT, HC_SCAN_ENTER, HC_SCAN_ENTER, HC_SCAN_ENTER};
    for (int i = 0; i < HC_COUNT(KEYS); i++) tap_key(game, KEYS[i]);
    assert_briefing(game, "Sentries");
    assert_int_equal(saved(&store, "briefed"), 3);
    hc_game_destroy(game);
}

TEST(the_last_ship_leads_from_the_board_to_the_ending_with_the_upgrades_aboard) {
    disk store = {0};
    hc_progress career = career_at(HC_LAST_STEP, SLY);
    career.pack.counts[HC_GEAR_CLOAK] = 1;
    memset(career.receipts, 0, sizeof career.receipts);
    hc_game *game = game_with(career, &store);
    choose(game, 0);
    assert_string_equal(hc_game_level_name(game), HC_LAST_SHIP);
    assert_int_equal(look_at(game).hud.pack.counts[HC_GEAR_CLOAK], 1);
    hc_game_world(game)->state->victory = 1;
    run_ticks(game, 80);
    assert_screen(game, "Won");
    tap_key(game, HC_SCAN_ESCAPE);
    assert_briefing(game, "The Trickster");
    tap_key(game, HC_SCAN_ENTER);
    assert_briefing(game, "Your record. You came back from 18 ships");
    tap_key(game, HC_SCAN_ENTER);
    choose(game, 0);
    assert_screen(game, "Play");
    assert_int_equal(saved(&store, "cloak"), 1);
    hc_game_destroy(game);
}

TEST(a_crew_plays_the_hosts_chapter_and_each_career_moves_on_from_where_it_is) {
    static const int STEPS[] = {0, HC_LAST_STEP};
    hc_level *hall = level_from(WIDE_HALL);
    hc_host_desc desc = {hall, "hall.level", .campaign = career_at(4, QUIET)};
    link_simulator *stage = calloc(1, sizeof *stage);
    *stage = (link_simulator){hc_host_create(&desc, NULL), HC_DRIVER_IDLE, .delay = 3};
    memory_files *files = calloc(2, sizeof *files);
    hc_save saves[2];
    for (int i = 0; i < 2; i++) {
        saves[i] = hc_save_open(storage_in(&files[i]), 1);
        hc_save_begin(&saves[i])->step = STEPS[i];
        saves[i].progress.pack.counts[HC_GEAR_BOOTS] = saves[i].progress.pack.counts[HC_GEAR_TAP] =
            (uint16_t)i;
        hc_save_commit(&saves[i]);
        link_simulator_add(stage, i ? "Bo" : "Ann", &saves[i]);
    }
    run(stage, 0.5);
    hc_client_choose(stage->peers->client, 2);
    run(stage, 0.5);
    for (int i = 0; i < 2; i++) hc_client_set_ready(stage->peers[i].client, true);
    run(stage, 1);
    assert_int_equal(body(stage, 1)->inventory.counts[HC_GEAR_BOOTS], 1);
    hc_tally *tally = &truth(stage)->state->tally;
    tally->times_seen = tally->alarms = 1;
    tally->fooled = tally->kills = 2;
    hc_board board = hc_board_of(&desc.campaign);
    int pay = hc_earnings(&board.jobs[2], tally, 0).total;
    truth(stage)->state->victory = 1;
    run(stage, 3);
    for (int i = 0; i < 2; i++) {
        hc_progress career = hc_save_open(storage_in(&files[i]), 9).progress;
        assert_int_equal(career.credits, pay);
        assert_int_equal(career.step, hc_mini(STEPS[i] + 1, HC_LAST_STEP));
        assert_true(career.conduct.fooled == 2 && career.conduct.alarms == 1);
        assert_true(career.pack.counts[HC_GEAR_BOOTS] == i && career.pack.counts[HC_GEAR_TAP] == i);
    }
    assert_string_equal(hc_chapter_at(view(stage, 0)->lobby.campaign.step).title, "Hounds");
    finish(stage);
    free(files);
    hc_level_destroy(hall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_win_brings_one_new_thing_at_most_and_a_briefing_with_it),
        cmocka_unit_test(only_the_last_ship_ends_it_and_play_goes_on),
        cmocka_unit_test(the_ending_follows_how_the_career_was_played),
        cmocka_unit_test(the_loudest_win_pays_for_its_supplies_and_no_upgrade_comes_from_one_job),
        cmocka_unit_test(briefings_come_once_before_the_board_and_can_be_read_again),
        cmocka_unit_test(the_last_ship_leads_from_the_board_to_the_ending_with_the_upgrades_aboard),
        cmocka_unit_test(a_crew_plays_the_hosts_chapter_and_each_career_moves_on_from_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
