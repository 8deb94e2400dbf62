/* What each player is left with, in their stored career, after reloads, cuts and hidden tabs. */
#include "support_coop.h"
#include "support_files.h"

#include <stdio.h>

#include "engine/sim/crew.h"
#include "engine/sim/sim.h"
#include "game/campaign/loadout.h"
#include "net/secret.h"

enum { CREDITS = 5000, SALVAGE_PRICE = 60 };

typedef struct crew {
    link_simulator *stage;
    memory_files files[4];
    hc_save saves[4];
} crew;

static simulated_peer *add_player(crew *c, const char *name, int career) {
    hc_save *save = &c->saves[c->stage->peer_count];
    *save = hc_save_open(storage_in(&c->files[career]), 1);
    if (!file_named(&c->files[career], "progress")) {
        hc_save_begin(save)->credits = CREDITS;
        hc_save_commit(save);
    }
    return link_simulator_add(c->stage, name, save);
}

static hc_client *client(const crew *c, int index) { return c->stage->peers[index].client; }

/* In the lobby, with the first job chosen. */
static crew *crew_of(int count) {
    crew *c = calloc(1, sizeof *c);
    c->stage = stage_of(WIDE_HALL, HC_DRIVER_IDLE, 0);
    c->stage->stall_chance = 0;
    for (int i = 0; i < count; i++) add_player(c, (const char *[]){"Ann", "Bo", "Cy"}[i], i);
    run(c->stage, 1);
    hc_client_choose(client(c, 0), 0);
    run(c->stage, 1);
    return c;
}

static void disband(crew *c) {
    finish(c->stage);
    free(c);
}

static void set_off(crew *c) {
    for (int i = 0; i < c->stage->peer_count; i++) hc_client_set_ready(client(c, i), true);
    run(c->stage, 2);
    hc_world_hold_enemies(truth(c->stage), true);
}

static void win(crew *c) {
    truth(c->stage)->state->victory = 1;
    run(c->stage, 3);
}

static hc_progress stored(crew *c, int career) {
    return hc_save_open(storage_in(&c->files[career]), 9).progress;
}

static int offer_of(hc_gear gear) {
    int index = 0;
    while (hc_shop_offer(index).gear != gear || !hc_shop_offer(index).count) index++;
    return index;
}

static void trade(crew *c, int index, hc_deal (*deal)(hc_progress *, int), hc_gear gear) {
    assert_int_equal(deal(hc_save_begin(&c->saves[index]), offer_of(gear)), HC_DEAL_DONE);
    assert_true(hc_save_commit(&c->saves[index]));
}

static int price(hc_gear gear) { return hc_shop_offer_of(gear).price; }

/* For the first job, never seen. */
static int pay(void) {
    hc_progress fresh = hc_progress_new(1);
    fresh.trained = true;
    hc_job job = hc_board_of(&fresh).jobs[0];
    return hc_settle(&fresh, &job, &(hc_run_result){{.outcome = HC_OUTCOME_WON}, .id = 0}).total;
}

static hc_outcome outcome_seen(const crew *c, int index) {
    assert_non_null(view(c->stage, index)->client_world);
    return hc_world_tally(hc_client_world_world(view(c->stage, index)->client_world)).outcome;
}

static bool is_aboard(const crew *c, int index) {
    return hc_is_aboard(truth(c->stage), view(c->stage, index)->seat);
}

TEST(a_newcomer_of_the_same_name_gets_neither_the_seat_nor_the_pack) {
    crew *c = crew_of(2);
    trade(c, 0, hc_shop_buy, HC_GEAR_PISTOL);
    set_off(c);
    c->stage->peers[0].cut_off = true;
    run(c->stage, 12);
    hc_client_ready_for_any(add_player(c, "ANN", 2)->client);
    run(c->stage, 3);
    assert_int_not_equal(view(c->stage, 2)->seat, view(c->stage, 0)->seat);
    assert_string_equal(view(c->stage, 1)->lobby.members[view(c->stage, 2)->seat].name, "2 ANN");
    assert_int_equal(body(c->stage, 2)->inventory.counts[HC_GEAR_PISTOL], 0);
    win(c);
    assert_int_equal(stored(c, 2).pack.counts[HC_GEAR_PISTOL], 0);
    assert_int_equal(stored(c, 2).credits, CREDITS + pay());
    disband(c);
}

