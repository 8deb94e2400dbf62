/* The board, pay and the shop. */
#include <stdio.h>

#include "game/campaign/campaign.h"
#include "game/campaign/loadout.h"
#include "support.h"

/* Seen too often for any bonus. */
static hc_run_result win_with(hc_pack pack) {
    return (hc_run_result){.tally = {.outcome = HC_OUTCOME_WON, .times_seen = 9},
                           .taken = hc_progress_new(1).pack,
                           .pack = pack};
}

static int offer_of(hc_gear gear) {
    int index = 0;
    while (hc_shop_offer(index).count == 0 || hc_shop_offer(index).gear != gear) index++;
    return index;
}

static void assert_same(const hc_progress *a, const hc_progress *b) {
    assert_true(a->credits == b->credits && a->won == b->won && a->lost == b->lost &&
                a->trained == b->trained);
    assert_memory_equal(&a->pack, &b->pack, sizeof a->pack);
}

TEST(a_board_has_one_job_of_each_objective_on_the_ship_that_it_names) {
    for (int trial = 0; trial < 300; trial++) {
        hc_progress progress = hc_progress_new((uint64_t)trial);
        progress.won = progress.step = trial % 17;
        progress.trained = progress.won > 0;
        hc_board board = hc_board_of(&progress);
        int objectives = 0;
        for (int i = 0; i < HC_BOARD_JOBS; i++) {
            const hc_job *job = &board.jobs[i];
            objectives |= 1 << job->objective;
            assert_in_range(job->risk, i ? job[-1].risk : HC_MIN_DIFFICULTY, HC_MAX_DIFFICULTY);
            assert_int_equal(job->training, i == 0 && !progress.trained);
            if (job->training) continue;
            unsigned seed = 0;
            assert_int_equal(sscanf(job->level, "ship:%u", &seed), 1);
            assert_in_range(seed, 1, 99999);
            hc_ship_summary ship = hc_ship_summarize(seed);
            assert_int_equal(ship.objective, job->objective);
            assert_string_equal(ship.name, job->ship);
            hc_job named;
            assert_true(hc_job_of_level(job->level, job->risk, &named));
            assert_true(named.pay == job->pay && named.receipt == job->receipt);
        }
        assert_int_equal(objectives, (1 << HC_OBJECTIVE_COUNT) - 1);
    }
}

TEST(the_board_changes_with_each_contract_and_not_with_shopping) {
    hc_progress progress = hc_progress_new(5);
    hc_board first = hc_board_of(&progress);
    progress.credits = 1000;
    assert_int_equal(hc_shop_buy(&progress, offer_of(HC_GEAR_PISTOL)), HC_DEAL_DONE);
    assert_string_equal(hc_board_of(&progress).jobs[1].level, first.jobs[1].level);

    hc_settle(&progress, &first.jobs[0], &(hc_run_result){.tally.outcome = HC_OUTCOME_DIED});
    hc_board second = hc_board_of(&progress);
    assert_string_equal(second.jobs[0].level, "training");
    assert_string_not_equal(second.jobs[1].level, first.jobs[1].level);

    hc_settle(&progress, &second.jobs[1], &(hc_run_result){.tally.outcome = HC_OUTCOME_DIED});
    assert_true(hc_board_of(&progress).jobs[0].training);
    hc_run_result win = win_with(progress.pack);
    hc_settle(&progress, &second.jobs[0], &win);
    assert_false(hc_board_of(&progress).jobs[0].training);
    progress.won = 10;
    hc_board later = hc_board_of(&progress);
    assert_true(later.jobs[3].risk > first.jobs[3].risk && later.jobs[3].pay > first.jobs[3].pay);
}

TEST(the_safest_jobs_pay_for_a_pistol_and_then_a_shotgun) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        hc_progress progress = hc_progress_new(seed);
        for (hc_gear gun = HC_GEAR_PISTOL; gun <= HC_GEAR_SHOTGUN; gun++) {
            hc_board board = hc_board_of(&progress);
            hc_run_result result = win_with(progress.pack);
            result.taken = progress.pack;
            hc_settle(&progress, &board.jobs[0], &result);
            assert_int_equal(hc_shop_buy(&progress, offer_of(gun)), HC_DEAL_DONE);
        }
    }
}

