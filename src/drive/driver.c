#include "drive/driver.h"

#include "base/error.h"

enum {
    SHORTEST_HOLD = HC_TICK_RATE / 6,
    LONGEST_HOLD = HC_TICK_RATE,
    FASTEST_TURN = 180 * HC_TURN_PER_DEGREE / HC_TICK_RATE,
    FASTEST_LOOK = HC_LOOK_PER_SLOPE / 4 / HC_TICK_RATE,
};

static const struct {
    uint16_t button;
    float chance;
} BUTTON_CHANCES[] = {
    {HC_BUTTON_FIRE, 0.25f},  {HC_BUTTON_USE, 0.4f},  {HC_BUTTON_RUN, 0.4f},
    {HC_BUTTON_CROUCH, 0.1f}, {HC_BUTTON_JUMP, 0.1f},
};

static hc_command random_choice(hc_random *random) {
    hc_command command = {0};
    /* Mostly ahead, so that it gets somewhere. */
    command.forward = (int8_t)hc_random_int(random, -HC_FULL_STICK / 3, HC_FULL_STICK);
    command.strafe = (int8_t)hc_random_int(random, -HC_FULL_STICK, HC_FULL_STICK);
    command.turn = (int16_t)hc_random_int(random, -FASTEST_TURN, FASTEST_TURN);
    command.look = (int16_t)hc_random_int(random, -FASTEST_LOOK, FASTEST_LOOK);
    for (int i = 0; i < HC_COUNT(BUTTON_CHANCES); i++)
        if (hc_random_chance(random, BUTTON_CHANCES[i].chance)) command.buttons |= BUTTON_CHANCES[i].button;
    return command;
}

static hc_command drive_at_random(hc_driver *driver) {
    if (driver->ticks_left == 0) {
        driver->held = random_choice(&driver->random);
        driver->ticks_left = hc_random_int(&driver->random, SHORTEST_HOLD, LONGEST_HOLD);
    }
    driver->ticks_left--;
    return driver->held;
}

static hc_command stand_idle(hc_driver *driver) {
    (void)driver;
    return (hc_command){0};
}

static const struct {
    const char *name;
    hc_command (*command)(hc_driver *driver);
} DRIVERS[HC_DRIVER_COUNT] = {
    [HC_DRIVER_IDLE] = {"idle", stand_idle},
    [HC_DRIVER_RANDOM] = {"random", drive_at_random},
};

const char *hc_driver_name(int kind) {
    return kind >= 0 && kind < HC_DRIVER_COUNT ? DRIVERS[kind].name : NULL;
}

hc_driver hc_driver_start(hc_driver_kind kind, uint64_t seed) {
    return (hc_driver){.kind = kind, .random = hc_random_stream(seed, HC_STREAM_DRIVER)};
}

hc_command hc_driver_command(hc_driver *driver) { return DRIVERS[driver->kind].command(driver); }

hc_tally hc_driver_run(hc_driver *driver, hc_world *world, uint32_t ticks) {
    hc_command commands[HC_MAX_PLAYERS] = {0};
    for (; ticks && hc_world_tally(world).outcome == HC_OUTCOME_PLAYING; ticks--) {
        commands[0] = hc_driver_command(driver);
        hc_world_step(world, commands);
    }
    return hc_world_tally(world);
}