TEST(a_win_that_is_left_to_the_pilots_pays_no_bonus) {
    for (int goes_in = 0; goes_in < 2; goes_in++) {
        crew *c = crew_of(2);
        hc_client_set_pilots(client(c, 0), 1);
        set_off(c);
        hc_world *world = truth(c->stage);
        const hc_player *pilot = &world->players[HC_MAX_PLAYERS - 1];
        for (int i = 0; i < 60 && hc_distance(pilot->position, body(c->stage, 0)->position) < 10; i++)
            run(c->stage, 1);
        if (goes_in) body(c->stage, 1)->position = pilot->position;
        run(c->stage, 0.1);
        win(c);
        for (int i = 0; i < 2; i++) assert_int_equal(stored(c, i).won, 1);
        const hc_payslip *slip = &view(c->stage, 0)->payslip;
        assert_int_equal(stored(c, 0).credits, CREDITS + slip->total);
        assert_true(slip->total > 0);
        assert_int_equal(slip->total > slip->lines[0].credits, goes_in);
        assert_int_equal(strstr(slip->lines[1].label, "pilots") == NULL, goes_in);
        disband(c);
    }
}

TEST(shopping_after_ready_counts_once) {
    crew *c = crew_of(2);
    trade(c, 0, hc_shop_buy, HC_GEAR_PISTOL);
    hc_client_set_ready(client(c, 0), true);
    run(c->stage, 1);
    trade(c, 0, hc_shop_sell, HC_GEAR_PISTOL);
    trade(c, 0, hc_shop_buy, HC_GEAR_SHOTGUN);
    set_off(c);
    assert_int_equal(body(c->stage, 0)->inventory.counts[HC_GEAR_SHOTGUN], 1);
    /* As from another tab, while the run is under way. */
    trade(c, 1, hc_shop_buy, HC_GEAR_PISTOL);
    win(c);
    assert_int_equal(stored(c, 0).pack.counts[HC_GEAR_SHOTGUN], 1);
    assert_int_equal(stored(c, 0).pack.counts[HC_GEAR_PISTOL], 0);
    assert_int_equal(stored(c, 0).credits, CREDITS + pay() - price(HC_GEAR_PISTOL) - price(HC_GEAR_SHOTGUN) +
                                               hc_shop_offer_of(HC_GEAR_PISTOL).resale);
    assert_int_equal(stored(c, 1).pack.counts[HC_GEAR_PISTOL], 1);
    disband(c);
}

TEST(a_run_outlasts_the_reload_of_everyone_in_it) {
    for (int people = 1; people <= 2; people++) {
        crew *c = crew_of(people);
        hc_client_set_pilots(client(c, 0), 2 - people);
        set_off(c);
        uint64_t id = view(c->stage, 0)->lobby.run;
        body(c->stage, 0)->health = 55;
        for (int i = 0; i < people; i++) {
            link_simulator_reload(&c->stage->peers[i]);
            c->stage->peers[i].cut_off = true;
        }
        uint32_t tick = truth(c->stage)->state->tick;
        run(c->stage, 5);
        assert_int_equal(truth(c->stage)->state->tick, tick);
        for (int i = 0; i < people; i++) c->stage->peers[i].cut_off = false;
        run(c->stage, 2);
        assert_int_equal(hc_client_world_facts(view(c->stage, 0)->client_world)->id, id);
        assert_int_equal(body(c->stage, 0)->health, 55);
        /* So that the job is not left to the pilot. */
        if (people == 1) body(c->stage, 0)->position = truth(c->stage)->players[HC_MAX_PLAYERS - 1].position;
        win(c);
        assert_int_equal(stored(c, 0).credits, CREDITS + pay());
        disband(c);
    }
}

