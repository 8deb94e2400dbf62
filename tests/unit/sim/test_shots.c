/* What a player's shot meets, and what follows. A chaser dies of one hit. */
#include "support_world.h"

#define CHASER "z: chaser\n"

static play range_of(const char *text) {
    play p = play_start(text);
    hc_world_hold_enemies(p.world, true);
    return p;
}

static bool is_dead(const play *p, int enemy) { return p->scene->sprites[enemy].pose == HC_POSE_DIE; }

TEST(a_shot_stops_at_the_first_enemy_and_the_next_passes_its_wreck) {
    for (int nearer = 0; nearer < 2; nearer++) {
        play p = range_of(nearer ? CHASER "z.z.<" : CHASER ">.z.z");
        hold(&p, PRESS(FIRE), 1);
        assert_true(is_dead(&p, nearer) && !is_dead(&p, !nearer));
        hold(&p, PRESS(FIRE), 20);
        assert_int_equal(hc_world_tally(p.world).kills, 2);
        play_end(&p);
    }
}

TEST(a_shot_hits_only_what_is_ahead_and_in_the_open) {
    static const struct {
        const char *level;
        bool hits;
    } CASES[] = {
        {CHASER ">.#z", false},
        {CHASER "G: door lock=red\n>.Gz", false},
        {CHASER ">.Pz", false},
        {CHASER "/: se\n>./z", false},
        {CHASER "H: cover height=0.75\n>.Hz", false},
        {CHASER "s: start facing=45\ns#\n#z", false},
        {CHASER "z.>.", false},
        {CHASER ">...\n...z", false},
        {CHASER "s: start facing=45\ns.\n.z", true},
        {CHASER ">.=.z", true},
        {CHASER ">c.a.z", true},
        {CHASER ">.......................................z", true},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        play p = range_of(CASES[i].level);
        assert_int_equal(p.scene->hud.on_target, CASES[i].hits);
        hold(&p, PRESS(FIRE), 1);
        assert_int_equal(p.events[HC_EVENT_ENEMY_HIT], CASES[i].hits);
        assert_int_equal(p.events[HC_EVENT_WALL_HIT], !CASES[i].hits);
        play_end(&p);
    }
}

TEST(a_shot_hits_an_enemy_anywhere_in_a_doorway) {
    for (int tenth = 1; tenth < 10; tenth++) {
        play p = play_start(CHASER ">..D..z");
        for (int tick = 0; tick < 600 && p.scene->sprites[0].position.x > 3 + (float)tenth / 10; tick++)
            hold(&p, IDLE, 1);
        hc_world_hold_enemies(p.world, true);
        hold(&p, IDLE, 10 * HC_TICK_RATE);
        assert_int_equal((int)p.scene->sprites[0].position.x, 3);
        hold(&p, PRESS(FIRE), 1);
        assert_true(is_dead(&p, 0));
        play_end(&p);
    }
}

TEST(tapping_fires_no_faster_than_holding_and_ammunition_runs_out) {
    play held = range_of(">.."), tapped = range_of(">..");
    int ammo = held.scene->hud.ammo;
    hold(&held, PRESS(FIRE), 2 * HC_TICK_RATE);
    for (int tick = 0; tick < 2 * HC_TICK_RATE; tick++) hold(&tapped, tick % 3 ? IDLE : PRESS(FIRE), 1);
    assert_int_equal(held.events[HC_EVENT_SHOT], 8);
    assert_int_equal(tapped.events[HC_EVENT_SHOT], 8);
    hold(&held, PRESS(FIRE), 20 * HC_TICK_RATE);
    hold(&held, IDLE, 1);
    hold(&held, PRESS(FIRE), 30);
    assert_int_equal(held.events[HC_EVENT_SHOT], ammo);
    assert_int_equal(held.scene->hud.ammo, 0);
    assert_int_equal(held.events[HC_EVENT_DRY_FIRE], 1);
    play_end(&held);
    play_end(&tapped);
}

TEST(a_hit_shows_at_once_and_every_frame_of_weapon_and_death_is_played) {
    play p = range_of(CHASER ">.z");
    const hc_hud *hud = &p.scene->hud;
    hold(&p, PRESS(FIRE), 1);
    assert_true(hud->muzzle_flash == 1 && hud->hit_marker == 1 && hud->shake == 1 && hud->weapon_frame == 1);
    int weapon_frames = 0, death_frame = 0, shaken = 0;
    for (int tick = 0; tick < HC_TICK_RATE; tick++, hold(&p, IDLE, 1)) {
        assert_true(is_dead(&p, 0));
        assert_in_range(p.scene->sprites[0].frame, death_frame, death_frame + (tick > 0));
        death_frame = p.scene->sprites[0].frame;
        weapon_frames |= 1 << hud->weapon_frame;
        shaken += hud->shake > 0;
    }
    assert_int_equal(death_frame, HC_POSE_FRAMES - 1);
    assert_int_equal(weapon_frames, (1 << HC_WEAPON_FRAMES) - 1);
    assert_int_equal(shaken, 5);
    hold(&p, FORWARD, 90);
    assert_true(place_of(&p).x > 2.7f && hud->health == 100);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_stops_at_the_first_enemy_and_the_next_passes_its_wreck),
        cmocka_unit_test(a_shot_hits_only_what_is_ahead_and_in_the_open),
        cmocka_unit_test(a_shot_hits_an_enemy_anywhere_in_a_doorway),
        cmocka_unit_test(tapping_fires_no_faster_than_holding_and_ammunition_runs_out),
        cmocka_unit_test(a_hit_shows_at_once_and_every_frame_of_weapon_and_death_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
