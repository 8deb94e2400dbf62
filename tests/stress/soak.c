/* soak SEED...: plays 20,000 ticks of random commands on each ship, under ASan. Nobody may be inside a wall
 * or nowhere, and no tick may allocate. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "engine/sim/world.h"

enum { TICKS_A_SHIP = 20000 };

size_t __sanitizer_get_current_allocated_bytes(void);

static bool stands_clear(const hc_world *world, hc_vec2 place, float radius) {
    return isfinite(place.x) && isfinite(place.y) && hc_grid_ground(&world->grid, place, radius) < 1;
}

static bool is_sound(const hc_world *world) {
    const hc_player *player = world->players;
    bool sound =
        stands_clear(world, player->position, 0.19f) && isfinite(player->z + player->angle + player->pitch);
    for (const hc_enemy *each = world->enemies; each < world->enemies + world->enemy_count; each++)
        sound &= each->health <= 0 || (stands_clear(world, each->position, 0.1f) && isfinite(each->facing));
    for (const hc_survivor *each = world->survivors; each < world->survivors + world->survivor_count; each++)
        sound &= stands_clear(world, each->position, 0.1f);
    return sound;
}

/* Any bits at all, though mostly a gentle turn, or it would never leave the first room. */
static hc_command any_command(hc_random *random) {
    uint32_t a = hc_random_bits(random), b = hc_random_bits(random);
    int turn = (int16_t)(a >> 16) / (b % 8 ? 128 : 1);
    return (hc_command){(int8_t)a,          (int8_t)(a >> 8),        (int16_t)turn,     (int16_t)b,
                        (uint16_t)(b >> 8), (uint8_t)(b >> 24) % 16, (uint8_t)(b >> 28)};
}

static bool soak(int ship) {
    char name[32];
    snprintf(name, sizeof name, "ship:%d", ship);
    hc_level *level = hc_level_builtin(name, NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level, .difficulty = 1 + ship % 4}, NULL);
    hc_random random = hc_random_stream((uint64_t)ship, HC_STREAM_DRIVER);
    hc_command command = {0};
    size_t bytes = __sanitizer_get_current_allocated_bytes();
    int tick = 0;
    for (; tick < TICKS_A_SHIP && is_sound(world); tick++) {
        if (hc_world_tally(world).outcome) hc_world_reset(world, (uint64_t)tick);
        /* To see the whole ship. */
        if (tick % 600 == 599) {
            hc_vec2 place = {hc_random_float(&random, 0, (float)world->grid.width),
                             hc_random_float(&random, 0, (float)world->grid.height)};
            hc_world_place_player(world, 0, &(hc_camera){.position = place});
        }
        if (hc_random_chance(&random, 0.05f)) command = any_command(&random);
        hc_world_step(world, &command);
    }
    bool passed = tick == TICKS_A_SHIP && __sanitizer_get_current_allocated_bytes() == bytes;
    if (!passed) printf("%s failed at tick %d\n", name, tick);
    hc_world_destroy(world);
    hc_level_destroy(level);
    return passed;
}

int main(int count, char **words) {
    int passed = 0;
    for (int i = 1; i < count; i++) passed += soak((int)strtol(words[i], NULL, 10));
    printf("%d ticks passed\n", passed * TICKS_A_SHIP);
    return !passed || passed < count - 1;
}
