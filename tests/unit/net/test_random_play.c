/* Random play on levels with alarms, lights and gadgets: a game that is saved and resumed stays the same, a
 * guest is shown what the host has, and no value in a saved game can do harm. */
#include "engine/sim/state_fields.h"
#include "net/replica.h"
#include "replay/saves/saved_game.h"
#include "support_coop.h"

static const char EVERYTHING[] =
    "kind difficulty: damage-percent=0\n"
    "kind panel: alarm-time=400 wave=1 wave-delay=60 reset-time=30 disable-time=30 report-time=40\n"
    "kind tap: stack=30 lasts=200\nkind decoy: stack=30 lasts=200\nkind spoof: stack=30\n"
    "kind sentry: health=400\nkind wand: like=pistol attack=projectile\n"
    "gear: rifle, wand, 90 ammo, 30 tap, 30 decoy, 30 spoof, 2 noisemaker\nlight: 0.3\n"
    "P: panel\nC: camera\nR: sentry duty=reserve\nl: light-switch\n*: lamp-fixture\nh: hound\ns: scout\n"
    "1: boots\n2: cloak\n3: plating\n4: amplifier\n"
    "on siren: say Alarm.; spawn camera 7,5\non all-clear: spawn sentry 11,3\n\n"
    "###############\n"
    "#l1P#..*..#C.R#\n"
    "#2>3D.....D.g.#\n"
    "#*4l#g..=.#.*.#\n"
    "##.##P...l##D##\n"
    "#..*....s#P..R#\n"
    "#C......#..h..#\n"
    "###############\n";

static hc_command random_command(hc_random *random, hc_command last, int tick) {
    hc_command next = {last.forward, last.strafe, last.turn, .buttons = last.buttons & ~HC_BUTTON_USE};
    if (hc_random_chance(random, 0.05f)) {
        next = (hc_command){(int8_t)hc_random_int(random, -40, HC_FULL_STICK),
                            (int8_t)hc_random_int(random, -60, 60), (int16_t)hc_random_int(random, -300, 300),
                            (int16_t)hc_random_int(random, -1500, 2000),
                            .buttons = (uint16_t)hc_random_int(random, 0, 31)};
        /* Guards must be calm for a while, or none could be spoofed. */
        if (tick < 600 || hc_random_chance(random, 0.8f)) next.buttons &= ~(HC_BUTTON_FIRE | HC_BUTTON_RUN);
    }
    if (hc_random_chance(random, 0.02f)) {
        hc_command use = hc_gadget_command((hc_gadget)hc_random_int(random, 0, HC_GADGET_COUNT - 1));
        next.handling = use.handling;
        next.gear = use.gear;
    }
    if (hc_random_chance(random, 0.003f)) next.handling = HC_HANDLE_NEXT_GUN;
    if (hc_random_chance(random, 0.02f)) next.buttons |= HC_BUTTON_USE;
    return next;
}

static hc_world *new_world(const hc_level *level, int difficulty, uint64_t seed) {
    hc_pack pack = hc_pack_usual();
    for (hc_gear gear = HC_GEAR_TAP; gear <= HC_GEAR_SPOOF; gear++) hc_pack_add(&pack, gear, 4);
    hc_world *world = hc_world_create(&(hc_world_desc){level, difficulty, .seed = seed, .pack = &pack}, NULL);
    assert_non_null(world);
    return world;
}

static hc_world *resumed(const hc_world *world, hc_error *error) {
    hc_saved_game saved;
    char *text = hc_saved_game_write((hc_saved_game){0}, world, NULL);
    assert_true(hc_saved_game_read(&saved, hc_span_of(text), NULL));
    hc_world *copy = hc_saved_game_restore(&saved, new_world(world->level, world->difficulty, 999), error);
    free(saved.memory);
    free(text);
    return copy;
}

static void assert_same_light(const hc_world *a, const hc_world *b) {
    const hc_grid *ours = hc_world_grid(a), *theirs = hc_world_grid(b);
    for (int y = 0; y < ours->height; y++)
        for (int x = 0; x < ours->width; x++)
            assert_memory_equal(hc_grid_cell(ours, x, y), hc_grid_cell(theirs, x, y), sizeof(hc_cell));
}

#define assert_same(a, b, member) assert_int_equal((a)->member, (b)->member)