TEST(a_crew_that_is_down_waits_a_minute_for_a_kept_seat) {
    for (int away = 30; away <= 70; away += 40) {
        crew *c = crew_of(2);
        set_off(c);
        hc_player_hurt(truth(c->stage), view(c->stage, 1)->seat, 100, (hc_vec2){0}, (hc_entity){0});
        link_simulator_reload(&c->stage->peers[0]);
        c->stage->peers[0].cut_off = true;
        run(c->stage, 30);
        assert_int_equal(view(c->stage, 1)->lobby.awaited, 0);
        assert_in_range(view(c->stage, 1)->lobby.wait_seconds, 29, 31);
        run(c->stage, away - 30);
        c->stage->peers[0].cut_off = false;
        hc_client_join(client(c, 0), "rehearsal");
        run(c->stage, 6);
        assert_int_equal(outcome_seen(c, 1), away < 60 ? HC_OUTCOME_PLAYING : HC_OUTCOME_DIED);
        if (away < 60) assert_int_equal(body(c->stage, 1)->health, 40);
        assert_int_equal(stored(c, 0).lost, 0);
        assert_int_equal(stored(c, 1).lost, away > 60);
        disband(c);
    }
}

TEST(a_stall_is_told_of_in_a_second_and_a_reload_in_it_makes_no_second_body) {
    crew *c = crew_of(2);
    set_off(c);
    body(c->stage, 0)->health = 55;
    c->stage->peers[0].cut_off = true;
    run(c->stage, 1.1);
    assert_true(view(c->stage, 0)->stalled);
    assert_false(is_aboard(c, 0));
    link_simulator_reload(&c->stage->peers[0]);
    run(c->stage, 5);
    assert_int_equal(view(c->stage, 0)->seat, 0);
    assert_int_equal(body(c->stage, 0)->health, 55);
    assert_int_equal(hc_lobby_count(&view(c->stage, 1)->lobby, 1u << HC_SEAT_EMPTY), HC_MAX_PLAYERS - 2);
    disband(c);
}

TEST(a_second_window_gets_a_seat_of_its_own_and_the_career_is_paid_once) {
    crew *c = crew_of(1);
    add_player(c, "Ann", 0);
    run(c->stage, 2);
    set_off(c);
    assert_int_not_equal(view(c->stage, 0)->seat, view(c->stage, 1)->seat);
    assert_true(is_aboard(c, 0) && is_aboard(c, 1));
    win(c);
    assert_int_equal(stored(c, 0).credits, CREDITS + pay());
    assert_int_equal(stored(c, 0).won, 1);
    disband(c);
}

TEST(what_each_window_of_a_career_finds_and_uses_counts) {
    crew *c = crew_of(1);
    add_player(c, "Ann", 0);
    run(c->stage, 2);
    set_off(c);
    int rounds = hc_loadout_rounds((hc_pack[]){hc_inventory_pack(&body(c->stage, 0)->inventory)});
    for (int i = 0; i < 2; i++) body(c->stage, i)->inventory.counts[HC_GEAR_SALVAGE] = 1;
    body(c->stage, 0)->inventory.counts[HC_GEAR_MEDKIT] = 1;
    body(c->stage, 1)->inventory.counts[HC_GEAR_NOISEMAKER] = 0;
    body(c->stage, 1)->inventory.loaded[HC_GEAR_RIFLE] -= 3;
    win(c);
    hc_progress career = stored(c, 0);
    assert_int_equal(career.credits, CREDITS + pay() + 2 * SALVAGE_PRICE);
    assert_int_equal(career.pack.counts[HC_GEAR_MEDKIT], 1);
    assert_int_equal(career.pack.counts[HC_GEAR_NOISEMAKER], 0);
    assert_int_equal(career.pack.counts[HC_GEAR_RIFLE], 1);
    assert_int_equal(hc_loadout_rounds(&career.pack), rounds - 3);
    for (int i = 0; i < 2; i++) assert_int_equal(view(c->stage, i)->payslip.total, career.credits - CREDITS);
    disband(c);
}

