#include <stdio.h>

#include "agents/pilot/orders.h"
#include "support.h"

enum { KNIFE, SHOTGUN, CHAIN_GUN };

static const hc_pilot_weapon WEAPONS[] = {{.name = "knife"}, {.name = "shotgun"}, {.name = "chain gun"}};
static const hc_pilot_game GAME = {.weapon_count = HC_COUNT(WEAPONS), .weapons = WEAPONS};

static const hc_lead NEAR = {.known = true, .distance = 3};

static hc_report a_fight(void) {
    return (hc_report){.health = 1, .weapons_held = 1, .weapons_usable = 1, .enemy = NEAR, .way_on = NEAR};
}

static void give(hc_orders *orders, const char *text) { assert_true(hc_orders_give(orders, text, 0, NULL)); }

static void assert_receipt(const hc_receipt *receipt, hc_receipt_status status, const char *order,
                           const char *reason) {
    assert_int_equal(receipt->status, status);
    assert_string_equal(receipt->order, order);
    assert_string_equal(receipt->reason, reason);
}

static void assert_standing(const char *given, const char *expected) {
    hc_orders orders = {.game = &GAME};
    hc_decision decision = {0};
    char standing[256] = "";
    give(&orders, given);
    hc_orders_evaluate(&orders, &decision);
    for (int i = 0, size = 0; i < decision.order_count; i++)
        size += snprintf(standing + size, sizeof standing - (size_t)size, "%s%s", i ? ", " : "",
                         decision.orders[i].order);
    assert_string_equal(standing, expected);
}

TEST(a_goal_needs_something_to_act_on) {
    const hc_report calm = {.health = 0.5f, .weapons_held = 1, .weapons_usable = 1};
    assert_int_equal(hc_rules_admit(&calm), 0);
    hc_report report;
    const struct {
        hc_lead *lead;
        hc_goal goal;
    } CASES[] = {{&report.medkit, HC_GOAL_HEAL},     {&report.incoming, HC_GOAL_DODGE},
                 {&report.enemy, HC_GOAL_ATTACK},    {&report.lost, HC_GOAL_SEARCH},
                 {&report.supply, HC_GOAL_RESUPPLY}, {&report.way_on, HC_GOAL_EXPLORE}};
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        report = calm;
        *CASES[i].lead = NEAR;
        assert_int_equal(hc_rules_admit(&report), HC_GOAL_BIT(CASES[i].goal));
    }
}

TEST(it_retreats_only_from_a_losing_fight) {
    hc_report report = a_fight();
    report.cover = NEAR;
    report.danger = 0.3f;
    assert_int_equal(hc_first_goal(hc_rules_admit(&report)), HC_GOAL_ATTACK);
    report.health = 0.1f;
    assert_int_equal(hc_first_goal(hc_rules_admit(&report)), HC_GOAL_RETREAT);
    report.cover.known = false;
    assert_int_equal(hc_first_goal(hc_rules_admit(&report)), HC_GOAL_ATTACK);
    assert_int_equal(hc_first_goal(0), HC_GOAL_NONE);
}

TEST(every_listed_phrase_is_an_order) {
    hc_order_phrase phrase;
    int count = 0;
    for (; hc_order_phrase_at(&GAME, count, &phrase); count++)
        assert_standing(phrase.words, strcmp(phrase.words, "as you were") ? phrase.words : "");
    assert_int_equal(count, 3 + HC_COUNT(WEAPONS) + 2 * HC_GOAL_COUNT);
}

TEST(spelling_is_forgiven) {
    static const char *const WAYS[] = {"DON'T FIRE",       "dont fire",
                                       "Don\u2019t fire!", "  don't\t fire . ",
                                       "don`t fire?!\r\n", "don\u2018t\u00A0fire\u2026",
                                       "\uFEFFdon t fire", "don't fire, dont fire"};
    for (int i = 0; i < HC_COUNT(WAYS); i++) assert_standing(WAYS[i], "don't fire");
    assert_standing("Chaingun only.", "chain gun only");
}

TEST(other_text_changes_nothing_and_shows_the_vocabulary) {
    static const char *const TEXTS[] = {"",
                                        " . ",
                                        "fire",
                                        "don't fire at will",
                                        "don't",
                                        "railgun only",
                                        "don't, fire",
                                        "hold position, charge",
                                        "\xFF\xC3",
                                        "never don't fire",
                                        "just dodged",
                                        NULL};
    for (int i = 0; i < HC_COUNT(TEXTS); i++) {
        hc_orders orders = {.game = &GAME};
        hc_error error;
        assert_false(hc_orders_give(&orders, TEXTS[i], 0, &error));
        assert_int_equal(orders.count + (int)orders.receipt_count, 0);
        assert_non_null(strstr(error.message, "don't fire; hold position; as you were"));
        assert_non_null(strstr(error.message, "(knife, shotgun, chain gun)"));
    }
}