static void assert_same_hud(const hc_hud *a, const hc_hud *b) {
    assert_same(a, b, tapped);
    assert_same(a, b, inbound);
    assert_same(a, b, lockdown);
    assert_same(a, b, false_alarm);
    assert_same(a, b, task);
    assert_near(a->alarm, b->alarm, 0);
    assert_near(a->tap_left, b->tap_left, 0);
    assert_near(a->panel_progress, b->panel_progress, 0);
    assert_near(a->report_progress, b->report_progress, 0);
    assert_near(a->exposure, b->exposure, 0);
    assert_memory_equal(&a->pack, &b->pack, sizeof a->pack);
}

static void assert_same_sprites(const hc_scene *a, const hc_scene *b) {
    assert_same(a, b, sprite_count);
    for (int i = 0; i < a->sprite_count; i++) {
        const hc_sprite *ours = &a->sprites[i], *theirs = &b->sprites[i];
        assert_same(ours, theirs, id);
        assert_same(ours, theirs, look);
        assert_same(ours, theirs, pose);
        assert_same(ours, theirs, signal);
        assert_same(ours, theirs, map_mark);
        assert_same(ours, theirs, sight);
        assert_near(hc_distance(ours->position, theirs->position), 0, 0.02);
    }
}

static void assert_same_tapped_mind(const hc_world *host, const hc_world *guest, int guard) {
    hc_guard_report ours = {0}, theirs = {0};
    assert_true(hc_guard_inspect(host, guard, &ours) && hc_guard_inspect(guest, guard, &theirs));
    assert_same(&ours, &theirs, state);
    assert_same(&ours, &theirs, clue);
    assert_same(&ours, &theirs, dead_panels);
    assert_same(&ours, &theirs, panel);
}

static void assert_guest_sees(const hc_world *host, hc_world *guest) {
    int32_t *words = calloc((size_t)hc_replica_size(host), sizeof *words);
    hc_replica_write_shared(host, words);
    hc_replica_write_own(host, 0, words);
    hc_replica_apply(guest, 0, words);
    hc_scene *ours = hc_world_create_scene(host, NULL), *theirs = hc_world_create_scene(guest, NULL);
    hc_world_scene(host, 0, ours);
    hc_world_scene(guest, 0, theirs);
    assert_same_hud(&ours->hud, &theirs->hud);
    assert_same_sprites(ours, theirs);
    assert_same_light(host, guest);
    if (ours->hud.tapped) assert_same_tapped_mind(host, guest, ours->hud.tapped - 1);
    hc_scene_destroy(ours);
    hc_scene_destroy(theirs);
    free(words);
}

static void count_events(const hc_world *world, int *counts) {
    for (int i = 0; i < world->event_count; i++) counts[world->events[i].type]++;
}

static void play_with_stops(const hc_level *level, int seed, int ticks, int *events) {
    hc_random random = hc_random_stream((uint64_t)seed, HC_STREAM_PLAY);
    hc_world *world = new_world(level, 1 + seed % 4, (uint64_t)seed), *copy = resumed(world, NULL),
             *guest = new_world(level, world->difficulty, 999);
    hc_command command = {0};
    for (int tick = 0; tick < ticks; tick++) {
        command = random_command(&random, command, tick);
        hc_world_step(world, &command);
        hc_world_step(copy, &command);
        count_events(world, events);
        if (!hc_random_chance(&random, 1.0f / 100)) continue;
        hc_error error;
        hc_world *next = resumed(copy, &error);
        if (!next) fail_msg("seed %d, tick %d: %s", seed, tick, error.message);
        hc_world_destroy(copy);
        copy = next;
        assert_int_equal(hc_world_hash(copy), hc_world_hash(world));
        assert_memory_equal(copy->state, world->state, world->state_size);
        assert_same_light(copy, world);
        assert_guest_sees(world, guest);
    }
    hc_world_destroy(guest);
    hc_world_destroy(copy);
    hc_world_destroy(world);
}

TEST(a_resumed_game_and_a_guest_agree_with_a_run_that_never_stopped) {
    int events[HC_EVENT_COUNT] = {0};
    hc_level *level = level_from(EVERYTHING);
    for (int seed = 0; seed < 12; seed++) play_with_stops(level, seed, 2400, events);
    hc_level_destroy(level);
    level = hc_level_builtin("ship:3", NULL);
    play_with_stops(level, 1, 900, events);
    hc_level_destroy(level);
    for (int type = HC_EVENT_GUARD_REPORTING; type < HC_EVENT_COUNT; type++)
        if (!events[type] && type != HC_EVENT_LOCKED_DOWN) fail_msg("no event of type %d came up", type);
}

