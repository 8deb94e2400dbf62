#include "agents/driver.h"
#include "support.h"

enum { MINUTE = 60 * HC_TICK_RATE };

static const char ROOM[] = "#######\n#>....#\n#..=..#\n#.....#\n#######\n";

static bool is_same(hc_command a, hc_command b) { return memcmp(&a, &b, sizeof a) == 0; }

static hc_driver_desc seeded(hc_driver_kind kind, uint64_t seed) {
    return (hc_driver_desc){.kind = kind, .seed = seed};
}

typedef struct result {
    hc_tally tally;
    uint64_t hash;
} result;

static result run_in_parts(const char *text, hc_driver_desc desc, int parts, uint32_t ticks_each) {
    hc_level *level = level_from(text);
    hc_headless_run headless_run;
    assert_true(hc_headless_run_open(&headless_run, hc_world_create(&(hc_world_desc){.level = level}, NULL),
                                     desc, NULL));
    result end = {0};
    for (int i = 0; i < parts; i++)
        end.tally = hc_driver_run(headless_run.driver, headless_run.world, ticks_each);
    end.hash = hc_world_hash(headless_run.world);
    hc_headless_run_close(&headless_run);
    hc_level_destroy(level);
    return end;
}

TEST(drivers_have_names) {
    assert_string_equal(hc_driver_name(HC_DRIVER_IDLE), "idle");
    assert_string_equal(hc_driver_name(HC_DRIVER_RANDOM), "random");
    assert_string_equal(hc_driver_name(HC_DRIVER_PILOT), "pilot");
    assert_null(hc_driver_name(HC_DRIVER_COUNT));
    assert_null(hc_driver_name(-1));
}

TEST(idle_does_nothing) {
    hc_driver *driver = hc_driver_create(&(hc_driver_desc){.kind = HC_DRIVER_IDLE, .seed = 7}, NULL);
    for (int tick = 0; tick < MINUTE; tick++)
        assert_true(is_same(hc_driver_command(driver), (hc_command){0}));
    assert_null(hc_driver_pilot(driver));
    hc_driver_destroy(driver);
}

TEST(random_holds_each_choice_and_uses_every_button) {
    const int every_button =
        HC_BUTTON_FIRE | HC_BUTTON_USE | HC_BUTTON_RUN | HC_BUTTON_CROUCH | HC_BUTTON_JUMP;
    hc_driver *driver = hc_driver_create(&(hc_driver_desc){.kind = HC_DRIVER_RANDOM, .seed = 0}, NULL);
    hc_command last = {0};
    int changes = 0, pressed = 0, released = 0;
    for (int tick = 0; tick < MINUTE; tick++) {
        hc_command command = hc_driver_command(driver);
        changes += !is_same(command, last);
        pressed |= command.buttons;
        released |= ~command.buttons & every_button;
        last = command;
    }
    assert_in_range(changes, 60, 360);
    assert_int_equal(pressed, every_button);
    assert_int_equal(released, every_button);
    hc_driver_destroy(driver);
}

TEST(a_run_depends_on_its_seed_and_not_on_how_it_is_split) {
    result whole = run_in_parts(ROOM, seeded(HC_DRIVER_RANDOM, 1), 1, 600);
    assert_int_equal(whole.tally.ticks, 600);
    assert_int_equal(whole.tally.outcome, HC_OUTCOME_PLAYING);
    assert_int_equal(run_in_parts(ROOM, seeded(HC_DRIVER_RANDOM, 1), 40, 15).hash, whole.hash);
    assert_int_not_equal(run_in_parts(ROOM, seeded(HC_DRIVER_RANDOM, 2), 1, 600).hash, whole.hash);
}

TEST(a_run_stops_when_the_outcome_is_settled) {
    static const char TRAP[] = "k: chaser\n\n#####\n#>.k#\n#####\n";
    hc_driver_desc idle = seeded(HC_DRIVER_IDLE, 0);
    result end = run_in_parts(TRAP, idle, 1, MINUTE);
    assert_int_equal(end.tally.outcome, HC_OUTCOME_DIED);
    assert_in_range(end.tally.ticks, 1, MINUTE - 1);
    assert_int_equal(run_in_parts(TRAP, idle, 1, end.tally.ticks).hash, end.hash);
    assert_int_equal(run_in_parts("####\n#>X#\n####\n", seeded(HC_DRIVER_RANDOM, 0), 1, MINUTE).tally.outcome,
                     HC_OUTCOME_WON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drivers_have_names),
        cmocka_unit_test(idle_does_nothing),
        cmocka_unit_test(random_holds_each_choice_and_uses_every_button),
        cmocka_unit_test(a_run_depends_on_its_seed_and_not_on_how_it_is_split),
        cmocka_unit_test(a_run_stops_when_the_outcome_is_settled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
