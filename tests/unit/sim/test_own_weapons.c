/* A level's own melee and projectile weapons and their ammunition: by hand, by the pilot, and in co-op. */
#include <stdio.h>

#include "engine/sim/sim.h"
#include "hullcast/autopilot.h"
#include "hullcast/entity.h"
#include "support_coop.h"
#include "support_world.h"

#define ARMOURY \
    "kind rules: pack=no\n" \
    "kind sword: weapon attack=melee damage=35 cooldown=25\n" \
    "kind bow: weapon attack=projectile ammo=arrows damage=30 bolt-speed=10\n" \
    "kind staff: weapon attack=projectile ammo=mana rounds-per-shot=5 damage=60 splash=2 cooldown=50\n" \
    "kind wand: weapon damage=15 cooldown=18\n" \
    "kind arrows: like=ammo amount=8 most=30\nkind mana: ammo amount=40\nkind quiver: like=arrows " \
    "amount=20\n" \
    "kind post: like=hound attack=none health=100 walk-speed=0 run-speed=0\n" \
    "P: post\nA: arrows\nQ: quiver\nM: mana\nB: bow\n"

enum { SWORD = HC_GEAR_COUNT, BOW, STAFF, WAND, ARROWS, MANA };

static int count_of(const play *p, int gear) { return hc_hud_inventory(&p->scene->hud).counts[gear]; }
static int health_of(const play *p, int enemy) { return p->world->enemies[enemy].health; }

static void fire_once(play *p, int ticks) {
    hold(p, PRESS(FIRE), 1);
    hold(p, IDLE, ticks);
}

TEST(a_blow_lands_only_within_reach_and_uses_nothing) {
    play p = play_start(ARMOURY "gear: sword\n>..P");
    fire_once(&p, 30);
    assert_false(p.scene->hud.on_target);
    assert_int_equal(p.events[HC_EVENT_ENEMY_HIT] + p.events[HC_EVENT_WALL_HIT], 0);
    while (!p.scene->hud.on_target) hold(&p, FORWARD, 1);
    assert_near(p.world->enemies->position.x - place_of(&p).x, 1.24, 0.05);
    hold(&p, PRESS(FIRE), 1);
    assert_int_equal(health_of(&p, 0), 65);
    assert_true(p.scene->hud.muzzle_flash == 0);
    hold(&p, PRESS(FIRE), 50);
    assert_int_equal(health_of(&p, 0), 0);
    assert_int_equal(p.events[HC_EVENT_DRY_FIRE] + p.events[HC_EVENT_RELOADING], 0);
    play_end(&p);
}

TEST(a_blow_does_not_pass_a_shut_door) {
    play p = play_start("kind pike: weapon attack=melee reach=3\ngear: pike\n###\n>Dh\n###");
    hc_world_hold_enemies(p.world, true);
    fire_once(&p, 1);
    assert_int_equal(p.events[HC_EVENT_ENEMY_HIT], 0);
    assert_int_equal(p.events[HC_EVENT_WALL_HIT], 1);
    play_end(&p);
}

TEST(a_projectile_takes_its_time_and_each_weapon_has_its_own_ammunition) {
    play p = play_start(ARMOURY "gear: bow, staff, 2 arrows, 7 mana, 5 ammo\n>.....P");
    fire_once(&p, 30);
    assert_int_equal(health_of(&p, 0), 100);
    assert_int_equal(p.scene->sprites[p.scene->sprite_count - 1].look, HC_LOOK_ORB);
    hold(&p, IDLE, 6);
    assert_int_equal(health_of(&p, 0), 70);
    assert_int_equal(hc_world_tally(p.world).hits, 1);
    hold(&p, PRESS(FIRE), 90);
    hold(&p, IDLE, 1);
    fire_once(&p, 1);
    assert_int_equal(p.events[HC_EVENT_SHOT], 2);
    assert_int_equal(p.events[HC_EVENT_DRY_FIRE], 1);
    assert_int_equal(hc_hud_gun(p.level->kinds, &p.scene->hud), STAFF);
    hold(&p, PRESS(FIRE), 120);
    assert_int_equal(p.events[HC_EVENT_SHOT], 3);
    assert_int_equal(count_of(&p, ARROWS), 0);
    assert_int_equal(count_of(&p, MANA), 2);
    assert_int_equal(count_of(&p, HC_GEAR_AMMO), 5);
    play_end(&p);
}