TEST(a_body_goes_to_whichever_tab_of_its_career_is_showing) {
    crew *c = crew_of(1);
    set_off(c);
    body(c->stage, 0)->health = 55;
    hc_client_set_watching(client(c, 0), false);
    hc_client_ready_for_any(add_player(c, "Ann", 0)->client);
    run(c->stage, 3);
    assert_int_equal(body(c->stage, 1)->health, 55);
    body(c->stage, 1)->inventory.counts[HC_GEAR_SALVAGE] = 1;
    hc_client_set_watching(client(c, 1), false);
    hc_client_set_watching(client(c, 0), true);
    run(c->stage, 2);
    assert_true(is_aboard(c, 0) && !is_aboard(c, 1));
    assert_int_equal(body(c->stage, 0)->health, 55);
    win(c);
    assert_int_equal(stored(c, 0).credits, CREDITS + pay() + SALVAGE_PRICE);
    disband(c);
}

TEST(a_hidden_tab_is_waited_for_unless_its_career_has_one_showing) {
    for (int career = 0; career < 2; career++) {
        crew *c = crew_of(1);
        hc_client_set_watching(client(c, 0), false);
        hc_client_ready_for_any(add_player(c, "Ann", career)->client);
        run(c->stage, 3);
        assert_int_equal(truth(c->stage) != NULL, career == 0);
        disband(c);
    }
}

TEST(a_run_that_stood_still_is_kept_for_a_minute_after_someone_else_comes) {
    for (int wait = 30; wait <= 70; wait += 40) {
        crew *c = crew_of(1);
        set_off(c);
        hc_client_set_watching(client(c, 0), false);
        run(c->stage, 300);
        add_player(c, "Bo", 1);
        run(c->stage, 30);
        assert_int_equal(view(c->stage, 1)->lobby.awaited, 0);
        assert_in_range(view(c->stage, 1)->lobby.wait_seconds, 29, 32);
        run(c->stage, wait - 30);
        hc_client_set_watching(client(c, 0), true);
        run(c->stage, 2);
        assert_int_equal(truth(c->stage) && is_aboard(c, 0), wait < 60);
        disband(c);
    }
}

TEST(a_client_calls_again_for_as_long_as_its_seat_is_kept) {
    crew *c = crew_of(2);
    set_off(c);
    for (int tick = 0; tick < 55 * HC_TICK_RATE; tick++) {
        link_simulator_sever(&c->stage->peers[0]);
        link_simulator_tick(c->stage);
    }
    assert_int_equal(view(c->stage, 0)->stage, HC_CLIENT_RECONNECTING);
    run(c->stage, 3);
    assert_true(is_aboard(c, 0));
    disband(c);
}

TEST(a_win_while_away_is_paid_and_shown_once) {
    enum { CUT, HIDDEN, RELOADED, LONG_GONE, WAYS };
    for (int way = 0; way < WAYS; way++) {
        crew *c = crew_of(2);
        simulated_peer *away = &c->stage->peers[1];
        set_off(c);
        body(c->stage, 1)->inventory.counts[HC_GEAR_MEDKIT] = 1;
        if (way == HIDDEN) hc_client_set_watching(away->client, false);
        else away->cut_off = true;
        run(c->stage, 2);
        win(c);
        run(c->stage, way == LONG_GONE ? 600 : 20);
        assert_int_equal(view(c->stage, 0)->lobby.unpaid, 1);
        hc_client_set_watching(away->client, true);
        if (way >= RELOADED) link_simulator_reload(away);
        away->cut_off = false;
        run(c->stage, 5);
        assert_int_equal(outcome_seen(c, 1), HC_OUTCOME_WON);
        assert_non_null(hc_client_world_journal(view(c->stage, 1)->client_world));
        assert_int_equal(view(c->stage, 1)->payslip.total, pay());
        assert_false(view(c->stage, 1)->ready);
        assert_int_equal(view(c->stage, 1)->lobby.campaign.won, 1);
        link_simulator_reload(away);
        run(c->stage, 3);
        assert_null(view(c->stage, 1)->client_world);
        assert_int_equal(view(c->stage, 0)->lobby.unpaid, 0);
        assert_int_equal(stored(c, 1).credits, CREDITS + pay());
        assert_int_equal(stored(c, 1).pack.counts[HC_GEAR_MEDKIT], 1);
        disband(c);
    }
}