TEST(a_long_list_of_weapons_is_cut_between_names) {
    hc_pilot_weapon weapons[HC_MAX_PILOT_WEAPONS];
    for (int i = 0; i < HC_COUNT(weapons); i++) weapons[i] = (hc_pilot_weapon){.name = "rocket launcher"};
    hc_pilot_game game = {.weapon_count = HC_COUNT(weapons), .weapons = weapons};
    hc_error error;
    assert_false(hc_order_check(&game, "would you be so kind as to stop shooting", &error));
    assert_non_null(strstr(error.message, "rocket launcher...)"));
}

TEST(later_orders_replace_only_what_they_contradict) {
    assert_standing("don't fire, just dodge", "don't fire, just dodge");
    assert_standing("don't fire, don't heal, just attack", "don't heal, just attack");
    assert_standing("just dodge, just heal", "just heal");
    assert_standing("just dodge, don't dodge", "don't dodge");
    assert_standing("knife only, hold position, shotgun only", "hold position, shotgun only");
    assert_standing("hold position, just explore", "just explore");
    assert_standing("hold position, just attack", "hold position, just attack");
    assert_standing("knife only, don't fire, as you were", "");
}

TEST(an_order_is_refused_until_it_can_be_obeyed) {
    hc_orders orders = {.game = &GAME};
    hc_decision decision = {.report = a_fight()};
    give(&orders, "shotgun only");
    for (int i = 0; i < 3; i++) {
        assert_false(hc_orders_evaluate(&orders, &decision).one_weapon);
        assert_receipt(decision.orders, HC_ORDER_REFUSED, "shotgun only", "that weapon is not carried");
    }
    decision.report.weapons_held |= 1 << SHOTGUN;
    assert_false(hc_orders_evaluate(&orders, &decision).one_weapon);
    assert_receipt(decision.orders, HC_ORDER_REFUSED, "shotgun only", "that weapon has no ammunition");
    decision.report.weapons_usable |= 1 << SHOTGUN;
    assert_int_equal(hc_orders_evaluate(&orders, &decision).weapon, SHOTGUN);
    give(&orders, "as you were");

    assert_int_equal(orders.receipt_count, 4);
    assert_int_equal(hc_orders_receipt(&orders, 0)->status, HC_ORDER_REFUSED);
    assert_int_equal(hc_orders_receipt(&orders, 1)->status, HC_ORDER_TAKEN);
    assert_receipt(hc_orders_receipt(&orders, 2), HC_ORDER_WITHDRAWN, "shotgun only", "by \"as you were\"");
    assert_receipt(hc_orders_receipt(&orders, 3), HC_ORDER_TAKEN, "as you were", "no orders stand");
    assert_null(hc_orders_receipt(&orders, 4));
}

TEST(a_flickering_order_writes_few_receipts_and_the_last_is_true) {
    hc_orders orders = {.game = &GAME};
    hc_decision decision = {.report = a_fight()};
    give(&orders, "just attack");
    for (int i = 0; i < 300; i++) {
        decision.seconds = (float)i / 10;
        decision.report.enemy.known = i % 2 || i > 200;
        hc_orders_evaluate(&orders, &decision);
        assert_int_equal(decision.orders[0].status == HC_ORDER_TAKEN, decision.report.enemy.known);
    }
    assert_in_range(orders.receipt_count, 2, 7);
    assert_int_equal(hc_orders_receipt(&orders, orders.receipt_count - 1)->status, HC_ORDER_TAKEN);
}

TEST(just_dodge_holds_between_shots) {
    hc_orders orders = {.game = &GAME};
    hc_decision decision = {.report = a_fight()};
    give(&orders, "just dodge");
    assert_true(hc_orders_evaluate(&orders, &decision).released & HC_PRESS_FIRE);
    assert_int_equal(decision.orders[0].status, HC_ORDER_TAKEN);
    assert_int_equal(decision.struck, decision.admissible);
}

TEST(only_the_latest_receipts_are_kept) {
    hc_orders orders = {.game = &GAME};
    for (int i = 0; i <= HC_RECEIPTS_KEPT; i++)
        assert_true(hc_orders_give(&orders, "as you were", (float)i, NULL));
    assert_null(hc_orders_receipt(&orders, 0));
    assert_near(hc_orders_receipt(&orders, 1)->seconds, 1, 0);
}

