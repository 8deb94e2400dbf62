/* Drives the player and keeps the guards hunting, for `bench guards`. */
#include "bench/hunt.h"

#include "base/maths.h"
#include "engine/sim/sim.h"
#include "os/clock.h"

enum { HUGE_HEALTH = 10000, SWERVE_DEGREES = 7, TICKS_A_BURST = 40, TICKS_A_SHOT = 10 };

static const float ROOM_TO_RUN = 1.2f; /* cells */

/* Runs on a drifting course, swerves from walls, and fires in bursts. */
static hc_command run_and_fire(const hc_world *world, hc_random *random, int tick) {
    const hc_player *player = &world->players[0];
    hc_ray ahead = {player->position, hc_direction(player->angle), .z = 0.01f};
    bool blocked = hc_cast(&world->grid, &ahead).distance < ROOM_TO_RUN;
    int turn = blocked ? SWERVE_DEGREES : hc_random_int(random, -2, 2);
    return (hc_command){.forward = HC_FULL_STICK,
                        .turn = (int16_t)(turn * HC_TURN_PER_DEGREE),
                        .buttons =
                            HC_BUTTON_RUN | (tick % TICKS_A_BURST < TICKS_A_SHOT ? HC_BUTTON_FIRE : 0)};
}

static void keep_everyone_alive(hc_world *world) {
    world->state->tally.outcome = HC_OUTCOME_PLAYING;
    world->players[0].health = HUGE_HEALTH;
    world->players[0].inventory = hc_inventory_of_pack(&world->starting_pack);
    for (int i = 0; i < world->enemy_count; i++)
        if (!hc_is_vacant(&world->enemies[i])) world->enemies[i].health = HUGE_HEALTH;
}

static bool is_hunting(hc_guard_state state) {
    return state == HC_GUARD_ALERT || state == HC_GUARD_SEARCH || state == HC_GUARD_ENGAGED ||
           state == HC_GUARD_REPORT;
}

/* Returns how many were hunting already. */
static int alert_guards(hc_world *world) {
    int hunting = 0;
    hc_guard_report report;
    for (int guard = 0; hc_guard_inspect(world, guard, &report); guard++) {
        if (is_hunting(report.state)) hunting++;
        else hc_guard_hear(world, guard, world->players[0].position, true);
    }
    return hunting;
}

double hunt_play(hc_world *world, uint64_t seed, double *least, int ticks) {
    hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
    double hunting = 0;
    hc_world_reset(world, seed);
    for (int tick = 0; tick < ticks; tick++) {
        keep_everyone_alive(world);
        hc_command command = run_and_fire(world, &random, tick);
        double start = clock_seconds();
        hc_world_step(world, &command);
        least[tick] = fmin(least[tick], clock_seconds() - start);
        hunting += alert_guards(world);
    }
    return hunting / ticks / hc_guard_count(world);
}
