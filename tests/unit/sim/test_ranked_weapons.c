/* The sim under Wolfenstein 3D's rules, on levels typed here and recast with that game's things. */
#include "content/wolf3d/kinds.h"
#include "engine/sim/sim.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

typedef struct casting {
    int enemy, pickup; /* in place of each `g` and each `$` */
    hc_duty duty;
    int difficulty;
    hc_carry carry;
} casting;

/* `a` is a waypoint. */
static play recast(const char *text, casting cast) {
    play p = {.level = level_from(text)};
    p.level->kinds = &HC_WOLF3D_KINDS;
    for (hc_thing *thing = p.level->things; thing < p.level->things + p.level->thing_count; thing++) {
        thing->duty = (uint8_t)cast.duty;
        if (thing->type == HC_THING_SENTRY) thing->type = (uint8_t)cast.enemy;
        if (thing->type == HC_THING_SALVAGE) thing->type = (uint8_t)cast.pickup;
        if (thing->type == HC_THING_AMMO) thing->type = HC_THING_WAYPOINT;
    }
    p.world = hc_world_create(
        &(hc_world_desc){.level = p.level, .difficulty = cast.difficulty, .carry = &cast.carry}, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    hc_world_scene(p.world, 0, p.scene);
    return p;
}

static float pace(hc_command command) {
    play p = recast("....................>....................", (casting){0});
    hold(&p, command, SECOND / 2);
    float from = place_of(&p).x;
    hold(&p, command, SECOND);
    float gone = place_of(&p).x - from;
    assert_near(p.scene->camera.z, 0.5, 0);
    play_end(&p);
    return gone;
}

TEST(the_player_has_the_original_pace_and_neither_jumps_nor_crouches) {
    assert_near(pace(FORWARD), 5.61, 0.01);
    assert_near(pace(FORWARD_WITH(RUN)), 11.22, 0.01);
    assert_near(pace(BACK), -3.74, 0.01);
    assert_near(pace(FORWARD_WITH(CROUCH)), 5.61, 0.01);
    assert_near(pace(FORWARD_WITH(JUMP)), 5.61, 0.01);
}

static int shots_in_two_seconds(int weapon) {
    play p = recast(">..", (casting){.carry = {100, 99, 0, weapon}});
    hold(&p, PRESS(FIRE), 2 * SECOND);
    int shots = p.events[HC_EVENT_SHOT];
    assert_int_equal(p.scene->hud.ammo, 99 - shots);
    play_end(&p);
    return shots;
}

TEST(held_down_the_pistol_fires_once_and_the_others_at_their_rates) {
    assert_int_equal(shots_in_two_seconds(1), 1);
    assert_int_equal(shots_in_two_seconds(2), 12);
    assert_int_equal(shots_in_two_seconds(3), 23);
}

TEST(out_of_rounds_the_knife_comes_out_and_a_clip_brings_the_gun_back) {
    play p = recast(">.$", (casting){.pickup = HC_THING_CLIP, .carry = {100, 2, 0, 3}});
    hold(&p, PRESS(FIRE), SECOND);
    assert_int_equal(p.scene->hud.weapon, HC_WOLF_KNIFE);
    hold(&p, FORWARD, SECOND);
    assert_int_equal(p.scene->hud.weapon, HC_WOLF_CHAIN_GUN);
    assert_int_equal(p.scene->hud.ammo, 8);
    play_end(&p);
}

static hc_hud after_touching(int pickup, hc_carry carry, int *left) {
    play p = recast(">.$", (casting){.pickup = pickup, .carry = carry});
    hold(&p, FORWARD, SECOND);
    hc_hud hud = p.scene->hud;
    *left = p.scene->sprite_count;
    assert_int_equal(hc_world_carry(p.world, 0).health, hud.health);
    assert_int_equal(hc_world_tally(p.world).treasures_found, hc_world_tally(p.world).treasures);
    play_end(&p);
    return hud;
}

TEST(pickups_give_what_the_original_gives_and_are_left_when_they_would_not) {
    int left;
    assert_int_equal(after_touching(HC_THING_FIRST_AID, (hc_carry){.health = 50}, &left).health, 75);
    assert_int_equal(left, 0);
    assert_int_equal(after_touching(HC_THING_MEAL, (hc_carry){0}, &left).health, 100);
    assert_int_equal(left, 1);
    assert_int_equal(after_touching(HC_THING_GORE, (hc_carry){.health = 11}, &left).health, 11);
    assert_int_equal(after_touching(HC_THING_GORE, (hc_carry){.health = 10}, &left).health, 11);
    assert_int_equal(after_touching(HC_THING_CLIP, (hc_carry){100, 99, 0, 1}, &left).ammo, 99);
    assert_int_equal(left, 1);
    assert_int_equal(after_touching(HC_THING_MACHINE_GUN, (hc_carry){0}, &left).weapon, HC_WOLF_MACHINE_GUN);
    assert_int_equal(after_touching(HC_THING_EXTRA_LIFE, (hc_carry){0}, &left).lives_won, 1);
    assert_int_equal(after_touching(HC_THING_CROWN, (hc_carry){100, 0, 76000, 1}, &left).lives_won, 1);
}

TEST(health_follows_the_difficulty) {
    const int hans[] = {850, 950, 1050, 1200}, mutant[] = {45, 55, 55, 65};
    for (int difficulty = 1; difficulty <= HC_MAX_DIFFICULTY; difficulty++) {
        assert_int_equal(HC_WOLF3D_KINDS.list[HC_THING_WOLF_HANS].health[difficulty - 1],
                         hans[difficulty - 1]);
        assert_int_equal(HC_WOLF3D_KINDS.list[HC_THING_WOLF_MUTANT].health[difficulty - 1],
                         mutant[difficulty - 1]);
        assert_int_equal(HC_WOLF3D_KINDS.list[HC_THING_WOLF_GUARD].health[difficulty - 1], 25);
    }
}

static int harm_in(int enemy, int difficulty, int seconds) {
    play p = recast("g: sentry facing=west\n...........\n>........g.\n...........",
                    (casting){enemy, .duty = HC_DUTY_POST, .difficulty = difficulty});
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        p.world->players[0].health = 1000;
        hold(&p, IDLE, 1);
    }
    int harm = hc_world_tally(p.world).damage_taken;
    play_end(&p);
    return harm;
}

