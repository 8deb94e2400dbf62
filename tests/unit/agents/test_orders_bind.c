/* Each place where orders bind, through a whole pilot. Each test first shows what it does with no order. */
#include "agents/pilot/memory/evidence_table.h"
#include "hullcast/autopilot.h"
#include "support_world.h"

#define GOAL(name) (1u << HC_GOAL_##name)

static const char FIGHT[] = "Z: chaser\n\n"
                            "##############\n"
                            "#............#\n"
                            "#>.......Z..X#\n"
                            "#............#\n"
                            "##############\n";

static const char DETOUR[] = "S: shotgun\n\n"
                             "##############\n"
                             "#.....S......#\n"
                             "#............#\n"
                             "#>..........X#\n"
                             "##############\n";

typedef struct flight {
    play game;
    hc_autopilot *autopilot;
    hc_pilot *pilot;
    /* Since the latest call of fly: */
    uint32_t admitted, chosen, buttons;
    bool walked, turned, overruled, escaped;
} flight;

static flight take_off(const char *level, hc_evidence *evidence, uint64_t seed) {
    flight f = {.game = play_start(level)};
    f.autopilot = hc_autopilot_create(
        &(hc_autopilot_desc){.world = f.game.world, .evidence = evidence, .seed = seed}, NULL);
    f.pilot = hc_autopilot_pilot(f.autopilot);
    return f;
}

static hc_tally land(flight *f) {
    hc_tally tally = hc_world_tally(f->game.world);
    hc_autopilot_destroy(f->autopilot);
    play_end(&f->game);
    return tally;
}

static bool is_playing(const flight *f) {
    return hc_world_tally(f->game.world).outcome == HC_OUTCOME_PLAYING;
}

/* An order applies from the next decision. */
static void order(flight *f, const char *text) {
    assert_true(hc_pilot_order(f->pilot, text, NULL));
    while (is_playing(f) && !hc_pilot_decides_next(f->pilot))
        hold(&f->game, hc_autopilot_command(f->autopilot), 1);
}

/* A jammed pilot's legs do nothing. */
static void fly_jammed(flight *f, int ticks, bool jammed) {
    *f = (flight){.game = f->game, .autopilot = f->autopilot, .pilot = f->pilot};
    for (; ticks > 0 && is_playing(f); ticks--) {
        hc_command command = hc_autopilot_command(f->autopilot);
        const hc_decision *decision = hc_pilot_decision(f->pilot);
        f->admitted |= decision->admissible;
        f->chosen |= 1u << decision->goal;
        f->overruled |= decision->overruled;
        f->escaped |= decision->odometer.escaping;
        f->buttons |= command.buttons;
        f->walked |= command.forward || command.strafe;
        f->turned |= command.turn != 0;
        if (jammed) command.forward = command.strafe = 0;
        hold(&f->game, command, 1);
    }
}

static void fly(flight *f, int seconds) { fly_jammed(f, seconds * HC_TICK_RATE, false); }

static flight fly_under(const char *level, const char *text, hc_evidence *evidence, int seconds) {
    flight f = take_off(level, evidence, 0);
    order(&f, text);
    fly(&f, seconds);
    return f;
}

TEST(orders_bind_the_rules) {
    flight f = fly_under(FIGHT, "as you were", NULL, 10);
    assert_true(f.chosen & GOAL(ATTACK));
    assert_true(land(&f).damage_dealt > 0);

    f = fly_under(FIGHT, "don't attack", NULL, 10);
    assert_true(f.admitted & GOAL(ATTACK));
    assert_false(f.chosen & GOAL(ATTACK));
    assert_int_equal(land(&f).damage_dealt, 0);
}

TEST(orders_bind_the_memory) {
    /* A memory in which walking on has always done better than fighting. */
    hc_evidence *evidence = hc_evidence_create(NULL);
    for (int trial = 0; trial < 50 * HC_SITUATIONS; trial++) {
        hc_comparison_key key = {trial % HC_SITUATIONS, HC_GOAL_ATTACK, HC_GOAL_EXPLORE};
        hc_comparison *comparison = &evidence->comparisons[hc_comparison_index(key)];
        hc_comparison_add(comparison->usual, 0.5f, 0, 0);
        hc_comparison_add(comparison->other, 0, 0, 0);
    }
    hc_evidence_set_curiosity(evidence, 0);
    flight f = fly_under(FIGHT, "as you were", evidence, 1);
    assert_true(f.overruled && (f.chosen & GOAL(EXPLORE)));
    land(&f);

    for (int curiosity = 0; curiosity <= 1; curiosity++) {
        hc_evidence_set_curiosity(evidence, (float)curiosity);
        f = fly_under(FIGHT, "don't explore", evidence, 10);
        assert_false(f.chosen & GOAL(EXPLORE));
        assert_true(f.chosen & GOAL(ATTACK));
        land(&f);
    }
    hc_evidence_destroy(evidence);
}