TEST(a_blast_falls_with_distance_stops_at_walls_and_hurts_its_shooter) {
    play p = play_start(ARMOURY "gear: staff, mana\n....P..P\n>...P#P.\n........");
    fire_once(&p, 40);
    assert_int_equal(p.events[HC_EVENT_BLAST], 1);
    assert_in_range(100 - health_of(&p, 0), 30, 40);
    assert_int_equal(health_of(&p, 1), 100);
    assert_int_equal(health_of(&p, 2), 40);
    assert_int_equal(health_of(&p, 3), 100);
    assert_int_equal(p.scene->hud.health, 100);
    play_end(&p);
    p = play_start(ARMOURY "gear: staff, mana\n>#");
    fire_once(&p, 10);
    assert_in_range(p.scene->hud.health, 70, 80);
    play_end(&p);
}

/* The guard is out of sight, round the corner from the far end of the hall. */
TEST(a_guard_hears_where_an_arrow_lands_and_not_who_shot_it) {
    play p = play_start(
        ARMOURY
        "gear: bow, arrows\nG: sentry facing=south\n>...........\n###########.\n###########G\n###########.");
    const hc_guard *guard = p.world->guards;
    fire_once(&p, 0);
    for (int tick = 0; tick < 120 && !guard->noise; tick++) hold(&p, IDLE, 1);
    assert_int_equal(p.events[HC_EVENT_WALL_HIT], 1);
    assert_int_equal(guard->noise, HC_NOISE_FAINT);
    assert_true(hc_distance(guard->noise_place, (hc_vec2){12, 0.5f}) < 1);
    play_end(&p);
}

TEST(with_no_pack_all_is_taken_by_touch_up_to_its_most) {
    play p = play_start(ARMOURY "gear: none\n>BBAQQ.");
    assert_true(p.scene->hud.unarmed);
    while (place_of(&p).x < 3.5f) hold(&p, FORWARD, 1);
    assert_int_equal(hc_hud_gun(p.level->kinds, &p.scene->hud), BOW);
    assert_int_equal(count_of(&p, ARROWS), 8 + 8 + 8);
    hold(&p, FORWARD, 90);
    hold(&p, (hc_command){.handling = HC_HANDLE_DROP, .gear = BOW}, 1);
    assert_int_equal(count_of(&p, ARROWS), 30);
    assert_int_equal(count_of(&p, BOW), 1);
    assert_int_equal(count_of(&p, HC_GEAR_AMMO), 0);
    play_end(&p);
}

TEST(a_magazine_with_no_ammunition_is_reloaded_for_ever) {
    play p = play_start("kind six: like=pistol ammo=none magazine=6 cooldown=1 reload=5\ngear: six\n>.");
    hold(&p, PRESS(FIRE), 11 * 200);
    assert_int_equal(p.events[HC_EVENT_SHOT], 6 * 200);
    play_end(&p);
}

TEST(a_boss_shows_its_health_once_it_is_hurt_and_until_it_falls) {
    play p =
        play_start(ARMOURY "kind lord: like=post boss=yes health=60\nL: lord facing=east\ngear: wand\n>..L.");
    hold(&p, IDLE, 5);
    assert_int_equal(p.scene->hud.boss, 0);
    fire_once(&p, 1);
    assert_string_equal(p.level->kinds->list[p.scene->hud.boss].title, "Lord");
    assert_near(p.scene->hud.boss_health, 0.75, 1e-6);
    hold(&p, PRESS(FIRE), 60);
    assert_int_equal(p.scene->hud.boss, 0);
    play_end(&p);
}

static hc_tally piloted(play *p, int seconds) {
    hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = p->world}, NULL);
    for (int tick = 0; tick < seconds * HC_TICK_RATE && !p->scene->hud.outcome; tick++)
        hold(p, hc_autopilot_command(pilot), 1);
    hc_autopilot_destroy(pilot);
    return hc_world_tally(p->world);
}

/* Only the fall of the lord, who shoots, wins. */
#define HALL \
    "kind lord: like=sentry health=120 ends-level=yes\nL: lord facing=west\nH: hound facing=west\n" \
    "......#.......\n>.........H...\n......#.....L.\n.H....#......."

TEST(the_pilot_wins_with_each_sort) {
    static const char *const GEAR[] = {"sword", "bow, 30 arrows", "staff, 120 mana", "wand",
                                       "sword, bow, 3 arrows"};
    for (int i = 0; i < HC_COUNT(GEAR); i++) {
        char text[2048];
        snprintf(text, sizeof text, ARMOURY "gear: %s\n" HALL, GEAR[i]);
        play p = play_start(text);
        hc_tally tally = piloted(&p, 60);
        if (tally.outcome != HC_OUTCOME_WON || 2 * tally.hits < tally.shots)
            fail_msg("%s: outcome %u, %d hits of %d", GEAR[i], tally.outcome, tally.hits, tally.shots);
        play_end(&p);
    }
}