TEST(pay_that_could_not_be_stored_comes_again) {
    crew *c = crew_of(1);
    set_off(c);
    c->files->full = true;
    win(c);
    c->files->full = false;
    assert_int_equal(stored(c, 0).credits, CREDITS);
    link_simulator_reload(c->stage->peers);
    run(c->stage, 2);
    assert_int_equal(stored(c, 0).credits, CREDITS + pay());
    disband(c);
}

TEST(a_host_that_ends_on_the_win_still_pays) {
    crew *c = crew_of(1);
    set_off(c);
    truth(c->stage)->state->victory = 1;
    link_simulator_tick(c->stage);
    hc_host_end(c->stage->host);
    run(c->stage, 1);
    assert_int_equal(outcome_seen(c, 0), HC_OUTCOME_WON);
    assert_int_equal(stored(c, 0).credits, CREDITS + pay());
    disband(c);
}

TEST(a_hidden_tab_has_no_body_to_shoot_and_keeps_calling) {
    crew *c = crew_of(2);
    hc_client_set_ready(client(c, 1), true);
    hc_client_set_watching(client(c, 1), false);
    hc_client_set_ready(client(c, 0), true);
    run(c->stage, 30);
    assert_true(is_aboard(c, 0) && !is_aboard(c, 1));
    for (int round = 0, health = 100; round < 2; round++) {
        hc_client_set_watching(client(c, 1), true);
        for (int tick = 0; tick < 2 * HC_TICK_RATE && !is_aboard(c, 1); tick++) link_simulator_tick(c->stage);
        assert_true(is_aboard(c, 1));
        assert_int_equal(body(c->stage, 1)->health, health);
        hc_client_set_watching(client(c, 1), false);
        for (int tick = 0; tick < 0.3 * HC_TICK_RATE && is_aboard(c, 1); tick++) {
            health = body(c->stage, 1)->health;
            link_simulator_tick(c->stage);
        }
        assert_false(is_aboard(c, 1));
        link_simulator_sever(&c->stage->peers[1]);
        run(c->stage, 2);
        assert_int_equal(view(c->stage, 1)->stage, HC_CLIENT_SEATED);
    }
    disband(c);
}

TEST(ready_is_for_one_contract) {
    crew *c = crew_of(2);
    /* Ann's Ready crosses Bo's choice on the wire. */
    hc_client_choose(client(c, 1), 2);
    run(c->stage, 0.15);
    hc_client_set_ready(client(c, 0), true);
    for (int choice = 2; choice <= 3; choice++) {
        hc_client_choose(client(c, 1), choice);
        run(c->stage, 1);
        assert_false(view(c->stage, 0)->ready);
        hc_client_set_ready(client(c, 1), true);
        run(c->stage, 2);
        assert_null(truth(c->stage));
        hc_client_set_ready(client(c, 1), false);
        run(c->stage, 1);
        hc_client_set_ready(client(c, 0), true);
        run(c->stage, 1);
    }
    disband(c);
}

