/* A saved game goes on as the game would have, and no values in one can do harm. */
#include "agents/driver.h"
#include "engine/save/world_state.h"
#include "engine/sim/state_fields.h"
#include "engine/sim/world.h"
#include "replay/saves/saved_game.h"
#include "support.h"

/* One of everything that has state. */
static const char BUSY[] = "kind wand: like=pistol attack=projectile\n"
                           "w: wand\ns: sentry\nh: hound\n"
                           "on enter 2,1: say Hello.; set met; spawn hound 8,3\n\n"
                           "############\n"
                           "#>w..D...s.#\n"
                           "#....#.....#\n"
                           "#.s..#..h.X#\n"
                           "############\n";

static hc_world *new_world(const hc_level *level, int difficulty) {
    return hc_world_create(&(hc_world_desc){level, difficulty, .seed = 5}, NULL);
}

static hc_world *resumed(const hc_world *world, hc_error *error) {
    hc_saved_game saved;
    char *text = hc_saved_game_write((hc_saved_game){0}, world, NULL);
    assert_true(hc_saved_game_read(&saved, hc_span_of(text), NULL));
    hc_world_desc other_seed = {world->level, world->difficulty, .seed = 99};
    hc_world *copy = hc_saved_game_restore(&saved, hc_world_create(&other_seed, NULL), error);
    free(saved.memory);
    free(text);
    return copy;
}

static void play_with_stops(hc_level *level, int difficulty, hc_driver_kind kind, int ticks) {
    hc_world *world = new_world(level, difficulty), *copy = NULL;
    hc_driver *driver = hc_driver_create(&(hc_driver_desc){kind, world, .seed = 1}, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 211 == 0) {
            hc_error error;
            if (copy) assert_memory_equal(copy->state, world->state, world->state_size);
            hc_world_destroy(copy);
            if (!(copy = resumed(world, &error))) fail_msg("at tick %d: %s", tick, error.message);
        }
        hc_command command = hc_driver_command(driver);
        hc_world_step(world, &command);
        hc_world_step(copy, &command);
    }
    assert_int_equal(hc_world_hash(copy), hc_world_hash(world));
    hc_driver_destroy(driver);
    hc_world_destroy(copy);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(a_resumed_world_stays_the_same_as_one_never_stopped) {
    static const char *const LEVELS[] = {"training", "classic", "ship:1", "ship:2"};
    for (int i = 0; i < HC_COUNT(LEVELS); i++)
        play_with_stops(hc_level_builtin(LEVELS[i], NULL), i + 1, HC_DRIVER_PILOT, 1500);
    play_with_stops(level_from(BUSY), 2, HC_DRIVER_RANDOM, 1500);
}

TEST(every_byte_of_a_mind_is_in_a_row) {
    hc_level *level = level_from(BUSY);
    hc_world *world = new_world(level, 2);
    hc_state_array minds = hc_state_minds_of(world);
    size_t end = 0;
    for (const hc_state_field *field = minds.fields; field < minds.fields + minds.field_count; field++) {
        assert_int_equal(field->offset, end);
        end += (size_t)field->size * field->count;
    }
    assert_int_equal(end, sizeof(hc_mind));
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(a_field_that_the_bytes_lack_keeps_its_starting_value) {
    static const char ONLY_HEALTH[] = "\7players\1\6health\1\1\x54\0\0";
    hc_level *level = level_from(BUSY);
    hc_world *world = new_world(level, 2), *expected = new_world(level, 2);
    assert_true(hc_world_state_read(world, (hc_span){ONLY_HEALTH, sizeof ONLY_HEALTH - 1}, NULL));
    expected->players->health = 42;
    assert_int_equal(hc_world_hash(world), hc_world_hash(expected));
    hc_world_destroy(expected);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

static bool try_to_play(const hc_world *world, hc_renderer *renderer) {
    hc_color pixels[16 * 10];
    hc_world *copy = resumed(world, NULL);
    if (!copy) return false;
    hc_scene *scene = hc_world_create_scene(copy, NULL);
    hc_world_scene(copy, 0, scene);
    hc_render(renderer, hc_world_grid(copy), scene, NULL, &(hc_frame){.color = pixels});
    for (int tick = 0; tick < 13; tick++)
        hc_world_step(copy, &(hc_command){HC_FULL_STICK, .buttons = HC_BUTTON_FIRE | HC_BUTTON_USE});
    hc_world_scene(copy, 0, scene);
    hc_scene_destroy(scene);
    hc_world_destroy(copy);
    return true;
}

/* The sanitizers and the asserts are the judges. */
TEST(any_value_in_any_field_is_refused_or_harmless) {
    static const uint32_t INTEGERS[] = {0, 9, 255, 1 << 24, (uint32_t)-2, INT32_MAX};
    static const float FLOATS[] = {0, -3, 99999, NAN, 11.99f, -99999};
    hc_level *level = level_from(BUSY);
    hc_world *world = new_world(level, 2);
    hc_art *art = hc_art_create(NULL);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){.art = art, 16, 10}, NULL);
    for (int tick = 0; tick < 70; tick++)
        hc_world_step(world, &(hc_command){HC_FULL_STICK / 2, .buttons = HC_BUTTON_FIRE});
    hc_state_table table = hc_state_table_of(world);
    int played = 0, refused = 0;
    for (int i = 0; i <= HC_STATE_ARRAYS; i++) {
        hc_state_array array = i < HC_STATE_ARRAYS ? table.arrays[i] : hc_state_minds_of(world);
        for (int row = 0; row < array.field_count && array.record_count; row++) {
            const hc_state_field *field = &array.fields[row];
            char *at = array.records + field->offset, before[sizeof(uint32_t)];
            size_t size = (size_t)hc_mini(field->size, sizeof before);
            memcpy(before, at, size);
            for (int value = 0; value < HC_COUNT(INTEGERS); value++) {
                memcpy(at,
                       field->value_type == HC_VALUE_FLOAT ? (const void *)&FLOATS[value] : &INTEGERS[value],
                       size);
                *(try_to_play(world, renderer) ? &played : &refused) += 1;
            }
            memcpy(at, before, size);
        }
    }
    assert_true(played > 300 && refused > 300);
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resumed_world_stays_the_same_as_one_never_stopped),
        cmocka_unit_test(every_byte_of_a_mind_is_in_a_row),
        cmocka_unit_test(a_field_that_the_bytes_lack_keeps_its_starting_value),
        cmocka_unit_test(any_value_in_any_field_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