TEST(a_win_keeps_the_pack_but_hands_in_the_cargo) {
    hc_progress progress = hc_progress_new(1);
    hc_run_result result = win_with(hc_pack_usual());
    hc_pack_add(&result.pack, HC_GEAR_MEDKIT, 2);
    hc_pack kept = result.pack;
    hc_pack_add(&result.pack, HC_GEAR_CORE, 1);
    hc_pack_add(&result.pack, HC_GEAR_SALVAGE, 1);
    hc_settle(&progress, &(hc_job){.pay = 100}, &result);
    assert_memory_equal(&progress.pack, &kept, sizeof kept);
    assert_true(progress.won == 1 && !progress.trained);
}

TEST(a_loss_returns_the_pack_and_practice_changes_nothing) {
    hc_progress start = hc_progress_new(1), progress = start;
    hc_run_result result = win_with((hc_pack){.cells = 14, .counts[HC_GEAR_SALVAGE] = 5});
    result.practice = true;
    assert_int_equal(hc_settle(&progress, &(hc_job){.pay = 100}, &result).total, 0);
    assert_same(&progress, &start);
    result.practice = false;
    static const hc_outcome LOSSES[] = {HC_OUTCOME_PLAYING, HC_OUTCOME_DIED, HC_OUTCOME_FAILED};
    for (int i = 0; i < HC_COUNT(LOSSES); i++) {
        result.tally.outcome = LOSSES[i];
        assert_int_equal(hc_settle(&progress, &(hc_job){.pay = 100, .training = true}, &result).total, 0);
        start.lost++;
        assert_same(&progress, &start);
    }
}

TEST(whatever_comes_home_the_crew_has_a_gun_and_rounds) {
    hc_random random = hc_random_stream(3, HC_STREAM_LOOT);
    for (int trial = 0; trial < 2000; trial++) {
        hc_progress progress = hc_progress_new(1);
        hc_run_result result = win_with((hc_pack){.cells = HC_USUAL_PACK_CELLS});
        for (int i = 0; i < 3; i++) {
            int pick = hc_random_int(&random, 0, HC_KEPT_GEAR_COUNT + 1);
            hc_gear gear =
                pick < HC_KEPT_GEAR_COUNT ? HC_KEPT_GEAR[pick] : (hc_gear)(HC_GEAR_SALVAGE + pick % 2);
            hc_pack_add(&result.pack, gear, hc_random_int(&random, 0, gear == HC_GEAR_AMMO ? 500 : 14));
        }
        hc_settle(&progress, &(hc_job){.pay = 100}, &result);
        assert_true(hc_pack_is_valid(&progress.pack));
        assert_true(hc_loadout_guns(&progress.pack) > 0 && hc_loadout_rounds(&progress.pack) >= 8);
    }
}

TEST(what_is_bought_or_sold_during_a_run_stays_bought_or_sold) {
    hc_progress progress = hc_progress_new(1);
    hc_run_result result = win_with(progress.pack);
    progress.credits = 1000;
    assert_int_equal(hc_shop_buy(&progress, offer_of(HC_GEAR_SHOTGUN)), HC_DEAL_DONE);
    assert_int_equal(hc_shop_buy(&progress, offer_of(HC_GEAR_PISTOL)), HC_DEAL_DONE);
    assert_int_equal(hc_shop_sell(&progress, offer_of(HC_GEAR_RIFLE)), HC_DEAL_DONE);
    assert_int_equal(hc_shop_sell(&progress, offer_of(HC_GEAR_NOISEMAKER)), HC_DEAL_DONE);
    /* Aboard, the noisemaker is thrown, five rounds are fired, and a second pistol is found. */
    result.pack.counts[HC_GEAR_NOISEMAKER] = 0;
    result.pack.loaded[HC_WEAPON_RIFLE] -= 5;
    result.pack.counts[HC_GEAR_PISTOL] = 1;
    assert_int_equal(hc_settle(&progress, &(hc_job){.pay = 100}, &result).total, 100 + 260 - 20);
    assert_int_equal(progress.credits, 1000 - 360 + 100 + 100);
    hc_pack left = {HC_USUAL_PACK_CELLS, {0, 1, 1, 12}, {0, 8, 15}};
    assert_memory_equal(&progress.pack, &left, sizeof left);
}