TEST(holding_position_allows_only_a_carried_medkit) {
    hc_orders orders = {.game = &GAME};
    hc_decision decision = {.report = {.health = 0.2f, .medkit = NEAR}};
    give(&orders, "hold position, just heal");
    hc_orders_evaluate(&orders, &decision);
    assert_int_equal(decision.struck, HC_GOAL_BIT(HC_GOAL_HEAL));
    assert_int_equal(decision.orders[1].status, HC_ORDER_REFUSED);
    decision.report.medkit.distance = 0;
    assert_false(hc_orders_evaluate(&orders, &decision).released & HC_PRESS_HEAL);
    assert_int_equal(decision.struck, 0);
}

static hc_report random_report(hc_random *random) {
    hc_report report = {.health = hc_random_float(random, 0, 1.2f)};
    hc_lead *leads[] = {&report.enemy,  &report.lost,   &report.incoming, &report.cover,
                        &report.medkit, &report.supply, &report.way_on};
    report.danger = hc_random_float(random, 0, 1);
    report.weapon = hc_random_int(random, KNIFE, CHAIN_GUN);
    report.weapons_held = hc_random_bits(random) & 7;
    report.weapons_usable = hc_random_bits(random) & report.weapons_held;
    for (size_t i = 0; i < sizeof leads / sizeof(hc_lead *); i++) {
        leads[i]->known = hc_random_chance(random, 0.5f);
        leads[i]->distance = (float)hc_random_int(random, 0, 3);
    }
    return report;
}

TEST(no_order_ever_adds_a_goal_or_a_button) {
    hc_random random = hc_random_stream(6, HC_STREAM_PLAY);
    hc_orders orders = {.game = &GAME};
    int struck = 0, released = 0, selected = 0;
    for (int round = 0; round < 20000; round++) {
        hc_order_phrase phrase;
        if (hc_order_phrase_at(&GAME, hc_random_int(&random, 0, 30), &phrase)) give(&orders, phrase.words);
        hc_decision decision = {.seconds = (float)round, .report = random_report(&random)};
        hc_order_limits limits = hc_orders_evaluate(&orders, &decision);
        assert_int_equal(decision.admissible, hc_rules_admit(&decision.report));
        assert_int_equal(decision.struck & ~decision.admissible, 0);

        hc_pilot_controls wanted = {.presses = hc_random_bits(&random) & 127, .turn = 3};
        wanted.forward = (float)hc_random_int(&random, -1, 1);
        wanted.strafe = (float)hc_random_int(&random, -1, 1);
        wanted.weapon = hc_random_int(&random, -1, CHAIN_GUN);
        hc_pilot_controls given = hc_order_limits_apply(&limits, decision.report.weapon, wanted);
        assert_int_equal(given.presses & ~wanted.presses, 0);
        assert_true(given.forward == wanted.forward || given.forward == 0);
        assert_true(given.strafe == wanted.strafe || given.strafe == 0);
        assert_true(given.turn == wanted.turn);
        if (given.weapon != wanted.weapon && given.weapon != -1) {
            bool named = false;
            for (int i = 0; i < decision.order_count; i++)
                named |= strstr(decision.orders[i].order, WEAPONS[given.weapon].name) != NULL;
            assert_true(named);
            selected++;
        }
        struck += decision.struck != 0;
        released += given.presses != wanted.presses;
    }
    assert_true(struck > 1000 && released > 1000 && selected > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_needs_something_to_act_on),
        cmocka_unit_test(it_retreats_only_from_a_losing_fight),
        cmocka_unit_test(every_listed_phrase_is_an_order),
        cmocka_unit_test(spelling_is_forgiven),
        cmocka_unit_test(other_text_changes_nothing_and_shows_the_vocabulary),
        cmocka_unit_test(a_long_list_of_weapons_is_cut_between_names),
        cmocka_unit_test(later_orders_replace_only_what_they_contradict),
        cmocka_unit_test(an_order_is_refused_until_it_can_be_obeyed),
        cmocka_unit_test(a_flickering_order_writes_few_receipts_and_the_last_is_true),
        cmocka_unit_test(just_dodge_holds_between_shots),
        cmocka_unit_test(only_the_latest_receipts_are_kept),
        cmocka_unit_test(holding_position_allows_only_a_carried_medkit),
        cmocka_unit_test(no_order_ever_adds_a_goal_or_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
