/* Steered guards against those that their minds steer. */
#include "content/tasks/layouts.h"
#include "engine/sim/sim.h"
#include "support.h"

static void copy_world(const hc_world *from, hc_world *to) {
    size_t size = hc_world_snapshot_size(from);
    void *bytes = malloc(size);
    hc_world_snapshot(from, bytes);
    assert_true(hc_world_restore(to, bytes, size, NULL));
    free(bytes);
}

static void assert_reading_is(const hc_guard_reading *reading, const hc_scan *scan) {
    const hc_player_contact *seen = &scan->player;
    const float player[] = {seen->clarity, seen->bearing, seen->distance, seen->height},
                noise[] = {(float)scan->noise, scan->noise_bearing, scan->noise_distance};
    assert_int_equal(scan->ray_count, HC_HIDE_RAYS);
    assert_memory_equal(reading->rays, scan->distances, HC_HIDE_RAYS * sizeof(float));
    assert_memory_equal(reading->player, player, sizeof player);
    assert_memory_equal(reading->noise, noise, sizeof noise);
    for (int i = 0; i < HC_READING_GUARDS; i++) {
        const hc_guard_contact *met = &scan->contacts[i];
        float row[5] = {0};
        if (i < scan->contact_count)
            memcpy(row,
                   (float[]){(float)met->number + 1, met->bearing, met->distance, met->fallen, met->calm},
                   sizeof row);
        assert_memory_equal(reading->guards[i], row, sizeof row);
    }
    uint8_t cells[HC_READING_SIDE][HC_READING_SIDE] = {0};
    for (const hc_scan_cell *cell = scan->cells; cell < scan->cells + scan->cell_count; cell++) {
        assert_true(abs(cell->offset.x) <= HC_HIDE_REACH && abs(cell->offset.y) <= HC_HIDE_REACH);
        cells[HC_READING_REACH + cell->offset.y][HC_READING_REACH + cell->offset.x] = 1 + cell->echo;
    }
    assert_memory_equal(reading->cells, cells, sizeof cells);
}

/* Guard 0 is the first thing to move in a tick, so a scan just before the tick is the one that its mind gets.
 */
TEST(a_steered_guard_reads_the_scan_that_its_mind_gets_and_the_mind_makes_the_same_of_it) {
    int players = 0, noises = 0, contacts = 0, certain = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        hc_level *level = hc_hideout_generate(seed, 4, 1, NULL);
        hc_world_desc desc = {.level = level, .seed = seed};
        hc_world *world = hc_world_create(&desc, NULL), *twin = hc_world_create(&desc, NULL);
        hc_random random = hc_random_stream(seed, HC_STREAM_PLAY);
        for (int tick = 1; tick <= 1500; tick++) {
            hc_command command = {.forward = HC_FULL_STICK, .turn = 150, .buttons = HC_BUTTON_RUN};
            hc_vec2 near =
                hc_along(world->enemies[0].position, hc_direction(hc_random_float(&random, 0, 360)), 2);
            if (tick % 200 == 0) hc_world_stand(world, 0, near, 0, NULL);
            world->players[0].health = HC_FULL_HEALTH;
            if (!hc_mind_is_due(&world->guards[0].mind, (uint32_t)tick) || world->guards[0].signal_left) {
                hc_world_step(world, &command);
                continue;
            }
            hc_scan scan;
            copy_world(world, twin);
            hc_mind_context thought = hc_guard_context(twin, 0);
            hc_guard_scan(twin, 0, &thought.self, &scan);

            hc_steered_guard steered = {.command = {1, hc_random_float(&random, -1, 1)}};
            copy_world(world, twin);
            hc_world_step_steering(twin, &command, &steered, 1);
            hc_world_step(world, &command);
            assert_int_equal(steered.reading.tick, tick);
            assert_reading_is(&steered.reading, &scan);
            assert_int_equal(hc_guard_is_sure_of(twin, 0), hc_guard_is_sure_of(world, 0));
            assert_memory_equal(twin->beliefs, world->beliefs,
                                sizeof(hc_belief_word) * HC_HIDE_SIDE * HC_HIDE_SIDE);
            if (!world->guards[0].signal_left)
                assert_memory_equal(&twin->guards[0].mind, &world->guards[0].mind, sizeof(hc_mind));
            players += scan.player.clarity > 0;
            noises += scan.noise != HC_NOISE_NONE;
            contacts += scan.contact_count;
            certain += hc_guard_is_sure_of(world, 0) == 0;
        }
        hc_world_destroy(twin);
        hc_world_destroy(world);
        hc_level_destroy(level);
    }
    assert_true(players > 20 && noises > 20 && contacts > 20 && certain > 20);
}

static hc_guard_report after(hc_world *world, hc_guard_command command, int ticks) {
    hc_steered_guard steered = {.command = command};
    hc_guard_report report;
    while (ticks--) hc_world_step_steering(world, &(hc_command){0}, &steered, 1);
    assert_true(hc_guard_inspect(world, 0, &report));
    return report;
}

TEST(a_steered_guard_has_its_kinds_paces_and_runs_only_in_a_chase) {
    hc_level *level = level_from(
        "G: sentry facing=east\n\n####################\n#>#G...............#\n####################\n");
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    assert_near(after(world, (hc_guard_command){.forward = 9}, 60).position.x, 3.5 + 1.7, 0.01);
    assert_near(after(world, (hc_guard_command){1, .hurries = true}, 60).position.x, 5.2 + 1.4 * 1.7, 0.01);
    hc_guard_hear(world, 0, (hc_vec2){18.5f, 1.5f}, true);
    hc_guard_report alert = after(world, (hc_guard_command){.forward = -1, .turn = NAN}, 15);
    assert_int_equal(alert.state, HC_GUARD_ALERT);
    assert_near(alert.position.x, 7.58, 0.01);
    assert_near(after(world, (hc_guard_command){1, .hurries = true}, 60).position.x, 7.58 + 2.6, 0.01);
    assert_near(after(world, (hc_guard_command){.turn = 9}, 30).facing, 270 / 2.0, 0.01);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(a_steered_guard_opens_a_door_but_no_lock) {
    hc_level *level = level_from("G: sentry facing=east\n\n############\n#>#G.D..K..#\n############\n");
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    float x = after(world, (hc_guard_command){.forward = 1}, 600).position.x;
    assert_true(x > 7.5f && x < 8.5f);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(nobody_stops_a_steered_guard_to_signal) {
    hc_level *level =
        level_from("G: sentry facing=east\nH: sentry facing=west\n\n#######\n#>#G.H#\n#######\n");
    int signals[2] = {0};
    for (int count = 0; count < 2; count++) {
        hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
        hc_steered_guard steered = {0};
        for (int tick = 0; tick < 600; tick++) {
            hc_world_step_steering(world, &(hc_command){0}, &steered, count);
            signals[count] += world->guards[0].signal_left > 0;
        }
        hc_world_destroy(world);
    }
    assert_true(signals[0] > 0);
    assert_int_equal(signals[1], 0);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steered_guard_reads_the_scan_that_its_mind_gets_and_the_mind_makes_the_same_of_it),
        cmocka_unit_test(a_steered_guard_has_its_kinds_paces_and_runs_only_in_a_chase),
        cmocka_unit_test(a_steered_guard_opens_a_door_but_no_lock),
        cmocka_unit_test(nobody_stops_a_steered_guard_to_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
