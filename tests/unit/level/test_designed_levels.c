/* The training level does what its hints say, and the flagship can be won. */
#include "agents/driver.h"
#include "engine/level/level.h"
#include "hullcast/lies.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

static play play_builtin(const char *name, int difficulty, uint64_t seed) {
    play p = {.level = hc_level_builtin(name, NULL)};
    p.world = hc_world_create(&(hc_world_desc){p.level, difficulty, .seed = seed}, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    hold(&p, IDLE, 1);
    return p;
}

static float turn_to(const play *p, int x, int y) {
    return hc_turn_between(p->scene->camera.angle, hc_angle_of(hc_sub(hc_cell_center(x, y), place_of(p))));
}

/* At a beginner's speed. */
static void face(play *p, int x, int y, uint16_t buttons) {
    while (fabsf(turn_to(p, x, y)) > 1)
        hold(p,
             (hc_command){.turn = (int16_t)(hc_clampf(turn_to(p, x, y), -2, 2) * HC_TURN_PER_DEGREE),
                          .buttons = buttons},
             1);
}

/* Opens any door on the way. */
static void go(play *p, int x, int y, uint16_t buttons) {
    face(p, x, y, buttons & HC_BUTTON_CROUCH);
    for (int tick = 0; hc_distance(place_of(p), hc_cell_center(x, y)) > 0.2f && !p->scene->hud.outcome;
         tick++) {
        hc_command command = {HC_FULL_STICK, .turn = (int16_t)(turn_to(p, x, y) * HC_TURN_PER_DEGREE),
                              .buttons = buttons};
        if (tick % 2) command.buttons &= (uint16_t)~HC_BUTTON_JUMP;
        if (tick % 2 && p->scene->hud.prompt == HC_PROMPT_OPEN) command.buttons |= HC_BUTTON_USE;
        hold(p, command, 1);
        if (tick > 15 * SECOND)
            fail_msg("stuck at %.1f,%.1f, short of %d,%d", place_of(p).x, place_of(p).y, x, y);
    }
}

static void walk(play *p, int x, int y) { go(p, x, y, 0); }

/* Time to read a hint. */
static void read_for(play *p, int seconds) { hold(p, IDLE, seconds * SECOND); }

static void use_gadget(play *p, hc_gadget gadget, int x, int y) {
    face(p, x, y, 0);
    hold(p, hc_gadget_command(gadget), 1);
}

#define assert_seen(p, times) assert_int_equal(hc_world_tally((p)->world).times_seen, times)

static void sneak_and_take_down(play *p) {
    walk(p, 3, 6);
    go(p, 9, 6, HC_BUTTON_JUMP);
    go(p, 23, 6, HC_BUTTON_CROUCH);
    read_for(p, 4);
    walk(p, 29, 6);
    hold(p, FORWARD, 10);
    use(p, SECOND);
    assert_int_equal(hc_world_tally(p->world).takedowns, 1);
    assert_seen(p, 0);
}

static void lure_and_switch_off(play *p) {
    walk(p, 33, 6);
    read_for(p, 4);
    use_gadget(p, HC_GADGET_NOISEMAKER, 39, 3);
    read_for(p, 2);
    walk(p, 34, 8);
    walk(p, 46, 8);
    assert_seen(p, 0);
    read_for(p, 4);
    walk(p, 47, 8);
    use(p, 2 * SECOND);
    walk(p, 47, 5);
    walk(p, 52, 5);
    walk(p, 52, 13);
    assert_int_equal(p->events[HC_EVENT_LIGHTS_OFF], 1);
    assert_seen(p, 0);
    read_for(p, 4);
    assert_int_equal(p->events[HC_EVENT_LIGHTS_ON], 1);
}

static void stop_the_runner(play *p) {
    walk(p, 52, 16);
    read_for(p, 3);
    assert_int_equal(p->events[HC_EVENT_GUARD_REPORTING], 1);
    hold(p, PRESS(FIRE), 1);
    assert_int_equal(hc_world_tally(p->world).kills, 2);
    walk(p, 52, 24);
    walk(p, 49, 24);
}

static float camera_facing(const play *p) {
    for (int i = 0; i < p->scene->sprite_count; i++)
        if (p->scene->sprites[i].map_mark == HC_MAP_MARK_CAMERA) return p->scene->sprites[i].facing;
    return 0;
}

static void pass_the_camera(play *p) {
    while (camera_facing(p) > 60) hold(p, IDLE, 1);
    while (camera_facing(p) < 110) hold(p, IDLE, 1);
    walk(p, 44, 24);
    while (camera_facing(p) > 70) hold(p, IDLE, 1);
    walk(p, 40, 23);
    walk(p, 37, 23);
}

static void tell_lies(play *p) {
    use_gadget(p, HC_GADGET_TAP, 30, 23);
    assert_int_equal(p->events[HC_EVENT_TAPPED], 1);
    assert_true(hc_world_gadget_aim(p->world, 0, HC_GADGET_TAP).refusal);
    walk(p, 36, 21);
    walk(p, 29, 21);
    walk(p, 29, 23);
    walk(p, 26, 23);
    read_for(p, 4);
    use_gadget(p, HC_GADGET_FALSE_SIGHTING, 14, 23);
    read_for(p, 2);
    walk(p, 22, 22);
    walk(p, 22, 19);
    assert_seen(p, 1);
    read_for(p, 4);
    use_gadget(p, HC_GADGET_DECOY, 16, 18);
    read_for(p, 2);
    walk(p, 21, 14);
    walk(p, 12, 14);
    walk(p, 12, 16);
    walk(p, 9, 16);
}

TEST(one_who_follows_the_hints_is_seen_only_by_the_runner) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        play p = play_builtin("training", HC_MIN_DIFFICULTY, seed);
        sneak_and_take_down(&p);
        lure_and_switch_off(&p);
        stop_the_runner(&p);
        pass_the_camera(&p);
        assert_seen(&p, 1);
        tell_lies(&p);
        walk(&p, 5, 17);
        face(&p, 5, 18, 0);
        use(&p, 9 * SECOND);
        walk(&p, 3, 15);
        walk(&p, 3, 11);
        walk(&p, 2, 11);
        hc_tally tally = hc_world_tally(p.world);
        assert_int_equal(tally.outcome, HC_OUTCOME_WON);
        assert_seen(&p, 1);
        assert_int_equal(tally.alarms, 0);
        assert_true(tally.fooled >= 3 && p.scene->hud.health == HC_FULL_HEALTH);
        play_end(&p);
    }
}

