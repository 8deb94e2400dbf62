/* What the pilot senses of enemies in a real world, and how it fights them. */
#include "agents/adapters/hullcast/senses.h"
#include "hullcast/autopilot.h"
#include "support_world.h"

#define ROOM(row) ".........\n.........\n" row "\n.........\n........."

typedef struct flight {
    play play;
    hc_autopilot *autopilot;
    const hc_decision *decision;
    uint32_t goals; /* ever chosen */
} flight;

static flight take_off(const char *text, const hc_pack *pack, const char *order) {
    flight f = {.play = play_with(text, pack)};
    f.autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = f.play.world}, NULL);
    f.decision = hc_pilot_decision(hc_autopilot_pilot(f.autopilot));
    if (order) assert_true(hc_pilot_order(hc_autopilot_pilot(f.autopilot), order, NULL));
    return f;
}

static hc_tally fly(flight *f, int ticks) {
    for (; ticks > 0; ticks--) {
        hc_command command = hc_autopilot_command(f->autopilot);
        assert_true(abs(command.turn) <= 360 * HC_TURN_PER_DEGREE / HC_TICK_RATE);
        assert_non_null(strchr(f->decision->reason, ' '));
        f->goals |= 1u << f->decision->goal;
        hold(&f->play, command, 1);
    }
    return hc_world_tally(f->play.world);
}

static void land(flight *f) {
    hc_autopilot_destroy(f->autopilot);
    play_end(&f->play);
}

static hc_senses senses_in(const hc_world *world) {
    hc_senses senses = {0};
    senses.events = hc_world_events(world, &senses.event_count);
    hc_senses_read(&senses, world, 0, 90);
    return senses;
}

TEST(an_enemy_is_seen_only_in_the_field_of_view_with_a_clear_line) {
    static const struct {
        const char *level;
        int seen;
    } CASES[] = {
        {">...g", 1}, {">.=.g", 1}, {">...\n...g", 1}, {">.\n..\n.g", 0},
        {"g.>..", 0}, {">.#.g", 0}, {">.D.g", 0},      {"fog-distance: 3\n>...g", 0},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        play p = play_start(CASES[i].level);
        hc_senses senses = senses_in(p.world);
        assert_int_equal(senses.enemy_count, CASES[i].seen);
        play_end(&p);
    }
}

static bool made_a_sound(const hc_world *world, hc_vec2 cell_center) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++)
        if (events[i].player == HC_NOBODY && hc_distance(events[i].position, cell_center) < 0.71f)
            return true;
    return false;
}

TEST(every_contact_was_seen_or_heard) {
    int enemies = 0, missiles = 0, sounds = 0;
    play p = play_start("g...#...g\n.#..#..#.\n....>....\n.#..#..#.\nh...#...g");
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int move = 0; move < 600; move++) {
        if (move % 60 == 0) hc_world_reset(p.world, (uint64_t)move);
        hold(&p, random_command(&random), 7);
        hc_senses senses = senses_in(p.world);
        hc_camera eye = p.scene->camera;
        for (int i = 0; i < senses.enemy_count + senses.missile_count; i++) {
            bool flies = i >= senses.enemy_count;
            hc_contact contact = flies ? senses.missiles[i - senses.enemy_count] : senses.enemies[i];
            *(flies ? &missiles : contact.seen ? &enemies : &sounds) += 1;
            if (!contact.seen) {
                assert_true(made_a_sound(p.world, contact.position) && !contact.foe.name);
                continue;
            }
            assert_near(hc_turn_between(eye.angle, hc_angle_of(hc_sub(contact.position, eye.position))), 0,
                        45.1);
            assert_true(hc_grid_sees(hc_world_grid(p.world), eye.position, eye.z, contact.position, 0.5f));
        }
    }
    assert_true(enemies > 10 && missiles > 0 && sounds > 10);
    play_end(&p);
}

TEST(an_enemy_that_is_neither_seen_nor_heard_changes_nothing) {
    flight with = take_off(">.......X\n#########\n#g##h##b#", NULL, NULL);
    flight without = take_off(">.......X\n#########\n#.##.##.#", NULL, NULL);
    hc_world_hold_enemies(with.play.world, true);
    for (int tick = 0; tick < 3 * HC_TICK_RATE; tick++) {
        fly(&with, 1);
        fly(&without, 1);
        assert_memory_equal(&with.play.scene->camera, &without.play.scene->camera, sizeof(hc_camera));
        assert_string_equal(with.decision->reason, without.decision->reason);
    }
    assert_int_equal(hc_world_tally(with.play.world).outcome, HC_OUTCOME_WON);
    land(&with);
    land(&without);
}