TEST(practice_outlasts_a_reload_and_being_down_outlasts_leaving) {
    crew *c = crew_of(3);
    set_off(c);
    hc_client_practise(client(c, 0));
    run(c->stage, 1);
    link_simulator_reload(&c->stage->peers[0]);
    run(c->stage, 2);
    assert_true(view(c->stage, 0)->practice);
    hc_player_hurt(truth(c->stage), view(c->stage, 1)->seat, 100, (hc_vec2){0}, (hc_entity){0});
    hc_client_leave(client(c, 1));
    run(c->stage, 1);
    hc_client_join(client(c, 1), "rehearsal");
    hc_client_ready_for_any(client(c, 1));
    run(c->stage, 2);
    assert_true(is_aboard(c, 1));
    assert_int_equal(body(c->stage, 1)->health, 0);
    hc_client_leave(client(c, 2));
    run(c->stage, 1);
    win(c);
    hc_client_join(client(c, 2), "rehearsal");
    run(c->stage, 2);
    for (int i = 0; i < 3; i++) assert_int_equal(stored(c, i).credits, CREDITS + (i == 1 ? pay() : 0));
    disband(c);
}

TEST(a_pack_that_no_career_holds_is_refused) {
    crew *c = crew_of(2);
    c->saves[0].progress.pack.counts[HC_GEAR_SALVAGE] = 1;
    set_off(c);
    assert_string_equal(view(c->stage, 0)->trouble, "the host could not read a message");
    assert_false(is_aboard(c, 0));
    disband(c);
}

TEST(a_stored_secret_is_used_and_a_newer_one_is_left_alone) {
    memory_files *files = calloc(1, sizeof *files);
    hc_storage storage = storage_in(files);
    char sample[64] = "";
    FILE *file = fopen(SOURCE_DIR "/tests/samples/seat-v1.txt", "rb");
    assert_true(file && fread(sample, 1, sizeof sample - 1, file) && !fclose(file));
    put_file(files, "seat", hc_span_of(sample));
    uint64_t secret = hc_secret_load(&storage, 1);
    put_file(files, "seat", hc_span_of("garbage"));
    assert_int_equal(hc_secret_load(&storage, secret), secret);
    assert_string_equal(file_named(files, "seat")->text, sample);
    put_file(files, "seat", hc_span_of("version: 2\nkey: abc\n"));
    assert_int_equal(hc_secret_load(&storage, 3), 3);
    assert_string_equal(file_named(files, "seat")->text, "version: 2\nkey: abc\n");
    free(files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_of_the_same_name_gets_neither_the_seat_nor_the_pack),
        cmocka_unit_test(shopping_after_ready_counts_once),
        cmocka_unit_test(a_win_that_is_left_to_the_pilots_pays_no_bonus),
        cmocka_unit_test(a_run_outlasts_the_reload_of_everyone_in_it),
        cmocka_unit_test(a_crew_that_is_down_waits_a_minute_for_a_kept_seat),
        cmocka_unit_test(a_stall_is_told_of_in_a_second_and_a_reload_in_it_makes_no_second_body),
        cmocka_unit_test(a_second_window_gets_a_seat_of_its_own_and_the_career_is_paid_once),
        cmocka_unit_test(what_each_window_of_a_career_finds_and_uses_counts),
        cmocka_unit_test(a_body_goes_to_whichever_tab_of_its_career_is_showing),
        cmocka_unit_test(a_hidden_tab_is_waited_for_unless_its_career_has_one_showing),
        cmocka_unit_test(a_run_that_stood_still_is_kept_for_a_minute_after_someone_else_comes),
        cmocka_unit_test(a_client_calls_again_for_as_long_as_its_seat_is_kept),
        cmocka_unit_test(a_win_while_away_is_paid_and_shown_once),
        cmocka_unit_test(pay_that_could_not_be_stored_comes_again),
        cmocka_unit_test(a_host_that_ends_on_the_win_still_pays),
        cmocka_unit_test(a_hidden_tab_has_no_body_to_shoot_and_keeps_calling),
        cmocka_unit_test(ready_is_for_one_contract),
        cmocka_unit_test(practice_outlasts_a_reload_and_being_down_outlasts_leaving),
        cmocka_unit_test(a_pack_that_no_career_holds_is_refused),
        cmocka_unit_test(a_stored_secret_is_used_and_a_newer_one_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