TEST(every_kind_finds_and_harms_the_player_and_difficulty_one_takes_a_quarter) {
    for (int enemy = HC_THING_WOLF_GUARD; enemy <= HC_THING_WOLF_GHOST; enemy++)
        if (harm_in(enemy, 2, 20) < 40) fail_msg("the %s is harmless", HC_WOLF3D_KINDS.list[enemy].name);
    assert_near(harm_in(HC_THING_WOLF_SS, 1, 30), harm_in(HC_THING_WOLF_SS, 3, 30) / 4.0, 40);
}

/* With a chain gun that never runs dry, and keeping the enemy in the middle of the view. */
static void fight(play *p, int seconds) {
    for (int tick = 0; tick < seconds * SECOND && p->world->enemies[0].health > 0; tick++) {
        hc_player *player = &p->world->players[0];
        player->health = 1000;
        player->inventory.counts[HC_GEAR_AMMO] = 99;
        player->angle = hc_angle_of(hc_sub(p->world->enemies[0].position, player->position));
        hold(p, PRESS(FIRE), 1);
    }
}

TEST(hans_drops_the_key_that_the_hud_sent_the_player_for) {
    play p = recast("Y: door lock=gold\nXY>...g",
                    (casting){HC_THING_WOLF_HANS, .duty = HC_DUTY_AMBUSH, .carry = {100, 99, 0, 3}});
    assert_int_equal(p.scene->hud.task, HC_TASK_DEFEAT);
    fight(&p, 60);
    assert_int_equal(p.scene->hud.task, HC_TASK_FIND_KEY);
    hold(&p, FORWARD, SECOND);
    assert_int_equal(p.scene->hud.keys, 1 << HC_KEY_GOLD);
    assert_int_equal(p.scene->hud.score, 5000);
    play_end(&p);
}