TEST(every_snapshot_is_the_hosts_world_through_late_joins_and_cut_links) {
    link_simulator *stage = stage_of(EVERYTHING, HC_DRIVER_IDLE, 2);
    hc_random random = hc_random_stream(1, HC_STREAM_PLAY);
    for (int tick = 0; tick < 1800; tick++) {
        if (tick == 700) hc_client_ready_for_any(link_simulator_add(stage, "Late", NULL)->client);
        if (tick == 900) link_simulator_sever(&stage->peers[0]);
        if (tick == 1200) assert_true(link_simulator_reload(&stage->peers[1]));
        for (int i = 0; i < stage->peer_count; i++)
            stage->peers[i].command = random_command(&random, stage->peers[i].command, tick);
        link_simulator_tick(stage);
    }
    hc_tally tally = hc_world_tally(truth(stage));
    assert_true(tally.alarms + tally.false_alarms > 0 && tally.fooled > 0 && stage->snapshots_checked > 1000);
    finish(stage);
}

static bool try_to_play(const hc_world *world) {
    hc_world *copy = resumed(world, NULL);
    if (!copy) return false;
    hc_scene *scene = hc_world_create_scene(copy, NULL);
    for (int tick = 0; tick < 10; tick++) {
        hc_command command = hc_gadget_command((hc_gadget)(tick % HC_GADGET_COUNT));
        command.buttons = tick % 2 ? HC_BUTTON_FIRE : HC_BUTTON_USE;
        hc_world_scene(copy, 0, scene);
        hc_world_step(copy, &command);
    }
    for (int guard = 0; guard < hc_guard_count(copy); guard++)
        assert_true(hc_guard_inspect(copy, guard, &(hc_guard_report){0}));
    hc_scene_destroy(scene);
    hc_world_destroy(copy);
    return true;
}

/* During an alarm, with a wave on its way. The sanitizers and the asserts are the judges. */
TEST(any_value_in_the_state_of_alarms_lights_and_gadgets_is_refused_or_harmless) {
    static const char *const ARRAYS[] = {"enemies", "guards",          "items",       "taps",
                                         "lies",    "lights.memories", "alarm.state", "alarm.work"};
    static const uint32_t INTEGERS[] = {0, 2, 29, (uint32_t)-2, INT32_MAX};
    static const float FLOATS[] = {0, -3, 99999, NAN, 7.99f};
    hc_level *level = level_from(EVERYTHING);
    hc_world *world = new_world(level, 2, 1);
    hc_random random = hc_random_stream(1, HC_STREAM_PLAY);
    hc_command command = {0};
    world->players->position = hc_cell_center(7, 2);
    for (int tick = 0; tick < 9000 && !hc_alarm_inspect(world).inbound; tick++) {
        command = random_command(&random, command, tick);
        hc_world_step(world, &command);
    }
    assert_true(hc_alarm_inspect(world).inbound && hc_lie_inspect(world, 0, &(hc_lie_report){0}));
    hc_state_table table = hc_state_table_of(world);
    int played = 0, refused = 0;
    for (const hc_state_array *array = table.arrays; array < table.arrays + HC_STATE_ARRAYS; array++) {
        bool is_wanted = false;
        for (int i = 0; i < HC_COUNT(ARRAYS); i++) is_wanted |= strcmp(array->name, ARRAYS[i]) == 0;
        for (int row = 0; is_wanted && row < array->field_count; row++) {
            const hc_state_field *field = &array->fields[row];
            for (int value = 0; value < HC_COUNT(INTEGERS); value++) {
                size_t record = (size_t)hc_random_int(&random, 0, hc_mini(array->record_count, 8) - 1);
                char *at = array->records + record * array->record_size + field->offset, before[4];
                size_t size = (size_t)hc_mini(field->size, sizeof before);
                memcpy(before, at, size);
                memcpy(at,
                       field->value_type == HC_VALUE_FLOAT ? (const void *)&FLOATS[value] : &INTEGERS[value],
                       size);
                *(try_to_play(world) ? &played : &refused) += 1;
                memcpy(at, before, size);
            }
        }
    }
    assert_true(played > 100 && refused > 50);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resumed_game_and_a_guest_agree_with_a_run_that_never_stopped),
        cmocka_unit_test(every_snapshot_is_the_hosts_world_through_late_joins_and_cut_links),
        cmocka_unit_test(any_value_in_the_state_of_alarms_lights_and_gadgets_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