TEST(a_run_with_an_id_is_settled_once) {
    hc_progress progress = hc_progress_new(1);
    hc_run_result result = win_with(progress.pack);
    for (int i = 0; i < 2 * HC_MAX_RECEIPTS; i++) {
        result.id = 1 + (uint64_t)i % HC_MAX_RECEIPTS;
        assert_int_equal(hc_settle(&progress, &(hc_job){.pay = 100}, &result).total, 100);
    }
    assert_int_equal(progress.credits, 100 * HC_MAX_RECEIPTS);
}

static int held(const hc_pack *pack, hc_gear gear) {
    return gear == HC_GEAR_AMMO ? hc_loadout_rounds(pack) : pack->counts[gear];
}

TEST(the_shop_conserves_money_and_goods) {
    hc_random random = hc_random_stream(9, HC_STREAM_LOOT);
    hc_progress progress = {0};
    int deals[HC_DEAL_NO_RESALE + 1] = {0};
    for (int turn = 0; turn < 20000; turn++) {
        if (turn % 100 == 0) {
            progress = hc_progress_new(1);
            progress.credits = hc_random_int(&random, 0, 9000);
            progress.step = hc_random_int(&random, 0, 18);
            progress.pack.loaded[HC_WEAPON_RIFLE] = (uint16_t)hc_random_int(&random, 0, 20);
            progress.pack.counts[HC_GEAR_AMMO] = (uint16_t)hc_random_int(&random, 20, 40);
        }
        int index = hc_random_int(&random, 0, HC_OFFER_COUNT - 1);
        bool buying = hc_random_chance(&random, 0.6f);
        hc_offer offer = hc_shop_offer(index);
        hc_progress before = progress;
        hc_deal deal = (buying ? hc_shop_buy : hc_shop_sell)(&progress, index);
        deals[deal]++;
        assert_int_equal(hc_deal_reason(deal)[0] == '\0', deal == HC_DEAL_DONE);
        if (deal != HC_DEAL_DONE) {
            assert_same(&progress, &before);
            continue;
        }
        assert_int_equal(progress.credits - before.credits, buying ? -offer.price : offer.resale);
        for (hc_gear gear = 0; gear < HC_GEAR_END; gear = hc_gear_after(gear))
            assert_int_equal(held(&progress.pack, gear) - held(&before.pack, gear),
                             gear == offer.gear ? (buying ? offer.count : -offer.count) : 0);
        assert_int_equal(progress.pack.cells, offer.cells ? offer.cells : before.pack.cells);
        assert_true(progress.credits >= 0 && hc_pack_is_valid(&progress.pack));
        assert_true(hc_loadout_guns(&progress.pack) > 0 &&
                    hc_loadout_rounds(&progress.pack) >= HC_LEAST_ROUNDS);
    }
    for (int deal = 0; deal < HC_COUNT(deals); deal++) assert_true(deals[deal] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_has_one_job_of_each_objective_on_the_ship_that_it_names),
        cmocka_unit_test(the_board_changes_with_each_contract_and_not_with_shopping),
        cmocka_unit_test(the_safest_jobs_pay_for_a_pistol_and_then_a_shotgun),
        cmocka_unit_test(a_win_keeps_the_pack_but_hands_in_the_cargo),
        cmocka_unit_test(a_loss_returns_the_pack_and_practice_changes_nothing),
        cmocka_unit_test(whatever_comes_home_the_crew_has_a_gun_and_rounds),
        cmocka_unit_test(what_is_bought_or_sold_during_a_run_stays_bought_or_sold),
        cmocka_unit_test(a_run_with_an_id_is_settled_once),
        cmocka_unit_test(the_shop_conserves_money_and_goods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