TEST(hitler_leaves_his_armour_and_his_fall_ends_the_level) {
    play p = recast(">...g", (casting){HC_THING_WOLF_ARMOURED_HITLER, .carry = {100, 99, 0, 3}});
    fight(&p, 60);
    assert_int_equal(hc_world_tally(p.world).damage_dealt, 950 + 700);
    assert_int_equal(hc_world_tally(p.world).kills, 1);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_PLAYING);
    hold(&p, IDLE, 2 * SECOND);
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);
    play_end(&p);
}

TEST(a_ghost_cannot_be_shot) {
    play p = recast(">...g", (casting){HC_THING_WOLF_GHOST, .carry = {100, 99, 0, 3}});
    fight(&p, 2);
    assert_int_equal(hc_world_tally(p.world).damage_dealt, 0);
    play_end(&p);
}

static float strays_after_a_shot(hc_duty duty, bool shoot) {
    play p = recast("g: sentry facing=east\n<...g....", (casting){HC_THING_WOLF_GUARD, .duty = duty});
    hold(&p, shoot ? PRESS(FIRE) : IDLE, 1);
    hold(&p, IDLE, 8 * SECOND);
    float strayed = hc_distance(p.world->enemies[0].position, hc_cell_center(4, 0));
    play_end(&p);
    return strayed;
}

TEST(a_guard_keeps_its_post_until_it_hears_a_shot_and_an_ambusher_even_then) {
    assert_near(strays_after_a_shot(HC_DUTY_POST, false), 0, 0);
    assert_true(strays_after_a_shot(HC_DUTY_POST, true) > 1);
    assert_near(strays_after_a_shot(HC_DUTY_AMBUSH, true), 0, 0);
}

TEST(a_guard_on_its_beat_turns_at_waypoints_and_opens_doors) {
    const char *text =
        "at 1,1-2,1: facing=east\nat 7,1: facing=south\nat 7,4: facing=west\nat 1,4: facing=north\n"
        "###########\n#ag.D..a.##\n#.#####.###\n#.#####.###\n#a.....a.##\n#.#######>#";
    play p = recast(text, (casting){HC_THING_WOLF_GUARD, .duty = HC_DUTY_BEAT});
    const hc_place corners[] = {{7, 1}, {7, 4}, {1, 4}, {1, 1}};
    int passed = 0;
    for (int tick = 0; tick < 90 * SECOND; tick++) {
        hold(&p, IDLE, 1);
        hc_place here = hc_place_of(p.world->enemies[0].position);
        assert_true(here.x <= 7 && here.y <= 4);
        passed += hc_same_place(here, corners[passed % 4]);
    }
    assert_true(passed >= 8);
    play_end(&p);
}

TEST(blocking_scenery_leaves_no_way_between) {
    play p = recast("o: barrel\n>.o.\n.o..\no...", (casting){0});
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int i = 0; i < 600; i++) {
        hold(&p, random_command(&random), 12);
        assert_true(place_of(&p).x + place_of(&p).y < 3);
    }
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_has_the_original_pace_and_neither_jumps_nor_crouches),
        cmocka_unit_test(held_down_the_pistol_fires_once_and_the_others_at_their_rates),
        cmocka_unit_test(out_of_rounds_the_knife_comes_out_and_a_clip_brings_the_gun_back),
        cmocka_unit_test(pickups_give_what_the_original_gives_and_are_left_when_they_would_not),
        cmocka_unit_test(health_follows_the_difficulty),
        cmocka_unit_test(every_kind_finds_and_harms_the_player_and_difficulty_one_takes_a_quarter),
        cmocka_unit_test(hans_drops_the_key_that_the_hud_sent_the_player_for),
        cmocka_unit_test(hitler_leaves_his_armour_and_his_fall_ends_the_level),
        cmocka_unit_test(a_ghost_cannot_be_shot),
        cmocka_unit_test(a_guard_keeps_its_post_until_it_hears_a_shot_and_an_ambusher_even_then),
        cmocka_unit_test(a_guard_on_its_beat_turns_at_waypoints_and_opens_doors),
        cmocka_unit_test(blocking_scenery_leaves_no_way_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
