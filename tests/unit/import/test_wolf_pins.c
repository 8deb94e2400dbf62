/* Runs of made-up floors against tests/golden/wolf_cast.txt. The shareware lacks most of the cast. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "hullcast/autopilot.h"
#include "support_wolf.h"

enum { SIDE = 14, FIRST_OBJECT = 23, LAST_OBJECT = 70, GOLD_DOOR = 92, SECONDS = 25 };

/* Each rank standing and on a beat, each boss, and two ghosts. */
static const int ENEMIES[] = {110, 114, 118, 128, 140, 218, 160, 178, 179, 196, 197, 214, 215, 224, 226};

/* Two of an enemy, every object, and a switch behind a locked door. */
static hc_level *floor_with(int enemy) {
    hc_wolf_map *map = wolf_room_sized(SIDE, SIDE);
    for (int i = 0; i <= LAST_OBJECT - FIRST_OBJECT; i++)
        if (FIRST_OBJECT + i != 43) wolf_set(map, 1 + i % 8, 7 + i / 8, PLAIN_FLOOR, FIRST_OBJECT + i);
    static const int NEAR[] = {29, 47, 48, 57, 49, 50, 51, 52, 53, 54, 55, 56};
    for (int i = 0; i < HC_COUNT(NEAR); i++) wolf_set(map, 1 + i % 6, 3 + i / 6, PLAIN_FLOOR, NEAR[i]);
    for (int y = 1; y < SIDE - 1; y++) wolf_set(map, SIDE - 3, y, y == 2 ? GOLD_DOOR : 1, 0);
    wolf_set(map, SIDE - 1, 5, ELEVATOR, 0);
    wolf_set(map, 9, 2, PLAIN_FLOOR, enemy);
    wolf_set(map, 9, 5, PLAIN_FLOOR, enemy);
    hc_level *level = wolf_level_of(map);
    free(map);
    return level;
}

static uint64_t mix(uint64_t hash, const int32_t *facts, int count) {
    return hc_hash_bytes(hash, facts, (size_t)count * sizeof *facts);
}

static uint64_t mix_shown(uint64_t hash, const hc_world *world, hc_scene *scene) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++) hash = mix(hash, (int32_t[]){(int)events[i].type, events[i].amount}, 2);
    hc_world_scene(world, 0, scene);
    const hc_hud *hud = &scene->hud;
    const int32_t facts[] = {hud->ammo,      hud->weapon, hud->weapon_frame, hud->task,    hud->on_target,
                             hud->lives_won, hud->prompt, hud->wolfenstein,  hud->unarmed, hud->pack.cells};
    for (const hc_sprite *each = scene->sprites; each < scene->sprites + scene->sprite_count; each++)
        hash = mix(hash, (int32_t[]){each->look, each->pose, each->label, (int32_t)each->signal}, 4);
    return mix(hash, facts, HC_COUNT(facts));
}

static hc_command random_command(hc_random *random, hc_command last) {
    last.handling = HC_HANDLE_NOTHING;
    if (!hc_random_chance(random, 0.08f)) return last;
    last.forward = (int8_t)hc_random_int(random, -40, 127);
    last.turn = (int16_t)hc_random_int(random, -200, 200);
    last.buttons = (uint16_t)hc_random_int(random, 0, 31);
    last.handling = (uint8_t)hc_random_int(random, 0, HC_HANDLE_WEAPON);
    last.gear = (uint8_t)hc_random_int(random, 0, 5);
    return last;
}

/* Run 0 is the pilot with a pistol, 1 the pilot with everything, and 2 and 3 press at random. */
static void describe_run(const hc_level *level, int enemy, int run, hc_text *text) {
    static const hc_carry CARRIES[] = {{0}, {100, 99, 39000, 3}, {100, 30, 0, 2}, {9, 1, 0, 1}};
    hc_world *world = hc_world_create(
        &(hc_world_desc){level, run == 1 ? 1 : 1 + (enemy + run) % 4, .seed = 5, .carry = &CARRIES[run]},
        NULL);
    hc_autopilot *pilot = run < 2 ? hc_autopilot_create(&(hc_autopilot_desc){.world = world}, NULL) : NULL;
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_random random = hc_random_stream((uint64_t)enemy, HC_STREAM_DRIVER);
    hc_command command = {0};
    uint64_t shown = 0, states = 0;
    for (int tick = 0; tick < SECONDS * HC_TICK_RATE && !hc_world_tally(world).outcome; tick++) {
        command = pilot ? hc_autopilot_command(pilot) : random_command(&random, command);
        hc_world_step(world, &command);
        shown = mix_shown(shown, world, scene);
        if (tick % 20 == 0) states = hc_scramble(states + hc_world_hash(world));
    }
    hc_tally tally = hc_world_tally(world);
    hc_carry carry = hc_world_carry(world, 0);
    hc_text_append(text,
                   "%d %d level=%016" PRIx64 " ticks=%u kills=%d score=%d ammo=%d best=%d states=%016" PRIx64
                   " shown=%016" PRIx64 "\n",
                   enemy, run, hc_level_hash(level), tally.ticks, tally.kills, carry.score, carry.ammo,
                   carry.best_weapon, states, shown);
    hc_scene_destroy(scene);
    hc_autopilot_destroy(pilot);
    hc_world_destroy(world);
}

TEST(every_enemy_and_pickup_plays_as_pinned) {
    FILE *pins = fopen(SOURCE_DIR "/tests/golden/wolf_cast.txt", "r");
    assert_non_null(pins);
    for (int i = 0; i < HC_COUNT(ENEMIES); i++) {
        hc_level *level = floor_with(ENEMIES[i]);
        for (int run = 0; run < 4; run++) {
            hc_text text = {0};
            describe_run(level, ENEMIES[i], run, &text);
            char pinned[256], *found = hc_text_finish(&text, NULL);
            assert_non_null(fgets(pinned, sizeof pinned, pins));
            assert_string_equal(found, pinned);
            free(found);
        }
        hc_level_destroy(level);
    }
    fclose(pins);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_enemy_and_pickup_plays_as_pinned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