static bool holds_a_new_weapon_after(const char *text) {
    flight f = take_off(DETOUR, NULL, 0);
    order(&f, text);
    fly_jammed(&f, 1, false);
    uint32_t at_first = hc_pilot_decision(f.pilot)->report.weapons_held;
    fly(&f, 20);
    bool more = hc_pilot_decision(f.pilot)->report.weapons_held != at_first;
    assert_int_equal(land(&f).outcome, HC_OUTCOME_WON);
    return more;
}

TEST(orders_bind_the_navigator) {
    assert_true(holds_a_new_weapon_after("as you were"));
    assert_false(holds_a_new_weapon_after("don't resupply"));
    assert_false(holds_a_new_weapon_after("don't fire"));

    flight f = fly_under(DETOUR, "hold position", NULL, 3);
    int points;
    hc_pilot_route(f.pilot, &points);
    assert_true(points == 0 && !f.walked);
    order(&f, "as you were");
    fly(&f, 20);
    assert_int_equal(land(&f).outcome, HC_OUTCOME_WON);
}

static flight stuck_and_escaping(void) {
    flight f = take_off(DETOUR, NULL, 0);
    for (int tick = 0; tick < 5 * HC_TICK_RATE && !f.escaped; tick++) fly_jammed(&f, 1, true);
    assert_true(f.escaped);
    return f;
}

TEST(orders_bind_the_stuck_escape) {
    flight f = stuck_and_escaping();
    fly_jammed(&f, HC_TICK_RATE / 2, true);
    assert_true(f.escaped && f.walked);
    land(&f);

    f = stuck_and_escaping();
    order(&f, "hold position");
    fly_jammed(&f, 5 * HC_TICK_RATE, true);
    assert_false(f.escaped || f.walked || f.turned);
    assert_int_equal(hc_pilot_decision(f.pilot)->odometer.stuck_events, 1);
    land(&f);
}

TEST(orders_bind_the_actuator) {
    flight f = fly_under(FIGHT, "hold position", NULL, 10);
    assert_true((f.buttons & HC_BUTTON_FIRE) && !f.walked);
    land(&f);

    f = fly_under(FIGHT, "hold position, don't fire", NULL, 10);
    assert_true(f.admitted & GOAL(ATTACK));
    assert_false((f.buttons & HC_BUTTON_FIRE) || f.walked);
    assert_int_equal(land(&f).shots, 0);
}

TEST(a_named_weapon_is_refused_until_it_is_found_and_then_selected) {
    flight f = take_off(DETOUR, NULL, 0);
    order(&f, "shotgun only");
    const hc_decision *decision = hc_pilot_decision(f.pilot);
    fly_jammed(&f, 1, false);
    assert_int_equal(decision->orders[0].status, HC_ORDER_REFUSED);
    while (is_playing(&f) && decision->orders[0].status == HC_ORDER_REFUSED && decision->seconds < 20)
        fly_jammed(&f, 1, false);
    order(&f, "hold position");
    fly(&f, 2);
    const hc_pilot_weapon *weapons = hc_pilot_game_of(f.pilot)->weapons;
    assert_string_equal(weapons[decision->report.weapon].name, "shotgun");
    assert_int_equal(hc_pilot_receipt(f.pilot, 1)->status, HC_ORDER_TAKEN);
    order(&f, "rifle only");
    fly(&f, 2);
    assert_string_equal(weapons[decision->report.weapon].name, "rifle");
    land(&f);
}

static bool is_taken(const hc_decision *decision, const char *words) {
    for (int i = 0; i < decision->order_count; i++)
        if (!strcmp(decision->orders[i].order, words)) return decision->orders[i].status == HC_ORDER_TAKEN;
    return false;
}

TEST(any_run_of_orders_is_kept_to) {
    hc_evidence *evidence = hc_evidence_create(NULL);
    hc_evidence_set_curiosity(evidence, 0.5f);
    for (uint64_t seed = 0; seed < 20; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_PLAY);
        flight f = take_off(FIGHT, evidence, seed);
        const hc_decision *decision = hc_pilot_decision(f.pilot);
        for (int tick = 0; tick < 600 && is_playing(&f); tick++) {
            hc_order_phrase phrase;
            if (hc_order_phrase_at(hc_pilot_game_of(f.pilot), hc_random_int(&random, 0, 300), &phrase))
                order(&f, phrase.words);
            fly_jammed(&f, 1, false);
            uint32_t open = decision->admissible & ~decision->struck;
            assert_true(open ? open >> decision->goal & 1 : decision->goal == HC_GOAL_NONE);
            if (is_taken(decision, "don't fire")) assert_false(f.buttons & HC_BUTTON_FIRE);
            if (is_taken(decision, "hold position")) assert_false(f.walked);
        }
        land(&f);
    }
    hc_evidence_destroy(evidence);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_bind_the_rules),
        cmocka_unit_test(orders_bind_the_memory),
        cmocka_unit_test(orders_bind_the_navigator),
        cmocka_unit_test(orders_bind_the_stuck_escape),
        cmocka_unit_test(orders_bind_the_actuator),
        cmocka_unit_test(a_named_weapon_is_refused_until_it_is_found_and_then_selected),
        cmocka_unit_test(any_run_of_orders_is_kept_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