static hc_tally piloted(const char *name, int difficulty, const hc_driver_desc *how) {
    play p = play_builtin(name, difficulty, how->seed);
    hc_driver_desc desc = *how;
    desc.world = p.world;
    hc_driver *driver = hc_driver_create(&desc, NULL);
    for (int tick = 0; tick < 600 * SECOND && !hc_world_tally(p.world).outcome; tick++) {
        hc_command command = hc_driver_command(driver);
        hc_world_step(p.world, &command);
    }
    hc_tally tally = hc_world_tally(p.world);
    hc_driver_destroy(driver);
    play_end(&p);
    return tally;
}

TEST(one_who_heeds_no_hint_still_wins_the_training_level) {
    hc_tally tally = piloted("training", HC_MIN_DIFFICULTY, &(hc_driver_desc){.kind = HC_DRIVER_PILOT});
    assert_int_equal(tally.outcome, HC_OUTCOME_WON);
    assert_true(tally.damage_taken < HC_FULL_HEALTH / 2);
}

TEST(the_pilot_silences_the_flagship) {
    assert_int_equal(
        piloted("flagship", HC_MIN_DIFFICULTY, &(hc_driver_desc){.kind = HC_DRIVER_PILOT}).outcome,
        HC_OUTCOME_WON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_follows_the_hints_is_seen_only_by_the_runner),
        cmocka_unit_test(one_who_heeds_no_hint_still_wins_the_training_level),
        cmocka_unit_test(the_pilot_silences_the_flagship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