TEST(the_pilot_fetches_a_bow_and_only_the_ammunition_that_it_can_use) {
    play p = play_start(ARMOURY "gear: sword\nM....B\n......\n>....X");
    assert_int_equal(piloted(&p, 20).outcome, HC_OUTCOME_WON);
    assert_int_equal(count_of(&p, BOW), 1);
    assert_int_equal(count_of(&p, MANA), 0);
    play_end(&p);
}

TEST(the_pilot_plans_round_scenery_that_is_spawned) {
    hc_level *level = level_from(">.......X\n.#######.\n.........");
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level, .spawn_room.items = 1}, NULL);
    hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = world}, NULL);
    for (int tick = 0; tick < 8 * HC_TICK_RATE && !hc_world_tally(world).outcome; tick++) {
        if (tick == 10) hc_world_spawn(world, &(hc_spawn_desc){"barrel", .position = {6.5f, 0.5f}}, NULL);
        hc_world_step(world, (hc_command[]){hc_autopilot_command(pilot)});
        assert_false(world->players->position.x > 4 && world->players->position.x < 7 &&
                     world->players->position.y < 1);
    }
    assert_int_equal(hc_world_tally(world).outcome, HC_OUTCOME_WON);
    hc_autopilot_destroy(pilot);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

static bool shows_missile_of(const hc_world *world, const hc_scene *scene, int seat) {
    for (int i = 0; i < scene->sprite_count; i++) {
        assert_true(i == 0 || scene->sprites[i].id > scene->sprites[i - 1].id);
        if ((unsigned)(scene->sprites[i].id - hc_missile_sprite_id(world, seat)) < HC_MISSILES_PER_PLAYER)
            return true;
    }
    return false;
}

TEST(a_guest_sees_its_own_arrow_at_once_and_a_friends_too) {
    link_simulator *stage = stage_of(ARMOURY "gear: bow, 30 arrows\n" HALL, HC_DRIVER_PILOT, 2);
    for (int tick = 0; tick < 10 * HC_TICK_RATE && !view(stage, 0)->client_world; tick++)
        link_simulator_tick(stage);
    hc_client_world *guest = view(stage, 0)->client_world;
    const hc_world *seen = hc_client_world_world(guest);
    int seat = hc_client_world_facts(guest)->seat, first_shot = 0, first_seen = 0;
    hc_scene *scene = hc_world_create_scene(seen, NULL);
    bool saw_friends = false;
    for (int tick = 1; tick < 60 * HC_TICK_RATE && !hc_world_tally(seen).outcome; tick++) {
        link_simulator_tick(stage);
        hc_client_world_scene(guest, scene);
        if (!first_shot && scene->hud.weapon_frame) first_shot = tick;
        if (!first_seen && shows_missile_of(seen, scene, seat)) first_seen = tick;
        saw_friends |= shows_missile_of(seen, scene, 1 - seat);
    }
    assert_in_range(first_seen - first_shot, 0, 6); /* a round trip is 18 or more */
    assert_true(first_shot && saw_friends);
    assert_int_equal(hc_world_tally(seen).outcome, HC_OUTCOME_WON);
    assert_int_equal(seen->players[seat].inventory.counts[ARROWS],
                     truth(stage)->players[seat].inventory.counts[ARROWS]);
    hc_scene_destroy(scene);
    finish(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_lands_only_within_reach_and_uses_nothing),
        cmocka_unit_test(a_blow_does_not_pass_a_shut_door),
        cmocka_unit_test(a_projectile_takes_its_time_and_each_weapon_has_its_own_ammunition),
        cmocka_unit_test(a_blast_falls_with_distance_stops_at_walls_and_hurts_its_shooter),
        cmocka_unit_test(a_guard_hears_where_an_arrow_lands_and_not_who_shot_it),
        cmocka_unit_test(with_no_pack_all_is_taken_by_touch_up_to_its_most),
        cmocka_unit_test(a_magazine_with_no_ammunition_is_reloaded_for_ever),
        cmocka_unit_test(a_boss_shows_its_health_once_it_is_hurt_and_until_it_falls),
        cmocka_unit_test(the_pilot_wins_with_each_sort),
        cmocka_unit_test(the_pilot_fetches_a_bow_and_only_the_ammunition_that_it_can_use),
        cmocka_unit_test(the_pilot_plans_round_scenery_that_is_spawned),
        cmocka_unit_test(a_guest_sees_its_own_arrow_at_once_and_a_friends_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