TEST(it_wins_a_fight_without_wasting_shots_and_then_reloads) {
    flight f = take_off("......g..\n.........\n>.......b\n.........\n......h..", NULL, NULL);
    fly(&f, 1);
    assert_int_equal(f.decision->goal, HC_GOAL_ATTACK);
    assert_non_null(strstr(f.decision->reason, "rifle"));
    hc_tally tally = fly(&f, 15 * HC_TICK_RATE);
    assert_int_equal(tally.kills, 3);
    assert_true(tally.hits >= tally.shots - 2 && tally.damage_taken < 40);
    assert_int_equal(hc_world_pack(f.play.world, 0).loaded[HC_WEAPON_RIFLE], 20);
    land(&f);
}

TEST(it_turns_on_an_enemy_that_it_hears_behind_it) {
    flight f = take_off("G: sentry facing=east\nG...>", NULL, "hold position");
    fly(&f, 1);
    assert_false(f.decision->report.enemy.known || f.decision->report.lost.known);
    assert_int_equal(fly(&f, 8 * HC_TICK_RATE).kills, 1);
    assert_true(f.goals >> HC_GOAL_SEARCH & 1);
    land(&f);
}

TEST(it_sidesteps_bolts) {
    flight dodging = take_off(ROOM(".>.....b."), NULL, "just dodge");
    flight standing = take_off(ROOM(".>.....b."), NULL, "hold position, don't fire");
    int taken = fly(&dodging, 10 * HC_TICK_RATE).damage_taken;
    assert_true(dodging.play.events[HC_EVENT_ENEMY_ATTACK] >= 5);
    assert_true(3 * taken < fly(&standing, 10 * HC_TICK_RATE).damage_taken);
    land(&dodging);
    land(&standing);
}

TEST(it_picks_the_weapon_for_the_range) {
    hc_pack pack = hc_pack_usual();
    pack.counts[HC_GEAR_SHOTGUN] = 1;
    pack.loaded[HC_WEAPON_SHOTGUN] = 15;
    for (int near = 0; near < 2; near++) {
        flight f = take_off(near ? ">.b" : ">.......b", &pack, "hold position");
        hc_world_hold_enemies(f.play.world, true);
        assert_true(fly(&f, HC_TICK_RATE / 2).damage_dealt > 0);
        assert_int_equal(f.play.scene->hud.weapon, near ? HC_WEAPON_SHOTGUN : HC_WEAPON_RIFLE);
        land(&f);
    }
}

TEST(it_uses_one_carried_medkit_when_none_of_it_would_be_wasted) {
    hc_pack pack = hc_pack_usual();
    pack.counts[HC_GEAR_MEDKIT] = 2;
    flight f = take_off(">...g", &pack, "hold position, don't fire");
    for (int tick = 0; tick < 20 * HC_TICK_RATE && !f.play.events[HC_EVENT_TOOK_HEALTH]; tick++) fly(&f, 1);
    assert_int_equal(f.decision->goal, HC_GOAL_HEAL);
    assert_int_equal(fly(&f, 10).damage_taken, 36);
    assert_int_equal(f.play.scene->hud.health, 100);
    assert_int_equal(hc_world_pack(f.play.world, 0).counts[HC_GEAR_MEDKIT], 1);
    land(&f);
}

TEST(it_takes_down_a_guard_whose_back_is_within_reach) {
    flight f = take_off("G: heavy facing=east\n>G....", NULL, NULL);
    hc_tally tally = fly(&f, 10);
    assert_true(tally.takedowns == 1 && tally.shots == 0);
    land(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_is_seen_only_in_the_field_of_view_with_a_clear_line),
        cmocka_unit_test(every_contact_was_seen_or_heard),
        cmocka_unit_test(an_enemy_that_is_neither_seen_nor_heard_changes_nothing),
        cmocka_unit_test(it_wins_a_fight_without_wasting_shots_and_then_reloads),
        cmocka_unit_test(it_turns_on_an_enemy_that_it_hears_behind_it),
        cmocka_unit_test(it_sidesteps_bolts),
        cmocka_unit_test(it_picks_the_weapon_for_the_range),
        cmocka_unit_test(it_uses_one_carried_medkit_when_none_of_it_would_be_wasted),
        cmocka_unit_test(it_takes_down_a_guard_whose_back_is_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
